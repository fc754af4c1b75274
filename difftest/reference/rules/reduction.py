"""Rules for reductions and sorting."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from difftest.reference.dual import value_of
from difftest.reference.rules.binary import interpolate
from difftest.reference.rules.running import running
from difftest.reference.rules.shape import move, move_back, numbered
from difftest.reference.watched import textbook

Axes = int | Sequence[int] | None


def axes_of(x: Any, axis: Axes) -> tuple[int, ...]:
    """The axes that a reduction removes, counted from the front."""
    if axis is None:
        return tuple(range(x.ndim))
    given = (axis,) if isinstance(axis, int) else axis
    return tuple(range(x.ndim)[at] for at in given)


def none_empty(x: Any, axis: Axes) -> bool:
    return all(x.shape[at] for at in axes_of(x, axis))


def _kept_shape(x: Any, gone: Sequence[int]) -> list[int]:
    return [1 if at in gone else size for at, size in enumerate(x.shape)]


def unreduce(reduced: Any, x: Any, axis: Axes) -> Any:
    """A reduction's output or cotangent, repeated to the shape of its input."""
    return np.broadcast_to(np.reshape(reduced, _kept_shape(x, axes_of(x, axis))), x.shape)


def split_ties(g: Any, x: Any, out: Any, axis: Axes) -> Any:
    """The vjp of max and min: the elements that equal the result share its cotangent equally."""
    axes = axes_of(x, axis)
    kept = _kept_shape(x, axes)
    tied = x == np.reshape(out, kept)
    return np.reshape(g, kept) * tied / np.sum(tied, axes, keepdims=True)


def _base(x: Any, p: float) -> Any:
    """An even power needs no abs, whose kink would hide its second derivative at zero."""
    return x if p % 2 == 0 else np.abs(x)


def _usual_norm(x: Any, axis: Axes, keepdims: bool, p: float) -> Any:
    return np.sum(_base(x, p) ** p, axes_of(x, axis), keepdims=keepdims) ** (1 / p)


@textbook(
    _usual_norm, when=lambda x, axis, keepdims, p: 1 < p < np.inf and not np.any(np.abs(x) > 1e50)
)
def p_norm(x: Any, axis: Axes, keepdims: bool, p: float) -> Any:
    """Scaled by the largest element, so that no power overflows."""
    size, axes = np.abs(x), axes_of(x, axis)
    if p in (1, np.inf):
        return (np.sum if p == 1 else np.max)(size, axes, keepdims=keepdims)
    top = np.max(value_of(size), axes, keepdims=keepdims, initial=0.0)
    scale = np.where((top > 0) & (top < np.inf), top, 1.0)
    total = np.sum((_base(x, p) / unreduce(scale, x, axis)) ** p, axes, keepdims=keepdims)
    return scale * total ** (1 / p)


def _usual_norm_vjp(g: Any, x: Any, out: Any, axis: Axes, p: float) -> Any:
    """The exponent 1 / p - 1 is rounded, which puts one error into every element."""
    total = np.sum(_base(x, p) ** p, axes_of(x, axis), keepdims=True)
    shared = np.where(total == 0, 1.0, total) ** (np.ones_like(value_of(total)) * (1 / p - 1))
    return unreduce(g, x, axis) * shared * np.sign(x) * np.abs(x) ** (p - 1)


def _has_a_rounded_root(g: Any, x: Any, out: Any, axis: Axes, p: float) -> bool:
    sizes = np.abs(value_of(x))
    return p not in (1, 2, np.inf) and bool(
        np.all((sizes == 0) | (np.abs(np.log(sizes)) < 100 / p))
    )


@textbook(_usual_norm_vjp, when=_has_a_rounded_root)
def p_norm_vjp(g: Any, x: Any, out: Any, axis: Axes, p: float) -> Any:
    if p == np.inf:
        return split_ties(g, np.abs(x), out, axis) * np.sign(x)
    if p == 1:
        return unreduce(g, x, axis) * np.sign(x)
    share = x / unreduce(np.where(out == 0, 1.0, out), x, axis)
    return unreduce(g, x, axis) * (share if p == 2 else np.sign(x) * np.abs(share) ** (p - 1))


def _positions(x: Any, along: Any, axis: int) -> Any:
    """Places along one axis, as flat positions."""
    return np.take_along_axis(np.arange(x.size).reshape(x.shape), along, axis)


def sort_sources(x: Any, axis: int, descending: bool) -> Any:
    """The flat position that each element of a stable sort is read from."""
    if not descending:
        return _positions(x, np.argsort(x, axis, kind="stable"), axis)
    backwards = np.argsort(np.flip(x, axis), axis, kind="stable")
    return _positions(x, x.shape[axis] - 1 - np.flip(backwards, axis), axis)


def cummax_sources(x: Any, axis: int) -> Any:
    """The flat position of the latest maximum so far. A NaN counts as one."""
    x = value_of(x)
    leads = (x == np.maximum.accumulate(x, axis)) | (x != x)
    return np.maximum.accumulate(np.arange(x.size).reshape(x.shape) * leads, axis)


def count_along(x: Any, axis: Axes) -> int:
    return math.prod(x.shape[at] for at in axes_of(x, axis))


def _lanes(x: Any, axis: Axes) -> Any:
    """With the reduced axes as one, at the end."""
    gone = axes_of(x, axis)
    x = np.moveaxis(x, gone, range(x.ndim - len(gone), x.ndim))
    split = x.ndim - len(gone)
    return np.reshape(x, (*x.shape[:split], math.prod(x.shape[split:])))


def _reduced(values: Any, x: Any, axis: Axes, keepdims: bool) -> Any:
    return np.expand_dims(values, axes_of(x, axis)) if keepdims else values


def product(x: Any, axis: Axes, keepdims: bool) -> Any:
    return _reduced(_products_before(_lanes(x, axis))[..., -1], x, axis, keepdims)


def _products_before(lanes: Any) -> Any:
    """From that of no element to that of all."""
    return running(np.multiply, np.concatenate([np.ones((*lanes.shape[:-1], 1)), lanes], -1), -1)


def _product_over_each(x: Any, axis: Axes) -> Any:
    """All share one product, whose roundings add up as a random walk does."""
    whole, count = product(x, axis, True), count_along(x, axis)
    walk = math.sqrt(count) * (count > 8)
    return whole * (np.ones_like(value_of(whole)) + walk - walk) / x


def _divided_beside_zeros(x: Any, axis: Axes) -> Any:
    divisor = np.where(np.isfinite(value_of(x)) & (value_of(x) != 0), x, 1.0)
    return _before_times_after(x, axis) * divisor / divisor


@textbook(_product_over_each, when=lambda x, axis: np.all(x != 0))
@textbook(_divided_beside_zeros)
def product_of_others(x: Any, axis: Axes) -> Any:
    """Without a division, so that it is right at zeros."""
    return _before_times_after(x, axis)


def _before_times_after(x: Any, axis: Axes) -> Any:
    lanes = _lanes(x, axis)
    before, after = (_products_before(lanes[..., ::way])[..., :-1] for way in (1, -1))
    return move_back(before * after[..., ::-1], x, _lanes(numbered(x), axis))


def partial_products(x: Any, axis: Axes) -> Any:
    """The largest and smallest sizes that a product passes through in any order."""
    logs = np.log(np.where(np.isfinite(x) & (x != 0), np.abs(x), 1.0))
    return np.exp([np.sum(side(logs, 0), axis) for side in (np.maximum, np.minimum)])


@textbook(lambda x, axis: x - np.mean(x, axes_of(x, axis), keepdims=True))
def deviations(x: Any, axis: Axes) -> Any:
    """From the mean. They are exactly zero where all values are equal."""
    shifted = x - unreduce(_lanes(value_of(x), axis)[..., 0], x, axis)
    return shifted - np.mean(shifted, axes_of(x, axis), keepdims=True)


def std_vjp(g: Any, x: Any, out: Any, axis: Axes, ddof: int) -> Any:
    """NaN for equal values but zeros, whose deviations from a rounded mean are mere noise."""
    spread = unreduce(out, x, axis)
    share = deviations(x, axis) / np.where(spread == 0, np.where(x == 0, 1.0, np.nan), spread)
    share = share if count_along(x, axis) > 1 else np.zeros(x.shape)
    return unreduce(g, x, axis) * share / (count_along(x, axis) - ddof)


def _around(x: Any, q: float, axis: Axes, lower: bool) -> tuple[Any, Any, float]:
    """The numbers of the two elements that a quantile lies between, and the second's weight."""
    order = np.argsort(_lanes(value_of(x), axis), -1, kind="stable")
    numbers = np.take_along_axis(_lanes(numbered(x), axis), order, -1)
    place = q * (count_along(x, axis) - 1)
    place = math.floor(place) if lower else place
    return numbers[..., math.floor(place)], numbers[..., math.ceil(place)], place % 1


def quantile(x: Any, q: float, axis: Axes, keepdims: bool, lower: bool = False) -> Any:
    """NaN if any value is, or if it would interpolate from an infinity."""
    first, second, weight = _around(x, q, axis, lower)
    between = interpolate(move(x, first), move(x, second), weight)
    return _reduced(np.where(np.any(_lanes(x != x, axis), -1), np.nan, between), x, axis, keepdims)


def quantile_vjp(g: Any, x: Any, q: float, axis: Axes, lower: bool = False) -> Any:
    first, second, weight = _around(x, q, axis, lower)
    return move_back(g * (1 - weight), x, first) + move_back(g * weight, x, second)
