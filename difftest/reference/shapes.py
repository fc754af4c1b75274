"""What holds for a program whatever its values: the shapes of its parts."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from difftest.cases.model import Case
from difftest.dtypes import Shape, is_index
from difftest.program.nodes import Call, Node
from difftest.reference.interpreter import Interpreter, Invalid, Rounding
from difftest.reference.tensor import Path, Tensor, leaves
from difftest.spec.library import Library


@dataclass(frozen=True)
class ProgramShapes:
    paths: tuple[Path, ...]  # to each float output, in the program's result
    outputs: tuple[Shape, ...]  # their shapes; none if no values make the program valid
    arguments: Mapping[Call, Mapping[str, Any]]  # in every branch, with arrays for tensors
    results: Mapping[Node, Any]


def program_shapes(case: Case, library: Library, rounding: Rounding | None = None) -> ProgramShapes:
    """Runs every branch, and raises ProgramError if the parts do not fit together."""
    zeroed = {n: np.zeros_like(x) if is_index(x) else x for n, x in case.inputs.items()}
    for attempt in case, replace(case, inputs=zeroed):
        interpreter = Interpreter(library, rounding=rounding, thorough=True)
        try:
            result = interpreter.run(attempt)
        except Invalid:
            continue
        floats = {
            path: leaf.value.shape
            for path, leaf in leaves(result)
            if isinstance(leaf, Tensor) and leaf.kind == "float"
        }
        return ProgramShapes(
            tuple(floats), tuple(floats.values()), interpreter.arguments, interpreter.results
        )
    return ProgramShapes(((),), (), interpreter.arguments, {})
