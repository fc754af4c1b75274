"""Runs difftest, and measures all of its processes. Linux only."""

import ctypes
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from difftest.derivatives import FORWARD

RELEASE = "6f08d69"
_SUBREAPER = 36  # orphans, such as a killed worker's forks, then become our children
_NOT_JUDGED = "unsupported", "undefined"

_MAIN = """
import atexit, json, resource, sys
from difftest.cli import main
def report(path=sys.argv.pop(1)):
    own = resource.getrusage(resource.RUSAGE_SELF)
    workers = resource.getrusage(resource.RUSAGE_CHILDREN)
    with open(path, "w") as file:
        json.dump([own.ru_utime + own.ru_stime, own.ru_maxrss, workers.ru_maxrss], file)
atexit.register(report)
main()
"""


@dataclass(frozen=True)
class Usage:
    wall: float
    cpu: float  # seconds, of all processes
    main_cpu: float
    main_mb: float
    worker_mb: float
    checks: int  # of derivatives: the forward value that comes with each is not counted
    judged: int  # those of them that were neither unsupported nor undefined

    @property
    def workers_cpu(self) -> float:
        """What would be left if drawing, the reference and the judge took no time."""
        return self.cpu - self.main_cpu


def run(*args: object, cache: Path | None = None, tree: Path | None = None) -> Usage:
    """`difftest run`, with an empty cache unless one is given. `tree` is another checkout."""
    ctypes.CDLL(None).prctl(_SUBREAPER, 1)
    with tempfile.TemporaryDirectory() as folder:
        usage, out = Path(folder, "usage"), Path(folder, "out")
        command = [sys.executable, "-c", _MAIN, usage, "run", *args, "--out", out]
        environment = {**os.environ, "DIFFTEST_CACHE": str(cache or Path(folder, "cache"))}
        before, start = _children(), time.monotonic()
        done = subprocess.run([*map(str, command)], env=environment, cwd=tree, capture_output=True)
        wall = time.monotonic() - start
        if done.returncode > 1:
            raise SystemExit(done.stderr.decode())
        main_cpu, main_kb, worker_kb = json.loads(usage.read_text())
        counts = json.loads((out / "results.json").read_text())["counts"]
    counts = [count for count in counts if count["derivative"] != FORWARD]
    checks = sum(count["checks"] for count in counts)
    judged = sum(count["checks"] for count in counts if count["verdict"] not in _NOT_JUDGED)
    memory = main_kb / 1024, worker_kb / 1024
    return Usage(wall, _children() - before, main_cpu, *memory, checks, judged)


def tests(goal: str, tree: Path | None = None) -> tuple[float, str]:
    """The CPU time of `make GOAL`, with an empty cache, and pytest's summary of the run."""
    ctypes.CDLL(None).prctl(_SUBREAPER, 1)
    command = ["make", "--silent", "--old-file=setup", f"VENV={sys.prefix}", goal]
    with tempfile.TemporaryDirectory() as folder:
        environment = {
            **os.environ,
            "DIFFTEST_CACHE": folder,
            "PYTHONPATH": str(tree or Path.cwd()),
        }
        before = _children()
        done = subprocess.run(command, env=environment, cwd=tree, capture_output=True, text=True)
        return _children() - before, done.stdout.splitlines()[-1].strip("= ")


def cpu_of(*command: str) -> float:
    before = _children()
    subprocess.run(command, check=True, capture_output=True)
    return _children() - before


@contextmanager
def release() -> Iterator[Path]:
    """A checkout of the first release."""
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.run(["git", "archive", RELEASE], check=True, capture_output=True)
        subprocess.run(["tar", "-xC", folder], input=archive.stdout, check=True)
        subprocess.run(
            [sys.executable, "-m", "compileall", "-q", "difftest"], cwd=folder, check=True
        )
        yield Path(folder)


def quickest(*command: str, times: int = 9) -> float:
    def once() -> float:
        start = time.monotonic()
        subprocess.run(command, check=True, capture_output=True)
        return time.monotonic() - start

    return min(once() for _ in range(times))


def _children() -> float:
    try:
        while True:
            os.wait()
    except ChildProcessError:
        return os.times().children_user + os.times().children_system
