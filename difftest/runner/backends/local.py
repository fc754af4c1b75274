"""Does tasks on this machine, a few at a time."""

import queue
import threading
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from difftest.checking.truth_cache import ROOM
from difftest.runner.backends.base import Offer
from difftest.runner.plan import Task, bundles
from difftest.runner.request import Request, select_targets
from difftest.runner.tasks.context import Context, SoFar, TaskResult
from difftest.runner.tasks.perform import perform
from difftest.spec.library import Library
from difftest.spec.model import Spec
from difftest.verify import names
from difftest.workers.config import Selection
from difftest.workers.pool import Closed, Pool


class LocalBackend:
    def __init__(
        self, request: Request, library: Library, jobs: int, progress: Callable[[Task, float], None]
    ) -> None:
        self._request, self._library, self._jobs, self._progress = request, library, jobs, progress
        self._pool = Pool(jobs)
        self._so_far = SoFar()

    def offer(self, specs: Sequence[Spec]) -> Offer:
        return offer(self._request, specs, self._pool)

    def perform_all(
        self, tasks: Sequence[Task], selections: Sequence[Selection]
    ) -> Iterator[TaskResult]:
        room = ROOM if len(selections) > 1 else 0
        request, library = self._request, self._library
        context = Context(
            request, library, selections, self._pool, self._progress, room, self._so_far
        )
        return perform_all(tasks, partial(perform, context=context), self._jobs)

    def close(self) -> None:
        self._pool.close()


def offer(request: Request, specs: Sequence[Spec], pool: Pool) -> Offer:
    """What this process's machine can run."""
    selections, problems = select_targets(request, pool)
    faults = [
        fault
        for selection in selections
        if selection.installation.interpreter is None
        for spec in specs
        for fault in names.missing_imports(spec, selection.installation.framework_name)
    ]
    return Offer(selections, problems, faults)


def perform_all(
    tasks: Sequence[Task], do: Callable[[list[Task]], Iterable[TaskResult]], jobs: int
) -> Iterator[TaskResult]:
    """Results as they come, the costliest ops first.

    The jobs keep to different environments, to spare imports. The environments go through the ops
    in step, so that each finds the truths that another has just made.
    """
    costs: Counter[str] = Counter()
    for task in tasks:
        costs[task.op] += round(task.cost)
    pending = bundles(sorted(tasks, key=lambda task: (-costs[task.op], task.op)))
    busy: Counter[str] = Counter()
    lock = threading.Lock()
    finished: queue.SimpleQueue[TaskResult | BaseException] = queue.SimpleQueue()

    def next_bundle(last: list[Task]) -> list[Task]:
        with lock:
            if last:
                busy[last[0].environment] -= 1
            if not pending:
                return []
            bundle = min(pending, key=lambda bundle: busy[bundle[0].environment])
            pending.remove(bundle)
            busy[bundle[0].environment] += 1
            return bundle

    def work() -> None:
        bundle: list[Task] = []
        try:
            while bundle := next_bundle(bundle):
                for result in do(bundle):
                    finished.put(result)
        except Closed:
            pass
        except BaseException as error:
            finished.put(error)

    for _ in range(min(jobs, len(tasks))):
        threading.Thread(target=work, daemon=True).start()
    try:
        for _ in tasks:
            outcome = finished.get()
            if isinstance(outcome, BaseException):
                raise outcome
            yield outcome
    finally:
        with lock:
            pending.clear()
