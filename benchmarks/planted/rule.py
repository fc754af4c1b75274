"""A backward rule in NumPy, and the pieces that many are made of."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from .ops import Array, Op, gather, windows

# From the cotangent, the output and the op's arguments, to the gradient of each float tensor.
Backward = Callable[..., Any]


@dataclass(frozen=True)
class Rule:
    name: str
    op: Op
    what: str
    backward: Backward
    in_half: Backward | None = None  # takes its place in float16 and bfloat16

    def forward(self, args: Sequence[Any]) -> Array:
        with np.errstate(all="ignore"):
            return np.array(self.op.forward(*args))

    def gradients(
        self, g: Array, out: Array, args: Sequence[Any], half: bool
    ) -> list[Array | None]:
        """One for each argument, and None for those that have none."""
        with np.errstate(all="ignore"):
            found = ((half and self.in_half) or self.backward)(g, out, *args)
        grads = iter(found if isinstance(found, tuple) else [found])
        each = [next(grads) if is_float(arg) else None for arg in args]
        return [None if grad is None else np.array(grad) for grad in each]


def is_float(arg: Any) -> bool:
    return isinstance(arg, np.ndarray) and arg.dtype.kind == "f"


def to_shape(grad: Array, x: Array, combine: Callable[..., Array] = np.sum) -> Array:
    """Undoes the broadcasting of x."""
    padded = (1,) * (np.ndim(grad) - x.ndim) + x.shape
    axes = tuple(at for at, size in enumerate(padded) if size == 1)
    return np.reshape(combine(grad, axes), x.shape)


def unreduced(reduced: Array, x: Array, axis: Any) -> Array:
    gone = range(x.ndim) if axis is None else np.atleast_1d(axis) % x.ndim
    shape = [1 if at in gone else size for at, size in enumerate(x.shape)]
    return np.broadcast_to(np.reshape(reduced, shape), x.shape)


def positions(x: Array) -> Array:
    return np.arange(x.size).reshape(x.shape)


def added(g: Array, x: Array, places: Array) -> Array:
    return np.bincount(places.ravel(), g.ravel(), x.size).reshape(x.shape)


def written(g: Array, x: Array, places: Array) -> Array:
    grad = np.zeros(x.size)
    grad[places.ravel()] = g.ravel()
    return grad.reshape(x.shape)


def gathered(x: Array, *how: Any) -> Array:
    return gather(positions(x), *how)


def along(x: Array, places: Array, axis: int) -> Array:
    return np.take_along_axis(positions(x), places, axis)


def by_weight(g: Array, x: Array, axis: Any, weights: Array) -> Array:
    """Each lane's cotangent, shared out in proportion to the weights."""
    return unreduced(g, x, axis) * (weights / np.sum(weights, axis, keepdims=True))


def by_share(g: Array, x: Array, y: Array, tied_x: float, tied_y: float) -> tuple[Array, Array]:
    """The gradients of `maximum`, with these shares at a tie."""
    shares = (x > y) + tied_x * (x == y), (y > x) + tied_y * (x == y)
    return to_shape(g * shares[0], x), to_shape(g * shares[1], y)


def clipped(
    g: Array, x: Array, low: Array, high: Array, to_x: float, to_bound: float
) -> tuple[Array, Array, Array]:
    """The gradients of `clip`, with these shares on a bound."""
    above = (x > low) + to_x * (x == low)
    raised = np.maximum(x, low)
    below = (raised < high) + to_x * (raised == high)
    to_low = ((x < low) + to_bound * (x == low)) * below
    to_high = (raised > high) + to_bound * (raised == high)
    return g * above * below, to_shape(g * to_low, low), to_shape(g * to_high, high)


def norm_slope(out: Array, x: Array, axis: Any, p: float) -> Array:
    """NaN in a lane of zeros."""
    share = np.abs(x) / unreduced(out, x, axis)
    if p == np.inf:
        return np.sign(x) * (share == 1) / np.sum(share == 1, axis, keepdims=True)
    return np.sign(x) * share ** (p - 1) * np.where(np.isnan(share), np.nan, 1)


def norm_with(at_zero: Callable[..., Array]) -> Backward:
    """`at_zero` gets x, the axis and the order, and gives the slopes for a lane of zeros."""

    def backward(g: Array, out: Array, x: Array, axis: Any, keepdims: bool, p: float) -> Array:
        zero = unreduced(out, x, axis) == 0
        slope = np.where(zero, at_zero(x, axis, p), norm_slope(out, x, axis, p))
        return unreduced(g, x, axis) * slope

    return backward


def order(x: Array, axis: int, descending: bool) -> Array:
    found = np.argsort(x, axis, kind="stable")
    return along(x, np.flip(found, axis) if descending else found, axis)


def leaders(x: Array, leads: Array, axis: int) -> Array:
    """For each element, the position of the latest one so far that leads."""
    first = np.take(positions(x), range(min(1, x.shape[axis])), axis)
    return np.maximum.accumulate(np.where(leads, positions(x), first), axis)


def pooled(weigh: Callable[[Array], Array], fill: float = -np.inf) -> Backward:
    """`weigh` turns the mask of each window's maxima into their shares."""

    def backward(g: Array, out: Array, x: Array, *window: Any) -> Array:
        values, places = windows(x, fill, *window), windows(positions(x), -1, *window)
        tied = (values == values.max(-1, keepdims=True)) & (places >= 0)
        shares = np.where(places >= 0, weigh(tied), 0)
        return added(g[..., None] * shares, x, np.maximum(places, 0))

    return backward


def first(tied: Array) -> Array:
    return tied & (np.cumsum(tied, -1) == 1)
