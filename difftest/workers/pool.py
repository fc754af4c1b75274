"""Lends out long-lived workers, and starts one when none is free."""

import itertools
import os
import threading
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import Any, Self

from difftest.errors import IncompleteError
from difftest.workers import compile_cache, cpu, forks
from difftest.workers.environments import Installation, gpu_ids
from difftest.workers.forks import ForkServer
from difftest.workers.process import ENVIRONMENT, START_SECONDS, Runs, Worker

# Users' modules in different folders may share a name, so each set of folders has its own workers.
# Then comes whether it is the worker for invalid input, and the mode that it is kept for, if any.
Key = tuple[Installation, str, tuple[Path, ...], bool, str]


# Before a device's name: a worker that has imported its framework and done nothing else, so that a
# fork of it is a fresh process without the wait.
_PRISTINE = "pristine "


class Closed(Exception):
    """The run was stopped."""


class Pool:
    isolates = True  # cases run in other processes, so a fresh one can confirm a finding

    def __init__(self, jobs: int, path: Sequence[str] = ()) -> None:
        """Workers also import from the folders in `path`."""
        self._path = [*path, *filter(None, [os.environ.get("PYTHONPATH")])]
        self.descriptions: dict[tuple[str, str], dict[str, Any]] = {}  # by environment and device
        self._spare = 4 * jobs + 10
        self._idle: list[tuple[Key, int, Worker]] = []  # with the thread that had it; oldest first
        self._workers: set[Worker] = set()
        self._fork_servers: dict[Installation, ForkServer] = {}
        self._broken: dict[tuple[Installation, str], str] = {}
        self._lock = threading.Lock()
        self._turns: dict[Key, threading.Lock] = {}  # at the workers for invalid input
        self._closed = False
        self._cards = itertools.cycle(gpu_ids() or [""])

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        with self._lock:
            self._closed = True
            processes: list[Worker | ForkServer] = [*self._workers, *self._fork_servers.values()]
        for process in processes:
            process.close()

    def worker(
        self,
        installation: Installation,
        device: str,
        folders: tuple[Path, ...] = (),
        fresh: bool = False,
        invalid: bool = False,
        only_for: str = "",
    ) -> AbstractContextManager[Runs]:
        """Invalid input may corrupt a process, so one that got any is never given valid input."""
        return self._lent((installation, device, folders, invalid, only_for), fresh)

    def script(
        self, installation: Installation, text: str, timeout: float, device: str = "cpu"
    ) -> tuple[int | None, str]:
        """Runs it in a fresh process. Gives its exit status, and what it printed."""
        with self._lent((installation, _PRISTINE + device, (), False, ""), fresh=False) as worker:
            return worker.script(text, timeout)

    @contextmanager
    def _lent(self, key: Key, fresh: bool) -> Iterator[Worker]:
        installation, device, _, invalid, _ = key
        # Invalid input is rare, so the jobs share one worker for it, which spares memory.
        with self._turns.setdefault(key, threading.Lock()) if invalid else nullcontext():
            worker = (None if fresh else self._take(key)) or self._start(installation, device)
            try:
                yield worker
            except BaseException:
                worker.close()  # it may be in the middle of a reply
                raise
            finally:
                self._give_back(key, worker)
        if self._closed:
            raise Closed

    def describe(self, installation: Installation, device: str) -> dict[str, Any]:
        with self.worker(installation, device):
            return self.descriptions[installation.name, device]

    def environment(self, device: str) -> dict[str, str]:
        """For any process that runs cases. One on the GPU sees one card, in turn, others none."""
        path = {"PYTHONPATH": os.pathsep.join(self._path)} if self._path else {}
        return path | {"CUDA_VISIBLE_DEVICES": next(self._cards) if device == "gpu" else ""}

    def _take(self, key: Key) -> Worker | None:
        with self._lock:
            free = [entry for entry in self._idle if entry[0] == key]
            if not free:
                return None
            # This thread's own worker may still hold the signature that it compiled.
            entry = max(reversed(free), key=lambda entry: entry[1] == threading.get_ident())
            self._idle.remove(entry)
            return entry[2]

    def _give_back(self, key: Key, worker: Worker) -> None:
        with self._lock:
            if worker.alive:
                self._idle.append((key, threading.get_ident(), worker))
            if len(self._idle) > self._spare:
                self._idle.pop(0)[2].close()
            self._workers = {worker for worker in self._workers if worker.alive}

    def _variables(self, installation: Installation, device: str) -> dict[str, str]:
        variables = ENVIRONMENT | compile_cache.environment(installation) | os.environ
        variables |= installation.framework.worker_variables
        return variables | self.environment(device) | installation.framework.variables_for(device)

    def _fork_server(self, installation: Installation, device: str) -> ForkServer | None:
        """A card is chosen before the import, so each of its workers imports for itself."""
        if not (installation.framework.forks and forks.IS_SAFE) or device == "gpu":
            return None
        with self._lock:
            if self._closed:
                raise Closed
            if installation not in self._fork_servers:
                self._fork_servers[installation] = ForkServer(
                    installation.executable,
                    installation.framework.module,
                    self._variables(installation, device),
                )
            server = self._fork_servers[installation]
        return server if server.is_ready(START_SECONDS) else None

    def _start(self, installation: Installation, device: str) -> Worker:
        framework, place = installation.framework, device.removeprefix(_PRISTINE)
        server = self._fork_server(installation, place)
        with self._lock:
            if self._closed:
                raise Closed
            if (installation, device) in self._broken:
                raise IncompleteError(self._broken[installation, device])
            worker = Worker(installation.executable, self._variables(installation, place), server)
            self._workers.add(worker)
        try:
            if device.startswith(_PRISTINE):
                worker.start(f"import {framework.module}\ndef start(device): return {{}}", device)
            else:
                probe = (framework.folder / "probe.py").read_text(encoding="utf-8")
                described = worker.start(probe, device) | {"cpu": cpu.features()}
                self.descriptions[installation.name, device] = described
        except IncompleteError as error:
            if self._closed:
                raise Closed from None
            message = f"{installation.name} is installed but does not start on {device}: {error}"
            self._broken[installation, device] = message
            raise IncompleteError(message) from None
        return worker
