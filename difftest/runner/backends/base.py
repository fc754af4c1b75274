"""What a run needs of whatever does its tasks."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Protocol

from difftest.errors import IncompleteError
from difftest.runner.plan import Task
from difftest.runner.tasks.context import TaskResult
from difftest.spec.model import Spec
from difftest.workers.config import Selection


class BackendLost(IncompleteError):
    """The backend can do no more tasks. Those that it finished stand."""


@dataclass(frozen=True)
class Offer:
    """What a backend can run of a request."""

    selections: list[Selection]
    problems: list[str]  # what was asked for by name, and cannot run
    spec_faults: list[str]  # modules that the specs import and the backend lacks


class Backend(Protocol):
    def offer(self, specs: Sequence[Spec]) -> Offer: ...

    def perform_all(
        self, tasks: Sequence[Task], selections: Sequence[Selection]
    ) -> Iterator[TaskResult]: ...

    def close(self) -> None:
        """Ends the run's processes. It may be called again."""
