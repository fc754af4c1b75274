"""Smaller programs."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

import numpy as np

from difftest.cases.features import literal_indices
from difftest.cases.model import Case
from difftest.dtypes import Array, is_float, is_index
from difftest.program import nodes
from difftest.program.complex_parts import is_complex, own_calls, real_form
from difftest.program.nodes import (
    Block,
    Call,
    Group,
    Lambda,
    Name,
    Node,
    Static,
    children,
    swap,
    walk,
)
from difftest.program.parse import parse


def simpler_programs(case: Case, values: Mapping[Node, Array]) -> Iterator[Case]:
    """`values` holds what the reference found for each part that is one tensor."""
    program = case.program
    parts = [part for part in walk(program) if not isinstance(part, Static | Lambda)]
    closed = [part for part in parts if set(nodes.free_names(part)) <= set(case.inputs)]
    named = [call for call in nodes.calls(program) if not call.symbol]
    if is_complex(program):
        yield replace(case, program=real_form(program))
    for call in nodes.calls(program) if len(named) > 1 else ():
        yield from _by_itself(case, call, values)
    for part in sorted(closed[1:], key=lambda part: len(list(walk(part)))):
        if isinstance(part, Call | nodes.Apply | Block | nodes.Item):
            yield replace(case, program=part)
    for block in (part for part in parts if isinstance(part, Block)):
        yield from _shorter_blocks(case, block, values)
    for index in 0, 1:
        yield replace(case, program=_one_output(program, index))
    for call in named:
        yield from _without_a_carry(case, call)
    for literal in literal_indices(program):
        name = _unused_name(case, "indices")
        inputs = {**case.inputs, name: np.array(literal.value, np.int32)}
        yield replace(case, program=swap(program, literal, Name(name)), inputs=inputs)
    for part in parts:
        for other in _stand_ins(part, case):
            yield replace(case, program=swap(program, part, other))
        if part in closed[1:] and part in values and isinstance(part, Call | nodes.Compare):
            yield from _as_input(case, part, values[part])
        if isinstance(part, Group) and part.is_list and len(part.items) > 1:
            yield from _without_an_item(case, part)
    for function in (part for part in walk(program) if isinstance(part, Lambda)):
        body = function.body
        for result in body.items if isinstance(body, Group) else [body]:
            for text in _plain_results(case, function):
                yield replace(case, program=swap(program, result, parse(text)))
    for scalar in walk(program):
        if isinstance(scalar, Static) and isinstance(scalar.value, float) and scalar.value != 2:
            yield replace(case, program=swap(program, scalar, Static(2.0)))


def _by_itself(case: Case, call: Call, values: Mapping[Node, Array]) -> Iterator[Case]:
    """One op of a composition, with what it was given there as its inputs."""
    inputs: dict[str, Array] = {}

    def named(arg: Node) -> Node:
        if isinstance(arg, Static | nodes.Constant) or arg not in values:
            return nodes.map_children(arg, named) if isinstance(arg, Group) else arg
        name, value = f"x{len(inputs)}", values[arg]
        inputs[name] = case.dtype.round(value) if is_float(value) else value
        return Name(name)

    alone = nodes.map_children(call, named)
    if not nodes.has_functions(call) and set(nodes.free_names(alone)) == set(inputs):
        yield replace(case, program=alone, inputs=inputs, domains={})


def _shorter_blocks(case: Case, block: Block, values: Mapping[Node, Array]) -> Iterator[Case]:
    """It ends early, starts late from a value that is given, or has its last value written out."""

    def tidied(other: Case) -> Case:
        return replace(other, program=nodes.without_aliases(other.program))

    def replaced(by: Node) -> Case:
        return tidied(replace(case, program=swap(case.program, block, by)))

    names, parts = block.names, block.values
    yield tidied(case)
    for at, part in enumerate(parts):
        yield replaced(Block(names[:at], parts[:at], part))
    for part in reversed(parts):
        if isinstance(part, Call) and part in values:
            yield from map(tidied, _as_input(case, part, values[part]))
    yield replaced(
        Block(names[:-1], parts[:-1], nodes.substitute(block.result, {names[-1]: parts[-1]}))
    )


def _stand_ins(part: Node, case: Case) -> Iterator[Node]:
    """What could take a part's place: one of its own parts, or an input."""
    if isinstance(part, nodes.Apply):
        given = dict(zip(part.function.params, part.args, strict=True))
        yield nodes.substitute(part.function.body, given)
        yield from part.args
    if isinstance(part, nodes.Item) and isinstance(part.group, Group):
        yield part.group.items[part.index]
    if isinstance(part, Call):
        yield from (function.body for function in nodes.functions_of(part) if not function.params)
    if isinstance(part, Call | Group):
        yield from (child for child in children(part) if not isinstance(child, Static | Lambda))
    inner = isinstance(part, Call) and not (part.symbol or nodes.has_functions(part))
    if inner and part is not case.program:  # it may matter only that something is computed
        yield parse(f"2.0 * {case.floats[0]}")
    is_alone = len(own_calls(case.program)) == 1 or is_complex(case.program)
    distinct = isinstance(part, Name) and is_alone  # f(x, x) misleads
    if isinstance(part, Call | nodes.Item | nodes.Constant | Name) and not distinct:
        yield from (Name(name) for name in case.floats[:2] if name != getattr(part, "name", ""))


def _plain_results(case: Case, function: Lambda) -> list[str]:
    x = case.floats[0]
    carries = [f"{carry} * {x}" for carry in function.params[1:2]]
    return [*carries, f"2.0 * {x}", f"{x} * {x}", *(f"2.0 * {y}" for y in case.floats[1:2])]


def _as_input(case: Case, part: Node, value: Array) -> Iterator[Case]:
    """A part's value, given from outside."""
    if is_float(value):
        name = _unused_name(case, "z" if "x" in case.inputs else "x")
        inputs = {**case.inputs, name: case.dtype.round(value)}
        yield replace(case, program=swap(case.program, part, Name(name)), inputs=inputs)
    elif value.dtype == bool and not value.ndim:
        name = _unused_name(case, "k")
        inputs = {**case.inputs, name: np.array(value, np.int32)}
        yield replace(case, program=swap(case.program, part, parse(f"{name} > 0")), inputs=inputs)


def _unused_name(case: Case, name: str) -> str:
    named = (n for part in walk(case.program) if isinstance(part, Block) for n in part.names)
    return nodes.fresh_name(name, {*case.inputs, *named})


def _without_an_item(case: Case, group: Group) -> Iterator[Case]:
    """One branch fewer, with the indices that pick one as they were, or one lower."""
    for at in reversed(range(len(group.items))):
        program = swap(case.program, group, Group(group.items[:at] + group.items[at + 1 :], True))
        yield replace(case, program=program)
        for name, x in case.inputs.items():
            if is_index(x) and not x.ndim and x > at:
                inputs = {**case.inputs, name: np.array(x - 1, x.dtype)}
                yield replace(case, program=program, inputs=inputs)


def _without_a_carry(case: Case, loop: Call) -> Iterator[Case]:
    """What read the carry reads its initial value instead."""
    match children(loop):
        case Lambda() as test, Lambda(body=Group(items=results)) as body, Group() as init:
            pass
        case _:
            return
    for at in range(len(results) - 1, 0, -1) if len(results) == len(init.items) > 2 else ():
        rest = Lambda(body.params, Group(results[:at] + results[at + 1 :]))
        parts = (
            *(_given(function, at, init.items[at]) for function in (test, rest)),
            replace(init, items=init.items[:at] + init.items[at + 1 :]),
        )
        args = tuple((name, part) for (name, _), part in zip(loop.args, parts, strict=True))
        program = swap(case.program, loop, replace(loop, args=args))
        yield replace(case, program=program)
        yield replace(case, program=_first_carries(program))


def _given(function: Lambda, at: int, value: Node) -> Node:
    params = function.params[:at] + function.params[at + 1 :]
    return nodes.substitute(Lambda(params, function.body), {function.params[at]: value})


def _first_carries(node: Node) -> Node:
    node = nodes.map_children(node, _first_carries)
    return nodes.Item(node.group, min(node.index, 1)) if isinstance(node, nodes.Item) else node


def _one_output(node: Node, index: int) -> Node:
    """Every branch gives only its output number `index`."""
    node = nodes.map_children(node, lambda child: _one_output(child, index))
    if isinstance(node, Lambda) and not node.params:
        body = node.body
        if isinstance(body, nodes.Apply) and isinstance(body.function.body, Group):
            return Lambda((), body.args[0])
        if isinstance(body, Group) and len(body.items) > index:
            return Lambda((), body.items[index])
    if isinstance(node, nodes.Item):
        functions = nodes.functions_of(node.group) if isinstance(node.group, Call) else []
        return node if any(function.params for function in functions) else node.group
    return node
