"""The work of checking some random programs on every target of one environment."""

import time
from collections.abc import Iterator
from dataclasses import replace

from difftest.fuzz.cases import Filler
from difftest.fuzz.programs import Program, generate
from difftest.program.nodes import calls
from difftest.runner.checks import Setting
from difftest.runner.ledger import Context, Report
from difftest.runner.packs import Packs
from difftest.runner.plan import Allowance, Task, rotated
from difftest.runner.work import Shared, Work
from difftest.verdicts import Verdict


class FuzzWork(Work):
    def __init__(self, task: Task, context: Context, packs: Packs) -> None:
        super().__init__(task, context, packs, None)
        self._done = 0

    def report(self) -> Report:
        return super().report().model_copy(update={"programs": self._done})

    def _check(self) -> None:
        assert self.task.programs and self.request.fuzz
        ops, seed = self.request.fuzz.ops, self.request.seed
        for index in self.task.programs:
            if self.task.deadline and time.time() > self.task.deadline:
                break
            program = generate(ops, self.library, self.framework, seed, index)
            filler = Filler(program, self.library, seed)
            signature = Shared(program.survey, filler.truth)
            values = self.request.values or filler.values
            for setting, variants in self._settings(program):
                for dtype, derivative in variants:
                    if self._takes(
                        replace(setting, derivative=derivative), signature, dtype, values
                    ):
                        break
            self._finish(signature)
            self._done += 1
            self.context.progress(self.task, self._done / len(self.task.programs))

    def _settings(self, program: Program) -> Iterator[tuple[Setting, list[tuple[str, str]]]]:
        """Each target with its dtype and derivative, and the plainest in case it refuses those."""
        signature, dtypes = program.signature, self.request.all_dtypes
        specs = [self.library[call.op] for call in calls(signature.program)]
        for mode, device in self.selection.targets:
            allowances = [Allowance(self.request, spec, mode, mode.cost) for spec in specs]
            usual = [d for d in mode.derivatives if all(d in a.derivatives for a in allowances)]
            if usual and all(allowance.applies for allowance in allowances):
                turn = rotated(self.request.seed, signature.op, signature.index, dtypes, usual)
                setting = Setting(self.selection.installation, mode, device, "")
                yield setting, list(dict.fromkeys([turn, (dtypes[0], usual[0])]))

    def _takes(self, setting: Setting, signature: Shared, dtype: str, values: int) -> bool:
        """A target that refuses the first value set is given no more."""
        if setting.mode.pack > 1:
            self._submit(setting, signature, signature.batch(dtype, values))
            return True
        first = self._submit(setting, signature, signature.batch(dtype, 1))
        if any(check.verdict == Verdict.UNSUPPORTED for check in first):
            return False
        if values > 1:
            self._submit(setting, signature, signature.batch(dtype, values, first=1))
        return True
