"""Puts a spec through the checks that `difftest run` would make, up to the first that fails."""

from collections import Counter
from dataclasses import dataclass

from difftest.checking.check import Check
from difftest.checking.executor import Batch, Executor
from difftest.dtypes import FLOATS
from difftest.reference.case_builder import draw
from difftest.reference.truth import Truth
from difftest.runner.plan import Allowance
from difftest.runner.request import Request, select_targets
from difftest.spec.library import Library
from difftest.spec.model import Spec
from difftest.verdicts import Verdict
from difftest.workers.config import RunConfig
from difftest.workers.pool import Pool
from difftest.workers.supervisor import Supervisor


@dataclass(frozen=True)
class Trial:
    verdicts: Counter[Verdict]
    failure: Check | None


def trial(spec: Spec, library: Library, pool: Pool, target: str, seed: int) -> Trial:
    request = Request(targets=(target,), devices=("cpu",), seed=seed)
    selection = select_targets(request, pool)[0][0]
    (mode,) = selection.modes
    allowance = Allowance(request, spec, mode, mode.cost)
    executor = Executor(library, Supervisor(pool, request.timeout))
    verdicts: Counter[Verdict] = Counter()
    for index in range(allowance.signatures):
        drawn = draw(spec, library, seed, index)
        numbers = range(allowance.values_for(drawn.signature))
        for dtype, derivative in allowance.variants(index, index):
            truths = [Truth(drawn.case(FLOATS[dtype], n), library) for n in numbers]
            setting = RunConfig(selection.installation, mode, "cpu", derivative)
            for check in executor.run(setting, Batch(truths, drawn.shapes)):
                verdicts[check.verdict] += 1
                if check.verdict.fails:
                    return Trial(verdicts, check)
    return Trial(verdicts, None)
