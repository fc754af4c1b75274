"""Files failures under a fault that has been found already, to spare shrinking them."""

from dataclasses import replace

from difftest.checking.check import Check
from difftest.results.entry import symptom
from difftest.triage.fault import Fault, Faults
from difftest.triage.groups import FailureGroup
from difftest.triage.identity import all_features
from difftest.triage.known import KnownFaults
from difftest.triage.workbench import Workbench
from difftest.verdicts import Verdict


def explaining(
    group: FailureGroup, faults: Faults, known: KnownFaults, bench: Workbench
) -> Fault | None:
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
    ]
    for fault in sorted(fitting, key=lambda fault: -len(fault.identity.features)):
        if check.place in fault.places or _accounts_for(fault, check, known, bench):
            return fault
    return None


def merge_into_simpler(faults: Faults, known: KnownFaults, bench: Workbench) -> None:
    """Drops each fault that another would have explained, had that been found first."""
    for fault in list(faults.values()):
        if not fault.entry and (simpler := _simpler_than(fault, faults, known, bench)):
            del faults[fault.identity.id]
            simpler.failures += fault.failures
            for sighting in fault.sightings:
                simpler.sighted(known.marked(simpler.identity, sighting))


def _simpler_than(
    fault: Fault, faults: Faults, known: KnownFaults, bench: Workbench
) -> Fault | None:
    own, check = fault.identity, fault.check
    words = all_features(check.case, check.derivative)
    for other in sorted(faults.values(), key=lambda other: len(other.identity.features)):
        if (
            replace(other.identity, trigger=own.trigger) == own
            and other.identity.features <= words
            and not own.features <= all_features(other.check.case, check.derivative)
            and other.check.error_signature == check.error_signature
            and _accounts_for(other, check, known, bench)
        ):
            return other
    return None


def _accounts_for(fault: Fault, check: Check, known: KnownFaults, bench: Workbench) -> bool:
    if fault.entry and known.breaks(fault.identity.id, check):
        return False
    return fault.is_at_work(bench, check)
