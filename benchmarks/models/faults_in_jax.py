"""Faults to plant in a JAX model."""

import jax
from jax import numpy as jnp

from . import Plant


@jax.custom_vjp
def silu(x):
    return x * jax.nn.sigmoid(x)


@jax.custom_vjp
def rms_norm(x):
    return x * jax.lax.rsqrt((x * x).mean(-1, keepdims=True) + 1e-5)


@jax.custom_jvp
def softplus(x):
    return jnp.logaddexp(x, 0)


@jax.custom_vjp
def clipped(x):
    return x * 1


silu.defvjp(lambda x: (silu(x), x), lambda x, g: (g * jax.nn.sigmoid(x),))
rms_norm.defvjp(
    lambda x: (rms_norm(x), x),
    lambda x, g: (g * jax.lax.rsqrt((x * x).mean(-1, keepdims=True) + 1e-5),),
)
softplus.defjvps(lambda t, out, x: 1.03 * t * jax.nn.sigmoid(x))
clipped.defvjp(lambda x: (x, None), lambda _, g: (jnp.clip(g, max=jnp.abs(g).mean()),))


def no_product_rule(x):
    return silu(x)  # here


def norm_as_constant(x):
    return rms_norm(x)  # here


def scaled_jvp(x):
    return jax.vmap(softplus)(x)  # here


def clipped_cotangent(x):
    return jax.jit(clipped)(x)  # here


def norm_of_zero(x):
    return x + jnp.linalg.norm(x - x, axis=-1, keepdims=True)  # here


def untaken_root(x):
    roots = jnp.sqrt(x - x.mean())  # here
    return jnp.where(x > x.mean(), roots, x)


PLANTS = [
    Plant(no_product_rule, "silu"),
    Plant(norm_as_constant, "rms_norm"),
    Plant(scaled_jvp, "softplus"),
    Plant(clipped_cotangent, "clipped"),
    Plant(norm_of_zero, "norm", "nonfinite"),
    Plant(untaken_root, "sqrt", "nonfinite"),
]
