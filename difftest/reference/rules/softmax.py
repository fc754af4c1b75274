"""Rules for softmax and its kin.

Where one element takes nearly all, the usual formulas subtract numbers that are nearly equal. These
work with the distance from that element instead.
"""

from typing import Any

import numpy as np

from difftest.reference.dual import value_of
from difftest.reference.rules.binary import moved
from difftest.reference.rules.reduction import Axes, axes_of, unreduce
from difftest.reference.rules.shape import transposed
from difftest.reference.watched import eps_of, textbook, unwatched

_TAIL = 2.0**-30  # a fast exp may stop falling once it is lost in the rounding of this


def _total(x: Any, axis: Axes) -> Any:
    return np.sum(x, axes_of(x, axis), keepdims=True)


def _top(x: Any, axis: Axes) -> Any:
    return np.max(x, axes_of(x, axis), keepdims=True)


def _usual_softmax(x: Any, axis: Axes, terms: Any = _TAIL) -> Any:
    powers = np.exp(x - _top(value_of(x), axis)) + terms - terms
    return powers / _total(powers, axis)


@textbook(_usual_softmax)
def softmax(x: Any, axis: Axes) -> Any:
    powers = np.exp(x - _top(x, axis))
    return powers / _total(powers, axis)


@textbook(lambda g, out, axis: out * (g - _total(g * out, axis)))
def softmax_vjp(g: Any, out: Any, axis: Axes) -> Any:
    leads = out == _top(out, axis)
    beside = g - _total(np.where(leads, g, 0.0), axis) / np.maximum(_total(leads, axis), 1)
    return out * (beside - _total(beside * out, axis))


def _of_rounded_scores(scores: Any) -> Any:
    """A score that is rounded by more than 1 may catch up with the largest. No slope shows it."""
    eps, plain = eps_of(scores), unwatched(value_of(scores))
    gap, slack = plain - _top(plain, -1), 2 * eps * np.abs(plain)
    may_gain = np.isfinite(plain) & (slack > 1) & (gap < 0)
    terms = _TAIL + np.where(may_gain, np.exp(np.fmin(gap + slack, 0)) / eps, 0.0)
    return _usual_softmax(scores, -1, terms)


@textbook(_of_rounded_scores)
def mixture_weights(scores: Any) -> Any:
    return softmax(scores, -1)


def _fused_mixture_vjp(g: Any, weights: Any, value: Any) -> Any:
    """A fused backward takes the mean of what arrives from the output, which is rounded."""
    return weights * (g @ transposed(value) - _total(g * (weights @ value), -1))


@textbook(_fused_mixture_vjp)
def mixture_vjp(g: Any, weights: Any, value: Any) -> Any:
    """For the scores, of `weights @ value` where the weights are their softmax."""
    return softmax_vjp(g @ transposed(value), weights, -1)


@textbook(lambda below, axis: np.log(_total(np.exp(below), axis)))
def _log_total(below: Any, axis: Axes) -> Any:
    """Of the exponentials of numbers of which the greatest is 0."""
    leads = below == 0
    rest = np.where(leads, np.expm1(below), np.exp(below))
    return np.log1p(_total(rest, axis) + (_total(leads, axis) - 1))


def _usual_log_softmax(x: Any, axis: Axes) -> Any:
    top = _top(value_of(x), axis)
    return x - (top + _log_total(x - top, axis))


@textbook(_usual_log_softmax)
def log_softmax(x: Any, axis: Axes) -> Any:
    below = x - _top(x, axis)
    return below - _log_total(below, axis)


@textbook(lambda g, out, axis: g - np.exp(out) * _total(g, axis))
def log_softmax_vjp(g: Any, out: Any, axis: Axes) -> Any:
    leads = out > -0.5  # one element at most
    others = np.where(leads, _total(np.where(leads, 0.0, g), axis), _total(g, axis))
    return g * np.where(leads, -np.expm1(out), 1.0) - np.exp(out) * others


def logsumexp(x: Any, axis: Axes, keepdims: bool) -> Any:
    top = _top(x, axis)
    out = np.where(np.isfinite(top), top + _log_total(x - top, axis), top)
    return out if keepdims else np.squeeze(out, axes_of(x, axis))


@textbook(lambda g, x, out, axis: unreduce(g, x, axis) * np.exp(x - unreduce(out, x, axis)))
def logsumexp_vjp(g: Any, x: Any, out: Any, axis: Axes) -> Any:
    return unreduce(g, x, axis) * softmax(x, axis)


def weighted_surprise(logits: Any, target: Any) -> Any:
    """The cross entropy of each row. A masked class that has no weight adds nothing."""
    logs = log_softmax(logits, -1)
    return -np.sum(target * np.where((target == 0) & (logs == -np.inf), 0.0, logs), -1)


def weighted_surprise_jvp(logits: Any, target: Any, t_logits: Any, t_target: Any) -> Any:
    """Any weight that moves to a masked class makes it infinite."""
    logs = log_softmax(logits, -1)
    return np.sum(t_logits * log_softmax_vjp(-target, logs, -1) - moved(t_target, logs), -1)


def one_hot(labels: Any, logits: Any) -> Any:
    return labels[:, None] == np.arange(logits.shape[1])


def terms_far_out(x: Any, order: int) -> Any:
    """So far out, a rounding of x hides that a second derivative subtracts terms of size 1."""
    return 1.0 * (order > 1 and np.abs(x[np.isfinite(x)]).max(initial=0) > 1e6)
