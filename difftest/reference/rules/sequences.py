"""Rules for polynomials, signals, evenly spaced values and matrices made of bands."""

import math
from typing import Any

import numpy as np

from difftest.reference.rules.shape import move, numbered


def spaced(start: Any, stop: Any, count: int, scale: str) -> Any:
    if scale == "geometric":
        return 10.0 ** spaced(np.log10(start), np.log10(stop), count, "linear")
    shares = np.linspace(0, 1, count).reshape(-1, *[1] * start.ndim)
    line = start + shares * (stop - start)
    return {"linear": line, "log": 10.0**line}[scale]


def polynomial(coefficients: Any, x: Any) -> Any:
    total = np.zeros(x.shape)
    for coefficient in coefficients:
        total = total * x + coefficient
    return total


def differentiated(coefficients: Any, order: int) -> Any:
    powers = np.arange(len(coefficients))[::-1]
    if order == -1:
        return np.pad(coefficients / (powers + 1), (0, 1))
    return (coefficients * np.array([math.perm(n, order) for n in powers]))[: len(powers) - order]


def correlated(x: Any, y: Any, mode: str) -> Any:
    margins = [(size - 1) * {"full": 1, "valid": 0}[mode] for size in y.shape]
    numbers = np.pad(numbered(x), [(margin, margin) for margin in margins])
    windows = move(x, np.lib.stride_tricks.sliding_window_view(numbers, y.shape))
    return np.sum(windows * y, tuple(range(-y.ndim, 0)))


def broken_line(x: Any, values: Any) -> Any:
    """As a sum of ramps, so that the judge sees each corner as a kink."""
    ramps = np.clip(x[..., None] - np.arange(len(values) - 1), 0.0, 1.0)
    return values[0] + np.sum(ramps * np.diff(values), -1)


def banded(column: Any, row: Any, hankel: bool) -> Any:
    down, across = np.indices((len(column), len(row)))
    if hankel:
        return np.concatenate([column, row[1:]])[down + across]
    return np.concatenate([column[::-1], row[1:]])[len(column) - 1 - down + across]


def tridiagonal(bands: Any, shift: float) -> Any:
    """The upper band's last element and the lower one's first lie outside the matrix."""
    upper, main, lower = bands
    return np.diag(upper[:-1], 1) + np.diag(main + shift) + np.diag(lower[1:], -1)


def overlapped(frames: Any, step: int) -> Any:
    *batch, count, _ = frames.shape
    return sum(
        np.pad(frames[..., at, :], [*[(0, 0)] * len(batch), (at * step, (count - 1 - at) * step)])
        for at in range(count)
    )
