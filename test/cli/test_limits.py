"""Extreme shapes get an answer; the program behaves in a pipe, on a terminal and on Ctrl-C."""
import os
import pty
import resource
import signal
import subprocess
import sys

import pytest

pytestmark = pytest.mark.optimised


def capped():
    resource.setrlimit(resource.RLIMIT_DATA, (2 << 30, 2 << 30))
    resource.setrlimit(resource.RLIMIT_STACK, (1 << 20, 1 << 20))
    resource.setrlimit(resource.RLIMIT_CPU, (60, 60))


@pytest.fixture
def generate(repository, tmp_path):
    def make(kind, size, name="input.json"):
        script = repository / "test/bench/generate.py"
        subprocess.run([sys.executable, script, kind, str(size), tmp_path / name], check=True)
        return tmp_path / name

    return make


@pytest.mark.parametrize(
    "kind, size, figure, value",
    [
        ("chain", 100_000, "depth", 99_999),
        ("hub", 100_000, "units", 100_000),
        ("cycle", 10_000, "cycles", 1),
    ],
)
def test_extreme_snapshots(incgraph, generate, kind, size, figure, value):
    path = generate(kind, size)
    assert incgraph.json("report", path, preexec_fn=capped)["summary"][figure] == value
    last = "h0.h" if kind == "hub" else f"h{size - 2}.h"
    assert (
        incgraph.rows("why", path, "--to", last, "--top", "1", preexec_fn=capped)[0]["chain"][-1]
        == last
    )
    assert (
        incgraph.rows("heavy", path, "--remove", last, "--kept", preexec_fn=capped)[0][
            "saved_files"
        ]
        >= 1
    )
    assert incgraph.rows("diff", path, path, preexec_fn=capped) == []


def test_the_largest_map_that_doxygen_draws(incgraph, generate):
    path = generate("map", 10_000, "main_8cpp__incl.map")
    assert incgraph.rows("units", path, preexec_fn=capped)[0]["headers"] == 9999


def test_a_file_past_the_size_limit_is_refused(incgraph, tmp_path):
    path = tmp_path / "huge.json"
    path.write_text('{"schema_version": 1')
    os.truncate(path, 3 << 30)
    assert "past the limit" in incgraph(path, status=2, preexec_fn=capped).stderr


def test_a_write_that_fails_leaves_the_old_file(incgraph, generate, tmp_path):
    path = generate("chain", 5000)
    (tmp_path / "out.json").write_text("old")

    def small_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))

    run = incgraph("export", path, "-o", tmp_path / "out.json", status=2, preexec_fn=small_files)
    assert "cannot be written" in run.stderr
    assert (tmp_path / "out.json").read_text() == "old"
    assert sorted(os.listdir(tmp_path)) == ["input.json", "out.json"]


def test_a_closed_pipe_ends_quietly(incgraph, generate):
    command = [incgraph.path, "export", generate("chain", 5000)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert process.stderr.read() == b""
    assert process.returncode == -signal.SIGPIPE


def test_long_work_shows_progress_and_an_interrupt_leaves_nothing(incgraph, generate, tmp_path):
    path = generate("build", 300, "build")
    terminal, device = pty.openpty()
    command = [incgraph.path, "heavy", path, "--plan", "100000", "-o", tmp_path / "plan.txt"]

    def interruptible():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with subprocess.Popen(
        command, stderr=device, env={**os.environ, "TERM": "xterm"}, preexec_fn=interruptible
    ) as process:
        os.close(device)
        seen = b""
        while b"/300" not in seen:
            seen += os.read(terminal, 4096)
        process.send_signal(signal.SIGINT)
    assert process.returncode == -signal.SIGINT
    assert os.listdir(tmp_path) == ["build"]
