"""A finding as a line of the list, and in full."""

import math
from itertools import islice
from typing import NamedTuple

import numpy as np

from difftest.dtypes import Shape
from difftest.report.page import Json, tensors
from difftest.report.page.grid import Grid
from difftest.results.model import Answers, Finding, Peer

MAX_SOURCE = 50_000  # a longer repro is mostly packed data; the page points to its file instead
_COMPARED = 6  # elements in the table of the other targets' answers

_LISTED = {"id", "op", "framework", "spelling", "verdict", "derivative", "trigger", "known"}
_LISTED |= {"summary", "scope", "program", "checks", "reason", "cause", "natives"}
_DETAILED = {"place", "shrunk", "recurs", "repro"}


class _Element(NamedTuple):
    name: str
    shape: Shape
    position: int


def listed(finding: Finding, grid: Grid | None) -> Json:
    """What the search and the filters need. A finding of an older run has no place in the grid."""
    places = sorted({*map(grid.locate, finding.sightings_with_example)}) if grid else []
    return finding.model_dump(mode="json", include=_LISTED) | {"places": places}


def detail(finding: Finding) -> Json:
    return finding.model_dump(mode="json", include=_DETAILED) | {
        "sightings": [s.model_dump(mode="json") for s in finding.sightings_with_example],
        "source": finding.source if len(finding.source) <= MAX_SOURCE else None,
        "example": tensors.example(finding, finding.bad),
        "comparison": _comparison(finding),
    }


def _comparison(finding: Finding) -> Json:
    """The answer of the reference and of each target, at a few telling elements."""
    elements = _telling(finding)
    own = Peer(
        **finding.place.model_dump(),
        verdict=finding.verdict,
        observed=finding.observed,
        message=finding.message,
    )
    return {
        "elements": [
            (e.name, [int(i) for i in np.unravel_index(e.position, e.shape)]) for e in elements
        ],
        "total": sum(math.prod(stored.shape) for stored in finding.expected.values()),
        "expected": _answers(dict(finding.expected), elements),
        "peers": [
            peer.model_dump(mode="json", exclude={"observed"})
            | {"values": _answers(peer.observed, elements) if peer.observed else None}
            for peer in (own, *(p for p in finding.peers if not _same_place(p, own)))
        ],
    }


def _same_place(one: Peer, other: Peer) -> bool:
    fields = "environment", "target", "device", "dtype"
    return all(getattr(one, field) == getattr(other, field) for field in fields)


def _telling(finding: Finding) -> list[_Element]:
    """The first bad elements, and others while there is room."""
    bad = tensors.valid_positions(finding, finding.bad)
    shapes = {name: stored.shape for name, stored in finding.expected.items()}
    wanted = [(name, p) for name in shapes for p in bad.get(name, ())]
    for name in sorted(shapes, key=lambda name: not bad.get(name)):
        wanted += [(name, position) for position in range(_COMPARED)]
    inside = ((name, p) for name, p in dict.fromkeys(wanted) if p < math.prod(shapes[name]))
    return sorted(_Element(name, shapes[name], p) for name, p in islice(inside, _COMPARED))


def _answers(answers: Answers, elements: list[_Element]) -> list[object]:
    """None where there is no gradient, and the shape where it is another one."""
    names = {element.name for element in elements}
    arrays = {name: stored.array() for name in names if (stored := answers.get(name))}

    def answer(element: _Element) -> object:
        array = arrays.get(element.name)
        if array is None:
            return None
        if array.shape != element.shape:
            return {"shape": array.shape}
        return tensors.numbers(array.flat[element.position : element.position + 1])[0]

    return [answer(element) for element in elements]
