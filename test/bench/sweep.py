"""Every command on one input, beside the plainest of them."""
from pathlib import Path

from program import DATABASE, Program
from timing import Command, headings, race, row, small_and_large

PLAIN = ["units", "report", "headers", "cycles", "pch", "components", "heavy"]
HEAVY = ["heavy --by header", "heavy --by set", "heavy --plan 5"]
TABLE_FORMATS = ["table", "csv", "markdown", "openmetrics"]
OWN_FORMATS = {
    "check": ["sarif"],
    "pch": ["cmake"],
    "diff": ["html"],
    "export": ["dot", "graphml", "html"],
}
RULES = "max_cycles = 0\nmax_depth = 5\nmax_headers = 50\nmax_growth_percent = 1\n"


def questions(program: Program, source: Path) -> dict[str, list[str | Path]]:
    folder = program.new_folder()
    snapshot, rules = folder / "old.json", folder / "rules.toml"
    program.output("export", source, "-o", snapshot)
    rules.write_text(RULES)
    hub = program.top_hub(snapshot)
    plain = ["deps"] * (source.name == DATABASE) + PLAIN + HEAVY
    return {
        **{name: [*name.split(), source] for name in plain},
        "why": ["why", source, "--to", hub],
        "impact": ["impact", source, "--changed", hub],
        "diff": ["diff", snapshot, source],
        "check": ["check", source, "--rules", rules, "--baseline", snapshot],
        "export": ["export", source],
        "report of its snapshot": ["report", snapshot],
    }


def commands(program: Program, source: Path, every_format: bool) -> dict[str, Command]:
    found = {}
    for name, words in questions(program, source).items():
        tables = TABLE_FORMATS if every_format and name != "export" else []
        for form in ["json", *tables, *OWN_FORMATS.get(name, [])]:
            found[f"{name} ({form})"] = program.command(*words, "--format", form)
    return found


def sweep(program: Program, name: str, source: Path, every_format: bool) -> None:
    asked = commands(program, source, every_format)
    timings = dict(zip(asked, race(list(asked.values()), program.runs)))
    first, base = next(iter(timings.items()))
    headings(name, "Time and memory", f"Against {first}")
    for command, timing in timings.items():
        row(command, timing, f"{timing.seconds / base.seconds:.2f}")


def growth(program: Program, kind: str, size: int) -> None:
    small, large = (
        commands(program, program.generated(kind, n), False) for n in (size // 10, size)
    )
    headings(f"{kind} of {size:,}", "Time and memory", "Times a tenth's time", "And its memory")
    for name in large:
        old, now = small_and_large(small[name], large[name], program.runs)
        row(name, now, f"{now.seconds / old.seconds:.1f}", f"{now.megabytes / old.megabytes:.1f}")
