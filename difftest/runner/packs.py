"""Gathers batches, of any op, that can share one compile."""

import os
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, replace

from difftest.errors import DifftestError
from difftest.runner.checks import Check, Setting
from difftest.runner.executor import Batch, Executor


@dataclass(frozen=True)
class Waiting:
    setting: Setting
    batch: Batch
    done: Callable[[list[Check] | None], None]  # None: it must be run alone


class Packs:
    def __init__(self, executor: Executor) -> None:
        self._executor = executor
        self._queues: dict[Setting, list[Waiting]] = defaultdict(list)
        limit = os.environ.get("DIFFTEST_PACK", "")  # 1 compiles each signature alone
        self._most = int(limit) if limit.isdecimal() else 0

    def add(self, waiting: Waiting) -> None:
        if not self._executor.can_share(waiting.setting, waiting.batch):
            waiting.done(None)
            return
        shared = replace(waiting.setting, pin=None)
        self._queues[shared].append(waiting)
        if len(self._queues[shared]) >= (self._most or shared.mode.pack):
            self._run(self._queues.pop(shared))

    def flush(self) -> None:
        while self._queues:
            self._run(self._queues.popitem()[1])

    def _run(self, queue: list[Waiting]) -> None:
        """A pack that fails as a whole is halved, so that one bad part does not cost them all."""
        jobs = [(waiting.setting, waiting.batch) for waiting in queue]
        try:
            results = self._executor.run_packed(jobs) if len(queue) > 1 else [None]
        except DifftestError:
            results = [None for _ in queue]  # run alone, it is reported by the op that it is of
        if results is None:
            self._run(queue[: len(queue) // 2])
            self._run(queue[len(queue) // 2 :])
            return
        for waiting, checks in zip(queue, results, strict=True):
            waiting.done(checks)
