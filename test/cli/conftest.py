"""Fixtures for tests that run the program as a user does. INCGRAPH names the build to test."""
import json
import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


class Program:
    path = str(Path(os.environ.get("INCGRAPH", ROOT / "build" / "incgraph")).resolve())

    def __call__(self, *arguments, status=0, **options):
        """Runs it and checks its exit status."""
        command = [self.path, *map(os.fspath, arguments)]
        run = subprocess.run(command, capture_output=True, text=True, timeout=600, **options)
        assert run.returncode == status, run.stderr
        return run

    def json(self, *arguments, **options):
        return json.loads(self(*arguments, "--format", "json", **options).stdout)

    def rows(self, *arguments, **options):
        return self.json(*arguments, **options)["rows"]


def pytest_collection_modifyitems(items):
    for item in items:
        if "shared" in item.fixturenames:
            item.add_marker("optimised")


@pytest.fixture(scope="session")
def incgraph():
    return Program()


@pytest.fixture(scope="session")
def repository():
    return ROOT


@pytest.fixture(scope="session")
def shared():
    """The corpora, which are kept beside the repository."""
    folder = ROOT.parent / "shared"
    if not folder.is_dir():
        pytest.skip("the corpora in ../shared are not here")
    return folder


@pytest.fixture
def project(tmp_path):
    """Writes files and a database with an entry for each source; returns the project's folder."""

    def write(files, name="project", flags=(), compiler="g++"):
        folder = tmp_path / name
        for path, text in files.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_text(text)
        entries = [
            {
                "directory": str(folder),
                "file": path,
                "arguments": [compiler, "-I.", *flags, "-c", f"./{path}", "-o", f"{path}.o"],
            }
            for path in files
            if path.endswith((".c", ".cpp"))
        ]
        (folder / "compile_commands.json").write_text(json.dumps(entries))
        return folder

    return write
