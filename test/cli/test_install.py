"""The installed product works outside the checkout, and the docs agree with it."""
import re
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest
import yaml

pytestmark = pytest.mark.optimised


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done


@pytest.fixture(scope="module")
def prefix(incgraph, tmp_path_factory):
    folder = tmp_path_factory.mktemp("prefix")
    run("cmake", "--install", Path(incgraph.path).parent, "--prefix", folder)
    return folder


def test_the_sample_builds_on_the_installed_libraries(incgraph, prefix, repository, tmp_path):
    source = shutil.copytree(repository / "samples/library", tmp_path / "source")
    build = tmp_path / "build"
    run("cmake", "-S", source, "-B", build, f"-DCMAKE_PREFIX_PATH={prefix}")
    run("cmake", "--build", build)
    hubs = [
        row["path"] for row in incgraph.rows("headers", repository / "samples/armnn", "--top", "3")
    ]
    assert run(build / "top_hubs", repository / "samples/armnn").stdout.split()[::2] == hubs
    run("ctest", "--test-dir", build, "--no-tests=error")
    (source / "rules.toml").write_text("max_headers = 1\n")
    assert subprocess.run(["ctest", "--test-dir", build], capture_output=True).returncode != 0


def test_the_program_does_not_need_the_compilers_own_library(prefix):
    needed = re.findall(r"NEEDED.*\[(.*)\]", run("readelf", "-d", prefix / "bin/incgraph").stdout)
    assert "libc.so.6" in needed and "libstdc++.so.6" not in needed


def test_the_manual_page_and_the_completions(prefix):
    page = run("man", "--warnings", "-l", prefix / "share/man/man1/incgraph.1")
    assert "--baseline" in page.stdout and "warning" not in page.stderr
    script = prefix / "share/bash-completion/completions/incgraph"
    ask = """source "$0"; COMP_WORDS=(incgraph heavy); COMP_CWORD=3
             _incgraph incgraph "$1" "$2"; echo "${COMPREPLY[*]}" """
    assert run("bash", "-c", ask, script, "--pl", ".").stdout == "--plan\n"
    assert run("bash", "-c", ask, script, "h", "--by").stdout == "header\n"
    assert (prefix / "share/incgraph/schemas/snapshot.schema.json").is_file()


def test_the_reference_is_current(incgraph, repository):
    written = incgraph("manual", "--format", "markdown").stdout
    assert (repository / "docs/commands.md").read_text() == written


def test_the_docs_link_to_what_exists_and_use_real_options(incgraph, repository):
    commands = re.findall(
        r"^  (\w+) ", incgraph("--help").stdout.split("Commands:")[1].split("\n\n")[0], re.M
    )
    helps = {command: incgraph(command, "--help").stdout for command in commands}
    for page in [repository / "README.md", *repository.glob("docs/*.md")]:
        text = page.read_text()
        for link in re.findall(r"\]\((?!http|#)([^)#]+)", text):
            assert (page.parent / link).exists(), f"{page.name}: {link}"
        for recipe in re.findall(r"```yaml\n(.*?)```", text, re.S):
            yaml.safe_load(recipe)
        for line in re.findall(
            r"^[ $-]*incgraph ([a-z]+ [^|#>\n]*)",
            "\n".join(re.findall(r"```.*?```", text, re.S)),
            re.M,
        ):
            words = shlex.split(line.rstrip("\\"))
            for option in (word for word in words if word.startswith("--")):
                assert option.split("=")[0] in helps.get(
                    words[0], helps["report"]
                ), f"{page.name}: {line}"
