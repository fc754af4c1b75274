"""Rules for decompositions with vectors, in forms that their free signs and phases leave alone."""

from typing import Any

import numpy as np

from difftest.reference.dual import Dual, value_of
from difftest.reference.rules.linalg import full_rank, square
from difftest.reference.rules.shape import transposed

_APART = 0.02  # the least gap between eigenvalues, as a share of the largest, or between pivots
_LARGEST = 1e308  # stands for a term that overflows
_WORST_BASIS = 20  # the condition of a matrix's eigenvectors


def adjoint(x: Any) -> Any:
    return np.conj(transposed(x))


def hermitian(x: Any) -> Any:
    return (x + adjoint(x)) / 2


def _gaps(values: Any) -> Any:
    return values[..., None, :] - values[..., None]


def _are_apart(values: Any) -> bool:
    gaps = np.abs(_gaps(values))[..., ~np.eye(values.shape[-1], dtype=bool)]
    return bool(np.all(gaps > _APART * np.abs(values).max(-1, keepdims=True)))


def has_distinct_eigenvalues(x: Any) -> bool:
    if not (square(x) and x.size):
        return False
    values, vectors = np.linalg.eig(x)
    return _are_apart(values) and bool(np.all(np.linalg.cond(vectors) < _WORST_BASIS))


def has_distinct_singular_values(x: Any) -> bool:
    """Zero counts among them, since the vectors of a zero are not unique either."""
    if not full_rank(x):
        return False
    values = np.linalg.svd(x, compute_uv=False)
    return _are_apart(np.concatenate([values, 0 * values[..., :1]], -1))


def _eigenpairs(x: Any) -> tuple[Any, Any]:
    """Of a Hermitian matrix. The vectors of a repeated eigenvalue do not turn among themselves."""
    if not isinstance(x, Dual):
        return np.linalg.eigh(x)
    values, vectors = _eigenpairs(x.value)
    mixing, gaps = adjoint(vectors) @ x.tangent @ vectors, _gaps(values)
    close = np.abs(value_of(gaps)) <= 1e-9 * np.abs(value_of(values)).max(-1)[..., None, None]
    turning = mixing * np.where(close, 0.0, 1 / np.where(close, 1.0, gaps))
    return Dual(values, np.real(np.diagonal(mixing, 0, -2, -1))), Dual(vectors, vectors @ turning)


def _outer_products(left: Any, right: Any) -> Any:
    """(..., k, rows, columns), for the kth column of each."""
    return transposed(left)[..., None] * adjoint(right)[..., None, :]


def _real_outputs(values: Any, products: Any) -> tuple[Any, ...]:
    is_complex = np.iscomplexobj(value_of(products))
    return (values, np.real(products), np.imag(products)) if is_complex else (values, products)


def eigen_parts(x: Any) -> tuple[Any, ...]:
    """The rising eigenvalues, and the projection on each one's vector."""
    values, vectors = _eigenpairs(hermitian(x))
    return _real_outputs(values, _outer_products(vectors, vectors))


def eigenvalues(x: Any) -> Any:
    return _eigenpairs(hermitian(x))[0]


def _singular_triples(x: Any) -> tuple[Any, Any, Any]:
    """From the eigenvectors of [[0, x], [xᴴ, 0]], which hold both vectors over the root of 2."""
    rows, columns = x.shape[-2:]
    corner = np.pad(x, [(0, 0)] * (x.ndim - 2) + [(0, columns), (rows, 0)])
    values, vectors = (
        part[..., : -min(rows, columns) - 1 : -1] for part in _eigenpairs(corner + adjoint(corner))
    )
    return values, vectors[..., :rows, :], vectors[..., rows:, :]


def singular_parts(x: Any) -> tuple[Any, ...]:
    """The falling singular values, and the outer product of each one's two vectors."""
    values, left, right = _singular_triples(x)
    return _real_outputs(values, 2 * _outer_products(left, right))


def singular_values(x: Any) -> Any:
    return _singular_triples(x)[0]


def cholesky(x: Any) -> Any:
    if not isinstance(x, Dual):
        return np.linalg.cholesky(x)
    out = cholesky(x.value)
    inverse, size = np.linalg.inv(out), x.shape[-1]
    return Dual(
        out, out @ (inverse @ x.tangent @ adjoint(inverse) * (np.tri(size) - np.eye(size) / 2))
    )


def pseudo_inverse(x: Any) -> Any:
    """Of a matrix of full rank."""
    if not isinstance(x, Dual):
        return np.linalg.pinv(x)
    a, out, back = x.value, pseudo_inverse(x.value), adjoint(x.tangent)
    rows, columns = x.shape[-2:]
    change = -out @ x.tangent @ out
    if rows > columns:
        change = change + out @ adjoint(out) @ back @ (np.eye(rows) - a @ out)
    elif rows < columns:
        change = change + (np.eye(columns) - out @ a) @ back @ adjoint(out) @ out
    return Dual(out, change)


def _eliminated(x: Any) -> tuple[Any, bool]:
    """L and U in one matrix, and whether each pivot stood clear of its rivals."""
    (rows, columns), is_clear = x.shape[-2:], True
    row, column = np.arange(rows), np.arange(columns)
    for at in range(min(rows, columns)):
        sizes = np.where(row >= at, np.abs(value_of(x)[..., at]), 0.0)
        best = np.argmax(sizes, -1, keepdims=True)
        is_clear &= bool(
            np.all(np.sum(sizes >= (1 - _APART) * sizes.max(-1, keepdims=True), -1) == 1)
        )
        x = np.take_along_axis(
            x, np.where(row == at, best, np.where(row == best, at, row))[..., None], -2
        )
        factors, below = x[..., at : at + 1] / x[..., at : at + 1, at : at + 1], row[:, None] > at
        x = np.where(below & (column > at), x - factors * x[..., at : at + 1, :], x)
        x = np.where(below & (column == at), factors, x)
    return x, is_clear


def lu(x: Any) -> Any:
    return _eliminated(x)[0]


def has_clear_pivots(x: Any) -> bool:
    return x.ndim > 1 and full_rank(x[..., : x.shape[-2]]) and _eliminated(x)[1]


def inverse_by_cholesky(factor: Any) -> Any:
    inverse = np.linalg.inv(np.tril(factor))
    return adjoint(inverse) @ inverse


def solved_by_cholesky(factor: Any, b: Any) -> Any:
    """One factor at a time, since their product may leave the range where the answer does not."""
    inverse = np.linalg.inv(np.tril(factor))
    return adjoint(inverse) @ (inverse @ b)


def eigenvector_terms(x: Any, order: int) -> Any:
    """Each derivative changes the basis once more, and divides by the eigenvalues' gaps or by 4."""
    values, vectors = np.linalg.eig(x)
    gaps = np.abs(_gaps(values))[..., ~np.eye(x.shape[-1], dtype=bool)].min(-1, initial=4)
    terms = np.linalg.cond(vectors) ** (order + 1) * np.exp(values.real.max(-1) / 4)
    return np.minimum(terms / gaps**order, _LARGEST)


def exponential(x: Any) -> Any:
    """The series of a small share of the matrix, squared again and again."""
    halvings = max(int(np.frexp(np.abs(value_of(x)).sum(-1).max(initial=0))[1]), 0)
    small, identity = x / 2.0**halvings, np.eye(x.shape[-1])
    out = identity
    for term in range(18, 0, -1):
        out = identity + small @ out / term
    for _ in range(halvings):
        out = out @ out
    return out


def pivot_terms(x: Any, order: int) -> Any:
    """Each derivative multiplies by the factors and by their inverses, which may cancel."""
    factors = np.abs(lu(x))
    pivot = np.diagonal(factors, 0, -2, -1).min()
    return factors.max() / pivot / pivot ** (order - 1)


def root(x: Any) -> Any:
    """Of a positive definite matrix. Its change d solves root d + d root = the change of x."""
    if not isinstance(x, Dual):
        values, vectors = np.linalg.eigh(x)
        return vectors * np.sqrt(values)[..., None, :] @ transposed(vectors)
    out, size = root(x.value), x.shape[-1]
    one = np.eye(size)
    system = (
        out[..., :, None, :, None] * one[:, None]
        + one[:, None, :, None] * out[..., None, :, None, :]
    )
    inverse = np.linalg.inv(np.reshape(system, (*x.shape[:-2], size * size, size * size)))
    return Dual(out, np.reshape(inverse @ np.reshape(x.tangent, (*x.shape[:-2], -1, 1)), x.shape))
