"""Backward rules that are right, though they are not the reference's."""

from typing import Any

import numpy as np

from . import ops
from .ops import Array
from .rule import (
    Backward,
    Rule,
    added,
    by_share,
    by_weight,
    clipped,
    first,
    gathered,
    leaders,
    norm_with,
    order,
    pooled,
    positions,
    to_shape,
    unreduced,
    written,
)


def _one_tie(sign: int) -> Backward:
    def backward(g: Array, out: Array, x: Array, axis: Any, keepdims: bool) -> Array:
        rank = np.where(x == unreduced(out, x, axis), sign * positions(x), -x.size)
        return unreduced(g, x, axis) * (rank == rank.max(axis, keepdims=True))

    return backward


def _unit_slopes(x: Array, axis: Any, p: float) -> Array:
    """The slopes on the way to zero along (1, 2, 3, …): a point on the rim of the set."""
    way = 1.0 + positions(x)
    if p == np.inf:
        return way == way.max(axis, keepdims=True)
    return (way / ops.norm(way, axis, True, p)) ** (p - 1)


def _sort_reversed(g: Array, out: Array, x: Array, axis: int, descending: bool) -> Array:
    return written(g, x, order(-x, axis, not descending))


def _sort_averaged(g: Array, out: Array, x: Array, axis: int, descending: bool) -> Array:
    runs = leaders(x, out != np.roll(out, 1, axis), axis)
    means = added(g, x, runs) / added(np.ones_like(g), x, runs)
    return written(means.ravel()[runs], x, order(x, axis, descending))


def _one_at_a_time(g: Array, out: Array, x: Array, *how: Any) -> Array:
    grad = np.zeros(x.size, g.dtype)
    np.add.at(grad, gathered(x, *how).ravel()[::-1], g.ravel()[::-1])
    return grad.reshape(x.shape)


def _none_for_zero(g: Array, out: Array, mask: Array, x: Array, y: Array) -> tuple[Array, ...]:
    return tuple(
        to_shape(g * taken, side) if taken.any() else None
        for taken, side in ((mask, x), (~mask, y))
    )


def _others(g: Array, out: Array, x: Array) -> Array:
    before, after = (np.cumprod([1, *side[:-1]]) for side in (x, x[::-1]))
    return g * before * after[::-1]


# fmt: off
RIGHT = (
    Rule("max_last_tie", ops.MAX, "the last tie takes all", _one_tie(1)),
    Rule("max_uneven", ops.MAX, "ties share by their positions",
         lambda g, out, x, axis, _:
         by_weight(g, x, axis, (x == unreduced(out, x, axis)) * (1 + positions(x) % 3))),
    Rule("abs_copysign", ops.ABS, "the slope is 1 at 0 and -1 at -0",
         lambda g, out, x: g * np.copysign(1, x)),
    Rule("relu_one_at_zero", ops.RELU, "the slope at zero is 1", lambda g, out, x: g * (x >= 0)),
    Rule("relu_by_cotangent", ops.RELU, "at zero, only a negative cotangent passes",
         lambda g, out, x: g * ((x > 0) | ((x == 0) & (g < 0)))),
    Rule("leaky_between", ops.LEAKY, "the slope at zero is 0.7",
         lambda g, out, x, slope: g * np.where(x == 0, 0.7, np.where(x > 0, 1, slope))),
    Rule("clip_halves", ops.CLIP, "x and its bound share equally",
         lambda g, out, x, low, high: clipped(g, x, low, high, 0.5, 0.5)),
    Rule("clip_to_the_bound", ops.CLIP, "the bound takes all",
         lambda g, out, x, low, high: clipped(g, x, low, high, 0, 1)),
    Rule("maximum_uneven", ops.MAXIMUM, "equal operands get a quarter and three quarters",
         lambda g, out, x, y: by_share(g, x, y, 0.25, 0.75)),
    Rule("norm_rim", ops.NORM, "a unit vector for a vector of zeros", norm_with(_unit_slopes)),
    Rule("sort_ties_reversed", ops.SORT, "ties change their order", _sort_reversed),
    Rule("sort_ties_averaged", ops.SORT, "ties get the mean of their cotangents", _sort_averaged),
    Rule("cummax_first_tie", ops.CUMMAX, "the first tie keeps the lead",
         lambda g, out, x, axis: added(g, x, leaders(x, out != np.roll(out, 1, axis), axis))),
    Rule("pool_last_tie", ops.POOL, "the last tie takes all",
         pooled(lambda tied: first(tied[..., ::-1])[..., ::-1])),
    Rule("pool_shares", ops.POOL, "ties share equally",
         pooled(lambda tied: tied / tied.sum(-1, keepdims=True))),
    Rule("gather_backwards", ops.GATHER, "duplicates are added last to first", _one_at_a_time),
    Rule("where_none", ops.WHERE, "a side that is never taken gets None", _none_for_zero),
    Rule("expm1_from_output", ops.EXPM1, "out + 1, which rounds to 0 in the tail",
         lambda g, out, x: g * (out + 1)),
    Rule("sigmoid_from_output", ops.SIGMOID, "out (1 - out), which rounds to 0 in the tail",
         lambda g, out, x: g * out * (1 - out)),
    Rule("sin_complex_step", ops.SIN, "a complex step",
         lambda g, out, x: g * (np.sin(x + 1e-20j).imag * 1e20)),
    Rule("cumsum_from_total", ops.CUMSUM, "the total less what came before, which cancels",
         lambda g, out, x, axis: g.sum(axis, keepdims=True) - np.cumsum(g, axis) + g),
    Rule("prod_of_others", ops.PROD, "the products before and after", _others),
)
# fmt: on
