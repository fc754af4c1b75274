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
