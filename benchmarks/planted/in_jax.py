"""A rule as a jax.custom_vjp, for eager mode."""

from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

from .rules import RULES


def call(name: str, *args: Any) -> Any:
    rule = RULES[name]
    places = [at for at, a in enumerate(args) if isinstance(a, jax.Array | np.ndarray)]
    floats = [at for at in places if jnp.issubdtype(args[at].dtype, jnp.floating)]
    dtype = args[floats[0]].dtype

    def arrays(tensors: Any) -> list[Any]:
        given = dict(enumerate(args)) | dict(zip(floats, tensors, strict=True))
        return [_array(a) if at in places else a for at, a in given.items()]

    def tensor(array: Any) -> Any:
        return None if array is None else jax.device_put(array.astype(dtype))

    def forward(*tensors: Any) -> Any:
        return tensor(rule.forward(arrays(tensors)))

    def backward(tensors: Any, g: Any) -> Any:
        given = arrays(tensors)
        grads = rule.gradients(_array(g), rule.forward(given), given, dtype.itemsize == 2)
        return tuple(tensor(grads[at]) for at in floats)

    custom = jax.custom_vjp(forward)
    custom.defvjp(lambda *tensors: (forward(*tensors), tensors), backward)
    return custom(*(args[at] for at in floats))


def _array(t: Any) -> Any:
    return np.asarray(t, np.float32 if t.dtype in (jnp.float16, jnp.bfloat16) else None)
