"""The same function by way of another op, which a framework may well build it of."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial

from difftest.cases.model import Case
from difftest.dtypes import Array
from difftest.program.nodes import (
    Call,
    Compare,
    Constant,
    Group,
    Lambda,
    Node,
    Static,
    calls,
    copy,
    map_children,
)

# Frameworks write each pair once, with the comparison as a parameter.
_MIRRORS = {
    "reduce_min": "reduce_max",
    "cummin": "cummax",
    "scatter_min": "scatter_max",
    "segment_min": "segment_max",
}


def equivalents(case: Case, values: Mapping[Node, Array]) -> Iterator[Case]:
    """`values` holds what the reference found for each part that is one tensor."""
    ops = {call.op for call in calls(case.program)}
    if "switch_case" in ops:
        yield from (_rewritten(case, partial(_as_conds, symbol=s)) for s in (">", "<", "=="))
    if "stop_gradient" in ops:
        yield replace(case, program=_with_constants(case.program, values))
    if len(ops & set(_MIRRORS)) == 1 and ops <= {*_MIRRORS, "multiply"}:
        mirrored = _rewritten(case, lambda call: replace(call, op=_MIRRORS.get(call.op, call.op)))
        yield replace(mirrored, inputs={**case.inputs, **{n: -case.inputs[n] for n in case.floats}})


def _rewritten(case: Case, change: Callable[..., Node]) -> Case:
    def rewrite(node: Node) -> Node:
        node = map_children(node, rewrite)
        return change(node) if isinstance(node, Call) else node

    return replace(case, program=rewrite(case.program))


def _as_conds(call: Call, symbol: str) -> Node:
    """A fault may lie on one side of a cond only, and each comparison nests them another way."""
    args = dict(call.args)
    if call.op != "switch_case" or not isinstance(listed := args["branches"], Group):
        return call
    branches = [*listed.items, *(b for b in [args.get("default")] if isinstance(b, Lambda))]
    branches += [copy(branches[0])] * (len(branches) == 1)
    rest: Node = branches[-1]
    for at in range(len(branches) - 1)[:: 1 if symbol == "==" else -1]:
        test = Compare(symbol, copy(args["index"]), Static(at + (symbol == "<")))
        parts = (test, rest, branches[at]) if symbol == ">" else (test, branches[at], rest)
        chosen = Call("cond", tuple(("", part) for part in parts), positional=3)
        rest = Lambda((), chosen)
    return chosen


def _with_constants(node: Node, values: Mapping[Node, Array]) -> Node:
    if isinstance(node, Call) and node.op == "stop_gradient" and node in values:
        return Constant(values[node].tolist(), "float")
    return map_children(node, lambda child: _with_constants(child, values))
