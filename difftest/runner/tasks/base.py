"""What every kind of task does: run signatures on targets, and account for their checks."""

import traceback
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cache, partial

from difftest.checking import another_way
from difftest.checking.check import Check
from difftest.checking.consistency import SignatureChecks
from difftest.checking.executor import Batch
from difftest.checking.honoured import part_for
from difftest.checking.shared_compile import SharedCompiles, Waiting
from difftest.derivatives import FORWARD
from difftest.errors import IncompleteError, InputError
from difftest.escape import visible
from difftest.reference.shapes import ProgramShapes
from difftest.reference.truth import Truth
from difftest.results.model import Outcome
from difftest.runner.detours import Detour
from difftest.runner.plan import Task
from difftest.runner.tasks.context import Context, TaskResult
from difftest.runner.tasks.recorder import Recorder
from difftest.spec.model import Spec
from difftest.targets.spelling import NoSpelling
from difftest.triage import losses
from difftest.triage.fault import Faults
from difftest.triage.pipeline import Triaged, triage
from difftest.triage.workbench import Workbench
from difftest.workers.config import RunConfig
from difftest.workers.pool import Closed


class SignatureRun:
    """One signature's cases with their truths, each made once for all targets."""

    def __init__(self, found: ProgramShapes, make: Callable[[str, int], Truth]) -> None:
        """`make` takes a dtype, and the number of a value set."""
        self.shapes, self._truth = found, cache(make)
        self.checked = SignatureChecks()
        self._honoured: dict[tuple[RunConfig, str, str], bool] = {}
        self.finished = False  # every target has been given its batches
        self.waiting = 0  # batches that wait for a shared compile

    def batch(self, dtype: str, numbers: Iterable[int]) -> Batch:
        return Batch([self._truth(dtype, number) for number in numbers], self.shapes)

    def honours(self, config: RunConfig, dtype: str, way: str) -> bool:
        """Whether the way makes a difference to it on this target."""
        if (key := (config, dtype, way)) not in self._honoured:
            truth = self._truth(dtype, 0)
            case = replace(truth.case, options=frozenset({way}))
            try:
                options = part_for(case, self.shapes, config, truth.library).options
            except NoSpelling:
                options = frozenset()
            self._honoured[key] = way in options and bool(self.shapes.outputs)
        return self._honoured[key]


class Work(ABC):
    def __init__(
        self, task: Task, context: Context, compiles: SharedCompiles, spec: Spec | None
    ) -> None:
        self.task, self.context, self.compiles = task, context, compiles
        self.request, self.library = context.request, context.library
        (self.selection,) = (
            s for s in context.selections if s.installation.name == task.environment
        )
        self.framework = self.selection.installation.framework_name
        self.executor = context.executor()
        self.recorder = Recorder(task.op, self.request.failing, spec)
        self.notes: list[str] = []
        self.spec_faults: dict[str, str] = {}  # by the line at fault
        self.problems: list[str] = []
        self.gaps: list[str] = []

    def check(self) -> None:
        """Some of its batches may still wait for a shared compile afterwards."""
        with self._reporting():
            self._check()

    def result(self) -> TaskResult:
        """Triages what failed."""
        triaged, outcome = Triaged(), Outcome()
        with self._reporting():
            triaged = self._triage()
        with self._reporting():
            outcome = self._outcome(triaged)
        described, name = dict(self.context.pool.descriptions).items(), self.task.environment
        return TaskResult(
            key=self.task.key,
            environment=name,
            outcome=outcome,
            descriptions={device: d for (env, device), d in described if env == name},
            notes=(*self.executor.supervisor.notes, *self.notes),
            spec_faults={**triaged.spec_faults, **self.spec_faults},
            problems=tuple(self.problems),
            gaps=tuple(self.gaps),
        )

    @abstractmethod
    def _check(self) -> None: ...

    def _triage(self) -> Triaged:
        return self._through_triage({}, None)

    def _through_shared_triage(self, op: str | None) -> Triaged:
        """What an earlier task of the op has shrunk and confirmed is not done again."""
        shared = self.context.so_far.faults.setdefault((self.task.op, self.task.environment), {})
        triaged = self._through_triage(shared.copy(), op)
        shared.update(triaged.faults)
        return triaged

    def _through_triage(self, earlier: Faults, op: str | None) -> Triaged:
        request = self.request
        bench = Workbench(
            self.executor,
            self.selection,
            self.context.selections,
            request.failing,
            request.all_dtypes,
            request.derivatives,
            generated_only=not request.examples,
            notes=self.notes,
        )
        triaged = triage(self.recorder.failures.groups(), bench, request.baseline, earlier, op)
        return replace(triaged, losses=losses.write_up(self.recorder.losses.groups(), bench))

    def _outcome(self, triaged: Triaged) -> Outcome:
        return self.recorder.outcome(triaged)

    def _submit(self, config: RunConfig, signature: SignatureRun, batch: Batch) -> list[Check]:
        """The checks, or none yet if the batch waits for a shared compile."""
        if config.derivative not in (FORWARD, *config.mode.derivatives):
            return self._aside(config, signature, batch, frozenset())
        if config.mode.pack > 1:
            signature.waiting += 1
            done = partial(self._compiled, config, signature, batch)
            self.compiles.add(Waiting(config, batch, done))
            return []
        checks = self.executor.run(config, batch)
        signature.checked.add(*checks)
        return checks

    def _aside(
        self, config: RunConfig, signature: SignatureRun, batch: Batch, taken: frozenset[str]
    ) -> list[Check]:
        """Runs those of the cases that suit these ways, or a further derivative."""
        suited = [t for t in batch.truths if another_way.suits(t, config.derivative, taken)]
        truths = [another_way.taken_in(truth, taken) for truth in suited]
        truths = [truth for truth in truths if not (truth.invalid and taken)]
        batch = replace(batch, truths=truths)
        checks = another_way.run(self.executor, config, batch) if truths else []
        signature.checked.add(*checks)
        return checks

    def _can_take(self, config: RunConfig, signature: SignatureRun, detour: Detour) -> bool:
        dtype = detour.dtype(self.request.dtypes_of(False), 0)
        config = replace(config, derivative=detour.derivative)
        return dtype is not None and all(
            signature.honours(config, dtype, way) for way in detour.ways
        )

    def _finish(self, signature: SignatureRun) -> None:
        signature.finished = True
        if not signature.waiting:
            self.recorder.enter(signature.checked)

    def _compiled(
        self, config: RunConfig, signature: SignatureRun, batch: Batch, checks: list[Check] | None
    ) -> None:
        with self._reporting():
            signature.checked.add(*(checks or self.executor.run(config, batch)))
            signature.waiting -= 1
            if signature.finished:
                self._finish(signature)

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self.spec_faults.setdefault(error.where or str(error), str(error))
        except IncompleteError as error:
            self.problems.append(str(error))
        except Closed:
            raise
        except (Exception, SystemExit):  # the other tasks can still be done
            self.problems.append(
                f"difftest itself failed on {self.task.key}. Please report this:\n"
                + visible(traceback.format_exc())
            )
