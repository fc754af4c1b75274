"""Gathers batches, of any op, that can share one compile."""

import os
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, replace

from difftest.checking.check import Check
from difftest.checking.executor import Batch, Executor
from difftest.errors import DifftestError
from difftest.workers.config import RunConfig


@dataclass(frozen=True)
class Waiting:
    config: RunConfig
    batch: Batch
    done: Callable[[list[Check] | None], None]  # None: it must be run alone


class SharedCompiles:
    def __init__(self, executor: Executor) -> None:
        self._executor = executor
        self._queues: dict[RunConfig, list[Waiting]] = defaultdict(list)
        limit = os.environ.get("DIFFTEST_PACK", "")  # 1 compiles each signature alone
        self._most = int(limit) if limit.isdecimal() else 0

    def add(self, waiting: Waiting) -> None:
        if not self._executor.can_share(waiting.config, waiting.batch):
            waiting.done(None)
            return
        shared = replace(waiting.config, forced=None)
        self._queues[shared].append(waiting)
        if len(self._queues[shared]) >= (self._most or shared.mode.pack):
            self._run(self._queues.pop(shared))

    def flush(self) -> None:
        while self._queues:
            self._run(self._queues.popitem()[1])

    def _run(self, queue: list[Waiting]) -> None:
        """One that fails as a whole is halved, so that a bad part does not cost them all."""
        jobs = [(waiting.config, waiting.batch) for waiting in queue]
        try:
            results = self._executor.run_together(jobs) if len(queue) > 1 else [None]
        except DifftestError:
            results = [None for _ in queue]  # run alone, it is reported by the op that it is of
        if results is None:
            self._run(queue[: len(queue) // 2])
            self._run(queue[len(queue) // 2 :])
            return
        for waiting, checks in zip(queue, results, strict=True):
            waiting.done(checks)
