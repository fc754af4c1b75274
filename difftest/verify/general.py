"""Checks any step along random directions, with differences in float64.

A dense direction sees every element at once, so the cost does not grow with the Jacobian.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from difftest.derivatives import HVP, JVP, VJP, Derivative
from difftest.dtypes import Array
from difftest.reference.step import Point, flatten
from difftest.verify import kinks, lines
from difftest.verify.directions import FlatStep
from difftest.verify.slopes import EXTREME, MODERATE, Slopes
from difftest.verify.verification import SOUND, UNDECIDED, Verification, blame, combine

# A rule is blamed only if it is off along this many directions in a row. Each one also tests
# that the slopes add up, which is all that tells a median at a tie from a smooth function.
ROUNDS = 16


@dataclass(frozen=True)
class Comparison:
    claimed: Array
    numerical: Array
    error: Array
    size: Array  # of the terms

    @property
    def off(self) -> Array:
        gap = np.abs(self.claimed - self.numerical)
        return np.asarray(gap > 16 * self.error + 1e-9 * self.size)

    @property
    def confirmed(self) -> Array:
        sharp = self.error <= 1e-4 * self.size + 1e-7
        return np.asarray(sharp & np.isfinite(self.claimed) & ~self.off)


@dataclass(frozen=True)
class General:
    flat_step: FlatStep
    derivative: Derivative
    g: Array  # flat

    def check(self) -> Verification:
        return combine(self._checks())

    def _checks(self) -> Iterator[Verification]:
        flat_step = self.flat_step
        free = np.isfinite(self._vjp(flat_step.point, self.g))
        direction = flat_step.direction(free)
        if not direction.any():
            yield self._check_finite()
            return
        result, smooth, finite = self._along(free, direction, tied=False)
        yield result
        if not (finite and free.all()):
            yield self._check_finite()
        if self.derivative != HVP and not smooth.all():
            if (direction := flat_step.direction(free, tied=True)).any():
                yield self._along(free, direction, tied=True)[0]
            if self.derivative == VJP:
                yield kinks.check(flat_step, free, ~smooth)

    def _along(self, free: Array, direction: Array, tied: bool) -> tuple[Verification, Array, bool]:
        """The result, the outputs that are smooth, and whether the rule's answer is finite."""
        slopes = self._slopes(direction)
        smooth, suspect = slopes.smooth, np.array(True)
        for turn in range(ROUNDS):
            if turn:
                direction, slopes, linear = self._next(free, tied, direction, slopes, turn > 3)
                smooth = smooth & linear
            found = self._compare(direction, slopes, smooth)
            finite = bool(np.isfinite(found.claimed).all())
            suspect = suspect & found.off & np.isfinite(found.claimed)
            if not suspect.any():
                return (
                    SOUND if smooth.any() and found.confirmed.any() else UNDECIDED,
                    smooth,
                    finite,
                )
            if self.flat_step.extent[1] > MODERATE or self.flat_step.extent[0] < 1 / EXTREME:
                return UNDECIDED, smooth, finite
        return self._blame(free, tied, smooth, int(np.argmax(suspect)), found), smooth, finite

    def _next(
        self, free: Array, tied: bool, last: Array, before: Slopes, thorough: bool
    ) -> tuple[Array, Slopes, Array]:
        """Another direction, its slopes, and the outputs that are linear between the two."""
        direction = self.flat_step.direction(free, tied)
        slopes, both = self._slopes(direction, thorough), self._slopes(direction + last, thorough)
        gap = np.abs(both.middle - slopes.middle - before.middle)
        linear = gap <= 4 * (both.error + slopes.error + before.error)
        return direction, slopes, slopes.smooth & both.smooth & linear

    def _check_finite(self) -> Verification:
        """A rule may give NaN or infinity only where the op has no derivative."""
        flat_step, everything = self.flat_step, np.ones(self.flat_step.x.shape, bool)
        least, most = flat_step.extent
        if not (np.isfinite(flat_step.x).all() and least > 1 / MODERATE and most < MODERATE):
            return UNDECIDED
        direction = flat_step.direction(everything)
        slopes = self._slopes(direction)
        smooth = slopes.smooth
        if self.derivative == HVP:
            smooth = smooth.all() & flat_step.slopes(flat_step.forward, direction).smooth
        for _ in range(ROUNDS):
            if not smooth.all():
                return UNDECIDED
            direction, slopes, smooth = self._next(everything, False, direction, slopes, False)
        found = self._compare(direction, slopes, smooth)
        bad = ~np.isfinite(found.claimed)
        if not (smooth.all() and bad.any()) or slopes.size.max() > MODERATE**4:
            return UNDECIDED
        return self._blame(everything, False, smooth, int(np.argmax(bad)), found)

    @cached_property
    def _cotangents(self) -> list[Array]:
        """Beside the case's own, one whose elements are alike in size, so that none is hidden."""
        even = self.flat_step.random.uniform(1, 2, self.g.shape)
        return [self.g, even * self.flat_step.random.choice((-1.0, 1.0), self.g.shape)]

    def _vjp(self, point: Point, g: Array) -> Array:
        return self.flat_step.step.flat_vjp(point, self.flat_step.cotangents(g))

    def _gradient(self, inputs: Sequence[Array]) -> Array:
        return self._vjp(self.flat_step.step.point(inputs), self.g)

    def _slopes(self, direction: Array, thorough: bool = False) -> Slopes:
        if self.derivative != HVP:
            return self.flat_step.slopes(self.flat_step.forward, direction, thorough)
        gain = float(np.abs(self.g).max(initial=1)) / max(self.flat_step.extent[0], 1e-3)
        return self.flat_step.slopes(self._gradient, direction, thorough, gain)

    def _compare(self, direction: Array, slopes: Slopes, smooth: Array) -> Comparison:
        flat_step = self.flat_step
        middle = np.where(smooth, slopes.middle, 0.0)
        if self.derivative == VJP:
            weights = np.where(smooth, self._cotangents, 0.0)
            grads = np.array([self._vjp(flat_step.point, g) for g in weights])
            terms = np.where(direction == 0, 0.0, grads * direction)
            error = (np.abs(weights) * np.where(smooth, slopes.error, 0.0)).sum(axis=1)
            return Comparison(terms.sum(1), (weights * middle).sum(1), error, np.abs(terms).sum(1))
        tangents = flat_step.tangents(direction)
        if self.derivative == JVP:
            claimed = flatten(flat_step.step.jvp(flat_step.point, tangents))
        else:
            g = flat_step.cotangents(self.g)
            claimed = flatten(lines.curvature(flat_step.step, flat_step.point, tangents, g))
            smooth = smooth & flat_step.active
        # An output is often a small difference of terms as large as the other outputs.
        error = slopes.error + 1e-12 * np.abs(middle).max(initial=0)
        return Comparison(claimed, middle, np.where(smooth, error, np.inf), np.abs(middle))

    def _blame(
        self, free: Array, tied: bool, smooth: Array, at: int, found: Comparison
    ) -> Verification:
        flat_step = self.flat_step
        owner, where = (
            lines.moving(flat_step.step)[0],
            f"For output element {at}, along a random line,",
        )
        claimed, numerical = found.claimed[at], found.numerical[at]
        if self.derivative == HVP:
            owner, where = flat_step.owners[at], f"For {flat_step.name(at)}, along a random line,"
        elif self.derivative == VJP:
            element, direction = self._culprit(flat_step.direction(free, tied), tied, smooth, at)
            slopes = self._slopes(direction, thorough=True)
            part = self._compare(direction, slopes, smooth & slopes.known)
            owner, where = flat_step.owners[element], "Along a random line"
            if part.off[at] or not np.isfinite(part.claimed[at]):
                claimed, numerical = (
                    v[at] / direction[element] for v in (part.claimed, part.numerical)
                )
                where = f"Along {flat_step.name(element)}{' and its equals' if tied else ''}"
                where += ", with another cotangent," if at else ""
        kind = (
            f"{self.derivative} that is not a subgradient" if tied else f"wrong {self.derivative}"
        )
        return blame(
            lines.line_of(flat_step.step, self.derivative, owner),
            f"gives a {kind}.",
            f"{where} the rule gives {claimed:.10g}, and differences give {numerical:.10g}.",
        )

    def _culprit(self, direction: Array, tied: bool, smooth: Array, at: int) -> tuple[int, Array]:
        """Halves the direction until one element, or one group of equal ones, is left."""
        labels = self.flat_step.groups if tied else np.arange(direction.size)

        def fault(part: Array) -> float:
            slopes = self._slopes(part)
            found = self._compare(part, slopes, smooth & slopes.known)
            gap = abs(found.claimed[at] - found.numerical[at])
            return float(gap) if np.isfinite(gap) else np.inf

        while len(left := np.unique(labels[direction != 0])) > 1:
            first = labels < left[len(left) // 2]
            direction = max(direction * first, direction * ~first, key=fault)
        return int(np.argmax(direction != 0)), direction
