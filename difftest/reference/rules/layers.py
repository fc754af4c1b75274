"""Rules for recurrent cells, bags of embeddings, and attention with all its options."""

import math
from typing import Any

import numpy as np

from difftest.reference.rules.activation import sigmoid
from difftest.reference.rules.shape import pad_along, transposed
from difftest.reference.rules.softmax import mixture_vjp, mixture_weights


def affine(x: Any, weight: Any, bias: Any) -> Any:
    return x @ transposed(weight) + (0.0 if bias is None else bias)


def lstm(from_input: Any, from_state: Any, cell: Any) -> tuple[Any, Any]:
    let_in, keep, new, let_out = np.split(from_input + from_state, 4, -1)
    cell = sigmoid(keep) * cell + sigmoid(let_in) * np.tanh(new)
    return sigmoid(let_out) * np.tanh(cell), cell


def gru(from_input: Any, from_state: Any, state: Any) -> Any:
    given, own = np.split(from_input, 3, -1), np.split(from_state, 3, -1)
    new = np.tanh(given[2] + sigmoid(given[0] + own[0]) * own[2])
    return new + sigmoid(given[1] + own[1]) * (state - new)


def bags(weight: Any, indices: Any, mode: str, scales: Any, padding: int | None) -> Any:
    """A bag that holds only padding gives zeros."""
    counts = (indices != (-1 if padding is None else padding % len(weight)))[..., None]
    rows = weight[indices] if scales is None else weight[indices] * scales[..., None]
    if mode == "max":
        return np.where(counts.any(1), np.max(np.where(counts, rows, -np.inf), 1), 0.0)
    total = np.sum(np.where(counts, rows, 0.0), 1)
    return {"sum": total, "mean": total / np.maximum(counts.sum(1), 1)}[mode]


def largest_products(x: Any, y: Any, weight: Any) -> Any:
    """For each output of a bilinear layer, whichever two of its factors are multiplied first."""
    rows = (np.abs(factor).max(1, keepdims=True, initial=1) for factor in (x, y))
    return (math.prod(rows) * np.abs(weight).max((1, 2), initial=1))[None]


def local_means(x: Any, size: int) -> Any:
    """Over neighbouring channels, with zeros beyond the ends."""
    padded = pad_along(x, 1, size // 2, (size - 1) // 2)
    return sum(padded[:, at : at + x.shape[1]] for at in range(size)) / size


def for_each_head(x: Any, query: Any) -> Any:
    """A head of keys or values serves a run of the query's heads."""
    return np.repeat(x, query.shape[1] // x.shape[1], 1)


def over_each_group(x: Any, key: Any) -> Any:
    return np.sum(np.reshape(x, (*key.shape[:2], -1, *key.shape[2:])), 2)


def scale_of(query: Any, scale: float | None) -> Any:
    return query.shape[-1] ** -0.5 if scale is None else scale


def weights(query: Any, key: Any, mask: Any, scale: float | None) -> Any:
    scores = query @ transposed(for_each_head(key, query)) * scale_of(query, scale)
    return mixture_weights(scores if mask is None else np.where(mask, scores, -np.inf))


def scores_vjp(g: Any, query: Any, key: Any, value: Any, mask: Any, scale: float | None) -> Any:
    found = mixture_vjp(g, weights(query, key, mask, scale), for_each_head(value, query))
    return found * scale_of(query, scale)


def either_product(a: Any, b: Any, c: Any) -> Any:
    """The largest and smallest sizes in the first product of three matrices, in either order."""
    sizes = np.concatenate([np.ravel(np.abs(x) @ np.abs(y)) for x, y in ((a, b), (b, c))])
    return np.array([sizes.max(initial=1), sizes.min(initial=1, where=sizes > 0)])
