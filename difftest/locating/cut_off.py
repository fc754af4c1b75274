"""Finds the parameters that affect the output and get no gradient, and what cut them off."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from difftest.function.traits import typical_size
from difftest.locating.models import Model
from difftest.locating.suspect import Suspect, listed, site_of
from difftest.results.inspection import Kind
from difftest.targets.passes import ForwardFailed, Operation, Value, upstream
from difftest.verdicts import Verdict

_STEPS = re.compile(r"(round|rint|floor|ceil|trunc|fix|sign|sgn|floor_divide)_?")
_SHAPE_ALONE = re.compile(r".*_like|new_.*")
_DETACHES = ("detach", "detach_", "data", "stop_gradient")


class Cuts:
    def __init__(self, model: Model) -> None:
        self.model, self.recorded, self.recorder = model, model.recorded, model.recorder
        self.useful = set(upstream(self.recorded.outputs, lambda _: True))

    def suspects(self) -> Iterator[Suspect]:
        """Whether they affect the output is tried, by moving them."""
        starved = {p for p in self.recorded.parameters if self.recorder.is_zero(p.cotangent)}
        for cut in sorted(filter(self._cuts, self.recorded.operations), key=self._order):
            behind = starved.intersection(upstream(cut.inputs, lambda value: value.carries))
            if not _STEPS.fullmatch(cut.name):  # zeros that came back another way are a gradient
                behind = {p for p in behind if p.cotangent is None}
            own = [p for p in self.recorded.parameters if p in behind]
            if own and self._affect_the_output(own):
                starved -= behind
                names = tuple(p.name or "a tensor that needs one" for p in own)
                verb = (
                    "affects the output and gets" if len(own) == 1 else "affect the output and get"
                )
                reason = f"{listed(names)} {verb} no gradient: {_how(cut)}."
                yield Suspect(site_of(cut), Kind.CUT_OFF, Verdict.MISSING, reason, parameters=names)

    def stops(self) -> list[Operation]:
        """Where the model stops a gradient on purpose, and goes on with the value."""
        cuts = (op for op in self.recorded.operations if op.name in _DETACHES and self._cuts(op))
        return [op for op in cuts if not self._is_a_dead_end(op)]

    def _cuts(self, operation: Operation) -> bool:
        if not any(v.carries for v in operation.inputs) or _SHAPE_ALONE.fullmatch(operation.name):
            return False
        is_flat = bool(_STEPS.fullmatch(operation.name))
        return is_flat or (bool(operation.fn) and not any(v.carries for v in operation.outputs))

    def _is_a_dead_end(self, operation: Operation) -> bool:
        return self.useful.isdisjoint(operation.outputs)

    def _order(self, cut: Operation) -> tuple[bool, bool]:
        """Dead ends come last, led by those whose value leaves the framework and may come back."""
        return self._is_a_dead_end(cut), bool(cut.outputs)

    def _affect_the_output(self, parameters: Sequence[Value]) -> bool:
        bridge, random = self.recorder.bridge, np.random.default_rng(self.model.how.seed)

        def outputs(moved: Sequence[Value]) -> list[bytes]:
            others = []
            for value in moved:
                x = bridge.read(value.tensor)
                x = x + (np.abs(x) + (typical_size(x) or 1) * (x == 0)) * random.uniform(
                    -0.9, 0.9, x.shape
                )
                others.append((value.origin, bridge.tensor(x, value.dtype, value.tensor)))
            again = self.model.record(replace(self.model.how, backward=False, replacing=others))
            return [bridge.read(out.tensor).tobytes() for out in again.outputs]

        try:
            return outputs(()) != outputs(parameters)
        except ForwardFailed:  # it minds their values, then
            return True


def _how(cut: Operation) -> str:
    if cut.without_gradients:
        return f"{cut.name} runs with gradients switched off, as under no_grad"
    if not cut.outputs:
        return f"{cut.name} takes the value out of the framework"
    if cut.name in _DETACHES:
        return f"{cut.name} cuts it off"
    if not any(value.is_float for value in cut.outputs):
        return f"{cut.name} gives no float, so it passes none back"
    if _STEPS.fullmatch(cut.name):
        return f"the slope of {cut.name} is 0 everywhere"
    return f"{cut.name} passes none back"
