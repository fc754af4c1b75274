"""Gives drawn values the structure of a matrix, and says which structure a matrix has."""

import numpy as np
from numpy.random import Generator

from difftest.dtypes import Array


def at_times_singular(random: Generator, x: Array, number: int) -> Array:
    """Every fourth value set has rank n - 1 or lower: in one member of a batch, or in all."""
    if number % 4 != 2 or not x.size:
        return x
    members = x.reshape(-1, *x.shape[-2:]).copy()
    rank = max(min(x.shape[-2:]) - (2 if number % 12 == 10 else 1), 0)
    for at in range(len(members)) if number % 8 == 6 else [random.integers(len(members))]:
        # Small whole numbers, so that it is exactly singular in every dtype.
        left = random.choice((-2, -1, 1, 2), (x.shape[-2], rank))
        members[at] = left @ random.integers(-2, 4, (rank, x.shape[-1]))
    return members.reshape(x.shape)


def positive_definite(random: Generator, x: Array, number: int) -> Array:
    """The diagonal is made to outweigh the rest. The two triangles still differ."""
    sums = np.abs(x).sum(-1) + np.abs(x).sum(-2)
    weights = np.where(sums > 0, 0.625 * sums, 1.0)
    return np.where(np.eye(x.shape[-1], dtype=bool), weights[..., None], x)


def is_singular(x: Array) -> bool:
    if x.ndim < 2 or not x.size or not np.isfinite(x).all():
        return False
    return bool(np.any(np.linalg.matrix_rank(x / (np.abs(x).max() or 1)) < min(x.shape[-2:])))


def well_conditioned(values: Array) -> Array:
    """Rising positive values, with the largest of each matrix on its diagonal."""
    rows, columns = values.shape[-2:]
    diagonal = np.eye(rows, columns, dtype=bool)
    order = np.argsort(np.argsort(diagonal.ravel(), kind="stable"))
    placed = values.reshape(*values.shape[:-2], -1)[..., order].reshape(values.shape)
    return np.where(diagonal | (max(rows, columns) <= 2), placed, placed / 4)
