"""Rules for reading an image between its pixels."""

from typing import Any

import numpy as np

from difftest.dtypes import Shape
from difftest.reference.watched import textbook

_SHARPNESS = -0.75  # of PyTorch's and Paddle's cubic
_RESIDUE = 1e-12  # a true weight is a ratio of sizes, so a smaller one is a rounded zero


def _cubic(gap: Any) -> Any:
    near = ((_SHARPNESS + 2) * gap - (_SHARPNESS + 3)) * gap * gap + 1
    return np.where(gap <= 1, near, (gap < 2) * _SHARPNESS * (((gap - 5) * gap + 8) * gap - 4))


def blend(old: int, new: int, mode: str, align_corners: bool, antialias: bool) -> tuple[Any, Any]:
    """The weight of each old pixel in each new one, and the terms of those that just reach zero."""
    steps, pixels = np.arange(new), np.arange(old)
    at = steps * (old - 1) / max(new - 1, 1) if align_corners else (steps + 0.5) * old / new - 0.5
    width = max(old / new, 1) if antialias else 1
    reach = 1 - np.abs(at[:, None] - pixels) / width
    terms = (old != new) * (np.abs(reach) < _RESIDUE) * (at[:, None] + 0.5)
    if mode == "cubic":
        taps = np.arange(-2, old + 2)  # those outside repeat the edge
        edged = np.clip(taps, 0, old - 1)[:, None] == pixels
        return _cubic(np.abs(at[:, None] - taps)) @ edged, terms
    weights = np.where(reach < _RESIDUE, 0, reach)
    return weights / weights.sum(1, keepdims=True), terms


@textbook(lambda x, weights, terms: x @ (weights + terms) - 2 * (x @ (terms / 2)))  # rounded apart
def _weighed(x: Any, weights: Any, terms: Any) -> Any:
    """A place that falls on a pixel is rounded, and so takes a little of that pixel's neighbour."""
    return x @ weights


def resized(x: Any, sizes: Shape, mode: str, align_corners: bool, antialias: bool) -> Any:
    for axis, size in enumerate(sizes, 2):
        weights, terms = blend(x.shape[axis], size, mode, align_corners, antialias)
        x = np.moveaxis(_weighed(np.moveaxis(x, axis, -1), weights.T, terms.T), -1, axis)
    return x


def resized_vjp(g: Any, x: Any, mode: str, align_corners: bool, antialias: bool) -> Any:
    for axis, size in enumerate(g.shape[2:], 2):
        weights, terms = blend(x.shape[axis], size, mode, align_corners, antialias)
        g = np.moveaxis(_weighed(np.moveaxis(g, axis, -1), weights, terms), -1, axis)
    return g


def _place(grid: Any, size: int, padding_mode: str, align_corners: bool) -> Any:
    """From -1 and 1 at the image's ends to pixels."""
    if padding_mode == "reflection":
        grid = 1 - np.abs(np.remainder(grid + 1, 4.0) - 2)
    return (grid + 1) * ((size - 1) / 2) if align_corners else ((grid + 1) * size - 1) / 2


def _shares(at: Any, size: int, padding_mode: str) -> Any:
    """As differences of ramps, so that the slope at a pixel is the mean of its two sides'."""
    starts = np.arange(-1, size)
    ramps = np.clip(at[..., None] - starts, 0.0, 1.0)
    if padding_mode != "zeros":
        ramps = np.where(starts == -1, 1.0, np.where(starts == size - 1, 0.0, ramps))
    return ramps[..., :-1] - ramps[..., 1:]


def sampled(x: Any, grid: Any, padding_mode: str, align_corners: bool) -> Any:
    """Each pixel weighs 1 at its own place and 0 at its neighbours'. The grid's x comes first."""
    points = np.reshape(grid, (len(grid), -1, grid.shape[-1]))
    weights: Any = np.ones((*points.shape[:2], 1))
    for axis, size in enumerate(x.shape[2:]):
        at = _place(points[..., -1 - axis], size, padding_mode, align_corners)
        own = _shares(at, size, padding_mode)
        weights = np.reshape(weights[..., None] * own[..., None, :], (*points.shape[:2], -1))
    out = np.reshape(x, (*x.shape[:2], -1)) @ np.swapaxes(weights, 1, 2)
    return np.reshape(out, (*x.shape[:2], *grid.shape[1:-1]))
