"""Where a task's checks go: into counts, conventions and findings."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from pydantic import Field

from difftest.errors import IncompleteError
from difftest.results.model import Count, Outcome, Record
from difftest.runner.behaviours import Behaviours
from difftest.runner.executor import Executor
from difftest.runner.plan import Task
from difftest.runner.pool import Pool
from difftest.runner.request import Request, Selection
from difftest.runner.stock import Stock
from difftest.runner.supervisor import Supervisor
from difftest.runner.tally import Rivals, Tally
from difftest.runner.triage.causes import Cause, Triage
from difftest.runner.triage.failures import Failures
from difftest.runner.triage.finding import write_up
from difftest.spec.library import Library
from difftest.spec.model import PROGRAM, Spec

Causes = dict[tuple[str, str], dict[str, Cause]]  # by op and environment, and then by id


class Report(Record):
    """All that comes back from a task."""

    key: str
    outcome: Outcome = Outcome()
    descriptions: dict[str, dict[str, object]] = Field(default_factory=dict)  # by device
    notes: tuple[str, ...] = ()
    spec_faults: tuple[str, ...] = ()
    problems: tuple[str, ...] = ()
    programs: int = 0  # random ones that it ran


@dataclass(frozen=True)
class Context:
    request: Request
    library: Library
    selections: Sequence[Selection]
    pool: Pool
    progress: Callable[[Task, float], None] = lambda task, share: None
    stock: Stock = field(default_factory=Stock)
    causes: Causes = field(default_factory=dict)


class Ledger:
    def __init__(self, context: Context, selection: Selection, op: str, spec: Spec | None) -> None:
        self.context, self.selection, self.op = context, selection, op
        self.supervisor = Supervisor(context.pool, context.request.timeout)
        self.executor = Executor(context.library, self.supervisor)
        self.triage = Triage(self.executor, context.request, selection)
        self.tally, self.failures = Tally(op), Failures()
        self.behaviours = Behaviours(spec) if spec else None
        self.spec_faults: list[str] = []
        self.problems: list[str] = []

    def enter(self, rivals: Rivals) -> None:
        for check in rivals.settled():
            tested = check.setting.pin or (self.op, PROGRAM)
            mark = self.tally.add(tested[1], check)
            if check.verdict in self.context.request.failing:
                self.failures.add(check, tested, mark)
            if self.behaviours:
                self.behaviours.add(tested[1], check)

    def close(self, key: str, extra: Sequence[Count] = (), replay: bool = True) -> Report:
        """With `replay`, the baseline's cases for this op are run again too."""
        triage, fixed, findings = self.triage, [], []
        # Only random programs have several tasks under one op, and meet the same faults in each.
        shared = self.context.causes.setdefault((self.op, self.selection.installation.name), {})
        triage.earlier = {name: cause.for_another_task() for name, cause in shared.copy().items()}
        try:
            groups = self.failures.groups()
            excused = triage.file_all(groups)
            filed = {mark for group in groups if group not in excused for mark in group.marks}
            for mark in {mark for group in excused for mark in group.marks} - filed:
                self.tally.withdraw(mark, "the reference is not accurate here")
            fixed = list(triage.replay(self.op)) if replay else []
            findings = [
                write_up(c, triage, self.context.selections) for c in triage.causes.values()
            ]
            if not self.behaviours:
                for cause, finding in zip(triage.causes.values(), findings, strict=True):
                    shared[finding.id] = replace(cause.for_another_task(), confirmed=finding)
        except IncompleteError as error:
            self.problems.append(str(error))
        behaviours, name = self.behaviours, self.selection.installation.name
        outcome = Outcome(
            counts=(*self.tally.counts(), *extra),
            findings=tuple(findings),
            conventions=tuple(behaviours.conventions()) if behaviours else (),
            accuracy=tuple(behaviours.accuracy.values()) if behaviours else (),
            fixed=tuple(fixed),
        )
        described = dict(self.context.pool.descriptions).items()
        return Report(
            key=key,
            outcome=outcome,
            descriptions={device: d for (env, device), d in described if env == name},
            notes=(*self.supervisor.notes, *triage.notes),
            spec_faults=(*self.spec_faults, *triage.spec_faults.values()),
            problems=tuple(self.problems),
        )
