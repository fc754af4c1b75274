"""Checks a step's jvp2 and third derivative, against differences of its jvp and its hvp."""

from collections.abc import Sequence

import numpy as np

from difftest.derivatives import Derivative
from difftest.dtypes import Array
from difftest.reference.step import Point, RuleError, flatten, or_zeros
from difftest.verify import lines
from difftest.verify.directions import FlatStep
from difftest.verify.general import Comparison
from difftest.verify.slopes import MODERATE, differences
from difftest.verify.verification import SOUND, UNDECIDED, Verification, blame

_ROUNDS = 8  # a rule is blamed only if one element is off along this many paths in a row


def check(flat_step: FlatStep, derivative: Derivative, g: Sequence[Array]) -> Verification:
    least, most = flat_step.extent
    if not (least > 1 / MODERATE and most < MODERATE):
        return UNDECIDED
    suspect = np.array(True)
    for _ in range(_ROUNDS):
        found = _compare(flat_step, derivative, g)
        suspect = suspect & found.off & np.isfinite(found.claimed)
        if not suspect.any():
            return SOUND if found.confirmed.any() else UNDECIDED
    step, at = flat_step.step, int(np.argmax(suspect))
    owner = flat_step.owners[at] if derivative.by_input else lines.moving(step)[0]
    where = flat_step.name(at) if derivative.by_input else f"output element {at}"
    return blame(
        lines.line_of(step, derivative, owner),
        f"gives a wrong {derivative.subject}.",
        f"For {where}, along a random path, the rule gives {found.claimed[at]:.10g}, and "
        f"differences give {found.numerical[at]:.10g}.",
    )


def _compare(flat_step: FlatStep, derivative: Derivative, g: Sequence[Array]) -> Comparison:
    """Along a parabola, as a step's inputs move when there are other steps before it."""
    step, point, everything = flat_step.step, flat_step.point, np.ones(flat_step.x.shape, bool)
    speed, turn = flat_step.direction(everything), flat_step.direction(everything)

    def lower(s: float) -> Array:
        there = step.point(flat_step.moved(s * speed + s * s / 2 * turn))
        tangents = flat_step.tangents(speed + s * turn)
        if derivative.by_input:
            return flatten(lines.curvature(step, there, tangents, g))
        return flatten(step.jvp(there, tangents))

    def along(s: float) -> Array:
        try:
            return lower(s)
        except RuleError:  # the path has left the op's domain
            return np.full(centre.shape, np.nan)

    tangents, turns, centre = flat_step.tangents(speed), flat_step.tangents(turn), lower(0)
    moving = Point(tangents, step.jvp(point, tangents))
    second = [*map(np.add, step.second_jvp(point, moving), step.jvp(point, turns))]
    twists = step.torsion(point, moving, Point(turns, second), g) if derivative.by_input else None
    claimed = flatten(second if twists is None else or_zeros(twists, point.inputs))
    gain = np.abs(flatten(g)).max(initial=1) / flat_step.extent[0] if derivative.by_input else 1
    slopes = differences(along, centre, flat_step.extent[1] * gain)
    middle = np.where(slopes.smooth, slopes.middle, 0.0)
    error = slopes.error + 1e-12 * np.abs(middle).max(initial=0)
    return Comparison(claimed, middle, np.where(slopes.smooth, error, np.inf), np.abs(middle))
