"""Checks as the records that results.json holds."""

from collections.abc import Iterable, Sequence

from difftest.checking.check import Check
from difftest.derivatives import Derivative, Seed
from difftest.dtypes import FLOAT64, FLOATS, Array, DType
from difftest.reference.dual import NoDualRule
from difftest.reference.truth import Truth, output_names
from difftest.results.arrays import Stored
from difftest.results.model import Answers, Arrays, Example


def example(check: Check) -> Example:
    case, seeds = check.case, check.config.derivative.seeds
    cotangents = case.cotangents if Seed.COTANGENTS in seeds else ()
    tangents = case.tangents if Seed.TANGENTS in seeds else {}
    return Example(
        program=case.text,
        args={name: Stored.of(x, case.dtype_of(name).name) for name, x in case.inputs.items()},
        cotangent=_stored(output_names(len(cotangents)), cotangents, case.dtype),
        tangent={name: Stored.of(t, case.dtype_of(name).name) for name, t in tangents.items()},
        options=tuple(sorted(check.case_as_run.options)),
        expected=expected(check.held_against, check.derivative),
        observed=observed(check),
        message=check.message or check.judgement.reason,
    )


def expected(truth: Truth, derivative: Derivative) -> Arrays:
    try:
        arrays = [] if truth.invalid else truth.answer(derivative)
    except NoDualRule:
        arrays = []
    return _stored(truth.names(derivative), arrays, FLOAT64)


def observed(check: Check) -> Answers:
    if check.answer is None:
        return {}
    parts = zip(
        check.truth.names(check.derivative), check.answer.values, check.answer.dtypes, strict=False
    )
    return {
        name: None if x is None else Stored.of(x, FLOATS.get(dtype, FLOAT64).name)
        for name, x, dtype in parts
    }


def _stored(names: Iterable[str], arrays: Sequence[Array], dtype: DType) -> Arrays:
    return {name: Stored.of(x, dtype.name) for name, x in zip(names, arrays, strict=False)}
