"""Counts checks by verdict, and notices where a framework disagrees with itself."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace

import numpy as np

from difftest.judge.verdict import Judgement
from difftest.results.model import Count
from difftest.runner.checks import Check
from difftest.verdicts import Verdict

_OPEN = (Verdict.CONVENTION, Verdict.UNDEFINED)


@dataclass(frozen=True, eq=False)
class Mark:
    """Where one check was counted."""

    row: tuple[str, ...]
    reason: str


class Tally:
    def __init__(self, op: str) -> None:
        self.op = op
        self._reasons: dict[tuple[str, ...], Counter[str]] = defaultdict(Counter)

    def add(self, spelling: str, check: Check) -> Mark:
        setting = check.setting
        place = setting.installation.name, setting.target, setting.device, check.case.dtype.name
        reason = "" if check.verdict.fails else check.judgement.reason
        mark = Mark((*place, spelling, check.derivative, check.verdict), reason)
        self._reasons[mark.row][reason] += 1
        return mark

    def withdraw(self, mark: Mark, reason: str) -> None:
        """Counts a check as undefined after all, since its reference is not to be trusted."""
        self._reasons[mark.row] -= Counter([mark.reason])
        self._reasons[*mark.row[:-1], Verdict.UNDEFINED][reason] += 1

    def counts(self) -> Iterator[Count]:
        fields = ("environment", "target", "device", "dtype", "spelling", "derivative", "verdict")
        for key, reasons in ((k, r) for k, r in self._reasons.items() if r):
            yield Count.model_validate(
                dict(zip(fields, key, strict=True))
                | {"op": self.op, "checks": reasons.total()}
                | {"reasons": {reason: n for reason, n in reasons.items() if reason}}
            )


class Rivals:
    """The checks of one signature on all of a framework's targets."""

    def __init__(self) -> None:
        self._checks: dict[Hashable, dict[Hashable, Check]] = defaultdict(dict)

    def add(self, *checks: Check) -> None:
        """Each derivative brings a forward value. The worst one stands for them all."""
        for check in checks:
            setting = check.setting
            same = self._checks[check.truth, setting.pin, check.derivative]
            old = same.get((setting.mode, setting.device))
            if old is None or check.verdict.severity > old.verdict.severity:
                same[setting.mode, setting.device] = check

    def settled(self) -> Iterator[Check]:
        for same in self._checks.values():
            checks = list(same.values())
            free = [check for check in checks if _is_free(check)]
            comparable = free + [check for check in checks if check.verdict == Verdict.MATCH]
            for check in checks:
                other = next((c for c in comparable if check in free and _differ(check, c)), None)
                if other:
                    reason = f"{check.judgement.reason}; {other.setting.target} differs"
                    if other.setting.device != check.setting.device:
                        reason += f" on {other.setting.device}"
                    check = replace(check, judgement=Judgement(Verdict.INCONSISTENT, reason))
                yield check


def _is_free(check: Check) -> bool:
    """Whether it ran where there is no single right answer, and not by a matter of rounding."""
    ran = check.answer is not None or bool(check.message)
    blameless = check.judgement.reason != "the forward value is wrong"
    return check.verdict in _OPEN and ran and blameless and not check.judgement.by_rounding


def _differ(a: Check, b: Check) -> bool:
    if a.answer is None or b.answer is None:
        return (a.answer is None) != (b.answer is None)
    if a is b or len(a.answer.values) != len(b.answer.values):
        return a is not b
    close = np.sqrt(a.case.dtype.eps)
    for pair in zip(a.answer.values, b.answer.values, strict=True):
        x, y = (np.zeros(()) if value is None else value for value in pair)
        if x.ndim and y.ndim and x.shape != y.shape:
            return True
        scale = np.abs(x[np.isfinite(x)]).max(initial=1.0)
        with np.errstate(all="ignore"):
            if not np.allclose(x, y, rtol=close, atol=close * scale, equal_nan=True):
                return True
    return False
