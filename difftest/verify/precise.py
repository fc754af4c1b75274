"""Arrays of mpmath numbers that pass through NumPy code, so that a rule can run without rounding.

Whatever would quietly drop back to float64 raises instead.
"""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

import numpy as np
from numpy.lib.mixins import NDArrayOperatorsMixin

from difftest.dtypes import Array
from difftest.verify.precise_functions import FUNCTIONS, TESTS, mp

_LOCK = threading.RLock()  # the precision is shared
_RANGE = 1 << 15  # of exponents; without one, exp(exp(x)) would not end


class NotPrecise(Exception):
    """A rule uses something that has no counterpart in mpmath."""


@contextmanager
def precision(bits: int) -> Iterator[None]:
    with _LOCK, mp.workprec(bits):
        yield


class Precise(NDArrayOperatorsMixin):
    def __init__(self, items: Any) -> None:
        self.items = np.asarray(items, object)

    @classmethod
    def of(cls, values: Any) -> "Precise":
        return values if isinstance(values, cls) else cls(_TO_MPF(np.asarray(values, object)))

    def rounded(self) -> Array:
        return self.items.astype(np.float64)

    def __array__(self, *args: Any, **kwargs: Any) -> Any:
        raise NotPrecise("a conversion to a plain array")

    def __bool__(self) -> bool:
        return bool(self.items)

    def __len__(self) -> int:
        return len(self.items)

    def __getitem__(self, key: Any) -> "Precise":
        return Precise(self.items[key])

    def __setitem__(self, key: Any, other: Any) -> None:
        self.items[key] = Precise.of(other).items[()]

    def __getattr__(self, name: str) -> Any:
        if name in ("shape", "ndim", "size", "T", "mT"):
            return _wrap(getattr(self.items, name))
        if name in ("reshape", "transpose", "flatten", "ravel", "copy", "sum", "prod", "mean"):
            return lambda *args, **kwargs: _wrap(getattr(self.items, name)(*args, **kwargs))
        if name in ("max", "min"):
            return lambda *args, **kwargs: getattr(np, name)(self, *args, **kwargs)
        raise AttributeError(name)

    def __array_function__(self, func: Any, types: Any, args: Any, kwargs: Any) -> Any:
        if func in _REWRITTEN:
            return _REWRITTEN[func](*args, **kwargs)
        return _wrap(func(*_unwrap(args), **{k: _unwrap(v) for k, v in kwargs.items()}))

    def __array_ufunc__(self, ufunc: Any, method: Any, *inputs: Any, **kwargs: Any) -> Any:
        name = ufunc.__name__
        if method != "__call__" or kwargs or not (name in FUNCTIONS or name in (*TESTS, "matmul")):
            raise NotPrecise(name)
        operands = [Precise.of(operand).items for operand in inputs]
        if name == "matmul":
            return Precise(ufunc(*operands))
        if name in TESTS:
            return np.asarray(np.frompyfunc(TESTS[name], ufunc.nin, 1)(*operands), bool)
        return Precise(_vectorised(ufunc)(*operands))


@cache
def _vectorised(ufunc: Any) -> Any:
    function = FUNCTIONS[ufunc.__name__]

    def apply(*operands: Any) -> Any:
        try:
            result = function(*operands)
        except (ArithmeticError, ValueError, TypeError, mp.NoConvergence):
            result = None
        if not isinstance(result, mp.mpf):  # a pole, or outside the domain
            usual = ufunc(*map(float, operands))
            return mp.nan if np.isfinite(usual) else mp.mpf(float(usual))
        _, _, exponent, bits = result._mpf_
        if abs(exponent + bits) > _RANGE:
            return result * mp.inf if exponent > 0 else mp.zero
        return result

    return np.frompyfunc(apply, ufunc.nin, 1)


def _number(value: Any) -> Any:
    if isinstance(value, mp.mpf):
        return value
    return mp.mpf(value.item() if isinstance(value, np.generic) else value)


_TO_MPF = np.frompyfunc(_number, 1, 1)


def _unwrap(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return type(value)(map(_unwrap, value))
    return value.items if isinstance(value, Precise) else value


def _wrap(result: Any) -> Any:
    if isinstance(result, list | tuple):
        return type(result)(map(_wrap, result))
    kind = np.asarray(result).dtype.kind
    if kind in "fc":
        raise NotPrecise("a function that works in float64")
    return Precise.of(result) if kind == "O" else result


def _clip(x: Any, low: Any, high: Any) -> Any:
    x = x if low is None else np.maximum(x, low)
    return x if high is None else np.minimum(x, high)


def _round(x: Any) -> Any:
    return np.rint(x)


_REWRITTEN: dict[Any, Callable[..., Any]] = {
    np.where: lambda mask, x, y: Precise(
        np.where(_unwrap(mask), Precise.of(x).items, Precise.of(y).items)
    ),
    np.clip: _clip,
    np.round: _round,
    np.sinc: lambda x: Precise(np.frompyfunc(mp.sincpi, 1, 1)(x.items)),
    np.i0: lambda x: Precise(np.frompyfunc(FUNCTIONS["i0"], 1, 1)(x.items)),
    np.nan_to_num: lambda x, *args, **kwargs: np.where(np.isfinite(x), x, np.nan),
}
