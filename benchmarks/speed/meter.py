"""Runs difftest, and measures all of its processes. Linux only."""

import ctypes
import json
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from difftest.derivatives import FORWARD

_SUBREAPER = 36  # orphans, such as a killed worker's forks, then become our children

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


def run(*args: object, cache: Path | None = None) -> Usage:
    """`difftest run`, with an empty cache unless one is given."""
    ctypes.CDLL(None).prctl(_SUBREAPER, 1)
    with tempfile.TemporaryDirectory() as folder:
        usage, out = Path(folder, "usage"), Path(folder, "out")
        command = [sys.executable, "-c", _MAIN, usage, "run", *args, "--out", out]
        environment = {**os.environ, "DIFFTEST_CACHE": str(cache or Path(folder, "cache"))}
        before, start = _children(), time.monotonic()
        done = subprocess.run(list(map(str, command)), env=environment, capture_output=True)
        wall = time.monotonic() - start
        if done.returncode > 1:
            raise SystemExit(done.stderr.decode())
        main_cpu, main_kb, worker_kb = json.loads(usage.read_text())
        counts = json.loads((out / "results.json").read_text())["counts"]
    checks = sum(count["checks"] for count in counts if count["derivative"] != FORWARD)
    return Usage(wall, _children() - before, main_cpu, main_kb / 1024, worker_kb / 1024, checks)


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
