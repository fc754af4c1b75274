"""One supervised worker process, which may die or hang at any moment."""

import contextlib
import os
import pickle
import select
import shutil
import signal
import subprocess
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Protocol

import psutil

from difftest.answer import Answer, Failure
from difftest.dtypes import FLOAT64, FLOATS, Array
from difftest.errors import IncompleteError
from difftest.verdicts import Verdict
from difftest.workers import kept, serve
from difftest.workers.forks import ForkServer

START_SECONDS = 300
MAX_GROWTH = 1_800_000_000  # bytes. Frameworks keep all that they compile, so a worker must retire

# Each worker gets one core's worth. The user's own settings win.
ENVIRONMENT = {
    "OMP_NUM_THREADS": "1",
    "TORCHINDUCTOR_COMPILE_THREADS": "1",
    "TF_CPP_MIN_LOG_LEVEL": "2",
    "GLOG_minloglevel": "2",
}

_NO_ANSWER = Answer((), ())


@dataclass(frozen=True)
class Reply:
    """What came of one case: answers, or a failure with its message."""

    outputs: Answer = _NO_ANSWER
    derivatives: Answer = _NO_ANSWER
    devices: frozenset[str] = frozenset()  # on which the results were found
    failure: Failure | None = None
    forked: bool = False  # it was a forked child that died or hung, so another try is cheap
    alone: bool = False  # and it had run no other source, which could have corrupted it
    poisoned: bool = False  # its error left the process, or its card, of no more use

    @property
    def ended_its_worker(self) -> bool:
        return self.poisoned or self.verdict in (Verdict.CRASH, Verdict.TIMEOUT)

    @property
    def verdict(self) -> Verdict | None:
        return self.failure.verdict if self.failure else None


@dataclass(frozen=True)
class Timeout:
    """In seconds."""

    first: float
    firm: bool = False  # the user set it

    def after(self, slowest: float) -> float:
        """Once a signature has answered, its compile is done, and other values need little time."""
        return self.first if self.firm else min(self.first, max(10, 20 * slowest))


class Runs(Protocol):
    """What a supervisor needs of a worker."""

    def ask(
        self, source: str, cases: Sequence[Mapping[str, Any]], timeout: Timeout, patience: int
    ) -> Iterator[Reply]: ...

    def close(self) -> None: ...


class _Lost(Exception):
    def __init__(self, verdict: Verdict, message: str) -> None:
        self.message, self.reply = message, Reply(failure=Failure(verdict, message))


class Worker:
    def __init__(
        self, python: str, environment: Mapping[str, str], server: ForkServer | None = None
    ) -> None:
        """With `server`, which has the same interpreter and environment, it is a fork of that."""
        self._scratch = Path(tempfile.mkdtemp(prefix="difftest-"))
        self._log = self._scratch / "log"
        command, pipe = [serve.__file__, str(self._scratch)], subprocess.PIPE
        with self._log.open("ab") as log:
            self._process: kept.Process = (
                server.fork(command, log)
                if server
                else kept.start(
                    [python, *command], stdin=pipe, stdout=pipe, stderr=log, env=environment
                )
            )
        self.alive = True
        self._forks, self._size_at_start = False, 0
        self._unread = bytearray()
        self._sources: set[int] = set()  # the hashes of those that the process has run

    def start(self, probe: str, device: str) -> dict[str, Any]:
        """Imports the framework, and gives what it says of itself."""
        try:
            self._send("start", probe, device)
            kind, content = self._receive(START_SECONDS)
        except _Lost as lost:
            kind, content = "error", lost.message
        if kind == "error":
            self.close()
            raise IncompleteError(content)
        description, self._forks, pid = content
        self._size_at_start = _size(pid)
        return dict(description)

    def ask(
        self, source: str, cases: Sequence[Mapping[str, Any]], timeout: Timeout, patience: int
    ) -> Iterator[Reply]:
        """One reply for each case in turn. They end early with a crash, a hang or `patience`."""
        self._sources.add(hash(source))
        slowest: float | None = None
        forked, alone = self._forks, len(self._sources) == 1
        try:
            os.truncate(self._log, 0)
            packed = [{name: serve.pack(x) for name, x in case.items()} for case in cases]
            self._send("run", source, packed, patience)
            while True:
                before = time.monotonic()
                kind, *content = self._receive(
                    timeout.first if slowest is None else timeout.after(slowest)
                )
                if kind == "done":
                    break
                if kind == "answer":
                    slowest = max(slowest or 0, time.monotonic() - before)
                if kind == "died":
                    yield replace(self._revive(content[0]), forked=forked, alone=alone)
                    return
                yield reply_from(kind, content)
        except _Lost as lost:
            self.close()
            yield replace(lost.reply, forked=forked, alone=alone)
            return
        if _size(content[0]) - self._size_at_start > MAX_GROWTH:
            self.close()

    def script(self, text: str, timeout: float) -> tuple[int | None, str]:
        """The exit status of a script, if it ends in time, and what it printed."""
        try:
            self._send("script", text)
            _, status, printed = self._receive(timeout)
        except _Lost:
            self.close()
            return None, ""
        return status, printed

    def close(self) -> None:
        if self.alive:
            self.alive = False
            kept.stop(self._process)
            shutil.rmtree(self._scratch, ignore_errors=True)

    def __del__(self) -> None:
        process = getattr(self, "_process", None)
        for pipe in filter(None, (process.stdin, process.stdout) if process else ()):
            with contextlib.suppress(OSError):
                pipe.close()

    def _send(self, *request: Any) -> None:
        assert self._process.stdin
        try:
            self._process.stdin.write(pickle.dumps(request, protocol=4))
            self._process.stdin.flush()
        except OSError:
            raise self._death() from None

    def _receive(self, timeout: float) -> Any:
        deadline = time.monotonic() + timeout
        size = int.from_bytes(self._read(8, deadline, timeout), "little")
        return pickle.loads(self._read(size, deadline, timeout))

    def _read(self, size: int, deadline: float, timeout: float) -> bytearray:
        assert self._process.stdout
        # All that has come is taken at once, since each read must win the interpreter's lock again.
        while len(self._unread) < size:
            pipe, waiting = self._process.stdout.fileno(), select.poll()
            waiting.register(pipe, select.POLLIN)
            if not waiting.poll(1000 * max(0, deadline - time.monotonic())):
                raise _Lost(Verdict.TIMEOUT, f"no answer in {timeout:.3g} s")
            if not (data := os.read(pipe, 1 << 16)):
                raise self._death()
            self._unread += data
        wanted = self._unread[:size]
        del self._unread[:size]
        return wanted

    def _revive(self, status: int) -> Reply:
        """The crash of a forked child, which another now replaces."""
        crash = self._crash(status).reply
        self._sources.clear()
        try:
            self._send("revive")
            self._receive(START_SECONDS)
        except _Lost:
            self.close()
        return crash

    def _death(self) -> _Lost:
        try:
            return self._crash(self._process.wait(10))
        except subprocess.TimeoutExpired:
            return self._crash(0)

    def _crash(self, status: int) -> _Lost:
        how = f"exited with status {status}"
        if status < 0:
            how = f"was killed by {signal.strsignal(-status)} (signal {-status})"
        try:
            tail = self._log.read_bytes()[-1500:].decode(errors="replace").strip()
        except OSError:
            tail = ""
        return _Lost(Verdict.CRASH, f"the process {how}\n{tail}".strip())


def _size(pid: int) -> int:
    """In memory now, without libraries, of which CUDA has gigabytes.

    The peak that the system keeps would start at the parent's.
    """
    with contextlib.suppress(psutil.Error):
        used = psutil.Process(pid).memory_info()
        return used.rss - getattr(used, "shared", 0)
    return 0


def reply_from(kind: str, content: Sequence[Any]) -> Reply:
    if kind == "error":
        *texts, poisoned = content
        message, exception = (text.encode(errors="backslashreplace").decode() for text in texts)
        return Reply(failure=Failure(Verdict.ERROR, message, exception), poisoned=poisoned)
    outputs, derivatives = (
        Answer(
            [_decoded(array, dtype) for array, dtype, _ in part], [dtype for _, dtype, _ in part]
        )
        for part in content
    )
    devices = frozenset(device for part in content for _, _, device in part if device)
    return Reply(outputs, derivatives, devices)


def _decoded(packed: Any, dtype: str) -> Array | None:
    """A result of a dtype that is not under test is held as a float, to be shown as wrong."""
    return None if packed is None else FLOATS.get(dtype, FLOAT64).decode(serve.unpack(packed))
