"""Whether an answer is one that the chain rule gives from valid choices at each op.

The program's Jacobian is `(I - A)⁻¹`, where `A` is linear in the weights of the choices. Finding
weights that give the answer is a linear program, or a few of them in turn when one kink feeds
another, or when a kink has endless sides, as a norm has at zero.
"""

from dataclasses import dataclass

import numpy as np
from scipy import optimize, sparse

from difftest.derivatives import VJP, Derivative
from difftest.dtypes import Array
from difftest.judge.choices import SLACK, Choices, Matrix
from difftest.judge.enclosure import plain_radius
from difftest.reference.step import flatten
from difftest.reference.truth import Truth

_ROUNDS = 8


@dataclass(frozen=True)
class Query:
    truth: Truth
    derivative: Derivative
    observed: Array
    tolerance: Array
    judged: Array


class _Unsolved(Exception):
    """The linear program always has a solution, so it was the solver that failed."""


def outside_the_set(query: Query, choices: Choices) -> Array | None:
    """The judged elements that no valid choice explains, or None if that cannot be settled."""
    try:
        return _outside(query, choices)
    except _Unsolved:
        return None


def _outside(query: Query, choices: Choices) -> Array | None:
    system = _System(query, choices)
    away = np.where(query.judged, query.observed - system.reference, 0.0)
    if not len(choices.rows) or not np.isfinite(away).all():
        beyond = ~(np.abs(away) <= query.tolerance)
        return np.asarray(beyond & ~(np.isfinite(away) & (system.bounds()[1] > 0)))
    if system.is_chained():
        return _chained(system)
    outside, pull = system.closest()
    # The side that is furthest along a direction lies in that direction, so one more look there
    # either finds a new side, or proves that the answer is beyond them all.
    for turn in range(_ROUNDS):
        if not outside.any():
            break
        toward = away if turn == 0 else pull
        wider = system.widened(toward)
        if turn and len(wider.choices.rows) == len(system.choices.rows):
            break
        if len(wider.choices.rows) > len(system.choices.rows):
            system = wider
            outside, pull = system.closest()
        if not system.backwards or system.is_beyond(toward * system.rivals(outside)):
            break
    else:
        return None if outside.any() else outside
    # The solver may lay the blame on any element that shares a choice with the guilty one.
    return system.rivals(outside)


def _chained(system: "_System") -> Array | None:
    query = system.query
    # Even weights can give a slope of exactly zero, which would hide the choices before it.
    weights = system.even * np.random.default_rng(0).uniform(0.5, 1, system.even.shape)
    for _ in range(_ROUNDS):
        weights, outside, _ = system.step_from(weights, damping=1e-5)
        if not outside.any():
            return outside
    # Turns of linear programs can miss a solution, so only a plain bound may convict.
    away = np.nan_to_num(query.observed - system.reference)
    middle, radius = system.widened(away).bounds()
    within = np.abs(query.observed - middle) <= query.tolerance + radius * (1 + SLACK)
    outside = query.judged & ~within
    return outside if outside.any() else None


class _System:
    def __init__(self, query: Query, choices: Choices) -> None:
        self.query, self.choices = query, choices
        self.backwards = query.derivative == VJP
        tape, case = query.truth.tape, query.truth.case
        self.inputs = choices.selector([*tape.inputs.values()])
        self.outputs = choices.selector(tape.outputs)
        self.seed = flatten(case.cotangents if self.backwards else [*case.tangents.values()])
        self.reference = query.truth.flat(query.derivative)
        self.even = 1 / (1 + np.bincount(choices.rows)[choices.rows])

    def closest(self) -> tuple[Array, Array]:
        """What the closest valid answer leaves unexplained, and which way it falls short."""
        return self.step_from(self.even)[1:]

    def step_from(self, weights: Array, damping: float = 0) -> tuple[Array, Array, Array]:
        query = self.query
        value, slopes = self._linearise(weights)
        room, allowed = np.abs(slopes).sum(axis=1), self._tolerance(weights)
        free = query.judged & np.isfinite(query.observed + room + 1 / room + value)
        free &= room > 1e-6 * allowed  # else its rounding would steer the weights
        gap = np.clip((query.observed - value)[free] / room[free], -1e9, 1e9)
        scaled = sparse.diags_array(1 / room[free]) @ slopes[np.flatnonzero(free)]
        tolerance = allowed[free] / room[free]
        weights, prices = _solve(self.choices, weights, scaled, gap, tolerance, damping)
        error = np.abs(query.observed - self._linearise(weights)[0])
        pull = np.zeros(room.shape)
        pull[free] = prices / room[free]
        allowed = np.fmax(allowed, self._tolerance(weights)) + SLACK * room
        return weights, query.judged & ~(error <= allowed), pull

    def widened(self, toward: Array) -> "_System":
        """With the sides that take the answer furthest in some direction."""
        moving = self.inputs.T @ (toward if self.backwards else self.seed)
        return _System(self.query, self.choices.widened(self._total(self.even) @ moving))

    def rivals(self, marked: Array) -> Array:
        """The marked elements, and all that are linked to them by shared choices."""
        effects = abs(self._linearise(self.even)[1]) @ self._spread(self.even).T
        while (linked := (effects @ (effects.T @ marked > 0) > 0) & ~marked).any():
            marked = marked | linked
        return marked

    def is_beyond(self, direction: Array) -> bool:
        """Whether the answer lies further in a direction than any choices go."""
        query, rows = self.query, self.choices.rows
        best = np.zeros(self.choices.starts[-1])
        np.maximum.at(best, rows, direction @ self._linearise(self.even)[1])
        away = np.where(direction != 0, query.observed - self.reference, 0.0)
        doubt = np.abs(direction) @ self._tolerance(self.even) + SLACK * best.sum()
        return bool(direction @ away > best.sum() + doubt)

    def is_chained(self) -> bool:
        """Whether one choice changes what another does."""
        changes, spread = abs(self.choices.changes), self._spread(self.even)
        paths = _inverse(abs(self.choices.base) + spread @ changes)
        return bool((changes @ paths @ spread).count_nonzero())

    def bounds(self) -> tuple[Array, Array]:
        """A middle answer, and a distance from it that no choices exceed."""
        middle, radius = self.choices.entry_range()
        extra = _inverse(abs(middle) + radius) - _inverse(abs(middle))
        return self._apply(_inverse(middle), self.seed), self._apply(extra, np.abs(self.seed))

    def _tolerance(self, weights: Array) -> Array:
        """Other choices add up other terms, and so round in ways of their own."""
        chosen = self.choices.base + self._spread(weights) @ self.choices.changes
        terms = self._apply(_inverse(abs(chosen)), np.abs(self.seed))
        rounding = plain_radius(terms, self.query.truth.case.coarsest)
        return np.asarray(np.nan_to_num(self.query.tolerance + rounding))

    def _apply(self, total: Matrix, seed: Array) -> Array:
        jacobian = self.outputs @ total @ self.inputs.T
        return np.asarray((jacobian.T if self.backwards else jacobian) @ seed)

    def _total(self, weights: Array) -> Matrix:
        return _inverse(self.choices.base + self._spread(weights) @ self.choices.changes)

    def _linearise(self, weights: Array) -> tuple[Array, Matrix]:
        """The answer at these weights, and how it changes with each."""
        changes, total = self.choices.changes, self._total(weights)
        if self.backwards:
            flow = total.T @ (self.outputs.T @ self.seed)
            arriving = sparse.diags_array(flow[self.choices.rows])
            slopes = (changes @ total @ self.inputs.T).T @ arriving
            return self.inputs @ flow, sparse.csr_array(slopes)
        flow = total @ (self.inputs.T @ self.seed)
        slopes = self.outputs @ total @ self._spread(changes @ flow)
        return self.outputs @ flow, sparse.csr_array(slopes)

    def _spread(self, weights: Array) -> Matrix:
        rows = self.choices.rows
        shape = (self.choices.starts[-1], len(rows))
        return sparse.csr_array((weights, (rows, np.arange(len(rows)))), shape=shape)


def _solve(
    choices: Choices, start: Array, slopes: Matrix, gap: Array, tolerance: Array, damping: float
) -> tuple[Array, Array]:
    """The valid weights that leave the least in all beyond the tolerance, and the dual prices.

    `damping` is the cost of moving a weight. Without it, turns jump from corner to corner.
    """
    count, equations = len(start), len(gap)
    if not equations:
        return start, np.zeros(0)
    _, row = np.unique(choices.rows, return_inverse=True)
    mixture = sparse.csr_array((np.ones(count), (row, np.arange(count))))
    limits = [(mixture, np.ones(mixture.shape[0]))]
    for matrix, low, high in choices.limits:
        limits += [(matrix, high), (-matrix, -low)]
    upper, each = sparse.vstack([matrix for matrix, _ in limits]), sparse.eye_array(equations)
    # The variables: each weight's rise and fall, error within the tolerance, and beyond each end.
    bounds = np.tile([0, np.inf], (2 * count + 3 * equations, 1))
    bounds[count : 2 * count, 1] = start
    bounds[2 * count : 2 * count + equations] = np.transpose([-tolerance, tolerance])
    found = optimize.linprog(
        np.repeat([damping, 0, 1], [2 * count, equations, 2 * equations]),
        sparse.hstack([upper, -upper, sparse.csr_array((upper.shape[0], 3 * equations))]),
        np.concatenate([bound for _, bound in limits]) - upper @ start,
        sparse.hstack([slopes, -slopes, each, each, -each]),
        gap,
        bounds,
    )
    if found.x is None:
        raise _Unsolved
    return start + found.x[:count] - found.x[count : 2 * count], found.eqlin.marginals


def _inverse(a: Matrix) -> Matrix:
    """(I - A)⁻¹ as a sum, which ends because the tape has no cycles."""
    total = power = sparse.eye_array(a.shape[0], format="csr")
    while (power := power @ a).count_nonzero():
        total = total + power
    return total
