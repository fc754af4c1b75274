"""Does tasks on this machine, a few at a time."""

import queue
import threading
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence

from difftest.runner.ledger import Report
from difftest.runner.plan import Task, bundles
from difftest.runner.pool import Closed


def perform_all(
    tasks: Sequence[Task], perform: Callable[[list[Task]], Iterable[Report]], jobs: int
) -> Iterator[Report]:
    """Reports as they come, the costliest ops first.

    The jobs keep to different environments, to spare imports. The environments go through the ops
    in step, so that each finds the truths that another has just made.
    """
    costs: Counter[str] = Counter()
    for task in tasks:
        costs[task.op] += round(task.cost)
    pending = bundles(sorted(tasks, key=lambda task: (-costs[task.op], task.op)))
    busy: Counter[str] = Counter()
    lock = threading.Lock()
    finished: queue.SimpleQueue[Report | BaseException] = queue.SimpleQueue()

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
                for report in perform(bundle):
                    finished.put(report)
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
