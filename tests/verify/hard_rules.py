"""Right references that are longer than a line, for the specs that the tests write."""

import numpy as np
from scipy import special


def unsort(g, x):
    return np.take_along_axis(g, np.argsort(np.argsort(x, -1, kind="stable"), -1), -1)


def median(x):
    ordered, n = np.sort(x, -1), x.shape[-1]
    return ordered[..., (n - 1) // 2] / 2 + ordered[..., n // 2] / 2


def median_shared(g, x):
    """Equal values share the gradient."""
    ordered, n = np.sort(x, -1), x.shape[-1]
    hits = [x == ordered[..., at, None] for at in ((n - 1) // 2, n // 2)]
    return g[..., None] * sum(hit / hit.sum(-1, keepdims=True) for hit in hits) / 2


def median_picked(g, x):
    """One of the equal values gets it all."""
    ranks, n = np.argsort(np.argsort(x, -1, kind="stable"), -1), x.shape[-1]
    return g[..., None] * (0.5 * (ranks == (n - 1) // 2) + 0.5 * (ranks == n // 2))


def windows(x):
    return np.arange(len(x) - 2)[:, None] + np.arange(3)


def pool_vjp(g, x, overwrite=False):
    winners = np.arange(len(g)) + np.argmax(x[windows(x)], 1)
    total = np.zeros_like(g, shape=x.shape)
    if overwrite:
        total[winners] = g
    else:
        np.add.at(total, winners, g)
    return total


def others(x):
    """For each element, the product of all the others."""
    return np.prod(np.where(np.eye(len(x), dtype=bool), 1.0, x), axis=1)


def cofactors(a):
    u, s, vt = np.linalg.svd(a)
    return np.linalg.det(u @ vt) * (u * others(s)) @ vt


def norm(x):
    top = np.max(np.abs(x))
    return top * np.sqrt(np.sum((x / top) ** 2)) if top else top


def logsumexp(x):
    top = np.max(x)
    return top + np.log(np.sum(np.exp(x - top)))


def softmax(x):
    weights = np.exp(x - np.max(x))
    return weights / np.sum(weights)


def sinc_slope(x):
    """Of sin(x)/x, by its series where the quotient would cancel."""
    small = np.where(np.abs(x) < 1, x, 0.0)
    series = 0.0
    for k in range(12, 0, -1):
        series = series * small * small + (-1) ** k * 2 * k / special.factorial(2 * k + 1)
    return np.where(np.abs(x) < 1, series * small, (np.cos(x) - np.sin(x) / x) / x)
