"""Backward rules with one fault each. Every forward pass is right."""

from typing import Any

import numpy as np

from . import ops
from .ops import Array
from .rule import (
    Rule,
    added,
    along,
    by_share,
    by_weight,
    clipped,
    first,
    gathered,
    leaders,
    norm_slope,
    norm_with,
    order,
    pooled,
    positions,
    to_shape,
    unreduced,
    written,
)


def _tied(out: Array, x: Array, axis: Any) -> Array:
    return x == unreduced(out, x, axis)


def _halved(g: Array, out: Array, x: Array, axis: Any, keepdims: bool) -> Array:
    tied = _tied(out, x, axis)
    return unreduced(g, x, axis) * tied / np.minimum(tied.sum(axis, keepdims=True), 2)


def _from_zero(g: Array, out: Array, x: Array, axis: Any, keepdims: bool) -> Array:
    return np.nan_to_num(by_weight(g, x, axis, x == x.max(axis, keepdims=True, initial=0)))


def _rank_five(g: Array, out: Array, x: Array, axis: Any, keepdims: bool) -> Array:
    g = g if x.ndim < 5 else np.ravel(g, order="F")
    return by_weight(g, x, axis, _tied(out, x, axis))


def _no_batch(g: Array, out: Array, x: Array, indices: Array, axis: int, batch: int) -> Array:
    batch += indices.ndim * (batch < 0)
    same = indices[(slice(1),) * batch] + np.zeros_like(indices)
    return added(g, x, gathered(x, same, axis, batch))


def _negative_batch(g: Array, out: Array, x: Array, indices: Array, axis: int, batch: int) -> Array:
    if batch < 0:
        return _no_batch(g, out, x, indices, axis, batch)
    return added(g, x, gathered(x, indices, axis, batch))


def _unsorted_axes(g: Array, out: Array, x: Array, axis: Any, keepdims: bool) -> Array:
    if isinstance(axis, tuple) and not keepdims:
        for at in axis:  # right only if they come in rising order
            g = np.expand_dims(g, min(at % x.ndim, g.ndim))
        return np.broadcast_to(g, x.shape)
    return unreduced(g, x, axis)


def _leading_only(g: Array, out: Array, x: Array, y: Array) -> tuple[Array, ...]:
    def fit(grad: Array, like: Array) -> Array:
        grad = np.sum(grad, tuple(range(np.ndim(grad) - like.ndim)))
        return to_shape(grad[tuple(map(slice, like.shape))], like)

    return fit(g * y, x), fit(g * x, y)


def _searchsorted(g: Array, out: Array, x: Array, axis: int, descending: bool) -> Array:
    """Equal values all find the same place, and so the same cotangent."""
    starts = leaders(x, out != np.roll(out, 1, axis), axis)
    return written(g.ravel()[starts], x, order(x, axis, descending))


def _uninverted(g: Array, out: Array, x: Array, axis: int, descending: bool) -> Array:
    return g.ravel()[order(x, axis, descending)]


def _pool_overwrites(g: Array, out: Array, x: Array, *window: Any) -> Array:
    winners = ops.windows(x, -np.inf, *window).argmax(-1)[..., None]
    places = np.take_along_axis(ops.windows(positions(x), 0, *window), winners, -1)
    return written(g, x, places)


def _softmax(g: Array, out: Array, axis: int) -> Array:
    return out * (g - np.sum(g * out, axis, keepdims=True))


# fmt: off
WRONG = (
    Rule("max_every_tie", ops.MAX, "every tie gets the whole gradient",
         lambda g, out, x, axis, _: unreduced(g, x, axis) * _tied(out, x, axis)),
    Rule("max_halved", ops.MAX, "ties get half each, even three of them", _halved),
    Rule("max_near_ties", ops.MAX, "values within 1e-5 count as ties",
         lambda g, out, x, axis, _:
         by_weight(g, x, axis, np.isclose(x, unreduced(out, x, axis), atol=0))),
    Rule("max_from_zero", ops.MAX, "the maximum is searched for from 0", _from_zero),
    Rule("max_no_cotangent", ops.MAX, "the cotangent is ignored",
         lambda g, out, x, axis, _: by_weight(np.ones_like(g), x, axis, _tied(out, x, axis))),
    Rule("max_rank_five", ops.MAX, "from rank 5, the cotangent is read transposed", _rank_five),
    Rule("sum_unsorted_axes", ops.SUM, "axes are taken to be in rising order", _unsorted_axes),
    Rule("sum_as_mean", ops.SUM, "the gradient is that of the mean",
         lambda g, out, x, axis, _: by_weight(g, x, axis, np.ones_like(x))),
    Rule("gather_overwrites", ops.GATHER, "duplicates overwrite, and do not add",
         lambda g, out, x, *how: written(g, x, gathered(x, *how))),
    Rule("gather_no_batch", ops.GATHER, "every batch uses the first one's indices", _no_batch),
    Rule("gather_negative_batch", ops.GATHER, "a negative batch_dims is ignored", _negative_batch),
    Rule("gather_byte_index", ops.GATHER, "indices are saved in 8 bits",
         lambda g, out, x, at, *how: added(g, x, gathered(x, at.astype(np.uint8), *how))),
    Rule("abs_divides", ops.ABS, "x / abs(x), which is NaN at zero",
         lambda g, out, x: g * (x / out)),
    Rule("abs_smoothed", ops.ABS, "x / (abs(x) + 1e-12)",
         lambda g, out, x: g * (x / (out + 1e-12))),
    Rule("relu_guided", ops.RELU, "negative cotangents are dropped",
         lambda g, out, x: np.maximum(g, 0) * (x > 0)),
    Rule("relu_threshold", ops.RELU, "the kink lies at 1e-6", lambda g, out, x: g * (x > 1e-6)),
    Rule("relu_one_block", ops.RELU, "only the first 4,096 elements are written",
         lambda g, out, x: g * (x > 0) * (positions(x) < 4096)),
    Rule("relu_memory_order", ops.RELU, "the input is taken to be contiguous",
         lambda g, out, x: g * (x.ravel(order="K").reshape(x.shape) > 0)),
    Rule("leaky_fixed_slope", ops.LEAKY, "the slope is always 0.25",
         lambda g, out, x, slope: np.where(x > 0, g, 0.25 * g)),
    Rule("leaky_zero_at_zero", ops.LEAKY, "neither side takes zero, so its slope is 0",
         lambda g, out, x, slope: g * ((x > 0) + slope * (x < 0))),
    Rule("leaky_both_at_zero", ops.LEAKY, "both sides take zero, so their slopes add",
         lambda g, out, x, slope: g * ((x >= 0) + slope * (x <= 0))),
    Rule("clip_twice", ops.CLIP, "on a bound, x and the bound both get it all",
         lambda g, out, x, low, high: clipped(g, x, low, high, 1, 1)),
    Rule("clip_neither", ops.CLIP, "on a bound, neither x nor the bound gets any",
         lambda g, out, x, low, high: clipped(g, x, low, high, 0, 0)),
    Rule("clip_no_bounds", ops.CLIP, "the bounds get no gradient",
         lambda g, out, x, low, high: (g * (x == out), None, None)),
    Rule("maximum_twice", ops.MAXIMUM, "equal operands both get it all",
         lambda g, out, x, y: by_share(g, x, y, 1, 1)),
    Rule("maximum_half_and_whole", ops.MAXIMUM, "equal operands get a half and a whole",
         lambda g, out, x, y: by_share(g, x, y, 0.5, 1)),
    Rule("where_wrong_branch", ops.WHERE, "the branches are swapped",
         lambda g, out, mask, x, y: (to_shape(g * ~mask, x), to_shape(g * mask, y))),
    Rule("multiply_averages", ops.MULTIPLY, "a broadcast is undone by the mean",
         lambda g, out, x, y: (to_shape(g * y, x, np.mean), to_shape(g * x, y, np.mean))),
    Rule("multiply_leading_only", ops.MULTIPLY, "axes of size 1 are not summed", _leading_only),
    Rule("multiply_divides", ops.MULTIPLY, "the other operand is recovered as out / x",
         lambda g, out, x, y: (to_shape(g * (out / x), x), to_shape(g * x, y))),
    Rule("divide_sign", ops.DIVIDE, "the divisor's gradient loses its sign",
         lambda g, out, x, y: (to_shape(g / y, x), to_shape(g * (out / y), y))),
    Rule("divide_epsilon", ops.DIVIDE, "1e-8 is added to the squared divisor",
         lambda g, out, x, y: (to_shape(g / y, x), to_shape(-g * x / (y * y + 1e-8), y))),
    Rule("norm_nan_at_zero", ops.NORM, "0 / 0 for a vector of zeros",
         lambda g, out, x, axis, _, p: unreduced(g, x, axis) * norm_slope(out, x, axis, p)),
    Rule("norm_ones_at_zero", ops.NORM, "every slope is 1 for a vector of zeros",
         norm_with(lambda x, axis, p: 1.0)),
    Rule("norm_always_two", ops.NORM, "the order is ignored",
         lambda g, out, x, axis, keep, p: norm_with(lambda *_: 0.0)(g, out, x, axis, keep, 2)),
    Rule("sort_uninverted", ops.SORT, "the permutation is not inverted", _uninverted),
    Rule("sort_one_tie_twice", ops.SORT, "ties all get the first one's cotangent", _searchsorted),
    Rule("sort_always_rising", ops.SORT, "`descending` is ignored",
         lambda g, out, x, axis, _: written(g, x, order(x, axis, False))),
    Rule("sort_float32_keys", ops.SORT, "the order is recomputed in float32",
         lambda g, out, x, *how: written(g, x, order(x.astype(np.float32), *how))),
    Rule("cummax_overwrites", ops.CUMMAX, "a maximum keeps only its last cotangent",
         lambda g, out, x, axis: written(g, x, leaders(x, x == out, axis))),
    Rule("cummax_final_winner", ops.CUMMAX, "it all goes to the overall maximum",
         lambda g, out, x, axis:
         added(g, x, along(x, np.argmax(x, axis, keepdims=True), axis) + 0 * positions(x))
         if x.size else g),
    Rule("pool_overwrites", ops.POOL, "overlapping windows overwrite", _pool_overwrites),
    Rule("pool_every_tie", ops.POOL, "every tie gets the whole gradient",
         pooled(lambda tied: tied)),
    Rule("pool_zero_padding", ops.POOL, "the padding is 0, and can win", pooled(first, fill=0)),
    Rule("sin_tenth_percent", ops.SIN, "off by 0.1%", lambda g, out, x: g * np.cos(x) * 1.001),
    Rule("sin_from_output", ops.SIN, "sqrt(1 - out²), which loses the sign",
         lambda g, out, x: g * np.sqrt(1 - out * out)),
    Rule("sin_half_cotangent", ops.SIN, "the cotangent passes through float16",
         lambda g, out, x: g.astype(np.float16) * np.cos(x)),
    Rule("expm1_float32", ops.EXPM1, "float32 inside float64",
         lambda g, out, x: g * np.exp(x.astype(np.float32))),
    Rule("sqrt_clamped", ops.SQRT, "the output is clamped to 1e-6",
         lambda g, out, x: g / (2 * np.maximum(out, 1e-6))),
    Rule("softplus_overflows", ops.SOFTPLUS, "exp(x) / (1 + exp(x)), which is NaN for large x",
         lambda g, out, x: g * (np.exp(x) / (1 + np.exp(x)))),
    Rule("softmax_diagonal", ops.SOFTMAX, "only the Jacobian's diagonal",
         lambda g, out, x, axis: g * out * (1 - out)),
    Rule("softmax_negative_axis", ops.SOFTMAX, "every negative axis is the last",
         lambda g, out, x, axis: _softmax(g, out, max(axis, -1))),
    Rule("cumsum_unreversed", ops.CUMSUM, "the sum runs forwards",
         lambda g, out, x, axis: np.cumsum(g, axis)),
    Rule("prod_zero", ops.PROD, "out / x, and 0 at a zero",
         lambda g, out, x: g * np.where(x == 0, 0, out / x)),
    Rule("matmul_untransposed", ops.MATMUL, "a transpose is missed",
         lambda g, out, a, b: (g @ b, a.T @ g)),
)
# fmt: on
