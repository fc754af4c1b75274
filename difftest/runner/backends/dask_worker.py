"""What runs in a Dask worker. It keeps one pool of framework processes for the length of a run."""

import pickle
import shutil
import tempfile
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from distributed import get_worker

from difftest.errors import DifftestError, IncompleteError
from difftest.runner.backends.base import Offer
from difftest.runner.backends.dask_files import Parcel, forget_modules
from difftest.runner.backends.local import offer
from difftest.runner.digest import catalogue_digest
from difftest.runner.plan import Task
from difftest.runner.request import Request
from difftest.runner.tasks import perform as tasks
from difftest.runner.tasks.context import Context, TaskResult
from difftest.workers.config import Selection
from difftest.workers.environments import discover, forget_versions
from difftest.workers.pool import Closed, Pool

IDLE_SECONDS = 120  # a client that was killed cannot say that its run is over


@dataclass(frozen=True)
class Job:
    """All that a worker needs, since one may join at any time. Each task carries it."""

    run: str  # unique
    request: Request
    parcel: Parcel
    catalogue: str


class _Bench:
    """One run's files and processes on this worker."""

    def __init__(self, job: Job) -> None:
        worker = get_worker()
        if catalogue_digest() != job.catalogue:
            raise IncompleteError(
                f"The Dask worker {worker.address} has other built-in specs than this machine. "
                "Install the same difftest on both."
            )
        forget_versions()
        self.root = Path(tempfile.mkdtemp(prefix="difftest-", dir=worker.local_directory)).resolve()
        self.library = job.parcel.unpack(self.root)
        self.pool = Pool(worker.state.nthreads)
        self.tasks = 0
        self.timer: threading.Timer | None = None

    def close(self) -> None:
        self.pool.close()
        forget_modules(self.root)
        shutil.rmtree(self.root, ignore_errors=True)


_lock = threading.Lock()
_benches: dict[str, _Bench] = {}
_ended: set[str] = set()


def environments(packed: bytes) -> list[str]:
    """The names of those here that the run would use."""
    request: Request = pickle.loads(packed).request
    forget_versions()
    return [found.name for found in discover(request.pythons) if request.modes_of(found)]


def select(packed: bytes, ops: Sequence[str], devices: tuple[str, ...]) -> Offer:
    job: Job = pickle.loads(packed)
    with _bench(job) as bench:
        specs = [bench.library[op] for op in ops]
        found = offer(replace(job.request, devices=devices), specs, bench.pool)
        faults = [job.parcel.with_own_paths(fault, bench.root) for fault in found.spec_faults]
        return replace(found, spec_faults=faults)


def perform(packed: bytes, selections: Sequence[Selection], task: Task) -> str:
    """The task's result, as JSON."""
    job: Job = pickle.loads(packed)
    try:
        with _bench(job) as bench:
            own = _as_installed(selections, job.request)
            (result,) = tasks.perform([task], Context(job.request, bench.library, own, bench.pool))
            return job.parcel.with_own_paths(result.model_dump_json(), bench.root)
    except Closed:
        problem = "The run had ended."
    except DifftestError as error:
        problem = str(error)
    return TaskResult(key=task.key, problems=(problem,)).model_dump_json()


def end(run: str) -> None:
    """Stops the run's tasks, and its processes with them."""
    with _lock:
        _ended.add(run)
        if bench := _benches.pop(run, None):
            bench.close()


def _as_installed(selections: Sequence[Selection], request: Request) -> list[Selection]:
    here = {found.name: found for found in discover(request.pythons)}
    if lacking := [s.installation.name for s in selections if s.installation.name not in here]:
        raise IncompleteError(
            f"The Dask worker {get_worker().address} lacks {', '.join(lacking)}. "
            "Install that there or stop the worker, then finish the run with --resume."
        )
    return [replace(s, installation=here[s.installation.name]) for s in selections]


@contextmanager
def _bench(job: Job) -> Iterator[_Bench]:
    with _lock:
        if job.run in _ended:
            raise Closed
        bench = _benches[job.run] = _benches.get(job.run) or _Bench(job)
        bench.tasks += 1
    try:
        yield bench
    finally:
        with _lock:
            bench.tasks -= 1
            if bench.timer:
                bench.timer.cancel()
            bench.timer = threading.Timer(IDLE_SECONDS, _close_if_idle, [job.run])
            bench.timer.daemon = True
            bench.timer.start()


def _close_if_idle(run: str) -> None:
    with _lock:
        if run in _benches and not _benches[run].tasks:
            _benches.pop(run).close()
