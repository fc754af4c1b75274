"""The ops that the rules belong to: a forward pass in NumPy, and the keys of a user's spec."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

Array = Any


@dataclass(frozen=True)
class Op:
    params: str
    keys: Mapping[str, Any]
    forward: Callable[..., Array]


def gather(params: Array, indices: Array, axis: int, batch_dims: int) -> Array:
    axis, batch = axis % params.ndim, batch_dims + indices.ndim * (batch_dims < 0)
    shape = params.shape[:axis] + indices.shape[batch:] + params.shape[axis + 1 :]
    out = np.empty(shape, params.dtype)
    for at in np.ndindex(params.shape[:batch]):
        out[at] = np.take(params[at], indices[at], axis - batch)
    return out


def norm(x: Array, axis: Any, keepdims: bool, p: float) -> Array:
    if p == np.inf:
        return np.abs(x).max(axis, keepdims=keepdims)
    top = np.abs(x).max(axis, keepdims=True, initial=0)
    top = np.where(np.isfinite(top) & (top > 0), top, 1)
    out = top * (np.abs(x / top) ** p).sum(axis, keepdims=True) ** (1 / p)
    return out.sum(axis, keepdims=keepdims)


def sort(x: Array, axis: int, descending: bool) -> Array:
    return np.flip(np.sort(x, axis), axis) if descending else np.sort(x, axis)


def windows(x: Array, fill: float, kernel: int, stride: int, padding: int, ceil: bool) -> Array:
    """The pooling windows of an NCHW image, each flat along a last axis."""
    pads = [(padding, padding + ceil * (-(n + 2 * padding - kernel) % stride)) for n in x.shape[2:]]
    padded = np.pad(x, [(0, 0), (0, 0), *pads], constant_values=fill)
    view = np.lib.stride_tricks.sliding_window_view(padded, (kernel, kernel), (2, 3))
    view = view[:, :, ::stride, ::stride]
    return view.reshape(*view.shape[:4], -1)


def softmax(x: Array, axis: int) -> Array:
    e = np.exp(x - x.max(axis, keepdims=True))
    return e / e.sum(axis, keepdims=True)


def sigmoid(x: Array) -> Array:
    return np.exp(np.minimum(x, 0)) / (1 + np.exp(-np.abs(x)))


def like(name: str, params: str, forward: Callable[..., Array]) -> Op:
    return Op(params, {"extends": name}, forward)


def _own(
    params: str, draw: dict[str, str], line: str, vjp: dict[str, str], forward: Callable[..., Array]
) -> Op:
    """With a reference of its own, which declares nothing about its kinks or its structure."""
    return Op(params, {"draw": draw, "reference": {"forward": line, "vjp": vjp}}, forward)


REDUCES = "x, axis=None, keepdims=False"
_ANY = {"x": "floats(shapes())"}
_LANES = {
    "shape": "shapes(min_rank=1, max_rank=3, min_size=1, large=False)",
    "x": "floats(shape, finite=True)",
    "axis": "axis_of(shape)",
}

MAX = like("reduce_max", REDUCES, lambda x, axis, keep: x.max(axis, keepdims=keep))
SUM = like("reduce_sum", REDUCES, lambda x, axis, keep: x.sum(axis, keepdims=keep))
NORM = like("vector_norm", f"{REDUCES}, ord=2", norm)
GATHER = like("gather", "params, indices, axis=0, batch_dims=0", gather)
SORT = like("sort", "x, axis=-1, descending=False", sort)
CUMMAX = like("cummax", "x, axis=0", np.maximum.accumulate)
POOL = like(
    "max_pool",
    "x, kernel_size, stride, padding=0, ceil_mode=False",
    lambda x, *window: windows(x, -np.inf, *window).max(-1),
)
ABS = like("abs", "x", np.abs)
RELU = like("relu", "x", lambda x: np.maximum(x, 0))
SIN = like("sin", "x", np.sin)
SQRT = like("sqrt", "x", np.sqrt)
EXPM1 = like("expm1", "x", np.expm1)
CLIP = like("clip", "x, low, high", np.clip)
MAXIMUM = like("maximum", "x, y", np.maximum)
MULTIPLY = like("multiply", "x, y", np.multiply)
DIVIDE = like("divide", "x, y", np.divide)
WHERE = like("where", "condition, x, y", np.where)

LEAKY = _own(
    "x, slope",
    _ANY | {"slope": "one_of(0.25, 0.5, 0.125)"},
    "np.where(x > 0, x, slope * x)",
    {"x": "np.where(x > 0, g, slope * g)"},
    lambda x, slope: np.maximum(x, slope * x),
)
SIGMOID = _own(
    "x", _ANY, "special.expit(x)", {"x": "g * special.expit(x) * special.expit(-x)"}, sigmoid
)
SOFTPLUS = _own(
    "x", _ANY, "np.logaddexp(x, 0)", {"x": "g * special.expit(x)"}, lambda x: np.logaddexp(x, 0)
)
SOFTMAX = _own(
    "x, axis",
    _LANES,
    "special.softmax(x, axis)",
    {"x": "out * (g - np.sum(g * out, axis, keepdims=True))"},
    softmax,
)
CUMSUM = _own(
    "x, axis",
    _LANES,
    "np.cumsum(x, axis)",
    {"x": "np.flip(np.cumsum(np.flip(g, axis), axis), axis)"},
    np.cumsum,
)
PROD = _own(
    "x",
    {"x": "floats((integers(1, 6),), low=-3, high=3)"},
    "np.prod(x)",
    {"x": "g * np.prod(np.where(np.eye(len(x)), 1.0, x), 1)"},
    np.prod,
)
MATMUL = _own(
    "a, b",
    {
        "n": "integers(1, 4)",
        "a": "floats((integers(1, 4), n), low=-100, high=100)",
        "b": "floats((n, n), low=-100, high=100)",
    },
    "a @ b",
    {"a": "g @ b.T", "b": "a.T @ g"},
    np.matmul,
)
