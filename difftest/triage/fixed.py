"""Runs the cases of the baseline entries that no check has shown, to see if they are fixed."""

from difftest.checking.check import Check
from difftest.results.entry import Entry
from difftest.results.model import Fixed
from difftest.triage.fault import Fault
from difftest.triage.groups import sighting_of
from difftest.triage.identity import Identity
from difftest.triage.known import KnownFaults
from difftest.triage.workbench import Workbench
from difftest.verdicts import Verdict


def retry(entry: Entry, known: KnownFaults, bench: Workbench) -> Fault | Fixed | None:
    """The fault if it still stands, and None if this run cannot tell."""
    if not (
        entry.case and entry.case.dtype in bench.dtypes and entry.covers_version(bench.version)
    ):
        return None
    passed: list[str] = []
    for config in sorted(bench.selection.configs(), key=lambda c: c.mode.cost.signature):
        check = known.replay(entry, config)
        if check and check.verdict in bench.failing:
            stands = check.verdict == entry.verdict and not bench.generated_only
            return _standing(entry, check, known) if stands else None
        if check and check.verdict != Verdict.UNSUPPORTED:
            passed.append(config.target)
    if not passed or entry.flaky:
        return None
    return Fixed(
        id=entry.id,
        op=entry.op,
        framework=entry.framework,
        summary=entry.reason,
        environment=bench.selection.installation.name,
        targets=tuple(dict.fromkeys(passed)),
    )


def _standing(entry: Entry, check: Check, known: KnownFaults) -> Fault:
    fault = Fault(Identity.of(entry), check, True, entry)
    fault.sighted(known.marked(fault.identity, sighting_of(check, check.verdict, 0)))
    return fault
