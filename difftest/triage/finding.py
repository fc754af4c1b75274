"""Writes up a fault as a finding."""

from collections.abc import Sequence

import numpy as np

from difftest.cases.features import EXTREME, UNUSUAL
from difftest.checking import records
from difftest.checking.check import Check
from difftest.derivatives import FORWARD, Derivative
from difftest.results.entry import ANY_INPUT
from difftest.results.model import Finding, Peer, Sighting
from difftest.spec.model import PROGRAM
from difftest.triage import fingerprint, repro, spread
from difftest.triage.fault import Fault
from difftest.triage.identity import Identity
from difftest.triage.known import KnownFaults
from difftest.triage.recurrence import recurrence
from difftest.triage.workbench import Workbench
from difftest.verdicts import Verdict
from difftest.workers.supervisor import DEATHS

# Silent wrong answers first.
COMPLAINTS = {
    Verdict.WRONG: "is wrong",
    Verdict.MISSING: "is missing",
    Verdict.NONFINITE: "is NaN or infinite",
    Verdict.CRASH: "kills the process",
    Verdict.TIMEOUT: "never comes",
    Verdict.ERROR: "raises an exception",
    Verdict.INCONSISTENT: "differs between modes",
    Verdict.IMPRECISE: "loses accuracy",
    Verdict.CONVENTION: "follows another convention",
    Verdict.UNDEFINED: "is undefined",
    Verdict.UNSUPPORTED: "is unsupported",
}


def write_up(fault: Fault, baseline: KnownFaults, bench: Workbench) -> Finding:
    identity, check = fault.identity, fault.check
    known = all(sighting.known for sighting in fault.sightings)
    trials = spread.trials(fault, bench, thorough=not known)
    own = [t for t in trials if t.config.installation == check.config.installation]
    further = [] if known else spread.further_sightings(fault, own)
    sightings = [*fault.sightings, *(baseline.marked(identity, s) for s in further)]
    scope = "" if known else spread.scope(own, sightings)
    written = described(fault, sightings, bench, scope)
    entry = next(iter(baseline.named(identity.id)), None)
    others = (t for t in trials if t.place != check.place and t.case.dtype == check.case.dtype)
    return written.model_copy(
        update={
            "reason": entry.reason if entry else "",
            "peers": tuple(map(_peer, others)),
            "recurs": "untried" if known else recurrence(fault, bench, written.source),
            "habit": None if known else fingerprint.take(fault, bench),
        }
    )


def described(
    fault: Fault, sightings: Sequence[Sighting], bench: Workbench, scope: str = ""
) -> Finding:
    """All that can be said of it without running anything more."""
    identity, check = fault.identity, fault.check
    complaint = "loses every digit" if check.judgement.is_loss else COMPLAINTS[identity.verdict]
    summary = _summary(identity, complaint, scope)
    installation = check.config.installation
    timeout = max(10, bench.executor.supervisor.limit(check.config))
    example = records.example(check)
    names = check.held_against.names(check.derivative)
    shapes = [array.shape for array in example.expected.values()]
    masks = check.judgement.marked(shapes) if check.judgement.bad else []
    return Finding(
        **dict(example),
        **vars(identity),
        id=identity.id,
        known=all(sighting.known for sighting in sightings),
        summary=summary,
        scope=scope,
        rank=rank(identity),
        environments=(installation.name,),
        targets=tuple(sorted({s.target for s in sightings})),
        devices=tuple(sorted({s.device for s in sightings})),
        dtypes=tuple(sorted({s.dtype for s in sightings})),
        checks=sum(sighting.checks for sighting in sightings),
        sightings=tuple(sightings),
        place=check.place,
        bad={
            n: tuple(np.flatnonzero(m)[:512].tolist()) for n, m in zip(names, masks, strict=False)
        },
        shrunk=fault.shrunk,
        source=repro.script(check, f"{summary}\nSeen with {installation.name}.", timeout),
        repro=f"repro/{identity.id}.py",
    )


def _summary(identity: Identity, complaint: str, scope: str) -> str:
    spelt = "" if identity.spelling in (identity.op, PROGRAM) else f" ({identity.spelling})"
    what = identity.derivative.subject
    if identity.derivative == FORWARD and identity.verdict in (Verdict.ERROR, *DEATHS):
        what = "forward pass"
    subject = f"The {what} of {identity.op}{spelt} in {identity.framework}"
    when = "on ordinary input" if identity.trigger == ANY_INPUT else f"given: {identity.trigger}"
    return f"{subject} {complaint} {when}{f'; {scope}' if scope else ''}."


def rank(identity: Identity) -> int:
    rarity = 200 if identity.features & EXTREME else 100 if identity.features & UNUSUAL else 0
    order = list(COMPLAINTS).index(identity.verdict)
    return rarity + len(Derivative) * order + len(identity.derivative.earlier)


def _peer(check: Check) -> Peer:
    message = (check.message or check.judgement.reason).partition("\n")[0][:300]
    observed = records.observed(check)
    return Peer(**dict(check.place), verdict=check.verdict, observed=observed, message=message)
