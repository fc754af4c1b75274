"""One operation of a pass as a function to check, with what it really got and gave."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from difftest.dtypes import Array
from difftest.function.calling import Callee, Raised, Run
from difftest.function.given import Given, Sample
from difftest.targets.bridge import Bridge
from difftest.targets.passes import Arguments, Operation, Recorder

_LEAST = 16  # elements that are left of an axis


def callee_of(fn: Callable[..., Any], arguments: Arguments, bridge: Bridge) -> Callee:
    given = Given(fn, arguments, bridge.name)
    given.bridge, given.is_marked = bridge, True
    return Callee(fn, bridge, given)


class Replay:
    """Raises InputError for tensors that cannot be checked, such as complex ones."""

    def __init__(self, operation: Operation, recorder: Recorder) -> None:
        assert operation.fn
        self.operation, self.recorder, bridge = operation, recorder, recorder.bridge
        tensors: list[Any] = []
        for value in operation.inputs:  # two values may share one tensor, and are two inputs still
            t = value.tensor
            is_taken = value.is_float and any(t is other for other in tensors)
            tensors.append(bridge.tensor(bridge.read(t), value.dtype, t) if is_taken else t)
        self.subject = callee_of(operation.fn, operation.arguments(tensors), bridge)
        given = self.subject.given
        self.leaves = [given.places.get(id(tensor)) for tensor in tensors]  # for each input
        pairs = zip(self.leaves, operation.inputs, strict=True)
        wrt = tuple(at for at, value in pairs if at is not None and value.carries)
        self.sample = Sample([bridge.read(leaf.original) for leaf in given.leaves], wrt)
        self.outputs = [value for value in operation.outputs if value.is_float]

    @property
    def size(self) -> int:
        return sum(x.size for x in self.sample.values) + sum(out.size for out in self.outputs)

    @property
    def wide(self) -> Callee:
        """For values in float64."""
        own = replace(self.subject, fn=self.operation.truth or self.subject.fn)
        return own.in_float64()

    def as_it_ran(self) -> Run:
        """Zeros would pass any backward, and NaN none, so such a cotangent gives way to another."""
        read = self.recorder.bridge.read
        if not (cotangents := self._cotangents()):
            return self.subject.run(self.sample)
        grads = dict(zip(self.leaves, self.operation.grads or (), strict=True))
        return Run(
            replace(self.sample, cotangents=cotangents),
            [read(value.tensor) for value in self.outputs],
            [value.dtype for value in self.outputs],
            [value.carries for value in self.outputs],
            [None if grads[at] is None else read(grads[at]) for at in self.sample.wrt],
        )

    def sampled(self, largest: int) -> Run | None:
        """Run again on the start of its longest axes. None if it takes no such shapes."""
        sample, size = self.sample, self.size
        lengths = {n for x in sample.values for n in x.shape if n > _LEAST}
        for length in sorted(lengths, reverse=True):
            if size > largest:
                axes = max(x.shape.count(length) for x in sample.values)
                kept = max(_LEAST, int(length * (largest / size) ** (1 / axes) * 0.9))
                sample, size = next(self._cuts(sample, length, kept), (sample, size))
        if sample is self.sample:
            return None
        shapes = [out.shape for out in self.subject.values(sample)]
        corners = [
            g[tuple(map(slice, s))] for g, s in zip(self._cotangents(), shapes, strict=False)
        ]
        is_usable = any(g.any() for g in corners)
        return self.subject.run(replace(sample, cotangents=corners if is_usable else ()))

    def _cuts(self, sample: Sample, length: int, kept: int) -> Iterator[tuple[Sample, int]]:
        """Indices may be into the axis that is cut, and so may a number be its length."""
        corners = [
            np.array(x[tuple(slice(kept if n == length else n) for n in x.shape)])
            for x in sample.values
        ]
        wrapped = [np.fmod(x, kept) if x.dtype.kind in "iu" else x for x in corners]
        for values in corners, wrapped:
            cut = Sample(values, sample.wrt, (), {**sample.sizes, length: kept})
            try:
                outputs = self.subject.values(cut)
            except Raised:
                continue
            if all(
                out.size and out.ndim == len(o.tensor.shape)
                for out, o in zip(outputs, self.outputs, strict=True)
            ):
                yield cut, sum(math.prod(x.shape) for x in (*values, *outputs))

    def _cotangents(self) -> list[Array]:
        recorder, arrived = self.recorder, [value.cotangent for value in self.outputs]
        if all(map(recorder.is_zero, arrived)) or not all(map(recorder.is_finite, arrived)):
            return []
        return [
            np.zeros(value.tensor.shape) if g is None else recorder.bridge.read(g)
            for value, g in zip(self.outputs, arrived, strict=True)
        ]
