"""These bring PyTorch's ops to the specs' arguments. This file is read, never imported."""

from typing import Any

import torch


def beside(values: Any, x: Any) -> Any:
    """Numbers as a tensor like x that needs no gradient."""
    return None if values is None else torch.tensor(values, dtype=x.dtype, device=x.device)


def signs(mask: Any, x: Any) -> Any:
    return mask.to(x.dtype) * 2 - 1


def hermitian(x: Any) -> Any:
    return (x + x.mH) / 2


def outer_products(values: Any, left: Any, right: Any) -> Any:
    products = left.mT[..., None] * right.mH[..., None, :]
    return (values, products.real, products.imag) if products.is_complex() else (values, products)


def eigen_parts(values: Any, vectors: Any) -> Any:
    return outer_products(values, vectors, vectors)


def singular_parts(left: Any, values: Any, right: Any, is_adjoint: bool = True) -> Any:
    return outer_products(values, left, right.mH if is_adjoint else right)


def exponential_by(values: Any, vectors: Any) -> Any:
    return (vectors * torch.exp(values / 4)[..., None, :] @ torch.linalg.inv(vectors)).real


def packed(permutation: Any, lower: Any, upper: Any) -> Any:
    return lower.tril(-1) + upper


def corners(x: Any, offsets: Any) -> Any:
    """The flat place of one corner of each window, which is 2 long on each axis."""
    places = torch.zeros((), dtype=torch.int64, device=x.device)
    for size, offset in zip(x.shape[2:], offsets):
        places = places[..., None] * 2 * size + torch.arange(offset, 2 * size, 2, device=x.device)
    return places.expand(x.shape).contiguous()
