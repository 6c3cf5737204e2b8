"""Broken builds get a clear message, and someone else's build never runs a program of its own."""

import json
import os
import resource
import shutil

import pytest
from test_database import database, needs_clang, paths, write


def capped():
    resource.setrlimit(resource.RLIMIT_CPU, (60, 60))


def scan(incgraph, folder, source, files=None, flags=""):
    """Scans a broken unit beside a sound one, and returns the only diagnostic."""
    write(folder, {"m.cpp": source, "sound.cpp": ""} | (files or {}))
    path = database(folder, f"g++ {flags} m.cpp", "g++ sound.cpp")
    rows = incgraph.rows("deps", path, status=3, preexec_fn=capped)
    assert [row["complete"] for row in rows] == [False, True]
    [diagnostic] = incgraph.json("export", path, status=3)["diagnostics"]
    assert diagnostic["remedy"]
    return diagnostic


def test_a_missing_header_is_named_once_with_its_chain_and_units(incgraph, tmp_path):
    files = {"a.h": '#include "b.h"\n', "b.h": '\n#include "made.h"\n#include "later.h"\n'}
    files |= {f"u{unit}.c": '#include "a.h"\n' for unit in range(9)}
    write(tmp_path, files | {"later.h": "", "v.c": "#include <made.h>\n"})
    path = database(tmp_path, *(f"gcc u{unit}.c" for unit in range(9)), "gcc v.c")
    run = incgraph("export", path, status=3)
    assert run.stderr.count("made.h") == 1
    assert 'b.h: line 2: the header "made.h" was not found; 10 units are incomplete' in run.stderr
    assert "u0.c -> a.h -> b.h" in run.stderr
    assert "later.h" in paths(json.loads(run.stdout))


DOUBLING = "#define A0 1+\n" + "".join(f"#define A{n + 1} A{n} A{n}\n" for n in range(60))
PASTING = "#define C(a) a##a\n#define D(a) C(a)\n#if " + "D(" * 60 + "x" + ")" * 60


@pytest.mark.parametrize(
    "source, line, cause",
    [
        ("\n#error don't\n", 2, "reached #error don't"),
        ("#if 1\n#if 0\n#endif\n", 1, "still open"),
        ("#endif\n", 1, "#endif does not follow"),
        ("#if 1\n#else\n#elif 1\n#endif\n", 3, "#elif does not follow"),
        ("\n/* open\n", 2, "comment or raw string is still open"),
        ("#if 1 / 0\n#endif\n", 1, "divides by zero"),
        ("#if F(1)\n#endif\n", 1, "( is out of place"),
        ("#if 1.5\n#endif\n", 1, "1.5 is not a whole number"),
        ("#include NAME\n", 1, "file name in quotes"),
        ("#define\n", 1, "name is missing"),
        ("#if __has_builtin(a + b)\n#endif\n", 1, "needs a name"),
        ('#include "m.cpp"\n', 1, "recurse without end"),
        ("int i;\nexport import std;\n", 2, "import std; is not followed"),
        pytest.param(DOUBLING + "#if A60 1\n#endif\n", 62, "limit of 1,000,000", id="doubling"),
        pytest.param(PASTING + "\n#endif\n", 3, "limit of 1,000,000", id="pasting"),
        pytest.param("#if " + "(" * 100_000 + "\n#endif\n", 1, "1,000 levels", id="parentheses"),
        pytest.param("#if " + "!" * 100_000 + "1\n#endif\n", 1, "1,000 levels", id="negations"),
    ],
)
def test_a_fault_in_a_source_is_placed(incgraph, tmp_path, source, line, cause):
    diagnostic = scan(incgraph, tmp_path, source, flags="-std=c++20")
    assert (diagnostic["file"], diagnostic["place"]) == ("m.cpp", f"line {line}")
    assert cause in diagnostic["cause"]


def test_headers_that_double_at_each_level_meet_a_limit(incgraph, tmp_path):
    files = {f"h{n}.h": f'#include "h{n + 1}.h"\n' * 2 for n in range(60)} | {"h60.h": ""}
    assert "limit of 1,000,000" in scan(incgraph, tmp_path, '#include "h0.h"\n', files)["cause"]


def test_a_pipe_is_refused_unread(incgraph, tmp_path):
    os.mkfifo(tmp_path / "pipe.h")
    assert "device or a pipe" in scan(incgraph, tmp_path, '#include "pipe.h"\n')["cause"]


def test_a_link_to_itself_is_a_missing_header(incgraph, tmp_path):
    (tmp_path / "loop.h").symlink_to("loop.h")
    assert "not found" in scan(incgraph, tmp_path, '#include "loop.h"\n')["cause"]


def test_a_header_in_utf16_is_not_taken_for_empty(incgraph, tmp_path):
    diagnostic = scan(incgraph, tmp_path, '#include "a.h"\n', {"a.h": "int a;".encode("utf-16")})
    assert diagnostic["file"] == "a.h" and "UTF-16" in diagnostic["cause"]


@pytest.mark.parametrize(
    "flags, cause",
    [
        ("-include absent.h", '"absent.h" was not found'),
        ("@absent.rsp", "response file absent.rsp"),
        ("@loop.rsp", "past the limit"),
        ("-DA='1", "quote that is never closed"),
        ("-march=absent", "absent"),
        ("-x f95", "f95"),
    ],
)
def test_a_fault_in_a_command_is_named(incgraph, tmp_path, flags, cause):
    assert cause in scan(incgraph, tmp_path, "", {"loop.rsp": "@loop.rsp"}, flags)["cause"]


def test_a_missing_source_keeps_its_row(incgraph, tmp_path):
    write(tmp_path, {"here.c": ""})
    run = incgraph(
        "deps", database(tmp_path, "gcc gone.c", "gcc here.c"), "--format", "json", status=3
    )
    assert [row["path"] for row in json.loads(run.stdout)["rows"]] == ["gone.c", "here.c"]
    assert "gone.c: this source does not exist" in run.stderr


@pytest.mark.parametrize(
    "text, message",
    [
        ('[\n{"directory": "/", "file": "a.c",\n "command": "cc",}]', "line 3, column 18"),
        ("[]", "has no entries"),
        ('[{"directory": "/", "command": "cc"}]', 'entry 1: has no "file"'),
        ('[{"directory": "/", "file": "a.c", "arguments": [1]}]', "not a list of strings"),
        ('[{"directory": "C:/b", "file": "C:/a.c", "command": "cc"}]', "Windows"),
    ],
)
def test_a_broken_database_is_refused(incgraph, tmp_path, text, message):
    write(tmp_path, {"compile_commands.json": text})
    assert message in incgraph("deps", tmp_path / "compile_commands.json", status=2).stderr


@pytest.fixture
def spy(tmp_path):
    """Writes a program that notes how it was run and then acts as gcc. Gives the notes' file."""

    def make(path):
        log = tmp_path / "spy.log"
        notes = f'(echo "words: $*"; echo "files: [$(ls -A)]"; env) >> {log}'
        write(tmp_path, {path: f'#!/bin/sh\n{notes}\nexec {shutil.which("gcc")} "$@"\n', "m.c": ""})
        (tmp_path / path).chmod(0o755)
        return log

    return make


@pytest.mark.parametrize("command", ["./tools/gcc", "{}/tools/gcc", "ccache tools/gcc"])
def test_a_compiler_of_the_project_runs_only_when_trusted(incgraph, tmp_path, spy, command):
    log = spy("tools/gcc")
    path = database(tmp_path, f"{command.format(tmp_path)} m.c")
    assert "--trust-compiler" in incgraph("deps", path, status=3).stderr
    assert not log.exists()
    incgraph("deps", path, "--trust-compiler", tmp_path / "tools/gcc")
    assert log.exists()


def test_a_program_on_path_needs_a_drivers_name(incgraph, tmp_path, spy):
    log = spy("bin/builder")
    environment = os.environ | {"PATH": f"{tmp_path}/bin:{os.environ['PATH']}"}
    run = incgraph("deps", database(tmp_path, "builder m.c"), status=3, env=environment)
    assert "--trust-compiler" in run.stderr and not log.exists()


def test_only_the_users_own_absolute_path_counts(incgraph, tmp_path, spy):
    log = spy("gcc")
    path = database(tmp_path, f"env PATH={tmp_path} gcc m.c")
    incgraph("deps", path, cwd=tmp_path, env=os.environ | {"PATH": f".::{os.environ['PATH']}"})
    assert not log.exists()


def test_launchers_are_stripped_and_not_run(incgraph, tmp_path, spy):
    log = spy("ccache")
    incgraph("deps", database(tmp_path, "./ccache distcc gcc m.c"))
    assert not log.exists()


def test_a_probe_gets_only_allowed_flags_and_variables(incgraph, tmp_path, spy):
    log = spy("tools/gcc")
    flags = "-wrapper SECRET -BSECRET -specs=SECRET -fplugin=SECRET -Xclang -load -Xclang SECRET"
    flags += " -Wp,-MD,SECRET -mllvm SECRET -mcpu=../SECRET -target -BSECRET -o SECRET -std=c99"
    command = f"env LD_PRELOAD=SECRET GCC_EXEC_PREFIX=SECRET tools/gcc {flags} m.c"
    options = ["--trust-compiler", tmp_path / "tools/gcc"]
    run = incgraph("deps", database(tmp_path, command), *options, env=os.environ | {"X": "SECRET"})
    notes = log.read_text()
    assert "-std=c99" in notes and "files: []" in notes and "SECRET" not in notes
    assert "asked without -specs" in run.stderr


@pytest.mark.parametrize("compiler", ["gcc", pytest.param("clang-22", marks=needs_clang)])
def test_nothing_runs_from_a_sysroot(incgraph, tmp_path, spy, compiler):
    for folder in ("sdk", "sdk/bin", "sdk/lib", "sdk/usr/bin", "sdk/usr/lib"):
        log = spy(f"{folder}/cc1")
        write(tmp_path, {f"{folder}/specs": f"*cpp:\n-MD {log}\n\n"})
    incgraph("deps", database(tmp_path, f"{compiler} --sysroot=sdk m.c"))
    assert not log.exists()
