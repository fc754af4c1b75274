"""What rounding between the ops of a program can do: cross a kink, flip a branch, overflow."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from difftest.cases.model import Case
from difftest.derivatives import Derivative
from difftest.dtypes import FLOAT32, Array, FloatType
from difftest.judge.enclosure import SOME, enclosure_of, units
from difftest.judge.memo import per_truth
from difftest.judge.noise import Noise
from difftest.program.nodes import ProgramError
from difftest.reference.interpreter import Invalid
from difftest.reference.step import Step, flatten
from difftest.reference.tape import Tape
from difftest.reference.truth import Truth, derive

ULPS = 4  # the error of one op
_TRIALS = 16


class Trial:
    """One way in which a framework might round. Equal values of one tensor stay equal."""

    def __init__(self, dtype: FloatType, trial: int) -> None:
        self.dtype, self.trial = dtype, trial
        self.random = np.random.default_rng(trial // 2)  # each pair of trials errs in opposite ways
        # Only the narrower dtypes can tell from float64 whether a result is exact.
        self.grid = FLOAT32 if dtype.name == "float64" else dtype

    def constant(self, value: Array) -> Array:
        return self.dtype.round(value) if self.trial % 2 == 0 else value

    def result(self, step: Step, inputs: Sequence[Array], value: Array) -> Array:
        moved = self.in_range(0, self.moved(value))
        if step.call.symbol not in ("+", "-", "*"):
            return moved
        exact = self.grid.round(value) == value
        for x in inputs:
            exact = exact & (self.grid.round(x) == x)
        return np.where(exact, self.in_range(0, value), moved)

    def in_range(self, slot: int, value: Array) -> Array:
        """Overflows as the dtype does, and in some trials flushes subnormal results to zero."""
        value = np.where(np.abs(value) > self.dtype.max, value * np.inf, value)
        if self.trial % 4 == 0:
            return self.dtype.flush(value)
        return np.where(np.abs(value) < self.dtype.tiny, self.dtype.round(value), value)

    def moved(self, value: Array) -> Array:
        if self.trial < 2:
            return self.dtype.round(value)
        if self.trial < 6:  # a coarser grid, which makes ties of near ties
            digits, exponent = np.frexp(value)
            step, shift = ULPS * self.dtype.eps, self.trial / 4
            coarse = np.ldexp((np.round(digits / step + shift) - shift) * step, exponent)
            return np.asarray(coarse * (value != 0))
        distinct, which = np.unique(value, return_inverse=True)
        ways = self.random.uniform(-1, 1, len(distinct))[which].reshape(value.shape)
        return np.asarray(value * (1 + ULPS * self.dtype.eps * ways * (-1) ** self.trial))


class _Cancelling(Trial):
    """A sum errs by the size of its terms, as if they had been moved before they were added."""

    def result(self, step: Step, inputs: Sequence[Array], value: Array) -> Array:
        if not (step.spec.elementwise or step.several or self._add_up_exactly(inputs)):
            value = step.forward([self.moved(x) for x in inputs])[0]
        return super().result(step, inputs, value)

    def _add_up_exactly(self, inputs: Sequence[Array]) -> bool:
        """In any order, since no partial sum needs more digits than the dtype has."""
        terms = flatten(inputs)
        total = np.abs(terms).sum()
        unit = np.ldexp(self.dtype.eps / 2, np.frexp(total)[1])
        return bool(total <= self.dtype.max and not np.any(terms % unit))


@per_truth
def _trials(truth: Truth) -> list[tuple[Trial, Tape]]:
    tape = truth.tape
    attributes = (value for step in tape.steps for value in step.fixed.values())
    alone = len(tape.steps) <= 1 and not tape.constants and not tape.decisions
    if alone and not any(isinstance(value, float) for value in attributes):
        return []
    return _traced(truth, Trial)


def _traced(truth: Truth, kind: type[Trial]) -> list[tuple[Trial, Tape]]:
    trials = []
    for number in range(_TRIALS):
        arithmetic = kind(truth.case.coarsest, number)
        try:
            trials.append((arithmetic, truth.trace(arithmetic)))
        except (Invalid, ProgramError):
            continue
    return trials


@per_truth
def other_branches(truth: Truth) -> list[Truth]:
    """The truths of the other paths, if a predicate is within rounding of flipping."""
    if not truth.tape.decisions:
        return []
    trials = [*_traced(truth, _Cancelling), *_trials(truth)]
    paths = {tuple(tape.decisions): tape for _, tape in trials}
    paths.pop(tuple(truth.tape.decisions), None)
    return [Truth(truth.case, truth.library, truth.rules, tape.replay()) for tape in paths.values()]


@per_truth
def with_rounded_ties(truth: Truth) -> list[Truth]:
    """The truths with each op's result rounded, where near ties have become ties."""
    tapes = (tape for arithmetic, tape in _trials(truth) if arithmetic.trial in (0, 2))
    same_path = (tape for tape in tapes if tape.decisions == truth.tape.decisions)
    return [Truth(truth.case, truth.library, truth.rules, tape) for tape in same_path]


@dataclass(frozen=True)
class Unstable:
    reach: Array  # how far from the truth rounding may take each element
    overflows: Array  # where it may give any answer at all


@per_truth
def unstable(truth: Truth, derivative: Derivative) -> Unstable:
    expected = truth.flat(derivative)
    jumps, overflows = np.zeros(expected.shape, bool), np.zeros(expected.shape, bool)
    spread = np.zeros(expected.shape)
    for arithmetic, tape in _trials(truth):
        if tape.decisions == truth.tape.decisions:
            answer = flatten(derive(tape, truth.case, derivative, False, arithmetic.in_range))
            jumps |= _has_jumped(truth, derivative, answer)
            spread = np.fmax(spread, np.abs(answer - expected))
            changed = (answer != expected) & ~(np.isnan(answer) & np.isnan(expected))
            overflows |= changed & ~np.isfinite(answer + expected)
    # The trials do not try every side of every kink, but they show how large the jumps are.
    largest = spread if truth.elementwise else spread.max(initial=0)
    return Unstable(np.where(jumps, 4 * largest, 1.5 * spread), overflows)


def _has_jumped(truth: Truth, derivative: Derivative, answer: Array) -> Array:
    """A smooth change is of the size that the conditioning foretells."""
    expected, dtype = truth.flat(derivative), truth.case.coarsest
    moved = enclosure_of(truth, derivative).moved(Noise, SOME) / units(dtype) / dtype.eps
    smooth = np.abs(expected) + moved
    return np.asarray(np.abs(answer - expected) > 4 * (ULPS * dtype.eps * smooth + dtype.tiny))


@per_truth
def inside_ops(truth: Truth, derivative: Derivative) -> Array:
    """How far a derivative jumps within a few ulps of the inputs.

    An op may round inside before it meets its own kink, as `remainder` does when it divides, and
    a matrix norm when it sums the rows that it then compares.
    """
    case = truth.case
    if all(step.spec.exact for step in truth.tape.steps):
        return np.zeros(truth.flat(derivative).shape)
    if not truth.elementwise:
        return _jumps_at_random(truth, derivative)
    # With seeds of one sign, the jumps of elements that are summed cannot cancel.
    tangents = {name: np.abs(t) for name, t in case.tangents.items()}
    positive = replace(case, cotangents=tuple(map(np.abs, case.cotangents)), tangents=tangents)
    return np.fmax(_jumps(truth, case, derivative), _jumps(truth, positive, derivative))


def _jumps_at_random(truth: Truth, derivative: Derivative) -> Array:
    case, expected = truth.case, truth.flat(derivative)
    jumps, largest = np.zeros(expected.shape, bool), 0.0

    def answer_in(trial: int) -> Array:
        moved = Trial(case.coarsest, trial).moved
        tape = truth.tape.replay({name: moved(case.inputs[name]) for name in case.floats})
        return flatten(derive(tape, case, derivative))

    for trial in range(_TRIALS, 2 * _TRIALS, 2):
        try:
            one, opposite = answer_in(trial), answer_in(trial + 1)
        except ProgramError:
            continue
        # In half precision a jump may be smaller than a smooth change, but only one way has it.
        bend = np.abs(one + opposite - 2 * expected)
        is_one_sided = bend > np.fmax(np.abs(one - opposite), np.abs(expected)) / 2
        is_one_sided &= bend > enclosure_of(truth, derivative).radius()
        for answer in one, opposite:
            here = (_has_jumped(truth, derivative, answer) | is_one_sided) & np.isfinite(answer)
            jumps |= here
            largest = max(largest, np.abs(answer - expected)[here].max(initial=0))
    return np.where(jumps, largest, 0.0)


def _jumps(truth: Truth, case: Case, derivative: Derivative) -> Array:
    total = np.zeros(truth.flat(derivative).shape)
    here, step = flatten(derive(truth.tape, case, derivative)), ULPS * case.coarsest.eps
    for signs in itertools.product((-1, 1), repeat=min(len(case.floats), 3)):
        ways = zip(case.floats, signs, strict=False)
        tape = truth.tape.replay({name: case.inputs[name] * (1 + way * step) for name, way in ways})
        jump = np.abs(flatten(derive(tape, case, derivative)) - here)
        total = total + np.where(np.isfinite(jump), jump, 0.0)
    return total
