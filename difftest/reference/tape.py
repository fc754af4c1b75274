"""What a program did on one case, as a straight line of steps, and its derivatives."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from difftest.dtypes import Array
from difftest.reference.step import Partial, Point, Step, or_zeros

# Changes the value in a slot: a forward value, a tangent or a cotangent.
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

    @property
    def steps_at_points(self) -> list[tuple[Step, Point]]:
        return list(zip(self.steps, self.points, strict=True))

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
            points.append(step.point(given))
            for slot, out in zip(step.outputs, points[-1].outputs, strict=True):
                values[slot] = disturb(slot, out) if disturb and not step.spec.exact else out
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

    def jvp(
        self, tangents: Mapping[str, Array], strong: bool = False, disturb: Disturb | None = None
    ) -> list[Array]:
        return self._read(self.push_forward(tangents, strong, disturb), self.outputs)

    def hvp(
        self,
        cotangents: Sequence[Array],
        tangents: Mapping[str, Array],
        strong: bool = False,
        disturb: Disturb | None = None,
    ) -> list[Array]:
        """The derivative of the vjp along the tangents, with the cotangents fixed."""
        moving = self.push_forward(tangents, strong, disturb)
        flow = self.pull_back(cotangents, strong, disturb)
        return self._read(self._bend_back(flow, moving, strong, disturb), [*self.inputs.values()])

    def jvp2(
        self, tangents: Mapping[str, Array], strong: bool = False, disturb: Disturb | None = None
    ) -> list[Array]:
        """The derivative of the jvp along the same tangents."""
        moving = self.push_forward(tangents, strong, disturb)
        return self._read(self._bend_forward(moving, strong, disturb), self.outputs)

    def third(
        self,
        cotangents: Sequence[Array],
        tangents: Mapping[str, Array],
        strong: bool = False,
        disturb: Disturb | None = None,
    ) -> list[Array]:
        """The derivative of the hvp along the same tangents."""
        moving = self.push_forward(tangents, strong, disturb)
        turning = self._bend_forward(moving, strong, disturb)
        flow = self.pull_back(cotangents, strong, disturb)
        change = self._bend_back(flow, moving, strong, disturb)
        second: Flow = {}
        for step, point in self._backwards():
            along = _at(moving, step)
            if given := _arriving(flow, step, point):
                is_strong = self._is_strong(step, strong)
                twist = step.torsion(point, along, _at(turning, step), given, is_strong)
                _add(second, step.inputs, twist, disturb)
            if given := _arriving(change, step, point):
                twice = [2 * g for g in given]
                _add(second, step.inputs, step.curvature(point, along, twice, strong), disturb)
            if given := _arriving(second, step, point):
                _add(second, step.inputs, step.vjp(point, given, strong), disturb)
        return self._read(second, [*self.inputs.values()])

    def pull_back(
        self, cotangents: Sequence[Array], strong: bool = False, disturb: Disturb | None = None
    ) -> Flow:
        flow: Flow = {}
        _add(flow, self.outputs, cotangents, disturb)
        for step, point in self._backwards():
            if given := _arriving(flow, step, point):
                grads = step.vjp(point, given, self._is_strong(step, strong))
                _add(flow, step.inputs, grads, disturb)
        return flow

    def push_forward(
        self, tangents: Mapping[str, Array], strong: bool = False, disturb: Disturb | None = None
    ) -> Flow:
        flow: Flow = {}
        _add(flow, [*self.inputs.values()], [tangents[name] for name in self.inputs], disturb)
        for step, point in self.steps_at_points:
            if given := _entering(flow, step):
                moved = step.jvp(point, given, strong and len(self.steps) > 1)
                _add(flow, step.outputs, moved, disturb)
        return flow

    def _bend_back(self, flow: Flow, moving: Flow, strong: bool, disturb: Disturb | None) -> Flow:
        """How each cotangent changes as the values move."""
        change: Flow = {}
        for step, point in self._backwards():
            if given := _arriving(flow, step, point):
                bend = step.curvature(
                    point, _at(moving, step), given, self._is_strong(step, strong)
                )
                _add(change, step.inputs, bend, disturb)
            if given := _arriving(change, step, point):
                _add(change, step.inputs, step.vjp(point, given, strong), disturb)
        return change

    def _bend_forward(self, moving: Flow, strong: bool, disturb: Disturb | None) -> Flow:
        """How each tangent changes as the values move."""
        turning: Flow = {}
        for step, point in self.steps_at_points:
            if _entering(moving, step):
                _add(turning, step.outputs, step.second_jvp(point, _at(moving, step)), disturb)
            if given := _entering(turning, step):
                _add(turning, step.outputs, step.jvp(point, given, strong), disturb)
        return turning

    def _backwards(self) -> list[tuple[Step, Point]]:
        return [(step, point) for step, point in self.steps_at_points[::-1] if any(step.active)]

    def _is_strong(self, step: Step, strong: bool) -> bool:
        """A zero in the user's own cotangent does not hide a pole."""
        return strong and step.outputs[0] not in self.outputs

    def _read(self, flow: Flow, slots: Sequence[int]) -> list[Array]:
        return or_zeros([flow.get(slot) for slot in slots], [self.values[slot] for slot in slots])


def _at(flow: Flow, step: Step) -> Point:
    return Point(*([flow.get(slot) for slot in end] for end in (step.inputs, step.outputs)))


def _entering(flow: Flow, step: Step) -> Partial:
    """What flows forward into a step's inputs. Empty if nothing does."""
    pairs = zip(step.inputs, step.active, strict=True)
    found = [flow.get(slot) if active else None for slot, active in pairs]
    return found if any(part is not None for part in found) else []


def _arriving(flow: Flow, step: Step, point: Point) -> list[Array]:
    """What flows back into a step's outputs. Empty if nothing does."""
    found = [flow.get(slot) for slot in step.outputs]
    return or_zeros(found, point.outputs) if any(part is not None for part in found) else []


def _add(flow: Flow, slots: Sequence[int], terms: Partial, disturb: Disturb | None) -> None:
    for slot, term in zip(slots, terms, strict=True):
        if term is not None:
            term = disturb(slot, term) if disturb else term
            flow[slot] = np.asarray(flow[slot] + term) if slot in flow else term
