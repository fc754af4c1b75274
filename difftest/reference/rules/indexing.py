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


def read_at(x: Any, sources: Any) -> Any:
    return np.ravel(x)[sources]


def add_at(g: Any, x: Any, sources: Any) -> Any:
    """The vjp of `read_at`: an element that is read several times gets the sum."""
    total = np.zeros_like(g, shape=x.size)
    np.add.at(total, np.ravel(sources), np.ravel(g))
    return total.reshape(x.shape)
