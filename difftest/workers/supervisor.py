"""Runs cases in workers so that a crash or a hang costs only the case that caused it."""

import time
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from difftest.errors import IncompleteError
from difftest.targets.source import Source
from difftest.verdicts import Verdict
from difftest.workers.config import RunConfig
from difftest.workers.pool import Pool
from difftest.workers.process import Reply, Timeout

Cases = Sequence[Mapping[str, Any]]  # the arguments of each

DEATHS = (Verdict.CRASH, Verdict.TIMEOUT)
_DEATHS_PER_SIGNATURE = 2


class Supervisor:
    def __init__(self, pool: Pool, timeout: float | None) -> None:
        self.pool, self.timeout = pool, timeout
        self.notes: list[str] = []
        self.deaths: Counter[tuple[str, Verdict]] = Counter()  # by target
        self._slowest: dict[str, float] = {}

    def run(
        self, config: RunConfig, source: Source, cases: Cases, invalid: bool = False
    ) -> list[Reply]:
        """A reply for each case, but fewer if the signature fails whatever its values."""
        replies: list[Reply] = []
        while (start := len(replies)) < len(cases):
            replies += self._attempt(config, source, cases[start:], invalid=invalid)
            if not replies[-1].ended_its_worker:
                break
            if replies[-1].verdict in DEATHS:
                ran = cases[start : len(replies)]
                is_blamed = len(source.parts) == 1 and not invalid
                if is_blamed and self._is_doubtful(config, replies[-1], len(ran)):
                    replies[-1] = self._again(config, source, ran, replies[-1])
                if failure := replies[-1].verdict:
                    self.deaths[config.target, failure] += 1
            if sum(reply.ended_its_worker for reply in replies) >= _DEATHS_PER_SIGNATURE:
                break
        return replies

    def script(self, config: RunConfig, text: str) -> tuple[int | None, str]:
        """Runs it in a fresh process. Gives its exit status, and what it printed."""
        return self.pool.script(config.installation, text, self.limit(config), config.device)

    def limit(self, config: RunConfig) -> float:
        """Unless the user has set it, it is shorter once one case has hung."""
        has_hung = self.deaths[config.target, Verdict.TIMEOUT] and config.target in self._slowest
        if self.timeout or not has_hung:
            return self.timeout or config.mode.timeout
        return min(config.mode.timeout, max(2, 10 * self._slowest[config.target]))

    def _is_doubtful(self, config: RunConfig, death: Reply, ran: int) -> bool:
        """An earlier program may have corrupted the process. Without a fork, asking is costly."""
        if death.verdict == Verdict.TIMEOUT and self.deaths[config.target, Verdict.TIMEOUT]:
            return False
        if death.forked:
            return not death.alone or (ran > 1 and death.verdict == Verdict.CRASH)
        return death.verdict == Verdict.CRASH and self.deaths[config.target, Verdict.CRASH] < 2

    def _again(self, config: RunConfig, source: Source, ran: Cases, death: Reply) -> Reply:
        """The last case is blamed only if it kills a new process: alone, or after the others."""
        is_crash = death.verdict == Verdict.CRASH
        (reply,) = self._attempt(config, source, ran[-1:], fresh=not (death.forked and is_crash))
        if reply.verdict in DEATHS:
            return reply
        if is_crash and len(ran) > 1:
            *earlier, last = self._attempt(config, source, ran, fresh=True)
            if last.failure and last.verdict == Verdict.CRASH and len(earlier) == len(ran) - 1:
                return replace(last, failure=replace(last.failure, history=ran[:-1]))
        self.notes.append(
            f"A {config.target} worker died or hung on a case that a new worker then ran. An "
            "earlier program may have corrupted the process."
        )
        return reply

    def _attempt(
        self,
        config: RunConfig,
        source: Source,
        cases: Cases,
        fresh: bool = False,
        invalid: bool = False,
    ) -> list[Reply]:
        patience = 1 if config.mode.cost.signature > 500 else 3
        # Deep control flow may be slow to trace without hanging.
        program = source.parts[0].sample.program
        weight = 1 if self.timeout else config.mode.cost_of(program).weight(program)
        replies, timeout = [], Timeout(weight * self.limit(config), firm=bool(self.timeout))
        place = config.installation, config.device, source.folders
        only_for = config.mode.name if config.mode.apart(source.harness) else ""
        with self.pool.worker(*place, fresh, invalid, only_for) as worker:
            before = time.monotonic()
            for reply in worker.ask(source.text, cases, timeout, patience):
                if not reply.failure:
                    slowest = max(self._slowest.get(config.target, 0), time.monotonic() - before)
                    self._slowest[config.target] = slowest
                replies.append(reply)
                before = time.monotonic()
            if any(reply.poisoned for reply in replies):
                worker.close()
        for reply in replies:
            if elsewhere := reply.devices - {config.device}:
                raise IncompleteError(
                    f"{config.target} was asked for {config.device}, but computed "
                    f"{source.parts[0].sample.text} on {', '.join(sorted(elsewhere))}. If the "
                    "call is your own, have it make its result on the device of its inputs."
                )
        return replies[: len(cases)]
