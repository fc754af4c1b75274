"""Rules for activations."""

import math
from typing import Any

import numpy as np

from difftest.reference.dual import value_of
from difftest.reference.dual_rules import scipy_special
from difftest.reference.watched import textbook

_CUBIC, _STEEPNESS = 0.044715, math.sqrt(8 / math.pi)  # of gelu's approximation
_SATURATED = 40  # from here on a sigmoid is exactly 1 in every dtype


def _quotient(x: Any) -> Any:
    top = np.maximum(value_of(x), 0.0)
    power = np.exp(x - top)
    return power / (power + np.exp(-top))


@textbook(_quotient)
def sigmoid(x: Any) -> Any:
    return scipy_special().expit(x)


@textbook(lambda x: np.where(value_of(x) > _SATURATED, 0.0, sigmoid(x) * (1 - sigmoid(x))))
def bell(x: Any) -> Any:
    """The slope of the sigmoid, accurate in both tails."""
    return scipy_special().expit(x) * scipy_special().expit(-x)


def softplus(x: Any) -> Any:
    return np.logaddexp(x, 0.0)


def gelu_gate(x: Any, approximate: str) -> Any:
    if approximate == "tanh":
        return scipy_special().expit(_STEEPNESS * x * (1 + _CUBIC * x * x))
    return scipy_special().ndtr(x)


def gelu_slope(x: Any, approximate: str) -> Any:
    x = np.clip(x, -50.0, 50.0)  # it is flat beyond, and the powers would overflow
    if approximate == "tanh":
        inner = _STEEPNESS * x * (1 + _CUBIC * x * x)
        density = bell(inner) * _STEEPNESS * (1 + 3 * _CUBIC * x * x)
    else:
        density = np.exp(-x * x / 2) / math.sqrt(2 * math.pi)
    return gelu_gate(x, approximate) + x * density


def glu_vjp(g: Any, x: Any, axis: int) -> Any:
    value, gate = np.split(x, 2, axis)
    return np.concatenate([g * sigmoid(gate), g * value * bell(gate)], axis)
