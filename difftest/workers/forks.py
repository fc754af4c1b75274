"""Starts workers as forks of a process that has imported their framework, which spares the wait."""

import contextlib
import os
import socket
import subprocess
import sys
import threading
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import IO

from difftest.workers import kept

_SERVER = Path(__file__).with_name("fork_server.py")
IS_SAFE = sys.platform == "linux"


class Fork:
    """As much of a `Popen` as a worker needs. Its keeper holds the other end of `lifeline`."""

    def __init__(self, stdin: int, stdout: int, lifeline: socket.socket) -> None:
        self.stdin, self.stdout = os.fdopen(stdin, "wb"), os.fdopen(stdout, "rb")
        self._lifeline, self._waiting = lifeline, threading.Lock()
        self._status: int | None = None

    def terminate(self) -> None:
        with contextlib.suppress(OSError):
            self._lifeline.shutdown(socket.SHUT_WR)

    def wait(self, timeout: float | None = None) -> int:
        with self._waiting:
            if self._status is None:
                self._lifeline.settimeout(timeout)
                try:
                    self._status = int(self._lifeline.recv(16) or -9)  # the keeper was killed too
                except TimeoutError:
                    raise subprocess.TimeoutExpired("a fork", timeout or 0) from None
                self._lifeline.close()
            return self._status


class ForkServer:
    def __init__(self, python: str, module: str, environment: Mapping[str, str]) -> None:
        self._requests, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        with theirs:
            self._process = kept.start(
                [python, str(_SERVER), module, *kept.ADOPTING],
                stdin=theirs,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                env=environment,
            )
        self._is_ready: bool | None = None
        self._importing = threading.Lock()

    def is_ready(self, timeout: float) -> bool:
        """Waits for the import. Why it failed, a worker that starts by itself will tell."""
        with self._importing:
            if self._is_ready is None:
                self._is_ready = False
                with contextlib.suppress(OSError):
                    self._requests.settimeout(timeout)
                    self._is_ready = bool(self._requests.recv(16))
        return self._is_ready and self._process.poll() is None

    def fork(self, command: Sequence[str], stderr: IO[bytes]) -> Fork:
        """`command` is a Python script and its arguments."""
        (reads, stdin), (stdout, writes) = os.pipe(), os.pipe()
        lifeline, theirs = socket.socketpair()
        given = [reads, writes, os.dup(stderr.fileno()), theirs.detach()]
        with contextlib.suppress(OSError):  # it has just died, and so the fork seems to
            socket.send_fds(self._requests, [os.fsencode("\0".join(command))], given)
        for descriptor in given:
            os.close(descriptor)
        return Fork(stdin, stdout, lifeline)

    def close(self) -> None:
        """Its forks end with it."""
        kept.stop(self._process)
        self._requests.close()
