"""What a program did on one case, as a straight line of steps, and its derivatives."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from difftest.dtypes import Array
from difftest.reference.step import Partial, Point, Step, or_zeros

# Changes the value in a slot: a forward value or, on the way back, a cotangent.
Disturb = Callable[[int, Array], Array]
Flow = dict[int, Array]  # tangents or cotangents by slot; a slot that has none is zero


@dataclass
class Tape:
    values: list[Array] = field(default_factory=list)  # by slot
    inputs: dict[str, int] = field(default_factory=dict)  # the float inputs' slots
    constants: list[int] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)
    points: list[Point] = field(default_factory=list)  # one for each step
    outputs: list[int] = field(default_factory=list)  # the float outputs' slots
    decisions: list[int] = field(default_factory=list)  # every predicate and branch index

    def replay(
        self,
        inputs: Mapping[str, Array] | None = None,
        disturb: Disturb | None = None,
        hold: bool = False,
    ) -> "Tape":
        """The same steps on other values, so with the same branches, masks and indices.

        With `hold`, what passes no gradient, as through stop_gradient, keeps its old value too.
        """
        values = list(self.values)
        for name, value in (inputs or {}).items():
            values[self.inputs[name]] = value
        if disturb:
            for slot in (*self.inputs.values(), *self.constants):
                values[slot] = disturb(slot, values[slot])
        points = []
        for step in self.steps:
            given = [
                (self.values if hold and not active else values)[slot]
                for slot, active in zip(step.inputs, step.active, strict=True)
            ]
            outputs = step.forward(given)
            for at, slot in enumerate(step.outputs):
                if disturb and not step.spec.exact:
                    outputs[at] = disturb(slot, outputs[at])
                values[slot] = outputs[at]
            points.append(Point(given, outputs))
        return replace(self, values=values, points=points)

    def differentiated_at(self, points: list[Point]) -> "Tape":
        """The same values, with each step's derivatives taken elsewhere: beside a kink."""
        return replace(self, points=points)

    def forward(self) -> list[Array]:
        return [self.values[slot] for slot in self.outputs]

    def vjp(
        self, cotangents: Sequence[Array], strong: bool = False, disturb: Disturb | None = None
    ) -> list[Array]:
        """The gradient for each float input. `strong` is as for `Step.vjp`, inside the program."""
        return self._read(self.pull_back(cotangents, strong, disturb), [*self.inputs.values()])

    def jvp(self, tangents: Mapping[str, Array], strong: bool = False) -> list[Array]:
        return self._read(self.push_forward(tangents, strong), self.outputs)

    def hvp(
        self, cotangents: Sequence[Array], tangents: Mapping[str, Array], strong: bool = False
    ) -> list[Array]:
        """The derivative of the vjp along the tangents, with the cotangents fixed."""
        moving, flow = self.push_forward(tangents, strong), self.pull_back(cotangents, strong)
        change: Flow = {}
        for step, point in self._live(flow):
            given = or_zeros([flow.get(slot) for slot in step.outputs], point.outputs)
            along = Point(
                *([moving.get(s) for s in slots] for slots in (step.inputs, step.outputs))
            )
            _add(change, step.inputs, step.curvature(point, along, given))
            if any(slot in change for slot in step.outputs):
                given = or_zeros([change.get(slot) for slot in step.outputs], point.outputs)
                _add(change, step.inputs, step.vjp(point, given, strong))
        return self._read(change, [*self.inputs.values()])

    def pull_back(
        self, cotangents: Sequence[Array], strong: bool = False, disturb: Disturb | None = None
    ) -> Flow:
        flow: Flow = {}
        _add(flow, self.outputs, cotangents)
        for step, point in reversed(list(zip(self.steps, self.points, strict=True))):
            if any(step.active) and any(slot in flow for slot in step.outputs):
                given = or_zeros([flow.get(slot) for slot in step.outputs], point.outputs)
                grads = step.vjp(point, given, strong and step.outputs[0] not in self.outputs)
                if disturb:
                    pairs = zip(step.inputs, grads, strict=True)
                    grads = [g if g is None else disturb(slot, g) for slot, g in pairs]
                _add(flow, step.inputs, grads)
        return flow

    def push_forward(self, tangents: Mapping[str, Array], strong: bool = False) -> Flow:
        flow = {slot: tangents[name] for name, slot in self.inputs.items()}
        for step, point in zip(self.steps, self.points, strict=True):
            pairs = zip(step.inputs, step.active, strict=True)
            given = [flow.get(slot) if active else None for slot, active in pairs]
            if any(tangent is not None for tangent in given):
                inner = strong and len(self.steps) > 1
                _add(flow, step.outputs, step.jvp(point, given, inner))
        return flow

    def _live(self, flow: Flow) -> list[tuple[Step, Point]]:
        """The steps that a cotangent passes through, last first."""
        pairs = reversed(list(zip(self.steps, self.points, strict=True)))
        return [(s, p) for s, p in pairs if any(s.active) and any(o in flow for o in s.outputs)]

    def _read(self, flow: Flow, slots: Sequence[int]) -> list[Array]:
        return or_zeros([flow.get(slot) for slot in slots], [self.values[slot] for slot in slots])


def _add(flow: Flow, slots: Sequence[int], terms: Partial) -> None:
    for slot, term in zip(slots, terms, strict=True):
        if term is not None:
            flow[slot] = np.asarray(flow[slot] + term) if slot in flow else term
