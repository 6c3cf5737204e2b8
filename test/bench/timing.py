"""Wall time and peak memory of whole commands, and the Markdown tables that show them."""
import subprocess
import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

Command = Sequence[str | Path]

# A command stops repeating once it has taken this long in all.
ENOUGH_SECONDS = 8.0
# Small runs on each side of a large one.
NEIGHBOURS = 2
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


def measure(command: Command) -> Timing:
    """The memory comes through time(1): a child of ours would count ours."""
    seconds, errors = run(["/usr/bin/time", "-f", "%M", *command])
    return Timing(seconds, int(errors.split()[-1]) / 1024)


def race(commands: list[Command], runs: int) -> list[Timing]:
    first = [measure(command) for command in commands]
    times = [[timing.seconds] for timing in first]
    for _ in range(runs - 1):
        for command, own in zip(commands, times):
            if sum(own) < ENOUGH_SECONDS:
                own.append(run(command)[0])
    return [Timing(min(own), timing.megabytes) for own, timing in zip(times, first)]


def mean(timings: list[Timing]) -> Timing:
    return Timing(fmean(t.seconds for t in timings), fmean(t.megabytes for t in timings))


def small_and_large(small: Command, large: Command, runs: int) -> tuple[Timing, Timing]:
    """Means, with each large run among small ones: a best time would favour the shorter run."""
    of_small: list[Timing] = []
    of_large: list[Timing] = []
    while len(of_large) < runs and sum(t.seconds for t in of_large) < ENOUGH_SECONDS:
        of_small += [measure(small) for _ in range(NEIGHBOURS)]
        of_large.append(measure(large))
        of_small += [measure(small) for _ in range(NEIGHBOURS)]
    return mean(of_small), mean(of_large)


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def headings(*names: str) -> None:
    print()
    row(*names)
    row(*["---"] * len(names))
