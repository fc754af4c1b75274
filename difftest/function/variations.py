"""Other values in the given shapes, which keep to what the given values show."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import pairwise

import numpy as np
from numpy.random import Generator

from difftest.dtypes import FLOATS, Array, FloatType
from difftest.function.attempts import Attempt
from difftest.function.calling import Callee
from difftest.function.given import Sample
from difftest.function.traits import Traits

Change = Callable[[Generator, Traits, FloatType], Array | None]  # None: it does not apply

MOST_ALONE = 3  # arguments that each get a variation to themselves
_LARGE = 200_000  # elements, from which fewer variations are tried
_EDGES = (0.5, 1.0, 2.0, 3.0, 6.0)  # where activations and losses have their kinks


def variations(
    subject: Callee, base: Sample, extreme: bool, repeat: Callable[[], bool]
) -> Iterator[Attempt]:
    """`repeat` says whether an index may come twice, where the given ones differ only by chance."""
    random = np.random.default_rng([subject.seed, 1])
    leaves = subject.given.leaves
    dtypes = {at: FLOATS[subject.dtype_of(leaves[at])] for at in base.wrt}
    traits = {at: Traits(base.values[at], max(leaves[at].eps, dtypes[at].eps)) for at in base.wrt}
    free = [at for at in base.wrt if base.values[at].size and not traits[at].is_structured]
    arguments = [at for at in free if not leaves[at].in_module]
    indices = [at for at, leaf in enumerate(leaves) if not (leaf.is_float or leaf.in_module)]

    def changed(change: Change, places: list[int], sample: Sample = base) -> Sample:
        for at in places:
            own, dtype = traits[at], dtypes[at]
            if (new := change(random, own, dtype)) is not None:
                sample = sample.with_value(at, np.where(own.ordinary, dtype.round(new), own.x))
        return sample

    def reindexed(sentinels: bool) -> Sample:
        sample = base
        for at in indices:
            if (new := _indices(random, base.values[at], repeat, sentinels)) is not None:
                sample = sample.with_value(at, new)
        return sample

    def alone(change: Change) -> Iterator[tuple[int, Sample]]:
        return ((at, changed(change, [at])) for at in arguments[:MOST_ALONE])

    def every() -> Iterator[Attempt]:
        yield Attempt("other values", changed(_shuffled, free, reindexed(False)))
        yield Attempt("ignored indices", reindexed(True))
        tied = changed(_ties, arguments)
        yield Attempt("ties", _equal_operands(random, tied, traits, arguments))
        yield Attempt("zeros", changed(_zeros, arguments))
        if base.x.size < _LARGE:  # for what works along another axis than the last
            for axis in 0, 1, -2:
                yield Attempt("ties", changed(_ties_along(axis), arguments))
            yield Attempt("zeros", changed(_scaled(0), arguments[:1]))
        yield Attempt("round values", changed(_round, arguments))
        yield Attempt("small values", changed(_scaled(2.0**-7), arguments[:1]))
        yield from (Attempt("saturated values", sample) for _, sample in alone(_saturated))
        for at, sample in alone(_masked):
            yield Attempt("masks", _with_targets_unmasked(sample, base, at), masked=at)
        for word, power in (("huge values", 0.4), ("tiny values", -0.4)) if extreme else ():
            yield from (Attempt(word, sample) for _, sample in alone(_of_the_range(power)))

    return (replace(found, varied=True) for found in every() if found.sample is not base)


def _shuffled(random: Generator, own: Traits, dtype: FloatType) -> Array:
    """A weight of all ones or a bias of all zeros hides faults, so it becomes uneven."""
    if own.low == own.high:
        value, share = own.low, random.uniform(0.5, 1, own.x.shape)
        return np.asarray(
            (value / share if abs(value) > 1 else value * share) if value else share / 2
        )
    ordinary = own.x[own.ordinary]
    return np.asarray(random.choice(ordinary, own.x.shape))


def _ties(random: Generator, own: Traits, dtype: FloatType) -> Array | None:
    """In each lane of the last axis, three elements are the largest and two the smallest."""
    if not own.x.ndim or own.x.shape[-1] < 2:
        return None
    x = np.where(own.ordinary, own.x, own.low).reshape(-1, own.x.shape[-1])
    highs, lows = x.max(1, keepdims=True), x.min(1, keepdims=True)
    # The rest move away from the ties, so that rounding does not join them.
    middle, columns = (highs + lows) / 2, random.permutation(x.shape[1])
    x = middle + 0.75 * (x - middle)
    first, second = (highs, lows) if len(columns) > 4 else (_in_turn(highs, lows), None)
    x[:, columns[:3]] = first
    x[:, columns[3:5]] = x[:, columns[3:5]] if second is None else second
    if len(x) > 3:
        x[-1] = x[-2]
    return np.asarray(x.reshape(own.x.shape))


def _ties_along(axis: int) -> Change:
    def change(random: Generator, own: Traits, dtype: FloatType) -> Array | None:
        if own.x.ndim < {0: 2, 1: 3, -2: 4}[axis]:
            return None
        tied = _ties(random, Traits(own.x.swapaxes(axis, -1), own.eps), dtype)
        return None if tied is None else tied.swapaxes(axis, -1)

    return change


def _in_turn(first: Array, second: Array) -> Array:
    return np.where(np.arange(len(first))[:, None] % 2, second, first)


def _equal_operands(
    random: Generator, sample: Sample, traits: dict[int, Traits], places: list[int]
) -> Sample:
    """Some elements of two tensors of one shape are equal."""
    for first, second in pairwise(places):
        x, y, own = sample.values[first], sample.values[second], traits[second]
        if x.shape == y.shape and own.eps <= traits[first].eps:
            fits = own.ordinary & (own.low <= x) & (x <= own.high)
            sample = sample.with_value(second, np.where(fits & _some(random, x, 0.3), x, y))
    return sample


def _some(random: Generator, x: Array, share: float) -> Array:
    chosen = np.array(random.random(x.shape) < share)
    chosen.flat[random.integers(x.size)] = True
    return chosen


def _zeros(random: Generator, own: Traits, dtype: FloatType) -> Array | None:
    """Scattered, and one whole row."""
    if not own.has_zero_in_range:
        return None
    chosen = _some(random, own.x, 0.2)
    if own.x.ndim > 1 and own.x.size > own.x.shape[-1]:
        chosen.reshape(-1, own.x.shape[-1])[-1] = True
    return np.where(chosen, 0.0, own.x)


def _round(random: Generator, own: Traits, dtype: FloatType) -> Array | None:
    is_wide = own.is_signed and max(own.high, -own.low) > 1
    edges = [x for e in _EDGES for x in (e, -e) if is_wide or own.low <= x <= own.high]
    if not edges:
        return None
    chosen = _some(random, own.x, min(0.5, 2000 / own.x.size))
    return np.where(chosen, np.resize(random.permutation(edges), own.x.shape), own.x)


def _scaled(factor: float) -> Change:
    return lambda random, own, dtype: factor * own.x if own.has_zero_in_range else None


def _saturated(random: Generator, own: Traits, dtype: FloatType) -> Array | None:
    """Up to where exp overflows. Values that all lie between -1 and 1 may have to stay there."""
    top, reach = max(own.high, -own.low), min(100, math.log(dtype.max) + 12 * (dtype.max > 1e5) + 1)
    if not own.is_signed or not 1 < top < reach:
        return None
    x = np.array(own.x * (reach / top))
    x.flat[random.permutation(x.size)[:2]] = reach, -reach
    return x


def _masked(random: Generator, own: Traits, dtype: FloatType) -> Array | None:
    """Scattered, and as the padding at the start of one row. No lane is left empty."""
    if not own.is_signed or own.x.shape[-1] < 3:
        return None
    chosen = _some(random, own.x, 0.25).reshape(-1, own.x.shape[-1])
    chosen[0, : chosen.shape[1] // 3] = True
    x = np.where(own.ordinary, own.x, -np.inf).reshape(chosen.shape)
    chosen[np.arange(len(x)), x.argmax(1)] = False
    return np.where(chosen.reshape(own.x.shape), -np.inf, own.x)


def _of_the_range(power: float) -> Change:
    return lambda random, own, dtype: own.x * dtype.max**power


def _indices(
    random: Generator, x: Array, repeat: Callable[[], bool], sentinels: bool
) -> Array | None:
    """Whole rows change places, so that whatever holds within a row still does."""
    if (
        not (x.ndim and x.size)
        or len(x) < 2
        or Traits(x).is_sorted
        or (x.dtype == bool and x.ndim > 1)
    ):
        return None
    if sentinels:
        sentinel = sentinel_of(x)
        if sentinel is None:
            return None
        chosen = _some(random, x, 0.5)
        chosen.flat[x.argmax()] = False
        return np.where(chosen, sentinel, x).astype(x.dtype)
    by_chance = len(x) ** 2 < 4 * (int(x.max()) + 1) and len(x) <= x.max()
    if len(np.unique(x, axis=0)) == len(x) and not (by_chance and repeat()):
        return np.asarray(random.permutation(x))
    rows = random.permutation(len(x))
    rows[-1] = rows[0]
    return np.asarray(x[rows])


def sentinel_of(x: Array) -> int | None:
    """The one negative value among indices, such as -100."""
    negative = np.unique(x[x < 0])
    return int(negative[0]) if len(negative) == 1 and x.max() > 1 else None


def _with_targets_unmasked(sample: Sample, base: Sample, at: int) -> Sample:
    """A mask on the class that an index names would make a loss infinite."""
    if sample is base:
        return base
    x, own = sample.values[at].copy(), base.values[at]
    for index in base.values:
        if index.dtype.kind in "iu" and index.shape == x.shape[:-1]:
            places = np.clip(index, 0, x.shape[-1] - 1)[..., None].astype(np.intp)
            np.put_along_axis(x, places, np.take_along_axis(own, places, -1), -1)
    return sample.with_value(at, x)
