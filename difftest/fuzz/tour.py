"""An order of ops in which no pair of neighbours comes twice before every pair has come."""

import random
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import count


def ops_from(ops: Sequence[str], seed: int, start: int) -> Iterator[str]:
    """The tour from a position on, without end."""
    order = _tour(tuple(ops), seed)
    return (order[at % len(order)] for at in count(start))


@cache
def _tour(ops: tuple[str, ...], seed: int) -> list[str]:
    """A random Euler circuit of the graph with an edge from each op to each op."""
    chance = random.Random(seed)
    unused = {op: chance.sample(ops, len(ops)) for op in ops}
    path, circuit = [ops[0]], []
    while path:
        if unused[path[-1]]:
            path.append(unused[path[-1]].pop())
        else:
            circuit.append(path.pop())
    return circuit[:0:-1]
