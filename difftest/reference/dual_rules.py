"""How dual numbers pass through NumPy's and SciPy's functions."""

from collections.abc import Callable
from typing import Any

import numpy as np

from difftest.reference.dual import (
    FUNCTIONS,
    PARTIALS,
    Dual,
    NoDualRule,
    implements,
    multilinear,
    of_any_order,
    primal_of,
    tangent_of,
    value_of,
)

_LN2, _LN10, _ROOT_PI = np.log(2), np.log(10), np.sqrt(np.pi)


def scipy_special() -> Any:
    from scipy import special  # slow to import

    return special


@of_any_order
def reflected_polygamma(order: int, x: Any) -> Any:
    """Of order 1 to 3. By reflection below zero, where SciPy takes time in proportion to -x."""
    above = scipy_special().polygamma(order, np.where(x < 0, 1 - x, x))
    angle = np.pi * (x - np.rint(x))
    pole = (np.pi / np.sin(angle)) ** 2
    factor = (1, -2 * np.pi / np.tan(angle), 6 * pole - 4 * np.pi**2)[order - 1]
    return np.where(x < 0, factor * pole + (-1) ** order * above, above)


def _neighbours(bessel: Callable[[Any, Any], Any], order: Any, x: Any, sign: int) -> Any:
    return (bessel(order - 1, x) + sign * bessel(order + 1, x)) / 2


def _bessel_slope(order: Any, x: Any) -> Any:
    return _neighbours(scipy_special().iv, order, x, 1)


def _gamma_density(a: Any, x: Any) -> Any:
    return x ** (a - 1) * np.exp(-x) / scipy_special().gamma(a)


def _power_slope(z: Any, x: Any, y: Any) -> Any:
    """At y = 0 it is zero, but still has a slope along y."""
    lowered = np.power(x, y - 1.0)
    return np.where(np.equal(y, 0) & ~np.isfinite(value_of(lowered)), 0.0, y * lowered)


def _unknown(*_: Any) -> float:
    return np.nan


def _share(wins: Any, ties: Any) -> Any:
    return wins + 0.5 * ties


_UNARY: dict[str, Callable[[Any, Any], Any]] = {
    "negative": lambda y, x: -1.0,
    "positive": lambda y, x: 1.0,
    "absolute": lambda y, x: np.sign(x),
    "fabs": lambda y, x: np.sign(x),
    "square": lambda y, x: 2 * x,
    "sqrt": lambda y, x: 0.5 / y,
    "cbrt": lambda y, x: 1 / (3 * y * y),
    "reciprocal": lambda y, x: -y * y,
    "exp": lambda y, x: y,
    "exp2": lambda y, x: y * _LN2,
    "expm1": lambda y, x: np.exp(x),
    "log": lambda y, x: 1 / x,
    "log2": lambda y, x: 1 / x / _LN2,
    "log10": lambda y, x: 1 / x / _LN10,
    "log1p": lambda y, x: 1 / (1 + x),
    "sin": lambda y, x: np.cos(x),
    "cos": lambda y, x: -np.sin(x),
    "tan": lambda y, x: 1 + y * y,
    "arcsin": lambda y, x: 1 / np.sqrt((1 - x) * (1 + x)),
    "arccos": lambda y, x: -1 / np.sqrt((1 - x) * (1 + x)),
    "arctan": lambda y, x: 1 / (1 + x * x),
    "sinh": lambda y, x: np.cosh(x),
    "cosh": lambda y, x: np.sinh(x),
    "tanh": lambda y, x: np.cosh(x) ** -2.0,
    "arcsinh": lambda y, x: 1 / (np.sqrt(1 + x * x) if x.dtype.kind == "c" else np.hypot(1, x)),
    "arccosh": lambda y, x: 1 / (np.sqrt(x - 1) * np.sqrt(x + 1)),
    "arctanh": lambda y, x: 1 / ((1 - x) * (1 + x)),
    "erf": lambda y, x: 2 / _ROOT_PI * np.exp(-x * x),
    "erfc": lambda y, x: -2 / _ROOT_PI * np.exp(-x * x),
    "erfinv": lambda y, x: _ROOT_PI / 2 * np.exp(y * y),
    "ndtr": lambda y, x: np.exp(-x * x / 2) / np.sqrt(2 * np.pi),
    "ndtri": lambda y, x: np.exp(y * y / 2) * np.sqrt(2 * np.pi),
    "expit": lambda y, x: y * scipy_special().expit(-x),
    "log_expit": lambda y, x: scipy_special().expit(-x),
    "logit": lambda y, x: 1 / (x * (1 - x)),
    "gammaln": lambda y, x: scipy_special().psi(x),
    "erfcx": lambda y, x: 2 * x * y - 2 / _ROOT_PI,
    "i0": lambda y, x: scipy_special().i1(x),
    "i1": lambda y, x: _bessel_slope(1, x),
    "gamma": lambda y, x: y * scipy_special().psi(x),
    "expi": lambda y, x: np.exp(x) / x,
    "psi": lambda y, x: reflected_polygamma(1, x),
}
PARTIALS.update({name: (partial,) for name, partial in _UNARY.items()})
PARTIALS.update(
    add=(lambda z, x, y: 1.0, lambda z, x, y: 1.0),
    subtract=(lambda z, x, y: 1.0, lambda z, x, y: -1.0),
    multiply=(lambda z, x, y: y, lambda z, x, y: x),
    divide=(lambda z, x, y: np.divide(1, y), lambda z, x, y: -z / y),
    remainder=(lambda z, x, y: 1.0, lambda z, x, y: -np.floor_divide(x, y)),
    power=(
        _power_slope,
        lambda z, x, y: np.where(z == 0, 0.0, z * np.log(x)),
    ),
    maximum=(lambda z, x, y: _share(x > y, x == y), lambda z, x, y: _share(y > x, x == y)),
    minimum=(lambda z, x, y: _share(x < y, x == y), lambda z, x, y: _share(y < x, x == y)),
    hypot=(lambda z, x, y: x / z, lambda z, x, y: y / z),
    arctan2=(
        lambda z, y, x: x / np.hypot(x, y) / np.hypot(x, y),
        lambda z, y, x: -y / np.hypot(x, y) / np.hypot(x, y),
    ),
    logaddexp=(
        lambda z, x, y: scipy_special().expit(x - y),
        lambda z, x, y: scipy_special().expit(y - x),
    ),
    iv=(_unknown, lambda z, order, x: _bessel_slope(order, x)),
    jv=(_unknown, lambda z, order, x: _neighbours(scipy_special().jv, order, x, -1)),
    yv=(_unknown, lambda z, order, x: _neighbours(scipy_special().yv, order, x, -1)),
    kv=(_unknown, lambda z, order, x: -_neighbours(scipy_special().kv, order, x, 1)),
    gammainc=(_unknown, lambda z, a, x: _gamma_density(a, x)),
    gammaincc=(_unknown, lambda z, a, x: -_gamma_density(a, x)),
    betainc=(
        _unknown,
        _unknown,
        lambda z, a, b, x: x ** (a - 1) * (1 - x) ** (b - 1) / scipy_special().beta(a, b),
    ),
    copysign=(lambda z, x, y: np.sign(x) * np.copysign(1, y), lambda z, x, y: 0.0),
)


def _linear(func: Callable[..., Any]) -> Callable[..., Any]:
    def apply(x: Any, *args: Any, **kwargs: Any) -> Any:
        value, tangent = func(primal_of(x), *args, **kwargs), func(tangent_of(x), *args, **kwargs)
        return list(map(Dual, value, tangent)) if isinstance(value, list) else Dual(value, tangent)

    return apply


def _of_values(func: Callable[..., Any]) -> Callable[..., Any]:
    return lambda *args, **kwargs: func(*value_of(args), **kwargs)


def _blank(func: Callable[..., Any]) -> Callable[..., Any]:
    """What a rule will write into must be able to hold a tangent."""

    def apply(x: Dual, *args: Any, **kwargs: Any) -> Any:
        value = func(x.value, *args, **kwargs)
        return Dual(value, np.zeros_like(value)) if value.dtype.kind == "f" else value

    return apply


def _register(version: Callable[[Any], Callable[..., Any]], names: str) -> None:
    FUNCTIONS.update({getattr(np, name): version(getattr(np, name)) for name in names.split()})


_register(
    _linear,
    "sum mean cumsum diff trace reshape ravel transpose moveaxis swapaxes expand_dims squeeze "
    "broadcast_to take take_along_axis flip roll tile repeat diag diagonal tril triu copy delete "
    "concatenate stack split array_split atleast_1d atleast_2d real imag",
)
_register(multilinear, "dot einsum tensordot outer kron cross")
_register(
    _of_values, "shape ndim size argmax argmin argsort any all isclose count_nonzero round nonzero"
)
_register(_blank, "zeros_like ones_like empty_like")


@implements(np.where)
def _where(condition: Any, x: Any, y: Any) -> Dual:
    mask = value_of(condition)
    return Dual(np.where(mask, *primal_of((x, y))), np.where(mask, *tangent_of((x, y))))


@implements(np.clip)
def _clip(x: Any, low: Any, high: Any) -> Any:
    x = x if low is None else np.maximum(x, low)
    return x if high is None else np.minimum(x, high)


@implements(np.pad)
def _pad(x: Dual, widths: Any, mode: Any = "constant", **fill: Any) -> Dual:
    return Dual(np.pad(x.value, widths, mode, **fill), np.pad(x.tangent, widths, mode))


@implements(np.sort)
def _sort(x: Dual, axis: int = -1, **_: Any) -> Any:
    return _linear(np.take_along_axis)(x, np.argsort(x.value, axis, kind="stable"), axis)


def _extreme(func: Callable[..., Any]) -> Callable[..., Dual]:
    def apply(x: Dual, axis: Any = None, keepdims: bool = False, **initial: Any) -> Dual:
        tied = x.value == func(x.value, axis, keepdims=True, **initial)
        total = np.sum(np.where(tied, x.tangent, 0.0), axis, keepdims=keepdims)
        count = np.maximum(np.sum(tied, axis, keepdims=keepdims), 1)
        return Dual(func(x.value, axis, keepdims=keepdims, **initial), total / count)

    return apply


_register(_extreme, "max amax min amin")


@implements(np.var)
def _var(x: Dual, axis: Any = None, *, ddof: int = 0, keepdims: bool = False) -> Any:
    squares = np.square(x - np.mean(x, axis, keepdims=True))
    total = np.sum(squares, axis, keepdims=keepdims)
    return total / (x.size / max(total.size, 1) - ddof)


@implements(np.std)
def _std(x: Dual, *args: Any, **options: Any) -> Any:
    return np.sqrt(_var(x, *args, **options))


@implements(np.linalg.norm)
def _norm(x: Dual, ord: Any = None, axis: Any = None, keepdims: bool = False) -> Any:
    if ord is not None and not (ord == 2 and (x.ndim == 1 or type(axis) is int)):
        raise NoDualRule(f"np.linalg.norm of order {ord}")
    total = np.sum(np.square(x), axis, keepdims=keepdims)
    return np.where(total == 0, 0.0, np.sqrt(total))
