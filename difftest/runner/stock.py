"""Keeps signatures with their truths, so that the reference runs once for all frameworks."""

import threading
from collections import OrderedDict

from difftest.dtypes import FLOATS
from difftest.reference.surveyed import Drawn, draw
from difftest.reference.truth import Truth
from difftest.spec.library import Library
from difftest.spec.model import Spec

ROOM = 1_000_000  # in elements. With all that the judge remembers, each takes about 200 bytes
_OVERHEAD = 100  # what a truth weighs beside its elements


class Stocked:
    """One signature, and the truths that have been made for it."""

    def __init__(self, drawn: Drawn, library: Library, keeps: bool) -> None:
        self.drawn, self._library = drawn, library
        self._each = _OVERHEAD + sum(tensor.size for tensor in drawn.signature.inputs.values())
        self._keeps = keeps and self._each < ROOM / 1000
        self._truths: dict[tuple[str, int], Truth] = {}

    @property
    def weight(self) -> int:
        return _OVERHEAD + self._each * len(self._truths)

    def truth(self, dtype: str, number: int) -> Truth:
        if found := self._truths.get((dtype, number)):
            return found
        truth = Truth(self.drawn.case(FLOATS[dtype], number), self._library)
        return self._truths.setdefault((dtype, number), truth) if self._keeps else truth


class Stock:
    """What was used longest ago makes room. With no room, nothing is kept."""

    def __init__(self, room: int = 0) -> None:
        self._room = room
        self._kept: OrderedDict[tuple[Spec, int, int], Stocked] = OrderedDict()
        self._lock = threading.Lock()

    def signature(self, spec: Spec, library: Library, seed: int, index: int) -> Stocked:
        with self._lock:
            stocked = self._kept.pop((spec, seed, index), None)
            stocked = stocked or Stocked(draw(spec, library, seed, index), library, self._room > 0)
            self._kept[spec, seed, index] = stocked
            weight = sum(kept.weight for kept in self._kept.values())
            while weight > self._room:
                weight -= self._kept.popitem(last=False)[1].weight
            return stocked
