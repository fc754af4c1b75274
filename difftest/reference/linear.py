"""A tangent that has no value yet, but remembers the linear steps that made it.

As the tangent of a dual number it records a forward line. Run backwards, that is the line's vjp.
The cotangent of a complex value is that of its real part, plus i times that of its imaginary part.
"""

import heapq
import itertools
import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np
from numpy.lib.mixins import NDArrayOperatorsMixin

from difftest.dtypes import Array, Shape

Back = Callable[[Any], Any]  # from a step's cotangent to that of one of its operands

_NUMBERS = itertools.count()
_MOST_BY_BASIS = 2048  # elements of an operand whose step has no transpose here
_MOVING = (
    "reshape ravel transpose moveaxis swapaxes expand_dims squeeze broadcast_to take "
    "take_along_axis flip roll tile repeat diag diagonal tril triu copy delete concatenate "
    "stack split array_split atleast_1d atleast_2d pad"
)
_MOVES = frozenset(getattr(np, name) for name in _MOVING.split())


class NoTranspose(Exception):
    """A step that cannot be run backwards."""


class Linear(NDArrayOperatorsMixin):
    def __init__(self, shape: Shape, parents: Sequence[tuple["Linear", Back]] = ()) -> None:
        self.shape, self.parents, self.number = shape, parents, next(_NUMBERS)

    def __eq__(self, other: object) -> Any:
        return False  # it may move in any direction

    __hash__ = object.__hash__

    def __array__(self, *args: Any, **options: Any) -> Any:
        raise NoTranspose("a conversion to a plain array")

    def __getitem__(self, key: Any) -> Any:
        return _moved(lambda ids: ids[key], self)

    def __getattr__(self, name: str) -> Any:
        if name in ("T", "mT"):
            return _moved(lambda ids: getattr(ids, name), self)
        if name in ("astype", "copy"):
            return lambda *args, **options: self
        if name in ("reshape", "transpose", "flatten"):
            return lambda *args, **options: _moved(
                lambda ids: getattr(ids, name)(*args, **options), self
            )
        raise AttributeError(name)

    def __array_ufunc__(self, ufunc: Any, method: Any, *inputs: Any, **options: Any) -> Any:
        first, second = inputs[0], inputs[-1]
        if ufunc is np.matmul and method == "__call__":
            return _matmul(first, second)
        if ufunc is np.conjugate:
            return Linear(self.shape, [(self, np.conj)])
        factors: dict[Any, Callable[[], tuple[Any, Any]]] = {
            np.add: lambda: (1.0, 1.0),
            np.subtract: lambda: (1.0, -1.0),
            np.multiply: lambda: (second, first),
            np.divide: lambda: (1 / second, None),
            np.negative: lambda: (-1.0,),
        }
        if method != "__call__" or options or ufunc not in factors:
            raise NoTranspose(ufunc.__name__)
        return _scaled(inputs, factors[ufunc]())

    def __array_function__(self, func: Any, types: Any, args: Any, options: Any) -> Any:
        if func is np.where:
            if args[0] is False:
                return args[2]
            return _scaled(args[1:], (np.asarray(args[0], bool), ~np.asarray(args[0], bool)))
        if func in _MOVES:
            return _moved(lambda ids: func(ids, *args[1:], **options), args[0])
        if func in (np.sum, np.mean):
            return _summed(func is np.mean, *args, **options)
        if func in (np.real, np.imag):
            unit = 1 if func is np.real else 1j
            return Linear(self.shape, [(self, lambda g: unit * np.real(g))])
        if func is np.cumsum:
            return _running(*args, **options)
        return _by_basis(func, args, options)


def pull_back(
    outputs: Sequence[Any], cotangents: Sequence[Any], inputs: Sequence[Linear]
) -> list[Any]:
    flow: dict[Linear, Any] = {}
    waiting: list[tuple[int, Linear]] = []  # the latest first

    def add(tangent: Linear, term: Any) -> None:
        if tangent.parents and tangent not in flow:
            heapq.heappush(waiting, (-tangent.number, tangent))
        flow[tangent] = flow[tangent] + term if tangent in flow else term

    for out, cotangent in zip(outputs, cotangents, strict=True):
        if isinstance(out, Linear):
            add(out, cotangent)
    while waiting:
        last = heapq.heappop(waiting)[1]
        cotangent = flow.pop(last)
        for parent, back in last.parents:
            add(parent, back(cotangent))
    grads = [flow.get(tangent, np.zeros(tangent.shape)) for tangent in inputs]
    return [np.real(grad) if _is_complex(grad) else grad for grad in grads]


def _is_complex(x: Any) -> bool:
    return isinstance(x, complex) or (hasattr(x, "dtype") and x.dtype.kind == "c")


def _conjugate(x: Any) -> Any:
    return np.conj(x) if _is_complex(x) else x


def is_still(x: Any) -> Any:
    """Where it is zero. Of a dual number, so must its tangent be."""
    return is_still(x.value) & is_still(x.tangent) if hasattr(x, "tangent") else x == 0


def _through(linear: Back, g: Any) -> Any:
    """A linear function of arrays, applied to one or to both parts of a dual number."""
    if hasattr(g, "tangent"):
        return type(g)(_through(linear, g.value), _through(linear, g.tangent))
    return linear(g)


def unbroadcast(grad: Array, shape: Shape) -> Array:
    """A gradient summed over the axes along which its input was broadcast."""
    if grad.shape == shape:
        return grad
    grad = np.broadcast_to(grad, np.broadcast_shapes(grad.shape, shape))
    padded = (1,) * (grad.ndim - len(shape)) + shape
    spread = tuple(at for at, size in enumerate(padded) if size == 1)
    summed: Array = np.asanyarray(grad.sum(spread))
    return summed.reshape(shape)


def _shape(x: Any) -> Shape:
    return x.shape if isinstance(x, Linear) else np.shape(x)


def _scaled(operands: Sequence[Any], factors: Sequence[Any]) -> Linear:
    """A zero cotangent stays zero beside a slope that is not finite, as on a side not taken."""

    def back(operand: Linear, factor: Any) -> Back:
        summed, factor = partial(unbroadcast, shape=operand.shape), _conjugate(factor)
        return lambda g: _through(summed, np.where(is_still(g) | is_still(factor), 0.0, g * factor))

    pairs = [pair for pair in zip(operands, factors, strict=True) if isinstance(pair[0], Linear)]
    shape = np.broadcast_shapes(*map(_shape, operands), *(np.shape(factor) for _, factor in pairs))
    return Linear(shape, [(operand, back(operand, factor)) for operand, factor in pairs])


def _moved(move: Callable[[Any], Any], given: Any) -> Any:
    """Moving the elements' numbers in their place shows where each came from. 0 is a filler."""
    several = isinstance(given, list | tuple)
    parts = given if several else [given]
    starts = np.cumsum([1, *(math.prod(_shape(part)) for part in parts)])
    ids = [np.arange(*starts[at : at + 2]).reshape(_shape(part)) for at, part in enumerate(parts)]

    def back(at: int, found: Array) -> Back:
        def gathered(g: Any) -> Any:
            if _is_complex(g):
                return gathered(g.real) + 1j * gathered(g.imag)
            totals = np.bincount(np.ravel(found), np.ravel(g), starts[-1])
            return totals[starts[at] : starts[at + 1]].reshape(parts[at].shape)

        return partial(_through, gathered)

    def result(found: Array) -> Linear:
        own = [(part, back(at, found)) for at, part in enumerate(parts) if isinstance(part, Linear)]
        return Linear(np.shape(found), own)

    found = move(ids if several else ids[0])
    return [*map(result, found)] if isinstance(found, list) else result(found)


def _summed(mean: bool, x: Linear, axis: Any = None, *, keepdims: bool = False) -> Linear:
    axes = range(len(x.shape)) if axis is None else np.atleast_1d(axis) % max(len(x.shape), 1)
    kept = tuple(1 if at in axes else size for at, size in enumerate(x.shape))
    count = math.prod(x.shape) / max(math.prod(kept), 1) if mean else 1
    shape = kept if keepdims else tuple(size for at, size in enumerate(x.shape) if at not in axes)
    return Linear(shape, [(x, lambda g: np.reshape(g, kept) * np.ones(x.shape) / count)])


def _running(x: Linear, axis: int | None = None) -> Linear:
    if axis is None:
        return _running(x.flatten(), 0)
    return Linear(x.shape, [(x, lambda g: np.flip(np.cumsum(np.flip(g, axis), axis), axis))])


def _matmul(first: Any, second: Any) -> Any:
    if len(_shape(first)) == 1:
        return (
            _matmul(first[None], second)[..., 0, :]
            if len(_shape(second)) > 1
            else np.sum(first * second)
        )
    if len(_shape(second)) == 1:
        return _matmul(first, second[:, None])[..., 0]
    shape = (
        *np.broadcast_shapes(first.shape[:-2], second.shape[:-2]),
        first.shape[-2],
        second.shape[-1],
    )
    operand = first if isinstance(first, Linear) else second

    def back(g: Any) -> Any:
        other = _conjugate(np.swapaxes(second if operand is first else first, -1, -2))
        grad = g @ other if operand is first else other @ g
        return _through(partial(unbroadcast, shape=operand.shape), grad)

    return Linear(shape, [(operand, back)])


def _by_basis(func: Any, args: Sequence[Any], options: Any) -> Linear:
    """Any other linear function is tried on each element in turn."""
    at, x = next((at, arg) for at, arg in enumerate(args) if isinstance(arg, Linear))
    size = math.prod(x.shape)
    if size > _MOST_BY_BASIS:
        raise NoTranspose(f"np.{func.__name__} of over {_MOST_BY_BASIS:,} elements")

    def column(element: int) -> Any:
        basis = (np.arange(size) == element).reshape(x.shape) * 1.0
        return func(*args[:at], basis, *args[at + 1 :], **options)

    def back(g: Any) -> Any:
        grads = [np.sum(g * _conjugate(column(element))) for element in range(size)]
        return np.reshape(np.stack(grads) if size else grads, x.shape)

    return Linear(np.shape(column(-1)), [(x, back)])
