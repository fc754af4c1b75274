"""The size of the terms that another correct formula for an op may subtract.

`1 - tanh(x)²` is right, and far from 0 it leaves only the rounding of its terms, which are 1.
"""

import contextlib
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from difftest.dtypes import Array
from difftest.judge import linearity
from difftest.judge.memo import per_truth
from difftest.reference.linear import unbroadcast
from difftest.reference.step import Partial, Point, RuleError, Step, flatten, or_zeros
from difftest.reference.truth import Truth
from difftest.spec.expression import Expression

_NEAR = (0.0, 0.3, -0.4, 0.9, -1.1, 1.7, -2.3, 30.0, -30.0)
_FAR = (1e-6, -1e-6, 1e6, -1e6, 1.7e6, -1.7e6)
_STEP = 1e-5
_LARGEST = 1e307  # of a term, so that a few of them have a sum
_TWISTED = 4  # how many terms one becomes when it is differentiated


@dataclass(frozen=True)
class Terms:
    """For seeds of one. Each array has the shape of the output, or is one number."""

    step: Step
    point: Point
    value: Array
    slopes: Sequence[Array]  # one for each input
    bends: Sequence[Array]
    cancelling: Callable[[int], Array]  # what the spec declares, by the derivative's order

    def plus(self, value: Any = 0.0, slope: Any = 0.0, bend: Any = 0.0) -> "Terms":
        slopes, bends = [s + slope for s in self.slopes], [b + bend for b in self.bends]
        return replace(self, value=np.asarray(self.value + value), slopes=slopes, bends=bends)

    def vjp(self, cotangents: Sequence[Array]) -> list[Array]:
        return self._by_input(self.slopes, self._size(cotangents))

    def jvp(self, tangents: Partial) -> list[Array]:
        pairs = zip(self.slopes, tangents, strict=True)
        total = sum(_seeded(slope, self._size([t])) for slope, t in pairs if t is not None)
        return [np.broadcast_to(total, out.shape) for out in self.point.outputs]

    def curvature(self, cotangents: Sequence[Array], tangents: Partial) -> list[Array]:
        return self._by_input(self.bends, self._size(cotangents) * self._length(tangents))

    def second_jvp(self, tangents: Partial) -> list[Array]:
        moved = replace(self, slopes=self.bends).jvp(tangents)
        return [_seeded(part, self._length(tangents)) for part in moved]

    def torsion(
        self, cotangents: Sequence[Array], tangents: Partial, turning: Partial
    ) -> list[Array]:
        twisted = self._by_input(self.twists, self._size(cotangents) * self._length(tangents) ** 2)
        return [*map(np.add, twisted, self.curvature(cotangents, turning))]

    @cached_property
    def twists(self) -> list[Array]:
        """Those of the third derivative: each of the second's, and its derivative."""
        declared = self.cancelling(3)
        return [declared + _TWISTED * bend for bend in self.bends]

    def _length(self, tangents: Partial) -> Any:
        return sum(self._size([t]) for t in tangents if t is not None)

    def _size(self, seeds: Sequence[Array]) -> Array:
        sizes = np.abs(seeds[0] if self.step.spec.elementwise else flatten(seeds))
        return np.asarray(sizes if self.step.spec.elementwise else sizes.max(initial=0))

    def _by_input(self, terms: Sequence[Array], seeds: Array) -> list[Array]:
        parts = zip(terms, self.point.inputs, self.step.active, strict=True)
        return [unbroadcast(active * _seeded(term, seeds), x.shape) for term, x, active in parts]


def _seeded(terms: Array, seeds: Array) -> Array:
    """A product that overflows is still a size."""
    return np.where(np.isfinite(seeds), np.minimum(terms * seeds, _LARGEST), 0.0)


@per_truth
def of_steps(truth: Truth, bound: float) -> list[Terms]:
    """`bound` is the share of them that an answer may be off by."""
    dtype, found = truth.case.coarsest, []
    for step, point in truth.tape.steps_at_points:
        curved, selects = linearity.is_curved(truth, step), linearity.selects(truth, step)
        if curved:
            step = linearity.declaring_elementwise(truth, step)
        terms = _declared(step, point, dtype.eps, bound)
        if curved:
            # Products of two values underflow on the way to an answer this small.
            floor = math.sqrt(dtype.tiny) / bound if dtype.tiny < dtype.eps**4 else 0
            terms = terms.plus(floor, floor, floor)
            terms = _of_a_curve(terms) if step.spec.elementwise else terms
            if step.is_complex and len(point.inputs) == 2 and _is_elementwise(truth, step):
                terms = terms.plus(value=_beside_one(_in_size(point)))
        elif selects and len(point.inputs) > 1:
            terms = terms.plus(slope=2 * dtype.eps / bound)  # it may be b + mask * (a - b)
        if (curved or selects) and step.spec.elementwise and len(point.inputs) > 1:
            terms = terms.plus(bend=_slopes_over_inputs(step, point))
        found.append(terms)
    return found


def _declared(step: Step, point: Point, eps: float, bound: float) -> Terms:
    unit, scope = 4 * eps / bound, {"dtype_eps": eps} | step.scope(point.inputs)

    def size(line: Expression | None, order: int = 0) -> Array:
        found = np.abs(step.run(line, {"order": order} | scope) if line else 0.0)
        found = np.where(np.isfinite(found), found, 0.0)
        return np.asarray(found if step.spec.elementwise else found.max(initial=0))

    factor, count = size(step.rule.amplifies), len(point.inputs)

    def cancelling(order: int) -> Array:
        return np.asarray(unit * (factor + (1 + factor) * size(step.rule.cancels, order)))

    slopes, bends = [cancelling(1)] * count, [cancelling(2)] * count
    return Terms(step, point, np.asarray(unit * factor), slopes, bends, cancelling)


def _slopes_over_inputs(step: Step, point: Point) -> Array:
    """The terms of a second derivative whose first is a ratio near 1, as in hypot and copysign."""
    pairs = (
        (np.abs(s), x)
        for s, x in zip(step.slopes(point), point.inputs, strict=True)
        if s is not None
    )
    sizes = (np.where((s > 0.5) & (s <= 1), s / np.abs(x), 0.0) for s, x in pairs)
    return np.asarray(sum(np.minimum(np.nan_to_num(size, posinf=0), _LARGEST) for size in sizes))


def _of_a_curve(terms: Terms) -> Terms:
    """Of an elementwise op, from how its slopes behave."""
    step, point = terms.step, terms.point
    value, slopes, bends = terms.value, list(terms.slopes), list(terms.bends)
    for at, (x, slope) in enumerate(zip(point.inputs, step.slopes(point), strict=True)):
        if slope is not None:
            with contextlib.suppress(RuleError):
                steepest, highest = _saturation(step, point, at)
                value = value + np.fmin(steepest * np.fmax(np.abs(x), 1), highest)
                more = steepest + _through_the_output(step, point, at, slope)
                slopes[at], bends[at] = slopes[at] + more, bends[at] + more
    beside_one = _beside_one(point)
    if any("out" in line.names for line in step.rule.vjp.values()):
        bends = [bend + beside_one for bend in bends]  # what the output has lost, these lose too
    return replace(terms, value=value + beside_one, slopes=slopes, bends=bends)


def _is_elementwise(truth: Truth, step: Step) -> bool:
    """Whether it runs such an op on complex numbers."""
    return step.spec.on_parts and truth.library[step.spec.name].elementwise


def _in_size(point: Point) -> Point:
    """Of a step on the parts of complex numbers."""
    ends = point.inputs, point.outputs
    return Point(*([*map(np.hypot, parts[::2], parts[1::2])] for parts in ends))


def _beside_one(point: Point) -> Array:
    """A function that is about x near 0 may be worked out from 1 + x, as log1p may."""
    if len(point.inputs) > 1:
        return np.zeros(())
    (x,), (out,) = point.inputs, point.outputs
    return np.where((np.abs(x) < 1) & (np.abs(np.log2(np.abs(out / x))) < 2), 1.0, 0.0)


def _saturation(step: Step, point: Point, at: int) -> tuple[Array, Array]:
    """The greatest slope and value along one input, where the slope is curved and has a bound.

    A tail of such a function is often worked out as its distance from an asymptote.
    """
    shape = point.outputs[0].shape
    places = np.reshape([*_NEAR, *_FAR], (-1, *[1] * len(shape)))
    others = (np.nan_to_num(np.abs(x), posinf=0) for x in point.inputs)
    scale = np.where(np.abs(places) >= 30, sum(others, np.ones(shape)), 1.0)
    there = step.point([*point.inputs[:at], places * scale, *point.inputs[at + 1 :]])
    slopes = np.abs(or_zeros(step.slopes(there), [there.outputs[0]] * len(point.inputs))[at])
    near, far = slopes[: len(_NEAR)].max(0), slopes[len(_NEAR) :].max(0)
    curved = (np.diff(np.sort(slopes, 0), axis=0) > 1e-9 * near).sum(0) > 2
    settles = np.abs(slopes[-4:-2] - slopes[-2:]).max(0) <= 1e-3 * near  # unlike that of tan
    steepest = np.where(curved & settles & (far <= 2 * near) & np.isfinite(near), near, 0.0)
    return steepest, np.where(steepest > 0, np.abs(there.outputs[0]).max(0), 0.0)


def _through_the_output(step: Step, point: Point, at: int, slope: Array) -> Array:
    """A slope may be worked out from the rounded output, as that of expm1 is by adding 1."""
    x, size = point.inputs[at], np.abs(point.outputs[0])
    beside = []
    for times in 1, 2:  # both are off any kink
        moved = step.point([*point.inputs[:at], x + times * _STEP * x, *point.inputs[at + 1 :]])
        beside.append(or_zeros(step.slopes(moved), [slope] * len(point.inputs))[at])
    change = np.abs((beside[1] - beside[0]) / beside[0])
    rate = np.where(change > 1e-12, change / np.abs(_STEP * x), 0.0)
    return np.asarray(np.nan_to_num(size * np.minimum(rate, 1), posinf=0))
