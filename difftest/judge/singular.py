"""Where there is no right answer, or none that the dtype can reach."""

import math
from collections.abc import Callable
from functools import reduce

import numpy as np

from difftest.derivatives import FORWARD, Derivative
from difftest.dtypes import FLOAT32, Array, broadcasts_to
from difftest.judge.dependence import Marks, passed_on, reach, with_unit_seeds
from difftest.judge.linearity import is_curved, only_moves_and_scales
from difftest.judge.memo import per_truth
from difftest.judge.noise import largest_in_matrix
from difftest.judge.reasons import Reason
from difftest.reference.step import Point, Step, flatten, or_zeros, unflatten
from difftest.reference.truth import Truth, derive

HEADROOM = 16  # a derivative this close to the largest value overflows in one order of its factors


def unjudged(truth: Truth, derivative: Derivative) -> dict[Reason, Array]:
    """The elements that cannot be held against a framework, by the reason."""
    if _is_tame(truth, derivative):
        return {}
    found = _of_a_value(truth) if derivative is FORWARD else _of_a_derivative(truth, derivative)
    return {reason: mask for reason, mask in found.items() if mask.any()}


def _is_tame(truth: Truth, derivative: Derivative) -> bool:
    tape, dtype = truth.tape, truth.case.coarsest
    if any(step.rule.intermediates or step.spec.normwise for step in tape.steps):
        return False
    least, most = size_range(truth)
    is_exact = all(step.spec.exact for step in tape.steps)
    if is_exact and not derivative.order:
        return most <= dtype.max
    if not np.abs(truth.flat(derivative)).max(initial=0) < dtype.max**0.2:
        return False
    if is_exact:
        return most <= dtype.max
    if only_moves_and_scales(truth):
        return bool(most < dtype.max**0.2)
    within = most < dtype.max**0.2 and least > dtype.tiny**0.2
    hides_poles = len(tape.steps) > 1 or not all(
        s.all() for k in truth.seeds(derivative) for s in k
    )
    return bool(within and not hides_poles)


@per_truth
def size_range(truth: Truth) -> tuple[float, float]:
    """The least on the tape but zero, and the most, which is NaN if there is one."""
    sizes = np.abs(flatten(truth.tape.values))
    return float(sizes.min(initial=1, where=sizes != 0)), float(sizes.max(initial=0))


def _of_a_value(truth: Truth) -> dict[Reason, Array]:
    """A NaN or an infinity that is given must be passed on."""
    expected, beyond = truth.flat(FORWARD), reach(truth, FORWARD, out_of_range(truth, FORWARD))
    if np.abs(expected).max(initial=0) <= truth.case.coarsest.max:
        return {Reason.OUT_OF_RANGE: beyond}
    too_large = np.isfinite(expected) & (np.abs(expected) > truth.case.coarsest.max)
    nan = reach(truth, FORWARD, _given(truth, np.isnan)) & _passes_nan(truth)
    return {
        Reason.OUT_OF_RANGE: beyond,
        Reason.OUTSIDE_THE_DOMAIN: np.isnan(expected) & ~nan,
        Reason.POLE: np.isinf(expected) & ~reach(truth, FORWARD, _given(truth, np.isinf)),
        Reason.TOO_LARGE: _with_its_matrix(truth, FORWARD, too_large),
    }


def _with_its_matrix(truth: Truth, derivative: Derivative, marked: Array) -> Array:
    """A normwise op works out a matrix as a whole, so one overflow may spoil it all."""
    if not any(step.spec.normwise for step in truth.tape.steps):
        return marked
    parts = unflatten(marked * 1.0, [part.shape for part in truth.answer(derivative)])
    return flatten([*map(largest_in_matrix, parts)]) > 0


def _passes_nan(truth: Truth) -> bool:
    return not (truth.tape.steps and all(step.spec.skips_nan for step in truth.tape.steps))


def _of_a_derivative(truth: Truth, derivative: Derivative) -> dict[Reason, Array]:
    tape, expected, top = truth.tape, truth.flat(derivative), truth.case.coarsest.max
    found = _suspects(truth, derivative)
    skipped = {slot for step in tape.steps if step.spec.skips_nan for slot in step.inputs}
    skipped -= {slot for step in tape.steps if not step.spec.skips_nan for slot in step.inputs}
    # What is a mask, is skipped, or has had an earlier reason.
    seen = either(masks_of(truth), {slot: np.isnan(tape.values[slot]) for slot in skipped})
    reached: dict[Reason, Array] = {}
    for reason, marks in found.items():
        new = {s: mask & ~seen.get(s, np.False_) for s, mask in marks.items() if mask.any()}
        reached[reason], seen = reach(truth, derivative, new), either(seen, new)
    # A small or zero seed does not save a derivative that overflows or has no value.
    unit = flatten(derive(tape, with_unit_seeds(truth.case), derivative))
    reached[Reason.POLE] |= ~np.isfinite(expected + unit)
    too_large = np.fmax(np.abs(expected), np.abs(unit)) > top / HEADROOM
    reached[Reason.TOO_LARGE] |= _with_its_matrix(truth, derivative, too_large)
    return reached


def _suspects(truth: Truth, derivative: Derivative) -> dict[Reason, Marks]:
    """The values at which a derivative may have no answer, by the first reason to give."""
    tape, top, slopes = truth.tape, truth.case.coarsest.max, _slopes(truth)

    def where(test: Callable[[Array], Array], among: Marks | None = None) -> Marks:
        marks = {slot: test(value) for slot, value in enumerate(tape.values)}
        return marks if among is None else {slot: marks[slot] & among[slot] for slot in among}

    def steep(test: Callable[[Array], Array]) -> Marks:
        return reduce(either, ({slot: test(slope)} for slot, slope in slopes), dict[int, Array]())

    beyond = out_of_range(truth, derivative)
    poles, large = steep(lambda s: ~np.isfinite(s)), steep(lambda s: np.abs(s) > top / HEADROOM)
    for step, point in tape.steps_at_points if derivative.order > 1 else ():
        reads_twice = len({*step.inputs}) < len(step.inputs)
        if step.spec.elementwise and any(step.active) and (derivative.is_nested or reads_twice):
            sizes, out = _higher_partials(step, point, derivative), step.outputs[0]
            if derivative.is_nested:  # any one partial derivative may be lacking, as of x ** y
                poles = either(poles, {out: ~np.isfinite(sizes)})
            if reads_twice:  # those for the two operands overflow before they cancel
                large = either(large, {out: sizes > top})
    if size_range(truth)[1] <= top:
        return {Reason.OUT_OF_RANGE: beyond, Reason.POLE: poles, Reason.TOO_LARGE: large}
    nan, infinite = (passed_on(truth, _given(truth, test)) for test in (np.isnan, np.isinf))
    return {
        Reason.NAN_INPUT: where(np.isnan, nan),
        Reason.INFINITE_INPUT: where(lambda value: ~np.isfinite(value), infinite),
        Reason.OUTSIDE_THE_DOMAIN: where(np.isnan),
        Reason.OUT_OF_RANGE: beyond,
        Reason.POLE: either(where(lambda value: ~np.isfinite(value)), poles),
        Reason.TOO_LARGE: either(where(lambda value: np.abs(value) > top), large),
    }


def _given(truth: Truth, test: Callable[[Array], Array]) -> Marks:
    tape = truth.tape
    return {slot: test(tape.values[slot]) for slot in (*tape.inputs.values(), *tape.constants)}


def either(first: Marks, second: Marks) -> Marks:
    return {**first, **{slot: mask | first.get(slot, False) for slot, mask in second.items()}}


@per_truth
def masks_of(truth: Truth) -> Marks:
    """The -inf that ops take as a mask, and those that they give for it, but in a lane of masks."""
    tape, found = truth.tape, {}
    for step, point in tape.steps_at_points:
        masked = [at for at, (name, _) in enumerate(step.places) if name in step.spec.maskable]
        for at in masked:
            x = point.inputs[at]
            if np.isneginf(x).any():
                found[step.inputs[at]] = np.isneginf(x) & ~_matter(step, point, at)
                for slot, out in zip(step.outputs, point.outputs, strict=True):
                    found[slot] = np.isneginf(out) & (out.shape == x.shape)
    return found


def _matter(step: Step, point: Point, at: int) -> Array:
    """The masks that get a gradient of their own if they are only very negative, and unequal."""
    x = point.inputs[at]
    least = 1e3 + 2 * np.abs(x[np.isfinite(x)]).max(initial=0)
    order = 1 + np.arange(x.size).reshape(x.shape) / x.size
    weights, grads = [np.ones(out.shape) for out in point.outputs], []
    for ramp in order, 3 - order:
        inputs = [
            *point.inputs[:at],
            np.where(np.isneginf(x), -least * ramp, x),
            *point.inputs[at + 1 :],
        ]
        grads.append(or_zeros(step.vjp(step.point(inputs), weights), inputs)[at])
    return np.asarray(grads[0] != grads[1])


def _slopes(truth: Truth) -> list[tuple[int, Array]]:
    """Each step's own, by slot: at its outputs if elementwise, else at its inputs."""
    slopes = []
    for step, point in truth.tape.steps_at_points:
        if step.spec.elementwise:
            found = [(step.outputs[0], slope) for slope in step.slopes(point)]
        else:
            grads = step.vjp(point, [np.ones(out.shape) for out in point.outputs])
            found = list(zip(step.inputs, grads, strict=True))
            if step.spec.maskable:  # a label's gradient is infinite beside a mask, and no other
                found = [
                    pair
                    for pair, (name, _) in zip(found, step.places, strict=True)
                    if name in step.spec.maskable
                ]
        slopes += [(slot, slope) for slot, slope in found if slope is not None]
    return slopes


def _higher_partials(step: Step, point: Point, derivative: Derivative) -> Array:
    """The sizes of an elementwise step's derivatives of this order for each operand, added up."""
    ones = np.ones(point.outputs[0].shape)
    wide = Point([x * ones for x in point.inputs], point.outputs)
    tangents = [ones if active else None for active in step.active]
    moving = Point(tangents, step.jvp(wide, tangents))
    parts = [*step.curvature(wide, moving, [ones])]
    if derivative.order > 2:
        turning = Point([None] * len(tangents), step.second_jvp(wide, moving))
        parts += step.torsion(wide, moving, turning, [ones])
    return sum((np.abs(part) for part in parts if part is not None), ones)


def out_of_range(truth: Truth, derivative: Derivative) -> Marks:
    """Operands that overflow beside a seed or vanish in a matrix, and declared sizes."""
    tape, dtype = truth.tape, truth.case.coarsest
    marks: Marks = {}
    factor = math.prod(np.abs(flatten(seed)).max(initial=1) for seed in truth.seeds(derivative))
    top = dtype.max / max(factor, HEADROOM)
    given = {"order": derivative.order, "dtype_eps": dtype.eps}
    if not all(step.spec.exact for step in tape.steps):
        read = {slot: tape.values[slot] for step in tape.steps for slot in step.inputs}
        marks = {slot: np.isfinite(x) & (np.abs(x) > top) for slot, x in read.items()}
    if derivative.order > 1 and derivative.by_input and len(tape.steps) > 1:
        marks = either(marks, _large_flows(truth, derivative))
    for step, point in tape.steps_at_points:
        if step.spec.normwise and not step.rule.intermediates:
            for slot, x in zip(step.inputs, point.inputs, strict=True):
                lost = (x != 0) & (np.abs(x) < min(dtype.eps, FLOAT32.eps) * largest_in_matrix(x))
                marks = either(marks, {slot: lost})
        if step.spec.normwise and step.rule.cancels and derivative.order:
            terms = np.abs(step.run(step.rule.cancels, given | step.scope(point.inputs)))
            if (beyond := np.isfinite(terms) & (terms > top)).any():
                marks = either(marks, _placed(np.asarray(beyond), step, point))
        if step.rule.intermediates:
            sizes = np.abs(step.run(step.rule.intermediates, given | step.scope(point.inputs)))
            if (beyond := (sizes > dtype.max) | (sizes < dtype.tiny)).any():
                marks = either(marks, _placed(beyond, step, point))
    return marks


def _large_flows(truth: Truth, derivative: Derivative) -> Marks:
    """A curved op multiplies the gradient that reaches it by a tangent, and then by its bend."""
    tape, case = truth.tape, truth.case
    tangent = np.abs(flatten([*case.tangents.values()])).max(initial=1) ** (derivative.order - 1)
    flows = tape.pull_back(case.cotangents)
    curved = {slot for step in tape.steps if is_curved(truth, step) for slot in step.outputs}
    return {
        slot: np.isfinite(flow) & (np.abs(flow) * tangent > case.coarsest.max / HEADROOM)
        for slot, flow in flows.items()
        if slot in curved
    }


def _placed(beyond: Array, step: Step, point: Point) -> Marks:
    """Sizes in the shape of the first input are its elements'. Others are of the output's lanes."""
    if beyond.shape == point.inputs[0].shape:
        return {step.inputs[0]: beyond}
    marks = {}
    for slot, out in zip(step.outputs, point.outputs, strict=True):
        lanes = beyond.any(tuple(range(max(beyond.ndim - out.ndim, 0))))
        fits = lanes.ndim == out.ndim and broadcasts_to(lanes.shape, out.shape)
        marks[slot] = np.broadcast_to(lanes if fits else True, out.shape)
    return marks
