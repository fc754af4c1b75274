"""Records one pass of a JAX function, by running its jaxpr call by call."""

import copy
import sys
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import jax
import numpy as np
from jax import numpy as jnp
from jax.extend import core

from difftest.dtypes import FLOATS
from difftest.targets.bridge import replaced
from difftest.targets.jax import calls
from difftest.targets.jax.bridge import BRIDGE
from difftest.targets.jax.jaxprs import Evaluator, Stretch, holds, is_custom, opened, widened
from difftest.targets.passes import (
    NOWHERE,
    Arguments,
    Compiler,
    ForwardFailed,
    Frame,
    How,
    Operation,
    Pass,
    Piece,
    Recorder,
    Slot,
    Value,
)


@dataclass(frozen=True)
class _Place:
    frame: Frame = NOWHERE
    module: str = ""


class _Walk:
    def __init__(self, how: How) -> None:
        self.how, self.recorded = how, Pass()
        self.pull_backs: dict[Operation, Callable[..., Any]] = {}
        self._constants: dict[int, Value] = {}

    def outside(self, origin: Any, carries: bool, name: str = "", tensor: Any = None) -> Value:
        tensor = jnp.asarray(origin if tensor is None else tensor)
        tensor = widened(tensor) if self.how.wide else tensor
        dtype = str(tensor.dtype)
        value = Value(tensor, dtype, carries and dtype in FLOATS, name=name, origin=origin)
        self.recorded.outside.append(value)
        return value

    def call(self, closed: Any, args: Sequence[Value], place: _Place) -> list[Value]:
        jaxpr, consts = opened(closed)
        for const in consts:
            if id(const) not in self._constants:
                self._constants[id(const)] = self.outside(const, self.how.everything)
        given = [*(self._constants[id(const)] for const in consts), *args]
        known = dict(zip([*jaxpr.constvars, *jaxpr.invars], given, strict=True))
        groups = list(calls.grouped(jaxpr.eqns))
        last_use = {var: at for at, (_, group) in enumerate(groups) for var in _read(group)}
        last_use |= {var: len(groups) for var in jaxpr.outvars if isinstance(var, core.Var)}

        def read(atom: Any) -> Value:
            return known[atom] if isinstance(atom, core.Var) else self._literal(atom)

        for at, (origin, group) in enumerate(groups):
            first = group[0]
            scopes = [place.module, *calls.scopes_of(first)]
            here = _Place(origin.frame or place.frame, ".".join(filter(None, scopes)))
            if calls.is_followed(first):
                made = first.outvars
                results = self._follow(first, [read(atom) for atom in first.invars], here)
            else:
                made = [v for one in group for v in one.outvars if last_use.get(v, -1) > at]
                results = self._group(origin, group, made, read, here) if made else []
            known.update(zip(made, results, strict=True))
        return [read(atom) for atom in jaxpr.outvars]

    def _literal(self, atom: Any) -> Value:
        tensor = jnp.asarray(atom.val, atom.aval.dtype)
        tensor = widened(tensor) if self.how.wide else tensor
        return Value(tensor, str(tensor.dtype), False)

    def _group(
        self, origin: calls.Origin, group: list[Any], made: list[Any], read: Any, place: _Place
    ) -> list[Value]:
        """A lone primitive's literals are inputs too, as an epsilon that is added should be."""
        atoms = _read(group)
        if len(group) == 1:
            atoms = list(group[0].invars)
            names = [core.Var(atom.aval) for atom in atoms]
            group = [group[0].replace(invars=names)]
        stretch = Stretch(group, names if len(group) == 1 else atoms, made)
        has_rule, name = holds(group, is_custom), calls.name_of(origin, group)
        plain = replace(stretch, plain=True)
        fn: Any = stretch if has_rule else plain
        if self.how.wide:  # a rule that was traced in float64 holds as it is
            is_wide = not holds(group, _has_narrow_floats)
            fn = partial(_evaluated, stretch, Evaluator(plain=not is_wide, wide=not is_wide))
        stops = group[-1].primitive.name == "stop_gradient"
        operation = self.apply(name, fn, [read(atom) for atom in atoms], place, stops)
        operation.truth = plain if has_rule else None
        operation.is_random = calls.is_random(group)
        if is_custom(group[0]) and calls.is_users(group[0]):
            operation.rule = calls.written_at(group[0]) or NOWHERE
            operation.frame = place.frame if place.frame.file else operation.rule
            operation.path = calls.path_of(operation.rule)
            operation.body = partial(_primal, operation.path) if operation.path else None
        else:
            operation.native, operation.hides_attributes = calls.native_of(name), True
        return operation.outputs

    def apply(
        self, name: str, fn: Any, inputs: Sequence[Value], place: _Place, stops: bool = False
    ) -> Operation:
        distinct = list(dict.fromkeys(inputs))
        template = Arguments(tuple(Slot(distinct.index(value)) for value in inputs))
        operation = Operation(name, place.frame, place.module, fn, distinct, template)
        self.recorded.add(operation)
        tensors = [value.tensor for value in distinct]
        wrt = [at for at, value in enumerate(distinct) if value.carries and not stops]
        if wrt and self.how.backward:
            results, self.pull_backs[operation] = jax.vjp(
                lambda chosen: operation.call(replaced(tensors, wrt, chosen)),
                [tensors[at] for at in wrt],
            )
        else:
            results = operation.call(tensors)
        if (patch := self.how.patches.get(operation.index)) is not None:
            results = [jnp.asarray(patch, results[0].dtype), *results[1:]]
        for out in results:
            carries = bool(wrt) and jnp.issubdtype(out.dtype, jnp.inexact)
            operation.outputs.append(Value(out, str(out.dtype), bool(carries), operation))
        return operation

    def _follow(self, equation: Any, args: list[Value], place: _Place) -> list[Value]:
        params, name = equation.params, equation.primitive.name
        if name == "cond":
            return self.call(params["branches"][int(args[0].tensor)], args[1:], place)
        if name == "scan":
            return self._unrolled(equation, args, place)
        return self.call(params.get("jaxpr") or params["call_jaxpr"], args, place)

    def _unrolled(self, equation: Any, args: list[Value], place: _Place) -> list[Value]:
        params = equation.params
        fixed, carried = params["num_consts"], params["num_carry"]
        consts, carry, xs = args[:fixed], args[fixed : fixed + carried], args[fixed + carried :]
        steps, rows = range(params["length"]), {}
        for step in reversed(steps) if params["reverse"] else steps:
            take = partial(_taken, step)
            row = [self.apply("scan", take, [x], place).outputs[0] for x in xs]
            results = self.call(params["jaxpr"], [*consts, *carry, *row], place)
            carry, rows[step] = results[:carried], results[carried:]
        if not steps:
            empty = (jnp.zeros(v.aval.shape, v.aval.dtype) for v in equation.outvars[carried:])
            return [*carry, *(Value(tensor, str(tensor.dtype), False) for tensor in empty)]
        columns = zip(*(rows[step] for step in steps), strict=True)
        return [*carry, *(self.apply("scan", _stacked, c, place).outputs[0] for c in columns)]

    def backward(self) -> None:
        recorded = self.recorded
        for value, g in zip(recorded.outputs, self.how.cotangents(recorded.outputs), strict=False):
            _accumulate(value, jnp.asarray(g, value.tensor.dtype))
        for operation in reversed(recorded.operations):
            if operation not in self.pull_backs or all(
                v.cotangent is None for v in operation.outputs
            ):
                continue
            try:
                (grads,) = self.pull_backs[operation]([*map(_cotangent, operation.outputs)])
            except Exception as error:
                recorded.error = operation, error
                return
            passed = iter(grads)
            operation.grads = [next(passed) if v.carries else None for v in operation.inputs]
            for value, g in zip(operation.inputs, operation.grads, strict=True):
                _accumulate(value, g)


class JaxRecorder(Recorder):
    """Eager ops are compiled once for all layers, which a jit of each op would not be."""

    bridge = copy.copy(BRIDGE)
    bridge.compiles_each_shape = False
    modes = ("jit",)

    def record(self, model: Callable[..., Any], arguments: Arguments, how: How) -> Pass:
        walk, whole = _Walk(how), (model, *arguments.args, dict(arguments.keywords))
        leaves, layout = jax.tree_util.tree_flatten_with_path(whole)
        places = [at for at, (_, leaf) in enumerate(leaves) if _is_array(leaf)]
        floats = [leaves[at][0] for at in places if str(leaves[at][1].dtype) in FLOATS]
        nests = list(dict.fromkeys(key for path in floats if (key := _nest(path, len(whole)))))
        others = {id(tensor): other for tensor, other in how.replacing}

        def flat(*arrays: Any) -> Any:
            ends = replaced([leaf for _, leaf in leaves], places, arrays)
            fn, *args, keywords = layout.unflatten(ends)
            results = jax.tree.leaves(fn(*args, **keywords))
            return [out for out in results if _is_array(out) and str(out.dtype) in FLOATS]

        with self.bridge.scope(how.wide, False):
            inputs = []
            for path, leaf in (leaves[at] for at in places):
                nest = _nest(path, len(whole))
                carries = how.everything or bool(nest) or not nests
                name = jax.tree_util.keystr(path[1:], simple=True, separator=".")
                inputs.append(walk.outside(leaf, carries, name, others.get(id(leaf))))
                if inputs[-1].carries and nest in nests[:1]:
                    walk.recorded.parameters.append(inputs[-1])
            try:
                traced = jax.make_jaxpr(flat)(*(value.tensor for value in inputs))
                walk.recorded.outputs = walk.call(traced, inputs, _Place())
            except Exception as error:
                raise ForwardFailed from error
            if how.backward:
                walk.backward()
        recorded = walk.recorded
        given = Arguments(tuple(value.tensor for value in inputs))
        recorded.is_compiled = isinstance(model, jax.stages.Wrapped)
        compiler = jax.jit if recorded.is_compiled else None
        recorded.pieces.append(Piece("", flat, given, NOWHERE, recorded.operations, compiler))
        recorded.modules = {operation.module: "" for operation in recorded.operations}
        return recorded

    def extremes(self, tensor: Any) -> tuple[float, float]:
        if not (tensor.size and jnp.issubdtype(tensor.dtype, jnp.number)):
            return 0, 0
        values = np.asarray(tensor)
        values = np.abs(values) if values.dtype.kind == "c" else values.astype(np.float64)
        return float(values.min()), float(values.max())

    def compiler(self, mode: str) -> Compiler:
        jit: Compiler = jax.jit
        return jit

    def eagerly(self) -> AbstractContextManager[object]:
        eager: AbstractContextManager[object] = jax.disable_jit()
        return eager


def _nest(path: Sequence[Any], parts: int) -> tuple[Any, ...]:
    """Which argument a leaf is in, unless it is the whole of it. The keywords come last."""
    depth = 2 if path[0].idx == parts - 1 else 1
    return tuple(path[:depth]) if len(path) > depth else ()


def _is_array(leaf: Any) -> bool:
    return isinstance(leaf, jax.Array | np.ndarray)


def _read(equations: Sequence[Any]) -> list[Any]:
    """The variables that they take from before."""
    made = {var for equation in equations for var in equation.outvars}
    used = (atom for one in equations for atom in one.invars if isinstance(atom, core.Var))
    return list(dict.fromkeys(var for var in used if var not in made))


def _has_narrow_floats(equation: Any) -> bool:
    dtypes = {str(atom.aval.dtype) for atom in (*equation.invars, *equation.outvars)}
    return bool(dtypes & set(FLOATS) - {"float64"})


def _evaluated(stretch: Stretch, evaluator: Evaluator, *args: Any) -> Any:
    return stretch.evaluated(evaluator, args)


def _primal(path: tuple[str, str], *args: Any) -> Any:
    return getattr(sys.modules[path[0]], path[1]).fun(*args)


def _taken(step: int, x: Any) -> list[Any]:
    return [jax.lax.dynamic_index_in_dim(x, step, keepdims=False)]


def _stacked(*rows: Any) -> list[Any]:
    return [jnp.stack(rows)]


def _accumulate(value: Value, g: Any) -> None:
    if value.carries and g is not None:
        value.cotangent = g if value.cotangent is None else value.cotangent + g


def _cotangent(value: Value) -> Any:
    if not value.carries:
        return np.zeros(value.tensor.shape, jax.dtypes.float0)
    return jnp.zeros_like(value.tensor) if value.cotangent is None else value.cotangent


RECORDER = JaxRecorder()
