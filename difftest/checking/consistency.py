"""Notices where a framework disagrees with itself."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import replace

import numpy as np

from difftest.checking.check import Check
from difftest.verdicts import Verdict

_OPEN = (Verdict.CONVENTION, Verdict.UNDEFINED)


class SignatureChecks:
    """The checks of one signature on all of a framework's targets."""

    def __init__(self) -> None:
        self._checks: dict[Hashable, dict[Hashable, Check]] = defaultdict(dict)

    def add(self, *checks: Check) -> None:
        """Each derivative brings a forward value. The worst one stands for them all."""
        for check in checks:
            config = check.config
            same = self._checks[check.truth, config.forced, check.derivative]
            old = same.get((config.mode, config.device))
            if old is None or check.verdict.severity > old.verdict.severity:
                same[config.mode, config.device] = check

    def settled(self) -> Iterator[Check]:
        for same in self._checks.values():
            checks = list(same.values())
            free = [check for check in checks if _is_free(check)]
            comparable = free + [check for check in checks if check.verdict == Verdict.MATCH]
            for check in checks:
                other = next((c for c in comparable if check in free and _differ(check, c)), None)
                if other:
                    reason = f"{check.judgement.reason}; {other.config.target} differs"
                    if other.config.device != check.config.device:
                        reason += f" on {other.config.device}"
                    check = replace(
                        check,
                        judgement=replace(
                            check.judgement,
                            verdict=Verdict.INCONSISTENT,
                            reason=reason,
                            conventions=(),
                        ),
                    )
                yield check


def _is_free(check: Check) -> bool:
    """Whether it ran on valid input with no single right answer, and rounding is not the cause."""
    excused = check.judgement.after_wrong_value or check.judgement.by_rounding
    valid = not check.truth.invalid or check.verdict is Verdict.CONVENTION
    return check.verdict in _OPEN and check.ran and valid and not excused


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
