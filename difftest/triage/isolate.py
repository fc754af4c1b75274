"""Takes a failure that nothing explains down to its simplest case, which names the fault."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace

from difftest.checking.check import Check
from difftest.triage.fault import Fault, Faults
from difftest.triage.groups import FailureGroup
from difftest.triage.identity import identify
from difftest.triage.known import KnownFaults
from difftest.triage.shrink import Shrinker
from difftest.triage.workbench import Workbench
from difftest.verify import case as verify

MAX_SHRINKS = 60  # for one op in one environment
NOT_SHRUNK = "not shrunk"


def narrowed(group: FailureGroup, bench: Workbench, shows: Callable[[Check], bool]) -> Check:
    """The check of one element, if that shows the group's failure. Else the group's own check."""
    check = group.check
    found = (bench.check(check.config, case, check.derivative) for case in group.sample.narrowed)
    return next((one for one in found if one and shows(one)), check)


class Isolator:
    def __init__(
        self, groups: Sequence[FailureGroup], known: KnownFaults, bench: Workbench
    ) -> None:
        self._known, self._bench = known, bench
        self.spec_faults: dict[str, str] = {}  # by the line at fault
        self._shrinks = 0
        self._error_signatures: dict[str, set[str]] = defaultdict(set)  # by target
        for group in groups:
            self._error_signatures[group.check.config.target].add(group.check.error_signature)

    def isolate(self, group: FailureGroup, faults: Faults) -> Fault | None:
        """One of `faults`, or a new one. None if the reference is to blame."""
        keeps = self._known.stays_apart(group)
        check = narrowed(group, self._bench, lambda c: c.verdict == group.verdict and keeps(c))
        if self._reference_is_wrong(check):
            return None
        self._shrinks += 1
        within_budget = self._shrinks <= MAX_SHRINKS
        if within_budget:
            raised = self._error_signatures[check.config.target]
            check = Shrinker(self._bench.executor, check, raised, keeps).shrink()
            if self._reference_is_wrong(check):
                return None
        identity = identify(check, group.tested)
        identity = identity if within_budget else replace(identity, trigger=NOT_SHRUNK)
        fault = Fault(identity, check, within_budget, departs=group.departs)
        if old := faults.get(identity.id):
            if identity.id in fault.departs - old.departs:  # a new fault with a known one's id
                fault.sightings, fault.symptoms = old.sightings, old.symptoms
                fault.samples, fault.marks = old.samples, old.marks
            else:
                fault = old
        fault.places.add(group.check.place)
        return fault

    def _reference_is_wrong(self, check: Check) -> bool:
        """The framework is not blamed on the word of a reference that its own forward belies."""
        if check.answer is None or not check.verdict.fails:
            return False
        found = verify.check(check.held_against, check.derivative)
        if found.status == "wrong":
            self.spec_faults.setdefault(found.where or found.fault, found.message)
        return found.status == "wrong" or found.unreliable
