"""Runs the cases of the baseline entries that no check has shown, to see if they are fixed."""

import itertools
from collections import defaultdict

import numpy as np

from difftest.checking import records
from difftest.checking.check import Check
from difftest.derivatives import FORWARD
from difftest.dtypes import FLOATS
from difftest.results.entry import Entry, Filed
from difftest.results.model import Fixed
from difftest.triage import fingerprint
from difftest.triage.fault import Fault
from difftest.triage.groups import sighting_of
from difftest.triage.identity import Identity
from difftest.triage.known import KnownFaults
from difftest.triage.workbench import Workbench
from difftest.verdicts import Verdict
from difftest.workers import cpu


def retry(entry: Entry, known: KnownFaults, bench: Workbench) -> Fault | list[Fixed]:
    """The fault if it still stands, or else the places where this run has shown it to be gone."""
    if not (entry.case and entry.covers_version(bench.version)):
        return []
    own, stated = entry.case.dtype, entry.dtypes or tuple(FLOATS)
    if own in stated and own not in bench.dtypes:
        return []
    dtypes = [dtype for dtype in stated if dtype in bench.dtypes]
    passed: dict[str, list[str]] = defaultdict(list)  # targets, by device
    for config in sorted(bench.selection.configs(), key=lambda c: c.mode.cost.signature):
        # Only in its own dtype is the case sure to have shown the fault, so that comes first.
        # A wrong value leaves its derivatives unjudged, so the value must be right too.
        variants = itertools.product([own, *dtypes], entry.derivatives)
        for number, (dtype, derivative) in enumerate(dict.fromkeys([*variants, (own, FORWARD)])):
            check = known.replay(entry, config, dtype, derivative)
            if check is None or (check.verdict == Verdict.UNSUPPORTED and not number):
                break
            if check.verdict in bench.failing:
                same = (check.verdict, derivative) == (entry.verdict, entry.derivative)
                stands = same and dtype in dtypes and not bench.generated_only
                return _standing(entry, check, known) if stands else []
            if not (number or check.judgement.after_wrong_value) and _is_only_excused(entry, check):
                bench.notes.append(
                    f"{entry.id} is not called fixed: its case is now {check.verdict} "
                    f"({check.judgement.reason}), and may get the same answer as before."
                )
                return []
        else:
            passed[config.device].append(config.target)
    if isinstance(entry, Filed) and not entry.could_show_on(cpu.features()):
        passed.pop("cpu", None)
    return [
        Fixed(
            id=entry.id,
            op=entry.op,
            framework=entry.framework,
            summary=entry.reason,
            environment=bench.selection.installation.name,
            targets=tuple(targets),
            devices=(device,),
            dtypes=tuple(dtypes),
        )
        for device, targets in passed.items()
        if dtypes and not entry.flaky
    ]


def _is_only_excused(entry: Entry, check: Check) -> bool:
    """Whether its own case passes though nothing shows that the answer has changed."""
    if check.verdict in (Verdict.MATCH, Verdict.CONVENTION) or not (entry.case and check.answer):
        return False
    if entry.verdict == Verdict.NONFINITE:
        return not all(x is None or np.isfinite(x).all() for x in check.answer.values)
    if entry.verdict == Verdict.MISSING:
        return any(x is None for x in check.answer.values)
    if entry.verdict != Verdict.WRONG:
        return False
    recorded = entry.case.observed
    return not recorded or fingerprint.alike(recorded, records.observed(check), check.case.dtype)


def _standing(entry: Entry, check: Check, known: KnownFaults) -> Fault:
    fault = Fault(Identity.of(entry), check, True, entry)
    fault.sighted(known.marked(fault.identity, sighting_of(check, check.verdict, 1)))
    return fault
