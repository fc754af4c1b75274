"""Signatures and cases."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from difftest.derivatives import Seed
from difftest.dtypes import COMPLEX, Array, DType, FloatType, Kind, Shape, dtype_named, is_float
from difftest.program.complex_parts import is_complex
from difftest.program.nodes import Node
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
    maskable: bool = False  # -inf masks an element out
    name: str = ""  # set by the line of `draw` that holds it
    least: float = 0  # no value but zero is smaller in size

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

    @property
    def is_small(self) -> bool:
        return self.index < 0


@dataclass(frozen=True, eq=False)
class Case:
    """A program with values, each already rounded to its dtype."""

    program: Node
    dtype: FloatType  # of its constants, outputs and cotangents, and of inputs not in `own_dtypes`
    inputs: Mapping[str, Array]
    cotangents: tuple[Array, ...] = ()  # one for each float output
    tangents: Mapping[str, Array] = field(default_factory=dict)  # one for each float input
    options: frozenset[str] = frozenset()
    domains: Mapping[str, Input] = field(default_factory=dict)
    kind: str = ""  # of its values
    own_dtypes: Mapping[str, FloatType] = field(default_factory=dict)  # by float input

    @cached_property
    def floats(self) -> tuple[str, ...]:
        return tuple(name for name, array in self.inputs.items() if is_float(array))

    @cached_property
    def size(self) -> int:
        return sum(array.size for array in self.inputs.values())

    @cached_property
    def text(self) -> str:
        return render(self.program)

    @cached_property
    def dtype_name(self) -> str:
        """What its checks are counted under: complex64 for a complex program in float32."""
        own = (name for name, parts in COMPLEX.items() if parts is self.dtype)
        return next(own, self.dtype.name) if is_complex(self.program) else self.dtype.name

    @cached_property
    def coarsest(self) -> FloatType:
        """The dtype whose rounding limits the accuracy of any answer."""
        return max([self.dtype, *map(self.float_type, self.floats)], key=lambda dtype: dtype.eps)

    def seeds(self, kind: Seed) -> tuple[Array, ...]:
        return self.cotangents if kind is Seed.COTANGENTS else tuple(self.tangents.values())

    def float_type(self, name: str) -> FloatType:
        """That of a float input, its tangent and its gradient."""
        return self.own_dtypes.get(name, self.dtype)

    def dtype_of(self, name: str) -> DType:
        array = self.inputs[name]
        return self.float_type(name) if is_float(array) else dtype_named(array.dtype.name)

    def in_dtype(self, dtype: FloatType) -> "Case":
        """The same case, rounded to another dtype. An input with its own keeps that."""
        new = replace(self, dtype=dtype)
        return replace(
            new,
            inputs={
                **self.inputs,
                **{n: new.float_type(n).round(self.inputs[n]) for n in self.floats},
            },
            cotangents=tuple(map(dtype.round, self.cotangents)),
            tangents={n: new.float_type(n).round(t) for n, t in self.tangents.items()},
        )

    def describe(self) -> str:
        """The case on one line, for messages."""
        given = (
            f"{name}={array.tolist()}" if array.size <= 24 else f"{name} of shape {array.shape}"
            for name, array in self.inputs.items()
        )
        return f"{self.text} with {', '.join(given)}"
