"""Rules for pooling and convolution in one to three dimensions."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from difftest.dtypes import Shape
from difftest.reference.dual import value_of
from difftest.reference.rules.shape import move, numbered


def sliding(x: Any, *steps: Any, ceil_mode: bool = False) -> list[Any]:
    """For each axis, the places of each window, given kernel, stride, padding and dilation."""
    places = []
    by_axis = (np.broadcast_to(step, x.ndim - 2) for step in steps)
    for size, kernel, stride, padding, dilation in zip(x.shape[2:], *by_axis, strict=True):
        last = size + padding - dilation * (kernel - 1) - 1
        if last < -padding:
            raise ValueError("the window is larger than the padded input")
        last = min(last + stride - 1, size - 1) if ceil_mode else last
        starts = np.arange(-padding, last + 1, stride)
        places.append(starts[:, None] + dilation * np.arange(kernel))
    return places


def adaptive(x: Any, sizes: Shape) -> list[Any]:
    """Windows of several lengths. A short one is filled up with a place outside."""
    places = []
    for old, new in zip(x.shape[2:], sizes, strict=True):
        starts, ends = np.arange(new) * old // new, -(np.arange(1, new + 1) * -old // new)
        at = starts[:, None] + np.arange(max(ends - starts))
        places.append(np.where(at < ends[:, None], at, -1))
    return places


def window_numbers(x: Any, places: Sequence[Any]) -> Any:
    """The numbers in each window, (N, C, *windows, *taps), with 0 outside the image.

    `places` has, for each axis of the image, the places that each window covers along it.
    """
    numbers, count = np.pad(numbered(x), [(0, 0)] * 2 + [(0, 1)] * len(places)), len(places)
    subscript = []
    for axis, (at, size) in enumerate(zip(places, x.shape[2:], strict=True)):
        others = [n for n in range(2 * count) if n % count != axis]
        subscript.append(np.expand_dims(np.where((at >= 0) & (at < size), at, size), others))
    whole: Any = slice(None)
    return numbers[whole, whole, *subscript]


def _numbers(x: Any, places: Sequence[Any]) -> Any:
    found = window_numbers(x, places)
    return found.reshape(*found.shape[: x.ndim], math.prod(found.shape[x.ndim :]))


def largest(x: Any, places: Sequence[Any]) -> Any:
    """The first tie takes the gradient. For -inf that is the padding, or the search's start."""
    numbers = _numbers(x, places)
    values = np.where(numbers > 0, np.maximum(move(value_of(x), numbers), -1.7e308), -np.inf)
    found = move(x, np.take_along_axis(numbers, np.argmax(values, -1, keepdims=True), -1)[..., 0])
    return np.where(value_of(found) == -np.inf, -np.inf, found)


def means(x: Any, places: Sequence[Any], margin: Any = 0, divisor: int | None = None) -> Any:
    """Places within the margin around the image count as zeros."""
    counts: Any = np.ones((), int)
    for at, size, extra in zip(
        places, x.shape[2:], np.broadcast_to(margin, len(places)), strict=True
    ):
        counts = np.multiply.outer(counts, np.sum((at >= -extra) & (at < size + extra), 1))
    return np.sum(move(x, _numbers(x, places)), -1) / (divisor or counts)


def columns(x: Any, places: Sequence[Any]) -> Any:
    """(batch, channels times taps, windows)"""
    numbers = np.moveaxis(_numbers(x, places), -1, 2)
    return move(x, numbers.reshape(len(x), math.prod(numbers.shape[1:3]), -1))


def unpooled(x: Any, offsets: Any) -> Any:
    """Each value at one corner of its own window, which is 2 long on each axis."""
    numbers = np.zeros((*x.shape[:2], *(2 * size for size in x.shape[2:])), int)
    whole: Any = slice(None)
    corners = [whole, whole, *(slice(offset, None, 2) for offset in offsets)]
    numbers[tuple(corners)] = np.arange(1, x.size + 1).reshape(x.shape)
    return move(x, numbers)


def spread_shape(x: Any, weight: Any, groups: int, *steps: Any) -> Shape:
    """That of a transposed convolution, given stride, padding, output padding and dilation."""
    stride, padding, extra, dilation = map(np.array, steps)
    reach = dilation * (np.array(weight.shape[2:]) - 1) + 1
    sizes = (np.array(x.shape[2:]) - 1) * stride + reach + extra - 2 * padding
    if min(sizes) < 1:
        raise ValueError("the padding leaves no output")
    return len(x), weight.shape[1] * groups, *sizes.tolist()
