"""Settles one suspect element of an elementwise step."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import Any

import numpy as np

from difftest.derivatives import HVP, Derivative
from difftest.dtypes import FLOAT64, Array, FloatType
from difftest.reference.step import Step
from difftest.spec.expression import Expression
from difftest.verify.precise import NotPrecise
from difftest.verify.slopes import EPS, EXTREME, MODERATE, Slopes, differences, precisely, scale_of
from difftest.verify.verification import SOUND, UNDECIDED, Verification, blame

UNITS = 32  # of rounding, as many as a framework is allowed
TINY = FLOAT64.tiny

Function = Callable[[Sequence[Any]], Any]


@dataclass(frozen=True)
class Claim:
    """That `value` is the slope of `function` along `direction`, or with none, its value."""

    derivative: Derivative
    step: Step
    line: Expression
    inputs: Sequence[Array]
    function: Function
    direction: Sequence[float] | None
    value: Array
    weight: Array  # the cotangent that the rule was given, and that `value` is divided by
    rule: Function | None = None  # works `value` out again, in any precision

    def decides(self, slopes: Slopes) -> Array:
        """A first derivative is held to the two sides of a kink. A second has no meaning there."""
        return slopes.smooth if self.derivative == HVP else slopes.known

    def scales(self) -> Array:
        sizes = np.abs(self.inputs)
        return scale_of(sizes, scale_of(np.where(sizes > 0, sizes, 1).min(axis=0).clip(0, 1), 1))

    def roughly(self, thorough: bool = False) -> Slopes:
        if self.direction is None:
            return Slopes(self.value, self.value, np.full(self.value.shape, np.inf))
        unit = self.scales()[np.flatnonzero(self.direction)].min(axis=0)
        pairs = list(zip(self.inputs, self.direction, strict=True))

        def along(t: float) -> Array:
            moved = [x + t * d * unit if d else x for x, d in pairs]
            return np.broadcast_to(np.asarray(self.function(moved), np.float64), unit.shape)

        inner = np.maximum(np.abs(self.inputs).max(axis=0), 1)
        return differences(along, along(0), inner, thorough).per(unit)

    def neighbours(self, distance: float) -> Iterator["Claim"]:
        """The same claim on each side of the point, in each input."""
        scales = self.scales() * distance
        for signs in product((1, -1, 0), repeat=min(len(self.inputs), 4)):
            if any(signs):
                shifts = zip(self.inputs, scales, (*signs, *[0] * len(self.inputs)), strict=False)
                yield replace(self, inputs=[x + sign * scale for x, scale, sign in shifts])


def settle(claim: Claim, value: float, dtype: FloatType) -> Verification:
    try:
        centre = precisely(claim.function, claim.inputs, claim.direction, deep=True)
        if not np.isnan(centre.size).any():
            return _settle_precisely(claim, value, centre, dtype)
    except NotPrecise:
        pass
    return _settle_roughly(claim, value)


def _settle_precisely(claim: Claim, value: float, centre: Slopes, dtype: FloatType) -> Verification:
    """The rule may give any slope that the function has within rounding of the point."""
    weight = abs(claim.weight.item())
    if not claim.decides(centre).all() or centre.size.item() * max(weight, 1) > 1e307:
        return UNDECIDED
    low, high, size = centre.low.item(), centre.high.item(), centre.size.item()
    slack = UNITS * (EPS * size + TINY / min(weight, 1)) + 2 * centre.error.item()
    neighbours = claim.neighbours(2 * UNITS * EPS)
    while not low - slack <= value <= high + slack:
        if (near := next(neighbours, None)) is None:
            break
        slopes = precisely(near.function, near.inputs, near.direction, deep=True)
        if not slopes.known.all():
            return UNDECIDED
        low, high = min(low, slopes.low.item()), max(high, slopes.high.item())
    else:
        return SOUND
    if high - low > 1e-6 * (size + 1) and (claim.direction is None or not np.isfinite(value)):
        return UNDECIDED  # a jump, where the sign of zero decides; or NaN for the slope at a kink

    miss = centre.miss(np.array(value)).item()
    sizes = np.abs([*(x.item() for x in claim.inputs), size, weight])
    extreme = ((sizes > EXTREME) | ((sizes < 1 / EXTREME) & (sizes > 0))).any()
    evidence = _evidence(claim, value, centre)
    same_alone = np.allclose(claim.value, value, 1e-9, 1e-12, equal_nan=True)
    likely = bool(extreme or miss < 1e-6)
    if not (same_alone and _right_without_rounding(claim, low - slack, high + slack, likely)):
        return blame(claim.line, _fault(claim, centre), evidence)
    if miss <= dtype.eps * size + dtype.tiny or min(abs(value), size) > dtype.max:
        return SOUND  # the digits that it loses are not in this dtype
    # Neighbours that lie more than 1 apart say nothing of a periodic function between them.
    if extreme or np.abs(claim.inputs).max() * 2 * UNITS * EPS > 1:
        trouble = "overflows or underflows" if extreme else "loses the fraction of its input"
        message = f"{claim.line.where}: `{claim.line.text}` {trouble}. {evidence}"
        return Verification("inconclusive", message, unreliable=True)
    advice = "Give the spec an `hvp` that" if claim.derivative == HVP else "Write it so that it"
    fault = f"loses digits of the {claim.derivative} in float64. {advice} does not cancel."
    return blame(claim.line, fault, evidence)


def _right_without_rounding(claim: Claim, low: float, high: float, likely: bool) -> bool:
    if claim.direction is None:
        return True
    if claim.rule is None:
        return likely
    try:
        exact = precisely(claim.rule, claim.inputs, None, deep=True).left.item()
    except NotPrecise:
        return likely
    return likely if np.isnan(exact) else bool(low <= exact <= high)


def _settle_roughly(claim: Claim, value: float) -> Verification:
    sizes = np.abs(claim.inputs)
    if ((sizes > MODERATE) | ((sizes < 1 / MODERATE) & (sizes > 0))).any():
        return UNDECIDED
    centre = claim.roughly(thorough=True)
    if not claim.decides(centre).all() or not (np.isfinite(value) or centre.smooth.all()):
        return UNDECIDED
    if centre.miss(np.array(value)) <= 16 * centre.error + 1e-7 * centre.size:
        return UNDECIDED
    for near in claim.neighbours(2.0**-8):
        slopes = near.roughly()
        beside = np.maximum(centre.miss(slopes.left), centre.miss(slopes.right))
        if not slopes.known.all() or beside > 0.1 * (centre.size + 1):
            return UNDECIDED  # another piece of the function meets this point
    return blame(claim.line, _fault(claim, centre), _evidence(claim, value, centre))


def _fault(claim: Claim, slopes: Slopes) -> str:
    if slopes.smooth.all():
        return f"gives a wrong {claim.derivative}."
    return f"gives a {claim.derivative} that is not a subgradient."


def _evidence(claim: Claim, value: float, slopes: Slopes) -> str:
    names = [name for name, _ in claim.step.places]
    point = ", ".join(f"{n}={x.item()!r}" for n, x in zip(names, claim.inputs, strict=True))
    left, right = slopes.left.item(), slopes.right.item()
    if claim.direction is None:
        return f"At {point} the rule gives {float(value)!r}, and the exact value is {left!r}."
    moves = zip(names, claim.direction, strict=True)
    along = " ".join(f"{'+' if d > 0 else '-'}{name}" for name, d in moves if d).lstrip("+")
    found = f"the numerical one is {slopes.middle.item()!r}"
    if not slopes.smooth.all():
        found = f"the two sides have {left!r} and {right!r}"
    return f"At {point} the rule's slope along {along} is {float(value)!r}, and {found}."
