"""Ways in which an implementation may round. Each runs the reference with errors of its kind."""

import math
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np

from difftest.dtypes import Array, FloatType, Shape
from difftest.reference.watched import Resum

_WAYS = 131_071  # a prime, so that a long tensor's do not repeat along an axis
# NumPy takes an array sooner than a Python number, and these are in its innermost loop.
_COARSE = np.array(29)  # the bits of a float64 that a float32 lacks
_HALF_A_STEP, _TOP_TEN = np.array(1 << 28), np.array(54)
_SCRAMBLE = 0x5851F42D4C957F2D
_FEW = 8  # the terms of a sum whose rounding is no more than that of any other step


@dataclass
class Arithmetic:
    """This one is exact."""

    dtype: FloatType
    by_the_book = False

    def rounded(self, operation: str, result: Array) -> Array:
        return result

    def summed(self, result: Array, resum: Resum) -> Array:
        return result

    def accumulated(self, sums: Array, axis: int) -> Array:
        """A running sum, after `summed`."""
        return sums

    def given(self, value: Array, sizes: Callable[[], Array]) -> Array:
        """An input or a seed, whose errors would be in proportion to `sizes`."""
        return value

    def passed(self, value: Array, sizes: Callable[[], Array]) -> Array:
        """A value, tangent or cotangent that one op passes to the next."""
        return value


@dataclass
class Noise(Arithmetic):
    """Each result is off by a share of itself, between half of `share` and all of it."""

    number: int  # which of the random patterns; in the first, all errors have one sign
    share: float
    bound: float  # the share that the errors stand for, once they are scaled up
    _used: int = 0

    @property
    def in_eps(self) -> float:
        """The size whose error stands for one eps."""
        return self.dtype.eps / self.bound

    def rounded(self, operation: str, result: Array) -> Array:
        """As in real rounding, equal results get equal errors, so the errors of a sum add up."""
        keys = np.ascontiguousarray(result, np.float64).view(np.int64) + _HALF_A_STEP
        keys >>= _COARSE
        if self.number % 2:  # but rounding also loses the difference of nearly equal results
            keys += _places(keys.shape)
        keys *= _scrambler(operation)
        keys >>= _TOP_TEN
        factors: Array = _factors(self.number, self.share).take(keys)
        factors *= result
        return factors if result.ndim else factors.reshape(())

    def summed(self, result: Array, resum: Resum) -> Array:
        return self.rounded("sum", result) if result.dtype.kind == "f" else result

    def given(self, value: Array, sizes: Callable[[], Array]) -> Array:
        return self.passed(value, sizes)

    def passed(self, value: Array, sizes: Callable[[], Array]) -> Array:
        return np.asarray(value + self.errors(sizes()))

    def errors(self, sizes: Array) -> Array:
        ways = _ways(self.number)[self._used : self._used + sizes.size]
        if ways.size < sizes.size:
            ways = np.resize(np.roll(_ways(self.number), -self._used), sizes.size)
        self._used = (self._used + sizes.size) % _WAYS
        finite = np.where(np.isfinite(sizes), sizes, 0.0)
        return np.asarray(self.share * ways.reshape(sizes.shape) * finite)


@dataclass
class InnerNoise(Noise):
    """It follows the textbook, and reads the inputs and seeds as they are."""

    by_the_book = True

    def given(self, value: Array, sizes: Callable[[], Array]) -> Array:
        return value


@dataclass
class PartialSums(InnerNoise):
    """It rounds as it adds, which is as if each term were off. That shows where they cancel."""

    def summed(self, result: Array, resum: Resum) -> Array:
        def off(terms: Array) -> Array:
            return self.rounded("term", terms) if terms.dtype.kind == "f" else terms

        return super().summed(resum(off) if result.dtype.kind == "f" else result, resum)


@dataclass
class UsualFormulas(Noise):
    """It subtracts the terms of the textbook's formulas, and keeps its sums in the dtype."""

    by_the_book = True
    linear: bool = False  # whether the program has no curved op

    def accumulated(self, sums: Array, axis: int) -> Array:
        """A running sum may be taken as the total less the rest."""
        if not self.linear:
            return sums
        largest = np.abs(sums).max(axis, keepdims=True)
        return np.asarray(sums + self.errors(np.broadcast_to(largest, sums.shape)))

    def summed(self, result: Array, resum: Resum) -> Array:
        if result.dtype.kind != "f":
            return result
        # Each addition rounds a partial sum, and those errors add up as a random walk does.
        count = resum(_ones)
        walk = np.where(count > _FEW, resum(np.abs) + np.sqrt(count) * np.abs(result), 0.0)
        return np.asarray(
            self.rounded("sum", result)
            + self.errors(self.in_eps * walk * (1 if self.dtype.half else 4))
        )


@dataclass
class Stalling(Arithmetic):
    """Long sums kept in the dtype, where each term is rounded in the same direction."""

    pattern: tuple[int, ...]  # for the sums in turn: -1 too small, 1 too large
    _sums: int = 0

    def summed(self, result: Array, resum: Resum) -> Array:
        drift = np.maximum(resum(_ones) - _FEW, 0) * self.dtype.eps / 2
        if not drift.any():
            return result
        way, self._sums = self.pattern[self._sums % len(self.pattern)], self._sums + 1
        # A sum stops growing at about 2 / eps times its terms.
        stalled = np.where(drift < 1, 1 - drift / 2, 1 / (2 * np.maximum(drift, 1)))
        return np.asarray(result * (stalled if way < 0 else 1 + np.minimum(drift / 2, 0.5)))


@dataclass
class Overflowing(Arithmetic):
    """A sum that fits is NaN if its terms overflow in some order."""

    def summed(self, result: Array, resum: Resum) -> Array:
        top = self.dtype.max
        return np.where((resum(np.abs) > top) & (np.abs(result) <= top), np.nan, result)


@dataclass
class Flushing(Arithmetic):
    """Results below the smallest normal number become zero."""

    by_the_book = True

    def rounded(self, operation: str, result: Array) -> Array:
        return self.dtype.flush(result)

    def passed(self, value: Array, sizes: Callable[[], Array]) -> Array:
        return self.dtype.flush(value)


def _ones(terms: Array) -> Array:
    return np.asarray(terms != 0, np.float64)


@cache
def _scrambler(operation: str) -> Array:
    return np.array(_SCRAMBLE + 2 * zlib.crc32(operation.encode()))


@lru_cache(16)
def _places(shape: Shape) -> Array:
    return np.arange(math.prod(shape)).reshape(shape) << 35


@lru_cache(256)
def _factors(number: int, share: float) -> Array:
    return np.asarray(1 + share * _ways(number + 1)[-1024:])


@cache
def _ways(number: int) -> Array:
    random = np.random.default_rng(number)
    return random.uniform(0.5, 1, _WAYS) * (random.choice((-1.0, 1.0), _WAYS) if number else 1)


def largest_in_matrix(value: Array) -> Array:
    sizes = np.where(np.isfinite(value), np.abs(value), 0.0)
    largest = sizes.max(tuple(range(value.ndim))[-2:], keepdims=True, initial=0)
    return np.broadcast_to(largest, value.shape)
