"""Random programs against GCC and Clang. INCGRAPH_SEEDS=100 tries more of them."""

import json
import os
import re
import shutil
import subprocess

import pytest
from compiler_oracle import compiler_view, difference, our_views
from random_programs import Generator

SEEDS = range(int(os.environ.get("INCGRAPH_SEEDS", "2")))


@pytest.fixture(params=["g++", "clang++-22"])
def compiler(request):
    if not shutil.which(request.param):
        pytest.skip(f"{request.param} is not installed")
    return request.param


def compare(incgraph, folder, flags_of_units):
    database = folder / "compile_commands.json"
    entries = json.loads(database.read_text())
    for entry, flags in zip(entries, flags_of_units, strict=True):
        entry["arguments"] += ["-std=gnu++20", *flags]
    database.write_text(json.dumps(entries))
    compared = 0
    for entry, ours in zip(entries, our_views(incgraph.path, str(database), "-j", "1")):
        if theirs := compiler_view(entry):
            assert difference(ours, theirs) == "", entry
            compared += 1
    assert compared > len(entries) / 2, "the compiler refuses too many of the programs"


@pytest.mark.parametrize("seed", SEEDS)
def test_conditions_agree(incgraph, project, compiler, seed):
    text = Generator(seed).conditions(1500)
    folder = project({"a.cpp": text, "b.cpp": text, "mark.h": ""}, compiler=compiler)
    compare(incgraph, folder, [[], ["-funsigned-char", "-fshort-wchar"]])


@pytest.mark.parametrize("seed", SEEDS)
def test_units_that_share_headers_agree(incgraph, project, compiler, seed):
    files, flags = Generator(seed).project(headers=14, units=30)
    compare(incgraph, project(files, compiler=compiler), flags)


@pytest.mark.parametrize("seed", SEEDS)
def test_expansions_agree(incgraph, project, compiler, seed):
    """An expansion is made the name of a header, and the scan reports that name as missing."""
    generator = Generator(seed)
    definitions, lines = [], []
    for _ in range(40):
        undefine = "".join(f"#undef F{number}\n" for number in range(6))
        definitions.append(undefine + generator.macro_soup())
        lines.append([f"STR(at{len(lines)}_{i} {generator.soup([], 5)})" for i in range(10)])

    def program(prefix):
        parts = (d + "".join(f"{prefix}{x}\n" for x in xs) for d, xs in zip(definitions, lines))
        return "".join(parts)

    folder = project({"a.cpp": program("#include ")}, compiler=compiler, flags=["-std=gnu++20"])
    command = [compiler, "-std=gnu++20", "-E", "-P", "-w", "-xc++", "-"]
    command += ["-ferror-limit=0"] if "clang" in compiler else []
    run = subprocess.run(command, input=program(""), capture_output=True, text=True)
    refused = {int(line) for line in re.findall(r"<stdin>:(\d+):", run.stderr)}
    line_of = {
        m[1]: n
        for n, x in enumerate(program("").split("\n"), 1)
        if (m := re.match(r"STR\((\w+)", x))
    }
    causes = [d["cause"] for d in incgraph.json("export", folder, status=3)["diagnostics"]]
    ours = {m[2]: m[1] for c in causes if (m := re.match(r'the header ("(at\d+_\d+).*") was', c))}
    compared = 0
    for text, name in re.findall(r'^ *("(at\d+_\d+).*")$', run.stdout, re.M):
        if line_of[name] not in refused and len(text) < 150:
            assert ours.get(name, "").replace(" ", "") == text.replace(" ", ""), name
            compared += 1
    assert compared > 100
