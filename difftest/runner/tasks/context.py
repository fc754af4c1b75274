"""What a task is given, and what it gives back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from pydantic import Field

from difftest.checking.executor import Executor
from difftest.checking.truth_cache import TruthCache
from difftest.results.model import Outcome, Record
from difftest.runner.plan import Task
from difftest.runner.request import Request
from difftest.runner.tasks.hangs import KnownHangs
from difftest.spec.library import Library
from difftest.triage.fault import Faults
from difftest.workers.config import Selection
from difftest.workers.pool import Pool
from difftest.workers.supervisor import Supervisor


@dataclass(frozen=True)
class SoFar:
    """By op and environment, whose several tasks meet the same faults."""

    faults: dict[tuple[str, str], Faults] = field(default_factory=dict)
    hangs: dict[tuple[str, str], KnownHangs] = field(default_factory=dict)


@dataclass(frozen=True)
class Context:
    request: Request
    library: Library
    selections: Sequence[Selection]
    pool: Pool
    progress: Callable[[Task, float], None] = lambda task, share: None
    room_for_truths: int = 0
    so_far: SoFar = field(default_factory=SoFar)

    @cached_property
    def truths(self) -> TruthCache:
        return TruthCache(self.library, self.room_for_truths)

    def executor(self) -> Executor:
        return Executor(self.library, Supervisor(self.pool, self.request.timeout))


class TaskResult(Record):
    key: str
    environment: str = ""
    outcome: Outcome = Outcome()
    descriptions: dict[str, dict[str, object]] = Field(default_factory=dict)  # by device
    notes: tuple[str, ...] = ()
    spec_faults: dict[str, str] = Field(default_factory=dict)  # by the line at fault
    problems: tuple[str, ...] = ()  # why it could not finish
    gaps: tuple[str, ...] = ()  # what it was to check and could not, however often it is tried
    programs: int = 0  # random ones that it ran
    begun: bool = True  # else its deadline had passed
