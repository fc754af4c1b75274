"""Whether an answer is one that the chain rule gives from valid choices at each op.

At a kink, each output element of an op may take any mixture of the Jacobian rows found beside
it. With all values on the tape as one vector, the program's Jacobian is `(I - A)⁻¹`, where `A` is
linear in the mixing weights. Finding weights that give the answer is a linear program, or a few of
them in turn when one kink feeds another.
"""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy import optimize, sparse

from difftest.dtypes import Array
from difftest.judge.kinks import WAYS, nudge
from difftest.judge.memo import per_truth
from difftest.reference.step import Point, Step, flatten, or_zeros
from difftest.reference.truth import Truth

MAX_VALUES = 6000  # on the tape
MAX_EVALUATIONS = 4000  # of vjp rules, to build Jacobians row by row
_SLACK = 1e-6  # the solver's own accuracy, as a share of what the choices can change
_ROUNDS = 8

Matrix = Any  # scipy.sparse.csr_array


class TooLarge(Exception):
    pass


@dataclass(frozen=True)
class Choices:
    starts: Array  # of each slot in the one vector
    base: Matrix  # A, with the reference's own choices
    changes: Matrix  # one row for each other choice: how it changes its row of A
    rows: Array  # which row of A that is
    columns: list[tuple[Matrix, Array, Array]]  # limits on sums of weights: matrix, low, high


def outside_the_set(
    truth: Truth, derivative: str, observed: Array, tolerance: Array, judged: Array
) -> Array | None:
    """The `judged` elements that no valid choice explains, or None if that cannot be settled."""
    try:
        choices = _choices(truth)
    except TooLarge:
        return None
    if not len(choices.rows):
        return np.asarray(judged & ~(np.abs(observed - truth.flat(derivative)) <= tolerance))
    system = _System(truth, derivative, choices)
    weights = 1 / (1 + np.bincount(choices.rows)[choices.rows])
    chained = system.is_chained(weights)
    for _ in range(_ROUNDS if chained else 1):
        value, slopes = system.linearise(weights)
        room = np.abs(slopes).sum(axis=1)
        free = judged & (room > 0) & np.isfinite(observed + room + value)
        gap = (observed - value + slopes @ weights)[free] / room[free]
        scaled = sparse.diags_array(1 / room[free]) @ slopes[np.flatnonzero(free)]
        weights = _closest(choices, scaled, gap, np.minimum(tolerance[free] / room[free], 1e6))
        error = np.abs(observed - system.linearise(weights)[0])
        outside = judged & ~(error <= tolerance + _SLACK * room)
        if not outside.any():
            break
    if chained and outside.any():
        # Turns of linear programs can miss a solution, so only a plain bound may convict.
        outside = judged & ~(
            np.abs(observed - truth.flat(derivative)) <= tolerance + system.bound()
        )
        return outside if outside.any() else None
    return np.asarray(outside)


def _closest(choices: Choices, slopes: Matrix, gap: Array, tolerance: Array) -> Array:
    """The valid weights that leave the least in all beyond the tolerance."""
    count, equations = len(choices.rows), len(gap)
    _, row = np.unique(choices.rows, return_inverse=True)
    mixture = sparse.csr_array((np.ones(count), (row, np.arange(count))))
    limits = [(mixture, np.zeros(mixture.shape[0]), np.ones(mixture.shape[0])), *choices.columns]
    slack = sparse.eye_array(equations)
    constraints = [
        optimize.LinearConstraint(
            sparse.hstack([matrix, sparse.csr_array((matrix.shape[0], 2 * equations))]), low, high
        )
        for matrix, low, high in limits
    ]
    if equations:
        matrix = sparse.hstack([slopes, slack, -slack])
        constraints.append(
            optimize.LinearConstraint(
                matrix, *np.clip([gap - tolerance, gap + tolerance], -1e9, 1e9)
            )
        )
    cost = np.concatenate([np.zeros(count), np.ones(2 * equations)])
    solution = optimize.milp(cost, constraints=constraints).x
    return np.zeros(count) if solution is None else np.asarray(solution[:count])


class _System:
    def __init__(self, truth: Truth, derivative: str, choices: Choices) -> None:
        self.choices, self.backwards = choices, derivative == "vjp"
        self.inputs = self._selector([*truth.tape.inputs.values()])
        self.outputs = self._selector(truth.tape.outputs)
        case = truth.case
        self.seed = flatten(case.cotangents if self.backwards else [*case.tangents.values()])

    def linearise(self, weights: Array) -> tuple[Array, Matrix]:
        """The answer at these weights, and how it changes with each."""
        changes, rows = self.choices.changes, self.choices.rows
        total = _inverse(self.choices.base + self._spread(weights) @ changes)
        if self.backwards:
            flow = total.T @ (self.outputs.T @ self.seed)
            slopes = (changes @ total @ self.inputs.T).T @ sparse.diags_array(flow[rows])
            return self.inputs @ flow, sparse.csr_array(slopes)
        flow = total @ (self.inputs.T @ self.seed)
        slopes = self.outputs @ total @ self._spread(changes @ flow)
        return self.outputs @ flow, sparse.csr_array(slopes)

    def is_chained(self, ones: Array) -> bool:
        """Whether one choice changes what another does."""
        changes = abs(self.choices.changes)
        paths = _inverse(abs(self.choices.base) + self._spread(ones) @ changes)
        return bool((changes @ paths @ self._spread(ones)).count_nonzero())

    def bound(self) -> Array:
        """No choices move the answer further than this from the reference's."""
        base, ones = abs(self.choices.base), np.ones(len(self.choices.rows))
        extra = _inverse(base + self._spread(ones) @ abs(self.choices.changes)) - _inverse(base)
        jacobian = self.outputs @ extra @ self.inputs.T
        return np.asarray((jacobian.T if self.backwards else jacobian) @ np.abs(self.seed))

    def _spread(self, weights: Array) -> Matrix:
        rows = self.choices.rows
        shape = (self.choices.starts[-1], len(rows))
        return sparse.csr_array((weights, (rows, np.arange(len(rows)))), shape=shape)

    def _selector(self, slots: list[int]) -> Matrix:
        return _selector(self.choices.starts, slots)


def _selector(starts: Array, slots: list[int] | tuple[int, ...]) -> Matrix:
    """Picks some slots' elements out of the one vector."""
    places = np.concatenate([np.arange(starts[slot], starts[slot + 1]) for slot in slots])
    return sparse.eye_array(starts[-1], format="csr")[places]


def _inverse(a: Matrix) -> Matrix:
    """(I - A)⁻¹ as a sum, which ends because the tape has no cycles."""
    total = power = sparse.eye_array(a.shape[0], format="csr")
    while (power := power @ a).count_nonzero():
        total = total + power
    return total


@per_truth
def _choices(truth: Truth) -> Choices:
    starts = np.cumsum([0] + [value.size for value in truth.tape.values])
    size = starts[-1]
    pairs = zip(truth.tape.steps, truth.tape.points, strict=True)
    steps = [(s, p, _directions(s, p)) for s, p in pairs if any(s.active) and size <= MAX_VALUES]
    work = sum(
        (1 + len(ways)) * sum(out.size for out in point.outputs)
        for step, point, ways in steps
        if not step.spec.elementwise
    )
    if size > MAX_VALUES or work > MAX_EVALUATIONS:
        raise TooLarge
    base = sparse.csr_array((size, size))
    changes, rows, sums = [sparse.csr_array((0, size))], [np.zeros(0, int)], []
    for step, point, ways in steps:
        reads, writes = _selector(starts, step.inputs), _selector(starts, step.outputs)
        here = _jacobian(step, point)
        base = base + writes.T @ here @ reads
        beside = [_jacobian(step, nudge(step, point, way)) for way in ways]
        if found := list(_distinct_changes(here, beside)):
            change = sparse.vstack([part for part, _ in found], format="csr")
            if not step.spec.elementwise and all(j.min() >= 0 for j in beside):
                sums.append((sum(map(len, rows)), change, here, beside))
            changes.append(change @ reads)
            rows.append(writes.indices[np.concatenate([at for _, at in found])])
    count = sum(map(len, rows))
    columns = [_column_limits(count, *parts) for parts in sums]
    return Choices(
        starts, base, sparse.vstack(changes, format="csr"), np.concatenate(rows), columns
    )


def _column_limits(
    count: int, first: int, change: Matrix, here: Matrix, beside: list[Matrix]
) -> tuple[Matrix, Array, Array]:
    """No input is picked more or less often than beside the kink: a sort stays a permutation."""
    totals = np.array([j.sum(axis=0) for j in (here, *beside)]) - here.sum(axis=0)
    matrix = change.T @ sparse.eye_array(change.shape[0], count, k=first)
    return matrix, totals.min(axis=0) - _SLACK / 10, totals.max(axis=0) + _SLACK / 10


def _distinct_changes(here: Matrix, beside: list[Matrix]) -> Iterator[tuple[Matrix, Array]]:
    probe = np.random.default_rng(0).uniform(1, 2, here.shape[1])
    seen: set[tuple[int, float]] = set()
    for other in beside:
        change = sparse.csr_array(other - here)
        jumps = abs(change) @ probe > _SLACK * ((abs(here) + abs(other)) @ probe)
        marks = change @ probe
        keys = {(int(row), float(f"{marks[row]:.7g}")) for row in np.flatnonzero(jumps)} - seen
        if keys:
            seen |= keys
            rows = np.array(sorted(row for row, _ in keys))
            yield change[rows], rows


def _jacobian(step: Step, point: Point) -> Matrix:
    if not step.spec.elementwise:
        return sparse.csr_array(np.nan_to_num(step.jacobian(point), posinf=0, neginf=0))
    out, blocks = point.outputs[0], []
    for x, slope in zip(
        point.inputs, or_zeros(step.slopes(point), [out] * len(point.inputs)), strict=True
    ):
        columns = np.broadcast_to(np.arange(x.size).reshape(x.shape), out.shape).ravel()
        entries = np.nan_to_num(slope.ravel(), posinf=0, neginf=0), (np.arange(out.size), columns)
        blocks.append(sparse.csr_array(entries, shape=(out.size, x.size)))
    return sparse.hstack(blocks, format="csr")


def _directions(step: Step, point: Point) -> list[Array]:
    """Ways off the kink that between them reach every side of it. None if there is no kink."""
    flat, sizes = flatten(point.inputs), [x.size for x in point.inputs]
    if step.spec.elementwise:
        signs = itertools.product(*((-1.0, 0.0, 1.0) if a else (0.0,) for a in step.active))
        return [np.repeat(way, sizes) for way in signs if any(way)]
    usual = [way(flat) for way in WAYS.values()]
    weights = [np.random.default_rng(0).uniform(1, 2, out.shape) for out in point.outputs]
    here, *beside = (
        flatten(or_zeros(step.vjp(at, weights), point.inputs))
        for at in (point, *(nudge(step, point, way) for way in usual))
    )
    kinked = ~np.isclose(beside, here, rtol=_SLACK, atol=1e-8, equal_nan=True).all(axis=0)
    if not kinked.any():
        return []
    # Turning the order within each group of equal values gives every member every place.
    _, group, counts = np.unique(np.abs(flat), return_inverse=True, return_counts=True)
    place = np.argsort(np.argsort(group, kind="stable")) - (np.cumsum(counts) - counts)[group]
    members, outwards = counts[group], np.where(flat < 0, -1.0, 1.0)
    turns = range(min(members[kinked].max(), MAX_EVALUATIONS))
    turned = [outwards * (2 * ((place + turn) % members + 0.5) / members - 1) for turn in turns]
    # A kink at a value, as a norm's at zero, also has sides that only one element leads to.
    at_value = not np.allclose(beside[:2], here, rtol=_SLACK, atol=1e-8, equal_nan=True)
    alone = np.flatnonzero(kinked)[:MAX_EVALUATIONS] if at_value else ()
    singly = [sign * (np.arange(flat.size) == at) for at in alone for sign in (1.0, -1.0)]
    return usual + turned + singly
