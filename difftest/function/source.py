"""Where the truth comes from: callables that give a value and a gradient, and how precisely."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from difftest.dtypes import FLOAT32, FLOAT64, FLOATS, Array, FloatType
from difftest.function.calling import Callee
from difftest.function.given import Sample
from difftest.function.traits import largest_size
from difftest.reference.step import flatten


@dataclass(frozen=True)
class Source:
    """The value is the truth. The gradient is believed only as far as it is the value's slope."""

    value: Callee
    gradient: Callee
    value_precision: FloatType  # as measured, which may be coarser than the dtype that it runs in
    precision: FloatType  # of both
    is_own: bool  # whether the gradient is that of the function under test
    witness: Callee | None = None  # a reference, in the dtypes of the inputs
    twin: Callee | None = None  # beside a reference: the function under test, in float64

    def values(self, sample: Sample) -> Array:
        return flatten(self.value.values(sample))

    def both(self, sample: Sample) -> Array:
        """Flat: the values, and then the gradient."""
        run = self.gradient.run(sample)
        values = run.outputs if self.value is self.gradient else self.value.values(sample)
        return np.concatenate([flatten(values), run.gradient])

    def as_fed(self, sample: Sample, gradient: bool = True) -> Sample:
        """With the values rounded as a call will round them."""
        callees = (self.value, self.gradient)[: 1 + gradient]
        if all(callee.dtype is FLOAT64 for callee in callees):
            return sample
        leaves = self.value.given.leaves
        for at in sample.wrt:
            dtypes = (c.dtype or FLOATS[leaves[at].dtype] for c in callees)
            sample = sample.with_value(at, coarsest(*dtypes).round(sample.values[at]))
        return sample


def coarsest(*dtypes: FloatType) -> FloatType:
    return max(dtypes, key=lambda dtype: dtype.eps)


def finer(dtype: FloatType) -> FloatType:
    """For a half dtype's function run in a wider one: what would not show in half is no fault."""
    return replace(FLOAT32, eps=dtype.eps / 1024) if dtype.half else dtype


def widest_first(callee: Callee, own: FloatType) -> Iterator[Callee]:
    if callee.bridge.widens:
        yield callee.in_dtype(FLOAT64, widened=True)
    if callee.bridge.compiles_each_shape:  # then one compile of the whole is quicker
        yield replace(callee.in_dtype(FLOAT64), mode=next(iter(callee.bridge.compilers())))
    yield callee.in_dtype(FLOAT64)
    if own.half:
        yield callee.in_dtype(FLOAT32)
    yield callee.in_dtype(None)


def precisions(callee: Callee, sample: Sample, own: FloatType, gradient: bool) -> list[FloatType]:
    """Of its value and its gradient. A function that takes float64 may work in float32 inside."""
    found = [callee.dtype or own] * (1 + gradient)
    floors = 0, 1e-14 * largest_size(flatten(sample.cotangents))  # a zero's noise says nothing
    for dtype, step, coarser in (FLOAT64, 2.0**-21, FLOAT32), (FLOAT32, 2.0**-10, own):
        if dtype in found and coarser.eps > dtype.eps:
            steps = [_along(callee, sample, times * step, gradient) for times in (1, 2, 3)]
            for at, points in enumerate(zip(*steps, strict=True)):
                roughness = _roughness(points, floors[at])
                if roughness is None:  # it is constant, or such steps are lost in it
                    far = _along(callee, sample, 64 * step, gradient)[at]
                    roughness = float(
                        (far != points[0]).any() and (FLOAT32.round(far) == far).all()
                    )
                elif all((coarser.round(x) == x).all() for x in points):  # by chance, even steps
                    roughness = 1
                if found[at] is dtype and roughness > (1e-3 if dtype is FLOAT64 else 0.25):
                    found[at] = coarser
    return found


def _along(callee: Callee, sample: Sample, step: float, gradient: bool) -> list[Array]:
    """The cotangent moves too, so that a gradient that is constant still changes."""
    random = np.random.default_rng(0)
    moved = sample.at(sample.x * (1 - step * random.random(sample.x.shape)))
    if not gradient:
        return [flatten(callee.values(moved))]
    seeds = [g * (1 - step * random.random(g.shape)) for g in sample.cotangents]
    run = callee.run(replace(moved, cotangents=seeds))
    return [flatten(run.outputs), run.gradient]


def _roughness(points: Sequence[Array], floor: float) -> float | None:
    """How unevenly two equal steps change it, from 0 to 1. None if they do not."""
    first, second = points[1] - points[0], points[2] - points[1]
    size = np.abs(first) + np.abs(second)
    moving = np.isfinite(size) & (size > 1e-12 * np.abs(points[1]) + floor)
    uneven = np.abs(second - first)[moving] / size[moving]
    return float(np.quantile(uneven, 0.75)) if moving.any() else None
