"""Checks one function in one mode and dtype, up to its first new fault."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace

import numpy as np

from difftest.derivatives import FORWARD, VJP
from difftest.dtypes import FLOAT32, FLOAT64, FLOATS, Array, FloatType
from difftest.errors import InputError
from difftest.function import choice, examiner, remarks
from difftest.function.attempts import Attempt, ways
from difftest.function.calling import Callee, Raised, Run, Way
from difftest.function.examiner import Blame, Examiner, Outcome
from difftest.function.given import Sample
from difftest.function.remarks import Remarks
from difftest.function.source import coarsest, finer
from difftest.function.traits import largest_size
from difftest.function.variations import variations
from difftest.judge.enclosure import plain_radius
from difftest.targets.bridge import Layout
from difftest.verdicts import Verdict


@dataclass(frozen=True)
class Contract:
    vary: bool = True
    extreme: bool = False  # also huge and tiny magnitudes
    contiguous: bool | None = None
    failing: frozenset[Verdict] = frozenset()


@dataclass
class Inquiry:
    subject: Callee
    reference: Callee | None
    contract: Contract
    remarks: Remarks
    examiner: Examiner | None = field(default=None, init=False)

    def outcomes(self, base: Sample, is_new: Callable[[Outcome], bool]) -> Iterator[Outcome]:
        """A fault of the given inputs would show in every attempt, so its leaves are left out."""
        try:
            first = self._first_run(base)
        except Raised as error:
            yield Outcome.of_error(Attempt("", base), error)
            return
        self.remarks.warnings += first.overwritten
        if changed := self._second_call(first):
            yield changed
            return
        given = self.given(first)
        yield from given
        if not self.examiner or (
            (last := given[-1]).verdict in self.contract.failing and is_new(last)
        ):
            return
        known = set(last.blamed) if last.verdict in self.contract.failing else set()
        if last.derivative is FORWARD or known == set(self.examiner.first.sample.wrt):
            return
        own = self.examiner
        if not (known or last.plain) and (wider := self._in_float32(own)):
            yield wider
            if is_new(wider):
                return
            self.examiner = own
        for attempt in self._attempts(own, bool(last.judged)):
            for outcome in map(self._by_the_contract, own.examine(attempt)):
                fails = outcome.verdict in self.contract.failing
                if fails and outcome.derivative is VJP and known and outcome.blamed:
                    rest = {at: blame for at, blame in outcome.blamed.items() if at not in known}
                    if not rest:
                        continue
                    outcome = replace(outcome, blamed=rest)
                yield outcome
                if fails and is_new(outcome):
                    return

    def _first_run(self, base: Sample) -> Run:
        """Where no input is marked, one that the function refuses to differentiate by is left."""
        try:
            return self.subject.run(base, Way(watched=True))
        except Raised as error:
            willing = [at for at in base.wrt if self._differentiates(base, at)]
            if 0 < len(willing) < len(base.wrt) and not self.subject.given.is_marked:
                return self.subject.run(replace(base, wrt=tuple(willing)), Way(watched=True))
            try:
                self.subject.in_dtype(self.subject.dtype).values(base)
            except Raised as plain:
                raise InputError(f"fn cannot be called with the inputs. {plain}") from plain.error
            raise Raised(error.error, error.backward or not self.subject.mode) from None

    def _differentiates(self, base: Sample, leaf: int) -> bool:
        try:
            self.subject.run(replace(base, wrt=(leaf,)))
        except Raised as error:
            return error.backward  # then it took the input, and its backward pass is at fault
        return True

    def _second_call(self, first: Run) -> Outcome | None:
        """It comes before any other call, which could change what the function remembers."""
        attempt, sample = Attempt("a second call", first.sample), first.sample
        try:
            second = self.subject.run(sample)
        except Raised as error:
            return Outcome.of_error(attempt, error)
        dtype = self._own_dtype(first)
        answers = {
            FORWARD: zip(range(len(first.outputs)), first.outputs, second.outputs, strict=True),
            VJP: zip(sample.wrt, first.filled_grads, second.filled_grads, strict=True),
        }
        for derivative, arrays in answers.items():
            changes = ((at, _changed(old, new, dtype), old) for at, old, new in arrays)
            blamed = {at: Blame(bad, old) for at, bad, old in changes if bad.any()}
            if blamed and derivative is FORWARD and not self.reference:
                self.remarks.problems.append(remarks.RANDOM)
                return Outcome(
                    attempt, VJP, Verdict.UNDEFINED, "its value changes from call to call"
                )
            if blamed:
                return Outcome(attempt, derivative, Verdict.WRONG, "", second, blamed)
        return None

    def _own_dtype(self, first: Run) -> FloatType:
        leaves = self.subject.given.leaves
        inputs = [self.subject.dtype or FLOATS[leaves[at].dtype] for at in first.sample.wrt]
        return coarsest(*inputs, *(FLOATS[name] for name in first.dtypes))

    def given(self, first: Run) -> list[Outcome]:
        """The outcomes of the given inputs, by the best source of truth that fits the function."""
        own = allowed = self._own_dtype(first)
        if own is FLOAT64:
            allowed = choice.measured_precisions(self.subject, first, own, gradient=False)[0]
        reference = choice.reference_run(self.reference, first, own) if self.reference else None
        if reference and reference[1]:
            first = self._without_unread(first, reference[1])
        found = [Outcome(Attempt("", first.sample), VJP, Verdict.UNDEFINED, examiner.REFUSED)]
        for source in choice.sources(self.subject, reference, first, own):
            thorough = Verdict.IMPRECISE in self.contract.failing
            self.examiner = Examiner(
                self.subject, source, coarsest(allowed, source.precision), first, thorough
            )
            found = self.examiner.examine(Attempt("", first.sample), always_audit=True)
            if not _shows_another_function(found[-1]):
                break
        if self.examiner:
            self.remarks.on_the_truth(self.examiner, found[-1], own)
        return found

    def _in_float32(self, own: Examiner) -> Outcome | None:
        """A wrong term may be as small as a half dtype's rounding. float32 tells them apart."""
        if not own.dtype.half or own.source.is_own or own.source.precision.half:
            return None
        subject = self.subject.in_dtype(FLOAT32)
        try:
            first = subject.run(own.first.sample)
        except Raised:
            return None
        if any(dtype.half for dtype in choice.measured_precisions(subject, first, own.dtype, True)):
            return None
        source = replace(own.source, witness=own.source.value.in_dtype(FLOAT32))
        wider = Examiner(subject, source, finer(own.dtype), first)
        found = wider.examine(Attempt("the same values in float32", first.sample))[-1]
        if found.derivative is FORWARD or found.verdict is not Verdict.WRONG:
            return None
        self.examiner = wider
        return found

    def _without_unread(self, first: Run, reference: Run) -> Run:
        """A reference may hold its own copy of a module's parameter, which then cannot be moved."""
        leaves, sample = self.subject.given.leaves, first.sample
        triples = list(zip(sample.wrt, first.grads, reference.grads, strict=True))
        unread = [
            at
            for at, own, other in triples
            if leaves[at].in_module and other is None and own is not None
        ]
        if not unread or all(grad is None for grad in reference.grads):
            return first
        names = ", ".join(leaves[at].name for at in unread)
        self.remarks.warnings.append(
            f"Not checked: the gradient for {names}, which the reference does not read."
        )
        kept = [(at, grad) for at, grad, _ in triples if at not in unread]
        sample = replace(sample, wrt=tuple(at for at, _ in kept))
        return replace(first, sample=sample, grads=[grad for _, grad in kept])

    def _attempts(self, own: Examiner, is_judged: bool) -> Iterator[Attempt]:
        """Another way is mostly judged by giving the same answer, so that must have been judged."""
        given, contract = self.subject.given, self.contract
        if is_judged:
            yield from ways(given, own.first, contract.contiguous)
        if contract.vary:
            yield from variations(
                self.subject, own.first.sample, contract.extreme, lambda: own.is_hand_written
            )

    def _by_the_contract(self, outcome: Outcome) -> Outcome:
        """Unless told otherwise, what has no right value for strided inputs does not take them."""
        attempt = outcome.attempt
        if (
            attempt.way.inputs is Layout.STRIDED
            and attempt.may_refuse
            and outcome.derivative is FORWARD
            and outcome.verdict.fails
        ):
            self.remarks.warnings.append(remarks.CONTIGUOUS_ONLY)
            return Outcome(attempt, VJP, Verdict.UNSUPPORTED, "it takes only contiguous inputs")
        self.remarks.on_an_attempt(outcome)
        return outcome


def _shows_another_function(outcome: Outcome) -> bool:
    """Its wide gradient is neither the slope nor what it gives in its own dtype."""
    is_astray = outcome.audit and any(
        at in outcome.audit.wrong and blame.slopes is None for at, blame in outcome.blamed.items()
    )
    return outcome.reason == examiner.OTHER_FUNCTION or bool(is_astray and outcome.verdict.fails)


def _changed(old: Array, new: Array, dtype: FloatType) -> Array:
    if old.shape != new.shape:
        return np.ones(old.shape, bool)
    room = 2 * plain_radius(np.array(largest_size(old)), dtype)
    return np.asarray((np.abs(new - old) > room) | (np.isnan(new) & np.isfinite(old)))
