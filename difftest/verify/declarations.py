"""Checks what a spec declares of its forward: `elementwise` and `exact`."""

from collections.abc import Iterator

import numpy as np

from difftest.dtypes import FLOAT32
from difftest.reference.step import Point, Step, flatten
from difftest.reference.truth import Truth
from difftest.spec.model import Spec
from difftest.verify import lines
from difftest.verify.elementwise import FlatOperands


def check(spec: Spec, truth: Truth) -> Iterator[str]:
    for step, point in truth.tape.steps_at_points:
        if step.spec is not spec or not step.inputs:
            continue
        line = lines.forward_line(step)
        with np.errstate(all="ignore"):
            mixes = spec.elementwise and not _elementwise(step, point)
            rounds = spec.exact and not _exact(step, point)
        if mixes:
            yield (
                f"{line.where}: an element of `{line.text}` depends on more than the same element "
                f"of each input. Remove `elementwise: true`."
            )
        if rounds:
            yield f"{line.where}: `{line.text}` has to round. Remove `exact: true`."


def _elementwise(step: Step, point: Point) -> bool:
    return FlatOperands.of(step, point, np.ones(point.outputs[0].shape)) is not None


def _exact(step: Step, point: Point) -> bool:
    """Inputs that a narrow dtype holds must give outputs that it holds, or else constants."""
    narrow = FLOAT32
    inputs = [narrow.round(x) for x in point.inputs]
    if not all(np.all((np.abs(x) > 1e-3) & (np.abs(x) < 1e3)) for x in inputs):
        return True
    out = flatten(step.forward(inputs))
    beside = flatten(step.forward([x * (1 + narrow.eps) for x in inputs]))
    return bool(np.all((narrow.round(out) == out) | (out == beside) | np.isnan(out)))
