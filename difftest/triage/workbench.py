"""What every step of triage works with."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from difftest.cases.model import Case
from difftest.checking.check import Check, of_derivative
from difftest.checking.executor import Executor
from difftest.derivatives import Derivative
from difftest.verdicts import Verdict
from difftest.workers.config import RunConfig, Selection


@dataclass(frozen=True)
class Workbench:
    executor: Executor
    selection: Selection  # the targets of the environment that failed
    peers: Sequence[Selection]  # those of every environment in the run
    failing: frozenset[Verdict]
    dtypes: tuple[str, ...]
    derivatives: tuple[Derivative, ...]  # empty means all
    generated_only: bool  # a baseline's own case does not count as a sighting
    notes: list[str] = field(default_factory=list)

    @property
    def version(self) -> str:
        return self.selection.installation.version

    @property
    def has_fresh_processes(self) -> bool:
        """It has none where the cases run in the caller's own process."""
        return self.executor.supervisor.pool.isolates

    def check(self, config: RunConfig, case: Case, derivative: Derivative) -> Check | None:
        return of_derivative(self.executor.check(config, case), derivative)
