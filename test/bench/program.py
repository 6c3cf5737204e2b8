"""The program under test, and the scratch folder of one run of the benchmark."""
import json
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

import generate
from timing import Command

DATABASE = "compile_commands.json"


@dataclass
class Program:
    path: Path
    jobs: str
    runs: int
    scratch: Path

    def command(self, *arguments: str | Path) -> Command:
        return [self.path, *arguments, "-j", self.jobs]

    def output(self, *arguments: str | Path) -> bytes:
        return subprocess.run(self.command(*arguments), capture_output=True).stdout

    def top_hub(self, source: Path) -> str:
        rows = json.loads(self.output("headers", source, "--top", "1", "--format", "json"))["rows"]
        return str(rows[0]["path"])

    def new_folder(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self.scratch))

    def generated(self, kind: str, size: int) -> Path:
        path = self.scratch / f"{kind}{size}{'_8cpp__incl.map' if kind == 'map' else ''}"
        if not path.exists():
            generate.MAKERS[kind](size, path)
        return path / DATABASE if kind == "build" else path
