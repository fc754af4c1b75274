"""Pairs the intermediates of two models by their values, in whatever shape and order."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from difftest.dtypes import Array
from difftest.locating.models import Model
from difftest.locating.suspect import site_of
from difftest.results.inspection import Site
from difftest.targets.passes import Operation, Pass, Value, upstream


def distance(first: Array, second: Array) -> float:
    """As a share of their length. Elements that are not finite must be the same."""
    finite = np.isfinite(first) & np.isfinite(second)
    if not np.array_equal(first[~finite], second[~finite], equal_nan=True):
        return np.inf
    first, second = first[finite], second[finite]
    size = max(np.linalg.norm(first), np.linalg.norm(second))
    return float(np.linalg.norm(first - second) / size) if size else 0.0


def _length(x: Array) -> float:
    return float(np.linalg.norm(x[np.isfinite(x)]))


@dataclass(eq=False)
class Side:
    """The port or the reference."""

    model: Model
    recorded: Pass

    def read(self, value: Value) -> Array:
        return self.model.recorder.bridge.read(value.tensor)

    @cached_property
    def _by_size(self) -> dict[int, list[tuple[Value, float]]]:
        made = (value for operation in self.recorded.operations for value in operation.outputs)
        found = defaultdict(list)
        for value in (value for value in (*self.recorded.outside, *made) if value.is_float):
            found[value.size].append((value, _length(self.read(value))))
        return found

    def of_size(self, size: int) -> list[Value]:
        return [value for value, _ in self._by_size.get(size, ())]

    def equal_to(self, x: Array, tolerance: float) -> list[Value]:
        """In the order in which they were made."""
        length = _length(x)
        near = (
            v
            for v, own in self._by_size.get(x.size, ())
            if abs(own - length) <= 2 * tolerance * length
        )
        return [v for v in near if unordered_distance(x, self.read(v)) <= tolerance]


def unordered_distance(first: Array, second: Array) -> float:
    return distance(np.sort(first, axis=None), np.sort(second, axis=None))


class Pairing:
    def __init__(self, port: Side, reference: Side, tolerance: float) -> None:
        self.port, self.reference, self.tolerance = port, reference, tolerance
        self._partners: dict[Value, list[Value]] = {}

    def other(self, side: Side) -> Side:
        return self.reference if side is self.port else self.port

    def partners(self, side: Side, value: Value) -> list[Value]:
        if value not in self._partners:
            found = self.other(side).equal_to(side.read(value), self.tolerance)
            self._partners[value] = found
        return self._partners[value]

    def astray(self, side: Side, values: Iterable[Value] | None = None) -> list[Operation]:
        """The ops from which no agreeing value lies on some way to the outputs, in their order.

        One model may take five steps for the other's one. Those agree again, and are left out.
        """

        def is_alone(value: Value) -> bool:
            return value.is_float and not self.partners(side, value)

        found = upstream(side.recorded.outputs if values is None else values, is_alone)
        return sorted({v.producer for v in found if v.producer}, key=lambda op: op.index)

    def partings(self, side: Side) -> list[Operation]:
        """Those of them that are given only what the other model has too, or what none made."""
        astray = self.astray(side)
        made = {value for operation in astray for value in operation.outputs if value.carries}
        return [
            operation
            for operation in astray
            if any(value.carries for value in operation.inputs)
            and not any(v in made and not self.partners(side, v) for v in operation.inputs)
        ]

    def last_agreed(self, side: Side, operation: Operation) -> tuple[Value, Value] | None:
        """The latest of its inputs that the other side has too, and that one."""
        paired = [v for v in operation.inputs if v.carries and self.partners(side, v)]
        if not paired:
            return None
        own = max(paired, key=_lateness(side))
        return own, self.partners(side, own)[0]


def site_at(value: Value, taker: Operation) -> Site:
    """Where it is made, or for an input where it is used."""
    if value.producer:
        return site_of(value.producer)
    return site_of(taker).model_copy(update={"op": value.name or "the input"})


def _lateness(side: Side) -> Callable[[Value], tuple[bool, int]]:
    """What the model computed from its input counts before what it made of its weights."""
    trained = set(side.recorded.parameters)

    def key(value: Value) -> tuple[bool, int]:
        sources = (v for v in upstream([value], lambda _: True) if v.origin is not None)
        return any(v not in trained for v in sources), value.time

    return key
