"""Which answers are right at a kink, from the sides that the rays have found."""

from dataclasses import dataclass

import numpy as np

from difftest.dtypes import Array
from difftest.function.surroundings import Surroundings
from difftest.judge.enclosure import plain_radius


@dataclass(frozen=True)
class AtKinks:
    """Masks of the gradient's elements."""

    in_play: Array  # it jumps, or has the size of one that does
    valid: Array  # it passes all that must hold
    unsettled: Array  # of those: there are too many sides to say that it is right
    surely_wrong: Array  # it has one or two sides, and lies beyond them
    leaks: Array  # its tie does not keep its total
    middle: Array  # one right answer for each element


def at_kinks(around: Surroundings, observed: Array, room: Array) -> AtKinks:
    """Elements of the same size form a group, since ties pass gradient among equal values."""
    start, centre = around.gradient.start, around.centre[around.gradient]
    jumped = np.concatenate([places[places >= start] - start for places, _ in around.sides])
    masks = np.zeros((5, len(centre)), bool)
    found = AtKinks(masks[0], masks[1], masks[2], masks[3], masks[4], centre.copy())
    if not jumped.size:
        return found
    places = np.flatnonzero(np.isin(around.ranks, around.ranks[jumped]))
    group = np.unique(around.ranks[places], return_inverse=True)[1]
    sides = np.tile(centre[places], (len(around.sides), 1))
    for side, (where, limits) in zip(sides, around.sides, strict=True):
        side[np.searchsorted(places, where[where >= start] - start)] = limits[where >= start]
    sides = np.where(np.isfinite(sides), sides, np.nan_to_num(np.fmax.reduce(sides)))
    answer, low, high = observed[places], sides.min(0), sides.max(0)
    size = np.fmax(np.abs(low), np.abs(high))
    room = room[places] + plain_radius(size, around.dtype)
    blur = around.source.precision.eps**0.4 * size
    varies = high - low > blur

    def totals(values: Array) -> Array:
        return np.array([np.bincount(group, row) for row in np.atleast_2d(values)])

    def any_of(mask: Array) -> Array:
        return np.asarray(totals(mask)[0] > 0)

    def is_kept(by_side: Array, scale: Array) -> Array:
        return np.asarray(any_of(varies) & (np.ptp(by_side, axis=0) <= totals(scale)[0]))

    # Two sides: every ray gives the one and its opposite the other.
    pairs = sides[: len(sides) // 2 * 2].reshape(-1, 2, len(places))
    two_sided = (np.abs(pairs.min(1) - low) + np.abs(pairs.max(1) - high) <= blur).all(0)
    crowded = any_of(varies & ~two_sided)[group]
    exact = two_sided & (varies | ~crowded)
    between = (low - room <= answer) & (answer <= high + room)

    # A tie shares out one total, and no share is beyond what all of them come to.
    signs = np.where(around.finite.x[places] < 0, -1.0, 1.0)
    signed, share = sides * signs, answer * signs
    tied = is_kept(totals(signed), blur)
    moved = varies | ~between
    doubt = totals(room * moved)[0] + 3 * np.sqrt(totals(np.square(room) * ~moved)[0])
    keeps_total = np.abs(totals(share)[0] - totals(signed[0])[0]) <= doubt
    least, most = totals(np.fmin(signed, 0)).min(0), totals(np.fmax(signed, 0)).max(0)
    shares = between | ((least[group] - room <= share) & (share <= most[group] + room))

    # The sides of a norm at zero all have one length, and no mixture of them is longer.
    lengths = totals(np.square(sides))
    too_long = np.sqrt(totals(np.square(answer))[0]) > np.sqrt(lengths[0]) + doubt
    too_long &= is_kept(lengths, blur * size)

    spread = np.zeros(len(tied))
    np.maximum.at(spread, group, high - low)
    near = np.abs(answer - (low + high) / 2) <= 4 * spread[group] + room
    valid = np.where(exact, between, np.where(tied[group], shares, near))
    valid &= ~((tied & ~keeps_total) | too_long)[group]
    found.in_play[places], found.valid[places] = True, valid
    found.unsettled[places] = valid & ~exact & ~tied[group]
    found.surely_wrong[places] = (
        exact & (varies | ~(np.abs(centre[places] - low) <= blur)) & ~between
    )
    found.leaks[places] = (tied & ~keeps_total)[group]
    found.middle[places] = np.where(exact & ~varies, low, sides.mean(0))
    return found
