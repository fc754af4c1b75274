"""Calls a user's PyTorch function in the user's own process."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from functools import partial
from itertools import compress
from typing import Any

import numpy as np
import torch
from torch.utils._python_dispatch import TorchDispatchMode

from difftest.dtypes import Array
from difftest.targets.bridge import Bridge, Call, Layout, Recording, T, Tensors, replaced
from difftest.targets.torch import probe

_REENTRANT = "CheckpointFunctionBackward"  # it refuses `grad`
_NARROW = (torch.float32, torch.float16, torch.bfloat16)


class Widened(TorchDispatchMode):  # type: ignore[misc]
    """Works in float64 whatever the function casts to, and whatever tensors it has kept."""

    @classmethod
    def _should_skip_dynamo(cls) -> bool:
        return False  # else the first call imports dynamo, which takes seconds

    def __torch_dispatch__(self, op: Any, types: Any, args: Any = (), named: Any = None) -> Any:
        named = named or {}
        if op.is_view:
            return op(*args, **named)
        if torch.Tag.nondeterministic_seeded in op.tags:  # another dtype draws other numbers
            return self._drawn(op, args, named)
        written = op._schema.is_mutable
        args = [arg if written and not at else _wide(arg) for at, arg in enumerate(args)]
        named = {name: arg if name == "out" else _wide(arg) for name, arg in named.items()}
        result = op(*args, **named)
        return result if written else _wide(result)

    @staticmethod
    def _drawn(op: Any, args: Any, named: Any) -> Any:
        if op.overloadpacket in (torch.ops.aten.rand, torch.ops.aten.randn):
            return _wide(op(*args, **named))
        return op(*map(_wide, args), **named)


def _wide(value: Any) -> Any:
    if type(value) in (list, tuple):
        return type(value)(map(_wide, value))
    if isinstance(value, torch.Tensor):
        return value.double() if value.dtype in _NARROW else value
    return torch.float64 if isinstance(value, torch.dtype) and value in _NARROW else value


class Seeded(torch.autograd.Function):  # type: ignore[misc]
    """A loss whose gradient is the cotangents. Given them, `grad` would import SymPy, slowly."""

    @staticmethod
    def forward(ctx: Any, cotangents: Tensors, *outputs: Any) -> Any:
        ctx.cotangents = cotangents
        return outputs[0].new_zeros(())

    @staticmethod
    def backward(ctx: Any, g: Any) -> Any:
        return None, *ctx.cotangents


class _Holder(torch.nn.ModuleList):  # type: ignore[misc]
    def forward(self, work: Callable[[list[Any]], T]) -> T:
        return work(list(self))


class Torch(Bridge):
    name = "torch"
    layouts = (Layout.STRIDED, Layout.EXPANDED)
    index_dtype = "int64"
    widens = True
    marking = "{}.requires_grad_()"

    def is_tensor(self, value: Any) -> bool:
        return isinstance(value, torch.Tensor)

    def dtype_of(self, tensor: Any) -> str:
        return str(tensor.dtype).removeprefix("torch.")

    def device_of(self, tensor: Any) -> str:
        return "cpu" if tensor.device.type == "cpu" else "gpu"

    def wants_gradient(self, tensor: Any) -> bool:
        return bool(tensor.requires_grad)

    def read(self, tensor: Any) -> Array:
        dtype = torch.float64 if tensor.is_floating_point() else tensor.dtype
        dense = tensor.detach().to_dense()
        return np.asarray(torch.empty(dense.shape, dtype=dtype).copy_(dense).numpy())

    def tensor(
        self, values: Array, dtype: str, like: Any = None, layout: Layout = Layout.GIVEN
    ) -> Any:
        """The memory behind it is never smaller than a kernel that ignores strides would read."""
        shape = values.shape
        how = {"dtype": getattr(torch, dtype), "device": None if like is None else like.device}
        source = torch.from_numpy(np.require(values, requirements=["C", "W"]))
        if layout is Layout.EXPANDED:
            memory = torch.zeros(values.size, **how)
            memory[:1] = source.flatten()[:1]
            return memory.as_strided(shape, [0] * len(shape))
        if layout is Layout.STRIDED and sum(size > 1 for size in shape) > 1:
            empty = torch.empty(shape[::-1], **how).permute(*range(len(shape))[::-1])
        elif layout is Layout.STRIDED:
            empty = torch.zeros((*shape, 2), **how)[..., 0]
        elif like is not None and like.shape == shape and _has_own_strides(like):
            empty = torch.empty_strided(shape, like.stride(), **how)
        else:
            empty = torch.empty(shape, **how)
        return empty.detach().copy_(source)

    def record(self, call: Call, tensors: Tensors, wrt: Sequence[int]) -> Recording:
        leaves = [tensors[at].detach().clone().requires_grad_() for at in wrt]
        # The function gets no leaf, which it could not write into.
        inputs = replaced(tensors, wrt, [*map(_filled, (tensors[at] for at in wrt), leaves)])
        outputs = call(inputs)
        flows = [out.requires_grad for out in outputs]

        def pull_back(cotangents: Tensors, again: bool) -> Tensors:
            if not any(flows):
                return [None] * len(wrt)
            loss = Seeded.apply([*compress(cotangents, flows)], *compress(outputs, flows))
            if not any(node.name() == _REENTRANT for node in _nodes(outputs)):
                return list(torch.autograd.grad(loss, leaves, None, again, allow_unused=True))
            for leaf in leaves:
                leaf.grad = None
            loss.backward(retain_graph=again)
            return [leaf.grad for leaf in leaves]

        return Recording(inputs, outputs, flows, pull_back)

    @contextmanager
    def scope(self, float64: bool, widened: bool) -> Iterator[None]:
        cards = range(torch.cuda.device_count() if torch.cuda.is_initialized() else 0)
        with (
            torch.inference_mode(False),
            probe.borrow(),
            torch.random.fork_rng(cards),
            Widened() if widened else nullcontext(),
        ):
            yield

    def is_hand_written(self, call: Call, tensors: Tensors, wrt: Sequence[int]) -> bool:
        nodes = _nodes(self.record(call, tensors, wrt).outputs)
        return any(hasattr(node, "apply") or "CppNode" in node.name() for node in nodes)

    def compilers(self) -> Mapping[str, Callable[[Any], Any]]:
        return {name: partial(_compiled, backend=name) for name in ("aot_eager", "inductor")}

    def state_of(self, value: Any) -> dict[str, Any] | None:
        if not isinstance(value, torch.nn.Module):
            return None
        return dict(value.named_parameters()) | dict(value.named_buffers())

    def with_state(
        self, states: Sequence[tuple[Any, Mapping[str, Any]]], work: Callable[[list[Any]], T]
    ) -> T:
        if not states:
            return work([])
        tensors = {
            f"{at}.{name}": t for at, (_, state) in enumerate(states) for name, t in state.items()
        }
        holder = _Holder([module for module, _ in states])
        found: T = torch.func.functional_call(holder, tensors, (work,))
        return found


def _nodes(outputs: Tensors) -> Iterator[Any]:
    waiting, seen = [out.grad_fn for out in outputs], {None}
    while waiting:
        if (node := waiting.pop()) not in seen:
            yield node
            seen.add(node)
            waiting += [before for before, _ in node.next_functions]


def _has_own_strides(tensor: Any) -> bool:
    return tensor.layout == torch.strided and all(tensor.stride())


def _filled(tensor: Any, leaf: Any) -> Any:
    """A clone passes a sparse gradient too, but keeps no gaps between elements."""
    return leaf.clone() if leaf.stride() == tensor.stride() else tensor.copy_(leaf)


def _compiled(fn: Any, backend: str) -> Any:
    """Each way to ask for a gradient compiles it anew, which dynamo allows only a few times."""
    compiled = torch.compile(fn, backend=backend, fullgraph=True)
    return torch._dynamo.config.patch(recompile_limit=256)(lambda *a, **k: compiled(*a, **k))


BRIDGE = Torch()
