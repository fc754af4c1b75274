"""Reads a native call as one of the catalogue's spellings."""

import ast
import contextlib
import inspect
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from difftest.spec import natives
from difftest.spec.expression import Expression
from difftest.spec.library import Library
from difftest.spec.model import Spec, Spelling
from difftest.targets.passes import Arguments, Operation, Slot, ends, filled

_Written = dict[int | str, ast.expr]  # a call's arguments, by position or keyword


@dataclass(frozen=True)
class Reading:
    spec: Spec
    spelling: Spelling
    arguments: Mapping[str, Any]  # by the spec's parameter, with a `Slot` for each tensor
    is_exact: bool  # nothing was assumed, such as that a default is the spec's

    def program(self, names: Sequence[str]) -> str:
        """`names` stand for the operation's inputs."""
        given = (f"{key}={_text(value, names)}" for key, value in self.arguments.items())
        return f"{self.spec.name}({', '.join(given)})"


@cache
def catalogue() -> Library:
    return Library()


@cache
def _spellings(native: str, framework: str) -> list[tuple[Spec, Spelling]]:
    specs = (catalogue()[name] for name in catalogue().spelt(native))
    return [
        (spec, spelling)
        for spec in specs
        for spelling in spec.calls.get(framework, ())
        if natives.answers_to(spelling, framework, native)
        and not (spelling.context or spec.is_random)
    ]


def readings(operation: Operation, framework: str) -> Iterator[Reading]:
    if not natives.is_native(operation.native) or operation.is_random:
        return
    for spec, spelling in _spellings(operation.native, framework):
        if operation.hides_attributes:
            slots = operation.template.args
            tensors = [name for name in spec.params if name in spec.tensors]
            if spec.elementwise and len(slots) == len(tensors):
                yield Reading(spec, spelling, dict(zip(tensors, slots, strict=True)), False)
        elif reading := _bound(operation, spec, spelling):
            yield reading


def _bound(operation: Operation, spec: Spec, spelling: Spelling) -> Reading | None:
    """Parameters are read off where they stand alone. The other arguments must then agree."""
    if (written := _written(spelling.call.tree.body)) is None:
        return None
    written, given, defaults = _aligned(operation, written)
    if any(key not in written for key in given):
        return None
    given = {key: value for key, value in defaults.items() if key in written} | given
    bound: dict[str, Any] = {}
    for key, node in written.items():
        if isinstance(node, ast.Name) and node.id in spec.params and key in given:
            bound.setdefault(node.id, given[key])
    if not all(map(_is_plain, bound.values())) or set(spec.params) - {*bound, *spec.defaults}:
        return None
    tensors = [value.tensor for value in operation.inputs]
    scope = {**spec.defaults, **filled(bound, tensors)}
    with contextlib.suppress(Exception):  # it may need the framework's helpers, which are not here
        for key, value in given.items():
            own = Expression(ast.unparse(written[key]), spec.where).evaluate(dict(scope))
            if not _same(own, filled(value, tensors)):
                return None
        if spelling.when is None or spelling.when.evaluate(dict(scope)):
            in_order = {name: bound[name] for name in spec.params if name in bound}
            return Reading(spec, spelling, in_order, given.keys() == written.keys())
    return None


def _written(node: ast.expr) -> _Written | None:
    """The tensor before a method is its first argument."""
    match node:
        case ast.BinOp(left=left, right=right):
            return {0: left, 1: right}
        case ast.UnaryOp(operand=operand):
            return {0: operand}
        case ast.Call(ast.Attribute(value=owner) as function, args, keywords):
            args = args if natives.is_native(ast.unparse(function)) else [owner, *args]
            return {**dict(enumerate(args)), **{str(word.arg): word.value for word in keywords}}
    return None


def _aligned(
    operation: Operation, written: _Written
) -> tuple[_Written, dict[int | str, Any], dict[int | str, Any]]:
    """Both calls by the same keys, and the defaults, where the function has a signature."""
    call: Arguments = operation.template
    given: dict[int | str, Any] = {**dict(enumerate(call.args)), **call.keywords}  # type: ignore[dict-item]
    try:
        params = inspect.signature(operation.fn).parameters  # type: ignore[arg-type]
    except (TypeError, ValueError):  # a builtin
        return written, given, {}
    named = [name for name, p in params.items() if p.kind is p.POSITIONAL_OR_KEYWORD]
    keys: dict[int | str, int | str] = dict(enumerate(named))
    defaults: dict[int | str, Any] = {
        name: p.default for name, p in params.items() if p.default is not p.empty
    }
    given = {keys.get(key, key): value for key, value in given.items()}
    return (
        {keys.get(key, key): node for key, node in written.items()},
        {key: x for key, x in given.items() if not (key in defaults and _same(x, defaults[key]))},
        defaults,
    )


def _same(first: Any, second: Any) -> bool:
    if isinstance(first, tuple | list) and isinstance(second, tuple | list):
        return len(first) == len(second) and all(map(_same, first, second))
    return first is second or (_is_plain(first) and _is_plain(second) and first == second)


def _is_plain(value: Any) -> bool:
    parts = ends(tuple(value) if isinstance(value, tuple) else value)
    return all(isinstance(part, Slot | int | float | str | None) for part in parts)


def _text(value: Any, names: Sequence[str]) -> str:
    if isinstance(value, tuple | list):
        return f"({''.join(f'{_text(part, names)}, ' for part in value)})"
    return names[value.at] if isinstance(value, Slot) else repr(value)
