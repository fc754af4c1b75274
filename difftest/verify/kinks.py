"""Checks that one output's gradient at a kink is a subgradient.

Along any direction, a subgradient's slope lies among those of the smooth pieces that meet at the
point. For a convex or concave op the two one-sided slopes are the extremes. For others, such as a
median, the pieces are sampled too, and one direction alone proves nothing.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from difftest.derivatives import VJP
from difftest.dtypes import Array
from difftest.reference.step import Point, RuleError, flatten
from difftest.verify import lines
from difftest.verify.directions import FlatStep
from difftest.verify.slopes import EXTREME, MODERATE, Slopes
from difftest.verify.verification import SOUND, UNDECIDED, Verification, blame, combine

OUTPUTS = 4
DIRECTIONS = 24
PROOF = 5  # directions along which the gradient must be out of bounds
SAMPLES = 256
FEW_PIECES = 12  # so that the samples miss none
LARGE = 2048  # input elements, beyond which there is only a first look


def check(flat_step: FlatStep, free: Array, kinked: Array) -> Verification:
    kinked = kinked & np.isfinite(flatten(flat_step.point.outputs))
    if not kinked.any() or flat_step.extent[1] > MODERATE or flat_step.extent[0] < 1 / EXTREME:
        return UNDECIDED
    count = DIRECTIONS if flat_step.x.size <= LARGE else 2
    kink = _Kink(flat_step, free, np.array([flat_step.direction(free) for _ in range(count)]))
    outputs = flat_step.random.permutation(np.flatnonzero(kinked & kink.first[0].known))[:OUTPUTS]
    return combine(map(kink.check, outputs)) if len(outputs) else UNDECIDED


@dataclass(frozen=True)
class _Kink:
    flat_step: FlatStep
    free: Array
    directions: Array

    @cached_property
    def first(self) -> list[Slopes]:
        return [self.flat_step.slopes(self.flat_step.forward, d) for d in self.directions[:6]]

    @cached_property
    def every(self) -> list[Slopes]:
        rest = self.directions[len(self.first) :]
        return self.first + [self.flat_step.slopes(self.flat_step.forward, d) for d in rest]

    def check(self, output: int) -> Verification:
        row = self._row(self.flat_step.point, output)
        if not np.isfinite(row).all():
            return UNDECIDED
        claimed, size = self.directions @ row, np.abs(self.directions) @ np.abs(row)
        first = _of_output(self.first, output)
        if not _outside(first, claimed[: len(self.first)], 1e-6 * size[: len(self.first)]).any():
            return SOUND
        slopes, margin = _of_output(self.every, output), 1e-4 * size
        beyond, side = _outside(slopes, claimed, margin), np.sign(claimed - slopes.middle)
        pieces, convex_or_concave = set(), True
        for _ in range(SAMPLES):
            try:
                piece = self._piece(output)
            except RuleError:
                return UNDECIDED
            if piece is not None:
                along = self.directions @ piece
                beyond &= side * (claimed - along) > margin
                convex_or_concave &= not _outside(slopes, along, margin).any()
                pieces.add(f"{along[0]:.3g}")
            if beyond.sum() < PROOF or not (convex_or_concave or len(pieces) <= FEW_PIECES):
                return UNDECIDED
        shown = int(np.argmax(beyond))
        return blame(
            lines.line_of(self.flat_step.step, VJP, self.flat_step.owners[np.argmax(np.abs(row))]),
            "gives a vjp that is not a subgradient.",
            f"For output element {output}, along a random line, the rule gives "
            f"{claimed[shown]:.10g}, and the two sides have {slopes.left[shown]:.10g} and "
            f"{slopes.right[shown]:.10g}.",
        )

    def _piece(self, output: int) -> Array | None:
        """The rule's gradient at a random point nearby, unless the forward there contradicts it."""
        flat_step = self.flat_step
        scale = (
            flat_step.scale
            if flat_step.random.random() < 0.5
            else flat_step.scale.max() * (flat_step.scale > 0)
        )
        nudge = 1e-7 * scale * self.free * flat_step.random.standard_normal(flat_step.x.size)
        near = flat_step.step.point(flat_step.moved(nudge))
        row, value = self._row(near, output), flatten(near.outputs)[output]
        rise = 8 * (flat_step.forward(flat_step.moved(nudge * 1.125))[output] - value)
        slack = 1e-3 * np.abs(row * nudge).sum() + 1e-12 * (abs(value) + flat_step.extent[1])
        return None if abs(rise - row @ nudge) > slack else row

    def _row(self, point: Point, output: int) -> Array:
        basis = np.zeros(sum(out.size for out in point.outputs))
        basis[output] = 1
        row = self.flat_step.step.flat_vjp(point, self.flat_step.cotangents(basis))
        return np.where(self.free, row, 0.0)


def _of_output(found: list[Slopes], output: int) -> Slopes:
    """One output's slopes along each direction."""
    return Slopes(*np.array([(s.left[output], s.right[output], s.error[output]) for s in found]).T)


def _outside(slopes: Slopes, claimed: Array, margin: Array) -> Array:
    return np.asarray(slopes.miss(claimed) > 16 * slopes.error + margin)
