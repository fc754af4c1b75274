"""Runs inside a worker."""

from importlib.metadata import version
from typing import Any

import numpy as np


def start(device: str) -> dict[str, Any]:
    return {"version": version("autograd"), "gpus": [], "flags": {}}


def reset() -> None:
    """autograd keeps nothing from one signature to the next."""


def observe(t: Any) -> tuple[Any, str, str]:
    return np.asarray(t, np.float64), np.asarray(t).dtype.name, "cpu"
