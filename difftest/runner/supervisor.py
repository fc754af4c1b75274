"""Runs cases in workers so that a crash or a hang costs only the case that caused it."""

import re
import time
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from difftest.errors import IncompleteError
from difftest.runner.checks import Setting
from difftest.runner.pool import Pool
from difftest.runner.worker import Reply, Timeout
from difftest.targets.source import Source
from difftest.verdicts import Verdict

DEATHS = (Verdict.CRASH, Verdict.TIMEOUT)
_DEATHS_PER_SIGNATURE = 2
_POISONED = re.compile(r"CUDA[ _]error|CUDA_ERROR|device-side assert|cudaError", re.IGNORECASE)


class Supervisor:
    def __init__(self, pool: Pool, timeout: float | None) -> None:
        self.pool, self.timeout = pool, timeout
        self.notes: list[str] = []
        self.deaths: Counter[tuple[str, Verdict]] = Counter()  # by target
        self._slowest: dict[str, float] = {}

    def run(
        self, setting: Setting, source: Source, cases: Sequence[Mapping[str, Any]]
    ) -> list[Reply]:
        """A reply for each case, but fewer if the signature fails whatever its values."""
        replies: list[Reply] = []
        while len(replies) < len(cases):
            replies += self._attempt(setting, source, cases[len(replies) :])
            if replies[-1].failure not in DEATHS:
                break
            if len(source.parts) == 1 and self._is_doubtful(setting, replies[-1]):
                replies[-1] = self._again(setting, source, cases[len(replies) - 1], replies[-1])
            if failure := replies[-1].failure:
                self.deaths[setting.target, failure] += 1
            if sum(reply.failure in DEATHS for reply in replies) >= _DEATHS_PER_SIGNATURE:
                break
        return replies

    def limit(self, setting: Setting) -> float:
        """Once one case has hung, the next need not be waited for as long."""
        limit = self.timeout or setting.mode.timeout
        if self.deaths[setting.target, Verdict.TIMEOUT] and setting.target in self._slowest:
            return min(limit, max(2, 10 * self._slowest[setting.target]))
        return limit

    def _is_doubtful(self, setting: Setting, death: Reply) -> bool:
        """An earlier program may have corrupted the process. Without a fork, asking is costly."""
        if death.failure == Verdict.TIMEOUT and self.deaths[setting.target, Verdict.TIMEOUT]:
            return False
        if death.forked:
            return not death.alone
        return death.failure == Verdict.CRASH and self.deaths[setting.target, Verdict.CRASH] < 2

    def _again(
        self, setting: Setting, source: Source, case: Mapping[str, Any], crash: Reply
    ) -> Reply:
        """A crash is pinned on a case only if that case alone also kills a new process."""
        revived = crash.forked and crash.failure == Verdict.CRASH
        (reply,) = self._attempt(setting, source, [case], fresh=not revived)
        if reply.failure not in DEATHS:
            self.notes.append(
                f"A {setting.target} worker died or hung on a case that a new worker then ran. An "
                "earlier program may have corrupted the process."
            )
        return reply

    def _attempt(
        self,
        setting: Setting,
        source: Source,
        cases: Sequence[Mapping[str, Any]],
        fresh: bool = False,
    ) -> list[Reply]:
        patience = 1 if setting.mode.cost.signature > 500 else 3
        # Deep control flow may be slow to trace without hanging.
        program = source.parts[0].sample.program
        weight = 1 if self.timeout else setting.mode.cost_of(program).weight(program)
        replies, timeout = [], Timeout(weight * self.limit(setting), firm=bool(self.timeout))
        with self.pool.worker(
            setting.installation, setting.device, source.folders, fresh
        ) as worker:
            before = time.monotonic()
            for reply in worker.ask(source.text, cases, timeout, patience):
                if not reply.failure:
                    slowest = max(self._slowest.get(setting.target, 0), time.monotonic() - before)
                    self._slowest[setting.target] = slowest
                replies.append(reply)
                before = time.monotonic()
            if any(_POISONED.search(reply.message) for reply in replies):
                worker.close()  # every later kernel in that process would fail too
                first = next(at for at, r in enumerate(replies) if _POISONED.search(r.message))
                del replies[first + 1 :]
        for reply in replies:
            if elsewhere := reply.devices - {setting.device}:
                raise IncompleteError(
                    f"{setting.target} was asked for {setting.device}, but computed "
                    f"{source.parts[0].sample.text} on {', '.join(sorted(elsewhere))}."
                )
        return replies[: len(cases)]
