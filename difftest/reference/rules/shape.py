"""Rules for ops that only move values about."""

from typing import Any

import numpy as np


def numbered(x: Any) -> Any:
    """1, 2, 3 and so on in the shape of x. Moved as an op moves x, it shows what went where."""
    return np.arange(1, x.size + 1).reshape(x.shape)


def move(x: Any, sources: Any) -> Any:
    """The elements of x with these numbers, and zero for the number 0."""
    return np.concatenate([np.zeros(1), np.ravel(x)])[sources]


def move_back(g: Any, x: Any, sources: Any) -> Any:
    """The vjp of `move`: an element that went to several places gets the sum."""
    total = np.zeros_like(g, shape=x.size + 1)
    np.add.at(total, np.ravel(sources), np.ravel(g))
    return total[1:].reshape(x.shape)


def along(x: Any, axis: int, index: Any) -> tuple[Any, ...]:
    """The subscript that applies an index or a slice to one axis."""
    return (*[slice(None)] * range(x.ndim)[axis], index)


def pad_along(x: Any, axis: int, before: int, after: int) -> Any:
    widths = [(0, 0)] * x.ndim
    widths[axis] = before, after
    return np.pad(x, widths)


def transposed(x: Any) -> Any:
    return np.swapaxes(x, -1, -2)
