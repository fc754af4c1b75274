"""Measures the error of an elementwise op's gradient along its input."""

from collections.abc import Iterator

import numpy as np

from difftest.cases.values import LADDER
from difftest.checking.check import Check
from difftest.derivatives import VJP
from difftest.judge import kinks
from difftest.judge.enclosure import enclosure_of
from difftest.program.nodes import calls
from difftest.results.model import Accuracy, Place

SMALL = 64  # elements, for an example to be worth reading


def climbs_the_ladder(check: Check) -> bool:
    """Whether it is the gradient of a function of one number, on all the edge values."""
    case = check.case
    return (
        (check.derivative, case.kind) == (VJP, LADDER)
        and case.size > SMALL
        and len(case.inputs) == len(calls(case.program)) == 1
        and not check.truth.invalid
        and check.truth.elementwise
        and check.observed is not None
    )


class AccuracyCurves:
    def __init__(self, op: str) -> None:
        self._op = op
        self._curves: dict[tuple[str, Place], Accuracy] = {}

    def __iter__(self) -> Iterator[Accuracy]:
        return iter(self._curves.values())

    def add(self, spelling: str, check: Check) -> None:
        if climbs_the_ladder(check):
            with np.errstate(all="ignore"):
                self._measure(spelling, check)

    def _measure(self, spelling: str, check: Check) -> None:
        case, observed = check.case, check.observed
        key = spelling, check.place
        if observed is None or key in self._curves:
            return
        (x,), expected = case.inputs.values(), check.truth.flat(VJP)
        ulp = (
            np.maximum(2.0 ** np.floor(np.log2(np.abs(expected))), case.dtype.tiny) * case.dtype.eps
        )
        ulps = np.abs(observed - expected) / ulp
        for failed in check.judgement.bad.values():  # NaN has no digit right
            ulps[failed & ~np.isfinite(ulps)] = 1 / case.dtype.eps
        defined = ~enclosure_of(check.truth, VJP).free
        shown = defined & np.isfinite(ulps) & ~kinks.touched(check.truth, VJP) & (expected != 0)
        shown &= (np.abs(x) >= case.dtype.tiny).ravel()  # a subnormal may be read as zero
        points = sorted(zip(x.ravel()[shown], ulps[shown], strict=True))
        if points:
            self._curves[key] = Accuracy(
                **dict(check.place),
                op=self._op,
                spelling=spelling,
                points=tuple((float(f"{a:.6g}"), float(f"{b:.3g}")) for a, b in points),
            )
