"""Which of an op's slopes change with which of its inputs. It is found by trying."""

import itertools
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np

from difftest.dtypes import FLOAT64, Array, broadcasts_to
from difftest.errors import InputError
from difftest.judge.memo import per_truth
from difftest.reference.case_builder import draw
from difftest.reference.dual import NoDualRule
from difftest.reference.step import Point, RuleError, Step, flatten, or_zeros
from difftest.reference.truth import Truth
from difftest.spec.library import Library
from difftest.spec.model import Spec

Pair = tuple[str, str]  # the slopes in one parameter change with the values of another

_SIGNATURES = 8
_SMALL = 2000  # elements
_SCALES = (-1, 1e3, -1e-3)


def varies(truth: Truth, step: Step, point: Point, causes: Collection[str]) -> list[bool]:
    """For each input, whether its slopes change with one of these parameters.

    A line that reads the parameter may need only its shape. But a product of one number is still a
    product, so other shapes are tried too.
    """
    named = [
        active and not {"out", *causes}.isdisjoint(step.rule.vjp[name].names)
        for (name, _), active in zip(step.places, step.active, strict=True)
    ]
    if step.spec.elementwise or not any(named):
        return named

    def by(pairs: Collection[Pair]) -> list[bool]:
        return [
            reads and any((name, cause) in pairs for cause in causes)
            for (name, _), reads in zip(step.places, named, strict=True)
        ]

    usual = _of_op(step.spec, truth.library)
    return named if by(usual) == named else by(usual | _of_step(step, point))


def is_curved(truth: Truth, step: Step) -> bool:
    """Whether it rounds, and is not linear in each input alone as a sum or a product of two is."""
    return not step.spec.exact and any(a == b for a, b in _of_op(step.spec, truth.library))


def only_scales(truth: Truth, step: Step) -> bool:
    """Whether it multiplies or shifts one tensor by a constant, so that no gradient can cancel."""
    tape = truth.tape
    if step.spec.exact or not step.spec.elementwise or is_curved(truth, step):
        return False
    shapes = [tape.values[slot].shape for slot in step.inputs if slot not in tape.constants]
    return shapes == [tape.values[step.outputs[0]].shape]


@per_truth
def only_moves_and_scales(truth: Truth) -> bool:
    """Then it has no pole, and its slopes are as accurate as its constants."""
    return all(step.spec.exact or only_scales(truth, step) for step in truth.tape.steps)


def selects(truth: Truth, step: Step) -> bool:
    """Whether it picks among values by their sizes."""
    return step.spec.exact and bool(_of_op(step.spec, truth.library))


def is_quadratic(truth: Truth, step: Step, point: Point) -> bool:
    """Whether its second derivative is the same for all values, as that of `x * y` is."""
    if step.spec.exact:
        return False
    if len(step.inputs) == 2 and not is_curved(truth, step):
        return True
    return _bends_alike_always(step.spec, truth.library) and _bends_alike(step, point) is not False


def declaring_elementwise(truth: Truth, step: Step) -> Step:
    """The step as if its spec said `elementwise`, where it might have."""
    if step.spec.elementwise or not _is_diagonal(step.spec, truth.library):
        return step
    return replace(step, spec=replace(step.spec, elementwise=True))


@lru_cache(512)
def _is_diagonal(spec: Spec, library: Library) -> bool:
    """Whether each output reads only the inputs in its own place."""
    tried = False
    for step, point in _samples(spec, library):
        out, *more = point.outputs
        if more or not all(broadcasts_to(x.shape, out.shape) for x in point.inputs):
            return False
        if out.size > 1 and all(x.shape == out.shape for x in point.inputs):
            chosen = (np.arange(out.size) % 3 == 0).reshape(out.shape)
            grads = or_zeros(step.vjp(point, [chosen * 1.0]), point.inputs)
            if any(np.nan_to_num(grad[~chosen]).any() for grad in grads):
                return False
            tried = True
    return tried


@lru_cache(512)
def _of_op(spec: Spec, library: Library) -> frozenset[Pair]:
    return frozenset().union(*(_of_step(*sample) for sample in _samples(spec, library)))


@lru_cache(512)
def _bends_alike_always(spec: Spec, library: Library) -> bool:
    return {_bends_alike(*sample) for sample in _samples(spec, library)} - {None} == {True}


def _bends_alike(step: Step, point: Point) -> bool | None:
    """None if it does not bend at all, which a function with kinks does not either."""
    random = np.random.default_rng(0)
    weights = [random.uniform(1, 2, out.shape) for out in point.outputs]
    tangents = [random.uniform(1, 2, x.shape) for x in point.inputs]

    def bend(scale: float) -> Array:
        there = step.point([scale * random.uniform(0, 2, x.shape) for x in point.inputs])
        moving = Point(tangents, step.jvp(there, tangents))
        return flatten(or_zeros(step.curvature(there, moving, weights), there.inputs))

    try:
        first, *others = map(bend, (1, *_SCALES))
    except (RuleError, NoDualRule):
        return False
    if not all(np.allclose(first, other, 1e-9, 1e-12) for other in others):
        return False
    return True if first.any() else None


def _samples(spec: Spec, library: Library) -> Iterator[tuple[Step, Point]]:
    for index in range(_SIGNATURES):
        try:
            drawn = draw(
                library[spec.name] if spec.on_parts else spec, library, 0, index, spec.on_parts
            )
            if index and sum(tensor.size for tensor in drawn.signature.inputs.values()) >= _SMALL:
                continue
            tape = Truth(drawn.case(FLOAT64, 0), library).tape
        except InputError:
            continue
        yield from (pair for pair in tape.steps_at_points if _is_of(pair[0], spec))


def _is_of(step: Step, spec: Spec) -> bool:
    return step.spec is spec or (spec.on_parts and step.spec.name == spec.name)


def _of_step(step: Step, point: Point) -> set[Pair]:
    random = np.random.default_rng(0)
    weights = [random.uniform(1, 2, out.shape) for out in point.outputs]
    names = [name for name, _ in step.places]

    def gradients(inputs: Sequence[Array]) -> list[Array]:
        return or_zeros(step.vjp(step.point(inputs), weights), inputs)

    start = [np.where(np.isfinite(x), x, 1.5) for x in point.inputs]
    found: set[Pair] = set()
    for (at, cause), scale in itertools.product(enumerate(names), _SCALES):
        moved = [*start[:at], scale * random.uniform(0, 2, start[at].shape), *start[at + 1 :]]
        try:
            both = zip(names, gradients(start), gradients(moved), strict=True)
            found |= {(name, cause) for name, a, b in both if not np.allclose(a, b, 1e-12, 0)}
        except RuleError:  # it has a domain, so it is not linear
            found |= {(name, cause) for name in names}
    return found
