"""Ties a program's calls to their specs: names the arguments, and types the literals."""

import contextlib
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any

import numpy as np

from difftest.dtypes import FLOAT64, MAX_RANK, OF_KIND, Kind
from difftest.errors import suggest
from difftest.program.nodes import (
    Apply,
    Block,
    Call,
    Compare,
    Constant,
    Group,
    Lambda,
    Name,
    Node,
    ProgramError,
    Static,
    children,
    free_names,
    map_children,
    substitute,
)
from difftest.program.parse import parse
from difftest.program.text import render
from difftest.spec.library import Library
from difftest.spec.model import Spec


def read_program(text: str, library: Library) -> Node:
    """The program that the reference and the targets run. Compositions are written out."""
    return _Binder(library, ()).bind(parse(text))


@lru_cache(256)
def meaning_of(call: Call, library: Library) -> Node:
    """The truth of a call whose spec has a program beside its own calls."""
    return _Binder(library, ()).meaning(library[call.op], dict(call.args))


def op_spelt(call: Call, library: Library) -> str:
    """The first op that has the call's native name as a spelling, and takes its arguments."""
    if not (names := library.spelt(call.op)):
        raise ProgramError(library.unknown_native(call.op))
    for spec in (library[name] for name in names):
        # Only tensors may go by position, since the native call may order the rest otherwise.
        with contextlib.suppress(ProgramError):
            if set(list(_name_arguments(call, spec))[: call.positional]) <= set(spec.tensors):
                return spec.name
    headers = " or ".join(library[name].header for name in names)
    raise ProgramError(f"in a program, {call.op} is {headers}. Give all but tensors by name.")


def literal_array(value: Any, kind: Kind) -> Any:
    """A literal as an array: float64, int32 or bool."""
    try:
        array = FLOAT64.decode(value)
        if value is None or (np.array(value, object) == None).any():  # noqa: E711
            raise TypeError
    except (ValueError, TypeError, OverflowError):
        raise ProgramError(
            f"{str(value)[:80]} is not an array. It needs numbers only, in rows of equal length."
        ) from None
    if array.ndim > MAX_RANK:
        raise ProgramError(f"a tensor may have {MAX_RANK} axes at most, not {array.ndim}.")
    if kind == "index" and not ((np.abs(array) < 2**31) & (array == np.floor(array))).all():
        raise ProgramError(f"{str(value)[:80]} is an index, so it needs whole numbers below 2³¹.")
    return OF_KIND[kind].decode(array)


class _Binder:
    def __init__(self, library: Library, inside: tuple[str, ...]) -> None:
        self.library, self.inside = library, inside

    def bind(self, node: Node) -> Node:
        node = map_children(node, self.bind)
        match node:
            case Call():
                return self._call(node)
            case Lambda():
                return Lambda(node.params, _tensor(node.body, "any"))
            case Apply():
                return Apply(node.function, tuple(_tensor(arg, "any") for arg in node.args))
            case Block():
                return map_children(node, lambda part: _tensor(part, "any"))
            case Compare():
                if all(isinstance(side, Static) for side in children(node)):
                    return replace(node, left=_tensor(node.left, "float"))
                return map_children(node, _operand)
        return node

    def _call(self, call: Call) -> Node:
        if "." in call.op:
            call = replace(call, op=op_spelt(call, self.library))
        if call.op not in self.library:
            raise ProgramError(f"unknown op {call.op!r}. {suggest(call.op, self.library.names)}")
        spec = self.library[call.op]
        args = _name_arguments(call, spec)
        if call.symbol:
            return replace(call, args=tuple((name, _operand(arg)) for name, arg in args.items()))
        for name, kind in spec.tensors.items():
            if name in args:
                args[name] = _tensor(args[name], kind)
        if spec.is_composition:
            return self._write_out(spec, args)
        if spec.program:
            self.meaning(spec, args)  # for its mistakes
        return replace(call, args=tuple(args.items()))

    def meaning(self, spec: Spec, args: Mapping[str, Node]) -> Node:
        """A spec's program with its attributes filled in. The other parameters stay names."""
        given = {name: a if isinstance(a, Static) else Name(name) for name, a in args.items()}
        return self._write_out(spec, given)

    def _write_out(self, spec: Spec, args: Mapping[str, Node]) -> Node:
        assert spec.program
        if spec.name in self.inside:
            raise ProgramError(f"{spec.program.where}: the program of {spec.name} calls itself.")
        given = {name: Static(value) for name, value in spec.defaults.items()} | {**args}
        shared = {n: a for n, a in given.items() if not isinstance(a, Name | Static | Lambda)}
        try:
            body = parse(spec.program.text)
            for name in free_names(body):
                if name not in spec.params:
                    raise ProgramError(f"unknown name {name!r}. {suggest(name, spec.params)}")
            rest = {name: arg for name, arg in given.items() if name not in shared}
            function = substitute(Lambda(tuple(shared), body), rest)
            # Read again, so that arithmetic on the attributes is folded.
            bound = _Binder(self.library, (*self.inside, spec.name)).bind(parse(render(function)))
        except ProgramError as error:
            raise ProgramError(f"{spec.program.where}: {error}") from None
        assert isinstance(bound, Lambda)
        return Apply(bound, tuple(shared.values())) if shared else bound.body


def _name_arguments(call: Call, spec: Spec) -> dict[str, Node]:
    if call.positional > len(spec.params):
        raise ProgramError(f"{render(call)[:200]} has too many arguments for {spec.header}.")
    args: dict[str, Node] = {}
    for at, (name, value) in enumerate(call.args):
        name = spec.params[at] if at < call.positional else name
        if name not in spec.params:
            raise ProgramError(f"{spec.header} has no {name!r}. {suggest(name, spec.params)}")
        if name in args:
            raise ProgramError(f"{spec.name} is given {name!r} twice.")
        args[name] = value
    if missing := [name for name in spec.params if name not in args and name not in spec.defaults]:
        raise ProgramError(f"{spec.header} needs {missing[0]!r}.")
    return args


def _operand(node: Node) -> Node:
    """Beside an operator a number stays a Python scalar, and only a list becomes a tensor."""
    is_number = isinstance(node, Static) and isinstance(node.value, int | float)
    return node if is_number else _tensor(node, "float")


def _tensor(node: Node, kind: str) -> Node:
    """Literals as tensors. A list of numbers is one tensor, and a tuple is several."""
    if isinstance(node, Group):
        return map_children(node, lambda item: _tensor(item, kind))
    if not isinstance(node, Static) or node.value is None:
        return node
    if isinstance(node.value, tuple) and kind == "any":
        return Group(tuple(_tensor(Static(item), kind) for item in node.value))
    kinds: dict[str, Kind] = {"float": "float", "index": "index", "mask": "mask"}
    literal_array(node.value, "float")
    written = {"i": "index", "b": "mask"}.get(np.array(node.value).dtype.kind, "float")
    chosen = kinds[written if kind == "any" else kind]
    return Constant(literal_array(node.value, chosen).tolist(), chosen)
