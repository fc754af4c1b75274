"""Starts processes under a keeper, so that they and their children end with difftest."""

import os
import subprocess
import sys
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import IO, Any, Protocol

_KEEPER = sys.executable, "-P", str(Path(__file__).with_name("keeper.py"))
ADOPTING = *_KEEPER, "adopt"  # then a lifeline and a child


class Process(Protocol):
    @property
    def stdin(self) -> IO[bytes] | None: ...

    @property
    def stdout(self) -> IO[bytes] | None: ...

    def terminate(self) -> None: ...

    def wait(self, timeout: float | None = None) -> int: ...


def start(command: Sequence[str], **options: Any) -> subprocess.Popen[bytes]:
    """In a session of its own, so that Ctrl-C is not taken for a crash."""
    lifeline = _lifeline()
    keeper = [*_KEEPER, "run", str(lifeline)]
    return subprocess.Popen(
        [*keeper, *command], pass_fds=[lifeline], start_new_session=True, **options
    )


def stop(process: Process) -> None:
    process.terminate()
    process.wait()


@cache
def _lifeline() -> int:
    """The reading end of a pipe whose other end stays open for as long as this process lives."""
    return os.pipe()[0]
