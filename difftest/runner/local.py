"""Does tasks on this machine, a few at a time."""

import queue
import threading
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain

from difftest.runner.ledger import Report
from difftest.runner.plan import Task, bundles
from difftest.runner.pool import Closed


def perform_all(
    tasks: Sequence[Task], perform: Callable[[list[Task]], Iterable[Report]], jobs: int
) -> Iterator[Report]:
    """Reports as they come. Each job stays with one environment while it can, to spare imports."""
    pending = sorted(bundles(tasks), key=lambda bundle: -max(task.cost for task in bundle))
    busy: Counter[str] = Counter()
    lock = threading.Lock()
    finished: queue.SimpleQueue[Report | BaseException] = queue.SimpleQueue()

    def next_bundle(last: list[Task]) -> list[Task]:
        with lock:
            if last:
                busy[last[0].environment] -= 1
            if not pending:
                return []
            left: Counter[str] = Counter()
            for task in chain(*pending):
                left[task.environment] += round(task.cost)
            name = min(left, key=lambda name: (busy[name], -left[name]))
            bundle = next(bundle for bundle in pending if bundle[0].environment == name)
            pending.remove(bundle)
            busy[name] += 1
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
