"""Triage for answers that have lost every digit. They fail no run, so they get less of its time."""

from collections.abc import Sequence
from dataclasses import replace

from difftest.results.model import Finding
from difftest.triage.fault import Fault, Faults
from difftest.triage.finding import described
from difftest.triage.groups import FailureGroup
from difftest.triage.identity import identify
from difftest.triage.isolate import NOT_SHRUNK, narrowed
from difftest.triage.shrink import Shrinker
from difftest.triage.workbench import Workbench

_MAX_SHRINKS = 24  # for one op in one environment
_BUDGET = 4000


def write_up(groups: Sequence[FailureGroup], bench: Workbench) -> tuple[Finding, ...]:
    losses: Faults = {}
    shrinks = 0
    for group in groups:
        loss = next((loss for loss in losses.values() if _explains(loss, group)), None)
        if loss is None:
            shrinks += 1
            loss = _isolated(group, bench, shrinks <= _MAX_SHRINKS)
            loss = losses.setdefault(loss.identity.id, loss)
        loss.sighted(group.sighting())
    return tuple(described(loss, loss.sightings, bench) for loss in losses.values())


def _explains(loss: Fault, group: FailureGroup) -> bool:
    own = loss.identity
    return (
        group.may_be_of(own.op, own.spelling)
        and own.features <= group.features
        and group.check.derivative in {own.derivative, *(s.derivative for s in loss.sightings)}
    )


def _isolated(group: FailureGroup, bench: Workbench, shrink: bool) -> Fault:
    if not shrink:
        identity = replace(identify(group.check, group.tested), trigger=NOT_SHRUNK)
        return Fault(identity, group.check, shrunk=False)
    check = narrowed(group, bench, lambda one: one.judgement.is_loss)
    check = Shrinker(bench.executor, check, budget=_BUDGET).shrink()
    return Fault(identify(check, group.tested), check, shrunk=True)
