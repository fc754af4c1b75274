"""Rules for ops that read or write by index."""

import math
from typing import Any

import numpy as np


def in_range(indices: Any, size: int, from_end: bool = False) -> bool:
    """With `from_end`, negative indices that count from the end are in range too."""
    return bool(np.all((indices >= (-size if from_end else 0)) & (indices < size)))


def gather_sources(shape: tuple[int, ...], indices: Any, axis: int, batch_dims: int) -> Any:
    """For each output element of TensorFlow's gather, the flat position that it is read from."""
    axis = range(len(shape))[axis]
    batch = batch_dims + indices.ndim if batch_dims < 0 else batch_dims
    if not 0 <= batch <= min(axis, indices.ndim) or indices.shape[:batch] != shape[:batch]:
        raise ValueError(
            f"batch_dims={batch_dims} needs axis ≥ batch_dims, and as many leading sizes shared "
            f"by params {shape} and indices {indices.shape}"
        )
    positions = np.arange(math.prod(shape)).reshape(shape)
    sources = np.empty(shape[:axis] + indices.shape[batch:] + shape[axis + 1 :], np.intp)
    for at in np.ndindex(shape[:batch]):
        sources[at] = np.take(positions[at], indices[at], axis - batch)
    return sources


def gather_size(params: Any, indices: Any, axis: int, batch_dims: int) -> int:
    shared = math.prod(indices.shape[:batch_dims]) * params.shape[axis]
    return int(params.size // max(shared, 1) * indices.size)


def read_at(x: Any, sources: Any) -> Any:
    return np.ravel(x)[sources]


def add_at(g: Any, x: Any, sources: Any) -> Any:
    """The vjp of `read_at`: an element that is read several times gets the sum."""
    total = np.zeros_like(g, shape=x.size)
    np.add.at(total, np.ravel(sources), np.ravel(g))
    return total.reshape(x.shape)


def coordinates(indices: Any) -> tuple[Any, ...]:
    return tuple(np.moveaxis(indices, -1, 0))


def points_in_range(indices: Any, shape: tuple[int, ...]) -> bool:
    depth = indices.shape[-1] if indices.ndim else 0
    return 0 < depth <= len(shape) and bool(np.all((indices >= 0) & (indices < shape[:depth])))


def overwritten(x: Any, update: Any, start: int, axis: int) -> Any:
    before, _, after = np.split(x, [start, start + update.shape[axis]], axis)
    return np.concatenate([before, update, after], axis)


def scatters(x: Any, indices: Any, updates: Any) -> bool:
    """Whether there is one row of updates for each index, and a row of x to put it in."""
    fits = x.ndim and indices.ndim == 1 and updates.shape == indices.shape + x.shape[1:]
    return bool(fits) and in_range(indices, len(x))


def with_rows(x: Any, indices: Any, updates: Any) -> Any:
    rows = np.arange(len(x))
    rows[indices] = len(x) + np.arange(len(indices))
    return np.concatenate([x, updates])[rows]


def scattered(x: Any, indices: Any, updates: Any) -> tuple[Any, Any, int]:
    """A scatter as segments: each row of x, with its updates."""
    return np.concatenate([x, updates]), np.concatenate([np.arange(len(x)), indices]), len(x)
