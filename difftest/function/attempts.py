"""What is tried: the given inputs, other ways to ask for their gradient, and other values."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from difftest.cases.model import STRIDED
from difftest.dtypes import Array
from difftest.function.calling import PLAIN, Run, Way
from difftest.function.given import Given, Sample
from difftest.targets.bridge import Layout

_MOST = 6  # inputs, and outputs, that are each tried alone

Seeds = Callable[[Sequence[Array]], Sequence[Array]]


@dataclass(frozen=True)
class Attempt:
    word: str  # part of a finding's trigger, and so of its id. The given inputs have none
    sample: Sample
    way: Way = PLAIN
    seeds: Seeds | None = None  # changes the cotangents
    varied: bool = False  # the values are ours, so the truth may refuse them
    masked: int | None = None  # the leaf that was given masks
    may_refuse: bool = False  # an exception is no fault


def ways(given: Given, first: Run, contiguous: bool | None) -> Iterator[Attempt]:
    """Each is something that a real graph does to a kernel."""
    base, layouts = first.sample, given.bridge.layouts
    if all(g.size == 1 for g in base.cotangents):
        yield Attempt(
            "a cotangent of 1", base, seeds=lambda seeds: [np.abs(np.sign(g)) for g in seeds]
        )
    elif layouts:
        yield Attempt("non-contiguous cotangent", base, Way(cotangents=Layout.STRIDED))
        # What writes into its cotangent has been told of, and may be refused this one.
        way, writes = Way(cotangents=Layout.EXPANDED), first.overwrites_cotangent
        yield Attempt("expanded cotangent", base, way, first_everywhere, may_refuse=writes)
    alone = [(at,) for at in base.wrt[:_MOST]]
    others = [tuple(at for at in base.wrt if at != out) for (out,) in alone]
    for only in dict.fromkeys(alone + others) if len(base.wrt) > 1 else ():
        yield Attempt("only some inputs need a gradient", base, Way(only=only))
    flowing = [at for at, flows in enumerate(first.flows) if flows]
    for at in flowing[:_MOST] if len(flowing) > 1 else ():
        yield Attempt("an unused output", base, Way(output=at), _only(at))
    yield Attempt("another call before the backward pass", base, Way(call_between=True))
    yield Attempt("a second backward pass", base, Way(backward_twice=True), may_refuse=True)
    if layouts and not contiguous:
        yield Attempt(STRIDED, base, Way(inputs=Layout.STRIDED), may_refuse=contiguous is None)


def first_everywhere(cotangents: Sequence[Array]) -> list[Array]:
    return [np.full(g.shape, g.flat[0]) if g.size else g for g in cotangents]


def _only(kept: int) -> Seeds:
    return lambda cotangents: [g * (at == kept) for at, g in enumerate(cotangents)]
