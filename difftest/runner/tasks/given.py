"""The work of checking one program, on given values, on every target of one environment."""

import itertools
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from difftest.checking.consistency import SignatureChecks
from difftest.checking.executor import Batch
from difftest.checking.shared_compile import SharedCompiles
from difftest.runner.plan import Task
from difftest.runner.tasks.base import Work
from difftest.runner.tasks.context import Context
from difftest.spec.model import PROGRAM
from difftest.spec.natives import answers_to
from difftest.targets.spelling import ForcedSpelling, NoSpelling, choose
from difftest.workers.config import RunConfig


class GivenWork(Work):
    def __init__(
        self, task: Task, context: Context, batches: Sequence[Batch], written: str = ""
    ) -> None:
        """`written` is the name by which the program calls the task's op."""
        super().__init__(task, context, SharedCompiles(context.executor()), None)
        self._batches, self._written = batches, written
        self.checked = SignatureChecks()

    def _check(self) -> None:
        try:
            for batch, derivative in itertools.product(self._batches, self.request.derivatives):
                for config in self.selection.configs(derivative):
                    for forced in self._spellings(batch, config):
                        self.checked.add(*self.executor.run(replace(config, forced=forced), batch))
        finally:
            self.recorder.enter(self.checked)

    def _spellings(self, batch: Batch, config: RunConfig) -> list[ForcedSpelling]:
        """Each of the op's that takes these arguments, but an alias only if it was written."""
        op, library, framework = self.task.op, self.library, config.installation.framework_name
        program, arguments, found = batch.truths[0].case.program, batch.shapes.arguments, []
        for spelling in library[op].calls.get(framework, ()) if op in library else ():
            if spelling.is_alias and not answers_to(spelling, framework, self._written):
                continue
            forced = op, spelling.name
            with suppress(NoSpelling):
                chosen = choose(program, arguments, library, framework, forced, config.device)
                found += [forced] * (spelling in chosen.values())
        return found or [(op, PROGRAM)]
