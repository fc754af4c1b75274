"""Rules for the layers that rescale, and for attention."""

import math
from typing import Any

import numpy as np

from difftest.reference.dual import value_of
from difftest.reference.rules.reduction import Axes, count_along, deviations, p_norm
from difftest.reference.rules.shape import transposed
from difftest.reference.rules.softmax import mixture_vjp, mixture_weights


def per_channel(values: Any, x: Any) -> Any:
    return np.reshape(values, (-1, *[1] * (x.ndim - 2)))


def beside_channels(x: Any) -> tuple[int, ...]:
    return 0, *range(2, x.ndim)


def channel_totals(x: Any) -> Any:
    return np.sum(x, beside_channels(x))


def mean_over_spread(x: Any, axis: Axes, eps: float = 0) -> Any:
    """How much the rounding of a mean matters to the deviations from it."""
    mean = np.mean(x, axis, keepdims=True)
    return np.abs(mean) / np.sqrt(np.mean((x - mean) ** 2, axis, keepdims=True) + eps)


def weight_over_spread(weight: Any, x: Any, axis: Axes, eps: float, order: int) -> Any:
    """The size of the terms in a derivative of `weight * x / root_mean_square(x)`."""
    return np.abs(weight).max(initial=1) / root_mean_square(x, axis, eps) ** order


def summed_squares(x: Any) -> Any:
    """The sizes on the way to a mean of squares. Their sum is kept in float32 at least."""
    return np.maximum(x * x, 1) * np.where(np.abs(x) > 1e15, x.size, 1)


def root_mean_square(x: Any, axis: Axes, eps: float) -> Any:
    """With eps under the root. No square overflows."""
    scale = np.maximum(np.max(np.abs(value_of(x)), axis, keepdims=True), 1.0)
    squares = np.sum((x / scale) ** 2, axis, keepdims=True)
    return scale * np.sqrt(squares / count_along(x, axis) + eps / scale / scale)


def rescale_vjp(g: Any, x: Any, axis: Axes, eps: float) -> Any:
    """The vjp of dividing by the root mean square."""
    size = root_mean_square(x, axis, eps)
    return (g - x / size * np.mean(g * (x / size), axis, keepdims=True)) / size


def standardise(x: Any, axis: Axes, eps: float) -> Any:
    centred = deviations(x, axis)
    return centred / root_mean_square(centred, axis, eps)


def standardise_vjp(g: Any, x: Any, axis: Axes, eps: float) -> Any:
    return deviations(rescale_vjp(g, deviations(x, axis), axis, eps), axis)


def by_group(x: Any, groups: int) -> Any:
    if x.shape[1] % groups:
        raise ValueError(f"{x.shape[1]} channels do not make {groups} groups")
    return np.reshape(x, (len(x), groups, -1))


def standardise_groups(x: Any, groups: int, eps: float) -> Any:
    return np.reshape(standardise(by_group(x, groups), -1, eps), x.shape)


def standardise_groups_vjp(g: Any, x: Any, groups: int, eps: float) -> Any:
    return np.reshape(standardise_vjp(by_group(g, groups), by_group(x, groups), -1, eps), x.shape)


def l2_normalize_vjp(g: Any, x: Any, axis: int, eps: float) -> Any:
    norm = p_norm(x, axis, True, 2)
    across = g - x / norm * np.sum(g * (x / norm), axis, keepdims=True)
    return np.where(norm > eps, across / norm, g / eps)


def attention_weights(query: Any, key: Any, is_causal: bool, mask: Any = 0.0) -> Any:
    scores = query @ transposed(key) / math.sqrt(query.shape[-1]) + mask
    return mixture_weights(
        np.where(np.tri(*scores.shape[-2:]), scores, -np.inf) if is_causal else scores
    )


def attention_scores_vjp(
    g: Any, query: Any, key: Any, value: Any, is_causal: bool, mask: Any = 0.0
) -> Any:
    """The gradient for the product of query and key."""
    weights = attention_weights(query, key, is_causal, mask)
    return mixture_vjp(g, weights, value) / math.sqrt(query.shape[-1])
