"""The ways to take a derivative that must not change it.

Each is an option of a case. Its word is stored and is part of ids, so none may be reworded.
"""

from collections.abc import Collection
from dataclasses import dataclass
from enum import Enum, auto
from itertools import combinations

from difftest.derivatives import FORWARD, HVP, JVP, JVP2, THIRD, VJP, Derivative


class Aspect(Enum):
    """The ways of one aspect exclude each other."""

    ROUTE = auto()
    INTERFACE = auto()
    RECOMPUTING = auto()
    SPELLING = auto()
    MUTATION = auto()
    FUNCTIONALIZING = auto()
    INPUT = auto()
    REQUEST = auto()
    COTANGENT = auto()
    PRECISION = auto()


@dataclass(frozen=True)
class Way:
    aspect: Aspect
    derivatives: tuple[Derivative, ...]  # with the forward value, if it changes that pass too
    is_basic: bool  # any correct custom op survives it


WAYS: dict[str, Way] = {}
ALL, NONE = "all", "none"  # what a user may say in place of their words


def _way(word: str, aspect: Aspect, *derivatives: Derivative, is_basic: bool = False) -> str:
    WAYS[word] = Way(aspect, derivatives, is_basic)
    return word


_EITHER = FORWARD, VJP, JVP, HVP

FORWARD_OVER_REVERSE = _way("forward over reverse", Aspect.ROUTE, HVP)
REVERSE_OVER_REVERSE = _way("reverse over reverse", Aspect.ROUTE, HVP)
REVERSE_OVER_FORWARD = _way("reverse over forward", Aspect.ROUTE, HVP)

TORCH_FUNC = _way("torch.func", Aspect.INTERFACE, VJP, JVP, HVP, THIRD)
INSIDE = _way("torch.func inside the compiled function", Aspect.INTERFACE, VJP, JVP)
OUTSIDE = _way("gradient outside the compiled function", Aspect.INTERFACE, VJP, JVP, HVP)
SECOND_SIZE = _way("a second size", Aspect.INTERFACE, FORWARD, VJP)

CHECKPOINT = _way("checkpoint", Aspect.RECOMPUTING, *_EITHER, JVP2)
REENTRANT = _way("reentrant checkpoint", Aspect.RECOMPUTING, VJP)
SELECTIVE = _way("selective checkpoint", Aspect.RECOMPUTING, FORWARD, VJP)

IN_PLACE = _way("in-place spelling", Aspect.SPELLING, *_EITHER)
METHOD = _way("method spelling", Aspect.SPELLING, FORWARD, VJP)

RESULT_CHANGED = _way("result changed in place", Aspect.MUTATION, FORWARD, VJP, JVP)
VIEW_CHANGED = _way("view of the result changed in place", Aspect.MUTATION, FORWARD, VJP, JVP)
INPUT_CHANGED = _way("input changed in place afterwards", Aspect.MUTATION, FORWARD, VJP, JVP)
FUNCTIONALIZE = _way("functionalize", Aspect.FUNCTIONALIZING, FORWARD, VJP, JVP)

VIEW_INPUT = _way("input that is a view", Aspect.INPUT, *_EITHER)
EXPANDED_INPUT = _way("expanded input", Aspect.INPUT, FORWARD, VJP)
VARIABLES = _way("Variables", Aspect.INPUT, *_EITHER)

SOME_INPUTS = _way("only some inputs need a gradient", Aspect.REQUEST, VJP, JVP, is_basic=True)
UNUSED_OUTPUT = _way("an unused output", Aspect.REQUEST, VJP, is_basic=True)
SECOND_BACKWARD = _way("a second backward pass", Aspect.REQUEST, VJP, is_basic=True)
INTO_LEAVES = _way("backward into leaves", Aspect.REQUEST, VJP, is_basic=True)
BATCHED = _way("batched cotangents or tangents", Aspect.REQUEST, VJP, JVP)

EXPANDED_COTANGENT = _way("expanded cotangent", Aspect.COTANGENT, VJP, is_basic=True)
STRIDED_COTANGENT = _way("non-contiguous cotangent", Aspect.COTANGENT, VJP, is_basic=True)

AUTOCAST = _way("autocast", Aspect.PRECISION, FORWARD, VJP)
MIXED_DTYPES = _way("mixed dtypes", Aspect.PRECISION, FORWARD, VJP, JVP)

WORDS = (ALL, NONE, *WAYS)  # what a user may ask for


def of_aspect(*aspects: Aspect) -> frozenset[str]:
    return frozenset(word for word, way in WAYS.items() if way.aspect in aspects)


def among(options: Collection[str]) -> frozenset[str]:
    return frozenset(option for option in options if option in WAYS)


def named(words: Collection[str]) -> frozenset[str]:
    """The ways that a user's words stand for."""
    return frozenset(WAYS) if ALL in words else among(words)


_ON_A_GRAPH = of_aspect(Aspect.RECOMPUTING, Aspect.REQUEST) - {BATCHED}  # torch.func keeps none
_CLASHES = {
    TORCH_FUNC: _ON_A_GRAPH,
    INSIDE: _ON_A_GRAPH,
    FUNCTIONALIZE: of_aspect(Aspect.RECOMPUTING),  # which would recompute outside it
    SELECTIVE: frozenset({SECOND_BACKWARD}),  # it frees what it has saved
    UNUSED_OUTPUT: frozenset({RESULT_CHANGED, VIEW_CHANGED}),  # they need a lone output
    REENTRANT: of_aspect(Aspect.REQUEST),  # it has only `backward`
    AUTOCAST: of_aspect(Aspect.MUTATION) | {TORCH_FUNC, INSIDE},  # it calls twice, on leaves
}


def go_together(ways: Collection[str]) -> bool:
    return not any(
        WAYS[a].aspect is WAYS[b].aspect or a in _CLASHES.get(b, ()) or b in _CLASHES.get(a, ())
        for a, b in combinations(ways, 2)
    )
