#!/usr/bin/env python3
"""Times incgraph beside its peers, and every command in every format beside `deps` or `units`.

Without arguments it uses the samples and generated inputs. Figures are the best of several runs,
which take turns so that a slow moment of the machine hits both sides of a ratio.
"""
import argparse
import json
import shlex
import shutil
import subprocess
import tempfile
from pathlib import Path

import generate
from timing import Command, Timing, race

ROOT = Path(__file__).resolve().parents[2]
TABLE_FORMATS = ["table", "json", "csv", "markdown", "openmetrics"]


class Bench:
    def __init__(self, program: Path, jobs: int, runs: int, scratch: Path) -> None:
        self.program, self.jobs, self.runs, self.scratch = program, str(jobs), runs, scratch

    def incgraph(self, *arguments: str | Path) -> Command:
        return [self.program, *arguments, "-j", self.jobs]

    def rows(self, *arguments: str | Path) -> list[dict[str, str]]:
        run = subprocess.run(self.incgraph(*arguments, "--format", "json"), capture_output=True)
        return list(json.loads(run.stdout)["rows"])

    def beside(self, name: str, ours: Command, peer_name: str, peer: Command) -> None:
        own, other = race([ours, peer], self.runs)
        print(f"| {name} | {own} | {peer_name} | {other} | {other.seconds / own.seconds:.2f} |")

    def database(self, path: Path, with_gcc: bool) -> None:
        deps = self.incgraph("deps", path, "--format", "json")
        name = f"`deps`, {path.parent.name}"
        self.beside(
            name,
            deps,
            "clang-scan-deps",
            ["clang-scan-deps-19", "-j", self.jobs, "-compilation-database", path],
        )
        if with_gcc:
            self.beside(name, deps, "compiler -M", self.compiler_deps(path))

    def compiler_deps(self, database: Path) -> Command:
        """One shell line for each entry, for xargs to run."""
        lines = []
        for entry in json.loads(database.read_text()):
            words = entry.get("arguments") or shlex.split(entry["command"])
            outputs = {
                i + step
                for i, word in enumerate(words)
                if word in ("-o", "-MF", "-MT")
                for step in (0, 1)
            }
            kept = [
                word
                for i, word in enumerate(words)
                if i not in outputs and word not in ("-MD", "-MMD")
            ]
            lines.append(f"cd {shlex.quote(entry['directory'])} && {shlex.join(kept)} -M")
        (self.scratch / "commands").write_text("\0".join(lines))
        return [
            "xargs",
            "-0",
            "-a",
            self.scratch / "commands",
            "-P",
            self.jobs,
            "-n",
            "1",
            "sh",
            "-c",
        ]

    def maps(self, site: Path) -> Path:
        """Times a site's maps alone, and returns the folder of their copies."""
        folder = Path(tempfile.mkdtemp(dir=self.scratch))
        copies = [shutil.copy(path, folder) for path in sorted(site.rglob("*incl.map"))]
        self.beside(
            f"`report`, {len(copies)} maps of {site.name}",
            self.incgraph(folder),
            "xmllint",
            ["xmllint", "--noout", *copies],
        )
        return folder

    def commands(self, source: Path, every_format: bool) -> dict[str, Command]:
        """What can be asked of any input."""
        snapshot, rules = (
            Path(tempfile.mkdtemp(dir=self.scratch), name) for name in ("old.json", "rules.toml")
        )
        subprocess.run(self.incgraph("export", source, "-o", snapshot), capture_output=True)
        rules.write_text(
            "max_cycles = 0\nmax_depth = 5\nmax_headers = 50\nmax_growth_percent = 1\n"
        )
        hub = self.rows("headers", snapshot, "--top", "1")[0]["path"]
        asked: dict[str, list[str | Path]] = {
            name: [*name.split(), source]
            for name in (
                "units",
                "report",
                "headers",
                "heavy",
                "heavy --by header",
                "heavy --by set",
                "heavy --plan 5",
                "cycles",
                "pch",
                "components",
            )
        }
        asked["why"] = ["why", source, "--to", hub]
        asked["impact"] = ["impact", source, "--changed", hub]
        asked["diff"] = ["diff", snapshot, source]
        asked["check"] = ["check", source, "--rules", rules, "--baseline", snapshot]
        if source.name == "compile_commands.json":
            asked = {"deps": ["deps", source], **asked}
        formats = {
            name: ["json", *(f for f in TABLE_FORMATS if f != "json" and every_format)]
            for name in asked
        }
        formats["check"].append("sarif")
        formats["pch"].append("cmake")
        asked["export"], formats["export"] = ["export", source], ["json", "dot", "graphml", "html"]
        asked["report of its snapshot"], formats["report of its snapshot"] = ["report", snapshot], [
            "json"
        ]
        return {
            f"{name} ({f})": self.incgraph(*words, "--format", f)
            for name, words in asked.items()
            for f in formats[name]
        }

    def sweep(self, name: str, source: Path, every_format: bool) -> dict[str, Timing]:
        commands = self.commands(source, every_format)
        timings = dict(zip(commands, race(list(commands.values()), self.runs)))
        first, base = next(iter(timings.items()))
        print(f"\n| {name} | Time and memory | Against {first} |\n| --- | --- | --- |")
        for command, timing in timings.items():
            print(f"| {command} | {timing} | {timing.seconds / base.seconds:.2f} |")
        return timings

    def growth(self, kind: str, size: int, every_format: bool) -> None:
        small, large = (
            self.sweep(f"{kind} of {n}", self.generated(kind, n), every_format)
            for n in (size // 10, size)
        )
        print(f"\n| {kind}, ten times the size | Time | Memory |\n| --- | --- | --- |")
        for command, timing in large.items():
            print(
                f"| {command} | {timing.seconds / small[command].seconds:.1f} | {timing.megabytes / small[command].megabytes:.1f} |"
            )

    def generated(self, kind: str, size: int) -> Path:
        path = self.scratch / f"{kind}{size}{'_8cpp__incl.map' if kind == 'map' else ''}"
        if not path.exists():
            generate.MAKERS[kind](size, path)
        return path / "compile_commands.json" if kind == "build" else path


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "inputs",
        nargs="*",
        type=Path,
        help="compile_commands.json files, Doxygen sites, or any other input",
    )
    parser.add_argument(
        "--parts",
        default="peers,compiler,commands,formats,growth,shapes",
        help="a subset of the default",
    )
    parser.add_argument("--units", type=int, default=30_000, help="the size of the generated build")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--program", type=Path, default=ROOT / "build/incgraph")
    args = parser.parse_args()
    parts = args.parts.split(",")
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(args.program, args.jobs, args.runs, Path(scratch))
        inputs = [path.resolve() for path in args.inputs] or [
            ROOT / "samples/armnn",
            bench.generated("build", 300),
        ]
        sources = {str(path): path for path in inputs}
        if "peers" in parts:
            print(
                "| incgraph | Time and memory | Peer | Its time and memory | Times as fast |\n| --- | --- | --- | --- | --- |"
            )
            for path in inputs:
                if path.name == "compile_commands.json":
                    bench.database(path, "compiler" in parts)
                elif any(path.rglob("*incl.map")):
                    sources[str(path)] = bench.maps(path)
        for name, source in sources.items() if "commands" in parts else []:
            bench.sweep(name, source, "formats" in parts)
        if "growth" in parts:
            bench.growth("build", args.units, False)
        for kind, size in (
            (("chain", 100_000), ("hub", 100_000), ("cycle", 10_000), ("map", 10_000))
            if "shapes" in parts
            else ()
        ):
            bench.growth(kind, size, False)


if __name__ == "__main__":
    main()
