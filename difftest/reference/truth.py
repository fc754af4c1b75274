"""The reference's answers for one case, each worked out once."""

from collections.abc import Mapping, Sequence
from functools import cached_property

import numpy as np

from difftest.cases.model import Case
from difftest.dtypes import Array, broadcasts_to
from difftest.reference.interpreter import Interpreter, Invalid, Rounding
from difftest.reference.step import flatten
from difftest.reference.tape import Disturb, Tape
from difftest.spec.library import Library
from difftest.spec.model import Rule

BY_INPUT = ("vjp", "hvp")  # the others have one array for each output


def output_names(count: int) -> list[str]:
    return ["out"] if count == 1 else [f"out{at}" for at in range(count)]


class Truth:
    """`rules` stand in for some ops' own references, as for a documented convention."""

    def __init__(
        self,
        case: Case,
        library: Library,
        rules: Mapping[str, Rule] | None = None,
        tape: Tape | None = None,
    ) -> None:
        self.case, self.library, self.rules = case, library, rules
        self.invalid = ""  # why the input is, if it is
        self.memo: dict[object, object] = {}  # for the judge, which many targets ask the same
        self._answers: dict[str, list[Array]] = {}
        try:
            self.tape = tape or self.trace()
        except Invalid as reason:
            self.tape, self.invalid = Tape(), str(reason)

    def trace(self, rounding: Rounding | None = None) -> Tape:
        interpreter = Interpreter(self.library, self.rules, rounding)
        interpreter.run(self.case)
        return interpreter.tape

    def names(self, derivative: str) -> list[str]:
        if derivative in BY_INPUT:
            return list(self.case.floats)
        return output_names(len(self.tape.outputs) or len(self.case.cotangents) or 1)

    def answer(self, derivative: str) -> list[Array]:
        """The forward value or a derivative. May raise NoDualRule for jvp and hvp."""
        if derivative not in self._answers:
            self._answers[derivative] = derive(self.tape, self.case, derivative)
        return self._answers[derivative]

    def flat(self, derivative: str) -> Array:
        return flatten(self.answer(derivative))

    def seeds(self, derivative: str) -> list[Sequence[Array]]:
        """The cotangents and the tangents, as far as the derivative has them."""
        seeds: list[Sequence[Array]] = [self.case.cotangents] if derivative in BY_INPUT else []
        return [*seeds, [*self.case.tangents.values()]] if derivative in ("jvp", "hvp") else seeds

    @cached_property
    def elementwise(self) -> bool:
        """Whether each element of the one output depends only on the same element of the inputs."""
        outputs = self.tape.forward()
        return (
            len(outputs) == 1
            and not self.tape.decisions
            and all(step.spec.elementwise for step in self.tape.steps)
            and all(broadcasts_to(x.shape, outputs[0].shape) for x in self.case.inputs.values())
        )


def derive(
    tape: Tape, case: Case, derivative: str, strong: bool = True, disturb: Disturb | None = None
) -> list[Array]:
    with np.errstate(all="ignore"):
        if derivative == "vjp":
            return tape.vjp(case.cotangents, strong, disturb)
        if derivative == "jvp":
            return tape.jvp(case.tangents, strong, disturb)
        if derivative == "hvp":
            return tape.hvp(case.cotangents, case.tangents, strong, disturb)
    return tape.forward()
