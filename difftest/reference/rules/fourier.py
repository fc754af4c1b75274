"""Rules for Fourier transforms, as products with their matrices."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from difftest.reference.rules.complex_numbers import part

Sizes = Sequence[int | None] | None
_MAX_LENGTH = 512


def _waves(count: int, sign: int) -> Any:
    if not 0 < count <= _MAX_LENGTH:
        raise ValueError(f"a transform has 1 to {_MAX_LENGTH} points")
    turns = np.outer(np.arange(count), np.arange(count)) % count / count
    waves = np.exp(sign * 2j * np.pi * (turns - np.rint(turns)))
    return np.where(turns * 4 % 1 == 0, np.round(waves), waves)


def _along(x: Any, matrix: Any, axis: int) -> Any:
    """The input is cut to the matrix's rows, or filled up with zeros."""
    kept = min(x.shape[axis], len(matrix))
    return np.moveaxis(np.moveaxis(x, axis, -1)[..., :kept] @ matrix[:kept], -1, axis)


def _lengths(x: Any, sizes: Sizes, axes: Sequence[int]) -> list[int]:
    pairs = zip(sizes or [None] * len(axes), axes, strict=True)
    return [x.shape[axis] if size is None else size for size, axis in pairs]


def _scaled(x: Any, lengths: Sequence[int], norm: str, is_inverse: bool) -> Any:
    power = {"backward": 1.0 * is_inverse, "ortho": 0.5, "forward": 1.0 - is_inverse}[norm]
    return x / math.prod(lengths) ** power


def transform(
    x: Any, sizes: Sizes, axes: Sequence[int], norm: str, is_inverse: bool, half: bool = False
) -> Any:
    """With `half`, the last axis keeps only the frequencies that a real input does not repeat."""
    lengths = _lengths(x, sizes, axes)
    for at, (axis, count) in enumerate(zip(axes, lengths, strict=True), 1):
        kept = count // 2 + 1 if half and at == len(axes) else count
        x = _along(x, _waves(count, 1 if is_inverse else -1)[:, :kept], axis)
    return part(_scaled(x, lengths, norm, is_inverse))


def from_half(x: Any, sizes: Sizes, axes: Sequence[int], norm: str, is_inverse: bool) -> Any:
    """The real transform of a Hermitian signal, of which the last axis has the first half."""
    lengths, sign = _lengths(x, sizes, axes), 1 if is_inverse else -1
    if not (sizes and sizes[-1]):
        lengths[-1] = 2 * (lengths[-1] - 1)
    for axis, count in zip(axes[:-1], lengths[:-1], strict=True):
        x = _along(x, _waves(count, sign), axis)
    rows = np.arange(lengths[-1] // 2 + 1)
    twice = np.where(2 * rows % lengths[-1] == 0, 1, 2)[:, None]
    x = np.real(_along(x, twice * _waves(lengths[-1], sign)[rows], axes[-1]))
    return _scaled(x, lengths, norm, is_inverse)


def short_time(x: Any, window: Any, hop: int) -> Any:
    """(..., frames, frequencies)"""
    starts = np.arange(0, x.shape[-1] - len(window) + 1, hop)
    frames = x[..., starts[:, None] + np.arange(len(window))] * window
    return transform(frames, None, (-1,), "backward", False, half=True)


def cosines(x: Any, is_inverse: bool) -> Any:
    count = x.shape[-1]
    waves = np.real(_waves(4 * count, 1))[1 : 2 * count : 2, :count]
    matrix = waves * np.sqrt(np.where(np.arange(count), 2, 1) / count)
    return x @ (matrix.T if is_inverse else matrix)
