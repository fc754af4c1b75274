"""How far rounding alone can move an answer, element by element."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache

import numpy as np

from difftest.derivatives import FORWARD, HVP, VJP, Derivative
from difftest.dtypes import Array, FloatType, is_index
from difftest.judge.memo import per_truth
from difftest.reference.step import Point, RuleError, Step, flatten, or_zeros, unbroadcast
from difftest.reference.truth import Truth, derive

_STEP = 2.0**-36  # far above float64's own rounding, and far below any gap in the inputs
PROBES = 5

Unit = Callable[[int, Array], Array]  # how far to move the values in a slot, from their sizes


def units_allowed(dtype: FloatType) -> int:
    return 4 if dtype.half else 32


def plain_tolerance(expected: Array, dtype: FloatType) -> Array:
    """The part of the tolerance that needs no further evaluation."""
    return np.asarray(units_allowed(dtype) * (dtype.eps * np.abs(expected) + dtype.tiny))


@per_truth
def match_tolerance(truth: Truth, derivative: Derivative, probes: int = PROBES) -> Array:
    """With fewer probes it is no larger, and quicker to find."""
    dtype = truth.case.coarsest
    moved = units_allowed(dtype) * dtype.eps * conditioning(truth, derivative, probes)
    return np.asarray(plain_tolerance(truth.flat(derivative), dtype) + moved)


@per_truth
def conditioning(truth: Truth, derivative: Derivative, probes: int = PROBES) -> Array:
    """How far the truth moves for each relative unit that inputs and intermediates move.

    The first probe moves everything up, which gives Σ|terms| for a sum. Each probe compares two
    points that are both off the case's own, so a jump at a tie or a kink is never counted.
    """
    return np.asarray(np.max([_probed(truth, derivative, n) for n in range(probes)], axis=0))


@per_truth
def _probed(truth: Truth, derivative: Derivative, probe: int) -> Array:
    if any(step.spec.normwise for step in truth.tape.steps):
        return _sensitivity(truth, derivative, probe, lambda slot, size: size.max(initial=0))
    return _sensitivity(truth, derivative, probe, lambda slot, size: size)


def _passed_on(truth: Truth, derivative: Derivative) -> Array:
    """How far the truth moves if the ops of a composition lose what each alone may lose."""
    steps = [s for s in truth.tape.steps if not (s.spec.exact or s.call.symbol)]
    slots = {slot for step in steps for slot in (*step.inputs, *step.outputs)}
    if len(truth.tape.steps) < 2 or not slots:
        return np.zeros(truth.flat(derivative).shape)
    dtype = truth.case.coarsest
    floor = _small_error(dtype)
    share = floor if dtype.half else np.sqrt(dtype.eps)

    def unit(slot: int, size: Array) -> Array:
        return np.asarray((slot in slots) * (size + (size > 0) * floor / share))

    moved = [_sensitivity(truth, derivative, probe, unit) for probe in range(3)]
    return np.asarray(share * np.max(moved, axis=0))


def _small_error(dtype: FloatType) -> float:
    return (8 if dtype.half else 256) * dtype.eps


def _sensitivity(truth: Truth, derivative: Derivative, probe: int, unit: Unit) -> Array:
    try:
        near, far = (_disturbed(truth, derivative, probe, n * _STEP, unit) for n in (1, 2))
    except RuleError:
        return np.zeros(truth.flat(derivative).shape)  # the probe left the op's domain
    return np.where(np.isfinite(near + far), np.abs(far - near) / _STEP, 0.0)


@cache
def _ways(probe: int) -> Array:
    """Drawn once. Their number is prime, so that a long tensor's do not repeat along an axis."""
    random, count = np.random.default_rng(probe), 131_071
    return random.uniform(0.5, 1, count) * (random.choice((-1.0, 1.0), count) if probe else 1)


def _disturbed(truth: Truth, derivative: Derivative, probe: int, step: float, unit: Unit) -> Array:
    used, ways = 0, _ways(probe)

    def disturb(slot: int, value: Array) -> Array:
        nonlocal used
        way = ways[used : used + value.size]
        if way.size < value.size:
            way = np.resize(np.roll(ways, -used), value.size)
        used = (used + value.size) % ways.size
        size = np.where(np.isfinite(value), np.abs(value), 0.0)
        return np.asarray(value + step * way.reshape(value.shape) * unit(slot, size))

    tape = truth.tape.replay(disturb=disturb)
    return flatten(derive(tape, truth.case, derivative, disturb=disturb))


@per_truth
def accuracy_losses(truth: Truth, derivative: Derivative) -> dict[str, Array]:
    """The errors that are beyond rounding but only a loss of accuracy, by what explains them."""
    dtype, size = truth.case.coarsest, np.abs(truth.flat(derivative))
    losses = {"half the digits are right": np.sqrt(dtype.eps) * size}
    if not all(step.spec.exact for step in truth.tape.steps):
        losses["a small absolute error"] = _small_error(dtype) * _scale(truth, derivative)
    elif derivative != FORWARD:  # it may select as b + mask * (a - b), or share out the rest
        losses["a small absolute error"] = 2 * dtype.eps * _scale(truth, derivative)
    if (terms := _most_terms(truth, derivative)) > 1:
        total = size + conditioning(truth, derivative)
        overflows = total > dtype.max
        losses["summed in the working dtype"] = np.where(
            overflows, np.inf, terms * dtype.eps * total
        )
    losses["small beside the terms that cancel"] = _cancelling(truth, derivative)
    if derivative == FORWARD and truth.elementwise:
        losses["the rounding of an input next to a pole"] = 4 * dtype.eps * _steepness(truth)
    losses["rounding that the op amplifies"] = _amplified_inside(truth, derivative)
    losses["an op's loss of accuracy, passed on"] = _passed_on(truth, derivative)
    return losses


def _scale(truth: Truth, derivative: Derivative) -> Array:
    """What the answer would be about if every value and slope were one."""
    shape, factors = truth.flat(derivative).shape, truth.seeds(derivative)
    if not truth.elementwise:
        largest = (np.abs(flatten(arrays)).max(initial=0) for arrays in factors)
        return np.full(shape, np.prod([*largest]))
    scale = np.ones(truth.tape.forward()[0].shape)
    for arrays in factors:
        scale = scale * sum(map(np.abs, arrays))
    return flatten([unbroadcast(scale, part.shape) for part in truth.answer(derivative)])


def _cancelling(truth: Truth, derivative: Derivative) -> Array:
    """The error of the terms that another formula for the same derivative subtracts."""
    answer, steps, dtype = truth.flat(derivative), truth.tape.steps, truth.case.coarsest
    if derivative == HVP and truth.elementwise and len(steps) == 1:
        return _small_error(dtype) * _slopes_over_inputs(truth)
    if derivative == FORWARD or truth.elementwise or all(step.spec.exact for step in steps):
        return np.zeros(answer.shape)
    # Seeds that are all alike can cancel exactly, as ones do in a normalisation.
    case, signs = truth.case, (1, -1, -1, 1, -1, 1, 1)
    cotangents = tuple(g * np.resize(signs, g.shape) for g in case.cotangents)
    tangents = {name: t * np.resize(signs[2:], t.shape) for name, t in case.tangents.items()}
    mixed = derive(truth.tape, replace(case, cotangents=cotangents, tangents=tangents), derivative)
    if largest := max(_largest(answer), _largest(flatten(mixed))):
        return np.full(answer.shape, _small_error(dtype) * largest)
    return np.asarray(np.sqrt(dtype.eps) * _outputs_over_inputs(truth, derivative))


def _steepness(truth: Truth) -> Array:
    """Each input times its slope. A probe steps over a pole that is only a few ulps away."""
    if all(step.spec.exact for step in truth.tape.steps):
        return np.zeros(truth.flat(FORWARD).shape)
    given = {name: truth.case.inputs[name] for name in truth.case.floats}
    still = {name: np.zeros(x.shape) for name, x in given.items()}
    moved = (truth.tape.jvp(still | {name: x}, strong=True) for name, x in given.items())
    return np.asarray(sum(np.nan_to_num(np.abs(flatten(part)), posinf=0) for part in moved))


def _outputs_over_inputs(truth: Truth, derivative: Derivative) -> Array:
    """The terms where an op is flat since its input's scale cancels, as in `x / norm(x)` of one."""
    if derivative == HVP and truth.flat(VJP).any():  # it is only linear, so nothing divides
        return _scale(truth, derivative)
    sizes = np.abs(flatten([truth.case.inputs[name] for name in truth.case.floats]))
    smallest = sizes[sizes > 0].min(initial=np.inf) ** (2 if derivative == HVP else 1)
    terms: Array = _scale(truth, derivative) * _largest(truth.flat(FORWARD)) / smallest
    return np.nan_to_num(terms)


def _slopes_over_inputs(truth: Truth) -> Array:
    """The terms of a second derivative whose first is a ratio, as hypot's and copysign's are."""
    case, (step,), (point,) = truth.case, truth.tape.steps, truth.tape.points
    if len(case.floats) < 2 and not step.spec.exact:
        return np.zeros(truth.flat(HVP).shape)
    pairs = zip(step.slopes(point), point.inputs, strict=True)
    ratios = (np.nan_to_num(np.abs(s / x), posinf=0) for s, x in pairs if s is not None)
    size = np.abs(case.cotangents[0]) * sum(map(np.abs, case.tangents.values())) * sum(ratios)
    return flatten([unbroadcast(size, part.shape) for part in truth.answer(HVP)])


def _amplified_inside(truth: Truth, derivative: Derivative) -> Array:
    """The error of the ops that declare what they amplify their own rounding by, and in what."""
    unit, answer = 4 * truth.case.coarsest.eps, truth.flat(derivative)
    order = len(truth.seeds(derivative))
    share = terms = 0.0
    for step, point in zip(truth.tape.steps, truth.tape.points, strict=True):
        if step.rule.amplifies:
            factor = step.run(step.rule.amplifies, step.scope(point.inputs))
            # An infinite factor, as at a spread of exactly 0, must not excuse every answer.
            share = np.max(np.nan_to_num(unit * factor, nan=1, posinf=1), initial=share)
        if step.rule.cancels and order:
            sizes = step.run(step.rule.cancels, {"order": order} | step.scope(point.inputs))
            terms = max(terms, _largest(np.asarray(sizes)))
    if not (share or terms):
        return np.zeros(answer.shape)
    scale = _scale(truth, derivative)
    return np.asarray(share * (_largest(answer) + scale) + (unit + share) * terms * scale)


def _largest(x: Array) -> float:
    return float(np.abs(x[np.isfinite(x)]).max(initial=0))


def _most_terms(truth: Truth, derivative: Derivative) -> float:
    """A bound on the length of the longest sum that computing this derivative can take."""
    pairs = zip(truth.tape.steps, truth.tape.points, strict=True)
    return max((n for step, point in pairs for n in _terms(step, point, derivative)), default=1)


def _terms(step: Step, point: Point, derivative: Derivative) -> Iterator[float]:
    out, backwards = sum(part.size for part in point.outputs), derivative.by_input
    selects = step.spec.exact or step.spec.elementwise
    for x, active in zip(point.inputs, step.active, strict=True):
        if not (x.size and out):
            continue
        if not selects:
            yield max(x.size / out, *x.shape, 1)
        elif active and derivative != FORWARD and x.size > out:  # ties may be counted
            yield min(x.size / out, _most_repeats(x))
        if active and backwards:
            yield out / x.size
    if backwards and step.spec.exact and any(step.active):  # the times that one element is read
        reads = step.vjp(point, [np.ones(part.shape) for part in point.outputs])
        yield np.abs(np.nan_to_num(flatten(or_zeros(reads, point.inputs)))).max(initial=1)
    for indices in step.fixed.values() if backwards or not selects else ():
        if isinstance(indices, np.ndarray) and is_index(indices) and indices.size:
            yield _most_repeats(indices)


def _most_repeats(x: Array) -> int:
    return int(np.unique(x, return_counts=True)[1].max())
