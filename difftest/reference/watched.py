"""Arrays that let an observer change the result of each operation that rounds.

A spec's lines run on them unchanged. That shows where an implementation in a narrower dtype would
round, sum and cancel, with nothing declared.
"""

from collections.abc import Callable
from functools import wraps
from typing import Any, Protocol, TypeVar

import numpy as np

from difftest.dtypes import Array, FloatType
from difftest.reference.dual import Dual, value_of
from difftest.reference.linear import Linear

Function = TypeVar("Function", bound=Callable[..., Any])
# Does a sum again, with something else in the place of each term or factor.
Resum = Callable[[Callable[[Array], Array]], Array]

_EXACT = frozenset({
    "negative", "positive", "absolute", "fabs", "sign", "floor", "ceil", "rint", "trunc",
    "floor_divide", "heaviside", "copysign", "maximum", "minimum", "fmax", "fmin", "clip",
    "conjugate", "ldexp", "frexp",
})  # fmt: skip
_SATURATING = frozenset(["tanh", "expit", "erf", "ndtr"])  # far out, each is exactly 1 in any dtype
_SUMS_OF_PRODUCTS = (np.einsum, np.tensordot, np.dot)
_OTHER_KINDS, _NUMBERS = (Dual, Linear), (np.ndarray, np.generic)


class Observer(Protocol):
    dtype: FloatType

    @property
    def by_the_book(self) -> bool:
        """Whether rules are to use their `textbook` formulas."""

    def rounded(self, operation: str, result: Array) -> Array: ...

    def summed(self, result: Array, resum: Resum) -> Array: ...

    def accumulated(self, sums: Array, axis: int) -> Array: ...


class Watched(np.ndarray[Any, Any]):
    observer: Any

    def __array_finalize__(self, parent: Any) -> None:
        self.observer = getattr(parent, "observer", None)

    def __array_ufunc__(self, ufunc: Any, method: Any, *inputs: Any, **options: Any) -> Any:
        given = []
        for operand in inputs:
            if isinstance(operand, _OTHER_KINDS):
                return NotImplemented
            given.append(unwatched(operand))
        if method == "__call__" and not options and ufunc is not np.matmul:
            return watch(self._rounded(ufunc, ufunc(*given)), self.observer)
        into = options.get("out")
        options = {name: unwatched(value) for name, value in options.items()}
        if method == "at":
            return self._add_at(ufunc, *given)
        adds = ufunc is np.matmul or (ufunc is np.add and method != "__call__")
        run = getattr(ufunc, method)
        result = run(*given, **options)
        options.pop("out", None)
        if adds:
            result = self._summed(result, run, given, options)
            if method == "accumulate" and _is_float(result) and result.size:
                result = self.observer.accumulated(result, options.get("axis", 0))
        else:
            result = self._rounded(ufunc, result)
        if into:
            unwatched(into[0])[...] = result
            return into[0]
        return watch(result, self.observer)

    def __array_function__(self, func: Any, types: Any, args: Any, options: Any) -> Any:
        if Dual in types or Linear in types:
            return NotImplemented
        if func in _SUMS_OF_PRODUCTS:
            args = unwatched(args)
            return watch(self._summed(func(*args, **options), func, args, options), self.observer)
        return watch(super().__array_function__(func, types, args, options), self.observer)

    def _rounded(self, ufunc: Any, result: Any) -> Any:
        if _is_complex(result) and ufunc.__name__ not in _EXACT:
            return self._off_by(ufunc.__name__, result, np.asarray(np.abs(result)))
        if (name := ufunc.__name__) in _EXACT or not _is_float(result):
            return result
        rounded = self.observer.rounded(name, np.asarray(result))
        return np.where(np.abs(result) == 1, result, rounded) if name in _SATURATING else rounded

    def _off_by(self, operation: str, result: Any, size: Array) -> Any:
        """A complex number is accurate as a whole, so its smaller part may have no digit right."""
        real, imaginary = (self.observer.rounded(operation + part, size) - size for part in "ri")
        return result + np.nan_to_num(real + 1j * imaginary, posinf=0, neginf=0)

    def _summed(self, result: Any, run: Any, operands: Any, options: Any) -> Any:
        def resum(each: Callable[[Array], Array]) -> Array:
            changed = (each(x) if isinstance(x, np.ndarray) else x for x in operands)
            return np.asarray(run(*changed, **options))

        if _is_complex(result):
            return self._off_by("sum", result, resum(np.abs))
        return self.observer.summed(np.asarray(result), resum)

    def _add_at(self, ufunc: Any, total: Array, *how: Any) -> None:
        ufunc.at(total, *how)
        if ufunc is np.add:

            def resum(each: Callable[[Array], Array]) -> Array:
                again = np.zeros(total.shape)
                np.add.at(again, how[0], each(np.asarray(how[1])))
                return again

            total[...] = self.observer.summed(total, resum)


def watch(value: Any, observer: Observer) -> Any:
    """Integers stay as they are: they are indices and sizes. A sum of masks is a count of ties."""
    if type(value) in (list, tuple):
        return type(value)(watch(item, observer) for item in value)
    if isinstance(value, (np.ndarray, np.inexact)) and value.dtype.kind in "fbc":
        value = np.asarray(value).view(Watched)
        value.observer = observer
    return value


def unwatched(value: Any) -> Any:
    if type(value) is Watched:
        return np.asarray(value)
    return type(value)(map(unwatched, value)) if type(value) in (list, tuple) else value


def textbook(
    formula: Callable[..., Any], when: Callable[..., Any] = lambda *args: True
) -> Callable[[Function], Callable[..., Any]]:
    """Names the usual formula of a rule that is written otherwise, so as not to cancel.

    Its terms are those that a framework may subtract. `when` says for which arguments it holds.
    """

    def wrap(accurate: Function) -> Callable[..., Any]:
        @wraps(accurate)
        def rule(*args: Any) -> Any:
            arrays = map(value_of, args)
            usual = any(isinstance(x, Watched) and x.observer.by_the_book for x in arrays)
            return (formula if usual and when(*args) else accurate)(*args)

        return rule

    return wrap


def eps_of(watched: Any) -> float:
    """For a `textbook` formula: the precision that it stands for."""
    observer: Observer = value_of(watched).observer
    return observer.dtype.eps


def _is_float(value: Any) -> bool:
    return isinstance(value, _NUMBERS) and value.dtype.kind == "f"


def _is_complex(value: Any) -> bool:
    return isinstance(value, _NUMBERS) and value.dtype.kind == "c"
