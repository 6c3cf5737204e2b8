#!/usr/bin/env python3
"""Times incgraph beside its peers, and every command in every format beside `deps` or `units`.

Without arguments it uses the samples and generated inputs. Figures are the best of several runs,
which take turns so that a slow moment of the machine hits both sides of a ratio.
"""
import argparse
import json
import shutil
import subprocess
import tempfile
from pathlib import Path

import peers
from program import DATABASE, Program
from sweep import growth, sweep
from timing import headings, row

ROOT = Path(__file__).resolve().parents[2]
PARTS = "peers,compiler,commands,formats,page,growth,shapes"
SHAPES = {"site": 12_500, "chain": 100_000, "hub": 100_000, "cycle": 10_000, "map": 10_000}


def maps_alone(program: Program, site: Path) -> list[Path]:
    """Copies, since the .dot files and pages beside a site's maps would state every edge."""
    folder = program.new_folder()
    return [Path(shutil.copy(path, folder)) for path in sorted(site.rglob("*incl.map"))]


def time_pages(program: Program, sources: dict[str, Path]) -> None:
    steps = ["first_view", "search", "file_view", "table", "sort"]
    headings("Page of", "Size", *(step.replace("_", " ").capitalize() for step in steps))
    for name, source in sources.items():
        page = program.new_folder() / "report.html"
        program.output("export", source, "-o", page)
        figures = json.loads(subprocess.check_output([ROOT / "test/web/run", "time", page, "h"]))
        seconds = (f"{figures[f'{step}_seconds']:.2f} s" for step in steps)
        row(name, f"{figures['bytes'] / 1e6:.1f} MB", *seconds)


def run(program: Program, inputs: list[Path], parts: list[str], units: int) -> None:
    sources = {}
    if "peers" in parts:
        headings(*peers.HEADINGS)
    for path in inputs:
        name = path.parent.name if path.name in (DATABASE, "html") else path.name
        maps = maps_alone(program, path)
        sources[f"{name}'s maps" if maps else name] = maps[0].parent if maps else path
        if "peers" in parts and maps:
            peers.of_maps(program, name, maps)
        elif "peers" in parts and path.name == DATABASE:
            peers.of_database(program, path, "compiler" in parts)
    if "commands" in parts:
        for name, source in sources.items():
            sweep(program, name, source, "formats" in parts)
    if "page" in parts:
        time_pages(program, {**sources, f"{units:,} units": program.generated("build", units)})
    if "growth" in parts:
        growth(program, "build", units)
    if "shapes" in parts:
        for kind, size in SHAPES.items():
            growth(program, kind, size)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("inputs", nargs="*", type=Path, help=f"{DATABASE}, a site, or any input")
    parser.add_argument("--parts", default=PARTS, help=f"some of {PARTS}")
    parser.add_argument("--units", type=int, default=30_000, help="the size of the generated build")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--jobs", default="2")
    parser.add_argument("--program", type=Path, default=ROOT / "build/incgraph")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        program = Program(args.program, args.jobs, args.runs, Path(scratch))
        inputs = args.inputs or [ROOT / "samples/armnn", program.generated("build", 300)]
        run(program, [path.resolve() for path in inputs], args.parts.split(","), args.units)


if __name__ == "__main__":
    main()
