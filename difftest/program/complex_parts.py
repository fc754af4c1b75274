"""A complex program has real inputs and outputs: it joins the former, and parts its result.

So its derivatives are those of a real function, on which all frameworks' conventions agree.
"""

from functools import lru_cache

from difftest.program.nodes import Call, Node, calls, children, map_children

JOIN, PART = GLUE = ("complex", "real_and_imag")  # ops of the catalogue


def imaginary_name(name: str) -> str:
    return f"{name}_imag"


@lru_cache(256)
def is_complex(program: Node) -> bool:
    return any(call.op == JOIN for call in calls(program))


def parted(program: Node) -> Node:
    return Call(PART, (("x", program),), 1)


def own_calls(program: Node) -> list[Call]:
    """Without those that only join and part, unless there is no other."""
    every = calls(program)
    return [call for call in every if call.op not in GLUE] or [*every]


def real_form(node: Node) -> Node:
    """The same ops on the real parts alone."""
    node = map_children(node, real_form)
    return next(iter(children(node))) if isinstance(node, Call) and node.op in GLUE else node
