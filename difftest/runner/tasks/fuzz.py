"""The work of checking some random programs on every target of one environment."""

import time
from collections.abc import Iterator
from dataclasses import replace

from difftest.checking.shared_compile import SharedCompiles
from difftest.derivatives import Derivative
from difftest.fuzz.cases import Filler
from difftest.fuzz.programs import Program, generate
from difftest.program.nodes import calls
from difftest.runner.plan import Allowance, Task, rotated
from difftest.runner.tasks.base import SignatureRun, Work
from difftest.runner.tasks.context import Context, TaskResult
from difftest.triage.pipeline import Triaged
from difftest.verdicts import Verdict
from difftest.workers.config import RunConfig


class FuzzWork(Work):
    def __init__(self, task: Task, context: Context, compiles: SharedCompiles) -> None:
        super().__init__(task, context, compiles, None)
        self._done = 0

    def result(self) -> TaskResult:
        return super().result().model_copy(update={"programs": self._done})

    def _triage(self) -> Triaged:
        return self._through_shared_triage(self.task.op)

    def _check(self) -> None:
        assert self.task.programs and self.request.fuzz
        ops, seed = self.request.fuzz.ops, self.request.seed
        for index in self.task.programs:
            if self.task.deadline and time.time() > self.task.deadline:
                break
            program = generate(ops, self.library, self.framework, seed, index)
            filler = Filler(program, self.library, seed)
            signature = SignatureRun(program.shapes, filler.truth)
            values = self.request.values or filler.values
            for config, variants in self._configs(program):
                for dtype, derivative in variants:
                    if self._takes(
                        replace(config, derivative=derivative), signature, dtype, values
                    ):
                        break
            self._finish(signature)
            self._done += 1
            self.context.progress(self.task, self._done / len(self.task.programs))

    def _configs(
        self, program: Program
    ) -> Iterator[tuple[RunConfig, list[tuple[str, Derivative]]]]:
        """Each target with its dtype and derivative, and the plainest in case it refuses those."""
        signature, dtypes = program.signature, self.request.all_dtypes
        specs = [self.library[call.op] for call in calls(signature.program)]
        for mode, device in self.selection.targets:
            allowances = [Allowance(self.request, spec, mode, mode.cost) for spec in specs]
            usual = [
                Derivative(d)
                for d in mode.derivatives
                if all(d in a.derivatives for a in allowances)
            ]
            if usual and all(allowance.applies for allowance in allowances):
                turn = rotated(self.request.seed, signature.op, signature.index, dtypes, usual)
                config = RunConfig(self.selection.installation, mode, device)
                yield config, list(dict.fromkeys([turn, (dtypes[0], usual[0])]))

    def _takes(self, config: RunConfig, signature: SignatureRun, dtype: str, values: int) -> bool:
        """A target that refuses the first value set is given no more."""
        if config.mode.pack > 1:
            self._submit(config, signature, signature.batch(dtype, range(values)))
            return True
        first = self._submit(config, signature, signature.batch(dtype, [0]))
        if any(check.verdict == Verdict.UNSUPPORTED for check in first):
            return False
        if values > 1:
            self._submit(config, signature, signature.batch(dtype, range(1, values)))
        return True
