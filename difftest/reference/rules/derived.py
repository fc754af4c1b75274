"""The vjp of a spec that gives none."""

from collections.abc import Callable
from typing import Any

import numpy as np

from difftest.reference.dual import Dual, NoDualRule, tangent_of
from difftest.reference.linear import Linear, NoTranspose, pull_back
from difftest.reference.watched import unwatched

_MOST = 256  # elements that are differentiated numerically, one by one
_STEP = 2.0**-10
_ACCURACY = 2.0**-33  # below what the judge allows a curved function in float64


def vjp_of(forward: Callable[[Any], Any], x: Any, g: Any, out: Any, elementwise: bool) -> Any:
    """By the chain rule, or numerically if the line calls what dual numbers cannot pass through."""
    several = isinstance(x, list)
    parts = x if several else [x]

    def of_parts(values: list[Any]) -> Any:
        return forward(values if several else values[0])

    if (grads := by_chain_rule(of_parts, parts, g, out, elementwise)) is None:
        if isinstance(_listed(out, out)[0], Dual):
            raise NoDualRule("a vjp that is worked out numerically")
        parts = unwatched(_widened(parts, out) if elementwise else parts)
        grads = [
            _numerically(
                lambda y, at=at: _listed(of_parts([*parts[:at], y, *parts[at + 1 :]]), out),
                part,
                unwatched(_listed(g, out)),
                elementwise,
            )
            for at, part in enumerate(parts)
        ]
    return grads if several else grads[0]


def by_chain_rule(
    forward: Callable[[list[Any]], Any], parts: list[Any], g: Any, out: Any, elementwise: bool
) -> list[Any] | None:
    """The gradient for each part from one pass, or None if dual numbers cannot pass through."""
    parts = _widened(parts, out) if elementwise else parts
    try:
        tangents = [Linear(part.shape) for part in parts]
        moved = tangent_of(_listed(forward([*map(Dual, parts, tangents)]), out))
        return pull_back(moved, _listed(g, out), tangents)
    except (NoDualRule, NoTranspose, TypeError, AttributeError, ValueError):
        return None


def _listed(result: Any, out: Any) -> list[Any]:
    return list(result) if isinstance(out, tuple) else [result]


def _widened(parts: list[Any], out: Any) -> list[Any]:
    """An elementwise op's lines give the output's shape, as slopes do."""
    return [part * np.ones(out.shape) if part.shape != out.shape else part for part in parts]


def held_still(x: Any) -> Any:
    """Another operand of `vjp_of`'s function. Its tangent must not be taken for that of x."""
    if isinstance(x, list):
        return [*map(held_still, x)]
    return Dual(x, np.zeros(x.shape)) if isinstance(x, Dual) else x


def _numerically(
    forward: Callable[..., list[Any]], x: Any, cotangents: Any, elementwise: bool
) -> Any:
    """NaN, and so not judged, beside a kink and wherever too few digits are known."""

    def values(y: Any) -> Any:
        return np.concatenate([np.ravel(unwatched(out)) for out in forward(y)])

    centre, g = values(x), np.concatenate([np.ravel(part) for part in cotangents])
    sizes = np.where(x == 0, 1.0, np.abs(x))
    if elementwise:
        slopes, errors = _slopes(values, x, sizes, centre)
        slopes = np.where(errors <= _ACCURACY * np.abs(slopes), slopes, np.nan)
        return (g * slopes).reshape(x.shape) / sizes
    if x.size > _MOST:
        raise NoDualRule(f"this forward, and {x.size:,} elements are too many to do it numerically")
    grad = np.zeros(x.size)
    for at in range(x.size):
        slopes, errors = _slopes(
            values, x, sizes * (np.arange(x.size) == at).reshape(x.shape), centre
        )
        is_known = np.abs(g) @ errors <= _ACCURACY * (np.abs(g) @ np.abs(slopes))
        grad[at] = g @ slopes if is_known else np.nan
    return grad.reshape(x.shape) / sizes


def _slopes(values: Callable[[Any], Any], x: Any, direction: Any, centre: Any) -> tuple[Any, Any]:
    """Central differences at three steps, extrapolated. The sum of the two sides shows a kink."""
    steps = _STEP / np.array([1, 2, 4])
    sides = [[values(x + way * step * direction) - centre for way in (1, -1)] for step in steps]
    odd, even = (
        [(up + sign * down) / (2 * step) for (up, down), step in zip(sides, steps, strict=True)]
        for sign in (-1, 1)
    )
    coarse, fine = ((4 * odd[at + 1] - odd[at]) / 3 for at in (0, 1))
    kink = np.abs(16 * even[2] - 10 * even[1] + even[0]) / 7
    # An output that even a large step leaves alone does not depend on the element at all.
    reads = values(x + (1 + np.abs(direction)) * np.sign(direction)) != centre
    noise = 2.0**-52 * np.abs(centre) / steps[-1] * (reads | (fine != 0))
    return fine + (fine - coarse) / 15, np.abs(fine - coarse) / 15 + kink + noise
