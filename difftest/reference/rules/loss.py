"""Rules for losses with weights and reductions."""

from typing import Any

import numpy as np

from difftest.reference.dual import value_of
from difftest.reference.rules.normalisation import per_channel
from difftest.reference.rules.reduction import p_norm
from difftest.reference.rules.softmax import log_softmax, log_softmax_vjp, softmax


def reduced(losses: Any, reduction: str) -> Any:
    if reduction == "batchmean":
        return np.sum(losses) / len(losses)
    return losses if reduction == "none" else getattr(np, reduction)(losses)


def class_weights(weight: Any, x: Any) -> Any:
    return per_channel(np.ones(x.shape[1]) if weight is None else np.array(weight), x)


def label_shares(
    x: Any, labels: Any, weight: Any, ignored: int, smoothing: float, reduction: str
) -> Any:
    """The factor on each log-probability. A mean divides by the weight of the labels that count."""
    classes, weights = x.shape[1], class_weights(weight, x)
    counts = (labels != ignored)[:, None]
    own = counts * weights * (labels[:, None] == per_channel(np.arange(classes), x))
    shares = (1 - smoothing) * own + smoothing / classes * counts * weights
    return shares / np.sum(own) if reduction == "mean" else shares


def target_shares(x: Any, target: Any, weight: Any, smoothing: float, reduction: str) -> Any:
    shares = class_weights(weight, x) * ((1 - smoothing) * target + smoothing / x.shape[1])
    return shares * (x.shape[1] / x.size if reduction == "mean" else 1)


def surprise(logs: Any, shares: Any, reduction: str) -> Any:
    """A class that has no share adds nothing, whatever its log-probability."""
    counted = np.where((shares == 0) & ~np.isfinite(value_of(logs)), 0.0, logs)
    return -np.sum(shares * counted, 1 if reduction == "none" else None)


def by_class(g: Any, reduction: str) -> Any:
    return g[:, None] if reduction == "none" else g


def surprise_vjp(g: Any, logits: Any, shares: Any, reduction: str) -> Any:
    return log_softmax_vjp(-by_class(g, reduction) * shares, log_softmax(logits, 1), 1)


def hinge(x: Any) -> Any:
    return np.maximum(x, 0.0)


def margins(x: Any, labels: Any, p: int, margin: float, weight: Any) -> Any:
    own = labels[:, None] == np.arange(x.shape[1])
    behind = hinge(margin - x[np.arange(len(x)), labels][:, None] + x)
    weights = 1.0 if weight is None else np.array(weight)[labels]
    return weights * np.mean(np.where(own, 0.0, behind if p == 1 else behind * behind), 1)


def smooth_l1(gap: Any, beta: float) -> Any:
    return np.where(np.abs(gap) < beta, gap * gap / (2 * beta or 1), np.abs(gap) - beta / 2)


def ctc(
    logits: Any, labels: Any, lengths: Any, label_lengths: Any, blank: int, forgives: bool
) -> Any:
    """Of logits (time, batch, classes): minus the log of the chance of all paths that fit."""
    chances = softmax(logits, -1)
    losses = []
    for at, (steps, count) in enumerate(zip(lengths, label_lengths, strict=True)):
        states = np.full(2 * count + 1, blank)
        states[1::2] = labels[at, :count]
        # A path stays, goes on, or passes over a blank between two different labels.
        moves = np.eye(len(states)) + np.eye(len(states), k=1)
        moves += np.eye(len(states), k=2) * (states[:, None] != states)
        paths = (np.arange(len(states)) < 2) * chances[0, at][states]
        for step in range(1, steps):
            paths = (paths @ moves) * chances[step, at][states]
        chance = np.sum(paths[-2:])
        losses.append(0 * chance if forgives and chance == 0 else -np.log(chance))
    return np.stack(losses)


def _triplet_distances(anchor: Any, positive: Any, negative: Any, p: int) -> list[Any]:
    pairs = (anchor, positive), (anchor, negative), (positive, negative)
    return [p_norm(x - y + 1e-6, -1, False, p) for x, y in pairs]


def triplets(anchor: Any, positive: Any, negative: Any, margin: float, p: int, swap: bool) -> Any:
    near, away, swapped = _triplet_distances(anchor, positive, negative, p)
    return hinge(near - (np.minimum(away, swapped) if swap else away) + margin)


def triplet_bends(anchor: Any, positive: Any, negative: Any, p: int, order: int) -> Any:
    """Each derivative past the first divides by a distance."""
    least = np.min(_triplet_distances(anchor, positive, negative, p), 0)
    return np.fmin(least, 1)[:, None] ** -max(order - 1, 0) * np.ones(anchor.shape)


def swapped_by_rounding(anchor: Any, positive: Any, negative: Any, p: int, eps: float) -> Any:
    """Terms whose rounding is a whole slope, where two distances differ by less than theirs."""
    _, away, swapped = _triplet_distances(anchor, positive, negative, p)
    return ((away != swapped) & (np.abs(away - swapped) < eps * away)) / eps / 4
