"""Does tasks, and triages what failed."""

import time
from collections.abc import Iterator, Sequence

from difftest.checking.shared_compile import SharedCompiles
from difftest.runner.plan import Task
from difftest.runner.tasks.context import Context, TaskResult
from difftest.runner.tasks.fuzz import FuzzWork
from difftest.runner.tasks.op import OpWork


def perform(tasks: Sequence[Task], context: Context) -> Iterator[TaskResult]:
    """The tasks are of one environment, and share their compiles."""
    if all(task.deadline and not task.programs and time.time() > task.deadline for task in tasks):
        return (TaskResult(key=task.key, begun=False) for task in tasks)
    compiles = SharedCompiles(context.executor())
    works = [(FuzzWork if task.programs else OpWork)(task, context, compiles) for task in tasks]
    for work in works:
        work.check()
    compiles.flush()
    return (work.result() for work in works)
