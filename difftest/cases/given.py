"""A case from values that someone wrote down: a worked example, or a command line."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from difftest.dtypes import FLOATS, INTEGERS, Array, FloatType, Shape
from difftest.errors import suggest
from difftest.program.nodes import ProgramError
from difftest.spec.bind import literal_array


def tensor(value: Any, dtype: FloatType, kind: str = "") -> Array:
    """A literal, or `{int16: literal}`, as an input. `kind` is a kind of tensor or a dtype."""
    if isinstance(value, Mapping) and len(value) == 1:
        ((kind, value),) = value.items()
    if kind in INTEGERS:
        indices: Array = literal_array(value, "index")
        if (indices.astype(kind) != indices).any():
            raise ProgramError(f"{str(value)[:80]} does not fit {kind}.")
        return indices.astype(kind)
    if kind in ("index", "mask", "bool"):
        return np.asarray(literal_array(value, "index" if kind == "index" else "mask"))
    if kind not in ("", "any", "float", *FLOATS):
        raise ProgramError(f"unknown dtype {kind!r}. {suggest(kind, [*INTEGERS, 'bool', 'float'])}")
    return dtype.round(literal_array(value, "float"))


def per_output(value: Any, shapes: tuple[Shape, ...], what: str) -> tuple[Array, ...]:
    """One array for each output: a list of them if there are several. None means ones."""
    if value is None:
        return tuple(np.ones(shape) for shape in shapes)
    parts = [value] if len(shapes) == 1 else value
    if not isinstance(parts, list | tuple) or len(parts) != len(shapes):
        raise ProgramError(
            f"there are {len(shapes)} outputs, so {what} is a list of as many arrays."
        )
    return tuple(shaped(part, shape, what) for part, shape in zip(parts, shapes, strict=True))


def shaped(value: Any, shape: Shape, what: str) -> Array:
    array: Array = literal_array(value, "float")
    if array.shape != shape and (array.size or 0 not in shape):
        raise ProgramError(f"{what} has shape {list(array.shape)}, and needs {list(shape)}.")
    return array.reshape(shape)
