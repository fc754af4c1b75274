"""The same signature with plainer values."""

from collections.abc import Callable, Iterator
from dataclasses import replace

import numpy as np

from difftest.cases.features import MAX_DISTINCT, value_masks
from difftest.cases.matrices import well_conditioned
from difftest.cases.model import Case
from difftest.dtypes import Array, is_index

Change = Callable[[Array, Array], Array]  # (values, ordinary values for their places) to new values

# On the way from an extreme value to an ordinary one, the nearest first.
_LARGE, _SMALL = (7.8, 8.5, 20.0, 100.0, 1000.0), (0.125, 0.02, 0.01, 0.001)


def simpler_values(case: Case) -> Iterator[Case]:
    yield from _seeds(case)
    free = [n for n in case.floats if n not in case.domains or not case.domains[n].rigid]
    plain = ordinary(case)
    for names in [free, *([name] for name in free if len(free) > 1)]:
        for change in _changes(case, names):
            with np.errstate(all="ignore"):
                new = {n: case.float_type(n).round(change(case.inputs[n], plain[n])) for n in names}
            if all(_in_domain(case, name, x) for name, x in new.items()):
                yield replace(case, inputs={**case.inputs, **new})
    for name in (name for name, domain in case.domains.items() if domain.matrix):
        for singular in [[4.0, 2.0], [6.0, 3.0]], [[2.0, 3, 4], [5, 6, 7], [3.5, 4.5, 5.5]]:
            yield replace(case, inputs={**case.inputs, name: np.array(singular)})
    for name, x in case.inputs.items():
        if is_index(x) and not (name in case.domains and case.domains[name].build):
            counting = np.arange(x.size, dtype=x.dtype).reshape(x.shape)
            for indices in (
                counting,
                x * 0,
                np.where(x < 0, 0, x),
                np.minimum(x, 1),
                np.minimum(x, 2),
            ):
                yield replace(case, inputs={**case.inputs, name: np.asarray(indices, x.dtype)})


def ordinary(case: Case) -> dict[str, Array]:
    """For each float input, distinct values with nothing special about them: 2, 3, 4 and so on."""
    total, start, found = sum(case.inputs[name].size for name in case.floats), 0, {}
    for name in case.floats:
        x, domain = case.inputs[name], case.domains.get(name)
        places = np.arange(start, start + x.size).reshape(x.shape)
        start += x.size
        step = 2.0 ** -np.ceil(np.log2(max(total, 7) / 7))
        values = 2 + step * places if total <= MAX_DISTINCT else np.full(x.shape, 2.0)
        if domain and domain.matrix and x.ndim > 1 and x.size:
            values = well_conditioned(values)
        if domain and np.isin(values, domain.edges).any():
            values = values + step / 4
        for scale in 1, 1 / 16, -1, -1 / 16:
            if _in_domain(case, name, scale * values):
                found[name] = np.asarray(scale * values)
                break
        else:
            found[name] = x
    return found


def _in_domain(case: Case, name: str, x: Array) -> bool:
    domain = case.domains.get(name)
    return not domain or not np.any((x < domain.low) | (x > domain.high))


def _changes(case: Case, names: list[str]) -> Iterator[Change]:
    yield lambda x, plain: plain
    yield lambda x, plain: np.where(np.isfinite(x), plain, x)
    yield lambda x, plain: -plain
    yield lambda x, plain: np.full_like(x, 2.0)
    yield lambda x, plain: np.abs(x)
    flat = np.concatenate([np.zeros(0), *(case.inputs[name].ravel() for name in names)])
    for word, mask in value_masks(flat, case.dtype).items():
        if mask.any():
            yield _keeping(case, word, keep=True)
            yield _keeping(case, word, keep=False)
    yield lambda x, plain: case.dtype.flush(x) + 0.0
    yield lambda x, plain: x * (1 + (plain - 2) / 16)  # parts ties, and keeps their magnitude
    yield _ranked(flat)
    sizes = np.abs(flat[np.isfinite(flat) & (flat != 0)])
    yield from (_at_most(size) for size in _LARGE if (sizes > size).any())
    yield from (_at_least(size) for size in _SMALL if (sizes < size).any())
    yield lambda x, plain: np.round(x) + 0.0
    yield lambda x, plain: np.where(x == 0, 0.0, np.sign(x) * 10 ** np.round(np.log10(np.abs(x))))
    for digits in 1, 2:
        yield _to_digits(digits)
    if len(names) == 1 and flat.size <= 16:
        yield from map(_one_ordinary, range(flat.size))


def _keeping(case: Case, word: str, keep: bool) -> Change:
    """Ordinary values in place of all others, or of just those that `word` describes."""
    return lambda x, plain: np.where(value_masks(x, case.dtype)[word] == keep, x, plain)


def _at_most(size: float) -> Change:
    return lambda x, plain: np.where(np.isfinite(x), np.clip(x, -size, size), x)


def _at_least(size: float) -> Change:
    return lambda x, plain: np.where(np.abs(x) < size, np.sign(x) * size, x)


def _ranked(flat: Array) -> Change:
    """Small whole numbers in the same order, with the same ties, signs and zeros."""
    sizes = np.unique(np.abs(flat[np.isfinite(flat) & (flat != 0)]))
    step = 2.0 ** -np.ceil(np.log2(max(len(sizes), 7) / 7))

    def change(x: Array, plain: Array) -> Array:
        ranks = np.sign(x) * (2 + step * np.searchsorted(sizes, np.abs(x)))
        return np.where(np.isfinite(x), ranks, x)

    return change


def _to_digits(digits: int) -> Change:
    rounded = np.vectorize(lambda value: float(f"{value:.{digits}g}"), otypes=[float])
    return lambda x, plain: rounded(x) if x.size <= 256 else x


def _one_ordinary(at: int) -> Change:
    return lambda x, plain: np.where(np.arange(x.size).reshape(x.shape) == at, plain, x)


def _seeds(case: Case) -> Iterator[Case]:
    def counting(x: Array) -> Array:
        return (1.0 + np.arange(x.size) % 8).reshape(x.shape)

    changes: list[Callable[[Array], Array]] = [
        np.ones_like,
        counting,
        lambda x: -counting(x),
        lambda x: np.sign(x) * counting(x),
        lambda x: np.where(x == 0, 1.0, x),
        np.abs,
        np.round,
    ]
    for change in changes:
        cotangents = tuple(np.asarray(change(x)) for x in case.cotangents)
        tangents = {name: np.asarray(change(x)) for name, x in case.tangents.items()}
        yield replace(case, cotangents=cotangents, tangents=tangents)
    apart = {name: counting(x) + at for at, (name, x) in enumerate(case.tangents.items())}
    yield replace(case, cotangents=tuple(map(np.ones_like, case.cotangents)), tangents=apart)
