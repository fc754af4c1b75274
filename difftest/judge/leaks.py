"""Where a NaN may leak into a derivative, since zero times it is no zero."""

from dataclasses import replace

import numpy as np

from difftest.cases.model import Case
from difftest.derivatives import FORWARD, VJP, Derivative, Seed
from difftest.dtypes import Array
from difftest.judge import kinks
from difftest.judge.dependence import Marks, reach
from difftest.judge.linearity import is_curved, selects
from difftest.judge.memo import per_truth
from difftest.judge.singular import either, masks_of, out_of_range
from difftest.program.nodes import Apply, Block, Item, walk
from difftest.reference.step import RuleError, Step, flatten, or_zeros
from difftest.reference.tape import Tape
from difftest.reference.truth import Truth, derive

_NEAR = 1e-12


@per_truth
def zero_times_nan(truth: Truth, derivative: Derivative) -> Array:
    """Where a framework may multiply a zero by a slope or a value that is not finite.

    The zero is the gradient of the side that `where` did not take or of an unused output, or the
    tangent of a constant, such as the count by which a mean divides.
    """
    tape, expected = truth.tape, truth.flat(derivative)
    if derivative is FORWARD:
        return np.zeros(expected.shape, bool)
    masks = masks_of(truth)
    if Seed.TANGENTS in derivative.seeds:  # a mask that was scaled may bring a NaN as its tangent
        made = {slot for step in tape.steps if not step.spec.maskable for slot in step.outputs}
        masks = {slot: mask for slot, mask in masks.items() if slot not in made}
    marks: Marks = {
        s: ~np.isfinite(x) & ~masks.get(s, np.False_) for s, x in enumerate(tape.values)
    }
    if derivative.order > 1 or Seed.TANGENTS in derivative.seeds:
        top = truth.case.coarsest.max  # a constant's derivative may be multiplied by the value
        marks = either(
            marks, {s: np.isfinite(x) & (np.abs(x) > top) for s, x in enumerate(tape.values)}
        )
    if derivative.order > 1:
        marks = either(either(marks, out_of_range(truth, derivative)), _at_a_tip(truth))

    def has_zero_tangents(step: Step) -> bool:
        masks_another = len(tape.steps) > 1 and selects(truth, step)
        return Seed.TANGENTS in derivative.seeds and (masks_another or not step.spec.exact)

    leaks = reach(truth, derivative, marks, any_slope=has_zero_tangents)
    if len(tape.steps) > 1 or tape.decisions:
        whole = _with_unused_outputs(truth) if derivative.by_input else (tape, truth.case)
        leaks = leaks | np.isnan(flatten(derive(*whole, derivative, strong=False)))
        if tape.decisions and VJP in derivative.below:  # a later pass runs the first on zeros
            leaks |= np.isnan(flatten(derive(*whole, VJP, strong=False)))
    if derivative.by_input and truth.elementwise and not truth.flat(FORWARD).size:
        leaks |= _beside_an_empty_operand(truth, derivative)
    return np.asarray(leaks & np.isfinite(expected))


def _at_a_tip(truth: Truth) -> Marks:
    """A norm has no second derivative at zero, even if it stays there, as that of x - x does."""
    marks, random = {}, np.random.default_rng(0)
    for step, point in truth.tape.steps_at_points:
        out, *others = point.outputs
        if not (others or step.spec.elementwise or out.all()) and is_curved(truth, step):
            near = [
                x + _NEAR * (1 + np.abs(x)) * random.uniform(1, 2, x.shape) for x in point.inputs
            ]
            try:
                here, there = (
                    flatten(or_zeros(step.vjp(at, [1.0 * (out == 0)]), point.inputs))
                    for at in (point, step.point(near))
                )
            except RuleError:  # a tiny matrix has been moved out of the op's domain
                continue
            if not here.any() and np.abs(there).max(initial=0) > _NEAR**0.25:
                marks[step.outputs[0]] = out == 0
    # Where the program can leave it, the gradient jumps, and that is the reason to give.
    return {} if marks and kinks.touched(kinks.generic(truth), VJP).any() else marks


def _beside_an_empty_operand(truth: Truth, derivative: Derivative) -> Array:
    """A sum over no element is zero, and the other operand's own slope may be applied after it."""

    def filled(x: Array) -> Array:
        return x if x.size else np.ones(np.maximum(x.shape, 1), x.dtype)

    case = truth.case
    whole = replace(
        case,
        inputs={name: filled(x) for name, x in case.inputs.items()},
        cotangents=tuple(map(filled, case.cotangents)),
        tangents={name: filled(t) for name, t in case.tangents.items()},
    )
    other = Truth(whole, truth.library, truth.rules)
    if other.invalid or not other.flat(FORWARD).size:
        return np.zeros(truth.flat(derivative).shape, bool)
    pairs = zip(other.answer(derivative), truth.answer(derivative), strict=True)
    return flatten([~np.isfinite(there) if here.size else here for there, here in pairs]) > 0


def _with_unused_outputs(truth: Truth) -> tuple[Tape, Case]:
    """Control flow is one op to a graph, which gives a zero to each result that is not used.

    So it does to a value from outside that only another branch reads.
    """
    tape, case = truth.tape, truth.case
    parts = walk(case.program)
    if not (tape.decisions and any(isinstance(part, Item | Apply | Block) for part in parts)):
        return tape, case
    used = {*tape.outputs, *(slot for step in tape.steps for slot in step.inputs)}
    unused = [slot for step in tape.steps for slot in step.outputs if slot not in used]
    zeros = (np.zeros(tape.values[slot].shape) for slot in unused)
    return (
        replace(tape, outputs=[*tape.outputs, *unused]),
        replace(case, cotangents=(*case.cotangents, *zeros)),
    )
