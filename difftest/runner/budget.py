"""Spends a time limit breadth first, and tells how long a run will take."""

import time
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise

from difftest.runner.plan import Task

# Each round takes every op this far. The first are thin, so that even a slow machine ends one.
_STOPS = [Fraction(n, 64) for n in (0, 1, 4, *range(8, 65, 8))]
_SECONDS_PER_COST = 0.003  # measured on the catalogue, with imports and triage
_LONG = 120  # seconds
_NAMED = 8  # ops


def rounds(tasks: Sequence[Task], seconds: float) -> Iterator[list[Task]]:
    """Together they run just the cases that the tasks would."""
    deadline = time.time() + seconds
    for start, stop in pairwise(_STOPS):
        if start and time.time() > deadline:
            return
        width = float(stop - start)
        yield [
            replace(
                task,
                cost=task.cost * width,
                compiles=task.compiles * width,
                deadline=deadline,
                share=(start, stop),
            )
            if task.cost
            else task  # it only says that the framework lacks the op
            for task in tasks
            if task.cost or not start
        ]


def what_is_left(tasks: Sequence[Task], done: Collection[str]) -> tuple[list[str], list[str]]:
    """The notes and the problems of a run, given the keys of the tasks that it has done."""
    reached = {task: _reached(task, done) for task in tasks if task.cost}
    if all(share == 1 for share in reached.values()):
        return [], []
    onwards = "The same command with --resume goes on from there."
    if unbegun := list(dict.fromkeys(task.op for task, share in reached.items() if not share)):
        more = f" and {len(unbegun) - _NAMED} more" * (len(unbegun) > _NAMED)
        ops = f"{', '.join(unbegun[:_NAMED])}{more}"
        return [], [f"The budget ended before every framework had begun {ops}. {onwards}"]
    least, most = (f"{float(end(reached.values())):.0%}" for end in (min, max))
    shares = least if least == most else f"{least} to {most}"
    return [
        f"The budget ended when each op had had {shares} of its cases. The rest are left, and so "
        f"is the search for fixed faults. {onwards}"
    ], []


def _reached(task: Task, done: Collection[str]) -> Fraction:
    left = (share for share in pairwise(_STOPS) if replace(task, share=share).key not in done)
    return next(left, (_STOPS[-1],))[0]


def estimate(tasks: Sequence[Task], jobs: int, budget: float | None) -> str:
    """Empty for a short run."""
    costs = [task.cost * _SECONDS_PER_COST for task in tasks]
    seconds = max([sum(costs) / jobs, *costs])
    if seconds < _LONG:
        return ""
    whole = f"about {seconds / 60:.0f} minutes with {jobs} job{'s' * (jobs != 1)}"
    if budget:
        return f"The whole run would take {whole}."
    return f"This will take {whole}, or twice that on a slow machine. --budget 10m sets a limit."
