"""Runs a fault's case at other places, to say where it lives and what others answer."""

import contextlib
from collections.abc import Sequence
from dataclasses import replace

from difftest.checking.check import Check
from difftest.dtypes import COMPLEX
from difftest.errors import IncompleteError
from difftest.results.model import Sighting
from difftest.triage.fault import Fault
from difftest.triage.groups import sighting_of
from difftest.triage.workbench import Workbench
from difftest.verdicts import Verdict
from difftest.workers.config import RunConfig, Selection


def trials(fault: Fault, bench: Workbench, thorough: bool) -> list[Check]:
    """The case on each framework's cheapest mode and, if thorough, its own modes and dtypes too."""
    check, dtype = fault.check, fault.check.case.dtype_name
    own = check.config
    fault.trials[own.installation, own.mode, own.device, dtype] = check
    if check.verdict != Verdict.TIMEOUT:  # each trial might wait as long
        for name in bench.dtypes if thorough else ():
            if (name in COMPLEX) == (dtype in COMPLEX):
                fault.trial(bench, own, name)
        for selection in bench.peers:
            with contextlib.suppress(IncompleteError):  # that framework's own tasks report it
                for config in _configs(check, selection, thorough):
                    fault.trial(bench, config, dtype)
    devices = {
        device for selection in (bench.selection, *bench.peers) for device in selection.devices
    }
    return [t for t in fault.trials.values() if t and (t is check or t.config.device in devices)]


def on_the_cpu(fault: Fault, bench: Workbench) -> Check | None:
    """The case of a fault that was seen on a card, whether or not the run asked for the CPU."""
    check = fault.check
    if check.config.device != "gpu" or "cpu" not in check.config.mode.devices:
        return None
    if not bench.has_fresh_processes:
        return None
    if fault.entry and fault.entry.covers_device("cpu"):
        return None
    with contextlib.suppress(IncompleteError):
        return fault.trial(bench, replace(check.config, device="cpu"), check.case.dtype_name)
    return None


def _configs(check: Check, selection: Selection, thorough: bool) -> list[RunConfig]:
    own = check.config
    same_framework = selection.installation.framework is own.installation.framework
    configs = selection.configs(forced=own.forced if same_framework else None)
    if thorough and selection.installation == own.installation:
        return configs
    return sorted(configs, key=lambda c: c.mode.cost_of(check.case.program).signature)[:1]


def further_sightings(fault: Fault, trials: Sequence[Check]) -> list[Sighting]:
    """The places where only the shrunk case was seen to fail. That counts as one check."""
    check, seen = fault.check, {(s.target, s.device, s.dtype) for s in fault.sightings}
    symptoms = {(s.derivative, s.verdict) for s in fault.sightings}
    return [
        sighting_of(trial, trial.verdict, 1)
        for trial in trials
        if (trial.verdict, trial.derivative) == (check.verdict, check.derivative)
        and trial.ways == check.ways
        and (
            (trial.place.target, trial.place.device, trial.place.dtype) not in seen
            or (trial is check and (check.derivative, check.verdict) not in symptoms)
        )
    ]


def scope(trials: Sequence[Check], sightings: Sequence[Sighting]) -> str:
    """Says "only" of a mode, device or dtype where the same case passed on another."""
    passed = [t.place for t in trials if not t.verdict.fails and t.verdict != Verdict.UNSUPPORTED]
    parts = []
    for field, word in ("target", "under "), ("device", "on "), ("dtype", "in "):
        failing = sorted({getattr(sighting, field) for sighting in sightings})
        if any(getattr(place, field) not in failing for place in passed):
            parts.append(word + " and ".join(filter(None, [", ".join(failing[:-1]), failing[-1]])))
    return f"only {', '.join(parts)}" if parts else ""
