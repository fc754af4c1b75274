"""Under vmap, a case runs as the second of two lanes. The first gets other values."""

import numpy as np

from difftest.dtypes import Array
from difftest.targets.model import Port


def two_lanes(array: str, port: Port) -> str:
    """Source for the stacked array. The other lane stays valid: zero is an index of any axis."""
    if port.is_float:
        other = f"{array} / {array}.dtype.type(2)"
    else:
        other = f"~{array}" if port.dtype == "bool" else f"np.zeros_like({array})"
    return f"np.stack([{other}, {array}])"


SECOND_LANE = "return [t[1] for t in out], [t[1] for t in grads]"


def stacked(x: Array, port: Port) -> Array:
    """What that source gives."""
    other = x / x.dtype.type(2) if port.is_float else ~x if port.dtype == "bool" else x * 0
    return np.stack([other, x])
