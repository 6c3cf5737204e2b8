"""A bare source tree as an input."""
import os

import pytest


@pytest.fixture
def tree(project):
    def write(files):
        folder = project(files)
        (folder / "compile_commands.json").unlink()
        return folder

    return write


def edges(incgraph, *arguments, **options):
    """The evidence of each include out of the project's own files."""
    snapshot = incgraph.json("export", *arguments, **options)
    files = snapshot["files"]
    return {
        (files[edge["from"]]["path"], files[edge["to"]]["path"]): edge["evidence"]
        for edge in snapshot["includes"]
        if files[edge["from"]]["kind"] != "external"
    }


def test_a_guessed_folder_is_inferred_until_it_is_given(incgraph, tree):
    folder = tree(
        {
            "src/a.c": '#include "a.h"\n#include <lib/b.h>\n',
            "src/a.h": '#ifndef A\n#define A\n#include "table.inc"\n#endif\n',
            "src/table.inc": "",
            "api/lib/b.h": "",
        }
    )
    expected = {
        ("src/a.c", "src/a.h"): "stated",
        ("src/a.h", "src/table.inc"): "stated",
        ("src/a.c", "api/lib/b.h"): "inferred",
    }
    assert edges(incgraph, ".", cwd=folder) == expected
    assert "~3" in incgraph("units", folder).stdout
    assert edges(incgraph, folder, "-I", folder / "api") == dict.fromkeys(expected, "stated")
    assert "~" not in incgraph("units", folder, "-I", folder / "api").stdout


@pytest.mark.parametrize(
    "condition, defines, expected",
    [
        ("#if 0", [], {"no.h": "stated"}),
        ("#ifdef X", [], {"yes.h": "inferred", "no.h": "inferred"}),
        ("#ifdef X", ["-DX"], {"yes.h": "stated"}),
        ("#if X > 2", ["-DX=2"], {"no.h": "stated"}),
        ("#if X > Y", ["-DX=2"], {"yes.h": "inferred", "no.h": "inferred"}),
        ("#if defined(X) || defined Y", ["-DX"], {"yes.h": "stated"}),
        ("#if defined(X) && defined Y", ["-DX"], {"yes.h": "inferred", "no.h": "inferred"}),
        ("#define X 3\n#if X == 3", [], {"yes.h": "stated"}),
        (
            "#ifdef Y\n#undef X\n#endif\n#ifdef X",
            ["-DX"],
            {"yes.h": "inferred", "no.h": "inferred"},
        ),
        ("#if (", [], {"yes.h": "inferred", "no.h": "inferred"}),
    ],
)
def test_only_what_is_known_decides_a_condition(incgraph, tree, condition, defines, expected):
    source = f'{condition}\n#include "yes.h"\n#else\n#include "no.h"\n#endif\n// #include "no.h"\n'
    found = edges(incgraph, tree({"a.c": source, "yes.h": "", "no.h": ""}), *defines)
    assert {to: evidence for (_, to), evidence in found.items()} == expected


def test_the_nearest_of_two_namesakes_is_taken(incgraph, tree):
    files = {f"{part}/inc/util.h": "" for part in "ab"}
    files |= {f"{part}/src/main.c": '#include "util.h"\n' for part in "ab"}
    assert set(edges(incgraph, tree(files))) == {
        (f"{part}/src/main.c", f"{part}/inc/util.h") for part in "ab"
    }


def test_system_headers_have_their_weight_and_win_over_a_namesake(incgraph, tree):
    folder = tree({"a.cpp": "#include <vector>\n#include <time.h>\n", "util/time.h": ""})
    assert {to for _, to in edges(incgraph, folder) if not to.startswith("/")} == set()
    heaviest = incgraph.rows("heavy", folder)[0]
    assert heaviest["to"].endswith("/vector") and heaviest["saved_bytes"] > 100_000


def test_it_answers_without_a_compiler_and_runs_none_of_the_project(incgraph, tree):
    folder = tree({"a.cpp": "#include <vector>\n", "c++": "#!/bin/sh\n: > ran\n"})
    (folder / "c++").chmod(0o755)
    options = {"cwd": folder, "env": {**os.environ, "PATH": ".:"}}
    assert edges(incgraph, ".", **options) == {("a.cpp", "<vector>"): "inferred"}
    assert "could not be found" in incgraph(".", **options).stderr
    assert not (folder / "ran").exists()


def test_headers_alone_stand_in_as_units(incgraph, tree):
    folder = tree({"all.hpp": '#include "part.hpp"\n', "part.hpp": ""})
    assert [row["path"] for row in incgraph.rows("units", folder)] == ["all.hpp"]


def test_an_unreadable_file_is_named(incgraph, tree):
    folder = tree({"a.c": '#include "b.h"\n', "b.h": ""})
    (folder / "b.h").write_bytes('#include "c.h"\n'.encode("utf-16"))
    assert "b.h: holds a zero byte" in incgraph("units", folder, status=3).stderr


def test_of_equally_near_headers_the_one_in_the_larger_folder_is_taken(incgraph, tree):
    headers = {path: "" for path in ["examples/common.h", "src/common.h", "src/other.h"]}
    folder = tree({"tests/a.c": '#include "common.h"\n', **headers})
    assert edges(incgraph, folder)["tests/a.c", "src/common.h"] == "inferred"
