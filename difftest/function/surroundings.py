"""How the truth behaves around one sample, found by calling it nearby.

The catalogue's judge looks inside the reference to see where it rounds. Here two tiny steps along
a ray show the same from outside: their difference is the conditioning, and what they fail to
extrapolate back to the centre is either float64's own rounding, or a jump at a kink.
"""

import contextlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from difftest.dtypes import FLOAT64, Array, FloatType
from difftest.function.calling import Raised
from difftest.function.given import Sample
from difftest.function.source import Source
from difftest.function.traits import Traits, largest_size, typical_size
from difftest.function.variations import MOST_ALONE
from difftest.judge.enclosure import APPROXIMATION, plain_radius, units
from difftest.judge.kinks import NUDGE
from difftest.reference.step import flatten, unflatten

_WIDEST = 0.25  # of a probe


@dataclass(frozen=True)
class Ray:
    slope: Array  # for a relative change of 1 in every input and cotangent
    gap: Array  # from the centre to where the ray leads back to
    limit: Array
    jumps: Array  # a mask: the gap is no rounding
    poles: Array  # a mask: it has no finite limit


class Surroundings:
    """Flat arrays hold the values, and then the gradient. `dtype` is that of the answer."""

    def __init__(self, source: Source, sample: Sample, dtype: FloatType) -> None:
        self.source, self.sample, self.dtype = source, sample, dtype
        self.centre = source.both(sample)
        self.shapes = [x.shape for x in (*sample.cotangents, *sample.split(sample.x))]
        self.values = slice(0, sum(g.size for g in sample.cotangents))
        self.gradient = slice(self.values.stop, self.centre.size)
        self.rays = self.probes = 0
        self._share = units(dtype, careful=False) * dtype.eps  # by which a probe moves an input
        self.slope, self.noise, *self._reaches = (np.zeros(self.centre.shape) for _ in range(4))
        self.poles = np.zeros(self.centre.shape, bool)
        self.sides: list[tuple[Array, Array]] = []  # for each ray: where it jumps, and to what

    @cached_property
    def plain(self) -> Array:
        return np.nan_to_num(plain_radius(self.centre, self.dtype), posinf=0)

    @cached_property
    def finite(self) -> Sample:
        return unmasked(self.source, self.sample, self.centre[self.values])

    @cached_property
    def is_finite(self) -> bool:
        """Whether no input or output is NaN or infinite, but for masks."""
        values = self.centre[self.values]
        if self.finite is not self.sample:
            values = values[~np.isneginf(values)]
        return all(np.isfinite(x).all() for x in (values, self.finite.x))

    def careful(self) -> Array:
        """How far a careful implementation may be, by the rays so far."""
        return np.asarray(self.plain + units(self.dtype) * self.dtype.eps * self.slope)

    def loose(self) -> Array:
        """And one that rounds at every step of the truth's formula, or of the textbook's."""
        share = max(units(self.dtype, careful=False) * self.dtype.eps, APPROXIMATION)
        terms = share * (self.slope + self.terms)
        return np.asarray(self.plain + np.fmax(terms, self.scaled_noise()))

    def scaled_noise(self) -> Array:
        """The source's own rounding, as it would be in the answer's dtype."""
        return np.asarray(2 * self.noise * (self.dtype.eps / self.source.precision.eps))

    def extend(self, rays: int) -> None:
        for number in range(self.rays, rays):
            ray = self.ray(number)
            smooth = ~(ray.jumps | ray.poles)
            np.fmax(self.slope, np.abs(ray.slope), out=self.slope, where=~ray.poles)
            np.fmax(self.noise, np.abs(ray.gap), out=self.noise, where=smooth)
            self.poles |= ray.poles
            places = np.flatnonzero(ray.jumps & ~ray.poles)
            self.sides.append((places, ray.limit[places]))
        self.rays = max(self.rays, rays)

    def ray(self, number: int, scalars: bool = True) -> Ray:
        """Each even ray has the next as its opposite."""
        random, sample = np.random.default_rng([number // 2, 3]), self.finite
        precision, centre = self.source.precision, self.centre
        step = (NUDGE if precision is FLOAT64 else precision.eps**0.6) * (-1) ** number

        def ways(x: Array) -> Array:
            drawn = random.uniform(-0.5, 0.5, x.shape)
            return np.asarray((drawn + np.copysign(0.5, drawn)) * (scalars or x.size > 1))

        moves = flatten([ways(x) for x in sample.split(sample.x)]) * self._sizes
        moves = symmetrised(moves, sample, self.traits)
        seeds = [ways(g) * g for g in sample.cotangents]
        near, far = (
            self._at(
                replace(
                    sample.at(sample.x + times * step * moves),
                    cotangents=[
                        g + times * step * m for g, m in zip(sample.cotangents, seeds, strict=True)
                    ],
                )
            )
            for times in (1, 2)
        )
        change = far - near
        limit = near - change
        gap, size, floor = limit - centre, np.abs(near), precision.eps**0.7 * self._largest
        jumps = ~(np.abs(gap) <= 4 * np.abs(change) + floor) & ~np.isinf(centre)
        least = precision.eps**0.4 * np.fmax(self._largest, self._largest_seed)
        unsteady = (np.abs(change) > 0.01 * size) & (size > least)
        poles = ~np.isfinite(change) | (unsteady & (jumps | ~np.isfinite(centre)))
        return Ray(change / step, gap, limit, jumps, poles)

    def probe(self, probes: int) -> Array:
        """How far errors of the dtype's real size take each element, across any kink nearby.

        Equal values stay equal, so a tie stays a tie, and gives no room here.
        """
        for number in range(self.probes, probes):
            for reach, sizes in zip(self._reaches, self._roundings(number // 2), strict=False):
                np.fmax(reach, self._probed(number, self._share * sizes), out=reach)
        self.probes = max(self.probes, probes)
        near, far = self._reaches
        return np.where(near <= self.plain, np.fmax(near, far), near)

    def learn_from(self, values: Array) -> None:
        """Values that passed, yet are further off than a probe takes them, show rounding inside.

        A small signal on a large offset is rounded by far more than a share of itself.
        """
        part = self.values
        error = np.abs(values - self.centre[part]) - self.plain[part] / 4
        error = float(np.linalg.norm(error[np.isfinite(error) & (error > 0)]))
        if error:
            moved = self._probed(0, self._share * np.abs(self.finite.x))[part]
            reach = float(np.linalg.norm(moved[np.isfinite(moved)]))
            if 0 < reach < 2 * error:
                self._share, self.probes = min(self._share * 2 * error / reach, _WIDEST), 0

    def _probed(self, number: int, sizes: Array) -> Array:
        random, x = np.random.default_rng([number // 2, 4]), self.finite.x
        ways = random.uniform(-1, 1, self.ranks.max() + 1)[self.ranks] * (-1) ** number
        moved = self._at(self.finite.at(x + ways * np.sign(x) * sizes))
        return np.asarray(np.abs(moved - self.centre))

    def _roundings(self, turn: int) -> list[Array]:
        """An element errs by a share of itself, or of what is added to it.

        That may be a typical element. Or it is as large as the value, as the 1 of a hinge loss is.
        So large an error counts only where the answer is otherwise constant.
        """
        own = np.abs(self.finite.x)
        parts = zip(self.finite.split(own), self.traits, strict=True)
        typical = flatten([np.fmax(x, traits.typical * traits.is_signed) for x, traits in parts])
        offset = min(typical_size(self.centre[self.values]), 1)
        far = [np.fmax(own, offset)] if typical_size(own) < offset / 4 else []
        return [typical if turn % 2 else own, *far]

    @cached_property
    def ranks(self) -> Array:
        """For each element of the inputs, a number that those of the same size share."""
        return np.unique(np.abs(self.finite.x), return_inverse=True)[1]

    @cached_property
    def terms(self) -> Array:
        """The size of what a usual formula may subtract, as `1 - tanh(x)²` does from 1.

        That is the answer where an argument is small, if it stays bounded on the way there.
        """
        sample, leaves = self.finite, self.source.value.given.leaves
        terms, values = np.zeros(self.centre.shape), self.values
        for at in [at for at in sample.wrt if not leaves[at].in_module][:MOST_ALONE]:
            own = self.traits[sample.wrt.index(at)]
            if top := max(own.high, -own.low):
                x, scale = sample.values[at], min(1 / top, 1)
                calm, calmer, calmest = (
                    self._at(sample.with_value(at, np.where(own.ordinary, x * scale / by, x)))
                    for by in (1, 16, 256)
                )
                found = np.fmax(np.abs(calm), np.abs(calmer))
                found[values] = np.fmax(found[values], np.abs(calm - calmer)[values] / scale)
                np.fmax(terms, found, out=terms, where=np.abs(calmest) <= 2 * np.abs(calmer))
        most = np.full(terms.shape, self._largest_seed)
        most[values] = largest_size(sample.x)
        usual = self._by_array(
            lambda part: np.nan_to_num(np.abs(part), posinf=0).sum() / (part.size or 1)
        )
        return np.asarray(np.fmax(np.fmin(terms, np.fmax(most, self._largest)), usual))

    @cached_property
    def beside_a_nan(self) -> Array:
        """The elements that depend on an input or an output that is NaN or infinite."""
        x, found = self.finite.x, ~np.isfinite(self.centre)
        others = [valued(self.source, self.finite)]
        if not np.isfinite(x).all():
            others += [self.finite.at(np.where(np.isfinite(x), x, value)) for value in (1e3, -1e3)]
        for other in (other for other in others if other is not self.finite):
            found |= ~np.isclose(self._at(other), self.centre, 1e-9, 0)
        found[self.gradient] |= ~np.isfinite(x)
        return found

    @cached_property
    def traits(self) -> list[Traits]:
        leaves = self.source.value.given.leaves
        return [Traits(self.sample.values[at], leaves[at].eps) for at in self.sample.wrt]

    @cached_property
    def _sizes(self) -> Array:
        parts = zip(self.finite.split(self.finite.x), self.traits, strict=True)
        sizes = flatten([np.where(x == 0, own.typical, np.abs(x)) for x, own in parts])
        return np.where(np.isfinite(sizes), sizes, 0.0)

    @cached_property
    def _largest(self) -> Array:
        return self._by_array(largest_size)

    @cached_property
    def _largest_seed(self) -> float:
        return largest_size(flatten(self.sample.cotangents))

    def _by_array(self, measure: Callable[[Array], float]) -> Array:
        parts = unflatten(self.centre, self.shapes)
        return np.repeat([measure(part) for part in parts], [part.size for part in parts])

    def _at(self, sample: Sample) -> Array:
        """NaN outside the function's domain."""
        with contextlib.suppress(Raised):
            if (found := self.source.both(sample)).shape == self.centre.shape:
                return found
        return np.full(self.centre.shape, np.nan)


def unmasked(source: Source, sample: Sample, values: Array | None = None) -> Sample:
    """With a very negative number for -inf, if that changes no value, as for a softmax."""
    masks = np.isneginf(sample.x)
    if not masks.any():
        return sample
    other = sample.at(np.where(masks, -1e4 - 2 * largest_size(sample.x), sample.x))
    try:
        values, there = source.values(sample) if values is None else values, source.values(other)
    except Raised:
        return sample
    same = np.isclose(there, values, 64 * source.value_precision.eps, 0)
    return other if (same | (np.isneginf(values) & (there < -1e3))).all() else sample


def valued(source: Source, sample: Sample) -> Sample:
    """With no cotangent for the outputs that are NaN or infinite, since those have no slope."""
    finite = np.isfinite(source.values(sample))
    if finite.all():
        return sample
    seeds = flatten(sample.cotangents) * finite
    return replace(sample, cotangents=unflatten(seeds, [g.shape for g in sample.cotangents]))


def symmetrised(flat: Array, sample: Sample, traits: Sequence[Traits]) -> Array:
    """A function may read only half of a symmetric matrix, which must then stay symmetric."""
    if not any(own.is_symmetric for own in traits):
        return flat
    parts = zip(sample.split(flat), traits, strict=True)
    return flatten([(x + x.swapaxes(-1, -2)) / 2 if own.is_symmetric else x for x, own in parts])
