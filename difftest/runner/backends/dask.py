"""Does a run's tasks on the workers of a Dask scheduler."""

import asyncio
import contextlib
import logging
import pickle
import time
import uuid
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError
from dataclasses import replace
from importlib import metadata
from typing import Any

import dask.config
from dask.utils import parse_timedelta
from distributed import Client, KilledWorker, Security, rpc

from difftest import __version__
from difftest.errors import DifftestError, IncompleteError
from difftest.runner.backends import dask_worker
from difftest.runner.backends.base import BackendLost, Offer
from difftest.runner.backends.dask_files import Parcel
from difftest.runner.digest import catalogue_digest
from difftest.runner.plan import Task
from difftest.runner.request import Request
from difftest.runner.tasks.context import TaskResult
from difftest.spec.library import Library
from difftest.spec.model import Spec
from difftest.workers.config import Selection

GPU = "GPU"  # the name of the worker resource

_DISTRIBUTION = "difftest-grad"
_POLL_SECONDS = 0.1
_Workers = dict[str, dict[str, Any]]  # what the scheduler says of each, by address


class DaskBackend:
    def __init__(self, address: str, request: Request, library: Library) -> None:
        self._address, self._request, self._run = address, request, uuid.uuid4().hex
        digest = catalogue_digest()
        self._job = pickle.dumps(dask_worker.Job(self._run, request, Parcel.of(library), digest))
        self._patience = float(
            parse_timedelta(dask.config.get("distributed.comm.timeouts.connect"))
        )
        self._started = False
        logging.getLogger("distributed").setLevel(logging.CRITICAL)  # its failures are told here
        try:
            asyncio.run(_greet(address, self._patience))
            self._client = Client(address, set_as_default=False, name="difftest")
        except Exception as error:  # whatever else listens there may answer anything
            cause = str(error).rstrip(".") or f"no answer in {self._patience:g} s"
            raise IncompleteError(
                f"--scheduler {address}: cannot be reached: {cause}. "
                "Give the address that `dask scheduler` prints, as in tcp://HOST:8786."
            ) from None

    def offer(self, specs: Sequence[Spec]) -> Offer:
        """The frameworks are the workers', and there is a GPU if one has it as a resource."""
        with self._connection():
            workers = self._workers()
            self._demand_this_difftest()
            self._demand_alike()
            devices, problems = self._devices(workers)
            self._started = True
            ops, gpu = [spec.name for spec in specs], "gpu" in (devices or ["gpu"])
            future = self._submit(dask_worker.select, ops, devices, name="select", gpu=gpu)
            while not future.done():
                self._workers(gpu)
                time.sleep(_POLL_SECONDS)
            found: Offer = future.result()
        return replace(found, problems=[*problems, *found.problems])

    def perform_all(
        self, tasks: Sequence[Task], selections: Sequence[Selection]
    ) -> Iterator[TaskResult]:
        """The costliest go first. Dask gives a lost worker's tasks to another."""
        on_gpu = {s.installation.name for s in selections if "gpu" in s.devices}
        waiting = sorted(tasks, key=lambda task: (-task.cost, task.key), reverse=True)
        sent: dict[Task, Any] = {}
        with self._connection():
            while waiting or sent:
                workers = self._workers(any(task.environment in on_gpu for task in sent))
                # Each task carries the user's files, so only enough are sent to keep all busy.
                while waiting and len(sent) < 2 * sum(w["nthreads"] for w in workers.values()):
                    task = waiting.pop()
                    gpu = task.environment in on_gpu
                    sent[task] = self._submit(
                        dask_worker.perform,
                        selections,
                        task,
                        name=task.key,
                        gpu=gpu,
                        rank=len(waiting),
                    )
                time.sleep(_POLL_SECONDS)
                for task in [task for task, future in sent.items() if future.done()]:
                    yield _report(task, sent.pop(task))

    def close(self) -> None:
        if self._started and self._client.status == "running":
            self._started = False
            with contextlib.suppress(OSError, CancelledError):
                self._client.run(dask_worker.end, self._run, on_error="ignore")
        self._client.close()

    def _submit(
        self, function: Callable[..., object], *args: object, name: str, gpu: bool, rank: int = 0
    ) -> Any:
        key, resources = ("difftest", self._run, name), {GPU: 1} if gpu else None
        return self._client.submit(
            function, self._job, *args, key=key, resources=resources, priority=rank
        )

    @contextlib.contextmanager
    def _connection(self) -> Iterator[None]:
        try:
            yield
        except (OSError, CancelledError) as error:
            lost = f"--scheduler {self._address}: the connection was lost. Start it again."
            raise BackendLost(lost) from error

    def _workers(self, gpu: bool = False) -> _Workers:
        """Waits for one, since it may be starting or restarting."""
        deadline = time.monotonic() + self._patience
        while True:
            if self._client.status != "running":
                raise ConnectionError
            workers: _Workers = self._client.sync(self._client.scheduler.identity)["workers"]
            if any(_has_gpu(worker) or not gpu for worker in workers.values()):
                return workers
            if time.monotonic() > deadline:
                raise BackendLost(
                    f"--scheduler {self._address}: has had no worker{' with a GPU' * gpu} for "
                    f"{self._patience:g} s. Start one with `{self._worker_command(gpu)}`."
                )
            time.sleep(_POLL_SECONDS)

    def _worker_command(self, gpu: bool) -> str:
        return f"dask worker {self._address} --nthreads 1" + f" --resources {GPU}=1" * gpu

    def _devices(self, workers: _Workers) -> tuple[tuple[str, ...], list[str]]:
        """The devices to ask a worker for, and why one that was named is not among them."""
        asked = self._request.devices
        if any(map(_has_gpu, workers.values())):
            return asked, []
        problem = (
            f"--device gpu cannot run: no worker of {self._address} has the resource {GPU}. "
            f"Start one for each card, with `{self._worker_command(gpu=True)}`."
        )
        if asked == ("gpu",):
            raise IncompleteError(problem)
        return ("cpu",), [problem] if "gpu" in asked else []

    def _demand_this_difftest(self) -> None:
        """Asked through the standard library, which answers where difftest is absent too."""
        found = self._client.run(metadata.version, _DISTRIBUTION, on_error="return")
        versions = {f"The Dask worker {address}": version for address, version in found.items()}
        try:
            versions["The scheduler"] = self._client.run_on_scheduler(
                metadata.version, _DISTRIBUTION
            )
        except metadata.PackageNotFoundError as error:
            versions["The scheduler"] = error
        problems = [
            f"{who} has {f'difftest {version}' if isinstance(version, str) else 'no difftest'}, "
            f"and this machine has {__version__}. Install the same version there."
            for who, version in versions.items()
            if version != __version__ and not isinstance(version, OSError)  # it has just left
        ]
        if problems:
            raise IncompleteError("\n".join(problems))

    def _demand_alike(self) -> None:
        """Any worker may get any task, and tries its findings on the other frameworks."""
        found = self._client.run(dask_worker.environments, self._job, on_error="return")
        wanted = {name for names in found.values() if isinstance(names, list) for name in names}
        problems = []
        for address, names in found.items():
            if isinstance(names, list) and (lacking := ", ".join(sorted(wanted - set(names)))):
                problems.append(
                    f"The Dask worker {address} lacks {lacking}, which another has. Give all "
                    "workers the same frameworks, or leave that one out with --target."
                )
            elif isinstance(names, DifftestError):
                problems.append(f"On the Dask worker {address}: {names}")
        if problems:
            raise IncompleteError("\n".join(problems))


async def _greet(address: str, seconds: float) -> None:
    """A client that is given a wrong address may hang, at once or when the process exits."""
    security = Security().get_connection_args("client")
    async with asyncio.timeout(seconds), rpc(address, connection_args=security) as other:
        kind = (await other.identity())["type"]
    if kind in ("Worker", "Nanny"):
        raise ValueError("that is a worker")


def _has_gpu(worker: dict[str, Any]) -> bool:
    return bool(worker["resources"].get(GPU, 0) >= 1)


def _report(task: Task, future: Any) -> TaskResult:
    try:
        return TaskResult.model_validate_json(future.result())
    except KilledWorker:
        problem = f"{task.key} did not finish: each Dask worker that took it died. See their logs."
        return TaskResult(key=task.key, problems=(problem,))
