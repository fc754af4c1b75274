"""Makes one attempt, and says what came of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from difftest.derivatives import FORWARD, VJP, Derivative
from difftest.dtypes import Array, FloatType
from difftest.function.attempts import Attempt
from difftest.function.calling import PLAIN, Callee, Raised, Run
from difftest.function.given import Sample
from difftest.function.judging import Judge, Ruling
from difftest.function.numerical import Audit, Slope, Slopes, audit
from difftest.function.source import Source
from difftest.function.surroundings import Surroundings
from difftest.function.traits import largest_size, typical_size
from difftest.judge.enclosure import plain_radius
from difftest.judge.singular import HEADROOM
from difftest.reference.step import flatten, unflatten
from difftest.verdicts import Verdict

REFUSED = "the reference has no answer for these values"
OTHER_FUNCTION = "the function gives other values in a wider dtype"
UNRELIABLE = "the reference's gradient is not the slope of its value"
NOT_A_MASK = "-inf is no mask here"
INNER_POLE = "one of its ops has no slope there"
NO_SLOPE = "no numerical derivative is accurate enough"


@dataclass(frozen=True)
class Blame:
    """Of one array of an answer: either elements, or a direction along which it is wrong."""

    bad: Array | None = None
    expected: Array | None = None
    slopes: tuple[Slopes, Slope] | None = None


@dataclass(frozen=True)
class Outcome:
    attempt: Attempt
    derivative: Derivative
    verdict: Verdict
    reason: str = ""
    run: Run | None = None
    blamed: Mapping[int, Blame] = field(default_factory=dict)  # by leaf, or for a value by output
    error: Raised | None = None
    elements: int = 0
    judged: int = 0
    lost: bool = False
    plain: bool = False  # every element is the truth, rounded
    audit: Audit | None = None

    @classmethod
    def of_error(cls, attempt: Attempt, error: Raised) -> "Outcome":
        return cls(attempt, VJP if error.backward else FORWARD, Verdict.ERROR, error=error)


@dataclass(frozen=True)
class Examiner:
    subject: Callee
    source: Source
    dtype: FloatType  # whose rounding the answers are allowed
    first: Run  # of the given inputs
    thorough: bool = False  # `imprecise` fails, so it must not be said lightly

    def examine(self, attempt: Attempt, always_audit: bool = False) -> list[Outcome]:
        """The value's outcome if it has one, and then the gradient's unless the value failed."""
        if attempt.masked is not None and not self._takes_masks(attempt.sample, attempt.masked):
            return []
        try:
            plain = self._plain(attempt)
            run = plain if attempt.way == PLAIN else self.subject.run(plain.sample, attempt.way)
        except Raised as error:
            return [self._raised(attempt, error)]
        leaves = [at for at in run.sample.wrt if at in (attempt.way.only or run.sample.wrt)]
        leaves = leaves if attempt.masked is None else [attempt.masked]
        among = flatten(
            [np.full(run.sample.values[at].shape, at in leaves) for at in run.sample.wrt]
        )
        if run is not plain and self._is_alike(run, plain, among):
            size = int(among.sum())
            return [Outcome(attempt, VJP, Verdict.MATCH, elements=size, judged=size)]
        try:
            around = Surroundings(self.source, run.sample, self.dtype)
        except Raised:
            return [_dropped(attempt, REFUSED)]
        if attempt.varied and (reason := self._why_unfit(attempt, around, run)):
            return [_dropped(attempt, reason)]
        outcomes = []
        if attempt.way.output is None:
            outcomes.append(self._value(attempt, run, around))
            if outcomes[0].verdict.fails or outcomes[0].reason == OTHER_FUNCTION:
                return outcomes
            if outcomes[0].verdict is not Verdict.MATCH:
                around.learn_from(flatten(run.outputs))
        gradient = self._gradient(attempt, run, around, among)
        is_audited = attempt.way == PLAIN and (self.source.is_own or always_audit) and gradient.run
        if is_audited or (gradient.verdict.fails and not self.source.is_own):
            gradient = self._audited(gradient, run, leaves)
        return [*outcomes, gradient]

    @cached_property
    def is_hand_written(self) -> bool:
        return self.subject.is_hand_written(self.first.sample)

    def _takes_masks(self, sample: Sample, leaf: int) -> bool:
        """Whether one very negative number is as good as another. Else -inf is never sent."""
        x = sample.values[leaf]
        masks, low = np.isneginf(x), -1e3 - 2 * largest_size(x)
        try:
            first, second = (
                self.source.values(sample.with_value(leaf, np.where(masks, value, x)))
                for value in (low, 2 * low)
            )
        except Raised:
            return False
        if first.shape != second.shape:
            return False
        same = np.isclose(first, second, 16 * self.source.value_precision.eps, 0)
        return bool(
            (same | (masks.ravel() & (first < low / 2) if first.size == x.size else False)).all()
        )

    def _plain(self, attempt: Attempt) -> Run:
        if attempt.seeds is None:
            given = attempt.sample is self.first.sample
            return self.first if given else self.subject.run(attempt.sample)
        sample = (
            attempt.sample if attempt.sample.cotangents else self.subject.run(attempt.sample).sample
        )
        return self.subject.run(replace(sample, cotangents=attempt.seeds(sample.cotangents)))

    def _raised(self, attempt: Attempt, error: Raised) -> Outcome:
        if attempt.may_refuse:
            return Outcome(
                attempt, VJP, Verdict.UNSUPPORTED, f"it refuses {attempt.word}", error=error
            )
        if attempt.varied:
            try:
                fit = bool(np.isfinite(self.source.values(attempt.sample)).all())
            except Raised:
                fit = False
            if not fit or (self.source.value.fn is self.subject.fn and not error.backward):
                return _dropped(attempt, REFUSED)
        return Outcome.of_error(attempt, error)

    def _is_alike(self, run: Run, plain: Run, among: Array) -> bool:
        pairs = [(run.gradient[among], plain.gradient[among])]
        if len(run.outputs) == len(plain.outputs):
            pairs.append((flatten(run.outputs), flatten(plain.outputs)))
        return all(
            a.shape == b.shape
            and (
                (np.abs(a - b) <= plain_radius(b, self.dtype) / 4)
                | (a == b)
                | (np.isnan(a) & np.isnan(b))
            ).all()
            for a, b in pairs
        )

    def _why_unfit(self, attempt: Attempt, around: Surroundings, run: Run) -> str:
        """A variation must not lead where the given inputs do not: out of the domain or range."""
        values, before = around.centre[around.values], flatten(self.first.outputs)
        fits = np.abs(values) < self.dtype.max / HEADROOM
        if attempt.masked is not None:
            fits |= np.isneginf(values) & (values.size == run.sample.values[attempt.masked].size)
        if not fits.all() and (~fits).mean() > (~np.isfinite(before)).mean():
            return REFUSED
        if attempt.masked is None or attempt.sample.sizes:
            return ""
        # A mask changes what its neighbours get, which a function of one number does not.
        at, kept = (
            run.sample.wrt.index(attempt.masked),
            np.isfinite(run.sample.values[attempt.masked]),
        )
        own, old = (run.sample.split(one.gradient)[at] for one in (run, self.first))
        if own.shape == old.shape and np.array_equal(own[kept], old[kept]):
            return NOT_A_MASK
        if not around.is_finite or not (np.isfinite(own).all() or self.is_hand_written):
            return NOT_A_MASK
        return ""

    def _value(self, attempt: Attempt, run: Run, around: Surroundings) -> Outcome:
        observed = flatten(run.outputs)
        if observed.size != around.values.stop:
            return _dropped(attempt, OTHER_FUNCTION)
        ruling = self._ruling(around, FORWARD, observed, np.ones(observed.shape, bool))
        is_own = self.source.value.fn is self.subject.fn and attempt.way == PLAIN
        if is_own and ruling.verdict.fails:
            return _dropped(attempt, OTHER_FUNCTION)
        shapes = [out.shape for out in run.outputs]
        return _outcome(attempt, FORWARD, run, ruling, range(len(shapes)), shapes, observed.size)

    def _gradient(self, attempt: Attempt, run: Run, around: Surroundings, among: Array) -> Outcome:
        ruling, sample = self._ruling(around, VJP, run.gradient, among), run.sample
        shapes = [sample.values[at].shape for at in sample.wrt]
        found = _outcome(attempt, VJP, run, ruling, sample.wrt, shapes, int(among.sum()))
        if found.verdict.fails and self._differs_beside_zeros(run):
            return _dropped(attempt, OTHER_FUNCTION)
        if found.verdict is Verdict.NONFINITE and attempt.varied and self.source.is_own:
            at_kinks = not np.isfinite(around.centre[around.gradient][ruling.bad]).any()
            if at_kinks and not self.is_hand_written:
                return _dropped(attempt, INNER_POLE)
        return _as_missing(found, run)

    def _ruling(
        self, around: Surroundings, derivative: Derivative, observed: Array, among: Array
    ) -> Ruling:
        judge = Judge(around, derivative, observed, among, lambda: self.is_hand_written)
        return judge.rule(self.thorough)

    def _audited(self, found: Outcome, run: Run, leaves: Sequence[int]) -> Outcome:
        try:
            checked = audit(self.source, run.sample, self.dtype, leaves)
        except Raised:
            checked = Audit({}, dict.fromkeys(leaves, np.inf))
        found = replace(found, audit=checked)
        if not self.source.is_own:
            doubted = set(checked.wrong) & set(found.blamed) and found.verdict.fails
            return replace(_dropped(found.attempt, UNRELIABLE), audit=checked) if doubted else found
        if checked.wrong and not (found.verdict.fails and set(found.blamed) & set(checked.wrong)):
            blamed = {at: Blame(slopes=slopes) for at, slopes in checked.wrong.items()}
            nonfinite = all(slope.claims_a_nan for _, slope in checked.wrong.values())
            verdict = Verdict.NONFINITE if nonfinite else Verdict.WRONG
            return _as_missing(
                replace(found, verdict=verdict, reason="", blamed=blamed, lost=False), run
            )
        unshown = sum(
            run.sample.values[at].size for at, e in checked.accuracy.items() if np.isinf(e)
        )
        judged = max(found.judged - unshown, 0)
        if unshown and not judged and not found.verdict.fails:
            found = replace(found, verdict=Verdict.UNDEFINED, reason=NO_SLOPE)
        return replace(found, judged=judged)

    def _differs_beside_zeros(self, run: Run) -> bool:
        """An epsilon may depend on the dtype. That changes the slope at zero, but not the value."""
        sample = run.sample
        if self.source.value.fn is not self.subject.fn or sample.x.all():
            return False
        for share in 1e-2, 1e-4, 1e-6:
            tiny = self.dtype.round(share * (typical_size(sample.x) or 1))
            there = sample.at(np.where(sample.x == 0, tiny, sample.x))
            try:
                own, wide = flatten(self.subject.values(there)), self.source.values(there)
            except Raised:
                continue
            if np.any(
                np.abs(own - wide) > np.abs(wide) / 4 + 4 * self.dtype.eps * largest_size(wide)
            ):
                return True
        return False


def _dropped(attempt: Attempt, reason: str) -> Outcome:
    return Outcome(attempt, VJP, Verdict.UNDEFINED, reason)


def _outcome(
    attempt: Attempt,
    derivative: Derivative,
    run: Run,
    ruling: Ruling,
    keys: Sequence[int],
    shapes: Sequence[tuple[int, ...]],
    elements: int,
) -> Outcome:
    parts = zip(
        keys, unflatten(ruling.bad, shapes), unflatten(ruling.expected, shapes), strict=True
    )
    blamed = {key: Blame(bad, expected) for key, bad, expected in parts if bad.any()}
    return Outcome(
        attempt,
        derivative,
        ruling.verdict,
        ruling.reason,
        run,
        blamed,
        None,
        elements,
        ruling.judged,
        ruling.lost,
        ruling.plain,
    )


def _as_missing(found: Outcome, run: Run) -> Outcome:
    absent = all(run.grads[run.sample.wrt.index(at)] is None for at in found.blamed)
    return replace(found, verdict=Verdict.MISSING) if found.verdict.fails and absent else found
