"""Rules for reductions and sorting."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from difftest.reference.dual import value_of

Axes = int | Sequence[int] | None


def axes_of(x: Any, axis: Axes) -> tuple[int, ...]:
    """The axes that a reduction removes, counted from the front."""
    if axis is None:
        return tuple(range(x.ndim))
    given = (axis,) if isinstance(axis, int) else axis
    return tuple(range(x.ndim)[at] for at in given)


def none_empty(x: Any, axis: Axes) -> bool:
    return all(x.shape[at] for at in axes_of(x, axis))


def unreduce(reduced: Any, x: Any, axis: Axes) -> Any:
    """A reduction's output or cotangent, repeated to the shape of its input."""
    gone = axes_of(x, axis)
    kept = [1 if at in gone else size for at, size in enumerate(x.shape)]
    return np.broadcast_to(np.reshape(reduced, kept), x.shape)


def split_ties(g: Any, x: Any, out: Any, axis: Axes) -> Any:
    """The vjp of max and min: the elements that equal the result share its cotangent equally."""
    tied = x == unreduce(out, x, axis)
    return unreduce(g, x, axis) * tied / np.sum(tied, axes_of(x, axis), keepdims=True)


def p_norm(x: Any, axis: Axes, keepdims: bool, p: float) -> Any:
    """Scaled by the largest element, so that no power overflows."""
    size, axes = np.abs(x), axes_of(x, axis)
    if p in (1, np.inf):
        return (np.sum if p == 1 else np.max)(size, axes, keepdims=keepdims)
    top = np.max(value_of(size), axes, keepdims=keepdims, initial=0.0)
    scale = np.where((top > 0) & (top < np.inf), top, 1.0)
    total = np.sum((size / unreduce(scale, x, axis)) ** p, axes, keepdims=keepdims)
    return scale * total ** (1 / p)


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
