import contextlib

import numpy as np

FORKS = True
RELOADS = True
borrow = contextlib.nullcontext


def start(device):
    return {"version": "1", "gpus": [], "flags": {"age": "old"}}


def reset():
    pass


def observe(t):
    return np.asarray(t, np.float64), np.asarray(t).dtype.name, "cpu"


def explain(error):
    return f"explained: {error}"
