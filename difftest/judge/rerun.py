"""Works a derivative out again in another arithmetic."""

import contextlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np

from difftest.derivatives import Derivative, Seed
from difftest.dtypes import Array
from difftest.judge import terms
from difftest.judge.linearity import is_curved
from difftest.judge.noise import Arithmetic, Noise, UsualFormulas, largest_in_matrix
from difftest.judge.terms import Terms
from difftest.reference.dual import NoDualRule
from difftest.reference.step import Partial, Point, RuleError, Step, flatten, or_zeros
from difftest.reference.truth import Truth, derive
from difftest.reference.watched import unwatched, watch


def rerun(truth: Truth, derivative: Derivative, make: Callable[[], Arithmetic]) -> Array:
    """Flat. All NaN if the errors take the case out of an op's domain."""
    for inside in True, False:  # a user's line may call something that takes only plain arrays
        with contextlib.suppress(RuleError, NoDualRule):
            return _rerun(truth, derivative, make(), inside)
    return np.full(truth.flat(derivative).shape, np.nan)


def _rerun(truth: Truth, derivative: Derivative, arithmetic: Arithmetic, inside: bool) -> Array:
    tape = truth.tape
    if isinstance(arithmetic, UsualFormulas):
        arithmetic.linear = not any(is_curved(truth, step) for step in tape.steps)
    found = (
        terms.of_steps(truth, arithmetic.bound)
        if arithmetic.by_the_book and isinstance(arithmetic, Noise)
        else [None] * len(tape.steps)
    )
    steps: list[Step] = [
        _Rough(**vars(step), arithmetic=arithmetic, inside=inside, terms=own)
        for step, own in zip(tape.steps, found, strict=True)
    ]
    normwise = {s for step in steps if step.spec.normwise for s in (*step.inputs, *step.outputs)}
    subtracted = {
        slot: own.value
        for own in filter(None, found)
        for slot in own.step.outputs[: 1 + own.step.is_complex]
    }
    given = set(tape.inputs.values()) - normwise  # a factorisation errs as if its input were off
    seeded = set(tape.outputs if derivative.by_input else ())
    seeded |= set(tape.inputs.values() if Seed.TANGENTS in derivative.seeds else ())

    def sizes(slot: int, value: Array) -> Array:
        return largest_in_matrix(value) if slot in normwise else np.abs(value)

    def flushed(slot: int, value: Array) -> Array:
        """A factorisation that flushes what underflows errs by the smallest normal number."""
        if slot in normwise and isinstance(arithmetic, UsualFormulas):
            return np.asarray((sizes(slot, value) > 0) * arithmetic.dtype.tiny / arithmetic.bound)
        return np.zeros(())

    def values(slot: int, value: Array) -> Array:
        change = arithmetic.given if slot in given else arithmetic.passed
        lost = subtracted.get(slot, 0.0)
        return change(value, lambda: np.asarray(sizes(slot, value) + (lost + flushed(slot, value))))

    def flows(slot: int, value: Array) -> Array:
        change = arithmetic.given if slot in seeded else arithmetic.passed
        return change(value, lambda: sizes(slot, value))

    rough = replace(tape, steps=steps).replay(disturb=values)
    return flatten(derive(rough, truth.case, derivative, disturb=flows))


@dataclass(eq=False, kw_only=True)
class _Rough(Step):
    """A step whose lines round as the arithmetic does."""

    arithmetic: Arithmetic
    inside: bool
    terms: Terms | None

    def point(self, inputs: Sequence[Array]) -> Point:
        """A tensor that is passed twice is rounded apart: a fused a * b - b * a is not zero."""
        apart = list(inputs)
        for at, slot in enumerate(() if self.spec.exact or self.spec.elementwise else self.inputs):
            if slot in self.inputs[:at]:
                apart[at] = self.arithmetic.passed(inputs[at], partial(np.abs, inputs[at]))
        return super().point(apart)

    def forward(self, inputs: Sequence[Array]) -> list[Array]:
        return list(unwatched(super().forward(self._watched(inputs))))

    def vjp(self, point: Point, cotangents: Sequence[Array], strong: bool = False) -> Partial:
        grads = super().vjp(self._at(point), self._watched(cotangents), strong)
        return self._off_by(grads, self.terms.vjp(cotangents) if self.terms else None)

    def jvp(self, point: Point, tangents: Partial, strong: bool = False) -> list[Array]:
        moved = super().jvp(self._at(point), self._watched(tangents), strong)
        return self._off_by(moved, self.terms.jvp(tangents) if self.terms else None)

    def curvature(
        self, point: Point, moving: Point, cotangents: Sequence[Array], strong: bool = False
    ) -> Partial:
        bends = super().curvature(
            self._at(point), self._at(moving), self._watched(cotangents), strong
        )
        return self._off_by(
            bends, self.terms.curvature(cotangents, moving.inputs) if self.terms else None
        )

    def second_jvp(self, point: Point, moving: Point) -> list[Array]:
        bends = super().second_jvp(self._at(point), self._at(moving))
        if self.arithmetic.by_the_book and not self.spec.elementwise:
            bends = [bend + self._error_by_the_vjp(point, moving) for bend in bends]
        return self._off_by(bends, self.terms.second_jvp(moving.inputs) if self.terms else None)

    def torsion(
        self,
        point: Point,
        moving: Point,
        turning: Point,
        cotangents: Sequence[Array],
        strong: bool = False,
    ) -> Partial:
        at = self._at(point), self._at(moving), self._at(turning)
        twists = super().torsion(*at, self._watched(cotangents), strong)
        if self.arithmetic.by_the_book and not self.spec.elementwise:
            # In reverse mode, what cancels for one element is differentiated for the others.
            exact = super().torsion(point, moving, turning, cotangents, strong)
            off = _largest(_flat(unwatched(twists), point) - _flat(exact, point))
            pairs = zip(unwatched(twists), or_zeros(exact, point.inputs), strict=True)
            twists = [x if x is None else right + np.copysign(off, x - right) for x, right in pairs]
        seeds = cotangents, moving.inputs, turning.inputs
        return self._off_by(twists, self.terms.torsion(*seeds) if self.terms else None)

    def _error_by_the_vjp(self, point: Point, moving: Point) -> float:
        """A jvp may be got from the formula of the vjp, and then cancels as the hvp does."""
        ones = [np.ones(out.shape) for out in point.outputs]
        rough = _flat(self.curvature(point, moving, ones), point)
        unrounded = Point(moving.inputs, super().jvp(point, moving.inputs))
        exact = _flat(super().curvature(point, unrounded, ones), point)
        return _largest((rough - exact) * _flat(moving.inputs, point))

    def _watched(self, arrays: Any) -> Any:
        return watch(list(arrays), self.arithmetic) if self.inside else arrays

    def _at(self, point: Point) -> Point:
        return Point(self._watched(point.inputs), self._watched(point.outputs))

    def _off_by(self, arrays: Partial, sizes: Sequence[Array] | None) -> list[Any]:
        plain = list(unwatched(list(arrays)))
        if not sizes:
            return plain
        assert isinstance(self.arithmetic, Noise)
        pairs = zip(plain, map(self.arithmetic.errors, sizes), strict=True)
        return [np.asarray(error if x is None else x + error) for x, error in pairs]


def _flat(arrays: Partial, point: Point) -> Array:
    return flatten(or_zeros(arrays, point.inputs))


def _largest(errors: Array) -> float:
    return float(np.abs(errors).max(initial=0, where=np.isfinite(errors)))
