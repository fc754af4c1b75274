"""A rule as a tf.custom_gradient, for eager mode."""

from typing import Any

import numpy as np
import tensorflow as tf

from .rules import RULES


def call(name: str, *args: Any) -> Any:
    rule = RULES[name]
    floats = [at for at, a in enumerate(args) if tf.is_tensor(a) and a.dtype.is_floating]
    arrays, dtype = [_array(a) if tf.is_tensor(a) else a for a in args], args[floats[0]].dtype

    def tensor(array: Any) -> Any:
        return None if array is None else tf.constant(array.astype(dtype.as_numpy_dtype))

    def custom(*tensors: Any) -> Any:
        out = rule.forward(arrays)

        def backward(g: Any) -> Any:
            grads = rule.gradients(_array(g), out, arrays, dtype.size == 2)
            return [tensor(grads[at]) for at in floats]

        return tensor(out), backward

    return tf.custom_gradient(custom)(*(args[at] for at in floats))


def _array(t: Any) -> Any:
    return np.asarray(t, np.float32 if t.dtype in (tf.float16, tf.bfloat16) else None)
