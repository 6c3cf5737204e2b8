"""verify, on small projects and with the real compilers."""
import json
import os
import shutil
import signal
import subprocess
import time
from pathlib import Path

import pytest

BIG = "#pragma once\nstruct Big { int size; };\n" + "// ballast\n" * 100
UNUSED = {
    "big.h": BIG,
    "api.h": '#pragma once\n#include "big.h"\nenum { kLine = __LINE__ };\n',
    "a.cpp": '#include "api.h"\nconst char* a() { return &(__FILE__ __TIME__)[kLine]; }\n',
}
PASSED_ON = {
    **UNUSED,
    "b.cpp": '#include "api.h"\nint b() { return sizeof(Big); }\n',
}
CUT = ("--try", "api.h:big.h")


@pytest.fixture(params=["g++", "clang++-22"])
def compiler(request):
    if not shutil.which(request.param):
        pytest.skip(f"{request.param} is not installed")
    return request.param


def state_of(folder):
    return {path: (path.read_bytes(), path.stat().st_mtime_ns) for path in folder.rglob("*.*")}


def apply_and_build(folder, patch):
    subprocess.run(["git", "apply", patch], cwd=folder, check=True)
    for entry in json.loads((folder / "compile_commands.json").read_text()):
        subprocess.run(entry["arguments"], cwd=folder, check=True)


def row_of(incgraph, *arguments, **options):
    [row] = incgraph.rows("verify", *arguments, *CUT, **options)
    return row


def test_an_unused_include_is_safe_and_nothing_is_written(incgraph, project, compiler, tmp_path):
    flags = ["-g", "-flto", "-MD", "-MF", "a.d", "-Wp,-MMD,b.d", "-save-temps", "-Wall"]
    folder = project({**UNUSED, "a.d": "mine", "a.cpp.o": "mine"}, flags=flags, compiler=compiler)
    before = state_of(folder)
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    patch = tmp_path / "cuts.patch"
    rows = incgraph.rows("verify", folder, "--patch", patch, env={**os.environ, "TMPDIR": scratch})
    assert [(row["from"], row["line"], row["verdict"]) for row in rows] == [
        ("a.cpp", 1, "needed"),
        ("api.h", 2, "safe"),
    ]
    assert rows[1]["saved_bytes"] == len(BIG)
    assert state_of(folder) == before and not list(scratch.iterdir())
    apply_and_build(folder, patch)
    assert (folder / "api.h").read_text() == "#pragma once\nenum { kLine = __LINE__ };\n"


def test_a_lost_macro_changes_code(incgraph, project, compiler):
    source = '#include "api.h"\nint same() { return 0; }\nint mode() {\n#ifdef FAST\nreturn 1;\n'
    files = {**UNUSED, "big.h": "#define FAST\n", "a.cpp": source + "#endif\nreturn 2;\n}\n"}
    row = row_of(incgraph, project(files, compiler=compiler))
    assert (row["verdict"], row["reason"]) == ("changes-code", "a.cpp: the object changes mode()")


@pytest.mark.parametrize("level", ["-O0", "-O2"])
@pytest.mark.parametrize(
    "streams",
    [
        "#include <iostream>\n",
        "namespace std { struct Init { Init(); ~Init(); }; static Init __ioinit; }\n",
    ],
    ids=["this library", "up to libstdc++ 12"],
)
def test_a_static_initialiser_is_told_apart(incgraph, project, compiler, level, streams):
    row = row_of(incgraph, project({**UNUSED, "big.h": streams}, flags=[level], compiler=compiler))
    assert row["verdict"] == "changes-code" and row["only_static_initialiser"]
    assert row["reason"] == "a.cpp: only a static initialiser differs, that of <iostream>"


def test_an_unused_constant_is_told_apart(incgraph, project):
    row = row_of(incgraph, project({**UNUSED, "big.h": "const int kLimit = 3;\n"}))
    assert row["verdict"] == "changes-code" and "only loses the unused kLimit" in row["reason"]


def test_a_failure_outranks_a_difference_in_an_earlier_unit(incgraph, project):
    files = {
        **UNUSED,
        "big.h": BIG + "int defined_here = 1;\n",
        "b.cpp": '#include "api.h"\nBig early;\n#include "big.h"\n',
    }
    assert row_of(incgraph, project(files), "--no-moves")["verdict"] == "needed"


def test_needed_gives_the_first_error_and_the_names(incgraph, project, compiler):
    header = '#include "big.h"\nstruct Api { Big* big; int f(ns::Other&) { return !big; } };\n'
    files = {"big.h": BIG + "namespace ns { class Other; }\n", "api.h": header}
    row = row_of(incgraph, project({**files, "a.cpp": '#include "api.h"\n'}, compiler=compiler))
    assert row["verdict"] == "needed" and row["reason"].startswith("api.h:2:14: error: ")
    assert row["names"] == ["Big", "ns"]


@pytest.mark.parametrize("user", ["api.h", "upper.h"])
def test_a_header_that_compiled_alone_must_still_do_so(incgraph, project, user):
    files = {**UNUSED, "upper.h": '#include "api.h"\n'}
    files[user] += "extern Big big;\n"
    files["a.cpp"] = '#include "big.h"\n#include "upper.h"\n'
    row = row_of(incgraph, project(files))
    assert row["verdict"] == "needed" and f"{user} alone" in row["reason"]


def test_an_undeclared_c_function_is_needed(incgraph, project):
    source = '#include "api.h"\nint a(void) { return count(); }\n'
    files = {**UNUSED, "big.h": "int count(void);\n", "a.c": source}
    assert row_of(incgraph, project(files, compiler="gcc"))["verdict"] == "needed"


def test_a_needed_include_moves_down_to_those_that_use_it(incgraph, project, compiler, tmp_path):
    files = {
        **PASSED_ON,
        "sub/user.h": '#pragma once\n#include "api.h"\nstruct User { Big b; int n = __LINE__; };\n',
        "sub/c.cpp": '#include "user.h"\nUser user;\n',
    }
    folder = project(files, compiler=compiler)
    row = row_of(incgraph, folder, "--patch", tmp_path / "move.patch")
    assert (row["verdict"], row["move_to"]) == ("needed", ["b.cpp", "sub/user.h"])
    total = sum(unit["bytes"] for unit in incgraph.rows("units", folder))
    apply_and_build(folder, tmp_path / "move.patch")
    saved = total - sum(unit["bytes"] for unit in incgraph.rows("units", folder))
    assert row["move_saved_bytes"] == len(BIG) == pytest.approx(saved, abs=40)
    assert '#include "api.h"\n#include "../big.h"\n' in (folder / "sub/user.h").read_text()


def test_cuts_that_are_only_safe_apart_are_not_both_in_the_patch(incgraph, project, tmp_path):
    files = {**PASSED_ON, "other.h": '#include "big.h"\n'}
    files["b.cpp"] = '#include "other.h"\n' + files["b.cpp"]
    folder = project(files)
    rows = incgraph.rows("verify", folder, *CUT, "other.h:1", "--patch", tmp_path / "p")
    assert [(row["verdict"], row["in_patch"]) for row in rows] == [("safe", True), ("safe", False)]
    apply_and_build(folder, tmp_path / "p")


@pytest.mark.parametrize(
    "before, after",
    [
        (
            b'\xef\xbb\xbf#include "big.h"\r\nint x; // \xe9\r\n',
            b"\xef\xbb\xbf\r\nint x; // \xe9\r\n",
        ),
        (b'int x;\n#  include \\\n "big.h" // why\nint y;', b"int x;\nint y;"),
        (b'int x;\n#include "big.h"', b"int x;\n"),
        (b'#include "big.h" /* a\nb */\n', b"/* a\nb */\n"),
        (b'/* a\nb */ #include "big.h"\n', b"/* a\nb */ \n"),
    ],
)
def test_the_patch_fits_files_as_they_are_saved(incgraph, project, tmp_path, before, after):
    folder = project({"big.h": BIG, "é dir/api.h": "", "a.cpp": '#include "é dir/api.h"\n'})
    (folder / "é dir/api.h").write_bytes(before)
    assert row_of(incgraph, folder, "--patch", tmp_path / "p")["verdict"] == "safe"
    apply_and_build(folder, tmp_path / "p")
    assert (folder / "é dir/api.h").read_bytes() == after


def test_every_database_counts(incgraph, project):
    folder = project({**UNUSED, "a.cpp": '#include "api.h"\n#ifdef DEBUG\nBig big;\n#endif\n'})
    release = folder / "compile_commands.json"
    debug = folder / "debug.json"
    debug.write_text(release.read_text().replace('"-c"', '"-DDEBUG", "-c"'))
    assert row_of(incgraph, release)["verdict"] == "safe"
    row = row_of(incgraph, release, debug)
    assert row["verdict"] == "needed" and "debug.json" in row["reason"]


@pytest.mark.parametrize("route", ["{folder}/api.h", "links/deep/api.h", "empty/../api.h"])
def test_the_edit_is_seen_by_any_route(incgraph, project, compiler, tmp_path, route):
    source = f'#include "{route.format(folder=tmp_path / "project")}"\nBig big;\n'
    folder = project({**UNUSED, "a.cpp": source}, compiler=compiler)
    (folder / "empty").mkdir()
    (folder / "links/deep").mkdir(parents=True)
    (folder / "links/deep/api.h").symlink_to(folder / "api.h")
    assert row_of(incgraph, folder)["verdict"] == "needed"


def test_a_precompiled_header_does_not_hide_the_edit(incgraph, project):
    folder = project({**UNUSED, "a.cpp": "Big big;\n"}, flags=["-include", "api.h"])
    subprocess.run(["g++", "-x", "c++-header", "api.h"], cwd=folder, check=True)
    assert row_of(incgraph, folder)["verdict"] == "needed"


def test_an_edit_that_the_compiler_cannot_see_has_no_verdict(incgraph, project, tmp_path):
    source = f'#define API "{tmp_path}/project/api.h"\n#include API\nBig big;\n'
    assert row_of(incgraph, project({**UNUSED, "a.cpp": source}), status=3)["verdict"] is None


def test_a_unit_that_was_broken_before_gives_no_verdict(incgraph, project):
    row = row_of(incgraph, project({**UNUSED, "b.cpp": '#include "api.h"\nbroken\n'}), status=3)
    assert row["verdict"] is None and "b.cpp: it does not compile before" in row["reason"]


def wrapper(tmp_path, on_compile):
    """A g++ that runs a shell command before it makes an object."""
    path = tmp_path / "g++"
    path.write_text(f'#!/bin/sh\ncase " $* " in *" -c "*) {on_compile};; esac\nexec g++ "$@"\n')
    path.chmod(0o755)
    return str(path)


def test_a_unit_of_an_untrusted_compiler_may_take_the_include(incgraph, project, tmp_path):
    database = project(PASSED_ON) / "compile_commands.json"
    entries = json.loads(database.read_text())
    entries[1]["arguments"][0] = wrapper(tmp_path, ":")
    database.write_text(json.dumps(entries))
    row = row_of(incgraph, database, status=3)
    assert row["verdict"] is None and "not on your PATH" in row["reason"]


def test_a_unit_that_differs_from_itself_gives_no_verdict(incgraph, project, tmp_path):
    compiler = wrapper(tmp_path, 'set -- "$@" -DNOISE=$$')
    files = {**UNUSED, "a.cpp": '#include "api.h"\n#ifdef NOISE\nint noise = NOISE;\n#endif\n'}
    folder = project(files, compiler=compiler)
    row = row_of(incgraph, folder, "--trust-compiler", compiler, status=3)
    assert row["verdict"] is None and "twice" in row["reason"]


@pytest.mark.parametrize("flags", [["-wrapper", "{0}/as"], ["-B{0}"], ["--plugin={0}/as"]])
def test_flags_that_start_programs_need_trust(incgraph, project, tmp_path, flags):
    (tmp_path / "as").write_text(f"#!/bin/sh\n: > {tmp_path}/ran\nexit 1\n")
    (tmp_path / "as").chmod(0o755)
    folder = project(UNUSED, flags=[flag.format(tmp_path) for flag in flags])
    run = incgraph("verify", folder, *CUT, status=3)
    assert "could load or start" in run.stderr and "--trust-compiler" in run.stderr
    assert not (tmp_path / "ran").exists()


def test_trust_lets_such_a_flag_through(incgraph, project):
    folder = project(UNUSED, flags=["-wrapper", "env"])
    assert row_of(incgraph, folder, "--trust-compiler", "g++")["verdict"] == "safe"


def test_an_interrupt_leaves_nothing_behind(incgraph, project, tmp_path):
    started = tmp_path / "started"
    stall = f"mktemp; echo $$ > {started}.new; mv {started}.new {started}; exec sleep 600"
    compiler = wrapper(tmp_path, stall)
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    process = subprocess.Popen(
        [incgraph.path, "verify", project(UNUSED, compiler=compiler), "--trust-compiler", compiler]
        + ["--patch", scratch / "cuts.patch"],
        env={**os.environ, "TMPDIR": str(scratch)},
    )
    while not started.exists() and process.poll() is None:
        time.sleep(0.02)
    process.terminate()
    assert process.wait() == -signal.SIGTERM
    assert not list(scratch.iterdir())
    assert not Path("/proc", started.read_text().strip()).exists()


def test_the_result_is_the_same_at_any_number_of_threads(incgraph, project):
    folder = project({**PASSED_ON, "c.cpp": PASSED_ON["b.cpp"]})
    outputs = {incgraph("verify", folder, "--format", "json", "-j", n).stdout for n in "13"}
    assert len(outputs) == 1


def test_inputs_without_commands_are_refused(incgraph, project):
    folder = project(UNUSED)
    assert "--shard" in incgraph("verify", folder, "--shard", "1/2", status=2).stderr
    assert "inputs" in incgraph("verify", folder, "--patch", folder / "api.h", status=2).stderr
    assert "compile_commands.json" in incgraph("verify", folder / "a.cpp", status=2).stderr
