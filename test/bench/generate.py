#!/usr/bin/env python3
"""Writes seeded inputs of any size, for the benchmark and the tests.

usage: generate.py build|site|chain|hub|cycle|map SIZE PATH
"""
import json
import random
import subprocess
import sys
import tempfile
from pathlib import Path

CORE_HEADERS = 300
MODULE_HEADERS = 119
MODULE_UNITS = 100
DOXYFILE = """EXTRACT_ALL=YES QUIET=YES GENERATE_LATEX=NO HAVE_DOT=YES DOT_IMAGE_FORMAT=svg
DIRECTORY_GRAPH=NO RECURSIVE=YES INCLUDE_PATH=. WARN_LOGFILE=warnings.txt"""


def header(name: str, includes: list[str], rng: random.Random) -> str:
    guard = name.upper().replace("/", "_").replace(".", "_")
    lines = [f"#ifndef {guard}", f"#define {guard}"]
    for included in includes:
        line = f'#include "{included}"'
        lines += ["#ifdef FEATURE", line, "#endif"] if rng.random() < 0.03 else [line]
    lines += [
        f"int f{rng.getrandbits(40)}(int a, int b);  // Sum." for _ in range(rng.randrange(40))
    ]
    return "\n".join([*lines, "#endif", ""])


def below(folder: str, index: int, rng: random.Random) -> list[str]:
    """A few of the folder's earlier headers, most of them near."""
    picks = {max(0, index - 1 - int(rng.expovariate(1 / 6))) for _ in range(4)} if index else set()
    return [f"{folder}/h{pick}.h" for pick in sorted(picks)]


def build(units: int, root: Path) -> None:
    """Modules of 100 sources and 119 headers over a shared core; a unit opens some 600 files."""
    rng = random.Random(1)
    (root / "core").mkdir(parents=True)
    for index in range(CORE_HEADERS):
        name = f"core/h{index}.h"
        (root / name).write_text(header(name, below("core", index, rng), rng))
    modules = -(-units // MODULE_UNITS)
    for module in range(modules):
        (root / f"m{module}").mkdir()
        for index in range(MODULE_HEADERS):
            name = f"m{module}/h{index}.h"
            includes = [f"core/h{rng.randrange(CORE_HEADERS)}.h", *below(f"m{module}", index, rng)]
            (root / name).write_text(header(name, includes, rng))
    entries = []
    for unit in range(units):
        module = unit // MODULE_UNITS
        used = [module, *(rng.randrange(modules) for _ in range(3))]
        includes = [f"m{m}/h{rng.randrange(60, MODULE_HEADERS)}.h" for m in used for _ in range(2)]
        name = f"m{module}/s{unit}.cpp"
        (root / name).write_text("".join(f'#include "{included}"\n' for included in includes))
        feature = "-DFEATURE " if module % 2 else ""
        command = f"g++ -I. {feature}-c {name} -o {name}.o"
        entries.append({"directory": str(root), "file": name, "command": command})
    (root / "compile_commands.json").write_text(json.dumps(entries, indent=0))


def site(size: int, root: Path) -> None:
    """Doxygen's maps of one module, again and again under other names of the same width."""
    rng = random.Random(1)
    root.mkdir()
    with tempfile.TemporaryDirectory() as scratch:
        for index in range(100):
            name = f"m0000h{index}.h"
            includes = [near.replace("/", "") for near in below("m0000", index % 25, rng)]
            includes += rng.sample(["vector", "string", "map", "memory", "cstdint"], 2)
            Path(scratch, name).write_text(header(name, includes, rng))
        config = "\n".join(DOXYFILE.split())
        subprocess.run(["doxygen", "-"], input=config, text=True, cwd=scratch, check=True)
        maps = {path.name: path.read_text() for path in Path(scratch).rglob("*incl.map")}
    for module in (f"m{number:04}" for number in range(max(1, round(size / len(maps))))):
        for name, text in maps.items():
            (root / name.replace("m0000", module)).write_text(text.replace("m0000", module))


def snapshot(path: Path, sources: int, headers: int, includes: list[tuple[int, int]]) -> None:
    files = [{"id": i, "path": f"s{i}.cpp", "kind": "source"} for i in range(sources)]
    files += [{"id": sources + i, "path": f"h{i}.h", "kind": "header"} for i in range(headers)]
    edges = [{"from": a, "to": b, "line": 1} for a, b in includes]
    path.write_text(json.dumps({"schema_version": 1, "files": files, "includes": edges}))


def chain(size: int, path: Path) -> None:
    snapshot(path, 1, size - 1, [(i, i + 1) for i in range(size - 1)])


def hub(size: int, path: Path) -> None:
    snapshot(path, size, 1, [(i, size) for i in range(size)])


def cycle(size: int, path: Path) -> None:
    snapshot(path, 1, size, [*((i, i + 1) for i in range(size)), (size, 1)])


def lone_map(size: int, path: Path) -> None:
    """A random tree, numbered and ordered as Doxygen and Graphviz would."""
    rng = random.Random(1)
    children: list[list[int]] = [[]]
    rows = [0]
    walk = [0]
    for node in range(1, size):
        del walk[max(1, min(len(walk) + 1 - rng.randrange(3), 40)) :]
        children[walk[-1]].append(node)
        children.append([])
        rows.append(len(walk))
        walk.append(node)
    areas = []
    for node in [0, *(child for own in children for child in own)]:
        link = f' href="$h{node}_8h.html"' if node else ""
        x, y = 5 + 100 * node, 5 + 75 * rows[node]
        coords = f"{x},{y},{x + 80},{y + 27}"
        areas.append(f'<area shape="rect" id="node{node + 1}"{link} title=" " coords="{coords}"/>')
    path.write_text("\n".join(['<map id="main.cpp" name="main.cpp">', *areas, "</map>", ""]))


MAKERS = {"build": build, "site": site, "chain": chain, "hub": hub, "cycle": cycle, "map": lone_map}

if __name__ == "__main__":
    if len(sys.argv) != 4 or sys.argv[1] not in MAKERS:
        sys.exit(__doc__)
    MAKERS[sys.argv[1]](int(sys.argv[2]), Path(sys.argv[3]).resolve())
