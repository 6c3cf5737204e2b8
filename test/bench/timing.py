"""Wall time and peak memory of whole commands, and the Markdown tables that show them."""
import subprocess
import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

Command = Sequence[str | Path]

# A command stops repeating once it has taken this long in all.
ENOUGH_SECONDS = 8.0
# A failed rule and an incomplete scan are still results.
WITH_A_RESULT = (0, 1, 3)


@dataclass
class Timing:
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{1000 * self.seconds:,.1f} ms, {self.megabytes:,.0f} MiB"


def run(command: Command) -> tuple[float, str]:
    start = time.perf_counter()
    done = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
    seconds = time.perf_counter() - start
    if done.returncode not in WITH_A_RESULT:
        sys.exit(f"status {done.returncode} from {command[:4]}: {done.stderr[-500:]}")
    return seconds, done.stderr


def race(commands: list[Command], runs: int) -> list[Timing]:
    """The first run also gives the memory, through time(1): a child of ours would count ours."""
    first = [run(["/usr/bin/time", "-f", "%M", *command]) for command in commands]
    times = [[seconds] for seconds, _ in first]
    for _ in range(runs - 1):
        for command, own in zip(commands, times):
            if sum(own) < ENOUGH_SECONDS:
                own.append(run(command)[0])
    return [
        Timing(min(own), int(errors.split()[-1]) / 1024) for own, (_, errors) in zip(times, first)
    ]


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def headings(*names: str) -> None:
    print()
    row(*names)
    row(*["---"] * len(names))
