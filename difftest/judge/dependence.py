"""Which elements of an answer depend on some marked values of the tape."""

import contextlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from typing import Any

import numpy as np

from difftest.cases.model import Case
from difftest.derivatives import FORWARD, Derivative
from difftest.dtypes import Array
from difftest.judge import linearity
from difftest.judge.memo import per_truth
from difftest.reference.linear import unbroadcast
from difftest.reference.step import (
    Partial,
    Point,
    RuleError,
    Step,
    flatten,
    or_zeros,
    unflatten,
)
from difftest.reference.tape import Tape
from difftest.reference.truth import Truth, derive

Marks = Mapping[int, Array]  # a mask for some of the tape's slots

_STAND_INS = (1e6, -1e6, np.nan)
_UNDERFLOWS = -745  # below it, an exponential is zero
_ROUNDS = 64  # the most values in a window that are told from those outside it


@dataclass(frozen=True)
class Touched:
    """The elements of one step at which its derivatives cannot be known."""

    inputs: Sequence[Array]
    outputs: Sequence[Array]
    bends: Callable[[], bool]  # whether its second derivative is too: that of x * y is constant


def reach(
    truth: Truth,
    derivative: Derivative,
    marks: Marks,
    any_slope: Callable[[Step], bool] = lambda step: False,
) -> Array:
    """A slope that is the same for all values, as a sum's is, counts only if `any_slope` says."""
    if not any(mask.any() for mask in marks.values()):
        return np.zeros(truth.flat(derivative).shape, bool)
    if derivative is FORWARD:
        spread = passed_on(truth, marks)
        return flatten([_mask(truth.tape, spread, slot) for slot in truth.tape.outputs])
    tape = truth.tape
    live = _live(truth) if len(tape.steps) > 1 else {}
    steps: list[Step] = [
        _Poisoned(**vars(step), touched=_touched(truth, step, point, marks, live, any_slope(step)))
        for step, point in tape.steps_at_points
    ]
    poisoned = replace(tape, steps=steps)
    return np.isnan(flatten(derive(poisoned, with_unit_seeds(truth.case), derivative)))


def passed_on(truth: Truth, marks: Marks) -> Marks:
    """With all the values that are computed from them."""
    tape, found = truth.tape, dict(marks)
    for step, point in tape.steps_at_points:
        given = [_mask(tape, found, slot) for slot in step.inputs]
        if any(mask.any() for mask in given):
            for slot, mask in zip(step.outputs, _outputs_of(step, point, given), strict=True):
                found[slot] = mask | _mask(tape, found, slot)
    return found


def with_unit_seeds(case: Case) -> Case:
    """Ones, so that no zero hides what a derivative depends on."""
    cotangents = tuple(np.ones(g.shape) for g in case.cotangents)
    tangents = {name: np.ones(t.shape) for name, t in case.tangents.items()}
    return replace(case, cotangents=cotangents, tangents=tangents)


def _mask(tape: Tape, marks: Marks, slot: int) -> Array:
    return marks[slot] if slot in marks else np.zeros(tape.values[slot].shape, bool)


@per_truth
def _live(truth: Truth) -> Marks:
    """The values that a gradient can flow back to: not the side that `where` did not take."""
    tape = truth.tape
    flow = tape.pull_back([np.full(out.shape, np.nan) for out in tape.forward()])
    return {slot: np.isnan(grad) for slot, grad in flow.items()}


def _touched(
    truth: Truth, step: Step, point: Point, marks: Marks, live: Marks, any_slope: bool
) -> Touched | None:
    given, made = (
        [_mask(truth.tape, marks, s) for s in end] for end in (step.inputs, step.outputs)
    )
    if step.spec.exact and not any_slope and any(np.isinf(x).any() for x in point.inputs):
        loners = _untied_infinities(step, point)
        given = [mask & ~alone for mask, alone in zip(given, loners, strict=True)]
        made = [mask & ~np.isinf(out) for mask, out in zip(made, point.outputs, strict=True)]
    if not (any(step.active) and any(mask.any() for mask in (*given, *made))):
        return None
    names = [name for name, _ in step.places]
    reading = _outputs_of(step, point, given)
    causes = [name for name, mask in zip(names, given, strict=True) if mask.any()]
    if any((mask & ~read).any() for mask, read in zip(made, reading, strict=True)):
        causes = names  # an output is marked for a reason of its own
    varying = list(step.active) if any_slope else linearity.varies(truth, step, point, causes)
    if not any(varying):
        return None
    outputs = [a | b for a, b in zip(made, reading, strict=True)]
    if step.spec.elementwise:
        outputs = [outputs[0] & live.get(step.outputs[0], True)]
    inputs = _inputs_of(step, point, given, outputs)
    inputs = [mask & varies for mask, varies in zip(inputs, varying, strict=True)]
    return Touched(
        inputs, outputs, lambda: any_slope or not linearity.is_quadratic(truth, step, point)
    )


def _untied_infinities(step: Step, point: Point) -> list[Array]:
    """An op that selects treats them as any large number.

    Large numbers in two orders show which are tied: with each other, or with the op's identity.
    """
    values = flatten(point.inputs)
    large = min(1e3 + 2 * np.abs(values[np.isfinite(values)]).max(initial=0), 1e307)
    shapes, order = [x.shape for x in point.inputs], 1 + np.arange(values.size) / values.size
    weights = [np.linspace(1, 2, out.size).reshape(out.shape) for out in point.outputs]
    try:
        grads = [step.flat_vjp(point, weights)]
        for ramp in order, 3 - order:
            finite = np.where(np.isinf(values), np.sign(values) * large * ramp, values)
            grads.append(step.flat_vjp(step.point(unflatten(finite, shapes)), weights))
    except RuleError:
        return [np.zeros(shape, bool) for shape in shapes]
    return unflatten(np.isinf(values) & (grads[0] == grads[1]) & (grads[1] == grads[2]), shapes)


def _stand_ins(step: Step, point: Point, given: Sequence[Array]) -> list[Point]:
    """The point with other values in the marked places: the greatest, the least, and NaN."""
    sizes = np.abs(flatten(point.inputs))
    scale = min(sizes[np.isfinite(sizes)].max(initial=1), 1e300)
    pairs = list(zip(point.inputs, given, strict=True))
    points = []
    for value in _STAND_INS:
        with contextlib.suppress(RuleError):
            points.append(step.point([np.where(mask, value * scale, x) for x, mask in pairs]))
    return points


def _outputs_of(step: Step, point: Point, given: Sequence[Array]) -> list[Array]:
    """The outputs that read a marked input."""
    if step.spec.elementwise:
        return [np.broadcast_to(reduce(np.logical_or, given), point.outputs[0].shape)]
    if not any(mask.any() for mask in given):
        return [np.zeros(out.shape, bool) for out in point.outputs]
    # Ordinary values elsewhere, since a NaN that is there already would hide what is read.
    clean = Point([np.where(np.isfinite(x), x, 1.0) for x in point.inputs], point.outputs)
    points = _stand_ins(step, clean, given)
    if len(points) < len(_STAND_INS):
        return [np.ones(out.shape, bool) for out in point.outputs]
    every = zip(*(other.outputs for other in points), strict=True)
    return [np.any([out != own[0] for out in own], axis=0) for own in every]


def _inputs_of(
    step: Step, point: Point, given: Sequence[Array], outputs: Sequence[Array]
) -> list[Array]:
    """The inputs that a marked output reads, or could read if the marked inputs were otherwise."""
    if step.spec.elementwise:
        return [unbroadcast(outputs[0] * 1.0, x.shape) > 0 for x in point.inputs]
    poison = [np.where(mask, np.nan, 0.0) for mask in outputs]
    found = list(given)
    others = _stand_ins(step, point, given) if any(mask.any() for mask in given) else []
    zeros = [(x == 0) | (np.isfinite(x) & (x < _UNDERFLOWS)) for x in point.inputs]
    if step.rule.vjp_from and any(mask.any() for mask in zeros):  # a zero stops its NaN
        plain = [np.where(mask, 1.0, x) for mask, x in zip(zeros, point.inputs, strict=True)]
        with contextlib.suppress(RuleError):
            others.append(step.point(plain))
    for other in point, *others:
        try:
            grads = or_zeros(step.vjp(other, poison), point.inputs)
        except RuleError:
            return [np.ones(x.shape, bool) for x in point.inputs]
        found = [mask | np.isnan(grad) for mask, grad in zip(found, grads, strict=True)]
    return _rivals(step, point, found, poison) if step.spec.exact else found


def _rivals(step: Step, point: Point, found: Sequence[Array], poison: list[Array]) -> list[Array]:
    """With all else that the poisoned outputs choose among, found by letting each in turn win."""
    known, shapes = flatten(found) > 0, [x.shape for x in point.inputs]
    ramp = np.linspace(1, 2, known.size)
    for _ in range(_ROUNDS):
        before = known.sum()
        for sign in 1, -1:
            inputs = unflatten(np.where(known, 0.0, sign * ramp), shapes)
            with contextlib.suppress(RuleError):
                known |= np.isnan(step.flat_vjp(step.point(inputs), poison))
        if known.sum() == before:
            return unflatten(known, shapes)
    return [np.ones(shape, bool) for shape in shapes]


@dataclass(eq=False, kw_only=True)
class _Poisoned(Step):
    """Its derivatives are NaN where it is touched, and the chain rule spreads that as it would."""

    touched: Touched | None

    def vjp(self, point: Point, cotangents: Sequence[Array], strong: bool = False) -> Partial:
        return self._poisoned(super().vjp(point, cotangents, strong), backwards=True)

    def jvp(self, point: Point, tangents: Partial, strong: bool = False) -> list[Array]:
        return self._poisoned(super().jvp(point, tangents, strong), backwards=False)

    def curvature(
        self, point: Point, moving: Point, cotangents: Sequence[Array], strong: bool = False
    ) -> Partial:
        return self._bent(super().curvature(point, moving, cotangents, strong), backwards=True)

    def second_jvp(self, point: Point, moving: Point) -> list[Array]:
        return self._bent(super().second_jvp(point, moving), backwards=False)

    def torsion(
        self,
        point: Point,
        moving: Point,
        turning: Point,
        cotangents: Sequence[Array],
        strong: bool = False,
    ) -> Partial:
        twists = super().torsion(point, moving, turning, cotangents, strong)
        return self._bent(twists, backwards=True)

    def _bent(self, arrays: Partial, backwards: bool) -> list[Any]:
        is_constant = self.touched and not self.touched.bends()
        return list(arrays) if is_constant else self._poisoned(arrays, backwards)

    def _poisoned(self, arrays: Partial, backwards: bool) -> list[Any]:
        if self.touched is None:
            return list(arrays)
        masks = self.touched.inputs if backwards else self.touched.outputs
        pairs = zip(arrays, masks, strict=True)
        return [
            np.where(mask, np.nan, 0.0 if x is None else x) if mask.any() else x
            for x, mask in pairs
        ]
