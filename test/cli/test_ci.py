"""Snapshots, shards, diff and check."""
import json
import subprocess
import sys

import pytest

TABLES = ["units", "headers", "heavy", "cycles", "components"]

BASE = {
    "core/a.cpp": '#include "core/a.h"\n',
    "ui/w.cpp": '#include "ui/w.h"\n',
    "core/a.h": '#pragma once\n#include "core/b.h"\n',
    "core/b.h": "#pragma once\n",
    "ui/w.h": '#pragma once\n#include "core/b.h"\nint w();\n',
}

RULES = """max_cycles = 0
[[budget]]
paths = "core/**"
max_headers = 10
[[layer]]
from = "core/**"
may_not_reach = "ui/**"
"""


@pytest.fixture(scope="module")
def generated(repository, tmp_path_factory):
    folder = tmp_path_factory.mktemp("generated") / "build"
    subprocess.run(
        [sys.executable, repository / "test/bench/generate.py", "build", "110", folder], check=True
    )
    return folder


@pytest.fixture(params=["database", "maps", "lone map", "tree", "log"])
def any_input(request, project, repository):
    if "map" in request.param:
        samples = repository / "samples/armnn"
        return samples if request.param == "maps" else min(samples.glob("*.map"))
    folder = project(
        {**BASE, "core/b.h": '#pragma once\n#include "core/a.h"\n#include <stdio.h>\n'}
    )
    if request.param == "database":
        return folder
    (folder / "compile_commands.json").unlink()
    if request.param == "tree":
        return folder
    command = f"g++ -I{folder} -H -fsyntax-only {folder}/ui/w.cpp"
    output = subprocess.run(command.split(), capture_output=True, text=True, check=True).stderr
    (folder / "build.log").write_text(f"{command}\n{output}")
    return folder / "build.log"


def test_a_snapshot_answers_as_its_origin(incgraph, any_input, tmp_path):
    snapshot = tmp_path / "snapshot.json"
    incgraph("export", any_input, "-o", snapshot)
    for command in TABLES:
        assert incgraph.json(command, snapshot) == incgraph.json(command, any_input), command
    assert incgraph("export", snapshot).stdout == snapshot.read_text()


def test_two_checkouts_give_the_same_snapshot(incgraph, project):
    one, other = (
        incgraph("export", project(BASE, name), "--label", "commit=4f2a")
        for name in ("one", "x/other")
    )
    assert one.stdout == other.stdout
    assert json.loads(one.stdout)["labels"] == {"commit": "4f2a"}


def test_a_file_that_other_macros_read_is_not_called_changed(incgraph, project):
    files = {**BASE, "core/b.h": "#pragma once\n#ifdef WIDE\nint wide;\n#endif\n"}
    rows = incgraph.rows("diff", project(files, "old"), project(files, "new", flags=["-DWIDE"]))
    causes = [
        (row["cause"], row["from"], row["bytes_change"], row["tokens_change"]) for row in rows
    ]
    assert causes == [("read differently", "core/b.h", 0, 6)]


def test_a_snapshot_of_format_1_still_opens_whole(incgraph, repository):
    """The fixture is kept as it was written: never regenerate it."""
    path = repository / "test/cli/fixtures/format-1.json"
    saved, again = json.loads(path.read_text()), incgraph.json("export", path)
    for key in ("files", "includes", "readings", "units", "cycles"):
        assert len(saved[key]) > 0
        for then, now in zip(saved[key], again[key], strict=True):
            assert then.pop("metrics", {}).items() <= now.pop("metrics", {}).items()
            assert then.items() <= now.items()


def test_four_shards_merge_into_one_scan(incgraph, generated, tmp_path):
    for shard in range(1, 5):
        incgraph("export", generated, "--shard", f"{shard}/4", "-o", tmp_path / f"{shard}.json")
    assert incgraph("export", tmp_path).stdout == incgraph("export", generated).stdout
    parts = [tmp_path / "1.json", tmp_path / "3.json"]
    assert "only 1, 3" in incgraph("units", *parts, status=3).stderr
    (tmp_path / "again.json").write_text(parts[0].read_text())
    assert "repeats shard 1/4" in incgraph("units", tmp_path, status=2).stderr


@pytest.mark.parametrize("command", ["report", "heavy", "pch", "export"])
def test_any_number_of_threads_gives_the_same_bytes(incgraph, generated, command):
    one, many = (incgraph(command, generated, "--format", "json", "-j", n).stdout for n in "15")
    assert one == many


@pytest.mark.parametrize(
    "header, rule, table",
    [
        ('"core/a.h"', "max_cycles", "new_cycles"),
        ("<vector>", "max_headers", "rows"),
        ('"ui/x.h"', "may_not_reach", "added_includes"),
    ],
)
def test_a_regression_fails_the_check_and_is_named_by_diff(
    incgraph, project, tmp_path, header, rule, table
):
    old = project({**BASE, "incgraph.toml": RULES}, "old")
    edit = {
        "core/b.h": f"#pragma once\n\n#include {header}\n",
        "ui/x.h": "",
        "incgraph.toml": RULES,
    }
    new = project({**BASE, **edit}, "elsewhere/new")
    incgraph("check", old)
    for name, folder in (("old.json", old), ("new.json", new)):
        incgraph("export", folder, "-o", tmp_path / name)

    (finding,) = incgraph.rows("check", new, "--baseline", tmp_path / "old.json", status=1)
    assert finding["rule"] == rule and ("core/b.h", 3) in zip(finding["chain"], finding["lines"])
    incgraph("check", new, status=1)
    assert (
        incgraph.json("check", new, "--baseline", tmp_path / "new.json")["summary"]["forgiven"] == 1
    )
    named = incgraph.json("diff", tmp_path / "old.json", new)[table][0]
    assert ("core/b.h", 3) in [
        (named.get("from"), named.get("line")),
        (named.get("cut_from"), named.get("cut_line")),
    ]


def test_starter_rules_pass_and_are_never_overwritten(incgraph, any_input, tmp_path):
    rules = tmp_path / "rules.toml"
    incgraph("check", any_input, "--init", "-o", rules)
    if any(line.startswith("max_") for line in rules.read_text().splitlines()):
        assert incgraph.rows("check", any_input, "--rules", rules) == []
    assert "exists" in incgraph("check", any_input, "--init", "--rules", rules, status=2).stderr


def test_what_an_input_cannot_tell_is_not_passed_or_compared(
    incgraph, project, repository, tmp_path
):
    (tmp_path / "rules.toml").write_text("max_cycles = 0\n")
    samples = repository / "samples/armnn"
    (finding,) = incgraph.rows("check", samples, "--rules", tmp_path / "rules.toml", status=3)
    assert finding["status"] == "undecided"
    assert incgraph.rows("diff", samples, project(BASE)) is None
    assert "cannot be compared" in incgraph("diff", samples, project(BASE)).stdout


def test_diff_leads_with_the_largest_change_in_either_direction(incgraph, project):
    files = {"big.h": "int big;\n" * 100, "b.cpp": ""}
    old = project({**files, "a.cpp": '#include "big.h"\n'}, "old")
    new = project({**files, "a.cpp": "", "b.cpp": "int b;\n"}, "new")
    result = incgraph.json("diff", old, new)
    assert (result["rows"][0]["cause"], result["rows"][0]["to"]) == ("removed include", "big.h")
    assert [unit["path"] for unit in result["units"]] == ["a.cpp", "b.cpp"]
