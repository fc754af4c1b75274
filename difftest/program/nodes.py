"""The tree of a program. Nodes compare by identity, so each call site is a key of its own."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, TypeAlias

from difftest.dtypes import Kind
from difftest.errors import InputError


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
class Block:
    """Values that are named one after another, and a result: the flat way to share values."""

    names: tuple[str, ...]  # a name may come again, and then hides its earlier value
    values: tuple["Node", ...]
    result: "Node"


@dataclass(frozen=True, eq=False)
class Group:
    items: tuple["Node", ...]
    is_list: bool = False


@dataclass(frozen=True, eq=False)
class Item:
    group: "Node"
    index: int


Node: TypeAlias = Name | Static | Constant | Call | Compare | Lambda | Apply | Block | Group | Item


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
        case Block():
            return *node.values, node.result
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
        case Block():
            return Block(node.names, parts[:-1], parts[-1])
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


def has_control_flow(program: Node) -> bool:
    return any(map(has_functions, calls(program)))


def free_names(node: Node) -> list[str]:
    """The inputs that a program reads, in order of first use."""
    if isinstance(node, Name):
        return [node.name]
    if isinstance(node, Block):
        return _free_in_block(node)
    bound = node.params if isinstance(node, Lambda) else ()
    found = (name for child in children(node) for name in free_names(child))
    return [name for name in dict.fromkeys(found) if name not in bound]


def _free_in_block(block: Block) -> list[str]:
    found: dict[str, None] = {}
    bound: set[str] = set()
    for name, value in zip((*block.names, ""), children(block), strict=True):
        found |= dict.fromkeys(read for read in free_names(value) if read not in bound)
        bound.add(name)
    return list(found)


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
    if isinstance(node, Block):
        return _substitute_in_block(node, dict(values))
    return map_children(node, lambda child: substitute(child, values))


def _substitute_in_block(block: Block, values: dict[str, Node]) -> Block:
    incoming = {name for value in values.values() for name in free_names(value)}
    taken = incoming | set(free_names(block)) | set(block.names)
    names, parts = [], []
    for name, value in zip(block.names, block.values, strict=True):
        parts.append(substitute(value, values))
        names.append(fresh_name(name, taken) if name in incoming else name)
        taken.add(names[-1])
        values[name] = Name(names[-1])
    return Block(tuple(names), tuple(parts), substitute(block.result, values))


def without_aliases(node: Node) -> Node:
    """`(lambda t: t * t)(x)` and `t = x; t * t` are `x * x`. What no part reads is dropped too."""
    node = map_children(node, without_aliases)
    if isinstance(node, Apply) and all(isinstance(arg, Name) for arg in node.args):
        given = dict(zip(node.function.params, node.args, strict=True))
        return substitute(node.function.body, given)
    if not isinstance(node, Block):
        return node
    rest, read = Block((), (), node.result), set(free_names(node.result))
    for name, value in zip(node.names[::-1], node.values[::-1], strict=True):
        if name in read:
            read = read - {name} | set(free_names(value))
            if isinstance(value, Name):
                rest = _substitute_in_block(rest, {name: value})
            else:
                rest = Block((name, *rest.names), (value, *rest.values), rest.result)
    return rest if rest.names else rest.result


def swap(node: Node, old: Node, new: Node) -> Node:
    return new if node is old else map_children(node, lambda child: swap(child, old, new))


def copy(node: Node) -> Node:
    return map_children(node, copy)


def fresh_name(name: str, taken: set[str]) -> str:
    while name in taken:
        name += "_"
    return name
