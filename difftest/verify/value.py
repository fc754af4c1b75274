"""Checks that the forward of a step that is not elementwise keeps its digits in float64."""

from collections.abc import Sequence

import numpy as np

from difftest.dtypes import Array, FloatType
from difftest.reference.step import flatten
from difftest.verify import lines
from difftest.verify.directions import FlatStep
from difftest.verify.element import UNITS
from difftest.verify.precise import Precise, precision
from difftest.verify.slopes import EPS, MODERATE
from difftest.verify.verification import SOUND, UNDECIDED, Verification, blame


def check(flat_step: FlatStep, dtype: FloatType) -> Verification:
    """A sum's terms are unknown here, so rounding at the size of the largest number is allowed."""
    if not np.isfinite(flat_step.x).all():
        return UNDECIDED
    given, (least, most) = flatten(flat_step.point.outputs), flat_step.extent
    exact = _exact(flat_step, flat_step.point.inputs, 128)
    slack = UNITS * EPS * flat_step.x.size * (most + np.abs(exact).max())
    if not (np.abs(given - exact) > slack).any() and np.isfinite(given).all():
        return SOUND if np.isfinite(exact).any() else UNDECIDED
    exact = _exact(flat_step, flat_step.point.inputs, 4400)
    for _ in range(6):
        near = flat_step.x * (1 + UNITS * EPS * flat_step.random.uniform(-2, 2, flat_step.x.size))
        slack = slack + np.abs(_exact(flat_step, flat_step.split(near), 4400) - exact)
    slack = slack + dtype.eps * np.abs(exact)
    off = np.isfinite(slack) & (np.abs(exact) < dtype.max) & ~(np.abs(given - exact) <= slack)
    if not off.any():
        return UNDECIDED
    at, line = int(np.argmax(off)), lines.forward_line(flat_step.step)
    evidence = f"Output element {at} is {given[at]:.17g}, and the exact value is {exact[at]:.17g}."
    if most > MODERATE or least < 1 / MODERATE:
        message = f"{line.where}: `{line.text}` overflows or underflows. {evidence}"
        return Verification("inconclusive", message, unreliable=True)
    fault = "loses digits of the forward in float64. Write it so that it does not cancel."
    return blame(line, fault, evidence)


def _exact(flat_step: FlatStep, inputs: Sequence[Array], bits: int) -> Array:
    """All NaN if mpmath cannot run the line."""
    try:
        with precision(bits):
            result = lines.forward(flat_step.step, [Precise.of(x) for x in inputs])
            parts = result if flat_step.step.several else [result]
            return flatten([Precise.of(part).rounded() for part in parts])
    except Exception:  # a rule is anyone's code, and it has already run in float64
        return np.full(sum(out.size for out in flat_step.point.outputs), np.nan)
