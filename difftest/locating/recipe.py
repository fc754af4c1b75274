"""Writes a faulty op's forward in the catalogue's ops, so that it can be saved as a spec."""

import contextlib
from collections.abc import Sequence
from typing import Any

import numpy as np

from difftest.cases.model import Case
from difftest.derivatives import FORWARD
from difftest.dtypes import FLOAT64, FLOATS
from difftest.errors import InputError
from difftest.function.given import Given
from difftest.function.repro import Code
from difftest.function.source import coarsest
from difftest.locating.ports.pairing import distance
from difftest.locating.spelling import catalogue, readings
from difftest.reference.step import flatten
from difftest.reference.truth import Truth
from difftest.results.inspection import Recipe
from difftest.spec.bind import read_program
from difftest.targets.passes import ForwardFailed, How, Operation, Recorder, Value

_LONGEST = 2000  # characters
_CASTS = (
    "to",
    "float",
    "double",
    "type_as",
    "clone",
    "detach",
    "contiguous",
    "convert_element_type",
)


def recipe_of(operation: Operation, given: Given, recorder: Recorder) -> Recipe | None:
    """None if the op cannot be imported, or its forward has a call that is no spelling."""
    if not operation.path or len(given.leaves) != len(operation.inputs):
        return None
    names = [leaf.name for leaf in given.leaves]
    with contextlib.suppress(ForwardFailed, InputError, LookupError):
        program = _program(operation, names, recorder)
        if _gives_its_outputs(program, operation, names, recorder):
            arguments = operation.arguments([Code(name) for name in names])
            texts = [
                *map(repr, arguments.args),
                *(f"{k}={x!r}" for k, x in arguments.keywords.items()),
            ]
            module, name = operation.path
            return Recipe(
                program=program, module=module, call=f"{module}.{name}({', '.join(texts)})"
            )
    return None


def _program(operation: Operation, names: Sequence[str], recorder: Recorder) -> str:
    """Raises LookupError if there is none."""
    texts: dict[Value, str] = dict(zip(operation.inputs, names, strict=True))
    outputs = operation.outputs
    if operation.body:
        arguments = operation.arguments()
        inside = recorder.record(operation.body, arguments, How(backward=False, everything=True))
        by_tensor = {id(value.tensor): name for value, name in texts.items()}
        texts = {v: by_tensor[id(v.origin)] for v in inside.outside if id(v.origin) in by_tensor}
        outputs = inside.outputs

    def text(value: Value) -> str:
        if value not in texts:
            texts[value] = _written(value, text, recorder)
        if len(texts[value]) > _LONGEST:
            raise LookupError
        return texts[value]

    if len(outputs) != 1:
        raise LookupError
    return text(outputs[0])


def _written(value: Value, text: Any, recorder: Recorder) -> str:
    step = value.producer
    if not step and value.size == 1:
        return repr(recorder.bridge.read(value.tensor).item())
    if not step or step.outputs[0] is not value:
        raise LookupError
    if step.name in _CASTS or not step.fn:
        return str(text(step.inputs[0]))
    for reading in readings(step, recorder.bridge.name):
        return reading.program([text(one) for one in step.inputs])
    raise LookupError


def _gives_its_outputs(
    program: str, operation: Operation, names: Sequence[str], recorder: Recorder
) -> bool:
    inputs, outputs = (
        [recorder.bridge.read(value.tensor) for value in values]
        for values in (operation.inputs, operation.outputs)
    )
    case = Case(read_program(program, catalogue()), FLOAT64, dict(zip(names, inputs, strict=True)))
    truth, own = Truth(case, catalogue()), flatten(outputs)
    eps = coarsest(*(FLOATS[value.dtype] for value in operation.outputs)).eps
    right = np.zeros(0) if truth.invalid else truth.flat(FORWARD)
    return right.shape == own.shape and distance(right, own) <= 8 * eps
