"""NumPy's and SciPy's ufuncs in mpmath, by name."""

import operator
from collections.abc import Callable
from typing import Any

import mpmath

mp: Any = mpmath.MPContext()

Function = Callable[..., Any]

_FAR = 1 << 15  # exp of more than this is outside any range that matters
_SLOW_BITS = 1800


def _slow(function: Function, reach: float = 1e30) -> Function:
    """Gives up where mpmath would take seconds."""
    return lambda *xs: function(*xs) if mp.prec <= _SLOW_BITS and abs(xs[-1]) < reach else mp.nan


def _saturating(function: Function, low: float, high: float, far: int = _FAR) -> Function:
    return lambda x: mp.mpf(low if x < 0 else high) if abs(x) > far else function(x)


def _choosing(better: Function, skip_nan: bool) -> Function:
    def choose(x: Any, y: Any) -> Any:
        if mp.isnan(x) or mp.isnan(y):
            return (y if mp.isnan(x) else x) if skip_nan else mp.nan
        return x if better(x, y) else y

    return choose


_exp = _saturating(mp.exp, 0, mp.inf)
_erfc = _slow(_saturating(mp.erfc, 2, 0, 150), mp.inf)


def _power(x: Any, y: Any) -> Any:
    if x and abs(y) > _FAR:
        return _exp(y * mp.log(x)) if x > 0 else mp.nan
    return x**y


def _logaddexp(x: Any, y: Any) -> Any:
    return max(x, y) + mp.log1p(_exp(-abs(x - y)))


def _ndtr(x: Any) -> Any:
    return _erfc(-x / mp.sqrt(2)) / 2


def _log_ndtr(x: Any) -> Any:
    return mp.log(_ndtr(x)) if x < 0 else mp.log1p(-_ndtr(-x))


def _erfinv(x: Any) -> Any:
    return mp.erfinv(x) if mp.prec < 512 and 1 - abs(x) > 1e-20 else mp.nan


def _trunc(x: Any) -> Any:
    return mp.floor(x) if x > 0 else mp.ceil(x)


def _remainder(x: Any, y: Any, whole: Function) -> Any:
    return x - y * whole(x / y) if mp.mag(x / y) < mp.prec // 4 else mp.nan


def _bessel(order: int, scaled: bool) -> Function:
    return _slow(lambda x: mp.besseli(order, x) * (mp.exp(-abs(x)) if scaled else 1))


_SAME_NAME = "sqrt log log1p log10 sin cos tan floor ceil sign hypot"

FUNCTIONS: dict[str, Function] = {
    **{name: getattr(mp, name) for name in _SAME_NAME.split()},
    **{f"arc{n}": getattr(mp, f"a{n}") for n in ("sin", "cos", "tan", "sinh", "cosh", "tanh")},
    "add": operator.add,
    "subtract": operator.sub,
    "multiply": operator.mul,
    "divide": operator.truediv,
    "negative": operator.neg,
    "positive": operator.pos,
    "absolute": abs,
    "fabs": abs,
    "square": lambda x: x * x,
    "reciprocal": lambda x: 1 / x,
    "cbrt": lambda x: mp.sign(x) * mp.cbrt(abs(x)),
    "power": _power,
    "float_power": _power,
    "exp": _exp,
    "exp2": lambda x: _power(mp.mpf(2), x),
    "expm1": _saturating(mp.expm1, -1, mp.inf),
    "log2": lambda x: mp.log(x) / mp.ln2,
    "sinh": _saturating(mp.sinh, -mp.inf, mp.inf),
    "cosh": _saturating(mp.cosh, mp.inf, mp.inf),
    "tanh": _saturating(mp.tanh, -1, 1),
    "arctan2": mp.atan2,
    "rint": mp.nint,
    "trunc": _trunc,
    "floor_divide": lambda x, y: mp.floor(x / y),
    "remainder": lambda x, y: _remainder(x, y, mp.floor),
    "fmod": lambda x, y: _remainder(x, y, _trunc),
    "maximum": _choosing(operator.ge, False),
    "minimum": _choosing(operator.le, False),
    "fmax": _choosing(operator.ge, True),
    "fmin": _choosing(operator.le, True),
    "copysign": lambda x, y: -abs(x) if y < 0 else abs(x),
    "heaviside": lambda x, y: (mp.sign(x) + 1) / 2 if x else y,
    "ldexp": lambda x, y: mp.ldexp(x, int(y)),
    "logaddexp": _logaddexp,
    "expit": lambda x: 1 / (1 + _exp(-x)),
    "log_expit": lambda x: -_logaddexp(mp.zero, -x),
    "logit": lambda x: mp.log(x / (1 - x)),
    "xlogy": lambda x, y: x * mp.log(y) if x else x,
    "xlog1py": lambda x, y: x * mp.log1p(y) if x else x,
    "entr": lambda x: -x * mp.log(x) if x else x,
    "erf": _slow(_saturating(mp.erf, -1, 1, 150), mp.inf),
    "erfc": _erfc,
    "erfcx": _slow(lambda x: mp.exp(x * x) * mp.erfc(x)),
    "erfinv": _erfinv,
    "ndtr": _ndtr,
    "log_ndtr": _log_ndtr,
    "ndtri": lambda x: mp.sqrt(2) * _erfinv(2 * x - 1),
    "gamma": _slow(mp.gamma, 1e3),
    "gammaln": _slow(lambda x: mp.re(mp.loggamma(x))),
    "psi": _slow(mp.digamma),
    "gammainc": _slow(lambda a, x: mp.gammainc(a, 0, x, regularized=True)),
    "gammaincc": _slow(lambda a, x: mp.gammainc(a, x, regularized=True)),
    "betainc": _slow(lambda a, b, x: mp.betainc(a, b, 0, x, regularized=True)),
    "expi": _slow(mp.ei),
    "jv": _slow(mp.besselj),
    "yv": _slow(mp.bessely),
    "kv": _slow(mp.besselk),
    "i0": _bessel(0, False),
    "i1": _bessel(1, False),
    "i0e": _bessel(0, True),
    "i1e": _bessel(1, True),
}

TESTS: dict[str, Function] = {
    "less": operator.lt,
    "less_equal": operator.le,
    "greater": operator.gt,
    "greater_equal": operator.ge,
    "equal": operator.eq,
    "not_equal": operator.ne,
    "isnan": mp.isnan,
    "isinf": mp.isinf,
    "isfinite": mp.isfinite,
    "signbit": lambda x: x < 0,
}
