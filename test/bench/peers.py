"""incgraph beside the tools that read the same input."""
import json
import shlex
from pathlib import Path

from program import Program
from timing import Command, race, row

HEADINGS = ["Input", "incgraph", "Peer", "Its time and memory", "Times as fast"]


def beside(program: Program, name: str, own: Command, peers: dict[str, Command]) -> None:
    ours, *others = race([own, *peers.values()], program.runs)
    for peer, other in zip(peers, others):
        row(name, ours, peer, other, f"{other.seconds / ours.seconds:.2f}")


def without_outputs(words: list[str]) -> list[str]:
    kept, rest = [], iter(words)
    for word in rest:
        if word in ("-o", "-MF", "-MT"):
            next(rest)
        elif word not in ("-MD", "-MMD"):
            kept.append(word)
    return kept


def compiler_deps(program: Program, database: Path) -> Command:
    lines = []
    for entry in json.loads(database.read_text()):
        words = without_outputs(entry.get("arguments") or shlex.split(entry["command"]))
        lines.append(f"cd {shlex.quote(entry['directory'])} && {shlex.join(words)} -M")
    path = program.new_folder() / "commands"
    path.write_text("\0".join(lines))
    return ["xargs", "-0", "-a", path, "-P", program.jobs, "-n", "1", "sh", "-c"]


def of_database(program: Program, path: Path, with_compiler: bool) -> None:
    peers: dict[str, Command] = {
        "clang-scan-deps": ["clang-scan-deps-22", "-j", program.jobs, "-compilation-database", path]
    }
    if with_compiler:
        peers["compiler -M"] = compiler_deps(program, path)
    beside(program, path.parent.name, program.command("deps", path, "--format", "json"), peers)


def of_maps(program: Program, name: str, maps: list[Path]) -> None:
    peers: dict[str, Command] = {"xmllint": ["xmllint", "--noout", *maps]}
    beside(program, f"{name}, {len(maps):,} maps", program.command(maps[0].parent), peers)
