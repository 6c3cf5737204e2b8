#!/usr/bin/env python3
"""Makes heavy's top cuts for real, one at a time in a copy, and asks the compiler what each saves.

usage: check_cuts.py INCGRAPH DATABASE ROOT [COUNT]
The status is 1 when a saving is more than 2% from its promise.
"""
import functools
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

Command = tuple[str, tuple[str, ...]]


def rows(incgraph: str, *arguments: str) -> list[dict[str, Any]]:
    output = subprocess.check_output([incgraph, *arguments, "--format", "json"])
    return list(json.loads(output)["rows"])


def command_in_copy(entry: dict[str, Any], root: str, copy: str) -> Command:
    words = list(entry.get("arguments") or shlex.split(entry["command"]))
    del words[words.index("-o") : words.index("-o") + 2]  # noqa: E203
    return entry["directory"].replace(root, copy), tuple(w.replace(root, copy) for w in words)


@functools.cache
def bytes_opened(command: Command, cut: str = "") -> int | None:
    """None when the compiler stops. `cut` only keeps the answers for different cuts apart."""
    folder, words = command
    run = subprocess.run([*words, "-M", "-MF", "-"], cwd=folder, capture_output=True, text=True)
    if run.returncode != 0:
        return None
    names = re.findall(r"(?:\\ |[^\s\\])+", run.stdout.split(": ", 1)[1])
    paths = {os.path.realpath(Path(folder, name.replace("\\ ", " "))) for name in names}
    return sum(map(os.path.getsize, paths))


def saving(file: Path, line: int, commands: list[Command]) -> int | None:
    before = [bytes_opened(command) for command in commands]
    text = file.read_bytes()
    lines = text.splitlines(keepends=True)
    lines[line - 1] = b" " * (len(lines[line - 1]) - 1) + b"\n"
    file.write_bytes(b"".join(lines))
    after = [bytes_opened(command, f"{file}:{line}") for command in commands]
    file.write_bytes(text)
    if None in before + after:
        return None
    return sum(filter(None, before)) - sum(filter(None, after))


def main(incgraph: str, database: str, root: str, count: str = "10") -> int:
    root = os.path.realpath(root)
    entries = json.loads(Path(database).read_text())
    opens = [row["opens"] for row in rows(incgraph, "deps", database)]
    misses = 0
    with tempfile.TemporaryDirectory() as copy:
        shutil.copytree(root, copy, symlinks=True, dirs_exist_ok=True)
        for cut in rows(incgraph, "heavy", database, "--root", root, "--top", count):
            takers = [e for e, files in zip(entries, opens) if f"{root}/{cut['from']}" in files]
            commands = [command_in_copy(entry, root, copy) for entry in takers]
            saved = saving(Path(copy, cut["from"]), cut["line"], commands)
            promised = cut["saved_bytes"]
            misses += saved is None or abs(saved - promised) > 0.02 * promised
            result = "stops" if saved is None else f"saved {saved} ({saved / promised - 1:+.2%})"
            print(f"{cut['from']}:{cut['line']} promised {promised}, {result}", flush=True)
    return int(misses > 0)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) in (4, 5) else __doc__)
