"""Compares each unit's files, includes and lines with what its compiler prints for -E -dI.

usage: compiler_oracle.py INCGRAPH compile_commands.json [LIMIT]

It runs the database's commands, so give it only a build that you trust.
"""

import functools
import json
import os
import re
import shlex
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

MARK = re.compile(rb'\n#(?: (\d+) "((?:[^"\\\n]|\\.)*)"( [12])?|(?:include|import)(?:_next)? [<"])')


@functools.cache
def real(path: str) -> str:
    return os.path.realpath(path)


@dataclass
class View:
    opens: set[str] = field(default_factory=set)
    lines: set[tuple[str, int]] = field(default_factory=set)  # Also those that a guard skips.
    includes: set[tuple[str, int, str]] = field(default_factory=set)  # The compiler's: if entered.
    edges: set[tuple[str, str]] = field(default_factory=set)  # The compiler's: only from Clang.


def preprocess(entry: dict[str, Any]) -> subprocess.CompletedProcess[bytes]:
    arguments = []
    words = iter(entry.get("arguments") or shlex.split(entry["command"]))
    for word in words:
        if word in ("-o", "-MF", "-MT"):
            next(words)
        elif word not in ("-c", "-MD", "-MMD"):
            arguments.append(word)
    if "clang" in os.path.basename(arguments[0]):
        arguments += ["-H", "-fshow-skipped-includes"]
    command = [*arguments, "-E", "-dI", "-w"]
    return subprocess.run(command, cwd=entry["directory"], capture_output=True)


def compiler_view(entry: dict[str, Any]) -> View | None:
    """None when the compiler refuses the unit."""
    run = preprocess(entry)
    if run.returncode != 0:
        return None

    def path_of(name: bytes) -> str:
        text = os.fsdecode(name)
        return "" if text.startswith("<") else real(os.path.join(entry["directory"], text))

    source = path_of(os.fsencode(entry["file"]))
    view = View(opens={source})
    text, stack = b"\n" + run.stdout, [source]
    line = position = pending = 0
    is_command_line = False
    for mark in MARK.finditer(text):
        line += text.count(b"\n", position, mark.start() + 1)
        position = mark.start() + 1
        if mark[1] is None:
            pending = 0 if is_command_line else line
            view.lines |= {(stack[-1], pending)} if pending else set()
            continue
        if mark[3] == b" 1":
            if target := path_of(mark[2]):
                view.opens.add(target)
                view.includes.add((stack[-1], 0 if is_command_line else pending, target))
            stack.append(target or source)
        elif mark[3] == b" 2":
            stack.pop()
        line, is_command_line = int(mark[1]) - 1, mark[2].startswith(b"<")
    stack = [source]
    for dots, name in re.findall(rb"^(\.+) (.+)$", run.stderr, re.M):
        stack[len(dots) :] = [path_of(name)]
        view.edges.add((stack[-2], stack[-1]))
    return view


def our_views(incgraph: str, database: str, *options: str) -> Iterator[View]:
    def run(*command: str) -> Any:
        words = [incgraph, *command, database, *options]
        return json.loads(subprocess.run(words, stdout=subprocess.PIPE).stdout)

    snapshot, rows = run("export"), run("deps", "--format", "json")["rows"]
    readings = snapshot["readings"]
    usual = {reading["file"]: reading for reading in readings if reading.get("usual")}
    every: dict[int, list[int]] = {}
    for index, include in enumerate(snapshot["includes"]):
        every.setdefault(include["from"], []).append(index)
    for unit, row in zip(snapshot["units"], rows, strict=True):
        own = {readings[index]["file"]: readings[index] for index in unit["readings"]}
        files, taken = [unit["file"]], []
        seen = set(files)
        for file in files:
            reading = own.get(file) or usual.get(file) or {"includes": every.get(file, [])}
            for include in (snapshot["includes"][index] for index in reading["includes"]):
                taken.append((file, include["line"] or 0, include["to"]))
                if include["to"] not in seen:
                    seen.add(include["to"])
                    files.append(include["to"])
        # Both lists are breadth first, which gives each file's real path.
        path = dict(zip(files, row["opens"], strict=True))
        includes = {(path[includer], line, path[included]) for includer, line, included in taken}
        yield View(
            opens=set(row["opens"]),
            lines={(includer, line) for includer, line, _ in includes if line},
            includes=includes,
            edges={(includer, included) for includer, _, included in includes},
        )


def difference(ours: View, theirs: View) -> str:
    """Empty when they agree."""
    forced = any(line == 0 for _, line, _ in theirs.includes)  # -H does not list those in order.
    checks: list[tuple[str, set[Any]]] = [
        ("files", ours.opens ^ theirs.opens),
        ("lines", ours.lines ^ theirs.lines),
        ("includes", theirs.includes - ours.includes),
        ("edges", ours.edges ^ theirs.edges if theirs.edges and not forced else set()),
    ]
    return "; ".join(f"{name}: {sorted(wrong)[:3]}" for name, wrong in checks if wrong)


def main(incgraph: str, database: str, limit: str = "1000000") -> int:
    entries = json.loads(Path(database).read_text())
    step = -(-len(entries) // int(limit))
    faults = 0
    for index, (entry, ours) in enumerate(zip(entries, our_views(incgraph, database))):
        if index % step == 0:
            theirs = compiler_view(entry)
            if fault := difference(ours, theirs) if theirs else "the compiler refuses it":
                print(f"{entry['file']}: {fault}")
                faults += 1
    count = len(entries[::step])
    print(f"{count - faults} of {count} agree with the compiler")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) in (3, 4) else __doc__)
