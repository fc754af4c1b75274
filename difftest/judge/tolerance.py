"""How far rounding alone can move an answer, element by element."""

import numpy as np

from difftest.dtypes import Array, FloatType
from difftest.judge.memo import per_truth
from difftest.reference.step import RuleError, flatten, unbroadcast
from difftest.reference.truth import BY_INPUT, Truth, derive

_STEP = 2.0**-36  # far above float64's own rounding, and far below any gap in the inputs
_PROBES = 5


def units_allowed(dtype: FloatType) -> int:
    return 4 if dtype.half else 32


def plain_tolerance(expected: Array, dtype: FloatType) -> Array:
    """The part of the tolerance that needs no further evaluation."""
    return np.asarray(units_allowed(dtype) * (dtype.eps * np.abs(expected) + dtype.tiny))


@per_truth
def match_tolerance(truth: Truth, derivative: str) -> Array:
    dtype = truth.case.dtype
    moved = units_allowed(dtype) * dtype.eps * conditioning(truth, derivative)
    return np.asarray(plain_tolerance(truth.flat(derivative), dtype) + moved)


@per_truth
def conditioning(truth: Truth, derivative: str) -> Array:
    """How far the truth moves for each relative unit that inputs and intermediates move.

    The first probe moves everything up, which gives Σ|terms| for a sum. Each probe compares two
    points that are both off the case's own, so a jump at a tie or a kink is never counted.
    """
    worst = np.zeros(truth.flat(derivative).shape)
    for probe in range(_PROBES):
        try:
            near, far = (_disturbed(truth, derivative, probe, n * _STEP) for n in (1, 2))
        except RuleError:
            continue  # the probe left the op's domain
        moved = np.abs(far - near) / _STEP
        worst = np.maximum(worst, np.where(np.isfinite(near + far), moved, 0.0))
    return worst


def _disturbed(truth: Truth, derivative: str, probe: int, size: float) -> Array:
    random = np.random.default_rng(probe)

    def disturb(slot: int, value: Array) -> Array:
        way = random.uniform(0.5, 1, value.shape)
        if probe:
            way *= random.choice((-1.0, 1.0), value.shape)
        return np.where(np.isfinite(value), value + size * way * np.abs(value), value)

    tape = truth.tape.replay(disturb=disturb)
    return flatten(derive(tape, truth.case, derivative, disturb=disturb))


@per_truth
def accuracy_losses(truth: Truth, derivative: str) -> dict[str, Array]:
    """The errors that are beyond rounding but only a loss of accuracy, by what explains them."""
    dtype, size = truth.case.dtype, np.abs(truth.flat(derivative))
    losses = {"half the digits are right": np.sqrt(dtype.eps) * size}
    if not all(step.spec.exact for step in truth.tape.steps):
        units = 8 if dtype.half else 256
        losses["a small absolute error"] = units * dtype.eps * _scale(truth, derivative)
    if (terms := _most_terms(truth)) > 1:
        total = size + conditioning(truth, derivative)
        overflows = total > dtype.max
        losses["summed in the working dtype"] = np.where(
            overflows, np.inf, terms * dtype.eps * total
        )
    return losses


def _scale(truth: Truth, derivative: str) -> Array:
    """What the answer would be about if every value and slope were one."""
    case, shape = truth.case, truth.flat(derivative).shape
    factors = [case.cotangents] if derivative in BY_INPUT else []
    factors += [tuple(case.tangents.values())] if derivative in ("jvp", "hvp") else []
    if not truth.elementwise:
        largest = (np.abs(flatten(arrays)).max(initial=0) for arrays in factors)
        return np.full(shape, np.prod([*largest]))
    scale = np.ones(truth.tape.forward()[0].shape)
    for arrays in factors:
        scale = scale * sum(map(np.abs, arrays))
    return flatten([unbroadcast(scale, part.shape) for part in truth.answer(derivative)])


def _most_terms(truth: Truth) -> float:
    """A bound on the length of the longest sum, forwards or backwards."""
    most = 1.0
    for step, point in zip(truth.tape.steps, truth.tape.points, strict=True):
        out = sum(part.size for part in point.outputs)
        for x, active in zip(point.inputs, step.active, strict=True):
            if x.size and out and active:
                most = max(most, x.size / out, out / x.size)
                if not (step.spec.elementwise or step.spec.exact):
                    most = max(most, max(x.shape, default=1))
        for indices in step.fixed.values():
            if isinstance(indices, np.ndarray) and indices.dtype.kind == "i" and indices.size:
                most = max(most, np.unique(indices, return_counts=True)[1].max())
    return most
