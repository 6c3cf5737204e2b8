"""Build logs as an input: real ones from make and ninja, and MSBuild's as it writes them."""
import json
import shutil
import subprocess

import pytest

FILES = {
    "src/a.c": '#include "a.h"\n#include "b.h"\n#include <stddef.h>\n',
    "src/b.c": '#include "b.h"\n',
    "src/empty.c": "int nothing;\n",
    "include/a.h": '#pragma once\n#include "b.h"\n',
    "include/b.h": '#pragma once\n#include "with space.h"\n',
    "include/with space.h": "extern int heavy;\n",
}
SOURCES = ["src/a.c", "src/empty.c", "src/b.c"]
EDGES = {
    ("src/a.c", "include/a.h"),
    ("include/a.h", "include/b.h"),
    ("include/b.h", "include/with space.h"),
    ("src/b.c", "include/b.h"),
}
MSBUILD = r"""
     1>Project "C:\Work\App\app.vcxproj" on node 1 (default targets).
     2>Project "C:\Work\Lib\lib.vcxproj" on node 2 (default targets).
     1>ClCompile:
         C:\Program Files\VC\bin\CL.exe /c /I..\Lib /showIncludes /Fo"x64\\" src\main.cpp ui.cpp
         main.cpp
         Note: including file: C:\Work\App\src\main.h
     2>ClCompile:
         C:\Program Files\VC\bin\CL.exe /c /showIncludes lib.cpp
         lib.cpp
         Note: including file: C:\Work\Lib\lib.h
     1>  Note: including file:  c:\work\app\..\lib\lib.h
         Note: including file:   C:\Program Files\VC\include\vector
         ui.cpp
         Note: including file: C:\Work\App\src/MAIN.H
"""


def own_edges(snapshot):
    files = snapshot["files"]
    return {
        (files[edge["from"]]["path"], files[edge["to"]]["path"])
        for edge in snapshot["includes"]
        if files[edge["to"]]["kind"] != "external"
    }


def headers_of(incgraph, log, **options):
    return {row["path"]: row["headers"] for row in incgraph.rows("units", log, **options)}


def logged(command, folder, log):
    if not shutil.which(command[0]):
        pytest.skip(f"{command[0]} is not installed")
    with log.open("w") as out:
        subprocess.run(command, cwd=folder, stdout=out, stderr=out, check=True)
    return log


@pytest.fixture
def log_of(tmp_path):
    def write(text):
        (tmp_path / "build.log").write_bytes(text.encode())
        return tmp_path / "build.log"

    return write


@pytest.mark.parametrize("compiler", ["gcc", "clang-22"])
def test_a_make_log_gives_the_edges_that_the_compiler_opened(incgraph, project, compiler):
    if not shutil.which(compiler):
        pytest.skip(f"{compiler} is not installed")
    recipe = "".join(f"\t{compiler} -H -Iinclude -c {source}\n" for source in SOURCES)
    folder = project({**FILES, "Makefile": "all:\n" + recipe})
    log = logged(["make"], folder, folder / "build.log")
    run = incgraph("export", log)
    assert own_edges(json.loads(run.stdout)) == EDGES
    assert run.stderr == ""
    units = {row["path"]: row for row in incgraph.rows("units", log)}
    assert units["src/empty.c"]["headers"] == 0
    assert units["src/b.c"]["bytes"] == sum(
        len(FILES[name]) for name in ["src/b.c", "include/b.h", "include/with space.h"]
    )
    assert "<=" in incgraph("heavy", log).stdout


@pytest.mark.parametrize("generator", ["Ninja", "Unix Makefiles"])
def test_cmake_logs_short_and_verbose(incgraph, project, tmp_path, generator):
    lists = "cmake_minimum_required(VERSION 4.4)\nproject(p C)\n"
    lists += f"include_directories(include)\nadd_library(p OBJECT {' '.join(SOURCES)})"
    folder = project({**FILES, "CMakeLists.txt": lists})
    build = tmp_path / "out"
    configure = ["cmake", "-G", generator, "-B", build, "-DCMAKE_C_FLAGS=-H"]
    logged([*configure, "-DCMAKE_C_COMPILER_WORKS=1"], folder, tmp_path / "configure.txt")
    for verbose in [[], ["-v"]]:
        command = ["cmake", "--build", ".", "--clean-first", *verbose]
        log = logged(command, build, build / "build.log")
        assert own_edges(incgraph.json("export", log)) == EDGES
        assert sorted(headers_of(incgraph, log)) == sorted(SOURCES)


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_msbuild_nodes_are_kept_apart_and_case_is_ignored(incgraph, log_of, line_end):
    log = log_of("\ufeff" + MSBUILD.replace("\n", line_end))
    snapshot = incgraph.json("export", log)
    assert own_edges(snapshot) == {
        ("App/src/main.cpp", "App/src/main.h"),
        ("App/src/main.h", "Lib/lib.h"),
        ("App/ui.cpp", "App/src/main.h"),
        ("Lib/lib.cpp", "Lib/lib.h"),
    }
    external = [file["path"] for file in snapshot["files"] if file["kind"] == "external"]
    assert external == ["C:/Program Files/VC/include/vector"]
    assert headers_of(incgraph, log) == {"App/src/main.cpp": 3, "App/ui.cpp": 1, "Lib/lib.cpp": 1}
    assert {row["bytes"] for row in incgraph.rows("units", log)} == {None}


def test_colours_and_time_stamps_are_passed_over(incgraph, log_of):
    lines = ["\x1b[32m[1/1] armcc -H -c /far/p/a.c\x1b[0m", ". /far/p/a.h", ".. /far/p/b.h"]
    log = log_of("".join(f"2025-01-01T10:00:00.1234567Z {line}\n" for line in lines))
    assert own_edges(incgraph.json("export", log)) == {("a.c", "a.h"), ("a.h", "b.h")}


def test_interleaved_output_is_named_and_left_out(incgraph, log_of):
    log = log_of(
        "cc -H -c first.c\n. first.h\n"
        "cc -H -c a.c\ncc -H -c b.c\n. a.h\n.. a2.h\n. b.h\n... a3.h\n"
        "cc -H -c c.c\n.. b2.h\n. c.h\n"
    )
    assert headers_of(incgraph, log, status=3) == {"first.c": 1}
    assert "line 3: left out 3 compiles (a.c, b.c, c.c)" in incgraph("units", log, status=3).stderr


def test_a_source_on_this_machine_gives_a_parallel_build_away(incgraph, project):
    text = "cc -H -c src/a.c\ncc -H -c src/b.c\n. include/a.h\n. include/b.h\n"
    run = incgraph("units", project({**FILES, "log": text}) / "log", status=2)
    assert "interleaved" in run.stderr and "make -O" in run.stderr


def test_what_may_be_interleaved_is_an_estimate(incgraph, log_of):
    run = incgraph("units", log_of("cc -H -c a.c\ncc -H -c b.c\n. a.h\n. b.h\n"))
    assert "estimates" in run.stderr and "~2" in run.stdout


def test_output_without_a_command_has_an_unnamed_source(incgraph, log_of):
    log = log_of(". a.h\n.. b.h\nMultiple include guards may be useful for:\nb.h\n. c.h\n")
    assert [(row["path"], row["headers"]) for row in incgraph.rows("units", log)] == [
        (None, 2),
        (None, 1),
    ]
    assert "no line names the source of 2 compiles" in incgraph("units", log).stderr


def test_one_command_with_two_sources(incgraph, project):
    folder = project({**FILES, "run.sh": "cc -H -Iinclude -c src/a.c src/b.c"})
    log = logged(["sh", "-x", "run.sh"], folder, folder / "build.log")
    assert own_edges(incgraph.json("export", log)) == EDGES


def test_a_compile_that_stopped_is_incomplete(incgraph, log_of):
    log = log_of("cc -H -c a.c\n. a.h\na.h:1:10: fatal error: b.h: No such file or directory\n")
    assert "stopped at a fatal error" in incgraph("units", log, status=3).stderr
