"""A program under construction: its inputs, and the values that it has computed so far."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from difftest.cases import values
from difftest.cases.model import Case, Input
from difftest.dtypes import FLOAT64, Array, Shape, is_float
from difftest.errors import InputError
from difftest.program import nodes
from difftest.program.nodes import Node
from difftest.program.parse import parse
from difftest.reference.shapes import program_shapes
from difftest.reference.tensor import Tensor
from difftest.spec.bind import read_program
from difftest.spec.library import Library
from difftest.targets.spelling import NoSpelling, choose

_MAX_SIZE = 400  # elements
_TAME = 1e3  # larger samples overflow in the ops that follow

Path = Mapping[str, int]  # the values of the selectors that lead into one branch


class Misfit(Exception):
    """The op cannot take this value."""


@dataclass(frozen=True, eq=False)
class Value:
    """A name for some source, with what it comes to on ordinary input."""

    name: str
    sample: Array
    source: Node | None = None  # None for an input, or a lambda's parameter

    @property
    def shape(self) -> Shape:
        return self.sample.shape


class Draft:
    def __init__(self, library: Library, framework: str, random: np.random.Generator) -> None:
        self.library, self.framework, self.random = library, framework, random
        self.inputs: dict[str, Input] = {}
        self.values: dict[str, Value] = {}

    def input(self, tensor: Input) -> Value:
        name = self._name({"float": "x", "index": "k", "mask": "m"}[tensor.kind])
        self.inputs[name] = tensor = replace(tensor, name=name, strict=True)
        filled = values.fill({name: tensor}, FLOAT64, 0, self.random)[0]
        return self._add(Value(name, filled[name]))

    def parameter(self, prefix: str, sample: Array) -> Value:
        return self._add(Value(self._name(prefix), sample))

    def compute(self, text: str) -> Value:
        """Raises Misfit unless the framework can spell it, and it gives a tame float tensor."""
        try:
            program = read_program(text, self.library)
            given = {name: self.values[name].sample for name in nodes.free_names(program)}
            found = program_shapes(Case(program, FLOAT64, given), self.library)
            choose(program, found.arguments, self.library, self.framework)
        except (InputError, NoSpelling):
            raise Misfit from None
        result, source = found.results.get(program), parse(text)
        if isinstance(result, tuple):
            at = int(self.random.choice([path[0] for path in found.paths]))
            result, source = result[at], nodes.Item(source, at)
        if not (isinstance(result, Tensor) and is_float(result.value)):
            raise Misfit
        if not (0 < result.value.size <= _MAX_SIZE and (np.abs(result.value) < _TAME).all()):
            raise Misfit
        return self._add(Value(self._name("t"), result.value, source))

    def _name(self, prefix: str) -> str:
        return f"{prefix}{sum(name.startswith(prefix) for name in self.values)}"

    def _add(self, value: Value) -> Value:
        self.values[value.name] = value
        return value


def written(steps: Sequence[Value], result: str) -> Node:
    """One expression. A value that is used once is written in place, and a shared one is named."""
    body = parse(result)
    for step in reversed(steps):
        assert step.source
        uses = _uses(body, step.name)
        if uses > 1 or (uses and _inside_control_flow(body, step.name)):
            body = nodes.Apply(nodes.Lambda((step.name,), body), (step.source,))
        elif uses:
            body = nodes.substitute(body, {step.name: step.source})
    return body


def _uses(node: Node, name: str) -> int:
    return sum(isinstance(part, nodes.Name) and part.name == name for part in nodes.walk(node))


def _inside_control_flow(node: Node, name: str) -> bool:
    return any(_uses(f, name) for call in nodes.calls(node) for f in nodes.functions_of(call))
