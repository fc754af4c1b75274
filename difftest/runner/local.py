"""Does tasks on this machine, a few at a time."""

import queue
import threading
from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from difftest.runner.ledger import Report
from difftest.runner.plan import Task
from difftest.runner.pool import Closed


def perform_all(
    tasks: Sequence[Task], perform: Callable[[Task], Report], jobs: int
) -> Iterator[Report]:
    """Reports as they come. Each job stays with one environment while it can, to spare imports."""
    pending = sorted(tasks, key=lambda task: (-task.cost, task.key))
    busy: Counter[str] = Counter()
    lock = threading.Lock()
    finished: queue.SimpleQueue[Report | BaseException] = queue.SimpleQueue()

    def next_task(last: Task | None) -> Task | None:
        with lock:
            if last:
                busy[last.environment] -= 1
            if not pending:
                return None
            left: Counter[str] = Counter()
            for task in pending:
                left[task.environment] += round(task.cost)
            task = min(pending, key=lambda t: (busy[t.environment], -left[t.environment]))
            pending.remove(task)
            busy[task.environment] += 1
            return task

    def work() -> None:
        task = None
        try:
            while task := next_task(task):
                finished.put(perform(task))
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
