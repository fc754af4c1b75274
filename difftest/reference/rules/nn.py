"""Rules for the layers of neural networks."""

from typing import Any

import numpy as np

from difftest.reference.dual import value_of


def _windows(size: int, kernel: int, stride: int, padding: int, ceil_mode: bool) -> Any:
    """The places that each window covers. One that overhangs repeats the edge."""
    last = size + padding - kernel + (stride - 1 if ceil_mode else 0)
    starts = np.arange(-padding, min(last, size - 1) + 1, stride)
    return np.clip(starts[:, None] + np.arange(kernel), 0, size - 1)


def max_pool_sources(x: Any, kernel: int, stride: int, padding: int, ceil_mode: bool) -> Any:
    """The flat position of each window's first maximum."""
    rows, columns = (_windows(size, kernel, stride, padding, ceil_mode) for size in x.shape[2:])
    positions = np.arange(x.size).reshape(x.shape)
    windows = positions[:, :, rows[:, None, :, None], columns[None, :, None, :]]
    windows = windows.reshape(*windows.shape[:4], kernel * kernel)
    winners = np.argmax(np.ravel(value_of(x))[windows], -1, keepdims=True)
    return np.take_along_axis(windows, winners, -1)[..., 0]
