"""Derivatives of special functions, with no cancellation in tails or removable singularities."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from difftest.reference.dual import of_any_order
from difftest.reference.dual_rules import reflected_polygamma, scipy_special
from difftest.reference.rules.probability import log_beta
from difftest.reference.watched import textbook

_FAR = 40  # where the Bessel functions' asymptotic series takes over


def digamma(x: Any) -> Any:
    """By reflection below zero, where SciPy loses every digit next to a pole."""
    above = scipy_special().psi(np.where(x < 0, 1 - x, x))
    return np.where(x < 0, above - np.pi / np.tan(np.pi * (x - np.rint(x))), above)


def polygamma(order: int, x: Any) -> Any:
    return reflected_polygamma(order, x)


def i1_slope(x: Any) -> Any:
    return (scipy_special().i0(x) + scipy_special().iv(2, x)) / 2


@of_any_order
def scaled_bessel(order: int, derivative: int, x: Any) -> Any:
    """A derivative of i0e or i1e. The textbook formulas lose all their digits for large x."""
    size = np.abs(np.asarray(x))
    # The mean over a circle of exp(x (cos θ - 1)) cos(nθ), differentiated under the integral.
    angles = (np.arange(48) + 0.5) * np.pi / 48
    rates = -2 * np.sin(angles / 2) ** 2
    near = np.exp(size[..., None] * rates) @ (rates**derivative * np.cos(order * angles)) / 48
    terms, term = [], 1 / math.sqrt(2 * math.pi)
    for k in range(20):
        terms.append(term * math.prod(-k - 0.5 - step for step in range(derivative)))
        term *= ((2 * k + 1) ** 2 - 4 * order**2) / (8 * (k + 1))
    far = np.polyval(terms[::-1], 1 / size) * size ** (-0.5 - derivative)
    return np.where(size < _FAR, near, far) * np.sign(x) ** ((order + derivative) % 2)


@of_any_order
def sinc_derivative(order: int, x: Any) -> Any:
    """By its series near zero."""
    angle = np.pi * np.asarray(x)
    series = [(-1) ** (k // 2) / math.factorial(k + 1) * (k % 2 == 0) for k in range(24)]
    near = np.polyval(np.polyder(series[::-1], order), angle)
    far = np.sin(angle) / angle
    for n in range(1, order + 1):
        far = ((-1) ** (n // 2) * (np.cos if n % 2 else np.sin)(angle) - n * far) / angle
    return np.pi**order * np.where(np.abs(angle) < 1.5, near, far)


def normal_density(x: Any) -> Any:
    return np.exp(-x * x / 2) / math.sqrt(2 * math.pi)


def _log_of_the_probability(x: Any) -> Any:
    special = scipy_special()
    return np.where(x > 0, np.log(special.ndtr(np.abs(x))), special.log_ndtr(x))


@textbook(_log_of_the_probability)
def log_ndtr(x: Any) -> Any:
    return scipy_special().log_ndtr(x)


def normal_hazard(x: Any) -> Any:
    """The normal density at x, over the probability above x."""
    tail = math.sqrt(2 / math.pi) / scipy_special().erfcx(np.abs(x) / math.sqrt(2))
    return np.where(x > 0, tail, normal_density(x) / scipy_special().ndtr(-x))


def normal_hazard_slope(x: Any) -> Any:
    """The hazard times its excess over x, which in the tail comes from a continued fraction."""
    hazard, excess = normal_hazard(x), 0.0
    for depth in range(120, 0, -1):
        excess = depth / (x + excess)
    return hazard * np.where(x > 2, excess, hazard - x)


def bessel_terms(x: Any, order: int) -> Any:
    """Those of i0 - i1 / x and its derivative. Next to 0, i1 may be subnormal, with few digits."""
    size = np.abs(x)
    return np.where((size > 0) & (size < 1e-3), 16, 2) * np.clip(size, 0.01, 1) ** (1 - order)


@of_any_order
def positive_polygamma(order: int, x: Any) -> Any:
    """Below zero, SciPy would take time in proportion to -x."""
    return np.where(x > 0, scipy_special().polygamma(order, np.where(x > 0, x, 1.0)), np.nan)


@of_any_order
def scaled_erfc(order: int, x: Any) -> Any:
    """A derivative of erfcx. For large x, the ratio of each to the last is a continued fraction."""
    near = [-2 / math.sqrt(math.pi), scipy_special().erfcx(x)]
    far, ratios = near[-1], [0.0 * x]
    for n in range(order):
        near.append(2 * x * near[-1] + (2 * n or 1) * near[-2])
    for n in range(200 * bool(order), 0, -1):
        ratios.append(2 * n / (ratios[-1] - 2 * x))
    return np.where(x > 2, far * math.prod(ratios[: -order - 1 : -1]), near[-1])


def _integral(slope: Callable[[Any], Any], x: Any, step: Any) -> Any:
    places, weights = np.polynomial.legendre.leggauss(12)
    terms = (w * slope(x + step * (1 + at) / 2) for at, w in zip(places, weights, strict=True))
    return step * sum(terms) / 2


def _two_digammas(x: Any, step: Any) -> Any:
    return scipy_special().psi(x + step) - scipy_special().psi(x)


@textbook(_two_digammas)
def digamma_rise(x: Any, step: Any) -> Any:
    """From x to x + step. A small step is integrated over, since the difference would cancel."""
    return np.where(step < x / 2, _integral(partial(polygamma, 1), x, step), _two_digammas(x, step))


@textbook(log_beta)
def betaln(x: Any, y: Any) -> Any:
    """A small argument is integrated over, since the other two log-gammas would cancel."""
    small, large = np.where(x < y, x, y), np.where(x < y, y, x)
    integrated = scipy_special().gammaln(small) - _integral(scipy_special().psi, large, small)
    return np.where(small < large / 2, integrated, log_beta(x, y))
