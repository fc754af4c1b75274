"""Rules for complex numbers. A step's inputs and outputs are their real and imaginary parts."""

from typing import Any

import numpy as np

from difftest.reference.dual import value_of


class Parts(tuple[Any, Any]):
    """The two outputs of a step that are one complex tensor."""


def join(parts: list[Any], many: bool) -> Any:
    joined = [real + 1j * imag for real, imag in zip(parts[::2], parts[1::2], strict=True)]
    return joined if many else joined[0]


def part(x: Any) -> Any:
    """Any other result stays as it is. Beside a part that is not finite, the other has no value."""
    if isinstance(x, tuple | list) or not np.iscomplexobj(value_of(x)):
        return x
    if not (finite := np.isfinite(value_of(x))).all():
        x = x * np.where(finite, 1.0, np.nan)
    return Parts((np.real(x), np.imag(x)))


def off_the_cut(x: Any, below: float = 0, above: float = np.inf, imaginary: bool = False) -> Any:
    """NaN on a branch cut: the real or imaginary axis below one number, and above another."""
    turned = value_of(x) * (-1j if imaginary else 1)
    is_on = (np.imag(turned) == 0) & ((np.real(turned) < below) | (np.real(turned) > above))
    return x * np.where(is_on, np.nan, 1.0) if np.any(is_on) else x


def angle(x: Any) -> Any:
    x = off_the_cut(x, 1e-300)
    return np.arctan2(np.imag(x), np.real(x))


def squared_size(x: Any) -> Any:
    return np.real(x * np.conj(x))
