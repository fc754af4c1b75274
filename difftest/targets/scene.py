"""One case with literal values, from which a mode writes a short repro."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from difftest.targets.model import Harness, Port, function

Convert = Callable[[str, Port], str]  # from the source of the values to that of a tensor


@dataclass(frozen=True)
class Scene:
    """A lone output, cotangent or tangent stands by itself, and several make a list."""

    h: Harness
    inputs: Mapping[str, str]  # the source of each one's values
    seeds: Mapping[str, Sequence[str]]  # likewise, under "cotangents" and "tangents"
    statements: Sequence[str]  # that come before the results
    results: Sequence[str]
    missing: bool  # the framework may give no derivative, which must not raise

    @property
    def result(self) -> str:
        return listed(self.results)

    @property
    def out(self) -> list[str]:
        return [*self.statements, f"out = {self.result}"]

    @property
    def f(self) -> str:
        return function(f"f({self.h.args})", [*self.statements, f"return {self.result}"])

    @property
    def wrt(self) -> str:
        return f"[{self.h.wrt}]"

    def tensors(self, convert: Convert) -> list[str]:
        return [f"{p.name} = {convert(self.inputs[p.name], p)}" for p in self.h.inputs]

    def each(self, kind: str, convert: Convert) -> list[str]:
        return [*map(convert, self.seeds.get(kind, ()), self.h.seeds.get(kind, ()))]

    def cotangent(self, convert: Convert) -> str:
        return listed(self.each("cotangents", convert))

    def tangents(self, convert: Convert) -> str:
        return f"[{', '.join(self.each('tangents', convert))}]"


@dataclass(frozen=True)
class Plain:
    """Lines to run, and then the source of `out` or of the derivatives.

    A derivative is a list with a tensor for each float input, or for a jvp is shaped like `out`.
    """

    lines: Sequence[str]
    answer: str
    reading: str = "{}"  # what turns one tensor of the answer into the tensor `t`
    to_numpy: str = ""  # in place of the framework's, if `t` is no tensor of its own


def listed(items: Sequence[str]) -> str:
    return items[0] if len(items) == 1 else f"[{', '.join(items)}]"
