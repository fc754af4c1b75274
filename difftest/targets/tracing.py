"""Reduces generated source to the framework's own calls, by running it on stand-ins.

A stand-in writes down what is done to it. So helpers, loops and sums of sizes run as plain Python
and leave no trace. A function that needs a tensor's values stays a call.
"""

import ast
import builtins
import copy
import inspect
import math
import sys
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import partial, partialmethod
from typing import Any

from difftest.dtypes import Shape
from difftest.program.nodes import fresh_name
from difftest.program.text import PythonPrinter
from difftest.spec.expression import names_read
from difftest.syntax import parse_expression, parse_module
from difftest.targets.model import Port

_PURE = (
    *("all", "any", "bool", "dict", "enumerate", "float", "int", "isinstance", "len", "list"),
    *("map", "max", "min", "range", "reversed", "slice", "sorted", "str", "sum", "tuple", "zip"),
)
_REAL = {"math": math, "partial": partial}
_BINARY = {
    **{"add": ast.Add, "sub": ast.Sub, "mul": ast.Mult, "truediv": ast.Div, "pow": ast.Pow},
    **{"floordiv": ast.FloorDiv, "mod": ast.Mod, "matmul": ast.MatMult},
    **{"and": ast.BitAnd, "or": ast.BitOr, "xor": ast.BitXor},
}
_COMPARISONS = {
    "lt": ast.Lt,
    "le": ast.LtE,
    "gt": ast.Gt,
    "ge": ast.GtE,
    "eq": ast.Eq,
    "ne": ast.NotEq,
}
_UNARY = {"neg": ast.USub, "invert": ast.Invert}


class Untraceable(Exception):
    """The code needs what only a real tensor has."""


@dataclass(frozen=True)
class Trace:
    statements: list[str]  # that name the values which are used more than once
    results: list[str]
    definitions: dict[str, str]  # of the functions that stayed calls


def trace(
    text: str, inputs: Sequence[Port], shapes: bool, dropped: Collection[str], pure: bool
) -> Trace:
    """Of the function `f` in `text`. The `dropped` helpers give back their argument.

    Without `shapes`, sizes are not known. Without `pure`, not even a builtin is really called.
    """
    tree, tracer = parse_module(text), _Tracer()
    defined = {node.name: node for node in tree.body if isinstance(node, ast.FunctionDef)}
    names = {name for node in defined.values() for name in names_read(node)}
    scope: dict[str, Any] = {name: tracer.name(name) for name in names}
    scope |= {name: getattr(builtins, name) for name in _PURE} | _REAL if pure else {}
    for name, node in defined.items():
        node.decorator_list = []
        exec(ast.unparse(node), scope)
        scope[name] = (lambda x: x) if name in dropped else tracer.or_as_a_call(name, scope[name])
    given = [_Input(tracer, port, shapes) for port in inputs]
    taken = names | set(defined) | {port.name for port in inputs}
    try:
        outputs = scope["f"].__wrapped__(*given)
        named, results = _Writer(taken).block(tracer.scope, [*map(tracer.node, outputs)])
    except Exception as error:  # a spec's call may be any expression
        raise Untraceable(str(error)) from error
    lines = [f"{name} = {ast.unparse(value)}" for name, value in named]
    kept = _called([*(value for _, value in named), *results], defined)
    return Trace(
        lines, [*map(ast.unparse, results)], {name: ast.unparse(defined[name]) for name in kept}
    )


def _called(trees: Sequence[ast.AST], defined: dict[str, ast.FunctionDef]) -> list[str]:
    found: set[str] = set()
    while new := {name for tree in trees for name in _names(tree) if name in defined} - found:
        found |= new
        trees = [defined[name] for name in new]
    return [name for name in defined if name in found]


def _names(tree: ast.AST) -> Iterator[str]:
    return (node.id for node in ast.walk(tree) if isinstance(node, ast.Name))


class _Step(ast.expr):
    """A computed value. Within its own expression, other steps stand for theirs."""

    def __init__(self, value: ast.expr, scope: list["_Step"]) -> None:
        self.value, self.scope = value, scope


class _Function(ast.expr):
    def __init__(self, params: Sequence[str], steps: list[_Step], result: ast.expr) -> None:
        self.params, self.steps, self.result = params, steps, result


class _Tracer:
    def __init__(self) -> None:
        self.scope: list[_Step] = []  # the steps of the function that is being traced
        self._params: set[str] = set()  # of those around it

    def name(self, name: str) -> "_StandIn":
        return _StandIn(self, ast.Name(name))

    def step(self, value: ast.expr) -> "_StandIn":
        self.scope.append(step := _Step(value, self.scope))
        return _StandIn(self, step)

    def or_as_a_call(self, name: str, function: Callable[..., Any]) -> Callable[..., Any]:
        def traced(*args: Any, **keywords: Any) -> Any:
            try:
                return function(*args, **keywords)
            except (Untraceable, TypeError, ValueError):
                return self.name(name)(*args, **keywords)

        traced.__wrapped__ = function  # type: ignore[attr-defined]
        return traced

    def node(self, value: Any) -> ast.expr:
        match value:
            case _StandIn():
                return value._node
            case list() | tuple():
                return (ast.List if isinstance(value, list) else ast.Tuple)(
                    [*map(self.node, value)]
                )
            case dict():
                return ast.Dict([*map(self.node, value)], [*map(self.node, value.values())])
            case slice():
                ends = value.start, value.stop, value.step
                return ast.Slice(*(None if end is None else self.node(end) for end in ends))
            case int() | float() | str() | None:
                return parse_expression(PythonPrinter().literal(value)).body
            case partial():
                return self.node(lambda *args: value(*args))
        if callable(value):
            return self._function(value)
        if value is not ...:
            raise Untraceable(repr(value))
        return ast.Constant(...)

    def _function(self, function: Callable[..., Any]) -> ast.expr:
        outer, around = self.scope, self._params
        params = [fresh_name(name, around) for name in _parameters(function)]
        self.scope, self._params = [], around | set(params)
        try:
            return _Function(params, self.scope, self.node(function(*map(self.name, params))))
        finally:
            self.scope, self._params = outer, around


def _parameters(function: Callable[..., Any]) -> list[str]:
    """A wrapper that takes any number has those of the one function that it wraps."""
    params = inspect.signature(function).parameters.values()
    if all(param.kind is param.POSITIONAL_OR_KEYWORD for param in params):
        return [param.name for param in params if param.default is param.empty]
    held = inspect.getclosurevars(function).nonlocals.values()
    (inner,) = filter(inspect.isfunction, held)
    return _parameters(inner)


class _StandIn:
    def __init__(self, tracer: _Tracer, node: ast.expr) -> None:
        self._tracer, self._node = tracer, node

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return _StandIn(self._tracer, ast.Attribute(self._node, name))

    def __call__(self, *args: Any, **keywords: Any) -> "_StandIn":
        node = self._tracer.node
        named = [ast.keyword(name, node(value)) for name, value in keywords.items()]
        return self._tracer.step(ast.Call(self._node, [*map(node, args)], named))

    def __getitem__(self, index: Any) -> "_StandIn":
        return self._tracer.step(ast.Subscript(self._node, self._tracer.node(index)))

    def __bool__(self) -> bool:
        raise Untraceable("a truth value")

    def __iter__(self) -> Iterator[Any]:
        raise Untraceable("a length")

    def _binary(self, other: Any, op: Any, reflected: bool = False) -> "_StandIn":
        left, right = [self._node, self._tracer.node(other)][:: -1 if reflected else 1]
        if issubclass(op, ast.cmpop):
            return self._tracer.step(ast.Compare(left, [op()], [right]))
        return self._tracer.step(ast.BinOp(left, op(), right))

    def _unary(self, op: Any) -> "_StandIn":
        return self._tracer.step(ast.UnaryOp(op(), self._node))


for _word, _op in (_BINARY | _COMPARISONS).items():
    setattr(_StandIn, f"__{_word}__", partialmethod(_StandIn._binary, op=_op))
for _word, _op in _BINARY.items():
    setattr(_StandIn, f"__r{_word}__", partialmethod(_StandIn._binary, op=_op, reflected=True))
for _word, _sign in _UNARY.items():
    setattr(_StandIn, f"__{_word}__", partialmethod(_StandIn._unary, op=_sign))


class _Input(_StandIn):
    """Its rank and dtype are known, and its sizes may be."""

    def __init__(self, tracer: _Tracer, port: Port, shapes: bool) -> None:
        super().__init__(tracer, ast.Name(port.name))
        self.ndim, self.dtype = len(port.shape), _Dtype(tracer, port)
        if shapes:
            self.shape: Shape = port.shape


class _Dtype(_StandIn):
    def __init__(self, tracer: _Tracer, port: Port) -> None:
        super().__init__(tracer, ast.Attribute(ast.Name(port.name), "dtype"))
        self._name = port.dtype

    def __eq__(self, other: Any) -> bool:
        return getattr(getattr(other, "_node", None), "attr", None) == self._name

    __hash__ = None  # type: ignore[assignment]


class _Writer(ast.NodeTransformer):
    """A step gets a name if it is used twice, or in an inner function. Else it is written in."""

    def __init__(self, taken: set[str]) -> None:
        self._taken, self._names = set(taken), dict[_Step, str]()

    def block(
        self, steps: list[_Step], results: Sequence[ast.expr]
    ) -> tuple[list[tuple[str, ast.expr]], list[ast.expr]]:
        uses: Counter[_Step] = Counter()
        for result in results:
            _count(result, steps, uses, inner=False)
        named = []
        for step in (step for step in steps if uses[step] > 1):
            value = self.visit(step.value)
            self._names[step] = name = next(
                name for n in range(1, sys.maxsize) if (name := f"t{n}") not in self._taken
            )
            self._taken.add(name)
            named.append((name, value))
        return named, [*map(self.visit, results)]

    def visit(self, node: Any) -> Any:
        if isinstance(node, _Step):
            return ast.Name(self._names[node]) if node in self._names else self.visit(node.value)
        if isinstance(node, _Function):
            named, (body,) = self.block(node.steps, [node.result])
            for name, value in reversed(named):
                body = ast.Call(_lambda([name], body), [value], [])
            return _lambda(node.params, body)
        return super().visit(copy.copy(node))

    def generic_visit(self, node: Any) -> Any:
        """It leaves the lists of the original alone, which may be written again elsewhere."""
        for field, value in ast.iter_fields(node):
            setattr(node, field, value.copy() if isinstance(value, list) else value)
        return super().generic_visit(node)


def _count(node: ast.AST, scope: list[_Step], uses: Counter[_Step], inner: bool) -> None:
    if isinstance(node, _Function):
        _count(node.result, scope, uses, inner=True)
    elif isinstance(node, _Step):
        first, own = not uses[node], node.scope is scope
        uses[node] += 2 if own and inner else 1
        if first and (own or inner):
            _count(node.value, scope, uses, inner and not own)
    else:
        for child in ast.iter_child_nodes(node):
            _count(child, scope, uses, inner)


def _lambda(params: Sequence[str], body: ast.expr) -> ast.expr:
    return ast.Lambda(ast.arguments([], [*map(ast.arg, params)], None, [], [], None, []), body)
