"""Finds kinks and jumps by stepping off them, so that a spec need not declare any."""

import itertools
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

import numpy as np

from difftest.derivatives import HVP, VJP, Derivative
from difftest.dtypes import Array
from difftest.judge.dependence import passed_on, reach
from difftest.judge.memo import hand_on, per_truth
from difftest.judge.noise import largest_in_matrix
from difftest.reference.linear import unbroadcast
from difftest.reference.step import Point, RuleError, Step, fixed_uniform, flatten, unflatten
from difftest.reference.truth import Truth, derive

NUDGE = 2.0**-34
ANOTHER = "another valid subgradient"
FIRST, LAST = "the first tie takes all", "the last tie takes all"
_MIXTURES = 27
_LARGE = 20_000  # elements


# Each gives a direction for the flat inputs of a step.
Way = Callable[[Array], Array]
WAYS: dict[str, Way] = {
    "up": np.ones_like,
    "down": lambda x: -np.ones_like(x),
    "falling": lambda x: np.linspace(1, -1, x.size),
    "rising": lambda x: np.linspace(-1, 1, x.size),
    "turned": lambda x: np.roll(np.linspace(-1, 1, x.size), 1),
    "random": lambda x: fixed_uniform(-1, 1, x.size),
    "opposite": lambda x: -fixed_uniform(-1, 1, x.size),
}


def _ways_off(truth: Truth) -> Iterable[str]:
    """A function of one number has only two sides."""
    steps = truth.tape.steps
    of_one_number = len(steps) == 1 and truth.elementwise and sum(steps[0].active) == 1
    return ("up", "down") if of_one_number else WAYS


def nudge(step: Step, point: Point, direction: Array, times: int = 1) -> Point:
    """A point just beside this one: too close to pass any value that is not tied with it."""
    flat = flatten(point.inputs)
    sizes = np.where(np.isfinite(flat), np.abs(flat), 0.0)
    lowest = 1e-310 if step.spec.exact else 1e-100  # its square must not underflow
    floor = np.clip(sizes[sizes > 0].min(initial=1.0), lowest, 1.0)
    moved = flat + times * NUDGE * direction * np.where(flat == 0, floor, sizes)
    parts = unflatten(moved, [x.shape for x in point.inputs])
    chosen = zip(parts, point.inputs, step.active, strict=True)
    try:
        return step.point([new if active else old for new, old, active in chosen])
    except RuleError:
        return point  # that side is outside the op's domain


def _direction(way: str, step: Step, point: Point) -> Array:
    """A fixed order may leave a median amid its ties, so one way lifts what was chosen."""
    direction = WAYS[way](flatten(point.inputs))
    if way != "turned" or step.spec.elementwise:
        return direction
    return np.asarray(0.3 * direction + 0.7 * (_gradient(step, point, 1) != 0))


def _nudged(truth: Truth, way: str, times: int, at: int) -> Point:
    step, point = truth.tape.steps[at], truth.tape.points[at]
    return nudge(step, point, _direction(way, step, point), times) if any(step.active) else point


_kept_nudged = per_truth(_nudged)


def _beside(truth: Truth, way: str, times: int, at: int) -> Point:
    """A large case keeps none, since all of them are fourteen copies of its tape."""
    return (_nudged if truth.case.size > _LARGE else _kept_nudged)(truth, way, times, at)


def _all_beside(truth: Truth, way: str, times: int) -> list[Point]:
    return [_beside(truth, way, times, at) for at in range(len(truth.tape.steps))]


def _limit(here: Array, near: Array, far: Array) -> Array:
    """The one-sided limit where it jumps, and `here` where the change is smooth."""
    limit = 2 * near - far
    noise = 4 * np.abs(far - near) + 1e-12 * (np.abs(here) + np.abs(near)) + 1e-300
    return np.where(np.abs(limit - here) > noise, limit, here)


@per_truth
def kinked(truth: Truth) -> dict[int, dict[str, Array]]:
    """By step that is at a kink, and by way off it: the flat inputs whose gradient jumps."""
    found: dict[int, dict[str, Array]] = {}
    for at, (step, point) in enumerate(truth.tape.steps_at_points):
        here = _gradient(step, point, 1) if any(step.active) else np.zeros(0)
        for way in _ways_off(truth) if here.size else ():
            sides = [_beside(truth, way, times, at) for times in (1, 2)]
            near, far = (_gradient(step, side, 1) for side in sides)
            limit = _limit(here, near, far)
            jumps = limit != here
            if jumps.any() and step.spec.normwise:
                # An element that stays put is still rounded with the rest of its matrix.
                moved = unflatten(far - near, [x.shape for x in point.inputs])
                jumps &= np.abs(limit - here) > 1e-3 * flatten([*map(largest_in_matrix, moved)])
            if jumps.any() and not (step.spec.exact or step.spec.elementwise):
                # An element that happens to cancel shows the rule's own rounding as a jump.
                again = [_gradient(step, side, 3) for side in (point, *sides)]
                jumps &= _limit(*again) != again[0]
            if (jumps := jumps & np.isfinite(here)).any():
                found.setdefault(at, {})[way] = jumps
    return found


def are_the_same(truth: Truth, other: Truth) -> bool:
    """Whether two tapes of the same steps have the same kinks, among the same equal values."""

    def pattern(one: Truth) -> list[object]:
        found: list[object] = []
        for at, jumps in kinked(one).items():
            flat = flatten(one.tape.points[at].inputs)
            groups = np.unique(np.abs(flat), return_inverse=True)[1]
            at_kink = np.any([*jumps.values()], axis=0)
            equal = np.unique(groups[at_kink], return_inverse=True)[1]
            found += [at, [*jumps], at_kink.tobytes(), equal.tobytes()]
        return found

    return pattern(truth) == pattern(other)


def _gradient(step: Step, point: Point, power: int) -> Array:
    weights = [fixed_uniform(1, 2, out.size).reshape(out.shape) ** power for out in point.outputs]
    return step.flat_vjp(point, weights)


def _approaches(truth: Truth) -> Iterator[tuple[str, list[list[Point]]]]:
    """Each step's points, near and far. Kinks that cancel when moved alike are moved apart too."""
    for way in _ways_off(truth):
        yield way, [_all_beside(truth, way, times) for times in (1, 2)]
    if len(truth.tape.steps) < 2:
        return
    steps, ways = list(kinked(truth)), ("random", "opposite", "")
    if len(ways) ** len(steps) <= _MIXTURES:
        mixtures = list(itertools.product(ways, repeat=len(steps)))
    else:
        mixtures = list(np.random.default_rng(0).choice(ways, (_MIXTURES, len(steps))))
    for mixture in (mixture for mixture in mixtures if len(set(mixture)) > 1):
        chosen = {at: way for at, way in zip(steps, mixture, strict=True) if way}
        points = [
            [
                _beside(truth, chosen[at], times, at) if at in chosen else point
                for at, point in enumerate(truth.tape.points)
            ]
            for times in (1, 2)
        ]
        yield ", ".join(mixture), points


@per_truth
def limits(truth: Truth, derivative: Derivative) -> dict[str, Array]:
    """The derivative as it is approached in each way that gives something else. Empty if smooth."""
    here, found = truth.flat(derivative), {}
    for way, points in _approaches(truth) if derivative.order > 1 or kinked(truth) else ():
        tapes = map(truth.tape.differentiated_at, points)
        limit = _limit(here, *(flatten(derive(tape, truth.case, derivative)) for tape in tapes))
        if not np.array_equal(limit, here, equal_nan=True):
            found[way] = limit
    return found


@per_truth
def touched(truth: Truth, derivative: Derivative) -> Array:
    """The elements whose value depends on a choice at a kink."""
    here = truth.flat(derivative)
    marked = np.zeros(here.shape, bool)
    for limit in limits(truth, derivative).values():
        marked |= np.isfinite(here) & (limit != here)
    return marked


@per_truth
def generic(truth: Truth) -> Truth:
    """The same case with a cotangent and tangents that hide no kink: positive, and distinct."""
    outputs = truth.tape.forward()
    weights = np.linspace(2, 1, sum(out.size for out in outputs))
    cotangents = tuple(unflatten(weights, [out.shape for out in outputs]))
    random = np.random.default_rng(0)
    tangents = {name: random.uniform(1, 2, x.shape) for name, x in truth.case.tangents.items()}
    case = replace(truth.case, cotangents=cotangents, tangents=tangents)
    other = Truth(case, truth.library, truth.rules, truth.tape)
    hand_on(truth, other, kinked, _kept_nudged)  # which read only the tape
    return other


@per_truth
def on_the_way(truth: Truth, derivative: Derivative) -> Array:
    """The elements of a derivative that pass through a kink of some op."""
    marks: dict[int, Array] = {}
    for at, jumps in kinked(truth).items():
        step, point = truth.tape.steps[at], truth.tape.points[at]
        parts = unflatten(np.any([*jumps.values()], axis=0), [x.shape for x in point.inputs])
        marks |= {
            slot: part | marks.get(slot, False)
            for slot, part in zip(step.inputs, parts, strict=True)
        }
    return reach(truth, derivative, marks)


@per_truth
def where_a_lower_one_jumps(truth: Truth, derivative: Derivative) -> Array:
    """The elements of a higher derivative where the gradient jumps, or the second below a third."""
    lower = (VJP, HVP)[: derivative.order - 1]
    jumps = np.any([touched(generic(truth), one) for one in lower], axis=0)
    by_input = unflatten(jumps, [x.shape for x in truth.answer(VJP)])
    if truth.elementwise:  # each operand's element is affected by the others'
        marked = sum(by_input, np.zeros(truth.tape.forward()[0].shape))
        return flatten([unbroadcast(marked, part.shape) for part in truth.answer(derivative)]) > 0
    if derivative is not HVP:
        marks = passed_on(truth, dict(zip(truth.tape.inputs.values(), by_input, strict=True)))
        return reach(truth, derivative, marks)
    return np.asarray(jumps | on_the_way(truth, HVP) & jumps.any())


@per_truth
def at_jump(truth: Truth, derivative: Derivative) -> Array:
    """The elements of a derivative where the value itself jumps."""
    marks: dict[int, Array] = {}
    for way in "up", "down", "random":
        beside = (_all_beside(truth, way, times) for times in (1, 2))
        sides = zip(truth.tape.points, *beside, strict=True)
        for step, points in zip(truth.tape.steps, sides, strict=True):
            for slot, here, near, far in zip(
                step.outputs, *(p.outputs for p in points), strict=True
            ):
                jumps = np.abs(_limit(here, near, far) - here) > 1e-9 * (1 + np.abs(here))
                marks[slot] = jumps | marks.get(slot, False)
    return reach(truth, derivative, marks, any_slope=lambda step: True)


def name_choice(truth: Truth, derivative: Derivative, observed: Array, tolerance: Array) -> str:
    """The usual name for what a framework chose at the kinks, or "" if it has none."""
    here, sides = truth.flat(derivative), limits(truth, derivative)
    at = touched(truth, derivative)

    def is_near(candidate: Array) -> bool:
        room = tolerance + 4 * truth.case.coarsest.eps * np.abs(candidate)
        return bool(np.all(np.abs(observed - candidate)[at] <= room[at]))

    def side(way: str) -> Array:
        return sides.get(way, here)

    if not is_tie(truth):
        options = {
            "the slope on the right": side("up"),
            "the slope on the left": side("down"),
            "the mean of the two slopes": (side("up") + side("down")) / 2,
        }
    else:
        options = {name: side(way) for way, name in _tie_names(truth).items()}
        if "ties keep their order" not in options and _shares_equally(truth):
            options["ties share equally"] = here
    return next((name for name, candidate in options.items() if is_near(candidate)), "")


def is_tie(truth: Truth) -> bool:
    """Whether the kinks lie where values are equal, so that moving all together stays on them."""
    sides = limits(generic(truth), VJP)
    return bool(sides) and "up" not in sides and "down" not in sides


def _ramps(truth: Truth) -> Sequence[Array]:
    """The gradient of `generic` at the tied elements: itself, then in falling and rising order."""
    plain = generic(truth)
    here, sides = plain.flat(VJP), limits(plain, VJP)
    falling, rising = sides.get("falling", here), sides.get("rising", here)
    return [
        np.abs(part[np.isfinite(here) & (falling != rising)]) for part in (here, falling, rising)
    ]


def _tie_names(truth: Truth) -> dict[str, str]:
    _, falling, rising = _ramps(truth)
    names = [FIRST, LAST]
    if np.all(falling * rising):
        names = ["ties keep their order", "ties are reversed"]
    falling_is_early = np.dot(falling - rising, np.arange(falling.size)) < 0
    return dict(zip(("falling", "rising"), names if falling_is_early else names[::-1], strict=True))


def _shares_equally(truth: Truth) -> bool:
    here, falling, rising = _ramps(truth)
    return bool(
        here.all() and np.isclose(here[falling > rising].sum(), here[rising > falling].sum())
    )
