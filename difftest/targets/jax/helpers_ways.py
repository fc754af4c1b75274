"""Helpers for the other ways to take a derivative. This file is read, never imported."""

from typing import Any

import jax
import jax.numpy as jnp

from difftest.targets.helpers_shared import totals


def widening_all_but_the_first(f: Any) -> Any:
    def mixed(*args: Any) -> Any:
        first, *rest = (at for at, t in enumerate(args) if jnp.issubdtype(t.dtype, jnp.floating))
        dtype = args[first].dtype
        wider = jnp.float64 if dtype == jnp.float32 else jnp.float32
        out = f(*[t.astype(wider) if at in rest else t for at, t in enumerate(args)])
        return [t.astype(dtype) for t in out]

    return mixed


def in_a_batch(linear: Any, seeds: Any) -> Any:
    return [t[1] for t in jax.vmap(linear)([jnp.stack([t / 2, t]) for t in seeds])]


def of_one_input(f: Any, inputs: Any, at: int) -> Any:
    return lambda x: f(*inputs[:at], x, *inputs[at + 1 :])


def for_each_input(f: Any, inputs: Any, cotangents: Any) -> Any:
    pulls = (jax.vjp(of_one_input(f, inputs, at), x)[1] for at, x in enumerate(inputs))
    return [pull_back(cotangents)[0] for pull_back in pulls]


def along_each_input(f: Any, inputs: Any, tangents: Any) -> Any:
    pairs = enumerate(zip(inputs, tangents))
    return totals([jax.jvp(of_one_input(f, inputs, at), [x], [t])[1] for at, (x, t) in pairs])
