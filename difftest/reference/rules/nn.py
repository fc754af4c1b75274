"""Rules for convolutions, pooling and resizing."""

import math
from typing import Any

import numpy as np

from difftest.dtypes import Shape
from difftest.reference.dual import value_of
from difftest.reference.rules import sampling
from difftest.reference.rules.shape import move, move_back
from difftest.reference.rules.windows import adaptive, sliding, window_numbers


def _window_places(size: int, kernel: int, stride: int, padding: int, ceil_mode: bool) -> Any:
    """The places that each window covers."""
    last = size + padding - kernel + (stride - 1 if ceil_mode else 0)
    starts = np.arange(-padding, min(last, size - 1) + 1, stride)
    return starts[:, None] + np.arange(kernel)


def max_pool_sources(x: Any, kernel: int, stride: int, padding: int, ceil_mode: bool) -> Any:
    """The flat position of each window's first maximum."""
    rows, columns = (  # a window that overhangs repeats the edge
        np.clip(_window_places(size, kernel, stride, padding, ceil_mode), 0, size - 1)
        for size in x.shape[2:]
    )
    positions = np.arange(x.size).reshape(x.shape)
    windows = positions[:, :, rows[:, None, :, None], columns[None, :, None, :]]
    windows = windows.reshape(*windows.shape[:4], kernel * kernel)
    winners = np.argmax(np.ravel(value_of(x))[windows], -1, keepdims=True)
    return np.take_along_axis(windows, winners, -1)[..., 0]


def _filter_patches(x: Any, filters: Shape, *steps: Any) -> Any:
    """`steps` are the stride, padding and dilation: each one number, or one for each axis."""
    if len(filters) != x.ndim:
        raise ValueError(f"the filters have {len(filters)} axes, and the input has {x.ndim}")
    return window_numbers(x, sliding(x, filters[2:], *steps))


def _by_group(x: Any, groups: int, axis: int, spatial: int) -> Any:
    """With the channels split into groups, and each run of `spatial` axes after them flat."""
    runs = (math.prod(x.shape[at : at + spatial]) for at in range(2, x.ndim, spatial))
    front = list(x.shape[:2])
    front[axis : axis + 1] = groups, x.shape[axis] // groups
    return np.reshape(x, (*front, *runs))


def convolve(
    x: Any, weight: Any, stride: int, padding: int, dilation: int = 1, groups: int = 1
) -> Any:
    if x.shape[1] != groups * weight.shape[1]:
        raise ValueError(f"the filters take {groups * weight.shape[1]} channels")
    sources, rank = _filter_patches(x, weight.shape, stride, padding, dilation), x.ndim - 2
    patches, filters = (
        _by_group(move(x, sources), groups, 1, rank),
        _by_group(weight, groups, 0, rank),
    )
    out = np.einsum("ngcwt,goct->ngow", patches, filters)
    return np.reshape(out, (len(x), len(weight), *sources.shape[2 : 2 + rank]))


def convolve_back(
    g: Any, weight: Any, shape: Shape, stride: int, padding: int, dilation: int = 1, groups: int = 1
) -> Any:
    """The gradient for an input of this shape, which is the transposed convolution."""
    if g.shape[1] != len(weight):
        raise ValueError(f"the filters take {len(weight)} channels")
    x, rank = np.empty(shape), len(shape) - 2
    parts = _by_group(g, groups, 1, rank), _by_group(weight, groups, 0, rank)
    sources = _filter_patches(x, weight.shape, stride, padding, dilation)
    return move_back(np.einsum("ngow,goct->ngcwt", *parts), x, sources)


def convolve_filters(
    g: Any, x: Any, shape: Shape, stride: int, padding: int, dilation: int = 1, groups: int = 1
) -> Any:
    """The gradient for filters of this shape."""
    patches = move(x, _filter_patches(x, shape, stride, padding, dilation))
    parts = (_by_group(part, groups, 1, x.ndim - 2) for part in (g, patches))
    return np.reshape(np.einsum("ngow,ngcwt->goct", *parts), shape)


def spread_shape(x: Any, weight: Any, stride: int, padding: int, extra: int) -> Shape:
    """The shape of a transposed convolution."""
    pairs = zip(x.shape[2:], weight.shape[2:], strict=True)
    sizes = [(size - 1) * stride + taps + extra - 2 * padding for size, taps in pairs]
    if min(sizes) < 1:
        raise ValueError("the padding leaves no output")
    return len(x), weight.shape[1], *sizes


def pool_windows(
    x: Any, kernel: int, stride: int, padding: int, ceil_mode: bool, count_padding: bool
) -> tuple[Any, Any]:
    """The numbers in each window, and what its sum is divided by."""
    places = [_window_places(size, kernel, stride, padding, ceil_mode) for size in x.shape[2:]]
    margin = padding if count_padding else 0
    pairs = zip(places, x.shape[2:], strict=True)
    counts = (np.sum((at >= -margin) & (at < size + margin), 1) for at, size in pairs)
    return window_numbers(x, places), np.outer(*counts)


def adaptive_windows(x: Any, sizes: Shape) -> tuple[Any, Any]:
    places = adaptive(x, sizes)
    return window_numbers(x, places), np.outer(*(np.sum(at >= 0, 1) for at in places))


def window_means(x: Any, sources: Any, counts: Any) -> Any:
    return np.sum(move(x, sources), (-2, -1)) / counts


def window_means_vjp(g: Any, x: Any, sources: Any, counts: Any) -> Any:
    return move_back(np.broadcast_to((g / counts)[..., None, None], sources.shape), x, sources)


def blend(old: int, new: int, align_corners: bool) -> Any:
    """The matrix that interpolates linearly along one axis. Users' specs may name it."""
    return sampling.blend(old, new, "linear", align_corners, False)[0]


def nearest(x: Any, sizes: Shape, half_pixel: bool) -> tuple[Any, ...]:
    """The subscript that picks each new pixel."""
    pairs = zip(x.shape[2:], sizes, strict=True)
    return ..., *np.ix_(
        *((2 * np.arange(new) + half_pixel) * old // (2 * new) for old, new in pairs)
    )


def nearest_is_certain(x: Any, sizes: Shape, half_pixel: bool) -> bool:
    """Whether no new pixel lies on the border of two old ones by a ratio that has to be rounded."""
    return all(
        old * 2**20 % new == 0 or np.all(np.arange(2 - half_pixel, 2 * new, 2) * old % (2 * new))
        for old, new in zip(x.shape[2:], sizes, strict=True)
    )


def recomputed_scores(query: Any, key: Any, dtype_eps: float, mask: Any = 0.0) -> Any:
    """A fused backward gets each weight again as exp(score - logsumexp), and rounds both apart.

    It keeps them in float32 at least. Below 64 their rounding is within that of any step, and past
    2**14 it nears 1% of the gradient, which is no longer excused.
    """
    scores = np.abs(query) @ np.abs(np.swapaxes(key, -1, -2)) / math.sqrt(query.shape[-1])
    scores = np.fmin(np.abs(np.where(np.isfinite(mask), mask, 0)).min() + scores, 2**14)
    return np.where(scores > 64, scores, 0) * min(1, 2**-23 / dtype_eps)
