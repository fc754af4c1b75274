"""A baseline entry's case, ready to run again."""

from dataclasses import replace

import numpy as np

from difftest.cases.model import Case
from difftest.derivatives import Derivative, Seed
from difftest.dtypes import FLOATS, UNDER_TEST, Array
from difftest.program.nodes import ProgramError, free_names
from difftest.reference.shapes import program_shapes
from difftest.reference.truth import output_names
from difftest.results.entry import StoredCase
from difftest.results.model import Arrays
from difftest.spec.bind import read_program
from difftest.spec.library import Library


def restore(stored: StoredCase, library: Library) -> Case:
    """Its program goes through the parser, so it can only name ops."""
    program, dtype = read_program(stored.program, library), UNDER_TEST[stored.dtype]
    if set(free_names(program)) != set(stored.args):
        raise ProgramError("its args are not the names that its program reads.")
    inputs = {name: array.array() for name, array in stored.args.items()}
    named = {name: FLOATS[x.dtype] for name, x in stored.args.items() if x.dtype in FLOATS}
    own = {name: t for name, t in named.items() if t != dtype} if dtype in named.values() else {}
    options = frozenset(stored.options)
    case = Case(program, dtype, inputs, options=options, kind="given", own_dtypes=own)
    shapes = program_shapes(case, library).outputs

    def seed(arrays: Arrays, name: str, shape: tuple[int, ...]) -> Array:
        if name in arrays and arrays[name].shape != shape:
            raise ProgramError(f"its cotangent or tangent for {name} has the wrong shape.")
        return arrays[name].array() if name in arrays else np.ones(shape)

    outputs = zip(output_names(len(shapes)), shapes, strict=True)
    cotangents = tuple(seed(stored.cotangent, name, shape) for name, shape in outputs)
    tangents = {name: seed(stored.tangent, name, inputs[name].shape) for name in case.floats}
    return replace(case, cotangents=cotangents, tangents=tangents)


def derivative_of(stored: StoredCase) -> Derivative:
    """That which it was found with. A forward value may be wrong only on that path."""
    given = {Seed.COTANGENTS: stored.cotangent, Seed.TANGENTS: stored.tangent}
    seeds = {seed for seed, arrays in given.items() if arrays}
    return next(derivative for derivative in Derivative if set(derivative.seeds) == seeds)
