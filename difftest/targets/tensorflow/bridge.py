"""Calls a user's TensorFlow function in the user's own process."""

import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from typing import Any

import numpy as np
import tensorflow as tf

from difftest.dtypes import Array
from difftest.targets.bridge import Bridge, Call, Layout, Recording, T, Tensors, held, replaced
from difftest.targets.tensorflow import probe


class TensorFlow(Bridge):
    name = "tensorflow"
    marking = "sys.modules['tensorflow'].Variable({})"
    takes_numpy = True

    def is_tensor(self, value: Any) -> bool:
        return isinstance(value, tf.Tensor | tf.Variable) or _is_keras(value, "Variable")

    def dtype_of(self, tensor: Any) -> str:
        return str(tf.as_dtype(tensor.dtype).name)

    def device_of(self, tensor: Any) -> str:
        return "gpu" if "GPU" in tf.convert_to_tensor(tensor).device else "cpu"

    def wants_gradient(self, tensor: Any) -> bool:
        return bool(getattr(tensor, "trainable", False))

    def read(self, tensor: Any) -> Array:
        return held(np.array(tf.convert_to_tensor(tensor)))

    def tensor(
        self, values: Array, dtype: str, like: Any = None, layout: Layout = Layout.GIVEN
    ) -> Any:
        device = getattr(like, "device", "")
        with tf.device(device) if device else nullcontext():
            return tf.identity(values.astype(tf.as_dtype(dtype).as_numpy_dtype))

    def record(self, call: Call, tensors: Tensors, wrt: Sequence[int]) -> Recording:
        watched = [tensors[at] for at in wrt]
        with tf.GradientTape(persistent=True) as tape:
            tape.watch(watched)
            outputs = call(tensors)
        flows = [True] * len(outputs)
        return Recording(
            tensors, outputs, flows, lambda seeds, _: tape.gradient(outputs, watched, seeds)
        )

    def scope(self, float64: bool, widened: bool) -> AbstractContextManager[object]:
        return probe.borrow()

    def is_hand_written(self, call: Call, tensors: Tensors, wrt: Sequence[int]) -> bool:
        traced = tf.function(lambda chosen: call(replaced(tensors, wrt, chosen)), autograph=False)
        graph = traced.get_concrete_function([tensors[at] for at in wrt]).graph.as_graph_def()
        nodes = [*graph.node, *(n for inner in graph.library.function for n in inner.node_def)]
        return any("_gradient_op_type" in node.attr or "PyFunc" in node.op for node in nodes)

    def compilers(self) -> Mapping[str, Callable[[Any], Any]]:
        return {"function": tf.function, "xla": partial(tf.function, jit_compile=True)}

    def state_of(self, value: Any) -> dict[str, Any] | None:
        if not (isinstance(value, tf.Module) or _is_keras(value, "Layer")):
            return None
        names = [getattr(v, "path", v.name).removesuffix(":0") for v in value.variables]
        unique = (
            name if names.count(name) == 1 else f"{name}{at}" for at, name in enumerate(names)
        )
        return dict(zip(unique, value.variables, strict=True))

    def with_state(
        self, states: Sequence[tuple[Any, Mapping[str, Any]]], work: Callable[[list[Any]], T]
    ) -> T:
        if not any(_is_keras(module, "Layer") for module, _ in states):
            return super().with_state(states, work)
        owned = (((self.state_of(module) or {}), state) for module, state in states)
        pairs = [(own[name], t) for own, state in owned for name, t in state.items()]
        with sys.modules["keras"].StatelessScope(pairs):
            return work([module for module, _ in states])


def _is_keras(value: Any, kind: str) -> bool:
    """Keras need not be installed."""
    return "keras" in sys.modules and isinstance(value, getattr(sys.modules["keras"], kind))


BRIDGE = TensorFlow()
