"""Rules for probability distributions. `of` is SciPy's name for one of their functions."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from difftest.reference.dual import of_any_order, value_of
from difftest.reference.dual_rules import scipy_special
from difftest.reference.rules.linalg import log_determinant
from difftest.reference.watched import textbook

Function = Callable[[Any], Any]
_LOG_OF_TWO_PI = math.log(2 * math.pi)
_GAMMA_TERMS = 34  # enough for x up to 4


@dataclass(frozen=True)
class Distribution:
    """At location 0 and scale 1, and inside its support."""

    logpdf: Function
    cdf: Function | None = None
    sf: Function | None = None  # 1 - cdf
    ppf: Function | None = None  # the inverse of cdf

    def located(self, of: str, x: Any, loc: Any, scale: Any) -> Any:
        if of in ("ppf", "isf"):
            return loc + scale * self._at("ppf", x if of == "ppf" else 1 - x)
        z = (x - loc) / scale
        if of in ("pdf", "logpdf"):
            return from_log(of, self.logpdf(z) - np.log(scale))
        if not of.startswith("log"):
            return self._at(of, z)
        p, rest = self._at(of[3:], z), self.sf if of == "logcdf" else self.cdf
        return _log_of(p, rest(z)) if rest else np.log(p)

    def _at(self, of: str, z: Any) -> Any:
        if of not in ("cdf", "sf", "ppf") or not getattr(self, of):
            raise ValueError(f"this distribution has no {of!r} here")
        return getattr(self, of)(z)


@textbook(lambda p, rest: np.log(p))
def _log_of(p: Any, rest: Any) -> Any:
    """Close to 1, only the rest of a probability has the digits."""
    is_high = value_of(rest) < 0.01
    return np.where(is_high, np.log1p(-np.where(is_high, rest, 0.0)), np.log(p))


def from_log(of: str, log: Any) -> Any:
    return log if of.startswith("log") else np.exp(log)


def log_of_the_rest(log: Any) -> Any:
    """log(1 - p), given log(p)."""
    return np.where(log > -math.log(2), np.log(-np.expm1(log)), np.log1p(-np.exp(log)))


def _usual_relative_entropy(x: Any, y: Any) -> Any:
    """Its terms round apart even where they are equal, as a compiler may fuse one of them."""
    return x * np.log(x) - scipy_special().xlogy(x, y)


@textbook(_usual_relative_entropy)
def relative_entropy(x: Any, y: Any) -> Any:
    gap = (x - y) / y
    is_near = np.abs(value_of(gap)) < 0.5
    return x * np.where(is_near, np.log1p(np.where(is_near, gap, 0.0)), np.log(x / y))


def log_beta(a: Any, b: Any) -> Any:
    gammaln = scipy_special().gammaln
    return gammaln(a) + gammaln(b) - gammaln(a + b)


def log_choices(some: Any, others: Any) -> Any:
    gammaln = scipy_special().gammaln
    return gammaln(some + others + 1.0) - gammaln(some + 1.0) - gammaln(others + 1.0)


def log_odds_of(successes: Any, failures: Any, p: Any) -> Any:
    return successes * np.log(p) + failures * np.log1p(-p)


def log_normal_density(gap: Any, covariance: Any) -> Any:
    distance = np.sum(gap * np.linalg.solve(covariance, gap[:, None])[:, 0])
    return -(distance + log_determinant(covariance) + len(gap) * _LOG_OF_TWO_PI) / 2


def incomplete_gamma(a: Any, x: Any, upper: bool) -> Any:
    """By its series, through which the derivative along `a` passes too."""
    ratios = x[..., None] / (a[..., None] + np.arange(1, _GAMMA_TERMS))
    total = 1 + np.sum(np.exp(np.cumsum(np.log(ratios), -1)), -1)
    below = np.exp(a * np.log(x) - x - scipy_special().gammaln(a + 1)) * total
    return 1 - below if upper else below


def box_cox(log: Any, exponent: Any) -> Any:
    """Beside an exponent of zero by its series, which has the slopes there."""
    u, is_near = exponent * log, np.abs(value_of(exponent)) < 1e-4
    series = log * (1 + u / 2 * (1 + u / 3 * (1 + u / 4 * (1 + u / 5))))
    return np.where(is_near, series, np.expm1(u) / np.where(is_near, 1.0, exponent))


def _each(z: Any, number: float) -> Any:
    """A shape parameter as a tensor, so that the judge allows for rounding in what it gives."""
    return number + 0 * z


def _even(logpdf: Function, cdf: Function, ppf: Function | None = None) -> Distribution:
    return Distribution(logpdf, cdf, lambda z: cdf(-z), ppf)


def normal() -> Distribution:
    special = scipy_special()
    return _even(lambda z: -(z * z + _LOG_OF_TWO_PI) / 2, special.ndtr, special.ndtri)


def cauchy() -> Distribution:
    return _even(
        lambda z: -np.log(math.pi * (1 + z * z)),
        lambda z: 0.5 + np.arctan(z) / math.pi,
        lambda p: np.tan(math.pi * (p - 0.5)),
    )


def _two_log_sigmoids(z: Any) -> Any:
    return scipy_special().log_expit(z) + scipy_special().log_expit(-z)


@textbook(_two_log_sigmoids)
def _logistic_log_density(z: Any) -> Any:
    """Beside zero, the slopes of the two sigmoids would cancel."""
    is_near = np.abs(value_of(z)) < 0.1
    near = -2 * np.log(2 * np.cosh(np.where(is_near, z, 0.0) / 2))
    return np.where(is_near, near, _two_log_sigmoids(z))


def logistic() -> Distribution:
    return _even(_logistic_log_density, scipy_special().expit, scipy_special().logit)


def laplace() -> Distribution:
    return _even(
        lambda z: -np.abs(z) - math.log(2),
        lambda z: np.where(z < 0, np.exp(z) / 2, 1 - np.exp(-z) / 2),
    )


@of_any_order
def _exp_less_its_argument(order: int, z: Any) -> Any:
    return np.exp(z) - z if order == 0 else np.expm1(z) if order == 1 else np.exp(z)


@textbook(lambda z: z - np.exp(z))
def _left_gumbel_log_density(z: Any) -> Any:
    return -_exp_less_its_argument(0, z)


def gumbel() -> Distribution:
    return Distribution(
        lambda z: _left_gumbel_log_density(-z),
        lambda z: np.exp(-np.exp(-z)),
        lambda z: -np.expm1(-np.exp(-z)),
        lambda p: -np.log(-np.log(p)),
    )


def left_gumbel() -> Distribution:
    return Distribution(
        _left_gumbel_log_density,
        lambda z: -np.expm1(-np.exp(z)),
        lambda z: np.exp(-np.exp(z)),
        lambda p: np.log(-np.log1p(-p)),
    )


def exponential() -> Distribution:
    return Distribution(
        np.negative, lambda z: -np.expm1(-z), lambda z: np.exp(-z), lambda p: -np.log1p(-p)
    )


def uniform() -> Distribution:
    return Distribution(lambda z: 0 * z, np.positive, ppf=np.positive)


def pareto(b: float) -> Distribution:
    return Distribution(
        lambda z: math.log(b) - (b + 1) * np.log(z),
        lambda z: 1 - z**-b,
        lambda z: z**-b,
        lambda p: (1 - p) ** (-1 / b),
    )


def gamma(a: float, rate: float = 1.0) -> Distribution:
    special = scipy_special()

    def logpdf(z: Any) -> Any:
        return a * math.log(rate) + (a - 1) * np.log(z) - rate * z - special.gammaln(_each(z, a))

    if a == 0.5:  # where SciPy's incomplete gamma functions lose two digits
        return Distribution(
            logpdf,
            lambda z: special.erf(np.sqrt(rate * z)),
            lambda z: special.erfc(np.sqrt(rate * z)),
        )
    return Distribution(
        logpdf, lambda z: special.gammainc(a, rate * z), lambda z: special.gammaincc(a, rate * z)
    )


def chi_squared(df: float) -> Distribution:
    return gamma(df / 2, 0.5)


def beta(a: float, b: float) -> Distribution:
    special = scipy_special()
    return Distribution(
        lambda z: log_odds_of(a - 1, b - 1, z) - log_beta(_each(z, a), _each(z, b)),
        lambda z: special.betainc(a, b, z),
        lambda z: special.betainc(b, a, 1 - z),
    )


def student(df: float) -> Distribution:
    def logpdf(z: Any) -> Any:
        total = np.log(_each(z, df)) / 2 + log_beta(_each(z, df / 2), 0.5)
        return -(df + 1) / 2 * np.log1p(z * z / df) - total

    return Distribution(logpdf)


def truncated_normal(low: float, high: float) -> Distribution:
    whole, below = normal(), scipy_special().ndtr
    mass = below(high) - below(low)
    return replace(
        whole,
        logpdf=lambda z: whole.logpdf(z) - math.log(mass),
        cdf=lambda z: (below(z) - below(low)) / mass,
        sf=lambda z: (below(high) - below(z)) / mass,
        ppf=None,
    )
