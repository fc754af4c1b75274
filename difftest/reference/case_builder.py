"""Makes whole cases. A cotangent needs the outputs' shapes, which only the reference knows."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from difftest.cases import given
from difftest.cases.draw import call_text, draw_case, draw_signature
from difftest.cases.model import Case, Code, Signature
from difftest.cases.values import KINDS
from difftest.dtypes import FLOAT64, FloatType
from difftest.errors import suggest
from difftest.program.complex_parts import parted
from difftest.program.nodes import Node, ProgramError, free_names
from difftest.reference.shapes import ProgramShapes, program_shapes
from difftest.reference.tensor import ComplexResult, WrongKind
from difftest.spec.bind import read_program
from difftest.spec.expression import SpecError
from difftest.spec.library import Library
from difftest.spec.model import Example, Spec

_TRIES = 6


@dataclass(frozen=True, eq=False)
class Drawn:
    """A generated signature, ready to be filled."""

    signature: Signature
    shapes: ProgramShapes
    seed: int

    def case(self, dtype: FloatType, number: int) -> Case:
        return draw_case(self.signature, dtype, self.seed, number, self.shapes.outputs)


def draw(spec: Spec, library: Library, seed: int, index: int, is_complex: bool = False) -> Drawn:
    failure = ""
    for consumer in True, False:  # arithmetic cannot consume a tuple
        signature = draw_signature(spec, library, seed, index, consumer, is_complex)
        first = draw_case(signature, FLOAT64, seed, 0, ())
        try:
            first, shapes = _with_a_real_result(first, library)
            # Even ordinary values may happen not to be valid, as when two pivots are close,
            # and then those of another kind may be.
            tries = [(seed + more, 0) for more in range(1, _TRIES)]
            tries += [(seed, number) for number in range(1, len(KINDS))]
            for other_seed, number in tries if first.size else ():
                if not shapes.outputs:
                    other = draw_case(signature, FLOAT64, other_seed, number, ())
                    first, shapes = _with_a_real_result(other, library)
            return Drawn(replace(signature, program=first.program), shapes, seed)
        except ProgramError as error:
            failure = f"{spec.where}: for {first.describe()}: {error}"
    raise SpecError(failure)


def _with_a_real_result(case: Case, library: Library) -> tuple[Case, ProgramShapes]:
    try:
        return case, program_shapes(case, library)
    except ComplexResult:
        case = replace(case, program=parted(case.program))
        return case, program_shapes(case, library)


def written_case(
    program: Node,
    args: Mapping[str, Any],
    library: Library,
    dtype: FloatType,
    cotangent: Any = None,
    tangents: Mapping[str, Any] | None = None,
) -> Case:
    """A name is a float tensor unless it is typed, or the program needs it to be something else."""
    used = free_names(program)
    for name in (*args, *(tangents or {})):
        if name not in used:
            raise ProgramError(f"the program does not read {name!r}. {suggest(name, used)}")
    if missing := [name for name in used if name not in args]:
        raise ProgramError(f"the program reads {missing[0]!r}, which is given no value.")
    kinds: dict[str, str] = {}
    while True:
        inputs = {name: given.tensor(x, dtype, kinds.get(name, "")) for name, x in args.items()}
        case = Case(program, dtype, inputs, kind="given")
        try:
            case, found = _with_a_real_result(case, library)
            break
        except WrongKind as error:
            if not error.name or error.name in kinds or isinstance(args[error.name], Mapping):
                raise
            kinds[error.name] = error.wanted
    if not case.floats:
        raise ProgramError("the program has no float input to take a derivative for.")
    moving = {name: np.ones(inputs[name].shape) for name in case.floats}
    for name, value in (tangents or {}).items():
        if name not in moving:
            raise ProgramError(f"{name} is not a float tensor, so it has no tangent.")
        moving[name] = dtype.round(given.shaped(value, inputs[name].shape, f"{name}'s tangent"))
    shapes = found.outputs
    cotangents = given.per_output(cotangent, shapes, "the cotangent") if shapes else ()
    return replace(case, cotangents=tuple(map(dtype.round, cotangents)), tangents=moving)


def example_case(spec: Spec, example: Example, library: Library, dtype: FloatType) -> Case:
    try:
        text, args = example.program, dict(example.args)
        if text is None:
            for name in args:
                if name not in spec.params:
                    raise ProgramError(f"{name!r} is no parameter. {suggest(name, spec.params)}")
            if missing := [n for n in spec.params if n not in args and n not in spec.defaults]:
                raise ProgramError(f"the example gives no {missing[0]!r}.")
            written = {n: Code(n) if n in spec.tensors else _attribute(x) for n, x in args.items()}
            text, args = call_text(spec, written), {n: args[n] for n in spec.tensors if n in args}
        program = read_program(text, library)
        return written_case(program, args, library, dtype, example.cotangent)
    except ProgramError as error:
        raise SpecError(f"{example.where}: {error}") from None


def _attribute(value: Any) -> Any:
    """YAML has no tuples, and its words for None and infinity are not Python's."""
    if isinstance(value, list):
        return tuple(map(_attribute, value))
    words = {"None": None, "inf": np.inf, "-inf": -np.inf, "nan": np.nan}
    return words.get(value, value) if isinstance(value, str) else value
