"""Files failures under a fault that has been found already, to spare shrinking them."""

from dataclasses import replace

from difftest.results.entry import symptom
from difftest.triage.fault import Fault, Faults
from difftest.triage.groups import FailureGroup
from difftest.triage.identity import all_features
from difftest.triage.known import KnownFaults
from difftest.triage.workbench import Workbench
from difftest.verdicts import Verdict


def explaining(group: FailureGroup, faults: Faults, bench: Workbench) -> Fault | None:
    """A fault whose trigger the group has, and which is at work where the group was seen."""
    check = group.check
    for fault in faults.values() if group.verdict == Verdict.TIMEOUT else ():
        # Each try waits for the hang, so those of one spelling are not told apart.
        own = fault.identity
        if own.verdict == group.verdict and (own.op, own.spelling) == group.tested:
            return fault
    fitting = [
        fault
        for fault in faults.values()
        if group.may_be_of(fault.identity.op, fault.identity.spelling)
        and fault.identity.features <= group.features
        and symptom(group.sighting()) in fault.symptoms
        and _may_be_one(fault, group.departs)
    ]
    for fault in sorted(fitting, key=lambda fault: -len(fault.identity.features)):
        if check.place in fault.places or fault.is_at_work(bench, check):
            return fault
    return None


def merge_into_simpler(faults: Faults, known: KnownFaults, bench: Workbench) -> None:
    """Drops each fault that another would have explained, had that been found first."""
    for fault in list(faults.values()):
        if not fault.entry and (simpler := _simpler_than(fault, faults, bench)):
            del faults[fault.identity.id]
            simpler.samples += fault.samples
            simpler.marks += fault.marks
            for sighting in fault.sightings:
                simpler.sighted(known.marked(simpler.identity, sighting))


def _simpler_than(fault: Fault, faults: Faults, bench: Workbench) -> Fault | None:
    own, check = fault.identity, fault.check
    words = all_features(check.case, check.derivative)
    for other in sorted(faults.values(), key=lambda other: len(other.identity.features)):
        if (
            replace(other.identity, trigger=own.trigger) == own
            and other.identity.features <= words
            and not own.features <= all_features(other.check.case, check.derivative)
            and other.check.error_signature == check.error_signature
            and _may_be_one(other, fault.departs)
            and other.is_at_work(bench, check)
        ):
            return other
    return None


def _may_be_one(fault: Fault, departs: frozenset[str]) -> bool:
    """What is not of a known fault is not filed under it."""
    return fault.identity.id not in departs - fault.departs
