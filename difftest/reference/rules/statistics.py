"""Rules for covariances, order statistics beside NaNs, and fits."""

from typing import Any

import numpy as np

from difftest.reference.dual import value_of
from difftest.reference.rules.binary import interpolate
from difftest.reference.rules.reduction import deviations, p_norm
from difftest.reference.rules.shape import transposed


def covariance(x: Any, ddof: int) -> Any:
    centred = deviations(x, 1)
    return centred @ np.conj(transposed(centred)) / (x.shape[1] - ddof)


def correlation(x: Any) -> Any:
    centred = deviations(x, 1)
    unit = centred / np.sqrt(np.sum(centred * centred, 1, keepdims=True))
    return unit @ transposed(unit)


def nan_quantile(x: Any, q: float, axis: int, lower: bool = False) -> Any:
    place = q * (np.sum(~np.isnan(value_of(x)), axis, keepdims=True) - 1)
    place, ordered = np.floor(place) if lower else place, np.sort(x, axis)
    ends = (np.take_along_axis(ordered, to(place).astype(int), axis) for to in (np.floor, np.ceil))
    return np.squeeze(interpolate(next(ends), next(ends), place % 1), axis)


def falling_fit(x: Any) -> Any:
    """Along the last axis: the least, over starts before it, of the greatest mean past it."""
    size = x.shape[-1]
    fits = []
    for at in range(size):
        means = [[np.mean(x[..., a : b + 1], -1) for b in range(at, size)] for a in range(at + 1)]
        fits.append(np.min(np.stack([np.max(np.stack(row), 0) for row in means]), 0))
    return np.stack(fits, -1)


def slopes(x: Any, spacing: float, axis: int) -> Any:
    """Central differences, and one-sided ones at the two ends."""
    at = np.arange(x.shape[axis])
    after, before = np.minimum(at + 1, at[-1]), np.maximum(at - 1, 0)
    lanes = np.moveaxis(x, axis, -1)
    return np.moveaxis(
        (lanes[..., after] - lanes[..., before]) / ((after - before) * spacing), -1, axis
    )


def masked_variance(x: Any, mask: Any, axis: int, keepdims: bool) -> Any:
    shares = _masked_deviations(x, mask, axis)
    return np.sum(shares * shares, axis, keepdims=keepdims)


def masked_std(x: Any, mask: Any, axis: int, keepdims: bool) -> Any:
    return p_norm(_masked_deviations(x, mask, axis), axis, keepdims, 2)


def spread_terms(x: Any, spread: Any, order: int) -> Any:
    """The mean's rounding is a share of the spread, by which each further derivative divides.

    The first has only that one rounding, which a jvp shows if it is got from the vjp's formula.
    """
    return (1 if order > 1 else 0.25) * np.abs(x) / spread / spread ** (order - 1)


def masked_spread_terms(x: Any, mask: Any, axis: int, order: int, eps: float) -> Any:
    """The square of the mean's rounding adds to the variance, which shows in the first too."""
    spread, x = masked_std(x, mask, axis, True), np.where(mask, x, 0.0)
    return (order > 1) * spread_terms(x, spread, order) + eps * np.square(x / spread) / 16


def _masked_deviations(x: Any, mask: Any, axis: int) -> Any:
    """Over the root of their number."""
    count = np.sum(mask, axis, keepdims=True)
    first = np.take_along_axis(value_of(x), np.argmax(mask, axis, keepdims=True), axis)
    shifted = np.where(mask, x - first, 0.0)  # so that equal values leave exactly zero
    centred = np.where(mask, shifted - np.sum(shifted, axis, keepdims=True) / count, 0.0)
    return centred / np.sqrt(count)


def onto_the_simplex(x: Any, axis: int) -> Any:
    """The values above some level, less that level, so that they add up to 1."""
    lanes = np.moveaxis(value_of(x), axis, -1)
    levels = (np.cumsum(-np.sort(-lanes, -1), -1) - 1) / np.arange(1, x.shape[axis] + 1)
    kept = np.moveaxis(lanes > np.max(levels, -1, keepdims=True), -1, axis)
    total = np.sum(np.where(kept, x, 0.0), axis, keepdims=True)
    return np.where(kept, x - (total - 1) / np.sum(kept, axis, keepdims=True), 0.0)
