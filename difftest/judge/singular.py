"""Where there is no right answer, or none that the dtype can reach."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np

from difftest.derivatives import FORWARD, Derivative
from difftest.dtypes import Array
from difftest.judge.memo import per_truth
from difftest.reference.step import flatten, unbroadcast
from difftest.reference.truth import Truth, derive

OUT_OF_RANGE = "an intermediate leaves the dtype's range"
_DROWNED = "an element is below the rounding of the largest"
_HEADROOM = 16  # a derivative this close to the largest value overflows in one order of its factors


def reach(truth: Truth, derivative: Derivative, masks: Iterable[Array]) -> Array:
    """The elements of an answer that some marked values may affect.

    Unless the program is elementwise that is all of them, since frameworks' rules spread a NaN in
    ways of their own.
    """
    if not truth.elementwise:
        return np.full(truth.flat(derivative).shape, any(mask.any() for mask in masks))
    marked = np.zeros(truth.tape.forward()[0].shape)
    for mask in masks:
        marked = marked + unbroadcast(mask.astype(np.float64), marked.shape)
    return flatten([unbroadcast(marked, part.shape) for part in truth.answer(derivative)]) > 0


def _nan_masks(truth: Truth, unused_too: bool) -> Iterator[Array]:
    """The NaNs that are given, but for those that only go to ops that skip them."""
    tape = truth.tape
    for slot in (*tape.inputs.values(), *tape.constants):
        users = [step for step in tape.steps if slot in step.inputs]
        matters = not all(step.spec.skips_nan for step in users) if users else unused_too
        if matters or slot in tape.outputs:
            yield np.isnan(tape.values[slot])


def _out_of_range(truth: Truth) -> bool:
    """Whether an op's declared intermediates overflow or underflow in the dtype."""
    dtype = truth.case.coarsest
    for step, point in zip(truth.tape.steps, truth.tape.points, strict=True):
        if step.rule.intermediates:
            sizes = np.abs(step.run(step.rule.intermediates, step.scope(point.inputs)))
            if np.any((sizes > dtype.max) | (sizes < dtype.tiny)):
                return True
    return False


def _drowns(truth: Truth) -> bool:
    """Whether a normwise op is given elements that vanish in the rounding of the largest."""
    pairs = zip(truth.tape.steps, truth.tape.points, strict=True)
    given = (np.abs(x[x != 0]) for step, point in pairs if step.spec.normwise for x in point.inputs)
    share = min(truth.case.coarsest.eps, 2.0**-23)
    return any(x.size and x.min() < share * x.max() for x in given)


def _near_the_top(truth: Truth, derivative: Derivative) -> Iterator[Array]:
    """Finite inputs that overflow when they are multiplied by a seed, or by a small constant."""
    case = truth.case
    if all(step.spec.exact for step in truth.tape.steps):
        return
    seeds = truth.seeds(derivative)
    factor = np.prod([np.abs(flatten(arrays)).max(initial=1) for arrays in seeds])
    for name in case.floats:
        x = case.inputs[name]
        yield np.isfinite(x) & (np.abs(x) > case.coarsest.max / max(factor, _HEADROOM))


@per_truth
def reads_nan(truth: Truth, derivative: Derivative) -> Array:
    return reach(truth, derivative, _nan_masks(truth, unused_too=False))


@per_truth
def undefined(truth: Truth, derivative: Derivative) -> dict[str, Array]:
    """The elements that cannot be held against a framework, by the reason."""
    tape, expected, top = truth.tape, truth.flat(derivative), truth.case.coarsest.max
    given = [tape.values[slot] for slot in (*tape.inputs.values(), *tape.constants)]
    nan, infinite = reads_nan(truth, derivative), reach(truth, derivative, map(np.isinf, given))
    beyond = _out_of_range(truth) | reach(truth, derivative, _near_the_top(truth, derivative))
    drowned = np.full(expected.shape, _drowns(truth))
    if derivative == FORWARD:
        return {
            OUT_OF_RANGE: beyond,
            _DROWNED: drowned,
            "outside the domain": np.isnan(expected) & ~nan,
            "a pole": np.isinf(expected) & ~infinite,
            "too large for the dtype": np.isfinite(expected) & (np.abs(expected) > top),
        }
    computed = [out for point in tape.points for out in point.outputs]
    steep = [
        np.abs(slope) > top
        for step, point in zip(tape.steps, tape.points, strict=True)
        if step.spec.elementwise
        for slope in step.slopes(point)
        if slope is not None
    ]
    overflows = [np.abs(out) > top for out in computed]
    return {
        "a NaN input": reach(truth, derivative, _nan_masks(truth, unused_too=True)),
        "an infinite input": infinite,
        "outside the domain": reach(truth, derivative, map(np.isnan, computed)),
        OUT_OF_RANGE: beyond,
        _DROWNED: drowned,
        "a pole": ~np.isfinite(expected),
        "too large for the dtype": reach(truth, derivative, overflows + steep)
        | (np.abs(expected) > top / _HEADROOM)
        | _overflows_with_unit_seeds(truth, derivative),
    }


def _overflows_with_unit_seeds(truth: Truth, derivative: Derivative) -> Array:
    """A small or zero cotangent does not save a derivative that overflows or has no value."""
    case = truth.case
    cotangents = tuple(np.ones(g.shape) for g in case.cotangents)
    tangents = {name: np.ones(t.shape) for name, t in case.tangents.items()}
    answer = derive(truth.tape, replace(case, cotangents=cotangents, tangents=tangents), derivative)
    masks = [~(np.abs(part) <= case.coarsest.max / _HEADROOM) for part in answer]
    return flatten(masks) if truth.elementwise else reach(truth, derivative, masks)


@per_truth
def zero_times_nan(truth: Truth, derivative: Derivative) -> Array:
    """Where the plain chain rule multiplies a zero by a slope that is not finite."""
    if derivative == FORWARD or len(truth.tape.steps) < 2:
        return np.zeros(truth.flat(derivative).shape, bool)
    plain = flatten(derive(truth.tape, truth.case, derivative, strong=False))
    return np.asarray(np.isnan(plain) & np.isfinite(truth.flat(derivative)))
