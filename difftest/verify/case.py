"""Holds the reference against numerical derivatives of its own forward, on one case.

Each step of the tape is checked at its own inputs. That names the rule at fault, holds
predicates, masks and stopped values fixed, and keeps one op's kink from clouding the next.
"""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from difftest.derivatives import FORWARD, JVP, VJP, Derivative
from difftest.dtypes import Array
from difftest.reference.dual import NoDualRule
from difftest.reference.step import Point, RuleError, Step, flatten
from difftest.reference.truth import Truth
from difftest.verify import nested, value
from difftest.verify.directions import FlatStep
from difftest.verify.elementwise import Elementwise, FlatOperands, sums_up
from difftest.verify.general import General
from difftest.verify.verification import SOUND, Verification, combine

MAX_STEPS = 48  # of a long tape; each op's first steps come first
BUDGET = 256


def check(truth: Truth, derivative: Derivative, budget: int = BUDGET) -> Verification:
    """Whether the reference's forward or a derivative, and all that it rests on, is right.

    `budget` is how many elements of a step mpmath may look at, beside those under suspicion.
    """
    if truth.invalid:
        return Verification("inconclusive", truth.invalid)
    try:
        with np.errstate(all="ignore"):
            truth.answer(derivative)
            result = _check(truth, derivative, budget)
    except NoDualRule as cause:
        return Verification("inconclusive", f"no dual rule for {cause}", unsupported=True)
    except RuleError as error:
        result = Verification("wrong", str(error), where=error.where)
    if result.status != "wrong":
        return result
    case = f"The case is {truth.case.describe()} in {truth.case.dtype_name}."
    return replace(result, evidence=(case, *result.evidence))


def _check(truth: Truth, derivative: Derivative, budget: int) -> Verification:
    results = []
    for layer in (*derivative.earlier, derivative):
        key = "verify", layer, budget
        if key not in truth.memo:
            truth.memo[key] = combine(_steps(truth, layer, budget), every=True)
        result = truth.memo[key]
        assert isinstance(result, Verification)
        if result.status == "wrong":
            return result
        results.append(result)
    return next((result for result in results if result.unreliable), results[-1])


def _steps(truth: Truth, derivative: Derivative, budget: int) -> Iterator[Verification]:
    tape = truth.tape
    if not any(out.size for out in tape.forward()):
        yield Verification("inconclusive", "the output is empty")
        return
    flow = {} if derivative == FORWARD else tape.pull_back(truth.case.cotangents, strong=True)
    turns: dict[str, int] = {}
    ranked = []
    for at, (step, point) in enumerate(tape.steps_at_points):
        live = derivative == FORWARD or (any(step.active) and flow.keys() & set(step.outputs))
        if live and any(x.size for x in point.inputs) and any(y.size for y in point.outputs):
            turns[step.spec.name] = turns.get(step.spec.name, 0) + 1
            ranked.append((turns[step.spec.name], at))
    for turn, at in sorted(ranked)[:MAX_STEPS]:
        step, point = tape.steps[at], tape.points[at]
        g = [_usable(flow.get(s), y) for s, y in zip(step.outputs, point.outputs, strict=True)]
        try:
            yield _step(truth, step, point, g, derivative, budget // turn**2)
        except RuleError as error:  # at a point or a shape that the case itself does not have
            yield Verification("inconclusive", str(error))


def _usable(g: Array | None, out: Array) -> Array:
    """A cotangent that says nothing about this step's rule is replaced."""
    if g is None or not np.any(g):
        return np.ones(out.shape)
    return np.where((g == 0) | ((np.abs(g) > 1e-12) & (np.abs(g) < 1e12)), g, 1.0)


def _step(
    truth: Truth, step: Step, point: Point, g: list[Array], derivative: Derivative, budget: int
) -> Verification:
    if derivative == FORWARD and step.spec.exact:
        return SOUND
    dtype, random = truth.case.dtype, np.random.default_rng(0)
    if derivative.is_nested:
        return nested.check(FlatStep(step, point, random), derivative, g)
    elements = FlatOperands.of(step, point, g[0]) if step.spec.elementwise else None
    if elements and (derivative == FORWARD or sums_up(step, point, g[0], elements)):
        if derivative == JVP and not step.rule.jvp:
            derivative, budget = VJP, 0  # the same lines, which mpmath has just been through
        weighted = replace(elements, g=np.where(elements.g == 0, 1.0, elements.g))
        return Elementwise(weighted, dtype, random, budget).check(derivative)
    flat_step = FlatStep(step, point, random)
    if derivative != FORWARD:
        return General(flat_step, derivative, flatten(g)).check()
    if flat_step.x.size > max(budget, 32):
        return Verification("inconclusive", "too large for mpmath")
    return value.check(flat_step, dtype)
