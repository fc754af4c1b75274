"""What the values of a given tensor show about the values that it may have."""

from functools import cached_property

import numpy as np

from difftest.dtypes import Array

_SAMPLE = 4096  # elements that are enough to tell a typical size
_MASK = -1e4  # exp of this is 0 in every dtype, so anything below it is a mask and no value


class Traits:
    def __init__(self, x: Array, eps: float = 0) -> None:
        self.x, self.eps = x, eps
        self.ordinary = np.isfinite(x) & (x > _MASK)
        values = x if self.ordinary.all() else x[self.ordinary]
        self.low = float(values.min()) if values.size else 0.0
        self.high = float(values.max()) if values.size else 0.0

    @property
    def is_signed(self) -> bool:
        return bool(self.low < 0 < self.high)

    @property
    def has_zero_in_range(self) -> bool:
        return bool(self.low <= 0 <= self.high)

    @cached_property
    def typical(self) -> float:
        return typical_size(self.x) or 1.0

    @cached_property
    def is_symmetric(self) -> bool:
        return self._is_square and self._is_near(self.x, self.x.swapaxes(-1, -2), self.typical)

    @cached_property
    def is_structured(self) -> bool:
        """Whether its elements are tied together in a way that a function may rely on."""
        x = self.x
        if x.size < 2 or self.low == self.high:
            return False
        lanes = [axis for axis in range(x.ndim) if x.shape[axis] > 1]
        return bool(
            self.is_symmetric
            or (self._is_square and not (np.triu(x, 1).any() and np.tril(x, -1).any()))
            or (self.low >= 0 and any(self._is_near(x.sum(axis), 1) for axis in lanes))
            or (self.high <= 0 and any(self._is_near(np.exp(x).sum(axis), 1) for axis in lanes))
            or (x.shape[-1] > 1 and self._is_near(np.square(x).sum(-1), 1))
            or np.isin(np.abs(x), (0, 1)).all()
            or self.is_sorted
        )

    @cached_property
    def is_sorted(self) -> bool:
        return (
            self.x.ndim > 0
            and self.x.size > 3
            and bool((self.x[..., 1:] >= self.x[..., :-1]).all() and self.x.shape[-1] > 2)
        )

    @property
    def _is_square(self) -> bool:
        return self.x.ndim > 1 and self.x.shape[-1] == self.x.shape[-2] > 1 and self.low < self.high

    def _is_near(self, first: Array, second: Array | float, scale: float = 1) -> bool:
        room = 4 * max(self.eps, 1e-6)
        return bool(np.allclose(first, second, room, room * scale))


def typical_size(x: Array) -> float:
    """The median size of the elements that are finite and not zero, or 0 if there is none."""
    flat = x.ravel()
    for part in flat[:: flat.size // _SAMPLE | 1], flat:
        if (sizes := np.abs(part[np.isfinite(part) & (part != 0)])).size:
            return float(np.median(sizes))
    return 0.0


def largest_size(x: Array) -> float:
    return float(np.abs(x).max(initial=0, where=np.isfinite(x)))
