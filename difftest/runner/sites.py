"""Where a run's tasks are done: on this machine, or on a cluster."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Protocol

from difftest.errors import IncompleteError
from difftest.runner import local
from difftest.runner.ledger import Causes, Context, Report
from difftest.runner.plan import Task
from difftest.runner.pool import Pool
from difftest.runner.request import Request, Selection, select_targets
from difftest.runner.stock import ROOM, Stock
from difftest.runner.task import perform
from difftest.spec.library import Library
from difftest.spec.model import Spec
from difftest.verify import names


class SiteLost(IncompleteError):
    """The site can do no more tasks. Those that it finished stand."""


@dataclass(frozen=True)
class Offer:
    """What a site can run of a request."""

    selections: list[Selection]
    problems: list[str]  # what was asked for by name, and cannot run
    spec_faults: list[str]  # modules that the specs import and the site lacks


class Site(Protocol):
    def offer(self, specs: Sequence[Spec]) -> Offer: ...

    def perform_all(
        self, tasks: Sequence[Task], selections: Sequence[Selection]
    ) -> Iterator[Report]: ...

    def close(self) -> None:
        """Ends the run's processes. It may be called again."""


class ThisMachine:
    def __init__(
        self, request: Request, library: Library, jobs: int, progress: Callable[[Task, float], None]
    ) -> None:
        self._request, self._library, self._jobs, self._progress = request, library, jobs, progress
        self._pool = Pool(jobs)
        self._causes: Causes = {}

    def offer(self, specs: Sequence[Spec]) -> Offer:
        return offer(self._request, specs, self._pool)

    def perform_all(
        self, tasks: Sequence[Task], selections: Sequence[Selection]
    ) -> Iterator[Report]:
        stock = Stock(ROOM if len(selections) > 1 else 0)
        request, library = self._request, self._library
        context = Context(
            request, library, selections, self._pool, self._progress, stock, self._causes
        )
        return local.perform_all(tasks, partial(perform, context=context), self._jobs)

    def close(self) -> None:
        self._pool.close()


def offer(request: Request, specs: Sequence[Spec], pool: Pool) -> Offer:
    """What this process's machine can run."""
    selections, problems = select_targets(request, pool)
    faults = [
        fault
        for selection in selections
        if selection.installation.interpreter is None
        for spec in specs
        for fault in names.missing_imports(spec, selection.installation.framework_name)
    ]
    return Offer(selections, problems, faults)
