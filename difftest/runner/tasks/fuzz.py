"""The work of checking some random programs on every target of one environment."""

import random
import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from difftest import ways
from difftest.checking.shared_compile import SharedCompiles
from difftest.derivatives import Derivative
from difftest.fuzz.cases import Filler
from difftest.fuzz.programs import Program, generate
from difftest.program.nodes import calls
from difftest.runner.detours import every_detour, further_of, ways_of
from difftest.runner.plan import Allowance, Task, rotated
from difftest.runner.tasks.base import SignatureRun, Work
from difftest.runner.tasks.context import Context, TaskResult
from difftest.targets.model import Mode
from difftest.triage.pipeline import Triaged
from difftest.verdicts import Verdict
from difftest.workers.config import RunConfig

_WITH_A_DETOUR = 0.4  # the share of programs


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
                self._detour(config, program, signature, values)
            self._finish(signature)
            self._done += 1
            self.context.progress(self.task, self._done / len(self.task.programs))

    def _configs(
        self, program: Program
    ) -> Iterator[tuple[RunConfig, list[tuple[str, Derivative]]]]:
        """Each target with its dtype and derivative, and the plainest in case it refuses those."""
        signature, dtypes = program.signature, self.request.dtypes_of(False)
        for mode, device in self.selection.targets:
            allowances = self._allowances(program, mode)
            usual = _shared(allowance.derivatives for allowance in allowances)
            if usual and all(allowance.applies for allowance in allowances):
                turn = rotated(self.request.seed, signature.op, signature.index, dtypes, usual)
                config = RunConfig(self.selection.installation, mode, device)
                yield config, list(dict.fromkeys([turn, (dtypes[0], usual[0])]))

    def _allowances(self, program: Program, mode: Mode) -> list[Allowance]:
        specs = (self.library[call.op] for call in calls(program.signature.program))
        return [Allowance(self.request, spec, mode, mode.cost) for spec in specs]

    def _detour(
        self, config: RunConfig, program: Program, signature: SignatureRun, values: int
    ) -> None:
        """Some programs run once more, in a way or two that all their ops allow."""
        index, allowances = program.signature.index, self._allowances(program, config.mode)
        chance = random.Random(repr((self.request.seed, index, config.target)))
        if chance.random() > _WITH_A_DETOUR and not ways.among(self.request.ways):
            return
        every = every_detour(
            config.mode,
            frozenset.intersection(*map(ways_of, allowances)),
            _shared(allowance.derivatives for allowance in allowances),
            _shared(map(further_of, allowances)),
        )
        count = chance.choice((0, 1, 1, 1, 2, 2, 2, 2))  # of ways
        shuffled = sorted(chance.sample(every, len(every)), key=lambda one: len(one.ways) != count)
        detour = next(filter(partial(self._can_take, config, signature), shuffled), None)
        if detour and (dtype := detour.dtype(self.request.dtypes_of(False), index)):
            config = replace(config, derivative=detour.derivative)
            self._aside(config, signature, signature.batch(dtype, range(values)), detour.ways)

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


def _shared(lists: Iterable[Sequence[Derivative]]) -> tuple[Derivative, ...]:
    every = list(lists)
    return tuple(d for d in Derivative if all(d in own for own in every))
