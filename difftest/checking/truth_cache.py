"""Keeps signatures and their truths, so that the reference runs once for all frameworks."""

import threading

from cachetools import LRUCache, cached

from difftest.dtypes import UNDER_TEST
from difftest.reference.case_builder import Drawn, draw
from difftest.reference.truth import Truth
from difftest.spec.library import Library
from difftest.spec.model import Spec

ROOM = 1_000_000  # in elements. With all that the judge remembers, each takes about 200 bytes
_OVERHEAD = 100  # what a truth or a signature weighs beside its elements
_LARGEST = 1000  # a heavier truth would push out many that are worth more


class TruthCache:
    """What was used longest ago makes room. With no room, nothing is kept."""

    def __init__(self, library: Library, room: int = 0) -> None:
        self._library = library
        keep = cached(LRUCache(room, _weight), lock=threading.Lock())
        self._kept_draw, self._kept_truth = keep(draw), keep(self._make)

    def signature(self, spec: Spec, seed: int, index: int, is_complex: bool = False) -> Drawn:
        return self._kept_draw(spec, self._library, seed, index, is_complex)

    def truth(self, drawn: Drawn, dtype: str, number: int) -> Truth:
        size = sum(tensor.size for tensor in drawn.signature.inputs.values())
        make = self._kept_truth if _OVERHEAD + size < _LARGEST else self._make
        return make(drawn, dtype, number)

    def _make(self, drawn: Drawn, dtype: str, number: int) -> Truth:
        return Truth(drawn.case(UNDER_TEST[dtype], number), self._library)


def _weight(kept: Drawn | Truth) -> int:
    return _OVERHEAD + (kept.case.size if isinstance(kept, Truth) else 0)
