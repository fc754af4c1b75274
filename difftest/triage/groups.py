"""Sorts failing checks into groups that look alike, and keeps the smallest of each."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field, replace

import numpy as np

from difftest.cases.elements import all_like, one_element
from difftest.cases.features import SUBNORMAL, value_masks
from difftest.cases.model import Case
from difftest.checking.check import Check
from difftest.checking.counts import Counted
from difftest.reference.step import unflatten
from difftest.results.model import Sighting
from difftest.targets.spelling import ForcedSpelling
from difftest.triage.identity import NO_OP, all_features
from difftest.triage.untaken import UNTAKEN, leaks
from difftest.verdicts import Verdict


@dataclass(eq=False)
class FailureGroup:
    check: Check
    tested: ForcedSpelling
    verdict: Verdict
    features: frozenset[str]
    narrowed: tuple[Case, ...]  # the failing element by itself, if the program is elementwise
    marks: list[Counted] = field(default_factory=list)  # one for each check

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
        options = check.source.parts[0].options if check.source else frozenset()
        case = replace(check.case, options=options)
        for verdict, at in _kinds_of_element(check):
            narrowed = () if at is None else (one_element(case, at), all_like(case, at))
            features = all_features(narrowed[1] if narrowed else case, check.derivative)
            features |= {UNTAKEN} if leaks(check) else set()
            features |= {"zero"} if SUBNORMAL in features else set()  # it may be read so
            key = (
                check.place,
                check.derivative,
                verdict,
                check.error_signature,
                check.spelt,
                features,
            )
            group = FailureGroup(check, tested, verdict, features, narrowed, [mark])
            if old := self._groups.get(key):
                group = min(old, group, key=_plainness)
                group.marks = old.marks
                group.marks.append(mark)
            self._groups[key] = group

    def groups(self) -> list[FailureGroup]:
        """Those that are cheapest to shrink come first, and explain the others."""

        def order(group: FailureGroup) -> tuple[object, ...]:
            check = group.check
            cost = check.config.mode.cost_of(check.case.program).signature
            step = len(check.derivative.earlier)
            return step, cost, check.case.dtype.half, len(group.features), *_plainness(group)

        return sorted(self._groups.values(), key=order)


def _plainness(group: FailureGroup) -> tuple[int, int]:
    return len(group.check.case.text), group.check.case.size


def _kinds_of_element(check: Check) -> Iterator[tuple[Verdict, int | None]]:
    """One position for each kind of failing element, or None if they cannot be told apart."""
    truth, case, found = check.held_against, check.case, False
    for verdict, bad in check.judgement.bad.items() if truth.elementwise else ():
        shape = truth.tape.forward()[0].shape
        masks = unflatten(bad, [part.shape for part in truth.answer(check.derivative)])
        positions = np.flatnonzero(sum(mask for mask in masks if mask.shape == shape))
        inputs = [np.broadcast_to(case.inputs[name], shape).flat[positions] for name in case.floats]
        marks = [mask for x in inputs for mask in value_masks(x, case.coarsest).values()]
        marks += [x == inputs[0] for x in inputs]
        for first in np.unique(marks, axis=1, return_index=True)[1] if len(positions) else ():
            found = True
            yield verdict, int(positions[first])
    if not found:
        yield check.verdict, None
