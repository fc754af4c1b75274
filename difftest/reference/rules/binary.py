"""Rules for elementwise ops of several operands."""

from typing import Any

import numpy as np

from difftest.reference.linear import is_still


def share_of_larger(x: Any, y: Any) -> Any:
    """How much of the gradient of `maximum(x, y)` goes to x."""
    return (x > y) + 0.5 * (x == y)


def share_beside_nan(x: Any, y: Any, share: Any) -> Any:
    """For fmax and fmin: x takes all if y is NaN, and has no slope if it is NaN itself."""
    return np.where(x != x, np.nan, np.where(y != y, 1.0, share))


def moved(tangent: Any, slope: Any) -> Any:
    """Their product. A slope that is not finite does not spoil a direction that stands still."""
    return np.where(is_still(tangent), 0.0, tangent * slope)


def _lowered(x: Any, y: Any, times: int) -> Any:
    """x ** (y - times). Subtracting from a small exponent would round its digits away."""
    divided = np.power(x, y) / x if times == 1 else np.power(x, y) / x / x
    return np.where((np.abs(y) < times / 2) & (x != 0), divided, np.power(x, y - times))


def power_slope(x: Any, y: Any) -> Any:
    return np.where(y == 0, 0.0, y * _lowered(x, y, 1))


def power_bend(x: Any, y: Any) -> Any:
    """The second derivative of x ** y in x."""
    return moved(y * (y - 1), _lowered(x, y, 2))


def power_twist(x: Any, y: Any) -> Any:
    """The derivative of x ** y in x and then in y."""
    at_zero = np.where(y > 2, 0.0, np.sqrt(x))  # a zero whose own slope may be infinite
    return np.where((x == 0) & (y > 1), at_zero, _lowered(x, y, 1) * (1 + y * np.log(x)))


def times_log(factor: Any, x: Any, vanishes: Any) -> Any:
    """factor log(x), where a factor that `vanishes` as x goes to zero does so the faster."""
    return np.where((x == 0) & vanishes, 0.0, factor * np.log(x))


def angle_bend(x: Any, y: Any) -> Any:
    """The second derivative of atan2(x, y) in y, and minus that in x."""
    length = np.hypot(x, y)
    return 2 * (x / length / length) * (y / length / length)


def angle_twist(x: Any, y: Any) -> Any:
    """The derivative of atan2(x, y) in x and then in y."""
    length = np.hypot(x, y)
    return ((x - y) / length / length) * ((x + y) / length / length)


def interpolate(x: Any, y: Any, weight: Any) -> Any:
    """From the nearer end, so that it is exact at both."""
    value = np.where(weight < 0.5, x + weight * (y - x), y - (1 - weight) * (y - x))
    return np.where(np.isfinite(y - x), value, np.nan)
