"""The steps of triage, in order."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from difftest.checking.counts import Counted
from difftest.results.entry import Entry
from difftest.results.model import Finding, Fixed
from difftest.triage import explain, fixed
from difftest.triage.fault import Fault, Faults
from difftest.triage.finding import write_up
from difftest.triage.groups import FailureGroup
from difftest.triage.isolate import Isolator
from difftest.triage.known import KnownFaults
from difftest.triage.workbench import Workbench


@dataclass(frozen=True)
class Triaged:
    findings: tuple[Finding, ...] = ()
    fixed: tuple[Fixed, ...] = ()
    excused: Mapping[Counted, str] = field(default_factory=dict)  # why a check fails no more
    spec_faults: Mapping[str, str] = field(default_factory=dict)  # by the line at fault
    faults: Faults = field(default_factory=dict)  # for later tasks, which need not shrink them
    losses: tuple[Finding, ...] = ()
    filed: Mapping[str, frozenset[Counted]] = field(default_factory=dict)  # checks by finding


def triage(
    groups: Sequence[FailureGroup],
    bench: Workbench,
    baseline: Sequence[Entry],
    earlier: Faults,
    op: str | None,
) -> Triaged:
    """`earlier` are other tasks' faults. The baseline's cases for `op` are run again too."""
    known = KnownFaults(bench, baseline)
    isolator = Isolator(groups, known, bench)
    earlier = {name: fault.for_another_task() for name, fault in earlier.items()}
    faults: Faults = {}
    excused: set[Counted] = set()
    filed: set[Counted] = set()
    for group in known.split(groups):
        fault = (
            known.recognise(group, faults)
            or explain.explaining(group, earlier | faults, bench)
            or isolator.isolate(group, earlier | faults)
        )
        if fault:
            faults[fault.identity.id] = fault
            _file(group, fault, known)
        (filed if fault else excused).update(group.marks)
    explain.merge_into_simpler(faults, known, bench)
    gone = []
    for entry in known.entries:
        if entry.op == op and entry.id not in faults:
            if isinstance(found := fixed.retry(entry, known, bench), Fault):
                faults[entry.id] = found
            else:
                gone += found
    written = {name: write_up(fault, known, bench) for name, fault in faults.items()}
    findings = {name: finding for name, finding in written.items() if finding}
    why = dict.fromkeys(excused - filed, "the reference is not accurate here")
    for name in written.keys() - findings.keys():
        why |= dict.fromkeys(faults[name].marks, "a fresh process did not die of it")
    confirmed = {n: replace(faults[n].for_another_task(), confirmed=f) for n, f in findings.items()}
    return Triaged(
        tuple(findings.values()),
        tuple(gone),
        why,
        isolator.spec_faults,
        confirmed,
        filed={name: frozenset(faults[name].marks) for name in findings},
    )


def _file(group: FailureGroup, fault: Fault, known: KnownFaults) -> None:
    fault.samples += group.samples
    fault.marks += group.marks
    changed = known.departs(fault.identity.id, group)
    sighting = group.sighting().model_copy(update={"changed": changed})
    fault.sighted(known.marked(fault.identity, sighting))
