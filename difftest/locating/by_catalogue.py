"""Judges an operation against the catalogue's reference for its spelling."""

from dataclasses import dataclass, replace

import numpy as np

from difftest.answer import Answer
from difftest.cases.model import Case, Input
from difftest.derivatives import FORWARD, VJP, Derivative
from difftest.dtypes import FLOATS
from difftest.errors import InputError
from difftest.function.attempts import Attempt
from difftest.function.calling import Callee, Raised, Run
from difftest.function.examiner import REFUSED, Blame, Outcome
from difftest.function.traits import largest_size
from difftest.judge.verdict import Judgement, judge
from difftest.locating.replay import Replay
from difftest.locating.spelling import Reading, catalogue, readings
from difftest.reference.step import flatten
from difftest.reference.truth import Truth
from difftest.results import baseline
from difftest.results.entry import Filed
from difftest.spec.bind import read_program
from difftest.triage.identity import all_features
from difftest.verdicts import Verdict


@dataclass(frozen=True)
class CatalogueExaminer:
    replay: Replay
    reading: Reading
    first: Run

    @classmethod
    def of(cls, replay: Replay, first: Run) -> "CatalogueExaminer | None":
        """The catalogue has one float dtype to a call, so none for a call under autocast."""
        leaves = replay.subject.given.leaves
        dtypes = {*(leaf.dtype for leaf in leaves if leaf.is_float), *first.dtypes}
        if len(dtypes) > 1 or None in replay.leaves or first.sample.sizes:
            return None
        found = (
            cls(replay, one, first)
            for one in readings(replay.operation, replay.subject.bridge.name)
        )
        return next((examiner for examiner in found if examiner._is_the_same_op()), None)

    @property
    def subject(self) -> Callee:
        return self.replay.subject

    @property
    def program(self) -> str:
        return self.reading.program([self._names[at or 0] for at in self.replay.leaves])

    @property
    def _names(self) -> list[str]:
        return [leaf.name for leaf in self.subject.given.leaves]

    def examine(self, attempt: Attempt) -> list[Outcome]:
        """The value's outcome if it fails, and else the gradient's."""
        try:
            is_first = attempt.sample is self.first.sample
            run = self.first if is_first else self.subject.run(attempt.sample)
        except Raised:
            run = None
        if not (run and (truth := self._truth(run))):
            return [Outcome(attempt, VJP, Verdict.UNDEFINED, REFUSED)]
        spec, dtype = self.reading.spec, run.dtypes[0]
        place = self.subject.bridge.name, self.reading.spelling.name
        documented = [(spec.name, one) for one in spec.conventions if one.applies_to(*place)]
        value = judge(truth, FORWARD, Answer(run.outputs, run.dtypes), documented)
        if value.verdict.fails:
            return [self._outcome(attempt, run, truth, FORWARD, value)]
        own = dict(zip((self._names[at] for at in run.sample.wrt), run.grads, strict=True))
        right = zip(truth.case.floats, truth.answer(VJP), strict=True)
        grads = [own.get(name, FLOATS[dtype].round(g)) for name, g in right]
        found = judge(truth, VJP, Answer(grads, [dtype] * len(grads)), documented)
        return [self._outcome(attempt, run, truth, VJP, found)]

    def known_as(self, outcome: Outcome, version: str) -> Filed | None:
        """The finding of difftest's own baseline that has this spelling, symptom and trigger."""
        if not (outcome.run and (truth := self._truth(outcome.run))):
            return None
        inputs = truth.case.inputs.items()
        matrices = {name: Input("float", x.shape, matrix=True) for name, x in inputs if x.ndim > 1}
        shown = all_features(replace(truth.case, domains=matrices), outcome.derivative)
        own = self.reading.spec.name, self.subject.bridge.name, self.reading.spelling.name
        fitting = (
            entry
            for entry in baseline.built_in()
            if (entry.op, entry.framework, entry.spelling) == own
            and (entry.derivative, entry.verdict) == (outcome.derivative, outcome.verdict)
            and f"{entry.framework}.eager" in entry.targets
            and (not entry.dtypes or outcome.run.dtypes[0] in entry.dtypes)
            and entry.features <= shown
            and entry.covers_version(version)
        )
        return max(fitting, key=lambda entry: len(entry.features), default=None)

    def _truth(self, run: Run) -> Truth | None:
        inputs = dict(zip(self._names, run.sample.values, strict=True))
        try:
            program = read_program(self.program, catalogue())
            case = Case(program, FLOATS[run.dtypes[0]], inputs, tuple(run.sample.cotangents))
            truth = Truth(case, catalogue())
        except InputError:
            return None
        fits = [out.shape for out in truth.tape.forward()] == [out.shape for out in run.outputs]
        return truth if fits and not truth.invalid else None

    def _is_the_same_op(self) -> bool:
        """What was assumed about the call holds if the values agree far beyond its rounding."""
        if not (truth := self._truth(self.first)):
            return False
        if self.reading.is_exact:
            return True
        try:
            own = flatten(self.replay.wide.values(self.first.sample))
        except Raised:
            return False
        return bool(np.allclose(own, truth.flat(FORWARD), 1e-7, 1e-12 * largest_size(own), True))

    def _outcome(
        self, attempt: Attempt, run: Run, truth: Truth, derivative: Derivative, found: Judgement
    ) -> Outcome:
        expected = truth.answer(derivative)
        keys = (
            [*map(self._names.index, truth.case.floats)]
            if derivative.order
            else range(len(expected))
        )
        masks = found.failed([part.shape for part in expected])
        blamed = {
            key: Blame(bad, right)
            for key, bad, right in zip(keys, masks, expected, strict=False)
            if bad.any() and (key in run.sample.wrt or not derivative.order)
        }
        verdict = found.verdict if blamed or not found.verdict.fails else Verdict.UNDEFINED
        return Outcome(
            attempt,
            derivative,
            verdict,
            found.reason,
            run,
            blamed,
            None,
            found.elements,
            found.judged,
        )
