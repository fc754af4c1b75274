"""Finds which elements are wrong, when all that is known is that some direction is."""

from collections.abc import Sequence

import numpy as np

from difftest.dtypes import Array
from difftest.function.numerical import Slope, Slopes
from difftest.function.variations import sentinel_of
from difftest.reference.step import flatten

EACH = 256  # elements that are measured one by one
_SAMPLES = 12


class Locator:
    """Of one leaf. Each question costs two forward passes."""

    def __init__(self, slopes: Slopes, slope: Slope, leaf: int) -> None:
        self.slopes, self.slope, self.leaf = slopes, slope, leaf
        sample = slopes.sample
        self.shape = sample.values[leaf].shape
        self.places = np.flatnonzero(slopes.of_leaves([leaf]))
        self.claim = slopes.gradient[self.places].reshape(self.shape)
        # A fault has been shown, so an element far below its neighbours need not be spared.
        loose = slopes.loose_radius()
        self.tight = loose * (slopes.source.precision.eps / slopes.dtype.eps) ** 0.5
        self.radius = np.fmin(loose, np.abs(slopes.claim) / 16 + self.tight)

    def locate(self) -> tuple[Array, Array]:
        """A mask, and the right answer at some of its elements, with NaN at the others."""
        if self.places.size <= EACH:
            return self.measured(np.arange(self.places.size))
        everywhere = np.ones(self.shape, bool)
        expected = self._sampled(everywhere)[1]
        shares = (self.claim / expected - 1)[~np.isnan(expected)]
        if shares.size and np.ptp(shares) < np.abs(shares).min() / 4:
            return everywhere, expected
        if self.slope.claims_a_nan:
            bad = np.isnan(self.claim)
        elif (bad := self._region(self.tight)).all():  # the right part may hold an approximation
            bad = self._region(self.radius)
        wrong, expected = self._sampled(bad)
        return bad & (wrong | np.isnan(expected)), expected

    def _sampled(self, among: Array) -> tuple[Array, Array]:
        inside = np.flatnonzero(among)
        spread = np.linspace(0, inside.size - 1, min(_SAMPLES, inside.size)).astype(int)
        return self.measured(inside[spread])

    def measured(self, elements: Array) -> tuple[Array, Array]:
        slopes = self.slopes
        bad, expected = np.zeros(self.shape, bool), np.full(self.shape, np.nan)
        for element, place in zip(elements, self.places[elements], strict=True):
            direction = np.zeros(slopes.sizes.shape)
            direction[place] = size = slopes.sizes[place] or slopes.traits[0].typical
            if found := slopes.residual(direction, self.slope.step):
                expected.flat[element] = slopes.claim[place] + found[0] / size
                is_nan = np.isnan(slopes.gradient[place])
                bad.flat[element] = is_nan or self._is_off(found, direction, self.radius)
        return bad, expected

    def _region(self, radius: Array) -> Array:
        """Rows that an index marks, or else the smallest box around all wrong elements."""
        for rows in _marked_rows(self.slopes.sample.values, self.shape):
            if not self._has_fault(~rows, radius):
                return rows
        box = [slice(0, size) for size in self.shape]
        for axis, size in enumerate(self.shape):
            start = self._clean(box, axis, size, radius, from_the_end=False)
            stop = size - self._clean(box, axis, size - start, radius, from_the_end=True)
            box[axis] = slice(start, stop)
        return self._mask(box)

    def _clean(
        self, box: list[slice], axis: int, most: int, radius: Array, from_the_end: bool
    ) -> int:
        """How many indices at one end of an axis hold no wrong element."""
        low, high, size = 0, most, self.shape[axis]
        count = 1  # mostly there is none
        while high - low > 1:
            part = slice(size - count, size) if from_the_end else slice(count)
            faulty = self._has_fault(self._mask([*box[:axis], part, *box[axis + 1 :]]), radius)
            low, high = (low, count) if faulty else (count, high)
            count = (low + high) // 2
        return low

    def _mask(self, box: list[slice]) -> Array:
        mask = np.zeros(self.shape, bool)
        mask[tuple(box)] = True
        return mask

    def _has_fault(self, mask: Array, radius: Array) -> bool:
        among = np.zeros(self.slopes.sizes.shape, bool)
        among[self.places] = flatten([mask])
        direction = self.slopes.direction(among)
        found = self.slopes.residual(direction, self.slope.step)
        return found is not None and self._is_off(found, direction, radius)

    def _is_off(self, found: tuple[float, float], direction: Array, radius: Array) -> bool:
        residual, noise = found
        size = max(float(np.linalg.norm(self.slopes.claim * direction)), abs(residual))
        room = np.linalg.norm(radius * direction) + 4 * noise
        return bool(abs(residual) > room + min(4 * self.slope.accuracy, 0.5) * size)


def _marked_rows(values: Sequence[Array], shape: tuple[int, ...]) -> list[Array]:
    indices = (x for x in values if x.dtype.kind == "i" and x.ndim and x.shape == shape[: x.ndim])
    rows = (x == sentinel for x in indices if (sentinel := sentinel_of(x)) is not None)
    return [np.broadcast_to(r.reshape(r.shape + (1,) * (len(shape) - r.ndim)), shape) for r in rows]
