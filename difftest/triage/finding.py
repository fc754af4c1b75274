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
from difftest.spec.natives import natives_of
from difftest.triage import fingerprint, plain_repro, repro, spread
from difftest.triage.fault import Fault
from difftest.triage.identity import Identity
from difftest.triage.kin import Kin, kin_of
from difftest.triage.known import KnownFaults
from difftest.triage.recurrence import recurrence
from difftest.triage.workbench import Workbench
from difftest.verdicts import Verdict
from difftest.workers import cpu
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


def write_up(fault: Fault, baseline: KnownFaults, bench: Workbench) -> Finding | None:
    """None for a death that does not recur."""
    identity, check = fault.identity, fault.check
    kin = kin_of(fault, baseline, bench)
    seen = [
        baseline.marked(identity, s, kin.accepted) if kin.accepted else s for s in fault.sightings
    ]
    known = all(sighting.known for sighting in seen)
    is_familiar = known or fault.is_from_elsewhere
    trials = spread.trials(fault, bench, thorough=not is_familiar)
    own = [t for t in trials if t.config.installation == check.config.installation]
    further = spread.further_sightings(fault, [check] if is_familiar else own)
    sightings = [*seen, *(_marked(identity, s, baseline, kin, known) for s in further)]
    on_cpu = spread.on_the_cpu(fault, bench)
    trials += [on_cpu] if on_cpu and on_cpu not in trials else []
    scope = "" if is_familiar else spread.scope([*own, *filter(None, [on_cpu])], sightings)
    written = described(fault, sightings, bench, scope)
    # What a user's code does cannot be remembered, and a known fault should cost no process.
    is_spared = known and check.runs_own_calls
    head = _head(written.summary, check)
    plain = None if is_spared else plain_repro.confirmed(check, head, bench)
    source = plain or written.source
    is_sure = known or (is_familiar and check.verdict not in DEATHS)
    recurs = "untried" if is_sure else recurrence(fault, bench, source, is_confirmed=bool(plain))
    if recurs is None:
        bench.notes.append(
            f"A {check.config.target} worker died or hung on {check.case.text}, and a fresh "
            "process did not. An earlier program may have corrupted it."
        )
        return None
    entry = next(iter(baseline.named(identity.id)), kin.entry if kin.accepted else None)
    is_flaky = recurs == "flaky" or (entry and entry.flaky)
    if is_flaky and check.source and check.verdict != Verdict.TIMEOUT:
        source = repro.retrying(source)
    others = (t for t in trials if t.place != check.place and t.case.dtype == check.case.dtype)
    return written.model_copy(
        update={
            "reason": entry.reason if entry else "",
            "peers": tuple(map(_peer, others)),
            "recurs": recurs,
            "habit": None if known and fault.entry else fingerprint.take(fault, bench),
            "source": source,
            "akin": kin.ids,
            "filed_under": kin.entry.cause if kin.entry else "",
            "upstream": kin.upstream,
            "known_in": kin.known_in,
            "cpus": (cpu.features(),) * (check.config.device != "gpu"),
            "gpu_only": bool(on_cpu and not on_cpu.verdict.fails and "cpu" not in written.devices),
        }
    )


def _marked(
    identity: Identity, sighting: Sighting, baseline: KnownFaults, kin: Kin, known: bool
) -> Sighting:
    """A known finding's own case is known in its own dtype, whichever the run asked for."""
    marked = baseline.marked(identity, sighting, kin.accepted)
    return marked.model_copy(update={"known": True}) if known else marked


def described(
    fault: Fault, sightings: Sequence[Sighting], bench: Workbench, scope: str = ""
) -> Finding:
    """All that can be said of it without running anything more."""
    identity, check = fault.identity, fault.check
    complaint = "loses every digit" if check.judgement.is_loss else COMPLAINTS[identity.verdict]
    shims = tuple(check.shims) if {s.target for s in sightings} == {check.config.target} else ()
    summary = _summary(identity, complaint, scope)
    if shims:
        summary += f" It runs at all only with difftest's stand-in for {' and '.join(shims)}."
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
        source=repro.script(check, _head(summary, check), timeout),
        shims=shims,
        natives=_natives(identity, check),
        repro=f"repro/{identity.id}.py",
    )


def _natives(identity: Identity, check: Check) -> tuple[str, ...]:
    """A composition has those of each of its ops."""
    spelt = {(identity.op, identity.spelling)} if identity.spelling != PROGRAM else check.spelt
    library, framework = check.truth.library, identity.framework
    return tuple(
        name
        for op, own in sorted(spelt)
        for spelling in (library[op].calls.get(framework, ()) if op in library else ())
        if spelling.name == own
        for name in natives_of(spelling, framework)
    )


def _head(summary: str, check: Check) -> str:
    return f"{summary} Seen with {check.config.installation.name}."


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
