"""Runs equations of a jaxpr: as they are, or without custom rules and in float64."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import jax
import numpy as np
from jax import numpy as jnp
from jax.extend import core

CUSTOM = ("custom_jvp", "custom_vjp")
_NARROW = {jnp.dtype(name) for name in ("float32", "float16", "bfloat16")}


def is_custom(equation: Any) -> bool:
    return bool(equation.primitive.name.startswith(CUSTOM))


def opened(jaxpr: Any) -> tuple[Any, list[Any]]:
    """With its constants, whether it is closed or not."""
    is_closed = isinstance(jaxpr, core.ClosedJaxpr)
    return (jaxpr.jaxpr, list(jaxpr.consts)) if is_closed else (jaxpr, [])


def holds(equations: Sequence[Any], wanted: Callable[[Any], bool]) -> bool:
    return any(
        wanted(one) or any(holds(inner.eqns, wanted) for inner in core.jaxprs_in_params(one.params))
        for one in equations
    )


def widened(array: Any) -> Any:
    is_narrow = jax.typeof(array).dtype in _NARROW
    return jnp.asarray(array).astype(jnp.float64) if is_narrow else array


@dataclass(frozen=True)
class Evaluator:
    plain: bool = False  # a custom function is its forward, which JAX then differentiates
    wide: bool = False

    def run(self, equations: Sequence[Any], known: dict[Any, Any], wanted: Sequence[Any]) -> Any:
        def read(atom: Any) -> Any:
            found = atom.val if isinstance(atom, core.Literal) else known[atom]
            return widened(found) if self.wide else found

        for equation in equations:
            results = self._bound(equation, [read(atom) for atom in equation.invars])
            known.update(zip(equation.outvars, results, strict=True))
        return [jnp.asarray(read(atom)) for atom in wanted]

    def call(self, closed: Any, *args: Any) -> Any:
        jaxpr, consts = opened(closed)
        known = dict(zip([*jaxpr.constvars, *jaxpr.invars], [*consts, *args], strict=True))
        return self.run(jaxpr.eqns, known, jaxpr.outvars)

    def _bound(self, equation: Any, args: list[Any]) -> Any:
        primitive, params = equation.primitive, equation.params
        if self.plain and is_custom(equation):
            return self.call(params["call_jaxpr"], *args)
        if self.plain and primitive.name in ("jit", "pjit"):
            return self.call(params["jaxpr"], *args)
        if self.plain:
            params = {name: self._changed(param) for name, param in params.items()}
        bound = primitive.get_bind_params(params)
        functions, bound = bound if isinstance(bound, tuple) else ([], bound)  # before JAX 0.10
        with equation.ctx.manager:
            result = primitive.bind(*functions, *args, **bound)
        return result if primitive.multiple_results else [result]

    def _changed(self, param: Any) -> Any:
        if type(param) is tuple:
            return tuple(map(self._changed, param))
        if isinstance(param, core.ClosedJaxpr | core.Jaxpr):
            shapes = [
                jax.ShapeDtypeStruct(var.aval.shape, self._changed(var.aval.dtype))
                for var in opened(param)[0].invars
            ]
            traced = jax.make_jaxpr(lambda *args: self.call(param, *args))(*shapes)
            return traced if isinstance(param, core.ClosedJaxpr) else traced.jaxpr
        is_narrow = self.wide and isinstance(param, np.dtype) and param in _NARROW
        return np.dtype(np.float64) if is_narrow else param


@dataclass(frozen=True, eq=False)
class Stretch:
    """Some equations as a function. It may be called in float64 only if it is `plain`."""

    equations: Sequence[Any]
    inputs: Sequence[Any]  # a variable or a literal each
    outputs: Sequence[Any]
    plain: bool = False

    def __call__(self, *args: Any) -> Any:
        pairs = list(zip(self.inputs, args, strict=True))
        wide = any(atom.aval.dtype in _NARROW and x.dtype == np.float64 for atom, x in pairs)
        if any(atom.aval.dtype != x.dtype for atom, x in pairs) and not (wide and self.plain):
            raise TypeError("it was traced for other dtypes")
        return self.evaluated(Evaluator(self.plain, wide), args)

    def evaluated(self, evaluator: Evaluator, args: Sequence[Any]) -> Any:
        return evaluator.run(
            self.equations, dict(zip(self.inputs, args, strict=True)), self.outputs
        )
