"""Rules for reductions over the rows that share an id."""

from typing import Any

import numpy as np

from difftest.reference.rules.indexing import in_range
from difftest.reference.rules.reduction import (
    partial_products,
    product,
    product_of_others,
    split_ties,
)

_NEUTRAL = {"sum": 0.0, "mean": 0.0, "prod": 1.0, "max": -np.inf, "min": np.inf}


def segments(x: Any, ids: Any, count: int | None, ordered: bool) -> bool:
    """Whether the ids are valid. Ordered ones rise, and end at the last segment."""
    if not ids.size or ids.shape != x.shape[:1] or ids.ndim != 1:
        return False
    count = count or ids.max() + 1
    rises = bool(np.all(np.diff(ids) >= 0) and ids[-1] == count - 1)
    return in_range(ids, count) and (rises or not ordered)


class _Table:
    """The rows laid out by segment, and each filled up with the neutral value that it starts at."""

    def __init__(self, how: str, x: Any, ids: Any, count: int | None) -> None:
        sizes = np.bincount(ids, minlength=count or 0)
        self.place = np.argsort(np.argsort(ids, kind="stable")) - (np.cumsum(sizes) - sizes)[ids]
        rows = np.full((len(sizes), sizes.max() + 1), len(ids))
        rows[ids, self.place] = np.arange(len(ids))
        self.values = np.concatenate([x, np.full((1, *x.shape[1:]), _NEUTRAL[how])])[rows]
        self.sizes = sizes.reshape(-1, *[1] * (x.ndim - 1))


def segment_reduce(how: str, x: Any, ids: Any, count: int | None) -> Any:
    table = _Table(how, x, ids, count)
    if how == "prod":
        return product(table.values, 1, False)
    if how in ("max", "min"):
        return np.where(table.sizes > 0, getattr(np, how)(table.values, 1), 0.0)
    return np.sum(table.values, 1) / (np.maximum(table.sizes, 1) if how == "mean" else 1)


def segment_vjp(how: str, g: Any, x: Any, ids: Any, count: int | None) -> Any:
    table = _Table(how, x, ids, count)
    if how == "prod":
        return g[ids] * product_of_others(table.values, 1)[ids, table.place]
    if how in ("max", "min"):
        return split_ties(g, table.values, getattr(np, how)(table.values, 1), 1)[ids, table.place]
    return g[ids] / (table.sizes[ids] if how == "mean" else 1)


def segment_products(x: Any, ids: Any, count: int | None) -> Any:
    """The largest and smallest sizes that each segment's product passes through."""
    return partial_products(_Table("prod", x, ids, count).values, 1)
