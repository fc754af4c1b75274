"""Cuts a fuzz run into tasks."""

import time
from collections.abc import Iterator, Sequence
from itertools import count

from difftest.fuzz.programs import NAME
from difftest.runner.plan import Task
from difftest.runner.request import Fuzz
from difftest.workers.config import Selection

PROGRAMS_PER_TASK = 32
_MAX_ROUND = 64  # tasks for each environment


def rounds(fuzz: Fuzz, selections: Sequence[Selection], shards: int) -> Iterator[list[Task]]:
    """With a time limit, rounds that start small, so that every environment has had its turn."""
    deadline = time.time() + fuzz.seconds if fuzz.seconds else None
    start = 0
    for number in count() if selections else ():
        stop = start + PROGRAMS_PER_TASK * shards * min(1 + number, _MAX_ROUND)
        stop = min(stop, fuzz.programs or stop) if deadline else fuzz.programs or stop
        if stop == start or (number and (deadline is None or time.time() > deadline)):
            return
        firsts = range(start, stop, PROGRAMS_PER_TASK)
        shares = [range(first, min(first + PROGRAMS_PER_TASK, stop)) for first in firsts]
        yield [
            Task(NAME, s.installation.name, len(share) * _cost(s), 0, share, deadline)
            for share in shares
            for s in selections
        ]
        start = stop


def _cost(selection: Selection) -> float:
    return sum(mode.control_cost.signature for mode, _ in selection.targets)
