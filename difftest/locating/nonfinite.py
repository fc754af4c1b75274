"""Traces each NaN or infinity that reaches an output or a gradient to where it was born."""

import contextlib
import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from difftest.derivatives import FORWARD
from difftest.dtypes import FLOATS, Array
from difftest.errors import InputError
from difftest.function.calling import Raised
from difftest.judge import births
from difftest.locating.replay import Replay
from difftest.locating.suspect import Suspect, listed, site_of
from difftest.reference.step import flatten
from difftest.results.arrays import Stored
from difftest.results.inspection import Kind
from difftest.targets.passes import Operation, Pass, Recorder, Value, upstream
from difftest.verdicts import Verdict

_OVERFLOWS = "leaves the range of {}, and is finite in float64"


class Tracer:
    def __init__(self, recorded: Pass, recorder: Recorder) -> None:
        self.recorded, self.recorder = recorded, recorder
        self.consumers = recorded.consumers()

    def suspects(self) -> list[Suspect]:
        """A mask of -inf in an output is no fault, nor is a NaN that is dropped on its way."""
        recorded, found = self.recorded, dict[Operation, Suspect]()
        spoilt = [v for v in recorded.outside if not self.recorder.is_finite(v.cotangent)]
        for out in recorded.outputs:
            for operation in self._births(out):
                found.setdefault(operation, self._in_forward(operation))
        for operation in self._backward_births(spoilt):
            earlier = [birth for v in operation.inputs for birth in self._births(v)]
            earlier = earlier or [
                birth
                for v in operation.outputs
                for birth in self._births(v)
                if self.recorder.has_nan(v.tensor)
            ]
            for birth in earlier:
                found.setdefault(birth, self._in_forward(birth))
            if not earlier:
                found.setdefault(operation, self._in_backward(operation))
        names = tuple(value.name or "an input" for value in spoilt)
        reach = (
            f" It reaches the gradient of {listed(names)}." if names else " It reaches the output."
        )
        return [
            replace(one, reason=one.reason + reach, parameters=names)
            for _, one in sorted(found.items(), key=lambda item: item[0].index)
        ]

    def _is_bad(self, value: Value) -> bool:
        return value.is_float and not self.recorder.is_finite(value.tensor)

    def _births(self, value: Value) -> list[Operation]:
        """The first ops to spoil a value. One that was given a NaN from outside is among them."""
        has_nan, found = self.recorder.has_nan, []
        spoilt = sorted(upstream([value], self._is_bad), key=lambda one: one.time)
        tainted: set[Value] = set()
        for one in (one for one in spoilt if one.producer):
            assert one.producer
            inputs = one.producer.inputs
            if tainted & set(inputs):
                tainted.add(one)
            elif has_nan(one.tensor) or not self._is_given_infinity(one.producer):
                tainted.add(one)
                found.append(one.producer)
        return found

    def _is_given_infinity(self, operation: Operation) -> bool:
        """As a mask is. What takes no gradient, such as the log of a mask, is a constant too."""
        return (
            any(map(math.isinf, operation.numbers))
            or any(map(self._is_bad, operation.inputs))
            or not any(value.carries for value in operation.inputs)
        )

    def _backward_births(self, spoilt: list[Value]) -> Iterator[Operation]:
        is_finite, waiting, seen = self.recorder.is_finite, list(spoilt), set[Operation]()
        while waiting:
            value = waiting.pop()
            for operation in self.consumers.get(value, ()):
                passed = (operation.grads or [None] * len(operation.inputs))[
                    operation.inputs.index(value)
                ]
                if operation not in seen and not (is_finite(passed) and operation.fn):
                    seen.add(operation)
                    later = [v for v in operation.outputs if not is_finite(v.cotangent)]
                    waiting += later
                    if operation.fn and not later:
                        yield operation

    def _in_forward(self, operation: Operation) -> Suspect:
        read, name = self.recorder.bridge.read, operation.name
        out = next(value for value in operation.outputs if self._is_bad(value))
        values, is_nan = read(out.tensor), self.recorder.has_nan(out.tensor)
        bad = np.isnan(values) if is_nan else np.isinf(values)
        inputs = self._values(operation, bad)
        if given := [v for v in operation.inputs if self.recorder.has_nan(v.tensor)]:
            why = f"{name} is given a NaN, in {given[0].name or 'an input'}"
        elif any(map(self._is_bad, operation.inputs)) and not inputs:
            why = f"{name} has no value for these infinite inputs, as where a whole row is masked"
        elif self._is_finite_in_float64(operation, gradient=False):
            why = f"{name} {_OVERFLOWS.format(out.dtype)}"
        else:
            why = births.no_value(name, inputs, is_nan)
        return replace(self._suspect(operation, why, bad, inputs), derivative=FORWARD)

    def _in_backward(self, operation: Operation) -> Suspect:
        grads = (g for g in operation.grads or () if not self.recorder.is_finite(g))
        bad = ~np.isfinite(self.recorder.bridge.read(next(grads)))
        inputs, dtype = self._values(operation, bad), operation.inputs[0].dtype
        why = births.no_derivative(operation.name, inputs)
        if self._is_finite_in_float64(operation, gradient=True):
            why = f"The gradient of {operation.name} {_OVERFLOWS.format(dtype)}"
        return self._suspect(operation, why, bad, inputs)

    def _suspect(self, operation: Operation, why: str, bad: Array, inputs: list[float]) -> Suspect:
        if choice := self._choice_after(operation, bad):
            why += f". {births.not_taken(f'{choice.name} (line {choice.frame.line})')}"
        floats = [value for value in operation.inputs if value.is_float]
        values = {
            f"input{at}": Stored.of(np.array(x), value.dtype)
            for at, (x, value) in enumerate(zip(inputs, floats, strict=False))
        }
        return Suspect(
            site_of(operation), Kind.NONFINITE, Verdict.NONFINITE, f"{why}.", values=values
        )

    def _values(self, operation: Operation, bad: Array) -> list[float]:
        """Only an op that keeps its shape is taken to work element by element."""
        if [tuple(value.tensor.shape) for value in operation.outputs] != [bad.shape]:
            return []
        inputs = [self.recorder.bridge.read(v.tensor) for v in operation.inputs if v.is_float]
        values = births.values_at(inputs, bad)
        return [] if "softmax" in operation.name else values

    def _choice_after(self, operation: Operation, bad: Array) -> Operation | None:
        """The nearest that drops the bad elements: no gradient comes back to them from it."""
        waiting, seen = list(operation.outputs), set[Operation]()
        while waiting:
            value = waiting.pop(0)
            for later in (op for op in self.consumers.get(value, ()) if op not in seen):
                seen.add(later)
                g = later.grads[later.inputs.index(value)] if later.grads else None
                if later.name in births.CHOICES and g is not None:
                    passed = self.recorder.bridge.read(g)
                    if passed.shape == bad.shape and not passed[bad].any():
                        return later
                waiting += [out for out in later.outputs if tuple(out.tensor.shape) == bad.shape]
        return None

    def _is_finite_in_float64(self, operation: Operation, gradient: bool) -> bool:
        if operation.fn is None or any(v.dtype == "float64" for v in operation.inputs):
            return False
        with contextlib.suppress(Raised, InputError):
            replay = Replay(operation, self.recorder)
            if not gradient:
                return bool(np.isfinite(flatten(replay.wide.values(replay.sample))).all())
            if not operation.rule and replay.outputs[0].dtype in FLOATS:
                return bool(np.isfinite(replay.wide.run(replay.as_it_ran().sample).gradient).all())
        return False
