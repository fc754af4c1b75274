"""Verifies whole specs: their examples, their declarations, and generated cases."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import cache, partial
from itertools import repeat
from multiprocessing import get_context

from difftest.cases.model import Case
from difftest.cases.values import LADDER
from difftest.derivatives import DERIVATIVES, Derivative
from difftest.dtypes import FLOAT64
from difftest.errors import IncompleteError, InputError
from difftest.program.nodes import calls
from difftest.reference.case_builder import draw, example_case
from difftest.reference.truth import Truth
from difftest.spec.library import Library, select
from difftest.spec.model import Spec
from difftest.verify import case, declarations, digits, examples, names, room
from difftest.verify.verification import Verification

SAMPLE = 6  # elements of a step for mpmath, except that it climbs the whole ladder of edge values


@dataclass(frozen=True)
class Plan:
    seed: int = 0
    signatures: int = 12
    values: int = 5
    derivatives: tuple[Derivative, ...] = DERIVATIVES


@dataclass
class SpecReport:
    """What verifying one spec found."""

    op: str
    sound: int = 0
    inconclusive: int = 0
    faults: dict[str, str] = field(default_factory=dict)  # each with one case that shows it
    unsupported: Counter[str] = field(default_factory=Counter)  # checks, by cause
    unreliable: list[str] = field(default_factory=list)

    def record(self, result: Verification, derivative: Derivative, under: str) -> None:
        if result.status == "wrong":
            self.add_fault(result.fault, *result.evidence, under)
        elif result.status == "sound":
            self.sound += 1
        elif result.unsupported:
            self.unsupported[f"{derivative}: {result.message}"] += 1
        else:
            self.inconclusive += 1
            if result.unreliable:
                self.unreliable.append(result.message)

    def add_fault(self, fault: str, *evidence: str) -> None:
        self.faults.setdefault(fault, "\n  ".join(filter(None, [fault, *evidence])))

    @property
    def problems(self) -> list[str]:
        return list(self.faults.values())


def exit_status(reports: Sequence[SpecReport]) -> int:
    if any(report.problems for report in reports):
        return InputError.exit_status
    return 0 if all(report.sound for report in reports) else IncompleteError.exit_status


def verify_all(words: Sequence[str], plan: Plan, jobs: int = 1) -> Iterator[SpecReport]:
    """One report for each spec that the words select, in order."""
    library, specs = select(words)
    names.check(specs, library)
    if min(jobs, len(specs)) == 1:
        yield from (verify(spec, library, plan) for spec in specs)
        return
    pool = ProcessPoolExecutor(min(jobs, len(specs)), get_context("spawn"))
    try:
        yield from pool.map(partial(_in_worker, tuple(words), plan), [s.name for s in specs])
    finally:
        pool.shutdown(cancel_futures=True)


@cache
def _library(words: tuple[str, ...]) -> Library:
    return select(words)[0]


def _in_worker(words: tuple[str, ...], plan: Plan, op: str) -> SpecReport:
    return verify(_library(words)[op], _library(words), plan)


def verify(spec: Spec, library: Library, plan: Plan) -> SpecReport:
    faults = *names.stray_spellings(spec), *examples.check(spec, library)
    report = SpecReport(spec.name, faults={text: text for text in faults})
    try:
        for fault in room.check(spec, library, plan.seed) if not report.problems else ():
            report.add_fault(fault)
        for drawn, budget in _cases(spec, library, plan, with_examples=not report.problems):
            found = len(report.problems)
            for under, truth in _truths(spec, drawn, library):
                the_case = f"The case is {truth.case.describe()}."
                for fault in declarations.check(spec, truth):
                    report.add_fault(fault, the_case, under)
                for derivative in plan.derivatives:
                    report.record(case.check(truth, derivative, budget), derivative, under)
                for lost in digits.check(spec, truth) if len(report.problems) == found else ():
                    report.add_fault(lost.fault, the_case, *lost.evidence, under)
                if len(report.problems) > found:
                    return report  # more cases would show the same fault, and slowly
    except InputError as error:
        report.add_fault(str(error))
    return report


def _cases(
    spec: Spec, library: Library, plan: Plan, with_examples: bool
) -> Iterator[tuple[Case, int]]:
    """Each case, with its budget for mpmath. The kinds of values rotate across signatures."""
    for example in spec.examples if with_examples else ():
        yield example_case(spec, example, library, FLOAT64), SAMPLE
    turn, has_both = 0, bool(spec.complex and not spec.complex.only)
    complex_ones = range(math.ceil(plan.signatures / 3) * has_both)
    for index, is_complex in (
        *zip(range(plan.signatures), repeat(False)),
        *zip(complex_ones, repeat(True)),
    ):
        drawn = draw(spec, library, plan.seed, index, is_complex)
        if not drawn.shapes.outputs:  # it has no cotangent
            yield drawn.case(FLOAT64, 0), SAMPLE
            continue
        size = sum(tensor.size for tensor in drawn.signature.inputs.values())
        # By default the first signature meets every kind. A large one gets one case.
        count = plan.values * (4 if index == 0 else 1)
        for number in range(turn, turn + count) if 0 < size < 2048 or not index else (0,):
            filled = drawn.case(FLOAT64, number)
            whole = index == 0 and filled.kind == LADDER and len([*calls(filled.program)]) == 1
            yield filled, case.BUDGET if whole else SAMPLE
            turn += 1


def _truths(spec: Spec, drawn: Case, library: Library) -> Iterator[tuple[str, Truth]]:
    yield "", Truth(drawn, library)
    for convention in spec.conventions:
        under = f"This is under the convention {convention.name!r}."
        yield under, Truth(drawn, library, {spec.name: convention.rule})
