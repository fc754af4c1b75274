"""Counts checks by verdict."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from difftest.checking.check import Check
from difftest.derivatives import Derivative
from difftest.results.model import Count
from difftest.verdicts import Verdict


class _Row(NamedTuple):
    environment: str
    target: str
    device: str
    dtype: str
    spelling: str
    derivative: Derivative
    verdict: Verdict


@dataclass(frozen=True, eq=False)
class Counted:
    """Where one check was counted."""

    row: _Row
    reason: str
    elements: int
    judged: int
    ways: tuple[str, ...]


@dataclass
class _Tally:
    reasons: Counter[str] = field(default_factory=Counter)  # under "", the checks that have none
    ways: Counter[str] = field(default_factory=Counter)
    findings: Counter[str] = field(default_factory=Counter)
    elements: int = 0
    judged: int = 0

    def add(self, mark: Counted, times: int = 1) -> None:
        self.reasons[mark.reason] += times
        self.ways.update(dict.fromkeys(mark.ways, times))
        self.elements += times * mark.elements
        self.judged += times * mark.judged


class CheckCounts:
    def __init__(self, op: str) -> None:
        self.op = op
        self._tallies: dict[_Row, _Tally] = defaultdict(_Tally)

    def add(self, spelling: str, check: Check) -> Counted:
        config = check.config
        place = config.installation.name, config.target, config.device, check.case.dtype_name
        reason = "" if check.verdict.fails else check.judgement.reason
        mark = Counted(
            _Row(*place, spelling, check.derivative, check.verdict),
            reason,
            check.judgement.elements,
            check.judgement.judged,
            tuple(sorted(check.ways)),
        )
        self._tallies[mark.row].add(mark)
        return mark

    def withdraw(self, mark: Counted, reason: str) -> None:
        """Counts a check as undefined after all."""
        undefined = mark.row._replace(verdict=Verdict.UNDEFINED)
        self._tallies[mark.row].add(mark, -1)
        self._tallies[undefined].add(replace(mark, reason=reason, judged=0))

    def file(self, mark: Counted, finding: str) -> None:
        self._tallies[mark.row].findings[finding] += 1

    def counts(self) -> Iterator[Count]:
        for row, tally in self._tallies.items():
            if checks := tally.reasons.total():
                yield Count(
                    **row._asdict(),
                    op=self.op,
                    checks=checks,
                    elements=tally.elements,
                    judged=tally.judged,
                    reasons={reason: n for reason, n in tally.reasons.items() if reason and n},
                    ways={way: n for way, n in sorted(tally.ways.items()) if n},
                    findings=dict(sorted(tally.findings.items())),
                )
