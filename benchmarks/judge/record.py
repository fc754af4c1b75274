"""The frameworks' real answers for a catalogue run, kept so that they can be judged again.

A record is a folder of pickles, one file for each op and framework. Keep it outside git, and read
only your own.
"""

import contextlib
import gzip
import pickle
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from difftest.answer import Answer
from difftest.cases.model import Case, Input
from difftest.checking.check import Check
from difftest.checking.consistency import SignatureChecks
from difftest.checking.shared_compile import SharedCompiles
from difftest.derivatives import FORWARD
from difftest.dtypes import FLOATS
from difftest.reference.truth import Truth
from difftest.runner import plan
from difftest.runner.backends import local
from difftest.runner.plan import Task
from difftest.runner.request import Request, select_targets
from difftest.runner.tasks.context import Context, TaskResult
from difftest.runner.tasks.op import OpWork
from difftest.runner.tasks.recorder import Recorder
from difftest.spec.bind import read_program
from difftest.spec.library import Library, select
from difftest.workers.pool import Pool

Row = dict[str, Any]  # one check: where and how it ran, its answer, and its verdict at the time


def record(request: Request, folder: Path, jobs: int) -> Iterator[str]:
    """Does the run's checks without its triage, and gives the key of each task that is done."""
    library, specs = select(request.specs)
    folder.mkdir(parents=True, exist_ok=True)
    with Pool(jobs) as pool:
        selections = select_targets(request, pool)[0]
        context = Context(request, library, selections, pool)

        def perform(tasks: list[Task]) -> list[TaskResult]:
            compiles = SharedCompiles(context.executor())
            works = [OpWork(task, context, compiles) for task in tasks]
            for work in works:
                work.recorder = _Writer(folder / f"{work.task.op}.{work.framework}.gz")
                work.check()
            compiles.flush()
            return [TaskResult(key=" ".join([work.task.key, *work.problems])) for work in works]

        tasks = list(plan.tasks(request, specs, selections, library))
        yield from (result.key for result in local.perform_all(tasks, perform, jobs))


class _Writer(Recorder):
    def __init__(self, path: Path) -> None:
        self._path = path
        path.unlink(missing_ok=True)

    def enter(self, checked: SignatureChecks) -> None:
        by_truth: dict[Truth, list[Check]] = defaultdict(list)
        for check in checked.settled():
            by_truth[check.truth] += [check] if check.ran else []
        with gzip.open(self._path, "ab", compresslevel=1) as file:
            for truth, checks in by_truth.items():
                pickle.dump((_plain_case(truth.case), [_row(c, checks) for c in checks]), file)


def _plain_case(case: Case) -> dict[str, Any]:
    return {
        "program": case.text,
        "dtype": case.dtype.name,
        "inputs": dict(case.inputs),
        "cotangents": case.cotangents,
        "tangents": dict(case.tangents),
        "kind": case.kind,
        "ranges": {n: (d.low, d.high) for n, d in case.domains.items() if d.kind == "index"},
    }


def _row(check: Check, beside: list[Check]) -> Row:
    def plain(answer: Answer | None) -> Any:
        return answer and (list(answer.values), list(answer.dtypes))

    alike = (
        c for c in beside if replace(c.config, derivative=check.config.derivative) == check.config
    )
    return {
        "target": check.config.target,
        "spelt": sorted(check.spelt),
        "derivative": str(check.derivative),
        "forward": plain(next((c.answer for c in alike if c.derivative is FORWARD), None)),
        "answer": plain(check.answer),
        "verdict": str(check.verdict),
        "reason": str(check.judgement.reason),
        "message": check.message[:600],
    }


def read(path: Path, library: Library) -> Iterator[tuple[Case, list[Row]]]:
    with gzip.open(path) as file, contextlib.suppress(EOFError):
        while True:
            stored, rows = pickle.load(file)
            inputs, ranges = stored["inputs"], stored["ranges"].items()
            case = Case(
                _program(stored["program"], library),
                FLOATS[stored["dtype"]],
                inputs,
                stored["cotangents"],
                stored["tangents"],
                domains={name: Input("index", inputs[name].shape, *ends) for name, ends in ranges},
                kind=stored["kind"],
            )
            yield case, rows


_program = lru_cache(64)(read_program)
