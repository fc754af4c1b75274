"""Holds a source's gradient against the slope of its value, along a few directions.

It is done just beside the sample, where no tie or zero is left. What happens exactly at those is
for `kinks` to judge.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from difftest.dtypes import FLOAT64, Array, FloatType
from difftest.function.calling import Raised
from difftest.function.given import Sample
from difftest.function.source import Source, coarsest, finer
from difftest.function.surroundings import Surroundings, symmetrised, unmasked, valued
from difftest.function.traits import Traits, typical_size
from difftest.judge.enclosure import plain_radius
from difftest.reference.step import flatten

ROUGHEST = 0.15  # a slope that is known less well than this share of itself shows nothing
_SURE = 4  # times the estimated error, which is only an estimate
_JITTER = {"float64": 2.0**-10, "float32": 2.0**-4}
_STEPS = {
    "float64": [2.0**-power for power in (16, 19, 22, 25, 28)],
    "float32": [2.0**-power for power in (4, 6, 8, 10, 12)],
}
_HALF_STEPS = [2.0**-power for power in (2, 3, 4, 5)]


@dataclass(frozen=True)
class Slope:
    """How far the value's slope along a direction is from what the gradient says."""

    claimed: float
    residual: float
    error: float  # of the numerical derivative
    room: float  # that rounding gives the claim
    scale: float  # the size that such a slope has
    step: float = 0

    @property
    def found(self) -> float:
        return self.claimed + self.residual

    @property
    def agrees(self) -> bool:
        return abs(self.residual) <= self.room + _SURE * self.error

    @property
    def accuracy(self) -> float:
        if not self.error:
            return 0.0
        return self.error / self.scale if self.scale else math.inf

    @property
    def claims_a_nan(self) -> bool:
        """Such a claim is given a room of -inf, so that no slope agrees with it."""
        return self.room < 0


@dataclass(frozen=True)
class Audit:
    wrong: dict[int, tuple["Slopes", Slope]]  # by leaf
    accuracy: dict[int, float]  # to which the others agree; infinite if nothing was shown


def audit(source: Source, sample: Sample, dtype: FloatType, leaves: Sequence[int]) -> Audit:
    """`dtype` is that of the answer: the gradient need be no better."""
    slopes = Slopes(source, sample, dtype, seed=0)
    if source.value_precision is FLOAT64 and len(leaves) > 1:
        together = slopes.worst(slopes.of_leaves(leaves))
        if together.agrees and together.accuracy < 1e-6:
            return Audit({}, dict.fromkeys(leaves, together.accuracy))
    found = Audit({}, {})
    again, here = (Slopes(source, sample, dtype, seed) for seed in (1, None))
    for leaf in leaves:
        worst = slopes.worst(slopes.of_leaves([leaf]))
        if not worst.agrees or worst.accuracy > ROUGHEST:  # by chance, a kink may lie in the way
            second = again.worst(again.of_leaves([leaf]))
            worst = second if second.agrees or worst.agrees else worst
            # What is wrong only beside the sample is for other values to show.
            if not worst.agrees and (own := here.worst(here.of_leaves([leaf]))).agrees:
                worst = own if 16 * own.accuracy * worst.scale < abs(worst.residual) else worst
            if not worst.agrees:
                found.wrong[leaf] = slopes, worst
                continue
        found.accuracy[leaf] = worst.accuracy if worst.accuracy <= ROUGHEST else math.inf
    return found


class Slopes:
    """At one point. With no seed, that is the sample itself."""

    def __init__(self, source: Source, sample: Sample, dtype: FloatType, seed: int | None) -> None:
        self.source, self.given, self.seed = source, sample, seed
        self.dtype = coarsest(source.precision, finer(dtype))
        self.random = np.random.default_rng([seed or 0, 2])
        self.steps = _STEPS.get(source.value_precision.name, _HALF_STEPS)

    @cached_property
    def traits(self) -> list[Traits]:
        leaves, sample = self.source.value.given.leaves, self.given
        return [Traits(sample.values[at], leaves[at].eps) for at in sample.wrt]

    @cached_property
    def sample(self) -> Sample:
        sample = unmasked(self.source, self.given)
        return valued(self.source, sample if self.seed is None else self._beside(sample))

    @cached_property
    def cotangent(self) -> Array:
        return flatten(self.sample.cotangents)

    def _beside(self, sample: Sample) -> Sample:
        share = _JITTER.get(self.source.value_precision.name, 0.25)
        for at, own in zip(sample.wrt, self.traits, strict=True):
            if not own.is_structured or np.isin(own.x, (0, 1)).all():
                x, shares = sample.values[at], share * self.random.uniform(0.1, 1, own.x.shape)
                off_zero = own.typical * (shares - 0.55 * share * own.is_signed)
                off_zero *= -1 if own.low < 0 == own.high else 1
                sample = sample.with_value(at, np.where(x == 0, off_zero, x * (1 - shares)))
        return self.source.as_fed(sample)

    @cached_property
    def surroundings(self) -> Surroundings:
        return Surroundings(self.source, self.sample, self.dtype)

    @cached_property
    def gradient(self) -> Array:
        return self.surroundings.centre[self.cotangent.size :]

    @cached_property
    def claim(self) -> Array:
        return np.where(np.isfinite(self.gradient), self.gradient, 0.0)

    @cached_property
    def sizes(self) -> Array:
        """How far each element may move for a step of 1. One that keeps its sign must keep it."""
        parts = zip(self.sample.split(self.sample.x), self.traits, strict=True)
        sizes = flatten([np.maximum(np.abs(x), own.typical * own.is_signed) for x, own in parts])
        has_slope = np.isfinite(self.gradient) | self.surroundings.is_finite
        return np.where(np.isfinite(sizes) & has_slope, sizes, 0.0)

    @cached_property
    def radius(self) -> Array:
        """A library's series may stop short of float64's own digits."""
        return plain_radius(self.claim, self.dtype) / 2 + 2.0**-28 * np.abs(self.claim)

    def of_leaves(self, leaves: Sequence[int]) -> Array:
        parts = zip(self.sample.wrt, self.sample.split(self.sample.x), strict=True)
        return flatten([np.full(x.shape, at in leaves) for at, x in parts])

    def worst(self, among: Array) -> Slope:
        """The first direction that disagrees, or else the first that shows something."""
        found: list[Slope] = []
        for direction, aligned in self._directions(among):
            if found and not direction.any():
                continue
            slope = self.along(direction, aligned)
            if (
                not slope.agrees
                and not (slope := self._with_all_room(slope, direction, aligned)).agrees
            ):
                return slope
            found.append(slope)
        return found[0] if found[0].accuracy <= ROUGHEST else min(found, key=lambda s: s.accuracy)

    def _directions(self, among: Array) -> Iterator[tuple[Array, bool]]:
        """At random; then with small elements weighing as much as large; then with the gradient."""
        yield self.direction(among), False
        effects = np.abs(self.claim) * self.sizes
        usual = min(filter(None, map(typical_size, self.sample.split(effects * among))), default=1)
        yield self.direction(among) * (usual / np.maximum(effects, usual)), False
        yield np.abs(self.direction(among)) * np.sign(self.claim), True

    def direction(self, among: Array) -> Array:
        ways = self.random.uniform(-0.5, 0.5, among.shape)
        return np.asarray((ways + np.copysign(0.5, ways)) * self.sizes * among)

    def along(self, direction: Array, aligned: bool = False) -> Slope:
        """Ever smaller steps, until one agrees. Else three in a row estimate the error."""
        direction = symmetrised(direction, self.sample, self.traits)
        claimed = float(self.claim @ direction)
        room, scale = (_total(part * direction, aligned) for part in (self.radius, self.claim))
        if np.isnan(self.gradient[direction != 0]).any() and self.surroundings.is_finite:
            room = -math.inf  # no slope agrees with a NaN
        seen = []
        for step in self.steps if direction.any() else ():
            if (found := self.residual(direction, step)) is not None:
                if abs(found[0]) <= room and found[1] <= max(room, ROUGHEST * scale / 8):
                    return Slope(claimed, found[0], found[1], room, scale, step)
                seen.append((step, *found))
        if any(residual != -claimed for _, residual, _ in seen):  # else it is flat indeed
            seen = [found for found in seen if found[1] != -claimed]  # the step was rounded away
        best = Slope(claimed, 0, math.inf if direction.any() else 0, abs(room), scale)
        for (wide, first, _), (step, second, noise), (_, third, _) in zip(
            seen, seen[1:], seen[2:], strict=False
        ):
            error = max(abs(first - second), abs(second - third) * step / wide, noise)
            if error < best.error:
                best = Slope(claimed, second, error, room, max(scale, abs(claimed + second)), step)
        return best

    def residual(self, direction: Array, step: float) -> tuple[float, float] | None:
        """A central difference less the claim, and its rounding. None if a side has no value."""
        sample, source = self.sample, self.source
        moves = (sample.at(sample.x + way * direction) for way in (step, -step))
        ends = [source.as_fed(moved, gradient=False) for moved in moves]
        try:
            up, down = map(source.values, ends)
        except Raised:
            return None
        centre = self.surroundings.centre[: self.cotangent.size]
        if up.shape != centre.shape or down.shape != centre.shape:
            return None
        change = np.where(np.isfinite(centre), up - down, 0.0)
        moved = np.where(direction != 0, ends[0].x - ends[1].x, 0.0)
        if not np.isfinite(change).all():
            return None
        terms = np.where(np.isfinite(centre), self.cotangent * centre, 0.0)
        rounded = terms[change != 0] if change.any() else np.abs(terms).max(initial=0)
        noise = source.value_precision.eps * float(np.linalg.norm(rounded)) / (2 * step)
        if not change.any():
            return -float(self.claim @ direction), noise
        return float(self.cotangent @ change - self.claim @ moved) / (2 * step), noise

    def loose_radius(self) -> Array:
        self.surroundings.extend(2)
        return np.asarray(
            np.nan_to_num(self.surroundings.loose()[self.cotangent.size :]) + self.radius
        )

    def _with_all_room(self, slope: Slope, direction: Array, aligned: bool) -> Slope:
        """For the gradient's own cancellation, and for kinks that even the least step crosses."""
        if slope.claims_a_nan:
            return slope
        room = _total(self.loose_radius() * direction, aligned)
        # What a wider run has left of rounding is in its constants, and those errors take turns.
        room *= 2 if not aligned else 1 if self.dtype is self.source.precision else 1 / 4
        try:
            ends = (self.sample.x + way * slope.step * direction for way in (1, -1))
            sides = [self.source.gradient.run(self.sample.at(x)).gradient for x in ends]
            room += 2 * _total(np.nan_to_num(sum(sides) - 2 * self.claim) * direction, aligned)
        except Raised:
            room = math.inf
        error = (
            max(slope.error, min(room, abs(slope.residual)) / _SURE)
            if abs(slope.residual) <= room
            else slope.error
        )
        return Slope(slope.claimed, slope.residual, error, room, slope.scale, slope.step)


def _total(terms: Array, aligned: bool) -> float:
    """Terms of random signs add up as a random walk does."""
    return float(np.linalg.norm(terms, 1 if aligned else 2))
