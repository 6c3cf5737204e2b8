"""What a compilation database gives: files, lines, sizes, names and shards."""

import json
import re
import shutil
import subprocess
import tarfile

import pytest
from compiler_oracle import compiler_view, difference, our_views

needs_clang = pytest.mark.skipif(not shutil.which("clang-22"), reason="clang-22 is not installed")


def write(folder, files):
    for path, text in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(text if isinstance(text, bytes) else text.encode())


def database(folder, *commands):
    """Each command's last word is its source."""
    entries = [{"directory": str(folder), "command": c, "file": c.split()[-1]} for c in commands]
    write(folder, {"compile_commands.json": json.dumps(entries)})
    return folder / "compile_commands.json"


def paths(snapshot):
    return {file["path"] for file in snapshot["files"] if file["kind"] != "external"}


def includes(snapshot):
    path = [file["path"] for file in snapshot["files"]]
    return {(path[i["from"]], i["line"], path[i["to"]]): i for i in snapshot["includes"]}


def reading_of(snapshot, path):
    [reading] = [r for r in snapshot["readings"] if snapshot["files"][r["file"]]["path"] == path]
    return reading


def assert_agrees_with_compiler(incgraph, path):
    entries = json.loads(path.read_text())
    for entry, ours in zip(entries, our_views(incgraph.path, str(path)), strict=True):
        assert difference(ours, compiler_view(entry)) == "", entry


@pytest.mark.skipif(not shutil.which("g++-12"), reason="g++-12 is not installed")
def test_the_hard_cases(incgraph, shared, tmp_path):
    """Their answers are GCC 12's: later ones also know __has_feature, and `true` in C."""
    with tarfile.open(shared / "preprocessor-cases.tar.xz") as archive:
        archive.extractall(tmp_path)
    for case in sorted(tmp_path.iterdir()):
        path = case / "compile_commands.json"
        database = re.sub(r"(clang\+*)-19", r"\1-22", path.read_text())
        database = re.sub(r"\b(gcc|g\+\+)(?=[ \"])", r"\1-12", database)
        path.write_text(database.replace("@DIR@", str(case)))
        if case.name.startswith("broken-"):
            incgraph("deps", path, status=2 if "json" in case.name else 3)
            continue
        wanted = [set(entry["opens"]) for entry in json.loads((case / "expected.json").read_text())]
        inside = f"{case}/"
        assert wanted == [
            {name.removeprefix(inside) for name in row["opens"] if name.startswith(inside)}
            for row in incgraph.rows("deps", path)
        ], case.name


@pytest.mark.parametrize("compiler", ["g++", pytest.param("clang++-22", marks=needs_clang)])
def test_the_standard_library_agrees_with_the_compiler(incgraph, tmp_path, compiler):
    headers = ["vector", "cassert", "climits", "cmath", "memory", "sys/stat.h", "cassert"]
    headers += ["bits/stdc++.h"]
    write(tmp_path, {"a.cpp": "".join(f"#include <{name}>\n" for name in headers)})
    flags = ["-std=c++11", "-std=gnu++20 -O2 -D_FORTIFY_SOURCE=2 -fno-exceptions", "-std=c++26"]
    assert_agrees_with_compiler(
        incgraph, database(tmp_path, *(f"{compiler} {f} a.cpp" for f in flags))
    )


def test_flags_that_define_macros_agree_with_gcc(incgraph, tmp_path):
    source = "#if defined _GLIBCXX_ASSERTIONS || __cpp_range_based_for > 202000\n"
    write(tmp_path, {"a.cpp": source + '#include "a.h"\n#endif\n', "a.h": ""})
    flags = ["-O2", "-O2 -fhardened", "-O2 -frange-for-ext-temps"]
    path = database(tmp_path, *(f"g++ -std=c++20 {f} a.cpp" for f in flags))
    assert_agrees_with_compiler(incgraph, path)


def test_rarer_search_flags_and_trigraphs_agree_with_gcc(incgraph, tmp_path):
    source = '#include "a.h"\n#include <b.h>\n// ??/\n#include "c.h"\n'
    write(tmp_path, {"m.c": source, "c.h": ""} | {f"{d}/{n}.h": "" for d in ".xy" for n in "ab"})
    flags = [
        "-Ix -I- -Iy -I. -include c.h",
        "-iprefix ./ -iwithprefix x -iwithprefixbefore y",
        "-Ix -std=c99",
    ]
    assert_agrees_with_compiler(incgraph, database(tmp_path, *(f"gcc {f} m.c" for f in flags)))


def test_gcc_takes_a_copy_with_pragma_once_for_the_original(incgraph, tmp_path):
    write(tmp_path, {"m.c": '#include "a.h"\n#include "b.h"\n', "a.h": "#pragma once\n"})
    shutil.copy2(tmp_path / "a.h", tmp_path / "b.h")
    path = database(tmp_path, "gcc m.c")
    assert_agrees_with_compiler(incgraph, path)
    assert ("m.c", 2, "a.h") in includes(incgraph.json("export", path))


def test_a_question_that_follows_from_an_answer_is_asked_too(incgraph, tmp_path):
    source = "#if __has_builtin(__builtin_parity)\n#if __has_attribute(leaf)\n"
    write(tmp_path, {"m.c": source + '#include "yes.h"\n#endif\n#endif\n', "yes.h": ""})
    assert "yes.h" in paths(incgraph.json("export", database(tmp_path, "gcc m.c")))


@needs_clang
def test_clang_cl(incgraph, tmp_path):
    source = "#if defined _MSC_VER && defined _DLL && N == 2 && _MSVC_LANG > 202000\n"
    source += '#include "in\\a.h"\n#include <sdk.h>\n#endif\n'
    files = {
        "src/m.c": source,
        "inc/in/a.h": '#include "up.h"\n',
        "src/up.h": "",
        "sdk/sdk.h": "",
        "f.h": "",
    }
    write(tmp_path, files)
    command = "clang-cl-22 /nologo /TP /std:c++20 -MD /DN#2 /Iinc -imsvc sdk /FIf.h"
    command += " /Fom.obj /c -- src/m.c"
    snapshot = incgraph.json("export", database(tmp_path, command))
    assert paths(snapshot) == set(files)
    assert snapshot["units"][0]["target"] == "m.obj"


def test_lines_marks_and_sizes(incgraph, tmp_path):
    source = (
        '#include "guarded.h"\n'
        '#include "guarded.h"  // IWYU pragma: keep\n'
        "// IWYU pragma: begin_exports\n"
        '#include \\\n"bare.h"\n'
        "// IWYU pragma: end_exports\n"
        '#include "bare.h"\n'
    )
    guarded = "#ifndef G\n#define G\nint a; /* b c */\n#if 0\nint skipped;\n#endif\n#endif\n"
    write(tmp_path, {"m.c": source, "guarded.h": guarded, "bare.h": "x += 1;\n", "first.h": ""})
    snapshot = incgraph.json(
        "export", database(tmp_path, "gcc -ffreestanding -include first.h m.c")
    )
    assert {key: (i.get("forced"), i.get("keep")) for key, i in includes(snapshot).items()} == {
        ("m.c", None, "first.h"): (True, None),
        ("m.c", 1, "guarded.h"): (None, None),
        ("m.c", 2, "guarded.h"): (None, True),
        ("m.c", 4, "bare.h"): (None, True),
        ("m.c", 7, "bare.h"): (None, None),
    }
    assert reading_of(snapshot, "guarded.h")["tokens"] == 3 + 3 + 3 + 3 + 2 + 2
    assert not reading_of(snapshot, "guarded.h").get("rereads")
    assert (
        reading_of(snapshot, "bare.h")["tokens"],
        reading_of(snapshot, "bare.h")["rereads"],
    ) == (8, 1)
    assert {file["path"]: file["metrics"]["bytes"] for file in snapshot["files"]}[
        "guarded.h"
    ] == len(guarded)


@pytest.mark.parametrize("line_end", [b"\r\n", b"\r"])
def test_sources_as_other_editors_save_them(incgraph, tmp_path, line_end):
    lines = [b"\xef\xbb\xbf#define A \\", b" 1 // caf\xe9", b"#if A", b'#include "a.h"', b"#endif"]
    write(tmp_path, {"m.c": line_end.join(lines), "a.h": ""})
    assert ("m.c", 4, "a.h") in includes(incgraph.json("export", database(tmp_path, "gcc m.c")))


def test_plain_assembly_opens_only_itself(incgraph, tmp_path):
    write(tmp_path, {"m.s": '#include "absent.h"\n'})
    [row] = incgraph.rows("deps", database(tmp_path, "as m.s"))
    assert row["opens"] == [str(tmp_path / "m.s")]


def checkout(top):
    """A project with a separate build folder and a dependency that is installed elsewhere."""
    source = "#include <api.h>\n#include <config.h>\n#include <dep.h>\n"
    files = {f"p/lib/src/{name}.c": source for name in "abc"} | {"p/lib/include/api.h": ""}
    write(top, files | {"out/config.h": "", "out/made.c": "", "dep/dep.h": ""})
    flags = f"-I{top}/p/lib/include -I. -isystem {top}/dep -DTOP={top}/p/lib"
    sources = [*(f"{top}/p/lib/src/{name}.c" for name in "abc"), "made.c"]
    return database(top / "out", *(f"gcc {flags} -o x.o {name}" for name in sources))


NAMES = {"src/a.c", "src/b.c", "src/c.c", "include/api.h"}
GENERATED = {"<build>/config.h", "<build>/made.c"}


def test_the_root_holds_the_sources_and_their_own_include_folders(incgraph, tmp_path):
    snapshot = incgraph.json("export", checkout(tmp_path))
    assert paths(snapshot) == NAMES | GENERATED
    assert {file["path"] for file in snapshot["files"] if file.get("editable")} == NAMES
    assert snapshot["units"][0]["target"] == "<build>/x.o"


def test_the_root_can_be_given(incgraph, tmp_path):
    assert "lib/src/a.c" in paths(
        incgraph.json("export", checkout(tmp_path), "--root", tmp_path / "p")
    )


@pytest.mark.skipif(not shutil.which("git"), reason="git is not installed")
@pytest.mark.parametrize("version, hash_name", [("2", "sha1"), ("4", "sha1"), ("2", "sha256")])
def test_the_root_is_the_work_tree_that_tracks_the_sources(incgraph, tmp_path, version, hash_name):
    path = checkout(tmp_path)

    def git(*words):
        subprocess.run(["git", "-C", tmp_path / "p", *words], check=True, capture_output=True)

    git("init", f"--object-format={hash_name}")
    git("add", "lib/include")
    assert paths(incgraph.json("export", path)) == NAMES | GENERATED
    git("add", ".")
    git("update-index", "--index-version", version)
    assert paths(incgraph.json("export", path)) == {f"lib/{name}" for name in NAMES} | GENERATED


def test_two_checkouts_give_the_same_bytes(incgraph, tmp_path):
    results = []
    for name in ("one", "two"):
        write(tmp_path / name, {"src/m.c": f'#include "{tmp_path}/{name}/out/absent.h"\n'})
        path = database(
            tmp_path / name / "out", f"gcc -I{tmp_path}/{name}/src ../src/m.c", "gcc ../src/gone.c"
        )
        results.append(incgraph("export", path, status=3).stdout)
    assert results[0] == results[1]
    assert "<build>/absent.h" in results[0]


def test_shards_split_the_units_and_keep_their_names(incgraph, tmp_path):
    path = checkout(tmp_path)
    parts = [incgraph.rows("deps", path, "--shard", f"{number}/5") for number in range(1, 6)]
    assert sum(parts, []) == incgraph.rows("deps", path)


def test_several_databases_keep_their_generated_files_apart(incgraph, tmp_path):
    write(tmp_path, {"src/m.c": "#include <config.h>\n", "x/config.h": "", "y/config.h": ""})
    snapshot = incgraph.json(
        "export", *(database(tmp_path / d, "gcc -I. ../src/m.c") for d in "xy")
    )
    assert paths(snapshot) == {"m.c", "<build>/config.h", "<build>/(2)/config.h"}
    assert [unit["position"] for unit in snapshot["units"]] == [0, 1]


def test_any_number_of_threads_gives_the_same_bytes(incgraph, tmp_path):
    headers = ["stdio.h", "math.h", "absent.h", "limits.h", "pthread.h", "assert.h"]
    for unit in range(60):
        write(tmp_path, {f"u{unit}.c": "".join(f"#include <{h}>\n" for h in headers[unit % 5 :])})
    path = database(tmp_path, *(f"gcc -O{unit % 2} u{unit}.c" for unit in range(60)))
    assert len({incgraph("export", path, "-j", count, status=3).stdout for count in "127"}) == 1


@needs_clang
def test_fragments_that_clang_writes_are_joined_as_its_manual_says(incgraph, project):
    folder = project({"a.c": '#include "a.h"\n', "a.h": ""})
    subprocess.run(["clang-22", "-MJ", "a.json", "-c", "a.c"], cwd=folder, check=True)
    (folder / "compile_commands.json").write_text(f"[{(folder / 'a.json').read_text()}]\n")
    (row,) = incgraph.rows("deps", folder, "--trust-compiler", "clang-22")
    assert row["opens"] == [str(folder / "a.c"), str(folder / "a.h")]
