"""Makes a failing attempt small. Axes of equal size are cut alike, since they are likely tied."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Protocol

import numpy as np

from difftest.dtypes import FLOATS, Array
from difftest.function.attempts import Attempt
from difftest.function.calling import Callee
from difftest.function.examiner import Outcome
from difftest.function.given import Sample

_TRIES, _TRIES_IF_COMPILED = 40, 10
_PLAIN_SIZES = 4  # a Python number up to this is more likely an axis than a size


class Examines(Protocol):
    @property
    def subject(self) -> Callee: ...

    def examine(self, attempt: Attempt, /) -> list[Outcome]: ...


class Shrinker:
    def __init__(self, examiner: Examines, outcome: Outcome) -> None:
        self.examiner, self.best = examiner, outcome
        subject = examiner.subject
        compiles = subject.mode or subject.bridge.compiles_each_shape
        self.tries = _TRIES_IF_COMPILED if compiles else _TRIES
        self.elements = 2 * outcome.attempt.sample.x.size + 200_000  # that all tries may have

    def shrink(self) -> Outcome:
        if self.best.error and not self.best.error.backward:
            return self.best  # any shape that it cannot take would pass for the same fault
        for size in dict.fromkeys(n for x in self.sample.values for n in x.shape if n > 1):
            self._cut(size)
        for simpler in self._simpler_values():
            self._fails(simpler)
        return self.best

    @property
    def sample(self) -> Sample:
        return self.best.attempt.sample

    def _cut(self, size: int) -> None:
        """To one or two elements around a wrong one, else to a power of two, or one past it."""
        sample, wrong = self.sample, self._wrong_index(size)
        for new in 1, 2:
            starts = dict.fromkeys([min(wrong, size - new), 0])
            if new < size and any(self._fails(_resized(sample, size, new, s)) for s in starts):
                return
        low, high = 1, (size - 1).bit_length()  # 2**low passes, and 2**high is the whole or fails
        while high - low > 1:
            middle = (low + high) // 2
            fails = self._fails(_resized(sample, size, 2**middle, 0))
            low, high = (low, middle) if fails else (middle, high)
        if 2**low + 1 < min(size, 2**high):
            self._fails(_resized(sample, size, 2**low + 1, 0))

    def _wrong_index(self, size: int) -> int:
        for blame in self.best.blamed.values():
            if blame.bad is not None and size in blame.bad.shape:
                first = np.unravel_index(blame.bad.argmax(), blame.bad.shape)
                return int(first[blame.bad.shape.index(size)])
        indices = (x for x in self.sample.values if x.dtype.kind == "i" and x.shape == (size,))
        return next((int(x.argmin()) for x in indices), 0)  # a sentinel, if there is one

    def _simpler_values(self) -> Iterator[Sample]:
        leaves = self.examiner.subject.given.leaves
        if self.best.run and not self.best.attempt.seeds:
            seeds = self.best.run.sample.cotangents
            ramps = [(1.0 + np.arange(g.size) % 3).reshape(g.shape) * (g != 0) for g in seeds]
            yield replace(self.sample, cotangents=ramps)
        sample = self.sample
        for at in sample.wrt:
            x = sample.values[at]
            short = FLOATS[leaves[at].dtype].round(np.round(x * 4) / 4)
            sample = sample.with_value(at, np.where(short == 0, x, short))
        if all(
            _distinct(a) == _distinct(b)
            for a, b in zip(sample.values, self.sample.values, strict=True)
        ):
            yield sample

    def _fails(self, sample: Sample) -> bool:
        if self.tries <= 0 or self.elements < sample.x.size:
            return False
        self.tries, self.elements = self.tries - 1, self.elements - sample.x.size
        best = self.best
        if not (outcomes := self.examiner.examine(replace(best.attempt, sample=sample))):
            return False
        found = outcomes[-1]
        same = (
            (found.derivative, found.verdict) == (best.derivative, best.verdict)
            and found.blamed.keys() <= best.blamed.keys()
            and type(found.error and found.error.error) is type(best.error and best.error.error)
        )
        self.best = found if same else best
        return same


def _distinct(x: Array) -> int:
    """Rounding must not make a tie, which may show another fault."""
    return len(np.unique(x))


def _resized(sample: Sample, old: int, new: int, start: int) -> Sample:
    sizes = {size for x in sample.values for size in x.shape}
    values = []
    for x in sample.values:
        is_index = x.dtype.kind in "iu" and x.size and x.max() >= 0
        counts = is_index and min((size for size in sizes if size > x.max()), default=0) == old
        x = x[tuple(slice(start, start + new) if size == old else slice(None) for size in x.shape)]
        values.append(
            np.where(x < 0, x, (x.astype(int) - start) % new).astype(x.dtype)
            if counts
            else np.array(x)
        )
    renamed = {first: new if now == old else now for first, now in sample.sizes.items()}
    return Sample(values, sample.wrt, (), ({old: new} if old > _PLAIN_SIZES else {}) | renamed)
