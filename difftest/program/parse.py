"""Text to a program tree."""

import ast
import math
import operator
import re
import textwrap
from collections.abc import Callable
from typing import Any

from difftest.program.nodes import (
    Apply,
    Block,
    Call,
    Compare,
    Group,
    Item,
    Lambda,
    Name,
    Node,
    ProgramError,
    Static,
)
from difftest.syntax import parse_expression, parse_module

MAX_CHARACTERS = 200_000
MAX_DEPTH = 60
_TOO_DEEP = (
    f"a program may be nested {MAX_DEPTH} deep at most. Name its parts, as in `t = sin(x); t * t`."
)

# As in [1 -2], which Python would subtract.
_NUMBER = r"(?:\b\d[\d.]*+(?:[eE][-+]?\d++)?|\bnan|\binf)"
_RUN_TOGETHER = re.compile(
    rf"(?:^|[\[,])\s*+([-+]?\.?{_NUMBER}\s++[-+]\.?{_NUMBER})(?=\s*+(?:[-+,\]]|$))"
)

_CALLABLE = re.compile(r"[^\W\d]\w*|(tf|tensorflow|keras|torch|F|jax|jnp|lax|paddle)(\.\w+)+")

NUMBERS = {"nan": math.nan, "inf": math.inf}
OPERATORS: dict[type[ast.operator], tuple[str, str, Callable[[Any, Any], Any]]] = {
    ast.Add: ("+", "add", operator.add),
    ast.Sub: ("-", "subtract", operator.sub),
    ast.Mult: ("*", "multiply", operator.mul),
    ast.Div: ("/", "divide", operator.truediv),
    ast.Mod: ("%", "remainder", operator.mod),
    ast.Pow: ("**", "power", math.pow),
    ast.MatMult: ("@", "matmul", operator.matmul),
}
COMPARISONS = {
    ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=", ast.Eq: "==", ast.NotEq: "!=",
}  # fmt: skip


def parse(text: str) -> Node:
    if len(text) > MAX_CHARACTERS:
        raise ProgramError(f"a program may have {MAX_CHARACTERS:,} characters at most.")
    if found := _RUN_TOGETHER.search(text):
        raise ProgramError(
            f"{found[1]!r} may be two numbers or one. Put a comma between them, or spaces on both "
            "sides of the sign."
        )
    try:
        *assignments, last = _statements(text)
    except (SyntaxError, ValueError) as error:
        cause = getattr(error, "msg", error)
        raise ProgramError(f"{text[:200]!r} is not a program: {cause}.") from None
    except (RecursionError, MemoryError):
        raise ProgramError(_TOO_DEEP) from None
    if not isinstance(last, ast.Expr | ast.Return) or last.value is None:
        raise ProgramError(f"a program ends with its result, not with {ast.unparse(last)[:200]!r}.")
    return _block([*map(_assignment, assignments)], last.value, 0)


def _statements(text: str) -> list[ast.stmt]:
    """One expression may run over several lines, as it may in brackets."""
    try:
        return [ast.Expr(parse_expression(f"({text.strip()}\n)").body)]
    except SyntaxError:
        return parse_module(textwrap.dedent(text).strip()).body


def _assignment(statement: ast.stmt) -> tuple[str, ast.expr]:
    match statement:
        case ast.Assign(targets=[ast.Name(id=name)], value=value):
            return name, value
    raise ProgramError(
        f"{ast.unparse(statement)[:200]!r} comes before the result, so it must give one name a "
        "value, as in `t = sin(x)`. To take a tuple apart, write `t[0]` and `t[1]`."
    )


def _block(named: list[tuple[str, ast.expr]], result: ast.expr, depth: int) -> Node:
    if not named:
        return _convert(result, depth)
    values = tuple(_convert(value, depth) for _, value in named)
    for (name, _), value in zip(named, values, strict=True):
        if name in NUMBERS:
            raise ProgramError(f"{name} is a number, and cannot name a value.")
        if any(isinstance(part, Lambda) for part in getattr(value, "items", [value])):
            raise ProgramError(f"{name} must name tensors. Write a lambda where it is used.")
    return Block(tuple(name for name, _ in named), values, _convert(result, depth))


def parse_literal(text: str) -> Any:
    """A number, string, flag or None, or lists and tuples of them. `nan` and `inf` are numbers."""
    node = parse(text)
    if not isinstance(node, Static):
        raise ProgramError(f"{text[:200]!r} is not a literal such as 2.5 or [[1, 2], [3, nan]].")
    return node.value


def _convert(tree: ast.expr, depth: int) -> Node:
    if depth > MAX_DEPTH:
        raise ProgramError(_TOO_DEEP)

    def sub(child: ast.expr) -> Node:
        return _convert(child, depth + 1)

    match tree:
        case ast.Constant(value=None | bool() | int() | float() | str() as value):
            return Static(value)
        case ast.Name(id=name):
            return Static(NUMBERS[name]) if name in NUMBERS else Name(name)
        case ast.List(elts=parts) | ast.Tuple(elts=parts):
            items, is_list = tuple(map(sub, parts)), isinstance(tree, ast.List)
            values = [item.value for item in items if isinstance(item, Static)]
            if len(values) < len(items):
                return Group(items, is_list)
            return Static(values if is_list else tuple(values))
        case ast.UnaryOp(op=ast.UAdd(), operand=operand):
            return sub(operand)
        case ast.UnaryOp(op=ast.USub(), operand=operand):
            return _operation("-", "negative", operator.neg, sub(operand))
        case ast.BinOp(left=left, op=op, right=right) if type(op) in OPERATORS:
            return _operation(*OPERATORS[type(op)], sub(left), sub(right))
        case ast.Compare(left=left, ops=[op], comparators=[right]) if type(op) in COMPARISONS:
            return Compare(COMPARISONS[type(op)], sub(left), sub(right))
        case ast.Lambda(args=ast.arguments(defaults=[], vararg=None, kwarg=None) as a, body=body):
            names = tuple(arg.arg for arg in a.args)
            if not (a.kwonlyargs or a.posonlyargs) and len(set(names)) == len(names):
                return Lambda(names, sub(body))
        case ast.Subscript(
            value=ast.Tuple(elts=[*named, result]),
            slice=ast.UnaryOp(op=ast.USub(), operand=ast.Constant(value=1)),
        ) if named and all(isinstance(part, ast.NamedExpr) for part in named):
            pairs = [(p.target.id, p.value) for p in named if isinstance(p, ast.NamedExpr)]
            return _block(pairs, result, depth + 1)
        case ast.Subscript(value=group, slice=position):
            index = sub(position)
            if isinstance(index, Static) and type(index.value) is int:
                return Item(sub(group), index.value)
        case ast.Call(func=ast.Lambda() as head, args=given, keywords=[]):
            function = sub(head)
            if isinstance(function, Lambda) and len(function.params) == len(given):
                return Apply(function, tuple(map(sub, given)))
        case ast.Call(func=ast.Name() | ast.Attribute() as head, args=given, keywords=keywords):
            name = ast.unparse(head)
            if all(keyword.arg for keyword in keywords) and _CALLABLE.fullmatch(name):
                args = [("", sub(arg)) for arg in given]
                args += [(str(keyword.arg), sub(keyword.value)) for keyword in keywords]
                return Call(name, tuple(args), len(given))
    raise ProgramError(
        f"{ast.unparse(tree)[:200]!r} cannot be part of a program. A program has op calls, "
        "lambdas, lists, tuples and their subscripts, literals, arithmetic and comparisons."
    )


def _operation(symbol: str, op: str, fold: Callable[..., Any], *operands: Node) -> Node:
    numbers = [o.value for o in operands if isinstance(o, Static) and type(o.value) in (int, float)]
    if len(numbers) < len(operands):
        return Call(op, tuple(("", operand) for operand in operands), len(operands), symbol)
    try:
        return Static(fold(*numbers))
    except (ArithmeticError, TypeError, ValueError) as error:
        raise ProgramError(f"{f' {symbol} '.join(map(str, numbers))}: {error}.") from None
