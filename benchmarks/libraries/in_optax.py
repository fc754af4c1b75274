"""Losses in JAX."""

from collections.abc import Iterator

import jax
import numpy as np
from jax import numpy as jnp
from optax import losses

from . import Use

DTYPES = ("float32", "bfloat16")


def uses(dtype: str) -> Iterator[Use]:
    x, y, z = jnp.asarray(np.random.default_rng(0).normal(size=(3, 4, 6)), dtype)
    shares, labels, bits = jax.nn.softmax(y), jnp.array([1, 0, 5, 2]), (y > 0).astype(dtype)
    frames, unpadded = jnp.stack([x.T, z.T]), jnp.zeros((2, 6), dtype)
    every = {
        "softmax_cross_entropy safe_softmax_cross_entropy poly_loss_cross_entropy": (x, shares),
        "softmax_cross_entropy_with_integer_labels multiclass_hinge_loss": (x, labels),
        "multiclass_sparsemax_loss": (x, labels),
        "sigmoid_binary_cross_entropy sigmoid_focal_loss sparsemax_loss": (x, bits),
        "huber_loss l2_loss log_cosh cosine_distance": (x, y),
        "hinge_loss perceptron_loss": (x, 2 * bits - 1),
        "kl_divergence": (jax.nn.log_softmax(x), shares),
        "ntxent": (x, jnp.array([0, 0, 1, 1])),
        "triplet_margin_loss": (x, y, z),
        "ctc_loss": (frames, unpadded, jnp.array([[1, 2], [3, 1]]), unpadded[:, :2]),
    }
    for names, inputs in every.items():
        yield from (Use(name, getattr(losses, name), inputs) for name in names.split())
