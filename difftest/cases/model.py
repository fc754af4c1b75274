"""Signatures and cases."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from difftest.dtypes import Array, FloatType, Shape, is_float
from difftest.program.nodes import Kind, Node
from difftest.program.text import render

# Ways to run a signature that do not change what it computes. A target honours those it has.
STRIDED = "non-contiguous input"
DYNAMIC = "unknown shapes"
STATEFUL = "stateful branch"
ATTRIBUTE_TENSORS = {"int32 tensor attribute": "int32", "int64 tensor attribute": "int64"}

Builder = Callable[[np.random.Generator, Array, int], Array]  # the int is the value set's number


@dataclass(eq=False)
class Input:
    """A tensor that is filled afresh for each value set."""

    kind: Kind
    shape: Shape
    low: float = -math.inf
    high: float = math.inf  # indices stay below it; floats may reach it
    edges: tuple[float, ...] = ()  # values where something happens, such as kinks
    dtype: str = ""  # of an index
    strict: bool = False  # never out of range, NaN or infinite
    build: Builder | None = None  # gives the values a structure
    matrix: bool = False
    name: str = ""  # set by the line of `draw` that holds it

    @property
    def rigid(self) -> bool:
        """Whether shrinking would break its structure. That of a matrix, `valid` looks after."""
        return self.build is not None and not self.matrix

    @property
    def bounded(self) -> bool:
        return math.isfinite(self.low) or math.isfinite(self.high)

    @property
    def ndim(self) -> int:
        return len(self.shape)

    @property
    def size(self) -> int:
        return math.prod(self.shape)


@dataclass(frozen=True)
class Code:
    """A piece of a program, drawn as an argument."""

    text: str


@dataclass(frozen=True, eq=False)
class Signature:
    """What a target compiles: a program, and the shapes of its inputs."""

    op: str
    index: int
    program: Node
    inputs: Mapping[str, Input]
    options: frozenset[str] = frozenset()


@dataclass(frozen=True, eq=False)
class Case:
    """A program with values, all already rounded to the dtype."""

    program: Node
    dtype: FloatType
    inputs: Mapping[str, Array]
    cotangents: tuple[Array, ...] = ()  # one for each float output
    tangents: Mapping[str, Array] = field(default_factory=dict)  # one for each float input
    options: frozenset[str] = frozenset()
    domains: Mapping[str, Input] = field(default_factory=dict)
    kind: str = ""  # of its values

    @cached_property
    def floats(self) -> tuple[str, ...]:
        return tuple(name for name, array in self.inputs.items() if is_float(array))

    @cached_property
    def size(self) -> int:
        return sum(array.size for array in self.inputs.values())

    @cached_property
    def text(self) -> str:
        return render(self.program)

    def dtype_of(self, name: str) -> str:
        array = self.inputs[name]
        return self.dtype.name if is_float(array) else array.dtype.name

    def describe(self) -> str:
        """The case on one line, for messages."""
        given = (
            f"{name}={array.tolist()}" if array.size <= 24 else f"{name} of shape {array.shape}"
            for name, array in self.inputs.items()
        )
        return f"{self.text} with {', '.join(given)}"
