"""Writes up a cause as a finding: where it lives, what others answer, and whether it recurs."""

import os
from collections.abc import Iterable, Sequence
from typing import Literal

import numpy as np

from difftest.cases.features import EXTREME, UNUSUAL
from difftest.errors import IncompleteError
from difftest.results.entry import ANY_INPUT
from difftest.results.model import Finding, Peer, Sighting
from difftest.runner import records
from difftest.runner.checks import Check, Setting
from difftest.runner.request import Selection
from difftest.runner.supervisor import DEATHS
from difftest.runner.triage import habits, repro
from difftest.runner.triage.causes import Cause, Triage
from difftest.runner.triage.trigger import Identity
from difftest.runner.worker import ENVIRONMENT, START_SECONDS
from difftest.spec.model import PROGRAM
from difftest.verdicts import Verdict

_SUBJECTS = {"forward": "value", "vjp": "gradient", "jvp": "jvp", "hvp": "second derivative"}
# Silent wrong answers first.
_COMPLAINTS = {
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


def write_up(cause: Cause, triage: Triage, selections: Sequence[Selection]) -> Finding:
    identity, check = cause.identity, cause.check
    known = all(sighting.known for sighting in cause.sightings)
    trials = _trials(cause, triage, selections, thorough=not known)
    own = [t for t in trials if t.setting.installation == check.setting.installation]
    sightings = _with_trials(cause, triage, own) if not known else cause.sightings
    scope = "" if known else _scope(own, sightings)
    summary = _summary(identity, scope)
    installation = check.setting.installation
    timeout = max(10, triage.executor.supervisor.limit(check.setting))
    source = repro.script(check, f"{summary}\nSeen with {installation.name}.", timeout)
    entry = next((entry for entry in triage.entries if entry.id == identity.id), None)
    names = (check.judgement.truth or check.truth).names(check.derivative)
    shapes = [array.shape for array in records.example(check).expected.values()]
    masks = check.judgement.failed(shapes) if check.judgement.bad else []
    return Finding(
        **dict(records.example(check)),
        **vars(identity),
        id=identity.id,
        known=all(sighting.known for sighting in sightings),
        reason=entry.reason if entry else "",
        summary=summary,
        scope=scope,
        rank=_rank(identity),
        environments=(installation.name,),
        targets=_distinct(s.target for s in sightings),
        devices=_distinct(s.device for s in sightings),
        dtypes=_distinct(s.dtype for s in sightings),
        checks=sum(sighting.checks for sighting in sightings),
        sightings=tuple(sightings),
        place=check.place,
        bad={
            n: tuple(np.flatnonzero(m)[:512].tolist()) for n, m in zip(names, masks, strict=False)
        },
        peers=tuple(
            _peer(t) for t in trials if t.place != check.place and t.case.dtype == check.case.dtype
        ),
        shrunk=cause.shrunk,
        recurs="untried" if known else _recurs(cause, triage, source),
        habit=None if known else habits.habit_of(identity, check, cause.failures, triage.executor),
        source=source,
        repro=f"repro/{identity.id}.py",
    )


def _trials(
    cause: Cause, triage: Triage, selections: Sequence[Selection], thorough: bool
) -> list[Check]:
    """The case on each framework's cheapest mode and, if thorough, on its own in every way."""
    check, dtype = cause.check, cause.check.case.dtype.name
    own, program = check.setting, check.case.program
    cause.trials[own.installation, own.mode, own.device, dtype] = check
    if check.verdict == Verdict.TIMEOUT:  # each trial might wait as long
        return [trial for trial in cause.trials.values() if trial]
    if thorough:
        for name in triage.request.all_dtypes:
            triage.trial(cause, own, name)
    for selection in selections:
        every = thorough and selection.installation == own.installation
        targets = sorted(selection.targets, key=lambda t: t[0].cost_of(program).signature)
        for mode, device in selection.targets if every else targets[:1]:
            pin = (
                own.pin if selection.installation.framework is own.installation.framework else None
            )
            try:
                triage.trial(cause, Setting(selection.installation, mode, device, "", pin), dtype)
            except IncompleteError:
                break  # that framework's own tasks report it
    return [trial for trial in cause.trials.values() if trial]


def _with_trials(cause: Cause, triage: Triage, trials: list[Check]) -> list[Sighting]:
    """Adds the places where only the shrunk case was seen to fail, with no checks of the run."""
    check, sightings = cause.check, list(cause.sightings)
    seen = {(s.target, s.device, s.dtype) for s in sightings}
    for trial in trials:
        place = trial.place
        same = (trial.verdict, trial.derivative) == (check.verdict, check.derivative)
        if same and (trial is check or (place.target, place.device, place.dtype) not in seen):
            fields = {"derivative": trial.derivative, "verdict": trial.verdict, "error": trial.gist}
            sightings.append(
                triage.marked(cause, Sighting.model_validate(dict(place) | fields | {"checks": 0}))
            )
    return sightings


def _scope(trials: list[Check], sightings: list[Sighting]) -> str:
    """Says "only" of a mode, device or dtype where the same case passed on another."""
    passed = [t.place for t in trials if not t.verdict.fails and t.verdict != Verdict.UNSUPPORTED]
    parts = []
    for field, word in ("target", "under "), ("device", "on "), ("dtype", "in "):
        failing = _distinct(getattr(sighting, field) for sighting in sightings)
        if any(getattr(place, field) not in failing for place in passed):
            parts.append(word + " and ".join(filter(None, [", ".join(failing[:-1]), failing[-1]])))
    return f"only {', '.join(parts)}" if parts else ""


def _summary(identity: Identity, scope: str) -> str:
    spelt = "" if identity.spelling in (identity.op, PROGRAM) else f" ({identity.spelling})"
    what = _SUBJECTS[identity.derivative]
    if identity.derivative == "forward" and identity.verdict in (Verdict.ERROR, *DEATHS):
        what = "forward pass"
    subject = f"The {what} of {identity.op}{spelt} in {identity.framework}"
    when = "on ordinary input" if identity.trigger == ANY_INPUT else f"given: {identity.trigger}"
    return f"{subject} {_COMPLAINTS[identity.verdict]} {when}{f'; {scope}' if scope else ''}."


def _rank(identity: Identity) -> int:
    rarity = 200 if identity.features & EXTREME else 100 if identity.features & UNUSUAL else 0
    order = list(_COMPLAINTS).index(identity.verdict)
    return rarity + 4 * order + list(_SUBJECTS).index(identity.derivative)


def _recurs(cause: Cause, triage: Triage, source: str) -> Literal["always", "flaky", "untried"]:
    """Once in a fresh process, and twice more in a worker."""
    check, supervisor = cause.check, triage.executor.supervisor
    if cause.confirmed and cause.confirmed.recurs != "untried":
        return cause.confirmed.recurs
    if not (check.verdict.fails and supervisor.pool.isolates):
        return "untried"
    for _ in range(0 if check.verdict in DEATHS else 2):
        if not any(
            again.verdict.fails for again in triage.executor.check(check.setting, check.case)
        ):
            return "flaky"
    if check.setting.device == "cpu" and check.verdict not in DEATHS:
        limit = supervisor.limit(check.setting)
        status, printed = supervisor.pool.script(check.setting.installation, source, limit)
        if status == 1 and repro.OBSERVED in printed:
            return "always"
    environment = {**ENVIRONMENT, **os.environ, **supervisor.pool.environment(check.setting.device)}
    python, seconds = check.setting.installation.executable, supervisor.limit(check.setting)
    return (
        "always"
        if repro.recurs(python, source, tuple(environment.items()), START_SECONDS + seconds)
        else "flaky"
    )


def _peer(check: Check) -> Peer:
    message = (check.message or check.judgement.reason).partition("\n")[0][:300]
    observed = records.observed(check)
    return Peer(**dict(check.place), verdict=check.verdict, observed=observed, message=message)


def _distinct(words: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(set(words)))
