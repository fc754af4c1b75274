"""Calls a user's Paddle function in the user's own process."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

import numpy as np
import paddle

from difftest.dtypes import Array
from difftest.targets.bridge import Bridge, Call, Layout, Recording, Tensors
from difftest.targets.paddle import probe


class Paddle(Bridge):
    name = "paddle"
    index_dtype = "int64"
    marking = "sys.modules['paddle'].to_tensor({}, stop_gradient=False)"

    def is_tensor(self, value: Any) -> bool:
        return isinstance(value, paddle.Tensor)

    def dtype_of(self, tensor: Any) -> str:
        return str(tensor.dtype).removeprefix("paddle.")

    def device_of(self, tensor: Any) -> str:
        return "cpu" if tensor.place.is_cpu_place() else "gpu"

    def wants_gradient(self, tensor: Any) -> bool:
        return not tensor.stop_gradient

    def read(self, tensor: Any) -> Array:
        return np.array(probe.observe(tensor)[0] if tensor.is_floating_point() else tensor.numpy())

    def tensor(
        self, values: Array, dtype: str, like: Any = None, layout: Layout = Layout.GIVEN
    ) -> Any:
        place = None if like is None else like.place
        return paddle.to_tensor(np.array(values), place=place).astype(dtype)

    def record(self, call: Call, tensors: Tensors, wrt: Sequence[int]) -> Recording:
        leaves = [tensors[at] for at in wrt]
        for leaf in leaves:
            leaf.stop_gradient = False
        outputs = call(tensors)
        flows = [not out.stop_gradient for out in outputs]

        def pull_back(cotangents: Tensors, again: bool) -> Tensors:
            flowing = [at for at, flow in enumerate(flows) if flow]
            if not flowing:
                return [None] * len(wrt)
            ends, seeds = ([every[at] for at in flowing] for every in (outputs, cotangents))
            return list(paddle.grad(ends, leaves, seeds, retain_graph=again, allow_unused=True))

        return Recording(tensors, outputs, flows, pull_back)

    @contextmanager
    def scope(self, float64: bool, widened: bool) -> Iterator[None]:
        state = paddle.get_rng_state()
        try:
            with probe.borrow(), paddle.enable_grad():
                yield
        finally:
            paddle.set_rng_state(state)

    def is_hand_written(self, call: Call, tensors: Tensors, wrt: Sequence[int]) -> bool:
        outputs = self.record(call, tensors, wrt).outputs
        waiting, seen = [out.grad_fn for out in outputs], set()
        while waiting:
            if (node := waiting.pop()) is not None and node.node_ptr() not in seen:
                if "PyLayer" in node.name() or "CustomOp" in node.name():
                    return True
                seen.add(node.node_ptr())
                waiting += node.next_functions
        return False

    def compilers(self) -> Mapping[str, Callable[[Any], Any]]:
        return {"to_static": partial(paddle.jit.to_static, full_graph=True)}

    def state_of(self, value: Any) -> dict[str, Any] | None:
        if not isinstance(value, paddle.nn.Layer):
            return None
        return dict(value.named_parameters()) | dict(value.named_buffers())


BRIDGE = Paddle()
