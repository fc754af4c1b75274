"""The choices that a program has at its kinks, as sparse matrices.

At a kink, each output element of an op may take any mixture of the Jacobian rows found beside it.
All values on the tape count as one vector, and `A` holds the Jacobian of every step.
"""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
from scipy import sparse

from difftest.dtypes import Array
from difftest.judge.kinks import WAYS, kinked, nudge
from difftest.judge.memo import per_truth
from difftest.reference.step import Entries, Point, Step, fixed_uniform, flatten, or_zeros
from difftest.reference.truth import Truth

MAX_VALUES = 30_000  # on the tape
MAX_EVALUATIONS = 4000  # of vjp rules, to build Jacobians row by row
SLACK = 1e-6  # the solver's own accuracy, as a share of what the choices can change
MAX_ENTRIES = 4000  # that choices change: past that, one linear program takes seconds
_SHUFFLES = 32
_PROBES = 3  # evaluations of a vjp rule that give a whole Jacobian, if its rows read apart
_TURNING = 8000  # evaluations of vjp rules

Matrix = Any  # scipy.sparse.csr_array


@dataclass(frozen=True)
class Sides:
    """One step's Jacobian, at its point and beside it."""

    step: Step
    point: Point
    here: Matrix
    beside: Matrix  # the Jacobians one below the other, since each sparse operation is slow

    @property
    def count(self) -> int:
        return int(self.beside.shape[0] // max(self.here.shape[0], 1))

    @cached_property
    def changes(self) -> tuple[Matrix, Array]:
        """Each distinct way in which a row differs from the reference's, and which row it is."""
        rows = np.tile(np.arange(self.here.shape[0]), self.count)
        probe = fixed_uniform(1, 2, self.here.shape[1])
        here = self.here[rows]
        change = sparse.csr_array(self.beside - here)
        jumps = abs(change) @ probe > SLACK * ((abs(here) + abs(self.beside)) @ probe)
        marks, first = change @ probe, dict[tuple[int, str], int]()
        for at in np.flatnonzero(jumps).tolist():
            first.setdefault((rows[at], f"{marks[at]:.7g}"), at)
        kept = np.array([*first.values()], int)
        return change[kept], rows[kept]

    @property
    def is_kinked(self) -> bool:
        return bool(len(self.changes[1]))

    def along(self, directions: Sequence[Array]) -> "Sides":
        points = [nudge(self.step, self.point, way) for way in directions]
        if not points:
            return self
        more = _jacobians(self.step, points)
        return replace(self, beside=sparse.vstack([self.beside, more], format="csr"))


class Choices:
    def __init__(self, starts: Array, steps: Sequence[Sides]) -> None:
        self.starts, self.steps = starts, steps  # `starts` has each slot's place in the one vector
        size = starts[-1]
        self.base = sparse.csr_array((size, size))  # A, with the reference's own choices
        changes, rows, sums = [sparse.csr_array((0, size))], [np.zeros(0, int)], []
        for sides in steps:
            reads, writes = self.selector(sides.step.inputs), self.selector(sides.step.outputs)
            self.base = self.base + writes.T @ sides.here @ reads
            if sides.is_kinked:
                change, at = sides.changes
                if not sides.step.spec.elementwise and sides.beside.min() >= 0:
                    sums.append((sum(map(len, rows)), change, sides))
                changes.append(change @ reads)
                rows.append(writes.indices[at])
        self.changes = sparse.vstack(changes, format="csr")  # for each choice, to its row of A
        self.rows = np.concatenate(rows)  # which row that is
        self.limits = [_column_limits(len(self.rows), *parts) for parts in sums]

    def selector(self, slots: Sequence[int]) -> Matrix:
        """Picks some slots' elements out of the one vector."""
        places = np.concatenate([np.arange(*self.starts[slot : slot + 2]) for slot in slots])
        return sparse.eye_array(self.starts[-1], format="csr")[places]

    def widened(self, direction: Array) -> "Choices":
        """With the sides that lie along a direction in the one vector, and against it."""

        def widen(sides: Sides) -> Sides:
            way = self.selector(sides.step.inputs) @ direction
            largest = np.abs(way).max(initial=0)
            usable = sides.is_kinked and 0 < largest < np.inf
            if not usable:
                return sides
            return sides.along([way / largest, -way / largest, *_turned(sides, way)])

        return Choices(self.starts, [widen(sides) for sides in self.steps])

    def entry_range(self) -> tuple[Matrix, Matrix]:
        """The middle of what each entry of A can be, and how far it can be from that."""
        found, size = self.changes.tocoo(), self.starts[-1]
        keys, which = np.unique(self.rows[found.row] * size + found.col, return_inverse=True)
        low, high = np.zeros((2, len(keys)))
        np.minimum.at(low, which, found.data)
        np.maximum.at(high, which, found.data)
        middle, radius = (
            sparse.csr_array((part / 2, np.divmod(keys, size)), shape=self.base.shape)
            for part in (high + low, high - low)
        )
        return self.base + middle, radius


def _turned(sides: Sides, way: Array) -> list[Array]:
    """The order of a direction, begun at each of its elements.

    An op that selects from the middle, as a median does, goes furthest in one of these. It may
    want the top of one group of ties and the bottom of the next, so the order runs both ways.
    """
    if sides.step.spec.elementwise:
        return []
    ranks = np.argsort(np.argsort(way))
    work = way.size * sum(out.size for out in sides.point.outputs)
    turns = range(0, way.size, 1 + work // _TURNING)
    turned = [2 * ((ranks + turn) % way.size) / way.size - 1 for turn in turns[:256]]
    return [sign * order for order in turned for sign in (1, -1)]


@per_truth
def choices_of(truth: Truth) -> Choices | None:
    """None if there are too many to list."""
    tape = truth.tape
    starts = np.cumsum([0] + [value.size for value in tape.values])
    if starts[-1] > MAX_VALUES:
        return None
    found, work = [], 0
    for at, (step, point) in enumerate(tape.steps_at_points):
        if any(step.active):
            rows = 0 if step.spec.elementwise else sum(out.size for out in point.outputs)
            if rows > MAX_EVALUATIONS / (1 + len(WAYS) * (at in kinked(truth))):
                return None
            jumps, room = kinked(truth).get(at), (MAX_EVALUATIONS - work) // max(rows, 1)
            ways = _directions(step, point, jumps, room if rows else None) if jumps else []
            if ways is None:
                return None
            work += (1 + len(ways)) * rows
            if work > MAX_EVALUATIONS:
                return None
            here = _jacobians(step, [point])
            found.append(_shuffled(Sides(step, point, here, here[:0]).along(ways)))
    return Choices(starts, found)


def _shuffled(sides: Sides) -> Sides:
    """An op that blends several of its ties, as a median does, has a side for each subset."""
    rows, columns = sides.here.shape
    blends = np.diff(sides.beside.indptr)[2 * rows :].max(initial=0) > 1
    if sides.step.spec.elementwise or not blends:
        return sides
    count = min(_SHUFFLES, MAX_EVALUATIONS // rows)
    return sides.along(list(np.random.default_rng(1).uniform(-1, 1, (count, columns))))


def _column_limits(
    count: int, first: int, change: Matrix, sides: Sides
) -> tuple[Matrix, Array, Array]:
    """No input is picked more or less often than beside the kink: a sort stays a permutation."""
    rows = sides.here.shape[0]
    each = sparse.kron(sparse.eye_array(sides.count), np.ones((1, rows)), format="csr")
    totals = (each @ sides.beside).toarray() - sides.here.sum(axis=0)
    totals = np.vstack([totals, np.zeros(totals.shape[1])])
    matrix = change.T @ sparse.eye_array(change.shape[0], count, k=first)
    return matrix, totals.min(axis=0) - SLACK / 10, totals.max(axis=0) + SLACK / 10


def _jacobians(step: Step, points: Sequence[Point]) -> Matrix:
    if step.spec.elementwise:
        return sparse.vstack([_diagonals(step, point) for point in points], format="csr")
    rows, columns = flatten(points[0].outputs).size, flatten(points[0].inputs).size
    reads_apart, found = rows > _PROBES, list[Entries]()
    for number, point in enumerate(points):
        entries = step.entries_if_rows_read_apart(point) if reads_apart else None
        reads_apart = entries is not None
        values, row, column = entries or _row_by_row(step, point)
        found.append((values, row + number * rows, column))
    values, row, column = (np.concatenate(part) for part in zip(*found, strict=True))
    return sparse.csr_array((values, (row, column)), shape=(rows * len(points), columns))


def _row_by_row(step: Step, point: Point) -> Entries:
    dense = np.nan_to_num(step.jacobian(point), posinf=0, neginf=0)
    row, column = dense.nonzero()
    return dense[row, column], row, column


def _diagonals(step: Step, point: Point) -> Matrix:
    out, blocks = point.outputs[0], []
    slopes = or_zeros(step.slopes(point), [out] * len(point.inputs))
    for x, slope in zip(point.inputs, slopes, strict=True):
        columns = np.broadcast_to(np.arange(x.size).reshape(x.shape), out.shape).ravel()
        entries = np.nan_to_num(slope.ravel(), posinf=0, neginf=0), (np.arange(out.size), columns)
        blocks.append(sparse.csr_array(entries, shape=(out.size, x.size)))
    return sparse.hstack(blocks, format="csr")


def _directions(
    step: Step, point: Point, jumps: dict[str, Array], most: int | None
) -> list[Array] | None:
    """Ways off the kink that between them reach every side of it. None if they are too many."""
    flat, sizes = flatten(point.inputs), [x.size for x in point.inputs]
    if step.spec.elementwise:
        signs = itertools.product(*((-1.0, 0.0, 1.0) if a else (0.0,) for a in step.active))
        return [np.repeat(way, sizes) for way in signs if any(way)]
    at_kink = np.any([*jumps.values()], axis=0)
    # Turning the order within each group of equal values gives every member every place.
    _, group, counts = np.unique(np.abs(flat), return_inverse=True, return_counts=True)
    place = np.argsort(np.argsort(group, kind="stable")) - (np.cumsum(counts) - counts)[group]
    members, outwards = counts[group], np.where(flat < 0, -1.0, 1.0)
    turns = range(min(members[at_kink].max(), MAX_EVALUATIONS))
    # A kink at a value, as a norm's at zero, also has sides that only one element leads to.
    at_value = "up" in jumps or "down" in jumps
    alone = np.flatnonzero(at_kink)[:MAX_EVALUATIONS] if at_value else ()
    if most is not None and len(WAYS) + len(turns) + 2 * len(alone) >= most:
        return None
    turned = [outwards * (2 * ((place + turn) % members + 0.5) / members - 1) for turn in turns]
    singly = [sign * (np.arange(flat.size) == at) for at in alone for sign in (1.0, -1.0)]
    return [way(flat) for way in WAYS.values()] + turned + singly
