"""Makes a failing case as simple as a budget allows, without sliding into another fault."""

import hashlib
from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from functools import lru_cache

import numpy as np

from difftest.cases import features
from difftest.cases.model import Case
from difftest.cases.simpler.programs import simpler_programs
from difftest.cases.simpler.shapes import simpler_shapes, smallest_shapes
from difftest.cases.simpler.values import simpler_values
from difftest.checking.check import Check
from difftest.checking.executor import Batch, Executor
from difftest.derivatives import FORWARD, JVP, VJP, Derivative
from difftest.dtypes import Array, Shape
from difftest.errors import InputError
from difftest.judge.rounding import Trial
from difftest.program.nodes import Compare, Node, calls, free_names, walk
from difftest.reference.case_builder import written_case
from difftest.reference.shapes import ProgramShapes, program_shapes
from difftest.reference.tensor import Tensor
from difftest.reference.truth import Truth
from difftest.spec.bind import read_program
from difftest.triage.identity import all_features
from difftest.verdicts import Verdict
from difftest.ways import among
from difftest.workers.config import RunConfig
from difftest.workers.supervisor import DEATHS

# In milliseconds by the modes' stated costs, not by the clock, so that a run can be repeated.
BUDGET, _FOR_VALUES = 100_000, 5000
_PRICE_OF_DEATH = {Verdict.CRASH: 1500, Verdict.TIMEOUT: 6000}
_BARE = ("-x", "x * x", "x * y", "x @ x", "sin(x)")  # programs with next to no op
SILENT = {Verdict.WRONG, Verdict.MISSING, Verdict.NONFINITE}


class Shrinker:
    def __init__(
        self,
        executor: Executor,
        check: Check,
        error_signatures: Collection[str] = (),
        keeps: Callable[[Check], bool] = lambda check: True,
        budget: float = BUDGET,
    ) -> None:
        """One fault may raise several exceptions, so a candidate may raise another.

        `error_signatures` are those of generated cases. Any other may mean an invalid candidate.
        `keeps` is a further condition on a candidate's failure.
        """
        self.keeps, self.budget = keeps, budget
        self.error_signatures = {check.error_signature, *error_signatures}
        self.executor, self.library = executor, executor.library
        self.case = check.case_as_run
        self.check = replace(check, truth=Truth(self.case, self.library))
        self.spent = 0.0
        self._verdicts: Collection[Verdict] = ()  # that pass for its own
        self._tried: set[bytes] = set()

    def shrink(self) -> Check:
        check = self.check
        if check.source is None or check.verdict == Verdict.INCONSISTENT or check.needs_history:
            return self.check
        self._lower_the_derivative()
        if self.check.ways:
            self._exhaust(_with_fewer_ways)
            self._without_the_op()
        passes = self._programs, simpler_shapes, simpler_values
        self._exhaust(simpler_values)  # first, since values need no compile
        self._exhaust(smallest_shapes)
        while sum(self._exhaust(candidates) for candidates in passes):
            self._lower_the_derivative()
        if self.spent >= self.budget:  # compiles have used it up, and may have freed some values
            self.spent = self.budget - min(_FOR_VALUES, self.budget / 4)
            self._exhaust(simpler_values)
        return self.check

    def without_ops(self) -> Check:
        """It may end with another silent verdict: a missing term is `wrong` beside other terms."""
        self._verdicts = SILENT
        self._exhaust(self._programs)
        return self.check

    def _without_the_op(self) -> None:
        """A way that fails whatever the op is one fault, and not one for each op."""
        taken, dtype, options = self.check.ways, self.case.dtype, self.case.options
        failing = []
        for text in _BARE if taken else ():
            program = read_program(text, self.library)
            values = {name: [2.0, 3.0] for name in free_names(program)}
            case = replace(written_case(program, values, self.library, dtype), options=options)
            check = self._run(self.check.config, case)[-1]
            failing += [check] * (check.ways == taken and check.verdict.fails)
            if failing and _symptom(failing[-1]) == _symptom(self.check):
                break
        if failing and self.check.verdict.fails:
            self.check = failing[-1 if _symptom(failing[-1]) == _symptom(self.check) else 0]
            self.case = self.check.case

    def _programs(self, case: Case) -> Iterator[Case]:
        """A part that becomes an input gets the value that a framework would have computed."""
        with np.errstate(all="ignore"):
            found = program_shapes(case, self.library, Trial(case.dtype, 0)).results.items()
        return simpler_programs(case, {n: t.value for n, t in found if isinstance(t, Tensor)})

    def _exhaust(self, candidates: Callable[[Case], Iterator[Case]]) -> bool:
        progressed = False
        while any(self._try(case) for case in candidates(self.case) if self.spent < self.budget):
            progressed = True
        return progressed

    def _lower_the_derivative(self) -> None:
        """A wrong hvp of a wrong vjp is the vjp's fault."""
        check = self.check
        for derivative in (d for d in check.config.derivative.earlier if d in (FORWARD, VJP)):
            if derivative == FORWARD and check.derivative != FORWARD and check.answer:
                continue  # the forward value came with the derivative, and was judged
            if (derivative, check.derivative) == (VJP, JVP) and check.runs_own_calls:
                continue  # a user may have written two rules, which `kin` tells apart
            for found in self._run(replace(check.config, derivative=derivative), self.case):
                both_silent = {found.verdict, check.verdict} <= SILENT
                if both_silent or _symptom(found) == _symptom(check):
                    self.check = found
                    return

    def _try(self, candidate: Case) -> bool:
        if not self._is_new(candidate):
            return False
        try:
            case, found = self._completed(candidate)
        except (InputError, ValueError, IndexError):
            return False
        derivative = self.check.derivative
        if not found.outputs or _order(case, derivative) >= _order(self.case, derivative):
            return False
        if _new_features(self.case, case, derivative):
            return False
        try:
            checks = self._run(self.check.config, case, found)
        except InputError:  # the candidate left what the spec's lines can handle
            return False
        # A wrong value hides its derivative's failure, save where the inputs or a later op happen
        # to hide that value. Plainer inputs, or fewer ops, then show it.
        masking = features.EXTREME | features.UNUSUAL
        masking |= {features.TIE} if len(calls(case.program)) == 1 else set()
        tamed = (
            features.of_values(self.case, derivative) - features.of_values(case, derivative)
        ) & masking
        fewer = len(calls(self.case.program)) - len(calls(case.program))
        alone = len(calls(case.program)) == 1 and _signature(case) == _signature(self.case)
        bared = tamed or fewer > 0 or alone
        unmasked = FORWARD if bared and self.check.verdict == Verdict.WRONG else derivative
        for check in checks:
            if (
                check.derivative in (derivative, unmasked)
                and self._is_same_failure(check)
                and self.keeps(check)
            ):
                self.case, self.check = case, check
                return True
        return False

    def _is_same_failure(self, check: Check) -> bool:
        verdict = self.check.verdict
        # Garbage in memory is at times NaN, and the finding should not depend on which.
        steadier = verdict == Verdict.NONFINITE and check.verdict == Verdict.WRONG
        same_calls = {op for op, _ in check.spelt - self.check.spelt} <= {"multiply"}
        return (
            same_calls
            and (steadier or check.verdict in (verdict, *self._verdicts))
            and check.error_signature in self.error_signatures
            and check.judgement.is_loss >= self.check.judgement.is_loss
        )

    def _run(
        self, config: RunConfig, case: Case, found: ProgramShapes | None = None
    ) -> list[Check]:
        cost = config.mode.cost_of(case.program)
        compiles = _signature(case) != _signature(self.case) or config != self.check.config
        price = cost.call + compiles * cost.signature * (2 if config.mode.pack > 1 else 1)
        self.spent += 20 + price * cost.weight(case.program)
        batch = Batch([Truth(case, self.library)], found or program_shapes(case, self.library))
        checks = self.executor.run(config, batch)
        self.spent += sum(_PRICE_OF_DEATH[c.verdict] for c in checks if c.verdict in DEATHS)
        return checks

    def _completed(self, candidate: Case) -> tuple[Case, ProgramShapes]:
        """The candidate with its program checked, and with cotangents and tangents that fit."""
        same = candidate.program is self.case.program
        program = candidate.program if same else read_program(candidate.text, self.library)
        inputs = {n: x for n, x in candidate.inputs.items() if n in free_names(program)}
        domains = {n: domain for n, domain in candidate.domains.items() if n in inputs}
        case = replace(candidate, program=program, inputs=inputs, domains=domains)
        if not case.floats:
            raise ValueError("nothing to differentiate")
        found = program_shapes(case, self.library)
        old = candidate.cotangents
        cotangents = [_fitted(old[min(at, len(old) - 1)], s) for at, s in enumerate(found.outputs)]
        tangents = {n: _fitted(case.tangents.get(n), inputs[n].shape) for n in case.floats}
        return replace(case, cotangents=tuple(cotangents), tangents=tangents), found

    def _is_new(self, case: Case) -> bool:
        digest = hashlib.blake2b(repr((_signature(case), self.check.config.derivative)).encode())
        for x in (*case.inputs.values(), *case.cotangents, *case.tangents.values()):
            digest.update(x.tobytes())
        new = digest.digest() not in self._tried
        self._tried.add(digest.digest())
        return new


def _with_fewer_ways(case: Case) -> Iterator[Case]:
    return (replace(case, options=case.options - {way}) for way in sorted(among(case.options)))


def _symptom(check: Check) -> object:
    return check.verdict, check.error_signature, check.judgement.is_loss


def _new_features(old: Case, new: Case, derivative: Derivative) -> frozenset[str]:
    """What is special about a candidate and was not before, so that it may show another fault."""
    added = all_features(new, derivative) - all_features(old, derivative) - {features.SCALAR}
    values = features.of_values(new, derivative)
    gone = features.of_values(old, derivative) - values
    if len(list(walk(new.program))) < len(list(walk(old.program))):
        added -= values | {features.USED_AGAIN}  # an intermediate became an input
    if features.literal_indices(old.program):
        added -= values  # and likewise literal indices
    if features.SUBNORMAL in gone:
        added -= {"zero"}  # the framework may have read it so
    if "negative value" in gone:
        added -= {features.TIE}  # they were equal but for the sign
    if len(_ops(new)) < len(_ops(old)):
        added -= features.of_shapes(new) | {features.PASSED}  # a branch may have returned it
    return added


def _ops(case: Case) -> set[str]:
    return {call.op for call in calls(case.program) if not call.symbol}


def _signature(case: Case) -> object:
    return case.text, [(n, x.shape, x.dtype) for n, x in case.inputs.items()], sorted(case.options)


def _fitted(seed: Array | None, shape: Shape) -> Array:
    if seed is None or not seed.size:
        return np.ones(shape)
    if seed.ndim == len(shape) and all(a >= b for a, b in zip(seed.shape, shape, strict=True)):
        return np.asarray(seed[tuple(map(slice, shape))])
    return np.resize(seed, shape)


@lru_cache(4)  # the case so far is compared with every candidate
def _order(case: Case, derivative: Derivative) -> tuple[float, ...]:
    """One total order for "simpler", so that shrinking ends, and ends in the same place."""
    arrays = [*case.inputs.values(), *case.cotangents, *case.tangents.values()]
    return (
        features.of_program(case.program).total(),
        len(list(walk(case.program))),
        len(features.literal_indices(case.program)),
        len(all_features(case, derivative)),
        features.has_extreme_values(arrays, case.dtype),
        sum(_compares_floats(part, case) for part in walk(case.program)),
        len(case.inputs),
        case.size,
        sum(x.ndim for x in case.inputs.values()),
        len(case.text),
        sum(int(digit) for digit in case.text if digit.isdigit()),
        sum(map(_clutter, arrays)),
    )


def _compares_floats(part: Node, case: Case) -> bool:
    """Such a predicate holds an input at rank 0, though the fault may not need that."""
    return isinstance(part, Compare) and not set(free_names(part)).isdisjoint(case.floats)


def _clutter(x: Array) -> float:
    """About how long it takes to read the values."""
    distinct = np.unique(x)
    if x.size > features.MAX_DISTINCT:
        return 10.0 * len(distinct)
    sizes = np.log1p(np.abs(distinct[np.isfinite(distinct)].astype(np.float64))).sum()
    return float(sum(len(f"{value:.7g}") for value in x.ravel().tolist()) + sizes / 1000)
