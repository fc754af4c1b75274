"""Turns a call of a function into that of a method, or into its in-place form."""

import ast
from collections.abc import Mapping
from dataclasses import dataclass

from difftest.ways import METHOD

_OPERATORS = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.Pow: "**", ast.Mod: "%"}


@dataclass(frozen=True)
class Respeller:
    """The names are of functions in the framework's own namespace, and of its activations."""

    module: str
    in_place: str  # they have a method, and one that ends in an underscore
    only_methods: str
    operators: Mapping[str, str]  # the method of each
    activations: Mapping[str, str]  # a template, for the function and its arguments
    operand: str = "{1}"  # what an operator's method takes, given its two operands

    def __call__(self, way: str, call: ast.expr, copies: bool) -> str:
        """The new call, or "" if there is none. `copies` says that it must leave its operand be."""
        copy = ".clone()" * copies
        match call:
            case ast.BinOp(ast.Name(first), op, right) if type(op) in _OPERATORS:
                name = self.operators.get(_OPERATORS[type(op)], "")
                rest = [self.operand.format(first, ast.unparse(right))]
            case ast.Call(function, [ast.Name(first), *args], keywords):
                path, rest = ast.unparse(function), [*map(ast.unparse, [*args, *keywords])]
                module, _, name = path.rpartition(".")
                if module == f"{self.module}.nn.functional" and way != METHOD:
                    given = ", ".join([first + copy, *rest])
                    return self.activations.get(name, "").format(path, given)
                names = f"{self.in_place} {self.only_methods * (way == METHOD)}".split()
                name = name if module == self.module and name in names else ""
            case _:
                return ""
        method = f"{first}.{name}" if way == METHOD else f"{first}{copy}.{name}_"
        return f"{method}({', '.join(rest)})" if name else ""
