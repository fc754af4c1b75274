"""Puts the results of a run's tasks together."""

import shlex
import sys
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

from difftest import __version__, ways
from difftest.results import coverage
from difftest.results.combine import combine
from difftest.results.model import Count, Environment, Op, Results, Run, Shard, Timing
from difftest.runner.request import Request
from difftest.runner.tasks.context import TaskResult
from difftest.spec.model import Spec
from difftest.spec.natives import by_framework
from difftest.workers.config import Selection


@dataclass(frozen=True)
class Start:
    when: datetime = field(default_factory=lambda: datetime.now(UTC))
    clock: float = field(default_factory=time.monotonic)


def listed(spec: Spec) -> Op:
    natives = (name for names in by_framework(spec).values() for name in names)
    return Op(family=spec.family, doc=spec.doc, natives=tuple(natives))


def assemble(
    request: Request,
    ops: Mapping[str, Op],
    selections: Sequence[Selection],
    task_results: Iterable[TaskResult],
    problems: Sequence[str],
    start: Start,
    shard: Shard | None = None,
    find_gaps: Callable[[Mapping[str, Op], Sequence[Count]], list[str]] = coverage.gaps,
    notes: Sequence[str] = (),
) -> Results:
    task_results = sorted(task_results, key=lambda result: result.key)
    outcome = combine(result.outcome for result in task_results)
    problems = [*problems, *(problem for result in task_results for problem in result.problems)]
    faults = dict(
        fault for result in reversed(task_results) for fault in result.spec_faults.items()
    )
    notes = [*notes, *(note for result in task_results for note in result.notes)]
    if not (problems or faults or shard):
        problems += find_gaps(ops, outcome.counts)
        problems += coverage.ways_not_taken(ways.among(request.ways), outcome.counts)
    problems += (gap for result in task_results for gap in result.gaps)
    run = Run(
        difftest=__version__,
        seed=request.seed,
        profile=request.profile,
        command=shlex.join(["difftest", *sys.argv[1:]]),
        environments=tuple(_environment(selection, task_results) for selection in selections),
        devices=tuple(dict.fromkeys(device for s in selections for device in s.devices)),
        timing=Timing(
            started=start.when.isoformat(timespec="seconds"),
            seconds=round(time.monotonic() - start.clock, 1),
        ),
        ops=dict(ops),
        fail_on=request.fail_on,
        baseline=request.baseline_path,
        shard=shard,
        shims={
            s.installation.framework.target(mode): mode.shims
            for s in selections
            for mode in s.modes
            if mode.shims
        },
        notes=tuple(dict.fromkeys(notes)),
        spec_faults=tuple(faults.values()),
        problems=tuple(dict.fromkeys(problems)),
    )
    return Results(run=run, **dict(outcome))


def _environment(selection: Selection, task_results: Sequence[TaskResult]) -> Environment:
    installation = selection.installation
    described: dict[str, Any] = {}
    task_results = [result for result in task_results if result.environment == installation.name]
    for result in task_results:
        described |= result.descriptions
    return Environment(
        name=installation.name,
        framework=installation.framework_name,
        version=installation.version,
        python=installation.python,
        numpy=installation.numpy,
        devices=selection.devices,
        hardware={device: ", ".join(d["gpus"]) for device, d in described.items() if d["gpus"]},
        flags={name: value for d in described.values() for name, value in d["flags"].items()},
        cpu=max((d.get("cpu", "") for d in described.values()), default=""),
        targets=tuple(installation.framework.target(mode) for mode in selection.modes),
        programs=sum(result.programs for result in task_results),
    )
