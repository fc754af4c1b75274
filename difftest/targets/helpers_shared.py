"""Helpers that every framework has. This file is read, never imported."""

from typing import Any


def collapsed(x: Any) -> Any:
    """An array without the axes along which it repeats, bit for bit."""
    for axis in range(x.ndim if x.size else 0):
        if (first := x.take([0], axis)).repeat(x.shape[axis], axis).tobytes() == x.tobytes():
            x = first
    return x


def totals(answers: Any) -> Any:
    """The sum of several lists of derivatives, in which None stands for zero."""
    given = ([t for t in parts if t is not None] for parts in zip(*answers))
    return [sum(parts[1:], parts[0]) if parts else None for parts in given]
