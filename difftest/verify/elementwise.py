"""Checks an elementwise step one element at a time, so that no element hides another."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain
from typing import Any

import numpy as np
from numpy.random import Generator

from difftest.derivatives import FORWARD, HVP, VJP, Derivative
from difftest.dtypes import Array, FloatType
from difftest.reference.linear import unbroadcast
from difftest.reference.step import Point, RuleError, Step, or_zeros
from difftest.verify import lines
from difftest.verify.element import TINY, UNITS, Claim, settle
from difftest.verify.precise import NotPrecise
from difftest.verify.slopes import EPS, MODERATE, Slopes, precisely
from difftest.verify.verification import SOUND, UNDECIDED, Verification, combine

SUSPECTS = 8  # elements that get a deep look, for each claim


@dataclass(frozen=True)
class FlatOperands:
    """A step with its operands broadcast and laid flat."""

    step: Step
    inputs: Sequence[Array]
    out: Array
    g: Array

    @classmethod
    def of(cls, step: Step, point: Point, g: Array) -> "FlatOperands | None":
        """None if the step does not in fact work element by element."""
        if step.several or not step.inputs:
            return None

        def flat(x: Any) -> Any:
            is_array = isinstance(x, np.ndarray | np.generic)
            return np.broadcast_to(x, g.shape).ravel() if is_array else x

        try:
            spread = replace(step, fixed={name: flat(x) for name, x in step.fixed.items()})
            whole = cls(spread, [*map(flat, point.inputs)], flat(point.outputs[0]), flat(g))
            for chosen in np.arange(g.size)[::-2], np.arange(g.size)[:1]:
                part = whole.take(chosen)
                (out,) = part.step.forward(part.inputs)
                # Vector and scalar kernels may round differently.
                same = out.shape == chosen.shape and np.allclose(out, part.out, 1e-9, 1e-12, True)
                if not same:
                    return None
        except (ValueError, RuleError):
            return None
        return whole

    @property
    def point(self) -> Point:
        return Point(self.inputs, [self.out])

    def take(self, chosen: Array) -> "FlatOperands":
        fixed = {
            n: x[chosen] if isinstance(x, np.ndarray) else x for n, x in self.step.fixed.items()
        }
        inputs = [x[chosen] for x in self.inputs]
        return FlatOperands(
            replace(self.step, fixed=fixed), inputs, self.out[chosen], self.g[chosen]
        )


# What a rule says, for any choice of the elements.
Question = Callable[[FlatOperands], Claim]


@dataclass(frozen=True)
class Elementwise:
    elements: FlatOperands
    dtype: FloatType
    random: Generator
    budget: int  # of elements for mpmath

    def check(self, derivative: Derivative) -> Verification:
        return combine(self._checks(derivative))

    def _checks(self, derivative: Derivative) -> Iterator[Verification]:
        elements = self.elements
        moving, axes = lines.moving(elements.step), np.eye(len(elements.inputs))
        if derivative == FORWARD:
            yield self._ask(elements, _value)
        elif derivative == HVP:
            for at in moving:
                yield from (self._ask(elements, partial(_bend, at, axes[by])) for by in moving)
        else:
            yield from (self._ask(elements, partial(_slope, derivative, axes[a])) for a in moving)
            # At a kink the partial derivatives may each be valid, and yet not go together.
            if len(moving) > 1 and len(kinks := self._kinks(axes[moving])):
                together = axes[moving].sum(axis=0)
                for direction in together, together - 2 * axes[moving[0]]:
                    yield self._ask(elements.take(kinks), partial(_slope, derivative, direction))

    def _kinks(self, directions: Array) -> Array:
        found = [_slope(VJP, d, self.elements).roughly() for d in directions]
        return np.flatnonzero(np.any([s.known & ~s.smooth for s in found], axis=0))

    def _ask(self, elements: FlatOperands, question: Question) -> Verification:
        """Differences screen every element, mpmath looks at some, and the worst are settled."""
        claim = question(elements)
        usable = np.isfinite(claim.inputs).all(axis=0) & (claim.weight != 0)
        if claim.direction is not None:
            usable &= np.isfinite(elements.out)
        rough = claim.roughly()
        known = usable & claim.decides(rough)
        suspect = known & (rough.miss(claim.value) > 4 * rough.error + 1e-9 * rough.size)
        confirmed = known & ~suspect & (rough.error <= 1e-4 * rough.size + 1e-9)
        faint = np.zeros(usable.shape, bool)

        # Suspects first, then what differences could not confirm, and ordinary sizes before others.
        wild = np.max(np.abs(claim.inputs), axis=0) > MODERATE
        rank = 2 * ~suspect + (confirmed | (suspect & wild)) + self.random.random(usable.shape)
        order = np.flatnonzero(usable)[np.argsort(rank[usable])]
        chosen = order[: self.budget + min(SUSPECTS, int(suspect.sum()))]
        if len(chosen) and (close := _closely(question(elements.take(chosen)))):
            unit = EPS * close.size + TINY
            known = claim.decides(close)
            beyond = close.miss(claim.value[chosen]) > UNITS * unit + close.error
            suspect[chosen] = np.where(known, beyond, suspect[chosen])
            confirmed[chosen] |= known & ~beyond & (close.error <= 1e-4 * close.size + 1e-9)
            faint[chosen] = known & ~beyond & (close.error > UNITS * unit) & (close.size < 1e-20)
            rank[chosen] = -np.minimum(close.miss(claim.value[chosen]) / (close.size + unit), 1)

        rank = rank + 8 * wild
        worst = [
            at
            for group, count in ((suspect, SUSPECTS), (faint, self.budget // 32))
            for at in np.flatnonzero(group)[np.argsort(rank[group])][:count]
        ]
        settled = (
            settle(question(elements.take(np.array([at]))), claim.value[at], self.dtype)
            for at in worst
        )
        return combine(chain([SOUND if (confirmed & ~suspect).any() else UNDECIDED], settled))


def sums_up(step: Step, point: Point, g: Array, elements: FlatOperands) -> bool:
    """Whether each gradient is the sum of its elements' shares, and zero for a zero cotangent.

    If not, what the rule says of one element alone does not show what it says of the tensor.
    """
    try:
        shares = or_zeros(elements.step.vjp(elements.point, [elements.g]), elements.inputs)
    except RuleError:
        return False
    for share, grad in zip(shares, step.vjp(point, [g]), strict=True):
        if grad is not None:
            wanted = np.where((elements.g == 0) & np.isfinite(share), 0.0, share).reshape(g.shape)
            total, size = (unbroadcast(terms, grad.shape) for terms in (wanted, np.abs(wanted)))
            if (np.isfinite(size) & ~(np.abs(grad - total) <= 1e-9 * size + 1e-300)).any():
                return False
    return True


def _closely(claim: Claim) -> Slopes | None:
    try:
        return precisely(claim.function, claim.inputs, claim.direction)
    except NotPrecise:
        return None


def _value(elements: FlatOperands) -> Claim:
    step = elements.step
    function, ones = partial(lines.forward, step), np.ones(elements.out.shape)
    line = lines.forward_line(step)
    return Claim(FORWARD, step, line, elements.inputs, function, None, elements.out, ones)


def _slope(derivative: Derivative, direction: Array, elements: FlatOperands) -> Claim:
    step, g = elements.step, elements.g
    moved = [int(at) for at in np.flatnonzero(direction)]

    def rule(inputs: Sequence[Any]) -> Any:
        return sum(lines.gradient(step, at, inputs, g) / g * float(direction[at]) for at in moved)

    if derivative == VJP:
        grads = or_zeros(step.vjp(elements.point, [g]), elements.inputs)
        value = sum(grads[at] * direction[at] for at in moved) / g
    else:
        value = step.jvp(elements.point, [d * g if d else None for d in direction])[0] / g
    line, function = lines.line_of(step, derivative, moved[0]), partial(lines.forward, step)
    exact = rule if derivative == VJP else None
    return Claim(derivative, step, line, elements.inputs, function, [*direction], value, g, exact)


def _bend(at: int, direction: Array, elements: FlatOperands) -> Claim:
    step, g = elements.step, elements.g
    ones = np.ones(g.shape)
    tangents = [ones if d else None for d in direction]
    value = lines.curvature(step, elements.point, tangents, [g])[at] / g
    function, line = partial(lines.gradient, step, at, g=ones), lines.line_of(step, HVP, at)
    return Claim(HVP, step, line, elements.inputs, function, [*direction], value, g)
