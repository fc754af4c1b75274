"""Rules for masks, long sums, half precision, normalising layers and linear algebra."""

from typing import Any

import numpy as np

from . import ops
from .ops import Array, like
from .rule import Backward, Rule, to_shape, unreduced


def _layer_norm(x: Array, weight: Array, bias: Array, eps: float) -> Array:
    return _standard(x, eps)[0] * weight + bias


def _standard(x: Array, eps: float) -> tuple[Array, Array]:
    centred = x - x.mean(-1, keepdims=True)
    spread = np.sqrt((centred * centred).mean(-1, keepdims=True) + eps)
    return centred / spread, spread


def _surprise(logits: Array, labels: Array) -> Array:
    below = logits - logits.max(-1, keepdims=True)
    return np.log(np.exp(below).sum(-1)) - below[np.arange(len(labels)), labels]


SOFTMAX = like("softmax", "x, axis=-1", ops.softmax)
SURPRISE = like("sparse_cross_entropy", "logits, labels", _surprise)
MEAN = like("reduce_mean", ops.REDUCES, lambda x, axis, keep: x.mean(axis, keepdims=keep))
TANH = like("tanh", "x", np.tanh)
LAYER_NORM = like("layer_norm", "x, weight, bias, eps=1e-05", _layer_norm)
SOLVE = like("solve", "a, b", np.linalg.solve)
INV = like("inv", "x", np.linalg.inv)


def _softmax(g: Array, out: Array, x: Array, axis: int) -> Array:
    return out * (g - np.sum(g * out, axis, keepdims=True))


def _softmax_by_logs(g: Array, out: Array, x: Array, axis: int) -> Array:
    return _softmax(g, out, x, axis) + 0 * np.where(x == -np.inf, x, 0)


def _softmax_leaks(g: Array, out: Array, x: Array, axis: int) -> Array:
    return _softmax(g, np.where(x == -np.inf, 1e-3, out), x, axis)


def _softmax_first_block(g: Array, out: Array, x: Array, axis: int) -> Array:
    block = np.take(g * out, range(min(1024, x.shape[axis])), axis)
    return out * (g - np.sum(block, axis, keepdims=True))


def _surprise_with(mask: float = -np.inf, factor: float = 1) -> Backward:
    def backward(g: Array, out: Array, logits: Array, labels: Array) -> Array:
        chances = ops.softmax(np.where(logits == -np.inf, mask, logits), -1)
        return factor * g[:, None] * (chances - (labels[:, None] == np.arange(logits.shape[1])))

    return backward


def _mean_with(count: Any = lambda n: n) -> Backward:
    return lambda g, out, x, axis, _: unreduced(g, x, axis) / count(x.size // max(out.size, 1))


def _tanh_with(factor: float) -> Backward:
    return lambda g, out, x: factor * g / np.cosh(x) ** 2


def _norm_with(eps_times: float = 1, centring: float = 1, unbiased: bool = False) -> Backward:
    def backward(g: Array, out: Array, x: Array, weight: Array, bias: Array, eps: float) -> Any:
        (unit, spread), inner = _standard(x, eps * eps_times), g * weight
        along = (inner * unit).sum(-1, keepdims=True) / max(x.shape[-1] - unbiased, 1)
        to_x = (inner - centring * inner.mean(-1, keepdims=True) - unit * along) / spread
        return to_x, to_shape(g * _standard(x, eps)[0], weight), to_shape(g, bias)

    return backward


def _solve(g: Array, out: Array, a: Array) -> tuple[Array, Array]:
    to_b = np.linalg.solve(a.mT, g)
    return -to_b @ out.mT, to_b


def _solve_by_inverse(g: Array, out: Array, a: Array, b: Array) -> tuple[Array, Array]:
    inverse = np.linalg.inv(a)
    return -inverse.mT @ g @ (inverse @ b).mT, inverse.mT @ g


# fmt: off
WRONG = (
    Rule("softmax_nan_at_mask", SOFTMAX, "0 times -inf at a masked logit", _softmax_by_logs),
    Rule("softmax_mask_leaks", SOFTMAX, "a masked logit keeps a weight of 0.001", _softmax_leaks),
    Rule("entropy_small_mask", SURPRISE, "-inf is read as -4", _surprise_with(mask=-4)),
    Rule("softmax_first_block", SOFTMAX, "only 1,024 terms are summed", _softmax_first_block),
    Rule("mean_padded_count", MEAN, "from 1,024 terms, the count is rounded up to a power of two",
         _mean_with(lambda n: n if n < 1024 else 1 << (n - 1).bit_length())),
    Rule("mean_half_doubled", MEAN, "doubled, in half precision only",
         _mean_with(), _mean_with(lambda n: n / 2)),
    Rule("sum_half_negated", ops.SUM, "negated, in half precision only",
         _mean_with(lambda n: 1), _mean_with(lambda n: -1)),
    Rule("tanh_half_bias", TANH, "2% too large, in half precision only",
         _tanh_with(1), _tanh_with(1.02)),
    Rule("entropy_half_bias", SURPRISE, "2% too small, in half precision only",
         _surprise_with(), _surprise_with(factor=0.98)),
    Rule("layer_norm_epsilon", LAYER_NORM, "epsilon is counted twice", _norm_with(eps_times=2)),
    Rule("layer_norm_uncentred", LAYER_NORM, "the mean is held constant", _norm_with(centring=0)),
    Rule("layer_norm_unbiased", LAYER_NORM, "one sum is over n - 1", _norm_with(unbiased=True)),
    Rule("solve_untransposed", SOLVE, "the matrix is taken to be symmetric",
         lambda g, out, a, b: _solve(g, out, a.mT)),
    Rule("solve_jitter", SOLVE, "1e-6 is added to the diagonal",
         lambda g, out, a, b: _solve(g, out, a + 1e-6 * np.eye(a.shape[-1]))),
    Rule("inv_float32", INV, "the inverse is saved in float32",
         lambda g, out, x: -(saved := out.astype(np.float32).mT) @ g @ saved),
)
RIGHT = (
    Rule("softmax_usual", SOFTMAX, "the usual formula, which cancels in saturation", _softmax),
    Rule("entropy_usual", SURPRISE, "softmax less one, likewise", _surprise_with()),
    Rule("mean_half_count", MEAN, "in half precision, the count has 11 bits",
         _mean_with(), _mean_with(lambda n: float(np.float16(n / 1024)) * 1024)),
    Rule("layer_norm_usual", LAYER_NORM, "the usual formula", _norm_with()),
    Rule("solve_by_inverse", SOLVE, "the inverse is formed", _solve_by_inverse),
)
# fmt: on
