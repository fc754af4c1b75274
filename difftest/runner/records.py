"""Checks as the records that results.json holds."""

from collections.abc import Iterable, Sequence

import numpy as np

from difftest.cases.model import Case
from difftest.dtypes import FLOATS, Array
from difftest.program.nodes import ProgramError, free_names
from difftest.reference.dual import NoDualRule
from difftest.reference.survey import survey
from difftest.reference.truth import Truth, output_names
from difftest.results.arrays import Stored
from difftest.results.entry import StoredCase
from difftest.results.model import Answers, Arrays, Example
from difftest.runner.checks import Check
from difftest.spec.bind import read_program
from difftest.spec.library import Library


def example(check: Check) -> Example:
    case, derivative = check.case, check.setting.derivative
    dtype = case.dtype.name
    cotangents = case.cotangents if derivative in ("vjp", "hvp") else ()
    tangents = case.tangents if derivative in ("jvp", "hvp") else {}
    return Example(
        program=case.text,
        args={name: Stored.of(x, case.dtype_of(name)) for name, x in case.inputs.items()},
        cotangent=_stored(output_names(len(cotangents)), cotangents, dtype),
        tangent=_stored(tangents, list(tangents.values()), dtype),
        options=tuple(sorted(check.source.parts[0].options if check.source else ())),
        expected=expected(check.judgement.truth or check.truth, check.derivative),
        observed=observed(check),
        message=check.message or check.judgement.reason,
    )


def expected(truth: Truth, derivative: str) -> Arrays:
    try:
        arrays = [] if truth.invalid else truth.answer(derivative)
    except NoDualRule:
        arrays = []
    return _stored(truth.names(derivative), arrays, "float64")


def observed(check: Check) -> Answers:
    if check.answer is None:
        return {}
    parts = zip(
        check.truth.names(check.derivative), check.answer.values, check.answer.dtypes, strict=False
    )
    return {
        name: None if x is None else Stored.of(x, dtype if dtype in FLOATS else "float64")
        for name, x, dtype in parts
    }


def restore(stored: StoredCase, library: Library) -> Case:
    """A baseline's case. Its program goes through the parser, so it can only name ops."""
    program, dtype = read_program(stored.program, library), FLOATS[stored.dtype]
    if set(free_names(program)) != set(stored.args):
        raise ProgramError("its args are not the names that its program reads.")
    inputs = {name: array.array() for name, array in stored.args.items()}
    case = Case(program, dtype, inputs, options=frozenset(stored.options), kind="given")
    shapes = survey(case, library).shapes

    def seed(arrays: Arrays, name: str, shape: tuple[int, ...]) -> Array:
        if name in arrays and arrays[name].shape != shape:
            raise ProgramError(f"its cotangent or tangent for {name} has the wrong shape.")
        return arrays[name].array() if name in arrays else np.ones(shape)

    named = zip(output_names(len(shapes)), shapes, strict=True)
    cotangents = tuple(seed(stored.cotangent, name, shape) for name, shape in named)
    tangents = {name: seed(stored.tangent, name, inputs[name].shape) for name in case.floats}
    return Case(program, dtype, inputs, cotangents, tangents, case.options, kind="given")


def _stored(names: Iterable[str], arrays: Sequence[Array], dtype: str) -> Arrays:
    return {name: Stored.of(x, dtype) for name, x in zip(names, arrays, strict=False)}
