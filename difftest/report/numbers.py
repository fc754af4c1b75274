"""Arrays on one line."""

from collections.abc import Mapping, Sequence

import numpy as np

from difftest.results.arrays import Stored

MAX_SHOWN = 36  # elements


def show(array: Stored | None, digits: int = 6, around: Sequence[int] = ()) -> str:
    """A large array shows a few elements: those at the flat positions `around`, or odd ones."""
    if array is None:
        return "None"
    values = array.array()
    if 0 < values.size <= MAX_SHOWN:
        return _nested(values.tolist(), digits)
    flat, shape = values.ravel(), list(array.shape)
    if array.recipe and array.recipe.packed is None:
        parts = [f"{x} at {at}" for at, x in array.recipe.at[:4]]
        others = f"… ({len(array.recipe.at)} in all)" if len(array.recipe.at) > 4 else ""
        rest = f" but {', '.join(parts)}{others}" if parts else ""
        return f"shape {shape}, all {array.recipe.fill}{rest}"
    places = (
        list(around[:4]) or np.flatnonzero(~np.isfinite(flat))[:4].tolist() or range(flat.size)[:4]
    )
    parts = [f"{_nested(flat[at].item(), digits)} at {at}" for at in places if at < flat.size]
    return f"shape {shape}" + (f" with {', '.join(parts)}, …" if parts else "")


def named(
    arrays: Mapping[str, Stored | None],
    digits: int = 6,
    around: Mapping[str, Sequence[int]] | None = None,
    bare: bool = False,
) -> str:
    """With `bare`, a lone array goes without its name."""
    texts = {name: show(x, digits, (around or {}).get(name, ())) for name, x in arrays.items()}
    if bare and len(texts) == 1:
        return next(iter(texts.values()))
    return "; ".join(f"{name} = {text}" for name, text in texts.items())


def _nested(value: object, digits: int) -> str:
    if isinstance(value, list):
        return f"[{', '.join(_nested(item, digits) for item in value)}]"
    return f"{value + 0.0:.{digits}g}" if isinstance(value, float) else str(value)
