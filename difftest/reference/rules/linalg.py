"""Rules for products of matrices, and for what is worked out by factorising one."""

import importlib
import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from difftest.reference.dual import Dual, implements, primal_of, tangent_of, value_of
from difftest.reference.rules.reduction import p_norm, p_norm_vjp, split_ties
from difftest.reference.rules.shape import move_back, numbered, transposed

WORST_CONDITION = 1e4  # beyond it, float32 may take a matrix for singular
_REPEATED = 1e-9  # eigenvalues this close, as a share of the largest, count as one
_LAST = (-2, -1)


def matmul_size(x: tuple[int, ...], y: tuple[int, ...]) -> int:
    columns = y[-1:] if len(y) > 1 else ()
    return math.prod((*np.broadcast_shapes(x[:-2], y[:-2]), *x[-2:-1], *columns))


def matmul_vjp(g: Any, x: Any, y: Any) -> tuple[Any, Any]:
    """Still to be summed over broadcast axes. A vector is a row of x, or a column of y."""
    g, right = (g[..., None], y[:, None]) if y.ndim == 1 else (g, y)
    g, left = (g[..., None, :], x[None]) if x.ndim == 1 else (g, x)
    for_y = transposed(left) @ g
    return g @ transposed(right), for_y[..., 0] if y.ndim == 1 else for_y


def einsum_fits(subscripts: str, operands: Sequence[Any]) -> bool:
    """Whether the output is explicit, and each letter has one size."""
    given, arrow, _ = subscripts.partition("->")
    sizes = [size for x in operands for size in x.shape]
    pairs = set(zip(given.replace(",", ""), sizes, strict=False))
    return bool(arrow) and "." not in given and len(pairs) == len(dict(pairs))


def einsum_size(subscripts: str, operands: Sequence[Any]) -> int:
    given, result = subscripts.split("->")
    sizes = dict(zip(given.replace(",", ""), (n for x in operands for n in x.shape), strict=True))
    return int(math.prod(sizes[letter] for letter in result))


def einsum_vjp(g: Any, subscripts: str, operands: Sequence[Any]) -> list[Any]:
    given, result = subscripts.split("->")
    grads = []
    for at, (letters, x) in enumerate(zip(given.split(","), operands, strict=True)):
        once = "".join(dict.fromkeys(letters))  # a letter that repeats picks a diagonal
        rest = [*operands[:at], np.ones(x.shape), *operands[at + 1 :]]
        grad = np.einsum(f"{result},{given}->{once}", g, *rest)
        grads.append(move_back(grad, x, np.einsum(f"{letters}->{once}", numbered(x))))
    return grads


def square(x: Any) -> bool:
    return bool(x.ndim > 1 and x.shape[-1] == x.shape[-2] and np.isfinite(x).all())


def full_rank(x: Any) -> bool:
    if x.ndim < 2 or not x.size or not np.isfinite(x).all():
        return False
    values = np.linalg.svd(x, compute_uv=False)
    return bool(np.all(values[..., -1] > values[..., 0] / WORST_CONDITION))


def positive_definite(x: Any) -> bool:
    return full_rank(x) and bool(np.all(np.linalg.eigvalsh(x) > 0))


def symmetric(x: Any) -> Any:
    return (x + transposed(x)) / 2


def triangle(x: Any, upper: bool, unit: bool, diagonal: float = 1.0) -> Any:
    part = np.triu(x, int(unit)) if upper else np.tril(x, -int(unit))
    return part + unit * diagonal * np.eye(x.shape[-1])


@implements(np.linalg.inv)
def _inverse(x: Dual) -> Dual:
    out = np.linalg.inv(x.value)
    return Dual(out, -out @ x.tangent @ out)


@implements(np.linalg.solve)
def _solution(a: Any, b: Any) -> Dual:
    out = np.linalg.solve(primal_of(a), primal_of(b))
    return Dual(out, np.linalg.solve(primal_of(a), tangent_of(b) - tangent_of(a) @ out))


@implements(np.linalg.pinv)
def _pseudo_inverse(x: Dual) -> Dual:
    out = np.linalg.pinv(x.value)
    # The derivative is its own adjoint, but for transposes.
    return Dual(out, transposed(pinv_vjp(transposed(x.tangent), x.value, out)))


def pinv_vjp(g: Any, x: Any, out: Any) -> Any:
    rows, columns = x.shape[-2:]
    back, turned = transposed(out), transposed(g)
    grad = -back @ g @ back
    if rows > columns:
        grad = grad + (turned - x @ out @ turned) @ out @ back
    elif rows < columns:
        grad = grad + back @ out @ (turned - turned @ out @ x)
    return grad


def pinv_terms(x: Any, order: int) -> Any:
    """The usual formula differentiates 1 - x @ pinv(x), also where that is only rounding."""
    sizes = np.linalg.svd(x, compute_uv=False)
    return sizes.shape[-1] * sizes[..., :1] / sizes[..., -1:] / sizes[..., -1:] ** (order + 1)


def determinant(x: Any) -> Any:
    if isinstance(x, Dual):
        return Dual(determinant(x.value), np.sum(cofactors(x.value) * x.tangent, _LAST))
    return np.linalg.det(x)


def determinant_terms(x: Any, order: int) -> Any:
    """The determinant times `order` elements of the inverse."""
    size = np.abs(np.linalg.det(x))
    largest = np.abs(cofactors(x)).max(_LAST)
    return largest * (largest / size) ** (order - 1)


def cofactors(x: Any) -> Any:
    """From the minors, so that it needs no inverse."""
    if x.shape[-1] == 1:
        return np.ones(x.shape)
    places = np.arange(x.shape[-1])
    others = np.array([np.delete(places, at) for at in places])
    minors = x[..., others[:, None, :, None], others[None, :, None, :]]
    return (-1.0) ** np.add.outer(places, places) * determinant(minors)


def log_determinant(x: Any) -> Any:
    if isinstance(x, Dual):
        change = np.sum(transposed(np.linalg.inv(x.value)) * x.tangent, _LAST)
        return Dual(log_determinant(x.value), change)
    return np.linalg.slogdet(x)[1]


def _lower_half(x: Any) -> Any:
    return (np.tril(x) + np.tril(x, -1)) / 2


@implements(np.linalg.cholesky)
def _cholesky(x: Dual) -> Dual:
    out = np.linalg.cholesky(x.value)
    inverse = np.linalg.inv(out)
    return Dual(out, out @ _lower_half(inverse @ x.tangent @ transposed(inverse)))


def cholesky_vjp(g: Any, out: Any) -> Any:
    inverse = np.linalg.inv(out)
    return symmetric(transposed(inverse) @ _lower_half(transposed(out) @ np.tril(g)) @ inverse)


def qr_factors(x: Any) -> tuple[Any, Any]:
    if not isinstance(x, Dual):
        q, r = np.linalg.qr(x)
        signs = np.sign(np.diagonal(r, 0, -2, -1))
        return q * signs[..., None, :], r * signs[..., None]
    q, r = qr_factors(x.value)
    rank = q.shape[-1]
    moved = x.tangent[..., :rank] @ np.linalg.inv(r[..., :rank])
    within = transposed(q) @ moved
    turn = np.tril(within, -1) - transposed(np.tril(within, -1))
    change = q @ (turn - within) + moved
    return Dual(q, change), Dual(r, np.triu(transposed(q) @ x.tangent - turn @ r))


def qr_vjp(for_q: Any, for_r: Any, x: Any, q: Any, r: Any) -> Any:
    """A wide matrix is a square one, and further columns that Q only turns."""
    rank, for_r = q.shape[-1], np.triu(for_r)
    for_q = for_q + x[..., rank:] @ transposed(for_r[..., rank:])
    mixed = r[..., :rank] @ transposed(for_r[..., :rank]) - transposed(for_q) @ q
    mirrored = np.tril(mixed) + transposed(np.tril(mixed, -1))
    front = (for_q + q @ mirrored) @ transposed(np.linalg.inv(r[..., :rank]))
    return np.concatenate([front, q @ for_r[..., rank:]], -1)


def eigen(x: Any) -> tuple[Any, Any]:
    """Of a symmetric matrix. A repeated eigenvalue has no vector of its own, so that is NaN."""
    values, vectors = _spectrum(x)
    alone = np.where(np.sum(_are_close(values), -2) > 1, np.nan, 1.0)
    if not isinstance(x, Dual):
        return values, vectors * alone[..., None, :]
    own = (part * alone[..., None, :] for part in (vectors.value, vectors.tangent))
    return Dual(values.value, values.tangent * alone), Dual(*own)


def _spectrum(x: Any) -> tuple[Any, Any]:
    """With any basis for a repeated eigenvalue. Its tangent is NaN if they are moved apart."""
    if isinstance(x, Dual):
        values, vectors = _spectrum(x.value)
        mixing = transposed(vectors) @ x.tangent @ vectors
        sizes = np.abs(value_of(mixing))
        apart = sizes > _REPEATED * sizes.max(_LAST, keepdims=True)
        within = np.where(apart & ~np.eye(x.shape[-1], dtype=bool), np.nan, 0.0)
        gaps = values[..., None, :] - values[..., None]
        turned = vectors @ np.where(_are_close(values), within, mixing / gaps)
        return Dual(values, np.diagonal(mixing, 0, -2, -1)), Dual(vectors, turned)
    # LAPACK may not converge on extreme elements.
    scale = np.ldexp(0.5, np.frexp(np.abs(x).max(_LAST, keepdims=True))[1])
    usable = np.isfinite(x) & (np.abs(x) > 1e-40 * scale)
    values, vectors = np.linalg.eigh(np.where(usable, x / scale, 0.0))
    return np.where(np.isfinite(x).all(_LAST)[..., None], values * scale[..., 0], np.nan), vectors


def _are_close(values: Any) -> Any:
    values = value_of(values)
    gaps = values[..., None, :] - values[..., None]
    return np.abs(gaps) <= _REPEATED * np.abs(values).max(-1)[..., None, None]


def eigenvalues_vjp(g: Any, x: Any) -> Any:
    """For the largest eigenvalues, as many as g has."""
    vectors = eigen(x)[1][..., -g.shape[-1] :]
    return vectors * g[..., None, :] @ transposed(vectors)


def _bordered(x: Any) -> Any:
    """[[0, x], [xᵀ, 0]], whose largest eigenvalues are the singular values of x."""
    rows, columns = x.shape[-2:]
    corner = np.pad(x, [(0, 0)] * (x.ndim - 2) + [(0, columns), (rows, 0)])
    return corner + transposed(corner)


def singular_values(x: Any) -> Any:
    if isinstance(x, Dual):
        return eigen(_bordered(x))[0][..., ::-1][..., : min(x.shape[-2:])]
    return np.linalg.svd(x, compute_uv=False)


def singular_values_vjp(g: Any, x: Any) -> Any:
    return 2 * eigenvalues_vjp(g[..., ::-1], _bordered(x))[..., : x.shape[-2], x.shape[-2] :]


def matrix_power(x: Any, n: int) -> Any:
    factor = np.linalg.inv(x) if n < 0 else x
    out = np.broadcast_to(np.eye(x.shape[-1]), x.shape)
    for _ in range(abs(n)):
        out = out @ factor
    return out


def matrix_power_vjp(g: Any, x: Any, n: int) -> Any:
    x = transposed(x)
    terms = (
        matrix_power(x, k) @ g @ matrix_power(x, n - 1 - k) for k in range(min(n, 0), max(n, 0))
    )
    return np.sign(n) * sum(terms, np.zeros(x.shape))


def cross_products(x: Any, y: Any, axis: int) -> Any:
    """For each element, the largest product of finite numbers in its vector, or 1."""
    x, y = (np.where(np.isfinite(v), np.abs(v), 0.0) for v in (x, y))
    products = np.maximum(x * np.roll(y, 1, axis), x * np.roll(y, -1, axis))
    return np.broadcast_to(products.max(axis, keepdims=True, initial=1), x.shape)


def matrix_exponential(x: Any) -> Any:
    if isinstance(x, Dual):
        return Dual(matrix_exponential(x.value), exponential_slope(x.value, x.tangent))
    return importlib.import_module("scipy.linalg").expm(x)


def exponential_slope(x: Any, direction: Any) -> Any:
    """A corner of the exponential of [[x, direction], [0, x]]."""
    size, scale = x.shape[-1], np.abs(value_of(direction)).max(initial=0) or 1.0
    rows = [x, direction / scale], [np.zeros(x.shape), x]
    block = np.concatenate([np.concatenate(row, -1) for row in rows], -2)
    return matrix_exponential(block)[..., :size, size:] * scale


def matrix_norm(x: Any, order: Any) -> Any:
    if order == "fro":
        return p_norm(x, _LAST, False, 2)
    if order in ("nuc", 2):
        return np.sum(singular_values(x), -1) if order == "nuc" else singular_values(x)[..., 0]
    return np.max(np.sum(np.abs(x), {1: -2, np.inf: -1}[order]), -1)


def matrix_norm_vjp(g: Any, x: Any, out: Any, order: Any) -> Any:
    if order == "fro":
        return p_norm_vjp(g, x, out, _LAST, 2)
    if order in ("nuc", 2):
        count = min(x.shape[-2:]) if order == "nuc" else 1
        return singular_values_vjp(g[..., None] * np.ones(count), x)
    summed = -2 if order == 1 else -1
    return np.sign(x) * np.expand_dims(split_ties(g, np.sum(np.abs(x), summed), out, -1), summed)
