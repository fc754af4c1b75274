"""Counts checks by verdict."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from difftest.checking.check import Check
from difftest.results.model import Count
from difftest.verdicts import Verdict


@dataclass(frozen=True, eq=False)
class Counted:
    """Where one check was counted."""

    row: tuple[str, ...]
    reason: str
    elements: int
    judged: int
    ways: tuple[str, ...]


class CheckCounts:
    def __init__(self, op: str) -> None:
        self.op = op
        self._reasons: dict[tuple[str, ...], Counter[str]] = defaultdict(Counter)
        self._ways: dict[tuple[str, ...], Counter[str]] = defaultdict(Counter)
        self._findings: dict[tuple[str, ...], Counter[str]] = defaultdict(Counter)
        self._elements: Counter[tuple[str, ...]] = Counter()
        self._judged: Counter[tuple[str, ...]] = Counter()

    def add(self, spelling: str, check: Check) -> Counted:
        config = check.config
        place = config.installation.name, config.target, config.device, check.case.dtype_name
        reason = "" if check.verdict.fails else check.judgement.reason
        mark = Counted(
            (*place, spelling, check.derivative, check.verdict),
            reason,
            check.judgement.elements,
            check.judgement.judged,
            tuple(sorted(check.ways)),
        )
        self._ways[mark.row].update(mark.ways)
        self._reasons[mark.row][reason] += 1
        self._elements[mark.row] += mark.elements
        self._judged[mark.row] += mark.judged
        return mark

    def withdraw(self, mark: Counted, reason: str) -> None:
        """Counts a check as undefined after all."""
        self._reasons[mark.row] -= Counter([mark.reason])
        self._reasons[*mark.row[:-1], Verdict.UNDEFINED][reason] += 1
        self._ways[mark.row] -= Counter(mark.ways)
        self._ways[*mark.row[:-1], Verdict.UNDEFINED].update(mark.ways)
        self._elements[mark.row] -= mark.elements
        self._judged[mark.row] -= mark.judged
        self._elements[*mark.row[:-1], Verdict.UNDEFINED] += mark.elements

    def file(self, mark: Counted, finding: str) -> None:
        self._findings[mark.row][finding] += 1

    def counts(self) -> Iterator[Count]:
        fields = ("environment", "target", "device", "dtype", "spelling", "derivative", "verdict")
        for key, reasons in ((k, r) for k, r in self._reasons.items() if r):
            yield Count.model_validate(
                dict(zip(fields, key, strict=True))
                | {"op": self.op, "checks": reasons.total()}
                | {"elements": self._elements[key], "judged": self._judged[key]}
                | {"reasons": {reason: n for reason, n in reasons.items() if reason}}
                | {"ways": dict(sorted(self._ways[key].items()))}
                | {"findings": dict(sorted(self._findings[key].items()))}
            )
