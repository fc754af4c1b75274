"""Both run in float64, where a different epsilon stands out from rounding."""

from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from difftest.dtypes import FLOATS
from difftest.errors import InputError
from difftest.locating.models import Model
from difftest.locating.ports import values
from difftest.locating.ports.gradients import Gradients
from difftest.locating.ports.pairing import Pairing, Side, distance
from difftest.locating.suspect import Suspect

_EXACT = 1e-10
_TOLERANCES = (_EXACT, 3e-7)  # the second is for tables that each side rounded to float32 itself
_NOTICEABLE = 2e-5  # a smaller difference that nothing explains may come of such tables
_MOST = 12  # differences that are explained, and set aside to see the next


@dataclass
class Comparison:
    port: Model
    reference: Model
    notes: list[str] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)

    def suspects(self) -> list[Suspect]:
        for model in self.port, self.reference:
            if drawn := next((op for op in model.recorded.operations if op.is_random), None):
                self.problems.append(
                    f"Nothing was compared: in {model.word}, {drawn.name} draws random numbers "
                    f"({drawn.frame.file}:{drawn.frame.line}). Switch that off, as eval() does."
                )
                return []
        with (
            self.port.recorder.bridge.scope(float64=True, widened=False),
            self.reference.recorder.bridge.scope(float64=True, widened=False),
        ):
            return list(self._suspects(self._shared_outputs()))

    def _shared_outputs(self) -> int:
        own, other = (
            [list(value.tensor.shape) for value in model.recorded.outputs]
            for model in (self.port, self.reference)
        )
        count = min(len(own), len(other))
        if own[:count] != other[:count]:
            raise InputError(
                f"reference: its float outputs have the shapes {other}, and the port's have {own}."
            )
        if own != other:
            self.notes.append(f"Only the first {count} of the outputs were compared.")
        return count

    @property
    def _rounding(self) -> float:
        """How far apart the outputs may be in the dtypes that they were given."""
        operations = (op for m in (self.port, self.reference) for op in m.recorded.operations)
        dtypes = {value.dtype for op in operations for value in op.outputs if value.is_float}
        return max(_NOTICEABLE, *(16 * FLOATS[name].eps for name in dtypes), 0)

    def _suspects(self, outputs: int) -> Iterator[Suspect]:
        models = self.port, self.reference
        as_given = _gap(*(Side(model, model.recorded) for model in models))
        for turn in range(_MOST):
            port, reference = (Side(model, model.in_float64(outputs)) for model in models)
            gap = _gap(port, reference)
            if not turn and as_given < self._rounding and gap > max(2 * as_given, _NOTICEABLE):
                self.notes.append(
                    f"The outputs agree to {as_given:.0e}. The gradients were not compared: in "
                    "float64 the outputs differ, so some constant depends on the dtype."
                )
                return
            rough = Pairing(port, reference, float(np.clip(gap / 100, _EXACT, 1e-5)))
            pairings = [*(Pairing(port, reference, share) for share in _TOLERANCES), rough]
            explained = (values.explained(pairing, gap) for pairing in pairings if gap > _EXACT)
            if found := next(filter(None, explained), None):
                yield found
                continue
            if gap > _NOTICEABLE:
                yield values.unexplained(rough, gap)
            elif not turn:
                gradients = Gradients(Pairing(port, reference, np.clip(100 * gap, _EXACT, 1e-4)))
                yield from gradients.suspects()
                self.notes += gradients.notes(gap)
                return
            self.notes.append("The gradients are compared only once the values agree.")
            return
        self.notes.append(f"The comparison stopped after {_MOST} differences. There may be more.")


def _gap(port: Side, reference: Side) -> float:
    pairs = zip(port.recorded.outputs, reference.recorded.outputs, strict=False)
    return max(distance(port.read(own), reference.read(other)) for own, other in pairs)
