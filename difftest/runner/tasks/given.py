"""The work of checking one program, on given values, on every target of one environment."""

import itertools
from collections.abc import Sequence
from dataclasses import replace

from difftest.checking.consistency import SignatureChecks
from difftest.checking.executor import Batch
from difftest.checking.shared_compile import SharedCompiles
from difftest.runner.plan import Task
from difftest.runner.tasks.base import Work
from difftest.runner.tasks.context import Context
from difftest.spec.library import Library
from difftest.spec.model import PROGRAM
from difftest.targets.spelling import ForcedSpelling, NoSpelling, choose
from difftest.workers.config import RunConfig


class GivenWork(Work):
    def __init__(self, task: Task, context: Context, batches: Sequence[Batch]) -> None:
        super().__init__(task, context, SharedCompiles(context.executor()), None)
        self._batches = batches
        self.checked = SignatureChecks()

    def _check(self) -> None:
        try:
            for batch, derivative in itertools.product(self._batches, self.request.derivatives):
                for config in self.selection.configs(derivative):
                    for forced in _forced_spellings(self.task.op, batch, config, self.library):
                        self.checked.add(*self.executor.run(replace(config, forced=forced), batch))
        finally:
            self.recorder.enter(self.checked)


def _forced_spellings(
    op: str, batch: Batch, config: RunConfig, library: Library
) -> list[ForcedSpelling]:
    """Each spelling of the subject that takes these arguments."""
    framework, program = config.installation.framework_name, batch.truths[0].case.program
    spellings = []
    for spelling in library[op].calls.get(framework, ()) if op in library else ():
        try:
            chosen = choose(
                program,
                batch.shapes.arguments,
                library,
                framework,
                (op, spelling.name),
                config.device,
            )
        except NoSpelling:
            break
        spellings += [(op, spelling.name)] if spelling in chosen.values() else []
    return spellings or [(op, PROGRAM)]
