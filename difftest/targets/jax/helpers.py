"""Copied into generated source where they are named. This file is read, never imported."""

from functools import partial
from typing import Any

import jax
import jax.numpy as jnp


def batched_take(params: Any, indices: Any, axis: int, batch_dims: int) -> Any:
    batch = batch_dims + indices.ndim if batch_dims < 0 else batch_dims
    inner = axis % params.ndim - batch
    take: Any = partial(jnp.take, axis=inner)
    for _ in range(batch):
        take = jax.vmap(take)
    return take(params, indices)


def segment_count(ids: Any, count: Any) -> Any:
    return count or int(ids.max()) + 1


def zero_where_empty(out: Any, ids: Any) -> Any:
    used = (jnp.arange(len(out))[:, None] == ids).any(1)
    return jnp.where(used.reshape(-1, *[1] * (out.ndim - 1)), out, 0)


def positive_diagonal(q: Any, r: Any) -> Any:
    signs = jnp.sign(jnp.diagonal(r, 0, -2, -1))
    return q * signs[..., None, :], r * signs[..., None]


def cube_by_its_own_rule(x: Any) -> Any:
    cube = jax.custom_jvp(lambda x: x * x * x)
    cube.defjvps(lambda t, out, x: 3 * x * x * t)
    return cube(x)


def outer_products(values: Any, left: Any, right: Any) -> Any:
    products = left.mT[..., None] * right.mT.conj()[..., None, :]
    is_complex = jnp.iscomplexobj(products)
    return (values, products.real, products.imag) if is_complex else (values, products)


def eigen_parts(values: Any, vectors: Any) -> Any:
    return outer_products(values, vectors, vectors)


def singular_parts(left: Any, values: Any, right: Any) -> Any:
    return outer_products(values, left, right.mT.conj())


def exponential_by(values: Any, vectors: Any) -> Any:
    return (vectors * jnp.exp(values / 4)[..., None, :] @ jnp.linalg.inv(vectors)).real


def positive_axes(x: Any, axes: Any) -> Any:
    some = range(x.ndim) if axes is None else axes if isinstance(axes, tuple | list) else [axes]
    return tuple(axis % x.ndim for axis in some)


def into_rows(x: Any) -> Any:
    return jax.lax.ScatterDimensionNumbers(tuple(range(1, x.ndim)), (0,), (0,))
