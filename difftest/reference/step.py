"""One op on the tape: its value and its derivatives at a point."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

import numpy as np

from difftest.dtypes import FLOAT64, Array, Shape
from difftest.program.nodes import Call, ProgramError
from difftest.reference.dual import Dual, NoDualRule, tangent_of
from difftest.reference.linear import unbroadcast
from difftest.reference.rules import namespace
from difftest.reference.rules.complex_numbers import Parts
from difftest.reference.rules.derived import by_chain_rule
from difftest.reference.watched import Watched
from difftest.spec.expression import Expression, Import, SpecError
from difftest.spec.model import Rule, Spec

MAX_ROWS = 512  # of a Jacobian that is built one row at a time
_MAX_BENT_ROWS = 64  # likewise of its derivative

Partial = Sequence[Array | None]  # None: nothing flows there
Entries = tuple[Array, Array, Array]  # of a sparse matrix: values, rows and columns


class RuleError(ProgramError):
    """A line of a reference raised, or gave something that does not fit."""


def scope_of(rule: Rule) -> dict[str, Any]:
    return _scope_with(rule.imports)


@cache
def _scope_with(imports: tuple[Import, ...]) -> dict[str, Any]:
    return namespace() | {module.name: module.load() for module in imports}


@dataclass(frozen=True)
class Point:
    """Where a step is differentiated."""

    inputs: Sequence[Any]
    outputs: Sequence[Any]


@dataclass(eq=False)
class Step:
    """Float tensors live in numbered slots. All else, predicates and indices too, is fixed."""

    call: Call
    spec: Spec
    rule: Rule
    fixed: Mapping[str, Any]
    places: tuple[tuple[str, int | None], ...]  # for each input: parameter, and place in its list
    inputs: tuple[int, ...]
    active: tuple[bool, ...]  # whether a gradient flows into each input
    outputs: tuple[int, ...] = ()
    several: bool = False  # whether `out` and `g` are tuples
    is_complex: bool = False  # whether its two outputs are the parts of one tensor

    def scope(self, inputs: Sequence[Any]) -> dict[str, Any]:
        return {**scope_of(self.rule), **self.fixed, **self._by_parameter(inputs)}

    def forward(self, inputs: Sequence[Array]) -> list[Array]:
        assert self.rule.forward
        result = self.run(self.rule.forward, self.scope(inputs))
        self.several, self.is_complex = isinstance(result, list | tuple), isinstance(result, Parts)
        return [self._numbers(part, self.rule.forward) for part in self._parts(result)]

    def point(self, inputs: Sequence[Array]) -> Point:
        return Point(inputs, self.forward(inputs))

    def vjp(self, point: Point, cotangents: Sequence[Array], strong: bool = False) -> Partial:
        """With `strong`, a zero cotangent gives zero even where the slope is not finite."""
        grads = self._rules(self.rule.vjp, self._scope_at(point, cotangents))
        return self._fitted(self._silenced(grads, cotangents) if strong else grads, point)

    def flat_vjp(self, point: Point, cotangents: Sequence[Array]) -> Array:
        """The gradients of all inputs as one vector, with zeros where nothing flows."""
        return flatten(or_zeros(self.vjp(point, cotangents), point.inputs))

    def jvp(self, point: Point, tangents: Partial, strong: bool = False) -> list[Array]:
        if self.spec.elementwise and not self.rule.jvp:
            return _like_outputs([sum(self._diagonal_terms(point, tangents, strong))], point)
        try:
            return _like_outputs(self._pushed(point, tangents), point)
        except NoDualRule:
            if self.rule.jvp or sum(out.size for out in point.outputs) > MAX_ROWS:
                raise
        moved = self.jacobian(point) @ flatten(or_zeros(tangents, point.inputs))
        return unflatten(moved, [out.shape for out in point.outputs])

    def curvature(
        self, point: Point, moving: Point, cotangents: Sequence[Array], strong: bool = False
    ) -> Partial:
        """How the vjp changes as the point moves along `moving`, with the cotangent fixed."""
        changes = self._bends(point, moving, cotangents)
        return self._fitted(self._silenced(changes, cotangents) if strong else changes, point)

    def second_jvp(self, point: Point, moving: Point) -> list[Array]:
        """How the jvp changes as the point moves along its tangents, which are fixed."""
        if self.spec.elementwise:
            bends = self._bends(point, moving, [np.ones(point.outputs[0].shape)])
            pairs = zip(moving.inputs, bends, strict=True)
            terms = (np.where(t == 0, 0, t * b) for t, b in pairs if not (t is None or b is None))
            return _like_outputs([sum(terms)], point)
        pairs = zip(moving.inputs, self.active, strict=True)
        tangents = [tangent if active else None for tangent, active in pairs]
        try:
            return _like_outputs(tangent_of(self._pushed(_along(point, moving), tangents)), point)
        except NoDualRule:
            if sum(out.size for out in point.outputs) > _MAX_BENT_ROWS:
                raise
        shapes, flat = [y.shape for y in point.outputs], flatten(or_zeros(tangents, point.inputs))
        bases = (unflatten(basis, shapes) for basis in np.eye(flatten(point.outputs).size))
        rows = (or_zeros(self.curvature(point, moving, g), point.inputs) for g in bases)
        return unflatten(np.array([flatten(row) @ flat for row in rows]), shapes)

    def torsion(
        self,
        point: Point,
        moving: Point,
        turning: Point,
        cotangents: Sequence[Array],
        strong: bool = False,
    ) -> Partial:
        """How the curvature changes as the point moves, and `moving` does along `turning`."""
        bends = self._bends(_along(point, moving), _along(moving, turning), cotangents)
        changes = [bend.tangent if isinstance(bend, Dual) else None for bend in bends]
        return self._fitted(self._silenced(changes, cotangents) if strong else changes, point)

    def jacobian(self, point: Point) -> Array:
        """Dense: all outputs, flat, by all inputs, flat."""
        sizes = [out.size for out in point.outputs]
        matrix = np.zeros((sum(sizes), sum(x.size for x in point.inputs)))
        for row, basis in enumerate(np.eye(sum(sizes))):
            matrix[row] = self.flat_vjp(point, unflatten(basis, [y.shape for y in point.outputs]))
        return matrix

    def entries_if_rows_read_apart(self, point: Point) -> Entries | None:
        """The Jacobian, if each input reaches one output, as in a reduction.

        Then a cotangent of ones gives the entries, and one that counts gives their rows.
        """
        shapes, rows = [out.shape for out in point.outputs], flatten(point.outputs).size
        if not rows:
            return None
        weights = fixed_uniform(1, 2, rows)
        values, counted, weighted = (
            self.flat_vjp(point, unflatten(seed, shapes))
            for seed in (np.ones(rows), np.arange(rows, dtype=float), weights)
        )
        if not np.isfinite(values + counted + weighted).all():
            return None
        row = np.clip(np.rint(counted / np.where(values == 0, 1, values)), 0, rows - 1).astype(int)
        if not (np.abs(weighted - values * weights[row]) <= 1e-13 * np.abs(weighted)).all():
            return None
        column = np.flatnonzero(values)
        return values[column], row[column], column

    def slopes(self, point: Point) -> Partial:
        """For an elementwise op: each input's partial derivative, in the output's shape."""
        ones = np.ones(point.outputs[0].shape)
        slopes = self._rules(self.rule.vjp, self._scope_at(point, [ones]))
        return [slope if slope is None else ones * slope for slope in slopes]

    def run(self, line: Expression, scope: dict[str, Any]) -> Any:
        try:
            return line.evaluate(scope)
        except (NoDualRule, ProgramError, SpecError):
            raise
        except Exception as error:
            if any(isinstance(value, Dual) for value in scope.values()):
                raise NoDualRule(f"`{line.text}`") from error
            raise RuleError(line.failure(error), where=line.where) from error

    def _silenced(self, grads: list[Any], cotangents: Sequence[Array]) -> list[Any]:
        if not self.spec.elementwise:
            return grads
        return [g if g is None else np.where(cotangents[0] == 0, 0.0, g) for g in grads]

    def _restates_only_the_vjp(self) -> bool:
        own = self.spec.rule
        assert own
        return self.rule.forward is own.forward and self.rule.vjp is not own.vjp

    def _diagonal_terms(self, point: Point, tangents: Partial, strong: bool) -> list[Array]:
        """An elementwise op's Jacobian is diagonal, so its vjp rules are its jvp rules too."""
        terms = []
        for (name, _), tangent in zip(self.places, tangents, strict=True):
            if tangent is not None:
                wide = np.broadcast_to(tangent, point.outputs[0].shape)
                term = self.run(self.rule.vjp[name], self._scope_at(point, [wide]))
                terms.append(np.where(wide == 0, 0.0, term) if strong else term)
        return terms

    def _pushed(self, point: Point, tangents: Partial) -> list[Any]:
        """The jvp. Here and in `_bends`, the point may hold dual numbers."""
        if self.rule.jvp:
            scope = self._scope_at(point, point.outputs) | self._tangent_names(point, tangents)
            return self._parts(self.run(self.rule.jvp, scope))
        if self._restates_only_the_vjp():
            raise NoDualRule("a Jacobian this large")
        assert self.rule.forward
        result = self.run(self.rule.forward, self.scope(_duals(point.inputs, tangents)))
        return list(tangent_of(self._parts(result)))

    def _bends(self, point: Point, moving: Point, cotangents: Sequence[Array]) -> list[Any]:
        """The curvature, before it is summed over the axes that were broadcast."""
        scope = self._scope_at(point, cotangents) | self._tangent_names(point, moving.inputs)
        given = self._rules(self.rule.hvp, scope)
        rest = {name: line for name, line in self.rule.vjp.items() if name not in self.rule.hvp}
        derived = self._rules(rest, self._scope_at(_along(point, moving), cotangents))
        return [
            own if own is not None else dual.tangent if isinstance(dual, Dual) else None
            for own, dual in zip(given, derived, strict=True)
        ]

    def _by_parameter(self, values: Sequence[Any]) -> dict[str, Any]:
        named: dict[str, Any] = {}
        for (name, place), value in zip(self.places, values, strict=True):
            named[name] = value if place is None else [*named.get(name, ()), value]
        return named

    def _scope_at(self, point: Point, cotangents: Sequence[Any]) -> dict[str, Any]:
        scope = self.scope(point.inputs)
        scope["out"] = tuple(point.outputs) if self.several else point.outputs[0]
        scope["g"] = tuple(cotangents) if self.several else cotangents[0]
        return scope

    def _tangent_names(self, point: Point, tangents: Partial) -> dict[str, Any]:
        named = self._by_parameter(or_zeros(tangents, point.inputs))
        return {f"t_{name}": tangent for name, tangent in named.items()}

    def _rules(self, lines: Mapping[str, Expression], scope: dict[str, Any]) -> list[Any]:
        """Each active input's line, evaluated once for each parameter."""
        done = self._in_one_pass(scope) if lines == self.rule.vjp else {}
        results = []
        for (name, place), active in zip(self.places, self.active, strict=True):
            if active and name in lines and name not in done:
                done[name] = self.run(lines[name], scope)
                if done[name] is None:
                    raise RuleError(f"{lines[name].where}: `{lines[name].text}` gave None.")
            wanted = active and name in lines
            results.append((done[name] if place is None else done[name][place]) if wanted else None)
        return results

    def _in_one_pass(self, scope: dict[str, Any]) -> dict[str, Any]:
        """Derived lines would each run `forward` again, to the same result."""
        forward, names = self.rule.vjp_from, [name for name, _ in self.places]
        if not (forward and len(names) > 1 and all(self.active)):
            return {}
        if any(place is not None for _, place in self.places):
            return {}

        def of_all(values: list[Any]) -> Any:
            return forward.evaluate(scope | dict(zip(names, values, strict=True)))

        parts = [scope[name] for name in names]
        grads = by_chain_rule(of_all, parts, scope["g"], scope["out"], self.spec.elementwise)
        return dict(zip(names, grads, strict=True)) if grads else {}

    def _fitted(self, grads: Sequence[Any], point: Point) -> Partial:
        fitted = []
        for (name, _), grad, x in zip(self.places, grads, point.inputs, strict=True):
            if grad is not None:
                line = self.rule.vjp[name]
                grad = self._numbers(grad, line)
                try:
                    grad = unbroadcast(grad, x.shape)
                except ValueError:
                    raise RuleError(
                        f"{line.where}: `{line.text}` has shape {grad.shape}, "
                        f"but {name} has {x.shape}."
                    ) from None
            fitted.append(grad)
        return fitted

    def _parts(self, result: Any) -> list[Any]:
        return list(result) if self.several else [result]

    @staticmethod
    def _numbers(value: Any, line: Expression) -> Array:
        array = value if isinstance(value, Watched) else np.asarray(value)
        if array.dtype.kind not in "fiub":
            raise RuleError(f"{line.where}: `{line.text}` gave {value!r:.80}, not real numbers.")
        return array.astype(FLOAT64.held, copy=False)


@lru_cache(64)
def fixed_uniform(low: float, high: float, size: int) -> Array:
    return np.random.default_rng(0).uniform(low, high, size)


def flatten(arrays: Sequence[Array]) -> Array:
    if len(arrays) == 1:
        return arrays[0].ravel()
    return np.concatenate([array.ravel() for array in arrays] or [np.zeros(0)])


def unflatten(flat: Array, shapes: Sequence[Shape]) -> list[Array]:
    parts, start = [], 0
    for shape in shapes:
        size = math.prod(shape)
        parts.append(flat[start : start + size].reshape(shape))
        start += size
    return parts


def or_zeros(arrays: Partial, like: Sequence[Array]) -> list[Array]:
    return [np.zeros(x.shape) if a is None else a for a, x in zip(arrays, like, strict=True)]


def _like_outputs(results: Sequence[Any], point: Point) -> list[Array]:
    pairs = zip(results, point.outputs, strict=True)
    return [np.broadcast_to(FLOAT64.decode(result), out.shape) for result, out in pairs]


def _along(point: Point, moving: Point) -> Point:
    return Point(_duals(point.inputs, moving.inputs), _duals(point.outputs, moving.outputs))


def _duals(values: Sequence[Array], tangents: Partial) -> list[Any]:
    return [
        x if t is None or x is None else Dual(x, t) for x, t in zip(values, tangents, strict=True)
    ]
