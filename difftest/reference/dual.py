"""Dual numbers that pass through NumPy code, so that one rule gives its own derivative.

Comparisons look at the value alone, which keeps a rule on the smooth piece it started on. The
value and the tangent of one may be dual numbers themselves, which gives a second derivative.
"""

from collections.abc import Callable, Iterator
from functools import wraps
from typing import Any, TypeVar

import numpy as np
from numpy.lib.mixins import NDArrayOperatorsMixin

from difftest.dtypes import FLOAT64
from difftest.reference.linear import Linear, is_still

Function = TypeVar("Function", bound=Callable[..., Any])

# For each ufunc, one function for each operand: (out, *operands) to the partial derivative.
PARTIALS: dict[str, tuple[Callable[..., Any], ...]] = {}
# For each other NumPy function, its version for dual numbers.
FUNCTIONS: dict[Callable[..., Any], Callable[..., Any]] = {}

_FLAT = frozenset({"sign", "floor", "ceil", "rint", "trunc", "floor_divide", "heaviside"})


class NoDualRule(Exception):
    """A rule uses something that dual numbers cannot pass through."""


class Dual(NDArrayOperatorsMixin):
    def __init__(self, value: Any, tangent: Any) -> None:
        self.value: Any = value if isinstance(value, Dual) else np.asanyarray(value)
        self.tangent: Any = tangent
        if not isinstance(tangent, Dual | Linear):
            is_complex = self.value.dtype.kind == "c"
            self.tangent = np.asanyarray(tangent, complex if is_complex else FLOAT64.held)
        if self.tangent.shape != self.value.shape:
            self.tangent = np.broadcast_to(self.tangent, self.value.shape).copy()

    def __array__(self, *args: Any, **kwargs: Any) -> Any:
        raise NoDualRule("a conversion to a plain array")

    def __float__(self) -> float:
        raise NoDualRule("a conversion to float")

    def __bool__(self) -> bool:
        return bool(self.value)

    def __len__(self) -> int:
        return len(self.value)

    def __iter__(self) -> Iterator["Dual"]:
        return (self[at] for at in range(len(self)))

    def __getitem__(self, key: Any) -> "Dual":
        return Dual(self.value[key], self.tangent[key])

    def __setitem__(self, key: Any, other: Any) -> None:
        if isinstance(self.tangent, Linear) or isinstance(tangent_of(other), Linear):
            raise NoDualRule("an assignment to elements")
        self.value[key], self.tangent[key] = primal_of(other), tangent_of(other)

    def __getattr__(self, name: str) -> Any:
        if name in ("shape", "ndim", "size", "dtype"):
            return getattr(self.value, name)
        if name in ("T", "mT"):
            return Dual(getattr(self.value, name), getattr(self.tangent, name))
        if name in ("reshape", "transpose", "flatten", "astype", "copy"):
            value, tangent = getattr(self.value, name), getattr(self.tangent, name)
            return lambda *a, **k: Dual(value(*a, **k), tangent(*a, **k))
        if name.startswith("_"):
            raise AttributeError(name)
        if getattr(np, name, None) not in FUNCTIONS:
            raise NoDualRule(f"the method {name}")
        return lambda *a, **k: getattr(np, name)(self, *a, **k)

    def __array_function__(self, func: Any, types: Any, args: Any, kwargs: Any) -> Any:
        if Linear in types:
            return NotImplemented
        if func not in FUNCTIONS:
            raise NoDualRule(f"np.{func.__name__}")
        return FUNCTIONS[func](*args, **kwargs)

    def __array_ufunc__(self, ufunc: Any, method: Any, *inputs: Any, **kwargs: Any) -> Any:
        if any(isinstance(operand, Linear) for operand in inputs):
            return NotImplemented  # this is then one of its factors
        name = ufunc.__name__
        if name == "add" and method == "at" and isinstance(inputs[0], Dual):
            total, where, terms = inputs
            np.add.at(total.value, where, primal_of(terms))
            np.add.at(total.tangent, where, tangent_of(terms))
            return None
        (into,) = kwargs.pop("out", (None,))
        if method != "__call__" or kwargs or (into is not None and into is not inputs[0]):
            raise NoDualRule(f"{name}.{method} with these arguments")
        if name == "matmul":
            return multilinear(ufunc)(*inputs)
        values = [primal_of(operand) for operand in inputs]
        out = ufunc(*values)
        if name == "conjugate":
            return Dual(out, np.conj(self.tangent))
        if name == "absolute" and self.dtype.kind == "c":
            return Dual(
                out, np.real(np.where(out == 0, 0, np.conj(self.value) / out) * self.tangent)
            )
        if name in _FLAT or np.asarray(value_of(out)).dtype == bool:
            return out
        if name not in PARTIALS:
            raise NoDualRule(name)
        terms = (
            # A partial that is not finite must not spoil a direction that does not move.
            np.where(is_still(operand.tangent), 0.0, partial(out, *values) * operand.tangent)
            for operand, partial in zip(inputs, PARTIALS[name], strict=True)
            if isinstance(operand, Dual)
        )
        return Dual(out, sum(terms))


def value_of(x: Any) -> Any:
    """Plain numbers, however deeply they are nested."""
    if isinstance(x, list | tuple):
        return type(x)(map(value_of, x))
    return value_of(x.value) if isinstance(x, Dual) else x


def primal_of(x: Any) -> Any:
    """Without the outermost tangent."""
    if isinstance(x, list | tuple):
        return type(x)(map(primal_of, x))
    return x.value if isinstance(x, Dual) else x


def tangent_of(x: Any) -> Any:
    if isinstance(x, list | tuple):
        return type(x)(map(tangent_of, x))
    return x.tangent if isinstance(x, Dual) else np.zeros(np.shape(x))


def multilinear(func: Callable[..., Any]) -> Callable[..., Dual]:
    """The product rule, for a function that is linear in each array argument."""

    def apply(*args: Any, **kwargs: Any) -> Dual:
        values = [primal_of(arg) for arg in args]
        terms = (
            func(*values[:at], arg.tangent, *values[at + 1 :], **kwargs)
            for at, arg in enumerate(args)
            if isinstance(arg, Dual)
        )
        return Dual(func(*values, **kwargs), sum(terms))

    return apply


def implements(*funcs: Callable[..., Any]) -> Callable[[Function], Function]:
    """Registers the dual version of NumPy functions."""

    def register(version: Function) -> Function:
        FUNCTIONS.update(dict.fromkeys(funcs, version))
        return version

    return register


def of_any_order(func: Function) -> Callable[..., Any]:
    """For `func(..., n, x)`, which is the nth derivative of some function at x."""

    @wraps(func)
    def apply(*args: Any) -> Any:
        *front, n, x = args
        if isinstance(x, Dual):
            return Dual(apply(*front, n, x.value), apply(*front, n + 1, x.value) * x.tangent)
        return func(*args)

    return apply
