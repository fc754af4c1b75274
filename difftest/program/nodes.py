"""The tree of a program. Nodes compare by identity, so each call site is a key of its own."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal, TypeAlias

from difftest.errors import InputError

Kind = Literal["float", "index", "mask"]


class ProgramError(InputError):
    """A program that does not parse, or whose parts do not fit together."""


@dataclass(frozen=True, eq=False)
class Name:
    """An input, or a lambda's parameter."""

    name: str


@dataclass(frozen=True, eq=False)
class Static:
    """A Python value that stays one: an attribute, or a scalar operand."""

    value: Any


@dataclass(frozen=True, eq=False)
class Constant:
    """A literal that stands where a tensor is needed."""

    value: Any
    kind: Kind


@dataclass(frozen=True, eq=False)
class Call:
    op: str
    args: tuple[tuple[str, "Node"], ...]  # (parameter, value); "" until the call is bound
    positional: int = 0  # how many of them are written without their names
    symbol: str = ""  # set if it is written as an operator


@dataclass(frozen=True, eq=False)
class Compare:
    symbol: str
    left: "Node"
    right: "Node"


@dataclass(frozen=True, eq=False)
class Lambda:
    params: tuple[str, ...]
    body: "Node"


@dataclass(frozen=True, eq=False)
class Apply:
    """A lambda that is called on the spot, to share a value."""

    function: Lambda
    args: tuple["Node", ...]


@dataclass(frozen=True, eq=False)
class Group:
    items: tuple["Node", ...]
    is_list: bool = False


@dataclass(frozen=True, eq=False)
class Item:
    group: "Node"
    index: int


Node: TypeAlias = Name | Static | Constant | Call | Compare | Lambda | Apply | Group | Item


def children(node: Node) -> tuple[Node, ...]:
    match node:
        case Call():
            return tuple(value for _, value in node.args)
        case Compare():
            return node.left, node.right
        case Lambda():
            return (node.body,)
        case Apply():
            return node.function, *node.args
        case Group():
            return node.items
        case Item():
            return (node.group,)
    return ()


def map_children(node: Node, change: Callable[[Node], Node]) -> Node:
    parts = tuple(map(change, children(node)))
    match node:
        case Call():
            names = (name for name, _ in node.args)
            return replace(node, args=tuple(zip(names, parts, strict=True)))
        case Compare():
            return Compare(node.symbol, *parts)
        case Lambda():
            return Lambda(node.params, parts[0])
        case Apply():
            assert isinstance(parts[0], Lambda)
            return Apply(parts[0], parts[1:])
        case Group():
            return Group(parts, node.is_list)
        case Item():
            return Item(parts[0], node.index)
    return node


def walk(node: Node) -> Iterator[Node]:
    """Every node, each before its children."""
    yield node
    for child in children(node):
        yield from walk(child)


def calls(node: Node) -> list[Call]:
    return [part for part in walk(node) if isinstance(part, Call)]


def functions_of(call: Call) -> list[Lambda]:
    given = (p for arg in children(call) for p in (arg.items if isinstance(arg, Group) else [arg]))
    return [part for part in given if isinstance(part, Lambda)]


def has_functions(call: Call) -> bool:
    """Whether this is control flow: a call that is given lambdas."""
    return bool(functions_of(call))


def free_names(node: Node) -> list[str]:
    """The inputs that a program reads, in order of first use."""
    if isinstance(node, Name):
        return [node.name]
    bound = node.params if isinstance(node, Lambda) else ()
    found = (name for child in children(node) for name in free_names(child))
    return [name for name in dict.fromkeys(found) if name not in bound]


def substitute(node: Node, values: Mapping[str, Node]) -> Node:
    """The program with free names replaced. A lambda that would capture a name gives up its own."""
    if isinstance(node, Name):
        return copy(values[node.name]) if node.name in values else node
    if isinstance(node, Lambda):
        inner = {name: value for name, value in values.items() if name not in node.params}
        incoming = {name for value in inner.values() for name in free_names(value)}
        taken = incoming | set(free_names(node.body)) | set(node.params)
        renamed = {name: fresh_name(name, taken) for name in node.params if name in incoming}
        inner |= {old: Name(new) for old, new in renamed.items()}
        params = tuple(renamed.get(name, name) for name in node.params)
        return Lambda(params, substitute(node.body, inner))
    return map_children(node, lambda child: substitute(child, values))


def swap(node: Node, old: Node, new: Node) -> Node:
    return new if node is old else map_children(node, lambda child: swap(child, old, new))


def copy(node: Node) -> Node:
    return map_children(node, copy)


def fresh_name(name: str, taken: set[str]) -> str:
    while name in taken:
        name += "_"
    return name
