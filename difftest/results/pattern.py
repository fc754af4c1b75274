"""Says in a few words which elements of an array are wrong, and how."""

from collections.abc import Mapping

import numpy as np

from difftest.dtypes import Array

_LISTED = 5


def describe(bad: Array, expected: Array, observed: Array, inputs: Mapping[str, Array]) -> str:
    """Such as "×1.05 everywhere". `expected` is NaN where it is not known."""
    if not bad.any():
        return ""
    known = ~np.isnan(expected)
    if known.sum() > bad.sum() and (factor := _factor(expected[known], observed[known])):
        ratios = observed[bad & known] / expected[bad & known]
        if (np.abs(ratios - factor) <= np.abs(ratios - 1) * 0.75).all():
            return f"{_times(factor)} everywhere"  # in some elements rounding hides it
    how = _how(expected[bad & known], observed[bad & known])
    if how == "zero":  # and there too
        bad = bad | (known & (observed == 0) & (expected != 0))
    where = _where(bad, bad | (known & (expected != 0)) | (observed != 0), inputs)
    return f"{how or 'wrong'} {where}"


def _how(expected: Array, observed: Array) -> str:
    if not expected.size:
        return ""
    for word, test in ("NaN", np.isnan), ("infinite", np.isinf):
        if test(observed).all():
            return word
    if not observed.any():
        return "zero"
    if (np.abs(expected) <= 1e-9 * np.abs(observed)).all():
        return "not zero"
    return _times(factor) if (factor := _factor(expected, observed)) else ""


def _factor(expected: Array, observed: Array) -> float:
    """By which most elements are off, or 0 if there is none."""
    usable = (expected != 0) & np.isfinite(expected) & np.isfinite(observed)
    if usable.sum() < 2:
        return 0
    low, factor, high = np.quantile(observed[usable] / expected[usable], (0.1, 0.5, 0.9))
    return float(factor) if high - low < min(abs(factor - 1), abs(factor) / 8) else 0


def _times(factor: float) -> str:
    digits = max(3, 1 + int(np.ceil(-np.log10(abs(abs(factor) - 1) or 1) + 0.2)))
    return f"×{factor:.{min(digits, 12)}g}"


def _where(bad: Array, could_be: Array, inputs: Mapping[str, Array]) -> str:
    if bad.all():
        return "everywhere"
    if found := _by_value(bad, inputs):
        return found
    indices, possible = _indices(bad), _indices(could_be)
    is_dense = 2 * bad.sum() >= could_be[np.ix_(*indices)].sum()
    parts = [
        _on_axis(own, bad.shape, axis)
        for axis, own in enumerate(indices)
        if len(own) < len(possible[axis])
    ]
    if named := [part for part in parts if part]:
        return f"in {'' if is_dense and all(parts) else 'parts of '}{', '.join(named)}"
    return "nearly everywhere" if is_dense and not parts else "in scattered elements"


def _indices(mask: Array) -> list[Array]:
    """Along each axis, those at which some element is marked."""
    axes = range(mask.ndim)
    return [np.flatnonzero(mask.any(tuple(a for a in axes if a != axis))) for axis in axes]


def _by_value(bad: Array, inputs: Mapping[str, Array]) -> str:
    """Whether the wrong elements are just those where some input has one value, or one sign."""
    for name, x in inputs.items():
        if x.ndim and x.shape == bad.shape[: x.ndim]:
            rows = bad.reshape(*x.shape, -1).any(-1)
            value = x[rows][0]
            is_special = x.dtype.kind != "f" or value == 0 or not np.isfinite(value)
            if (is_special and (value <= 0 or rows.sum() > 1)) and ((x == value) == rows).all():
                return (
                    f"where {name} is {value:g}" if x.dtype != bool else f"where {name} is {value}"
                )
            if x.dtype.kind == "f" and rows.sum() > 3:
                for word, side in ("negative", x < 0), ("positive", x > 0):
                    if side[rows].all() and rows.sum() >= 0.9 * side.sum() and not side.all():
                        return f"where {name} is {word}"
    return ""


def _on_axis(indices: Array, shape: tuple[int, ...], axis: int) -> str:
    words = {len(shape) - 1: "column", len(shape) - 2: "row"} if len(shape) > 1 else {0: "element"}
    text = _along(indices, shape[axis], words.get(axis, "position"))
    return f"{text} of axis {axis}" if text and axis not in words else text


def _along(indices: Array, size: int, word: str) -> str:
    first, last, count = int(indices[0]), int(indices[-1]), len(indices)
    if count == 1:
        return f"the last {word}" if first == size - 1 else f"{word} {first:,}"
    if count >= 0.9 * (last - first + 1) and last - first + 1 < size:
        return (
            f"{word}s from {first:,} on" if last == size - 1 else f"{word}s {first:,} to {last:,}"
        )
    if count <= _LISTED:
        return f"{word}s {', '.join(map(str, indices[:-1]))} and {last}"
    if (np.diff(indices) == 2).all() and count >= size // 2:
        return f"{'odd' if first % 2 else 'even'} {word}s"
    return ""
