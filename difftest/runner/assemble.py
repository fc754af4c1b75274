"""The reports of a run's tasks, put together as its results."""

import shlex
import sys
import time
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

from difftest import __version__
from difftest.results.combine import combine
from difftest.results.model import Environment, Op, Results, Run, Shard, Timing
from difftest.runner.ledger import Report
from difftest.runner.request import Request, Selection
from difftest.verdicts import Verdict


@dataclass(frozen=True)
class Start:
    when: datetime = field(default_factory=lambda: datetime.now(UTC))
    clock: float = field(default_factory=time.monotonic)


def assemble(
    request: Request,
    ops: Mapping[str, Op],
    selections: Sequence[Selection],
    reports: Iterable[Report],
    problems: Sequence[str],
    start: Start,
    shard: Shard | None = None,
) -> Results:
    reports = sorted(reports, key=lambda report: report.key)
    outcome = combine(report.outcome for report in reports)
    problems = [*problems, *(problem for report in reports for problem in report.problems)]
    faults = [fault for report in reports for fault in report.spec_faults]
    ran = any(count.verdict != Verdict.UNSUPPORTED for count in outcome.counts)
    if not (ran or problems or faults or shard):
        reasons = dict.fromkeys(reason for count in outcome.counts for reason in count.reasons)
        why = "; ".join(list(reasons)[:3]) or "no chosen target has these ops and derivatives"
        problems.append(f"Nothing was checked: {why}.")
    run = Run(
        difftest=__version__,
        seed=request.seed,
        profile=request.profile,
        command=shlex.join(["difftest", *sys.argv[1:]]),
        environments=tuple(_environment(selection, reports) for selection in selections),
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
        notes=tuple(dict.fromkeys(note for report in reports for note in report.notes)),
        spec_faults=tuple({fault.split(": ")[0]: fault for fault in reversed(faults)}.values()),
        problems=tuple(dict.fromkeys(problems)),
    )
    return Results(run=run, **dict(outcome))


def _environment(selection: Selection, reports: Sequence[Report]) -> Environment:
    installation = selection.installation
    described: dict[str, Any] = {}
    reports = [report for report in reports if report.key.endswith(f" {installation.name}")]
    for report in reports:
        described |= report.descriptions
    return Environment(
        name=installation.name,
        framework=installation.framework_name,
        version=installation.version,
        python=installation.python,
        numpy=installation.numpy,
        devices=selection.devices,
        hardware={device: ", ".join(d["gpus"]) for device, d in described.items() if d["gpus"]},
        flags={name: value for d in described.values() for name, value in d["flags"].items()},
        targets=tuple(installation.framework.target(mode) for mode in selection.modes),
        programs=sum(report.programs for report in reports),
    )
