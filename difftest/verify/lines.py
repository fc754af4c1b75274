"""A step's lines as plain functions, which take float64 or precise arrays alike."""

from collections.abc import Sequence
from typing import Any

from difftest.derivatives import JVP, VJP, Derivative
from difftest.dtypes import Array
from difftest.reference.step import Partial, Point, Step, or_zeros
from difftest.spec.expression import Expression


def forward_line(step: Step) -> Expression:
    assert step.rule.forward
    return step.rule.forward


def line_of(step: Step, derivative: Derivative, at: int) -> Expression:
    """The line that a derivative comes from, for input number `at`."""
    name, rule = step.places[at][0], step.rule
    if not (derivative.by_input or step.spec.elementwise):
        return rule.jvp or forward_line(step)
    own = rule.jvp if derivative == JVP else rule.hvp.get(name) if derivative.order > 1 else None
    return own or rule.vjp[name]


def moving(step: Step) -> list[int]:
    """The inputs that take a gradient. All else is held fixed, as is what stop_gradient gives."""
    return [at for at, active in enumerate(step.active) if active]


def forward(step: Step, inputs: Sequence[Any]) -> Any:
    return step.run(forward_line(step), step.scope(inputs))


def gradient(step: Step, at: int, inputs: Sequence[Any], g: Any) -> Any:
    """One input's vjp, for a step with one output."""
    scope = step.scope(inputs) | {"out": forward(step, inputs), "g": g}
    result, place = step.run(line_of(step, VJP, at), scope), step.places[at][1]
    return result if place is None else result[place]


def curvature(
    step: Step, point: Point, tangents: Partial, cotangents: Sequence[Array]
) -> list[Array]:
    along = Point(tangents, step.jvp(point, tangents))
    return or_zeros(step.curvature(point, along, cotangents), point.inputs)
