"""Value sets for a random program: they take every branch, and stay clear of poles."""

from dataclasses import replace

import numpy as np

from difftest.cases.draw import draw_case
from difftest.cases.model import Case
from difftest.cases.values import KINDS
from difftest.derivatives import VJP
from difftest.dtypes import FLOATS, FloatType
from difftest.fuzz.programs import Program
from difftest.judge.enclosure import enclosure_of
from difftest.reference.truth import Truth
from difftest.spec.library import Library

# NaNs, infinities and extreme sizes leave most compositions with no right answer. `run` has those.
_KINDS = ("ordinary", "ties of two", "ordinary", "whole numbers", "negative", "one zero")
_NUMBERS = {name: number for number, (name, _) in enumerate(KINDS)}
_TRIES = 3


class Filler:
    def __init__(self, program: Program, library: Library, seed: int) -> None:
        self._program, self._library, self._seed = program, library, seed
        self.values = max(len(_KINDS), len(program.paths))

    def truth(self, dtype: str, number: int) -> Truth:
        """Its kind of values if they give the program a gradient, and otherwise ordinary ones."""
        for attempt in range(_TRIES):
            kind = _KINDS[number % len(_KINDS)] if not attempt else "ordinary"
            truth = Truth(self._case(FLOATS[dtype], kind, number, attempt), self._library)
            with np.errstate(all="ignore"):
                if not (truth.invalid or enclosure_of(truth, VJP).unjudged):
                    break
        return truth

    def _case(self, dtype: FloatType, kind: str, number: int, attempt: int) -> Case:
        turn = _NUMBERS[kind] + len(KINDS) * (number * _TRIES + attempt)
        case = draw_case(
            self._program.signature, dtype, self._seed, turn, self._program.shapes.outputs
        )
        paths = self._program.paths or ({},)
        chosen = {name: np.array(at, np.int32) for name, at in paths[number % len(paths)].items()}
        return replace(case, inputs={**case.inputs, **chosen})
