"""A step's point, and lines through it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.random import Generator

from difftest.dtypes import Array
from difftest.reference.step import Partial, Point, RuleError, Step, flatten, unflatten
from difftest.verify.slopes import Slopes, differences, scale_of


@dataclass(frozen=True)
class FlatStep:
    """All of a step's inputs as one flat vector."""

    step: Step
    point: Point
    random: Generator

    @cached_property
    def x(self) -> Array:
        return flatten(self.point.inputs)

    @cached_property
    def owners(self) -> Array:
        """The input that each element belongs to."""
        return np.repeat(np.arange(len(self.step.inputs)), [x.size for x in self.point.inputs])

    @cached_property
    def active(self) -> Array:
        return np.array(self.step.active)[self.owners]

    @cached_property
    def extent(self) -> tuple[float, float]:
        """The least and greatest size among the values, zero and infinity aside, and 1."""
        sizes = np.abs(self.x[np.isfinite(self.x) & (self.x != 0)])
        return float(sizes.min(initial=1)), float(sizes.max(initial=1))

    @cached_property
    def scale(self) -> Array:
        """Each value moves in proportion to its size, and those held fixed not at all."""
        at_zero = scale_of(np.array(self.extent[0]), 1)
        return np.where(self.active & np.isfinite(self.x), scale_of(self.x, at_zero), 0.0)

    @cached_property
    def groups(self) -> Array:
        """The same number for values of the same size."""
        return np.unique(np.abs(self.x), return_inverse=True)[1]

    def direction(self, free: Array, tied: bool = False) -> Array:
        """A random direction. One that is `tied` keeps zeros at zero and equal values equal."""
        size = self.x.size
        steps = self.random.integers(1 << 14, 1 << 16, size) / (1 << 16)
        steps = steps * self.random.choice((-1.0, 1.0), size)
        if tied:
            held = np.bincount(self.groups, ~(free & self.active))[self.groups] > 0
            steps = np.where(held | np.isnan(self.x), 0.0, steps[self.groups] * np.sign(self.x))
        return np.where(free, steps * self.scale, 0.0)

    def split(self, flat: Array) -> list[Array]:
        return unflatten(flat, [x.shape for x in self.point.inputs])

    def tangents(self, direction: Array) -> Partial:
        pairs = zip(self.split(direction), self.step.active, strict=True)
        return [tangent if active else None for tangent, active in pairs]

    def cotangents(self, flat: Array) -> list[Array]:
        return unflatten(flat, [out.shape for out in self.point.outputs])

    def moved(self, by: Array) -> list[Array]:
        return self.split(np.where(by == 0, self.x, self.x + by))

    def forward(self, inputs: Sequence[Array]) -> Array:
        return flatten(self.step.forward(inputs))

    def slopes(
        self,
        function: Callable[[Sequence[Array]], Array],
        direction: Array,
        thorough: bool = False,
        gain: float = 1,
    ) -> Slopes:
        centre = function(self.point.inputs)

        def along(t: float) -> Array:
            try:
                found = function(self.moved(t * direction))
            except RuleError:  # the line has left the op's domain
                return np.full(centre.shape, np.nan)
            return found if found.shape == centre.shape else np.full(centre.shape, np.nan)

        return differences(along, centre, self.extent[1] * gain, thorough)

    def name(self, element: int) -> str:
        at = self.owners[element]
        place = np.unravel_index(
            element - np.argmax(self.owners == at), self.point.inputs[at].shape
        )
        name, number = self.step.places[at]
        return f"{name}{'' if number is None else [number]}{list(map(int, place)) or ''}"
