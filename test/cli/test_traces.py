"""Measured seconds from Clang's -ftime-trace."""
import json
import shutil
import subprocess

import pytest

FILES = {
    "x/a.c": '#include "top.h"\n',
    "y/a.c": '#include "low.h"\n',
    "top.h": '#include "low.h"\nint top;\n',
    "low.h": "extern int low;\n",
}


def old_events(path, begin, end):
    return [
        {"ph": "X", "name": "Source", "ts": begin, "dur": end - begin, "args": {"detail": path}}
    ]


def new_events(path, begin, end):
    return [
        {"ph": "b", "name": "Source", "ts": begin, "args": {"detail": path}},
        {"ph": "e", "name": "Source", "ts": end},
    ]


def write_trace(path, total, events):
    whole = {"ph": "X", "name": "ExecuteCompiler", "ts": 0, "dur": total}
    path.write_text(json.dumps({"traceEvents": [*events, whole]}))


def seconds(incgraph, command, folder, **options):
    rows = incgraph.rows(command, folder, "--time-trace", folder, **options)
    return {row["path"]: row["seconds"] for row in rows}


@pytest.mark.parametrize("events", [old_events, new_events])
def test_seconds_add_up_over_units_but_not_over_nested_reads(incgraph, project, events):
    folder = project(FILES)
    nested = events("./low.h", 200_000, 300_000) + events("./low.h", 100_000, 600_000)
    write_trace(folder / "x/a.c.json", 2_000_000, nested + events("./top.h", 0, 750_000))
    write_trace(folder / "y/a.c.json", 1_000_000, events("/elsewhere/low.h", 0, 250_000))
    assert seconds(incgraph, "units", folder) == {"x/a.c": 2, "y/a.c": 1}
    assert seconds(incgraph, "headers", folder) == {"top.h": 0.75, "low.h": 0.75}


@pytest.mark.parametrize("clang", ["clang-14", "clang-22"])
def test_traces_of_the_real_compiler(incgraph, project, clang):
    if not shutil.which(clang):
        pytest.skip(f"{clang} is not installed")
    folder = project(FILES, compiler=clang, flags=["-ftime-trace", "-ftime-trace-granularity=0"])
    for entry in json.loads((folder / "compile_commands.json").read_text()):
        subprocess.run(entry["arguments"], cwd=folder, check=True)
    events = json.loads((folder / "x/a.c.json").read_text())["traceEvents"]
    total = next(event["dur"] for event in events if event["name"] == "ExecuteCompiler")
    assert seconds(incgraph, "units", folder)["x/a.c"] == pytest.approx(total / 1e6, abs=1e-4)
    assert 0 < seconds(incgraph, "headers", folder)["top.h"] < total / 1e6


def test_missing_and_broken_traces_are_named(incgraph, project):
    folder = project(FILES)
    assert "no time trace" in incgraph("units", folder, "--time-trace", folder, status=2).stderr
    write_trace(folder / "x/a.c.json", 2_000_000, [])
    (folder / "y/a.c.json").write_text('{"traceEvents": [{')
    assert seconds(incgraph, "units", folder, status=3) == {"x/a.c": 2, "y/a.c": None}
    errors = incgraph("units", folder, "--time-trace", folder, status=3).stderr
    assert "y/a.c.json" in errors and "no time trace for 1 unit" in errors
