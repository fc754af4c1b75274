"""Single elements of an elementwise case, so that one bad element does not hide another."""

from dataclasses import replace

import numpy as np

from difftest.cases.model import Case
from difftest.dtypes import Array


def one_element(case: Case, at: int) -> Case:
    """The case cut down to the output element at a flat position."""
    return _from_element(case, at, keep_shapes=False)


def all_like(case: Case, at: int) -> Case:
    """The same signature, with every element like the one at a flat position of the output."""
    return _from_element(case, at, keep_shapes=True)


def _from_element(case: Case, at: int, keep_shapes: bool) -> Case:
    shape = case.cotangents[0].shape

    def pick(x: Array) -> Array:
        return np.full(x.shape if keep_shapes else (1,), np.broadcast_to(x, shape).flat[at])

    return replace(
        case,
        inputs={name: pick(x) for name, x in case.inputs.items()},
        cotangents=tuple(map(pick, case.cotangents)),
        tangents={name: pick(x) for name, x in case.tangents.items()},
    )
