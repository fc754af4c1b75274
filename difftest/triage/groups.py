"""Sorts failing checks into groups that look alike, and keeps the smallest of each."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from operator import itemgetter

import numpy as np

from difftest.cases.elements import all_like, one_element
from difftest.cases.features import SUBNORMAL, value_masks
from difftest.cases.model import Case
from difftest.checking.check import Check
from difftest.checking.counts import Counted
from difftest.dtypes import Array
from difftest.reference.step import flatten
from difftest.results.model import Sighting
from difftest.targets.spelling import ForcedSpelling
from difftest.triage.identity import AFTER_OTHER_CALLS, NO_OP, all_features
from difftest.triage.untaken import UNTAKEN, leaks
from difftest.verdicts import Verdict


@dataclass(frozen=True, eq=False)
class Sample:
    """A failing check or, if its program is elementwise, one element of it."""

    check: Check
    at: int | None = None  # a flat position in the output

    @cached_property
    def narrowed(self) -> tuple[Case, ...]:
        """The element by itself, and the whole signature filled with it."""
        case = self.check.case_as_run
        return () if self.at is None else (one_element(case, self.at), all_like(case, self.at))

    @cached_property
    def features(self) -> frozenset[str]:
        case = self.narrowed[1] if self.narrowed else self.check.case_as_run
        words = all_features(case, self.check.derivative)
        words |= {UNTAKEN} if leaks(self.check) else set()
        words |= {AFTER_OTHER_CALLS} if self.check.needs_history else set()
        return words | {"zero"} if SUBNORMAL in words else words  # it may be read so

    @cached_property
    def failed(self) -> Array:
        """The flat positions in the answer of its wrong and its non-finite elements."""
        check, bad = self.check, self.check.judgement.bad
        masks = [bad[verdict] for verdict in (Verdict.WRONG, Verdict.NONFINITE) if verdict in bad]
        if not masks:
            return np.zeros(0, int)
        failed = np.flatnonzero(np.any(masks, axis=0))
        return failed if self.at is None else failed[_positions(check)[failed] == self.at]


@dataclass(eq=False)
class FailureGroup:
    sample: Sample  # the plainest
    tested: ForcedSpelling
    verdict: Verdict
    # Those whose answers are the least and the greatest multiple of the truth, with the multiple.
    # A second fault among the group's checks shows in one of these.
    least: tuple[float, Sample]
    greatest: tuple[float, Sample]
    marks: list[Counted] = field(default_factory=list)  # one for each check
    departs: frozenset[str] = frozenset()  # the known faults that would have answered otherwise

    @classmethod
    def of(cls, sample: Sample, tested: ForcedSpelling, departs: frozenset[str]) -> "FailureGroup":
        """A group of one."""
        return cls(sample, tested, sample.check.verdict, (0, sample), (0, sample), [], departs)

    @property
    def check(self) -> Check:
        return self.sample.check

    @property
    def features(self) -> frozenset[str]:
        return self.sample.features

    @property
    def samples(self) -> list[Sample]:
        return list(dict.fromkeys([self.sample, self.least[1], self.greatest[1]]))

    def may_be_of(self, op: str, spelling: str) -> bool:
        return (op, spelling) in {*self.check.spelt, self.tested, NO_OP}

    def sighting(self) -> Sighting:
        return sighting_of(self.check, self.verdict, len(self.marks))


def sighting_of(check: Check, verdict: Verdict, checks: int) -> Sighting:
    return Sighting(
        **dict(check.place),
        derivative=check.derivative,
        verdict=verdict,
        error=check.error_signature,
        checks=checks,
    )


class FailureGroups:
    def __init__(self) -> None:
        self._groups: dict[Hashable, FailureGroup] = {}

    def add(self, check: Check, tested: ForcedSpelling, mark: Counted) -> None:
        for group in _groups_in(check, tested):
            symptom = check.derivative, group.verdict, check.error_signature
            key = check.place, symptom, check.spelt, group.features
            kept = self._groups.setdefault(key, group)
            kept.sample = min(kept, group, key=_plainness).sample
            kept.least = min(kept.least, group.least, key=itemgetter(0))
            kept.greatest = max(kept.greatest, group.greatest, key=itemgetter(0))
            kept.marks.append(mark)

    def groups(self) -> list[FailureGroup]:
        """Those that are cheapest to shrink come first, and explain the others."""

        def order(group: FailureGroup) -> tuple[object, ...]:
            check = group.check
            cost = check.config.mode.cost_of(check.case.program).signature
            step = len(check.derivative.earlier)
            harder = check.needs_history, bool(check.shims), cost, check.case.dtype.half
            return step, *harder, len(group.features), *_plainness(group)

        return sorted(self._groups.values(), key=order)


def _plainness(group: FailureGroup) -> tuple[int, int]:
    return len(group.check.case.text), group.check.case.size


def _groups_in(check: Check, tested: ForcedSpelling) -> Iterator[FailureGroup]:
    """One for each kind of failing element, or one in all if they cannot be told apart."""
    whole, found = Sample(check), False
    ratios = _ratios(check)
    for verdict, failed in _kinds_of_element(check):
        found, at = True, _positions(check)[failed]
        ends = (np.argmin(ratios[failed]), np.argmax(ratios[failed]))
        least, greatest = ((ratios[failed[end]], Sample(check, int(at[end]))) for end in ends)
        yield FailureGroup(Sample(check, int(at.min())), tested, verdict, least, greatest)
    if not found:
        own = ratios[whole.failed]
        least, greatest = (own.min(initial=np.inf), whole), (own.max(initial=-np.inf), whole)
        yield FailureGroup(whole, tested, check.verdict, least, greatest)


def _ratios(check: Check) -> Array:
    """Observed over expected, flat. It is infinite where that is no number."""
    if not check.judgement.bad or check.observed is None:
        return np.zeros(0)
    with np.errstate(all="ignore"):
        ratios = check.observed / check.held_against.flat(check.derivative)
    return np.where(np.isfinite(ratios), ratios, np.inf)


def _positions(check: Check) -> Array:
    """For each element of an elementwise answer, its place in the output. -1 if it sums several."""
    truth = check.held_against
    out, parts = truth.tape.forward()[0], truth.answer(check.derivative)
    return flatten(
        [np.arange(p.size) if p.shape == out.shape else np.full(p.size, -1) for p in parts]
    )


def _kinds_of_element(check: Check) -> Iterator[tuple[Verdict, Array]]:
    """The flat positions in the answer of each kind of failing element."""
    truth, case = check.held_against, check.case
    for verdict, bad in check.judgement.bad.items() if truth.elementwise else ():
        shape, positions = truth.tape.forward()[0].shape, _positions(check)
        failed = np.flatnonzero(bad & (positions >= 0))
        inputs = [
            np.broadcast_to(case.inputs[n], shape).flat[positions[failed]] for n in case.floats
        ]
        marks = [mask for x in inputs for mask in value_masks(x, case.coarsest).values()]
        marks += [x == inputs[0] for x in inputs]
        if len(failed):
            kinds = np.unique(marks, axis=1, return_inverse=True)[1].ravel()
            yield from ((verdict, failed[kinds == kind]) for kind in range(kinds.max() + 1))
