"""A port from PyTorch to JAX, held against the original."""

import jax
import torch
from jax import numpy as jnp

import difftest


def original(params, x, labels):
    return torch.nn.functional.cross_entropy(x @ params["weight"], labels)


def port(params, x, labels):
    return -jax.nn.log_softmax(x @ params["weight"])[jnp.arange(len(labels)), labels].mean()


@jax.custom_vjp
def square(x):
    return x * x


square.defvjp(lambda x: (x * x, x), lambda x, g: (2.1 * g * x,))  # wrong

weight, x = jax.random.normal(jax.random.key(0), (2, 4, 4))
inputs = {"weight": weight}, x, jnp.array([0, 3, 1, 1])
difftest.assert_gradients(port, inputs=inputs, reference=original, reference_framework="torch")
print(difftest.check_gradients(square, inputs=(x,), modes="jit").findings[0].summary)
