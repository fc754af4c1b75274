"""Rules for reductions and sorting."""

from collections.abc import Sequence
from typing import Any

import numpy as np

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
