"""What every kind of task does: run signatures on targets, and account for their checks."""

import traceback
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from difftest.errors import IncompleteError, InputError
from difftest.reference.survey import Survey
from difftest.reference.truth import Truth
from difftest.results.model import Count
from difftest.runner.checks import Check, Setting
from difftest.runner.executor import Batch
from difftest.runner.ledger import Context, Ledger, Report
from difftest.runner.packs import Packs, Waiting
from difftest.runner.plan import Task
from difftest.runner.pool import Closed
from difftest.runner.tally import Rivals
from difftest.spec.model import Spec


class Shared:
    """One signature's cases with their truths, each made once for all targets."""

    def __init__(self, found: Survey, make: Callable[[str, int], Truth]) -> None:
        """`make` takes a dtype, and the number of a value set."""
        self.survey, self._make = found, make
        self._truths: dict[str, list[Truth]] = defaultdict(list)
        self.rivals = Rivals()
        self.finished = False  # every target has been given its batches
        self.waiting = 0  # batches that wait for a shared compile

    def batch(self, dtype: str, values: int, first: int = 0) -> Batch:
        truths = self._truths[dtype]
        truths += [self._make(dtype, number) for number in range(len(truths), values)]
        return Batch(truths[first:values], self.survey)


class Work(ABC):
    def __init__(self, task: Task, context: Context, packs: Packs, spec: Spec | None) -> None:
        self.task, self.context, self.packs = task, context, packs
        self.request, self.library = context.request, context.library
        (self.selection,) = (
            s for s in context.selections if s.installation.name == task.environment
        )
        self.framework = self.selection.installation.framework_name
        self.ledger = Ledger(context, self.selection, task.op, spec)

    def check(self) -> None:
        """Some of its batches may still wait in the packs afterwards."""
        with self._reporting():
            self._check()

    def report(self) -> Report:
        with self._reporting():
            return self.ledger.close(self.task.key, self._not_run())
        ledger = self.ledger
        faults, problems = tuple(ledger.spec_faults), tuple(ledger.problems)
        return Report(key=self.task.key, spec_faults=faults, problems=problems)

    @abstractmethod
    def _check(self) -> None: ...

    def _not_run(self) -> Sequence[Count]:
        return ()

    def _submit(self, setting: Setting, signature: Shared, batch: Batch) -> list[Check]:
        """The checks, or none yet if the batch waits for a shared compile."""
        if setting.mode.pack > 1:
            signature.waiting += 1
            done = partial(self._unpacked, setting, signature, batch)
            self.packs.add(Waiting(setting, batch, done))
            return []
        checks = self.ledger.executor.run(setting, batch)
        signature.rivals.add(*checks)
        return checks

    def _finish(self, signature: Shared) -> None:
        signature.finished = True
        if not signature.waiting:
            self.ledger.enter(signature.rivals)

    def _unpacked(
        self, setting: Setting, signature: Shared, batch: Batch, checks: list[Check] | None
    ) -> None:
        with self._reporting():
            signature.rivals.add(*(checks or self.ledger.executor.run(setting, batch)))
            signature.waiting -= 1
            if signature.finished:
                self._finish(signature)

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self.ledger.spec_faults.append(str(error))
        except IncompleteError as error:
            self.ledger.problems.append(str(error))
        except Closed:
            raise
        except Exception:  # the other tasks can still be done
            self.ledger.problems.append(
                f"difftest itself failed on {self.task.key}. Please report this:\n"
                + traceback.format_exc()
            )
