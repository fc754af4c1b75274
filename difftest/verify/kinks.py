"""Checks that one output's gradient at a kink is a subgradient.

Along any direction, a subgradient's slope lies among those of the smooth pieces that meet at the
point. For a convex or concave op the two one-sided slopes are the extremes. For others, such as a
median, the pieces are sampled too, and one direction alone proves nothing.
"""

import numpy as np

from difftest.dtypes import Array
from difftest.reference.step import Point, RuleError, flatten, or_zeros
from difftest.verify import lines
from difftest.verify.directions import Site
from difftest.verify.slopes import MODERATE
from difftest.verify.verification import SOUND, UNDECIDED, Verification, blame, combine

OUTPUTS = 4
DIRECTIONS = 24
PIECES = 256
# A right gradient of one more piece lies beyond all those sampled once in 128 directions.
PROOF = 5
MAX_SAMPLED = 2048  # input elements


def check(site: Site, free: Array, kinked: Array) -> Verification:
    kinked = kinked & np.isfinite(flatten(site.point.outputs))
    if not kinked.any() or site.extent[1] > MODERATE:
        return UNDECIDED
    count = DIRECTIONS if site.x.size <= MAX_SAMPLED else 2
    directions = np.array([site.direction(free) for _ in range(count)])
    first = [site.slopes(site.forward, d) for d in directions[:6]]
    outputs = site.random.permutation(np.flatnonzero(kinked & first[0].known))[:OUTPUTS]

    def check_output(at: int) -> Verification:
        def outside(margin: Array) -> Array:
            pairs = zip(first, claimed, strict=False)
            return np.array([s.miss(c)[at] - 16 * s.error[at] for s, c in pairs]) > margin

        row = _row(site, site.point, at, free)
        if not np.isfinite(row).all():
            return UNDECIDED
        claimed, size = directions @ row, np.abs(directions) @ np.abs(row)
        if not outside(1e-6 * size[: len(first)]).any():
            return SOUND
        if count < DIRECTIONS:
            return UNDECIDED
        first.extend(site.slopes(site.forward, d) for d in directions[len(first) :])
        beyond = outside(1e-4 * size)
        for _ in range(PIECES):
            if beyond.sum() < PROOF:
                return UNDECIDED
            try:
                near = site.step.point(site.moved(_nudge(site)))
            except RuleError:
                return UNDECIDED
            piece = directions @ _row(site, near, at, free)
            side = np.sign(claimed - [slopes.middle[at] for slopes in first])
            beyond &= side * (claimed - piece) > 1e-4 * size
        if beyond.sum() < PROOF:
            return UNDECIDED
        shown, element = int(np.argmax(beyond)), int(np.argmax(np.abs(row)))
        return blame(
            lines.line_of(site.step, "vjp", site.owners[element]),
            "gives a vjp that is not a subgradient.",
            f"For output element {at}, along a random line, the rule gives {claimed[shown]:.10g}, "
            f"and the two sides have {first[shown].left[at]:.10g} and "
            f"{first[shown].right[at]:.10g}.",
        )

    return combine(map(check_output, outputs)) if len(outputs) else UNDECIDED


def _nudge(site: Site) -> Array:
    return np.asarray(1e-7 * site.scale * site.random.standard_normal(site.x.size))


def _row(site: Site, point: Point, output: int, free: Array) -> Array:
    basis = np.zeros(sum(out.size for out in point.outputs))
    basis[output] = 1
    grads = site.step.vjp(point, site.cotangents(basis))
    return np.where(free, flatten(or_zeros(grads, point.inputs)), 0.0)
