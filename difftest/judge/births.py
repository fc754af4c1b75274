"""Plain words for why an op gives a NaN or an infinity, though it was given none."""

from collections.abc import Sequence

import numpy as np

from difftest.dtypes import Array, broadcasts_to
from difftest.reference.step import or_zeros
from difftest.reference.truth import Truth

CHOICES = ("where", "masked_fill", "masked_fill_", "select", "select_n")


def values_at(inputs: Sequence[Array], bad: Array) -> list[float]:
    """The inputs at the first bad element, if each element has its own."""
    if not all(broadcasts_to(x.shape, bad.shape) for x in inputs):
        return []
    return [float(np.broadcast_to(x, bad.shape)[bad].flat[0]) for x in inputs]


def _said(values: Sequence[float]) -> str:
    return " and ".join(f"{x + 0:.6g}" for x in values)


def no_value(op: str, values: Sequence[float], is_nan: bool) -> str:
    of = f"of {_said(values)}" if values else "of these inputs"
    return f"{op} {of} {'has no value' if is_nan else 'is infinite'}"


def no_derivative(op: str, values: Sequence[float]) -> str:
    return f"{op} at {_said(values) or 'these inputs'} has no derivative"


def not_taken(choice: str) -> str:
    return f"It is on the side of {choice} that was not taken, but 0 times NaN or infinity is NaN"


def in_program(truth: Truth) -> str:
    """Where the gradient of a program on finite inputs stops being finite, if it does."""
    tape, cotangents = truth.tape, truth.case.cotangents
    with np.errstate(all="ignore"):
        if truth.invalid or _finite(tape.vjp(cotangents)):
            return ""
        flow = tape.pull_back(cotangents)
        steps = tape.steps_at_points
        for step, point in steps:
            inputs = [tape.values[slot] for slot in step.inputs]
            for out in (out for out in point.outputs if np.isnan(out).any() and _finite(inputs)):
                values = values_at(inputs, np.isnan(out)) if step.spec.elementwise else []
                return no_value(step.spec.name, values, True)
        for step, point in reversed(steps):
            inputs = [tape.values[slot] for slot in step.inputs]
            given = or_zeros([flow.get(slot) for slot in step.outputs], point.outputs)
            arrives = any(step.active) and any(slot in flow for slot in step.outputs)
            grads = step.vjp(point, given, False) if arrives and _finite(given + inputs) else []
            for g in (g for g in grads if g is not None and not _finite([g])):
                values = values_at(inputs, ~np.isfinite(g)) if step.spec.elementwise else []
                return no_derivative(step.spec.name, values)
    return ""


def _finite(arrays: Sequence[Array]) -> bool:
    return all(np.isfinite(x).all() for x in arrays)
