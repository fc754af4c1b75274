"""Where any answer will do, equal elements of one tensor should still get the same."""

import math

import numpy as np

from difftest.derivatives import Derivative, Seed
from difftest.dtypes import FLOAT64, Array, broadcasts_to
from difftest.reference.step import unflatten
from difftest.reference.truth import Truth


def differ(truth: Truth, derivative: Derivative, observed: Array, among: Array) -> bool:
    """For an elementwise program. Answers are compared for seeds of one."""
    case = truth.case
    if not among.any():
        return False
    shape = truth.tape.forward()[0].shape
    if Seed.TANGENTS in derivative.seeds and len(case.floats) > 1:
        return False  # each element has several tangents
    seeds = math.prod((case.seeds(kind)[0] for kind in derivative.seeds), start=np.ones(shape))
    given = [*case.inputs.values(), *(truth.tape.values[slot] for slot in truth.tape.constants)]
    if not all(broadcasts_to(x.shape, shape) for x in given):
        return False
    bits = np.stack([FLOAT64.decode(np.broadcast_to(x, shape)).ravel() for x in given]).view(
        np.uint64
    )
    shapes = [part.shape for part in truth.answer(derivative)]
    for values, mask in zip(unflatten(observed, shapes), unflatten(among, shapes), strict=True):
        if values.shape == shape and (places := np.flatnonzero(mask & (seeds != 0))).size > 1:
            slopes = (values / seeds).ravel()[places]
            _, first, group = np.unique(bits[:, places], True, True, axis=1)
            close = math.sqrt(case.coarsest.eps)
            if not np.allclose(slopes, slopes[first][group.ravel()], close, close, equal_nan=True):
                return True
    return False
