"""The reference's answers for one case, each worked out once."""

from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import replace
from functools import cached_property

import numpy as np

from difftest.cases.model import Case
from difftest.derivatives import HVP, JVP, JVP2, THIRD, VJP, Derivative
from difftest.dtypes import Array, FloatType, broadcasts_to
from difftest.reference.interpreter import Interpreter, Invalid, Rounding
from difftest.reference.step import flatten
from difftest.reference.tape import Disturb, Tape
from difftest.spec.library import Library
from difftest.spec.model import Rule
from difftest.verdicts import Invalidity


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
        self.invalid: Invalidity | None = None  # why the input is, if it is
        self.memo: dict[object, object] = {}  # for the judge, which many targets ask the same
        self._answers: dict[Derivative, list[Array]] = {}
        try:
            self.tape = tape or self.trace()
        except Invalid as invalid:
            self.tape, self.invalid = Tape(), invalid.reason

    def trace(self, rounding: Rounding | None = None) -> Tape:
        interpreter = Interpreter(self.library, self.rules, rounding)
        interpreter.run(self.case)
        return interpreter.tape

    def with_options(self, options: frozenset[str]) -> "Truth":
        """They change no answer, so all that is worked out is shared."""
        other = copy(self)
        other.case = replace(self.case, options=options)
        return other

    def names(self, derivative: Derivative) -> list[str]:
        if derivative.by_input:
            return list(self.case.floats)
        return output_names(len(self.tape.outputs) or len(self.case.cotangents) or 1)

    def dtypes(self, derivative: Derivative) -> list[FloatType]:
        """That which each array of a right answer has."""
        case, names = self.case, self.names(derivative)
        return [case.float_type(name) if derivative.by_input else case.dtype for name in names]

    def answer(self, derivative: Derivative) -> list[Array]:
        """The forward value or a derivative. May raise NoDualRule for all but the vjp."""
        if derivative not in self._answers:
            self._answers[derivative] = derive(self.tape, self.case, derivative)
        return self._answers[derivative]

    def flat(self, derivative: Derivative) -> Array:
        return flatten(self.answer(derivative))

    def seeds(self, derivative: Derivative) -> list[Sequence[Array]]:
        """The cotangents and the tangents, as far as the derivative has them."""
        return [self.case.seeds(kind) for kind in derivative.seeds]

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


def after_its_choice(truth: Truth, outputs: Sequence[Array | None]) -> Truth:
    """For a random op, the truth given the choice that these outputs show. Else the same."""
    if len(truth.tape.steps) != 1 or not (step := truth.tape.steps[0]).rule.chosen:
        return truth
    if [getattr(out, "shape", None) for out in outputs] != [
        out.shape for out in truth.tape.forward()
    ]:
        return truth
    rules = {step.spec.name: replace(step.rule, given_out=outputs[0])}
    return Truth(truth.case, truth.library, rules)


def derive(
    tape: Tape,
    case: Case,
    derivative: Derivative,
    strong: bool = True,
    disturb: Disturb | None = None,
) -> list[Array]:
    with np.errstate(all="ignore"):
        if derivative == VJP:
            return tape.vjp(case.cotangents, strong, disturb)
        if derivative == JVP:
            return tape.jvp(case.tangents, strong, disturb)
        if derivative == HVP:
            return tape.hvp(case.cotangents, case.tangents, strong, disturb)
        if derivative == JVP2:
            return tape.jvp2(case.tangents, strong, disturb)
        if derivative == THIRD:
            return tape.third(case.cotangents, case.tangents, strong, disturb)
    return tape.forward()
