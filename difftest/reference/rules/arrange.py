"""Rules for ops that rearrange several tensors, or write one into another."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from difftest.reference.rules.shape import move, numbered


def written(x: Any, places: Any, values: Any) -> Any:
    """x, with the values in the places of these `numbered` elements."""
    sources = np.arange(x.size)
    sources[np.ravel(places) - 1] = x.size + np.arange(places.size)
    both = np.concatenate([np.ravel(x), np.ravel(np.broadcast_to(values, places.shape))])
    return both[sources.reshape(x.shape)]


def block_diagonal(blocks: Sequence[Any]) -> Any:
    ends = np.cumsum([block.shape[1] for block in blocks])
    pairs = zip(blocks, ends, strict=True)
    return np.concatenate(
        [np.pad(b, [(0, 0), (end - b.shape[1], ends[-1] - end)]) for b, end in pairs]
    )


def on_a_diagonal(x: Any, offset: int) -> Any:
    size = x.shape[-1] + abs(offset)
    numbers = np.zeros((*x.shape[:-1], size, size), int)
    at = np.arange(x.shape[-1])
    numbers[..., at + max(-offset, 0), at + max(offset, 0)] = numbered(x)
    return move(x, numbers)


def strided_places(size: Sequence[int], stride: Sequence[int], offset: int) -> Any:
    return offset + np.tensordot(stride, np.indices(size), 1).astype(int)


def sliding(x: Any, size: int, step: int, axis: int) -> Any:
    every = np.lib.stride_tricks.sliding_window_view(numbered(x), size, axis)
    return move(x, np.take(every, range(0, x.shape[axis] - size + 1, step), axis % x.ndim))


def into_pixels(x: Any, factor: int) -> Any:
    batch, channels, height, width = x.shape
    cut = np.reshape(x, (batch, channels // factor**2, factor, factor, height, width))
    return np.reshape(
        np.transpose(cut, (0, 1, 4, 2, 5, 3)), (batch, -1, height * factor, width * factor)
    )


def into_channels(x: Any, factor: int) -> Any:
    batch, channels, height, width = x.shape
    cut = np.reshape(x, (batch, channels, height // factor, factor, width // factor, factor))
    return np.reshape(
        np.transpose(cut, (0, 1, 3, 5, 2, 4)), (batch, -1, height // factor, width // factor)
    )
