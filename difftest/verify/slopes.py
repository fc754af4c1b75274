"""One-sided directional derivatives, each with an estimate of its error."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from difftest.dtypes import FLOAT64, Array
from difftest.verify.precise import NotPrecise, Precise, precision
from difftest.verify.precise_functions import mp

EPS = FLOAT64.eps
MODERATE = 1e6  # beyond this size, or below its inverse, differences in float64 accuse no rule
EXTREME = 1e60  # a few factors of this size, or of its inverse, leave float64's range

# Not powers of two, which are whole periods of sinc. They have few enough bits to add exactly.
_STEPS = tuple(0xCF1BB * 2.0 ** -(20 + scale) for scale in (12, 20, 28))


@dataclass(frozen=True)
class Slopes:
    left: Array
    right: Array
    error: Array  # infinite where the differences do not settle, as at a pole or a jump

    @property
    def low(self) -> Array:
        return np.minimum(self.left, self.right)

    @property
    def high(self) -> Array:
        return np.maximum(self.left, self.right)

    @property
    def middle(self) -> Array:
        return np.asarray(self.left / 2 + self.right / 2)

    @property
    def size(self) -> Array:
        return np.asarray(np.maximum(np.abs(self.left), np.abs(self.right)))

    @property
    def known(self) -> Array:
        return np.asarray(np.isfinite(self.error) & np.isfinite(self.size))

    @property
    def smooth(self) -> Array:
        same = self.high - self.low <= 2 * self.error + 4 * EPS * self.size
        return np.asarray(self.known & same)

    def miss(self, claimed: Array) -> Array:
        """How far a claimed slope lies outside the two sides. NaN is infinitely far."""
        distance = np.maximum(np.maximum(self.low - claimed, claimed - self.high), 0)
        return np.where(np.isfinite(claimed), distance, np.inf)

    def per(self, unit: Array) -> "Slopes":
        return Slopes(self.left / unit, self.right / unit, self.error / unit)


def scale_of(x: Array, at_zero: Any) -> Array:
    """A power of two near each value, by fractions of which it can move without rounding."""
    return np.where(x == 0, at_zero, np.ldexp(0.5, np.frexp(x)[1]))


def differences(
    along: Callable[[float], Array], centre: Array, inner: Any, thorough: bool = False
) -> Slopes:
    """The slopes at 0 of `along`, in float64, by Richardson extrapolation at up to three scales.

    `inner` is the size of the numbers that the function may round on its way to a small result.
    """
    best: Slopes | None = None
    for step in _STEPS:
        found = _extrapolated(along, centre, inner, step)
        best = found if best is None else _better(best, found)
        rough = ~(best.error <= 1e-5 * best.size + 1e-9 * inner) & np.isfinite(centre)
        if not (thorough or rough.any()):
            break
    assert best
    return best


def _extrapolated(along: Callable[[float], Array], centre: Array, inner: Any, h: float) -> Slopes:
    sides, change = [], np.zeros(centre.shape)
    for step in -h, h:
        near, mid, far = ((along(k * step) - centre) / (k * step) for k in (1, 2, 4))
        fine, coarse = 2 * near - mid, 2 * mid - far
        sides.append(fine + (fine - coarse) / 3)
        change = np.maximum(change, np.abs(fine - coarse))
    noise = 16 * EPS * (np.abs(centre) + inner) / h
    settled = change <= 1e-3 * np.maximum(np.abs(sides[0]), np.abs(sides[1])) + 4 * noise
    return Slopes(sides[0], sides[1], np.where(settled, change + noise, np.inf))


def _better(coarse: Slopes, fine: Slopes) -> Slopes:
    """The tighter estimate, unless the finer one sees more: a staircase is a slope from afar."""
    gap = np.maximum(np.abs(coarse.left - fine.left), np.abs(coarse.right - fine.right))
    clash = coarse.known & fine.known & (gap > 4 * (coarse.error + fine.error))
    finer = clash | ~fine.known | ~(coarse.error <= fine.error)
    return Slopes(
        np.where(finer, fine.left, coarse.left),
        np.where(finer, fine.right, coarse.right),
        np.where(clash, gap, np.where(finer, fine.error, coarse.error)),
    )


def precisely(
    function: Callable[[Sequence[Any]], Any],
    inputs: Sequence[Array],
    direction: Sequence[float] | None,
    deep: bool = False,
) -> Slopes:
    """In mpmath, the slopes of an elementwise function, or with no direction its values.

    A `deep` look has digits enough that nothing which float64 can hold is lost to cancellation.
    """
    exponents = np.abs([np.frexp(x)[1] for x in inputs]).max(axis=0)
    span = int(exponents.max())
    # With two inputs, the function may change over a length as short as y²/x.
    depth = 160 + span * (1 if len(inputs) == 1 else 3)
    bits = 1240 + depth + 3 * span if deep else 256
    try:
        with precision(bits):
            start = [Precise.of(x) for x in inputs]

            def value(xs: Sequence[Any]) -> Array:
                return np.broadcast_to(Precise.of(function(xs)).items, inputs[0].shape)

            centre = value(start)
            if direction is None:
                values = centre.astype(np.float64)
                return Slopes(values, values, np.zeros(values.shape))
            shifts = np.minimum(np.min([np.frexp(x)[1] for x in inputs], axis=0), 0)
            shifts = np.full(shifts.shape, -depth) if deep else shifts - 80
            h = np.array([mp.ldexp(1, int(shift)) for shift in shifts], object)

            def quotient(k: int) -> Array:
                pairs = zip(start, direction, strict=True)
                moved = [Precise(x.items + h * (k * d)) if d else x for x, d in pairs]
                return np.asarray((value(moved) - centre) / (h * k))

            left, right = quotient(-1), quotient(1)
            change = 2 * (abs(quotient(-2) - left) + abs(quotient(2) - right))
            noise = abs(centre) / h * mp.ldexp(1, 8 - bits)
            left, right, change, noise = (
                part.astype(np.float64) for part in (left, right, change, noise)
            )
    except Exception as error:  # a rule is anyone's code, and it has already run in float64
        raise NotPrecise(str(error)) from error
    settled = change <= 1e-6 * np.maximum(abs(left), abs(right)) + 1e-20 + 4 * noise
    return Slopes(left, right, np.where(settled, change + noise, np.inf))
