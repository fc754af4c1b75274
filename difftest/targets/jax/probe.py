"""Runs inside a worker."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import jax
import numpy as np


def start(device: str) -> dict[str, Any]:
    if device.startswith("cpu"):
        jax.config.update("jax_platforms", "cpu")
    if device.startswith("cpu:"):
        count = f" --xla_force_host_platform_device_count={int(device[4:]) + 1}"
        os.environ["XLA_FLAGS"] = os.environ.get("XLA_FLAGS", "") + count
    jax.config.update("jax_default_matmul_precision", "highest")  # no TF32
    gpus = [found.device_kind for found in jax.devices() if found.platform == "gpu"]
    flags = {"x64": "on", "matmul_precision": "highest"}
    return {"version": jax.__version__, "gpus": gpus, "flags": flags}


@contextmanager
def borrow() -> Iterator[None]:
    x64 = jax.config.jax_enable_x64
    try:
        with jax.default_matmul_precision("highest"):
            yield
    finally:
        jax.config.update("jax_enable_x64", x64)


def reset() -> None:
    """JAX keeps nothing from one signature that would change another."""


def try_card() -> None:
    np.asarray(jax.numpy.ones(2).sum())


def observe(t: Any) -> tuple[Any, str, str | None]:
    if not isinstance(t, jax.Array):  # a Python or NumPy value that passed through untouched
        return np.asarray(t, np.float64), np.asarray(t).dtype.name, None
    (device,) = t.devices()
    where = f"cpu:{device.id}" if device.platform == "cpu" and device.id else device.platform
    return np.asarray(t).astype(np.float64), t.dtype.name, where
