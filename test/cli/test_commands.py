"""The commands on a small real build, as a user runs them."""
import os
import subprocess

import pytest


def padded(size, *includes):
    text = "#pragma once\n" + "".join(f"#include {name}\n" for name in includes)
    return text + "/" * (size - len(text) - 1) + "\n"


FILES = {
    "app/a.cpp": '#include "app/a.h"\n#include "core/hub.h"\n',
    "app/b.cpp": '#include "core/hub.h"\n#include "core/big.h"\n',
    "app/a.h": padded(100),
    "core/hub.h": padded(200, '"core/big.h"', '"core/kept.h"  // IWYU pragma: keep'),
    "core/big.h": padded(10_000),
    "core/kept.h": padded(1000),
}


def cuts(rows):
    return [(row["from"], row["line"], row["to"], row["saved_bytes"]) for row in rows]


def git(folder, *arguments):
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    subprocess.run(["git", *identity, *arguments], cwd=folder, check=True, capture_output=True)


def test_heavy_lists_what_can_be_cut_with_each_units_own_saving(incgraph, project):
    folder = project(FILES)
    assert cuts(incgraph.rows("heavy", folder)) == [
        ("app/a.cpp", 2, "core/hub.h", 11_200),
        ("core/hub.h", 2, "core/big.h", 10_000),
        ("app/b.cpp", 1, "core/hub.h", 1200),
    ]
    last = incgraph.rows("heavy", folder, "--redundant")[-1]
    assert (last["from"], last["line"], last["redundant"]) == ("app/b.cpp", 2, True)
    assert len(incgraph.rows("heavy", folder, "--kept")) == 5


def test_a_set_of_cuts_saves_what_no_single_one_does(incgraph, project):
    folder = project(FILES)
    removal = incgraph.json("heavy", folder, "--remove", "big.h")
    assert [(row["from"], row["line"]) for row in removal["rows"]] == [
        ("app/b.cpp", 2),
        ("core/hub.h", 2),
    ]
    assert removal["summary"]["saved_bytes"] == 20_000
    what_if = incgraph.json("heavy", folder, "--without", "hub.h:big.h", "b.cpp:2")
    assert what_if["summary"] == removal["summary"]
    assert {row["path"]: row["cuts"] for row in incgraph.rows("heavy", folder, "--by", "set")}[
        "core/big.h"
    ] == 2


@pytest.mark.parametrize("order", [1, -1])
def test_units_that_differ_by_one_macro_each_have_their_own_saving(incgraph, project, order):
    files = {
        "with.cpp": '#define BIG\n#include "x.h"\n',
        "without.cpp": '#include "x.h"\n',
        "x.h": '#ifdef BIG\n#include "big.h"\n#endif\n',
        "big.h": padded(5000),
    }
    rows = incgraph.rows("heavy", project(dict(list(files.items())[::order])))
    saved = {row["from"]: (row["saved_bytes"], row["units"]) for row in rows}
    own = len(files["x.h"])
    assert saved == {"with.cpp": (5000 + own, 1), "without.cpp": (own, 1), "x.h": (5000, 1)}


def test_the_configuration_keeps_vendors_and_excludes(incgraph, project):
    config = 'vendored = "core/**"\nexclude = "app/b.cpp"\n'
    folder = project({**FILES, "incgraph.toml": config})
    assert [row["from"] for row in incgraph.rows("heavy", folder)] == ["app/a.cpp"]
    (folder / "incgraph.toml").write_text('[[keep]]\nto = "hub.h"\n')
    assert [row["from"] for row in incgraph.rows("heavy", folder)] == ["core/hub.h"]


def test_why_gives_the_lines(incgraph, project):
    rows = incgraph.rows("why", project(FILES), "--to", "big.h", "--from", "a.cpp")
    assert [(row["chain"], row["lines"]) for row in rows] == [
        (["app/a.cpp", "core/hub.h", "core/big.h"], [2, 2])
    ]


def test_impact_and_churn_follow_git_without_running_its_filters(incgraph, project, tmp_path):
    folder = project({**FILES, ".gitattributes": "*.h filter=spy\n"})
    git(folder, "init")
    git(folder, "add", ".")
    git(folder, "commit", "-m", "one")
    (folder / "core/kept.h").write_text(padded(900))
    git(folder, "commit", "-am", "two")
    git(folder, "config", "filter.spy.clean", f"touch {tmp_path}/ran; cat")
    (folder / "app/a.h").write_text(padded(101))
    os.utime(folder / "core/big.h", (1, 1))
    assert [row["path"] for row in incgraph.rows("impact", folder, "--since", "HEAD")] == [
        "app/a.cpp"
    ]
    assert incgraph.json("impact", folder, "--since", "HEAD~")["summary"]["share"] == 1
    top = incgraph.rows("headers", folder, "--churn")[0]
    assert (top["path"], top["changes"], top["rebuilds"]) == ("core/kept.h", 2, 2)
    assert not (tmp_path / "ran").exists()
    assert "check the revision" in incgraph("impact", folder, "--since=--output=x", status=2).stderr


def test_a_changed_file_that_no_unit_opens_rebuilds_nothing(incgraph, project):
    folder = project({**FILES, "README": ""})
    assert incgraph.rows("impact", "--changed", folder / "README", folder) == []
    assert "core/hub.h" in incgraph("impact", folder, "--changed", "hbu.h", status=2).stderr


def test_the_precompiled_header_builds_with_cmake(incgraph, tmp_path):
    for name in "abc":
        (tmp_path / f"{name}.cpp").write_text(f"#include <vector>\nstd::vector<int> {name};\n")
    (tmp_path / "CMakeLists.txt").write_text(
        "cmake_minimum_required(VERSION 4.4)\nproject(p CXX)\n"
        "add_library(lib a.cpp b.cpp c.cpp)\ninclude(pch.cmake OPTIONAL)\n"
    )
    build = tmp_path / "build"
    configure = ["cmake", "-S", tmp_path, "-B", build, "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON"]
    subprocess.run(configure, check=True, capture_output=True)
    assert incgraph("pch", build, "--format", "header").stdout.endswith("\n#include <vector>\n")
    incgraph("pch", build, "-o", tmp_path / "pch.cmake")
    subprocess.run(configure, check=True, capture_output=True)
    subprocess.run(["cmake", "--build", build], check=True, capture_output=True)
    assert "#include <vector>" in (build / "CMakeFiles/lib.dir/cmake_pch.hxx").read_text()


def test_the_report_fits_a_screen_and_names_unguarded_headers(incgraph, project, repository):
    twice = '#include "bare.h"\n' * 2
    report = incgraph(project({**FILES, "c.cpp": twice, "bare.h": "extern int x;\n"})).stdout
    assert "bare.h" in report.split("lack of a guard")[1]
    samples = incgraph(repository / "samples/armnn").stdout
    assert "~ marks an estimate" in samples and "Cycles: unknown" in samples
    for text in (report, samples):
        assert len(text.splitlines()) <= 36 and "\x1b" not in text
        assert text.splitlines()[-1].startswith("Next: incgraph ")


@pytest.mark.parametrize(
    "arguments, message",
    [
        (["unit", "."], "incgraph units"),
        (["units", ".", "--top", "-1"], "whole number"),
        (["units", ".", "--sort", "size"], "use one of path"),
        (["why", "."], "give --to"),
        (["heavy", ".", "--plan", "2", "--by", "header"], "only one of"),
        (["export", ".", "--shard", "5/4"], "K from 1 to N"),
        (["units", "missing.json"], "missing.json: cannot be read"),
        (["units", "/dev/zero"], "not a regular file"),
        (["export", ".", "-o", "compile_commands.json"], "one of the inputs"),
        (["units", ".", "-o", "core/hub.h"], "one of the inputs"),
        (["units", ".", "-o", "/dev/full"], "No space left"),
        (["units", ".", "-o", "no/such/folder.txt"], "cannot be written"),
    ],
)
def test_wrong_usage_says_why_and_changes_nothing(incgraph, project, arguments, message):
    folder = project(FILES)
    before = {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
    run = incgraph(*arguments, cwd=folder, status=2)
    assert message in run.stderr and run.stdout == ""
    assert before == {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_pch_says_which_input_would_name_the_system_headers(incgraph, repository):
    assert "compile_commands.json would" in incgraph("pch", repository / "samples/armnn").stdout


def test_files_known_by_name_alone_make_no_cycle_of_folders(incgraph, repository):
    result = incgraph.json("components", repository / "samples/armnn")
    assert "." not in [row["path"] for row in result["rows"]] and result["cycles"] is None
