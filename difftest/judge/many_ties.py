"""What must hold at kinks with too many choices to list. It is necessary, but not enough."""

import numpy as np

from difftest.derivatives import JVP, VJP, Derivative
from difftest.dtypes import Array
from difftest.judge import kinks
from difftest.judge.enclosure import plain_radius
from difftest.reference.step import flatten, unflatten
from difftest.reference.truth import Truth


def surely_outside(
    truth: Truth, derivative: Derivative, observed: Array, tolerance: Array
) -> Array:
    """The elements that no choice explains."""
    error = observed - truth.flat(derivative)
    off = ~(np.abs(error) <= tolerance)
    touched = kinks.touched(truth, derivative) | kinks.touched(kinks.generic(truth), derivative)
    if derivative == JVP and not truth.elementwise:
        touched = touched | _reading_ties(truth)
    if truth.elementwise:
        off &= ~touched | _beyond_the_sides(truth, derivative, observed, tolerance)
        return np.asarray(off | ~np.isfinite(observed))
    if derivative == JVP:
        return np.asarray(off & ~(touched & np.isfinite(observed)))
    # Ties pass gradient among equal values, so each value's total is the same for all choices.
    x = flatten([truth.case.inputs[name] for name in truth.case.floats])
    sizes, group = np.unique(np.abs(x), return_inverse=True)

    def totals(gradient: Array) -> Array:
        return np.bincount(group, np.where(x < 0, -gradient, gradient))

    plain = kinks.generic(truth)
    kept = np.ones(sizes.shape, bool)
    for limit in kinks.limits(plain, VJP).values():
        moved = limit - plain.flat(VJP)
        kept &= np.abs(totals(moved)) <= 1e-9 * np.bincount(group, np.abs(limit) + np.abs(moved))
    if not kept[sizes != 0].all():
        return ~np.isfinite(observed)  # these kinks lie elsewhere
    in_play = np.bincount(group, touched) > 0
    leaks = kept & (np.abs(totals(error)) > np.bincount(group, tolerance))
    return np.asarray(off & (~in_play | leaks)[group] | ~np.isfinite(observed))


def _beyond_the_sides(
    truth: Truth, derivative: Derivative, observed: Array, tolerance: Array
) -> Array:
    """For one op that picks among two operands, whose sides the ways off a kink all reach.

    Each element must lie between its sides, and so must the sum of two operands' gradients.
    """
    step, *more = truth.tape.steps
    shapes = {x.shape for x in (*truth.answer(derivative), *truth.tape.forward())}
    if more or not step.spec.exact or sum(step.active) > 2 or len(shapes) > 1:
        return np.zeros(observed.shape, bool)
    parts = len(truth.answer(derivative))
    sides = np.array([truth.flat(derivative), *kinks.limits(truth, derivative).values()])

    def beyond(values: Array, sides: Array, room: Array) -> Array:
        return np.asarray((values < sides.min(0) - room) | (values > sides.max(0) + room))

    def total(values: Array) -> Array:
        return np.asarray(values.reshape(*values.shape[:-1], parts, -1).sum(-2))

    room = tolerance + plain_radius(np.abs(sides).max(0), truth.case.coarsest)
    together = beyond(total(observed), total(sides), total(room))
    return np.asarray(beyond(observed, sides, room) | np.tile(together, parts))


def _reading_ties(truth: Truth) -> Array:
    """The outputs that read a tied value. Each way off may leave the middle of three in place."""
    plain, names = kinks.generic(truth), truth.case.floats
    inputs = [truth.case.inputs[name] for name in names]
    sizes = np.abs(flatten(inputs))
    tied = np.isin(sizes, sizes[kinks.touched(plain, VJP)])
    tangents = unflatten(tied * np.linspace(1, 2, tied.size), [x.shape for x in inputs])
    return np.asarray(flatten(truth.tape.jvp(dict(zip(names, tangents, strict=True)))) != 0)
