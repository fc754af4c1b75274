"""Rules for ops that run along one axis."""

from typing import Any

import numpy as np

from difftest.reference.rules.shape import along, pad_along
from difftest.reference.watched import textbook


def running(combine: Any, x: Any, axis: int) -> Any:
    """A ufunc's accumulation. Dual numbers get it by doubling, in few steps."""
    if isinstance(x, np.ndarray):
        return combine.accumulate(x, axis)
    x, reach = np.moveaxis(x, axis, 0), 1
    while reach < len(x):
        x, reach = np.concatenate([x[:reach], combine(x[reach:], x[:-reach])]), 2 * reach
    return np.moveaxis(x, 0, axis)


def running_sum(x: Any, axis: int, reverse: bool) -> Any:
    return np.flip(np.cumsum(np.flip(x, axis), axis), axis) if reverse else np.cumsum(x, axis)


def _carried_back(g: Any, links: Any, axis: int) -> Any:
    """Solves s[i] = g[i] + links[i] s[i + 1] along an axis, by doubling."""
    total, links, reach = np.moveaxis(g, axis, 0), np.moveaxis(links, axis, 0), 1
    while reach < len(total):
        total = np.concatenate([total[:-reach] + links * total[reach:], total[-reach:]])
        links, reach = links[:-reach] * links[reach:], 2 * reach
    return np.moveaxis(total, 0, axis)


def _pairs(x: Any, axis: int) -> tuple[Any, Any]:
    return x[along(x, axis, slice(-1))], x[along(x, axis, slice(1, None))]


def _without_division(g: Any, x: Any, out: Any, axis: int) -> Any:
    first = np.ones(x.shape)[along(x, axis, slice(1))]
    before = np.concatenate([first, _pairs(out, axis)[0]], axis)
    return before * _carried_back(g, _pairs(x, axis)[1], axis)


def _divided_up_to_a_zero(g: Any, x: Any, out: Any, axis: int) -> Any:
    free = np.cumsum(np.asarray(x == 0), axis) == 0
    divided = running_sum(g * out, axis, True) / np.where(free, x, 1.0)
    return np.where(free, divided, _without_division(g, x, out, axis))


@textbook(_divided_up_to_a_zero)
def cumprod_vjp(g: Any, x: Any, out: Any, axis: int) -> Any:
    """Without a division, so that it is right at zeros."""
    return _without_division(g, x, out, axis)


def running_products(x: Any, axis: int, order: int) -> Any:
    """The largest and smallest sizes that each product so far passes through, in any order.

    An underflow matters if a factor brings it back, or a second derivative divides by it. Else
    the textbook's formula shows what it does.
    """
    logs = np.log(np.where(np.isfinite(x) & (x != 0), np.abs(x), 1.0))
    high, low = (np.exp(np.cumsum(side(logs, 0), axis)) for side in (np.maximum, np.minimum))
    matters = np.any(logs > 0, axis, keepdims=True) | (order > 1)
    return np.array([high, np.where(matters, low, 1)])


def divided_products(x: Any, axis: int, order: int) -> Any:
    """The terms of a third derivative that is taken by dividing each product by its factors."""
    sizes = np.where(np.isfinite(x) & (x != 0), np.abs(x), 1.0)
    return (order > 2) * np.cumprod(sizes, axis).max(axis, keepdims=True, initial=0) / sizes**order


def logcumsumexp_vjp(g: Any, x: Any, out: Any, axis: int) -> Any:
    return np.exp(x - out) * _carried_back(g, np.exp(np.subtract(*_pairs(out, axis))), axis)


def midpoints(x: Any, axis: int) -> Any:
    return np.add(*_pairs(x, axis)) / 2


def trapezoid_weights(y: Any, x: Any, axis: int) -> Any:
    widths = np.ones(_pairs(y, axis)[0].shape) if x is None else np.diff(x, 1, axis)
    return midpoints(pad_along(widths, axis, 1, 1), axis)
