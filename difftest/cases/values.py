"""The kinds of values that tensors are filled with. Real faults were found at each."""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any, TypeVar

import numpy as np
from numpy.random import Generator

from difftest.cases.model import Input
from difftest.dtypes import Array, FloatType, Shape

LADDER = "ladder"  # the kind of values that holds every edge value of an elementwise op
LADDER_SIZE = 192

T = TypeVar("T")
Change = Callable[[Generator, Array, Input, FloatType], Array]


def _one_of(random: Generator, options: Sequence[T]) -> T:
    return options[int(random.random() * len(options))]  # Generator.choice is ten times as slow


def _put(random: Generator, x: Array, values: Sequence[float], count: int) -> Array:
    if x.size:
        places = random.permutation(x.size)[:count]
        x.flat[places] = np.take(values, (random.random(len(places)) * len(values)).astype(int))
    return x


def _ties(count: int, gap: float = 0) -> Change:
    """Along one axis, each lane's largest and smallest values occur `count` times."""

    def change(random: Generator, x: Array, tensor: Input, dtype: FloatType) -> Array:
        if x.size < 2:
            return x
        least = min(count, max(x.shape))
        axis = _one_of(random, [at for at, size in enumerate(x.shape) if size >= least])
        ordered = np.sort(x.swapaxes(axis, -1))
        # Lanes that are too short for ties at both ends take the ends in turn.
        turns = np.arange(x.size // x.shape[axis]) + (random.random() < 0.5)
        ordered = np.where(turns.reshape(*ordered.shape[:-1], 1) % 2, ordered[..., ::-1], ordered)
        near = 1 + gap * max(8 * dtype.eps, 1e-6) * np.arange(min(count, x.shape[axis]))
        ordered[..., :count] = ordered[..., :1] * near
        if x.shape[axis] >= 2 * count:
            ordered[..., -count:] = ordered[..., -1:] * near
        return random.permuted(ordered, axis=-1).swapaxes(axis, -1)

    return change


def _all_equal(random: Generator, x: Array, tensor: Input, dtype: FloatType) -> Array:
    return np.full_like(x, x.flat[0]) if x.size else x


def _all_zero(random: Generator, x: Array, tensor: Input, dtype: FloatType) -> Array:
    return np.zeros_like(x)


def _whole(random: Generator, x: Array, tensor: Input, dtype: FloatType) -> Array:
    return np.array(np.round(x) + 0.0)


def _some(values: Sequence[float], share: float) -> Change:
    return lambda random, x, tensor, dtype: _put(random, x, values, 1 + int(share * x.size))


def _on_edges(random: Generator, x: Array, tensor: Input, dtype: FloatType) -> Array:
    return _put(random, x, _edges(tensor) or (0.0, 1.0, -1.0, 0.5), 1 + x.size // 2)


def _decades(low: float, high: float, mixed: bool = False) -> Change:
    """Scaled by powers of ten, given as shares of the dtype's range of exponents.

    A ladder climbs through them all, so that no narrow band of sizes is left to chance.
    """

    def change(random: Generator, x: Array, tensor: Input, dtype: FloatType) -> Array:
        span = math.log10(dtype.max) - 1
        shares: Any = random.uniform(low, high, x.shape if mixed else None)
        if x.shape == (LADDER_SIZE,) and not mixed:
            shares = np.linspace(low, high, LADDER_SIZE)
        with np.errstate(over="ignore"):
            return np.array(x * 10 ** (span * shares))

    return change


def _saturated(random: Generator, x: Array, tensor: Input, dtype: FloatType) -> Array:
    overflow = math.log(dtype.max)
    sizes = (10.0, 20.0, 40.0, 100.0, overflow - 1, overflow + 1)
    return _put(random, x, [sign * size for size in sizes for sign in (1, -1)], 1 + x.size // 2)


def _negative(random: Generator, x: Array, tensor: Input, dtype: FloatType) -> Array:
    return np.array(-np.abs(x))


def _ladder(random: Generator, x: Array, tensor: Input, dtype: FloatType) -> Array:
    rungs = np.concatenate([_edges(tensor), ladder(dtype)])
    rungs = rungs[(rungs >= tensor.low) & (rungs <= tensor.high)][: max(x.size, LADDER_SIZE)]
    flat = x.ravel()
    flat[: len(rungs)] = random.permutation(rungs)[: x.size]
    return random.permutation(flat).reshape(x.shape)


@cache
def ladder(dtype: FloatType) -> Array:
    """The edge values of an elementwise op, from the subnormal to the largest."""
    top, overflow = math.log10(dtype.max), math.log(dtype.max)
    sizes = [
        *(0.0, 0.25, 0.5, 0.75, 1.0, 1.5, 2.0, 2.5, 3.0, 4.0, 5.0, 6.0, 8.0, 15.0, 20.0, 30.0),
        *(50.0, 1 - dtype.eps, 1 + dtype.eps, 0.99, 1.01, math.pi / 2, math.pi),
        *(overflow / 2 + 1, overflow - 1, overflow + 1, dtype.tiny / 4, dtype.tiny, dtype.max / 2),
        *10.0 ** np.arange(-9, 10),
        *10.0 ** np.round(top * np.linspace(-0.95, 0.95, 20)),
    ]
    rounded = np.unique(dtype.round(sizes))
    rounded = rounded[np.isfinite(rounded)]
    return np.concatenate([rounded, -rounded])


def _edges(tensor: Input) -> tuple[float, ...]:
    return tuple(x for x in (*tensor.edges, tensor.low, tensor.high) if math.isfinite(x))


def _masked(random: Generator, x: Array, tensor: Input, dtype: FloatType) -> Array:
    """Scattered, and in a long tensor also a whole block at the start, as padding makes."""
    if tensor.maskable and x.size > 1:
        x = _put(random, x, [-math.inf], 1 + x.size // 4)
        x.flat[: x.size // 3 if x.size > LADDER_SIZE else 0] = -math.inf
    return x


def _unchanged(random: Generator, x: Array, tensor: Input, dtype: FloatType) -> Array:
    return x


# In the order in which a signature gets them: a target whose calls are costly sees the first few.
KINDS: tuple[tuple[str, Change], ...] = (
    ("ordinary", _unchanged),
    ("ties of two", _ties(2)),
    ("one zero", _some([0.0], 0)),
    ("one NaN", _some([math.nan], 0)),
    ("whole numbers", _whole),
    ("negative", _negative),
    ("all equal", _all_equal),
    ("edges", _on_edges),
    (LADDER, _ladder),
    ("equal operands", _unchanged),
    ("ties of three", _ties(3)),
    ("infinities", _some([math.inf, -math.inf], 0.2)),
    ("zeros", _some([0.0, 0.0, -0.0], 0.4)),
    ("saturated", _saturated),
    ("units", _some([0.0, -0.0, 1.0, -1.0], 0.7)),
    ("tiny", _decades(-1, -0.1)),
    ("huge", _decades(0.1, 1)),
    ("several NaNs", _some([math.nan], 0.25)),
    ("near ties", _ties(2, gap=1)),
    ("mixed decades", _decades(-0.3, 0.3, mixed=True)),
    ("all zero", _all_zero),
)
_SCALED = ("tiny", "huge")
_ALSO_EQUAL = ("saturated", *_SCALED)  # in these, operands share a third of their values
_WITH_MASKS = (*KINDS[:2], ("masks", _masked), *KINDS[2:])
_INDEX_KINDS = (
    "any", "duplicates", "any", "any", "all equal", "any", "negative", "ends", "any", "too large",
)  # fmt: skip


def _kinds_of(inputs: Mapping[str, Input]) -> tuple[tuple[str, Change], ...]:
    return _WITH_MASKS if any(tensor.maskable for tensor in inputs.values()) else KINDS


def of_each_size(inputs: Mapping[str, Input]) -> list[int]:
    """The numbers of the value sets that are ordinary, tiny and huge."""
    return [n for n, (kind, _) in enumerate(_kinds_of(inputs)) if n == 0 or kind in _SCALED]


def of_further_sizes(inputs: Mapping[str, Input]) -> list[int]:
    """Numbers of further value sets that are tiny or huge. Many faults need a narrow band."""
    step = len(_kinds_of(inputs))
    return [n + step * again for again in (1, 2, 3) for n in of_each_size(inputs)[1:]]


def a_third(inputs: Mapping[str, Input], turn: int) -> list[int]:
    """The numbers of every third value set, so that three turns reach all kinds."""
    return [n for n in range(len(_kinds_of(inputs))) if (n + turn) % 3 == 0]


def fill(
    inputs: Mapping[str, Input], dtype: FloatType, number: int, random: Generator
) -> tuple[dict[str, Array], str]:
    """Value set `number` of a signature, and the name of its kind."""
    kinds = _kinds_of(inputs)
    kind, change = kinds[number % len(kinds)]
    floats = [name for name, tensor in inputs.items() if tensor.kind == "float"]
    # One bad operand among ordinary ones is the commoner case, and hides less.
    odd = floats if random.random() < 0.5 or not floats else [_one_of(random, floats)]
    if kind in _SCALED and all(inputs[name].shape == (LADDER_SIZE,) for name in floats):
        odd = floats  # they climb side by side
    values: dict[str, Array] = {}
    selectors = 0
    for name, tensor in inputs.items():
        if tensor.kind == "mask":
            share = (0.5, 0.5, 1.0, 0.5, 0.0)[number % 5] if tensor.shape else number % 2
            mask = np.array(random.random(tensor.shape) < share)
            values[name] = tensor.build(random, mask, number) if tensor.build else mask
        elif tensor.kind == "index":
            values[name] = _indices(random, tensor, number, selectors)
            selectors += not tensor.shape
        else:
            x = plain = _ordinary(random, tensor)
            if name in odd or change in (_ladder, _masked):
                x = change(random, plain.copy(), tensor, dtype)
            if kind == "equal operands" and name != floats[0]:
                x = _like(values[floats[0]], x)
            elif kind in _ALSO_EQUAL and name != floats[0] and floats[0] in odd:
                some = np.arange(x.size).reshape(x.shape) % 3 == 1
                x = np.where(some, _like(values[floats[0]], x), x)
            if tensor.bounded:
                x = np.where((x < tensor.low) | (x > tensor.high), plain, x)
            if tensor.least:
                x = np.where((x != 0) & (np.abs(x) < tensor.least), plain, x)
            if tensor.strict:
                x = np.where(np.isfinite(x), x, plain)
            x = tensor.build(random, x, number) if tensor.build else x
            values[name] = _rounded(x, tensor, dtype)
    return values, kind


def _ordinary(random: Generator, tensor: Input) -> Array:
    low = tensor.low if tensor.low > -1e3 else min(-3.0, tensor.high - 4)
    high = tensor.high if tensor.high < 1e3 else max(3.0, low + 4)
    return np.array(random.uniform(max(low, tensor.low), min(high, tensor.high), tensor.shape))


def _rounded(x: Array, tensor: Input, dtype: FloatType) -> Array:
    """Rounded to the dtype, without being rounded across a bound."""
    rounded = dtype.round(x)
    if not tensor.bounded:
        return rounded
    step = np.clip(dtype.eps * np.abs(x), dtype.tiny, dtype.max)
    rounded = np.where(rounded < tensor.low, dtype.round(x + step), rounded)
    return np.where(rounded > tensor.high, dtype.round(x - step), rounded)


def _like(first: Array, x: Array) -> Array:
    """Values for `x` that equal some of `first`'s, once the two are broadcast."""
    if not first.size or not x.size:
        return x
    first = first[(0,) * max(0, first.ndim - x.ndim)]
    try:
        corner = tuple(slice(size) for size in x.shape[x.ndim - first.ndim :])
        return np.array(np.broadcast_to(first[corner], x.shape))
    except ValueError:
        return np.resize(first, x.shape)


def _indices(random: Generator, tensor: Input, number: int, selectors: int) -> Array:
    below, kind = int(tensor.high), _INDEX_KINDS[number % len(_INDEX_KINDS)]
    values = np.array(random.integers(int(tensor.low), max(below, 1), tensor.shape))
    if not tensor.shape and below <= 8 and not selectors and not tensor.low:
        # It may select a branch, so it takes every value in turn.
        values = np.array((number + number // max(2 * below, 1)) % max(below, 1))
    elif kind == "duplicates" and values.size:
        values = np.array(random.choice(values.ravel()[:2], tensor.shape))
    elif kind == "all equal" and values.size:
        values = np.full_like(values, values.flat[0])
    elif kind == "ends":
        ends = [max(int(tensor.low), 0), max(below - 1, 0)]
        values = np.array(random.choice(ends, tensor.shape))
    if kind == "negative" and not tensor.strict:
        values = _put(random, values, [-1, -max(below, 1)], 1 + values.size // 3)
    elif kind == "too large" and not tensor.strict:
        values = _put(random, values, [below, below + 2], 1)
    return np.array(tensor.build(random, values, number) if tensor.build else values, tensor.dtype)


def direction(random: Generator, shape: Shape, dtype: FloatType, number: int) -> Array:
    """A cotangent or tangent: distinct and of both signs, at times with zeros or far apart."""
    values = np.asarray(random.uniform(-1.5, 1.5, shape))
    values += np.copysign(0.5, values)
    if number % 7 == 5 and values.size > 1:
        values = _put(random, values, [0.0], 1 + values.size // 3)
    elif number % 7 == 2:
        decades = 1.5 if dtype.half else 4
        values = values * 10 ** random.uniform(-decades, decades, shape)
    return dtype.round(values)
