"""Ties in a reduction that picks, as `max` does, where the right gradients have a closed form.

Each output's cotangent goes to the inputs that tie for it, in shares that add up to 1. Whatever
this leaves in doubt goes the long way, through `kinks` and `subgradients`.
"""

from dataclasses import dataclass

import numpy as np

from difftest.derivatives import VJP
from difftest.dtypes import Array
from difftest.judge import kinks
from difftest.judge.enclosure import plain_radius
from difftest.judge.linearity import only_scales
from difftest.judge.memo import per_truth
from difftest.judge.singular import HEADROOM, size_range
from difftest.reference.step import Point, Step, flatten
from difftest.reference.truth import Truth

_FAR = 16  # times the rounding of one step: no way to round or sum gets there


@dataclass(frozen=True)
class Ruling:
    name: str  # of the choice, if it is valid
    wrong: Array  # a flat mask: the ties whose shares do not add up


@dataclass(frozen=True)
class _Ties:
    """The arrays have an element for each input that has a share."""

    step: Step
    point: Point
    places: Array  # in the flat gradient, rising
    outputs: Array  # which it has a share of
    shares: Array  # in the reference


def rule_on(truth: Truth, observed: Array, differs: Array) -> Ruling | None:
    """On a vjp that `differs` from the reference's. None unless ties settle all of those."""
    if (ties := _ties_of(truth)) is None:
        return None
    places, outputs, dtype = ties.places, ties.outputs, truth.case.coarsest
    given, expected, off = observed[places], truth.flat(VJP)[places], differs[places]
    if off.sum() < differs.sum() or not np.isfinite(given).all() or (off & (expected == 0)).any():
        return None

    def by_output(values: Array) -> Array:
        return np.bincount(outputs, values)[outputs]

    flows = expected != 0
    shares = np.where(flows, given / expected * ties.shares, ties.shares)
    gap, room = np.abs(by_output(shares) - 1), plain_radius(shares, dtype)
    is_far = by_output(np.abs(given - expected) > _FAR * plain_radius(expected, dtype)) > 0
    valid = (gap <= by_output(room)) & (by_output(shares < 0) == 0)
    counting = 4 * dtype.eps * by_output(np.ones(len(places)))  # in the dtype, which may stall
    leaks = gap > _FAR * plain_radius(np.ones(()), dtype) + counting
    if (off & ~(is_far & (valid | leaks))).any():
        return None
    if (off & leaks).any() and not _keeps_its_totals(truth):
        return None
    wrong = np.zeros(observed.shape, bool)
    wrong[places] = off & leaks
    for name, order in (kinks.FIRST, slice(None)), (kinks.LAST, slice(None, None, -1)):
        winners = np.zeros(len(places))
        winners[order][np.unique(outputs[order], return_index=True)[1]] = 1
        if (np.abs(shares - winners) <= room)[flows].all():
            return Ruling(name, wrong)
    return Ruling(kinks.ANOTHER, wrong)


@per_truth
def _ties_of(truth: Truth) -> _Ties | None:
    """If the program is one such op, perhaps scaled and shifted before and after."""
    tape = truth.tape
    others = [(step, point) for step, point in tape.steps_at_points if not only_scales(truth, step)]
    if len(others) != 1 or len(tape.inputs) != 1 or len(tape.outputs) != 1 or tape.decisions:
        return None
    ((step, point),) = others
    if step.spec.elementwise or not (step.spec.exact and len(step.inputs + step.outputs) == 2):
        return None
    if not size_range(truth)[1] < truth.case.coarsest.max / HEADROOM:
        return None
    if (entries := step.entries_if_rows_read_apart(point)) is None:
        return None
    shares, outputs, places = entries
    are_tied = flatten(point.inputs)[places] == flatten(point.outputs)[outputs]
    add_up = np.abs(np.bincount(outputs, shares)[outputs] - 1) < 1e-9
    if not ((shares < 1).any() and (are_tied & add_up & (shares > 0)).all()):
        return None
    beside = _shares_beside(step, point, "rising")  # where one that picks has a sole winner
    return _Ties(step, point, places, outputs, shares) if (beside % 1 == 0).all() else None


@per_truth
def _keeps_its_totals(truth: Truth) -> bool:
    """Else the kink lies at a value too, which may take a share itself."""
    ties = _ties_of(truth)
    assert ties
    sides = (_shares_beside(ties.step, ties.point, way) for way in ("up", "down"))
    return all(np.array_equal(side[ties.places], ties.shares) for side in sides)


def _shares_beside(step: Step, point: Point, way: str) -> Array:
    beside = kinks.nudge(step, point, kinks.WAYS[way](flatten(point.inputs)))
    return step.flat_vjp(beside, [np.ones(point.outputs[0].shape)])
