"""Checks that a rule which is not elementwise keeps the digits of its small results.

Differences confirm such a rule only beside its largest terms. An answer that is tiny beside them,
as in a saturated softmax, can be held against a framework only if the rule does not cancel.
"""

from collections.abc import Iterator, Sequence

import numpy as np

from difftest.derivatives import VJP
from difftest.dtypes import Array
from difftest.reference.step import Step, flatten, or_zeros
from difftest.reference.truth import Truth
from difftest.spec.model import Spec
from difftest.verify import lines
from difftest.verify.element import UNITS
from difftest.verify.precise import Precise, precision
from difftest.verify.slopes import EPS
from difftest.verify.verification import Verification, blame

_SMALL = 32  # elements
_SIZES = 1e-3, 1e2  # beyond them, nearly any formula cancels somewhere
_BITS = 700  # the exponential of the widest gap between such values needs 290
_LEAST = 2.0**-400  # what is smaller is the rounding of an exact zero


def check(spec: Spec, truth: Truth) -> Iterator[Verification]:
    random = np.random.default_rng(0)
    for step, point in truth.tape.steps_at_points:
        if step.spec is not spec or spec.elementwise or spec.exact or step.several:
            continue
        x = flatten(point.inputs)
        sizes = np.abs(x[x != 0])
        if 0 < x.size <= _SMALL and np.all((_SIZES[0] <= sizes) & (sizes <= _SIZES[1])):
            g = random.uniform(1, 2, point.outputs[0].shape)
            with np.errstate(all="ignore"):
                yield from _of_step(step, point.inputs, g, random)


def _of_step(
    step: Step, inputs: Sequence[Array], g: Array, random: np.random.Generator
) -> Iterator[Verification]:
    def near(x: Array) -> Array:
        return np.asarray(x * (1 + UNITS * EPS * random.uniform(-1, 1, x.shape)))

    grads = or_zeros(step.vjp(step.point(inputs), [g]), inputs)
    for at in lines.moving(step):
        given, exact = grads[at], _exact(step, at, inputs, g)
        lost = (np.abs(given - exact) > np.abs(exact) / 2) & (np.abs(exact) > _LEAST)
        for _ in range(4):  # it is no fault where the last digits of the inputs decide
            if lost.any():
                moved = _exact(step, at, [near(x) for x in inputs], near(g))
                lost &= np.abs(moved - exact) < 1e-6 * np.abs(exact)
        if lost.any():
            n = int(np.argmax(lost))
            yield blame(
                lines.line_of(step, VJP, at),
                "loses every digit of the vjp in float64. Write it so that it does not cancel.",
                f"Element {n} is {given.flat[n]:.6g}, and the exact value is {exact.flat[n]:.6g}.",
            )


def _exact(step: Step, at: int, inputs: Sequence[Array], g: Array) -> Array:
    """All NaN if mpmath cannot run the line."""
    try:
        with precision(_BITS):
            grad = lines.gradient(step, at, [Precise.of(x) for x in inputs], Precise.of(g))
            return Precise.of(grad).rounded().reshape(inputs[at].shape)
    except Exception:  # a rule is anyone's code, and it has already run in float64
        return np.full(inputs[at].shape, np.nan)
