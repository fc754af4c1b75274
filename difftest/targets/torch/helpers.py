"""Copied into generated source where they are named. This file is read, never imported."""

import math
from contextlib import nullcontext
from typing import Any

import torch


def grad(out: Any, inputs: Any, cotangents: Any, create_graph: bool = False) -> Any:
    live = [i for i, t in enumerate(out) if t is not None and t.requires_grad]
    out, cotangents = [out[i] for i in live], [cotangents[i] for i in live]
    return torch.autograd.grad(
        out, inputs, cotangents, create_graph=create_graph, allow_unused=True
    )


def strided(t: Any) -> Any:
    """The same values, column-major and with gaps."""
    flipped = tuple(range(t.ndim))[::-1]
    return torch.stack([t.permute(flipped)] * 2, -1).contiguous()[..., 0].permute(flipped)


def plain(t: Any) -> Any:
    return t.clone(memory_format=torch.contiguous_format)


def fresh(fn: Any) -> Any:
    """Control flow refuses a function that returns its input, one tensor twice, or odd strides."""

    def cloned(*args: Any) -> Any:
        out = fn(*args)
        return tuple(map(plain, out)) if isinstance(out, (list, tuple)) else plain(out)

    return cloned


def nested_cond(index: Any, branches: Any, first: int = 0) -> Any:
    """Halves the branches, since backward takes a time that is exponential in the depth."""
    if len(branches) == 1:
        return branches[0]()
    half = len(branches) // 2
    low = fresh(lambda: nested_cond(index, branches[:half], first))
    high = fresh(lambda: nested_cond(index, branches[half:], first + half))
    return torch.cond((index >= 0) & (index < first + half), low, high)


def batched_gather(params: Any, indices: Any, axis: int, batch_dims: int) -> Any:
    axis %= params.ndim
    batch = batch_dims + indices.ndim if batch_dims < 0 else batch_dims
    before, picked, after = params.shape[:axis], indices.shape[batch:], params.shape[axis + 1 :]
    flat = (
        indices if indices.dtype == torch.int32 or indices.dtype == torch.int64 else indices.long()
    )
    count = math.prod(picked)
    flat = flat.reshape([*before[:batch], *[1] * (axis - batch), count, *[1] * len(after)])
    rows = torch.gather(params, axis, flat.expand(*before, count, *after))
    return rows if len(picked) == 1 else rows.reshape((*before, *picked, *after))


def for_each_element(indices: Any, updates: Any) -> Any:
    return indices.long()[(...,) + (None,) * (updates.ndim - 1)].expand_as(updates)


def segment_lengths(ids: Any, count: Any) -> Any:
    return (torch.arange(count or int(ids.max()) + 1, device=ids.device)[:, None] == ids).sum(1)


def zero_where_empty(out: Any, ids: Any) -> Any:
    used = segment_lengths(ids, len(out)) > 0
    return torch.where(used[(...,) + (None,) * (out.ndim - 1)], out, 0)


def symmetric(x: Any) -> Any:
    return (x + x.mT) / 2


def positive_diagonal(q: Any, r: Any) -> Any:
    signs = r.detach().diagonal(0, -2, -1).sign()
    return q * signs[..., None, :], r * signs[..., None]


def without_cudnn() -> Any:
    return torch.backends.cudnn.flags(enabled=False, allow_tf32=False)


def attention_by(backend: str) -> Any:
    from torch.nn.attention import SDPBackend, sdpa_kernel

    return sdpa_kernel(getattr(SDPBackend, backend))


def seeded() -> Any:
    torch.manual_seed(0)
    return nullcontext()


class Cube(torch.autograd.Function):  # type: ignore[misc]
    generate_vmap_rule = True

    @staticmethod
    def forward(x: Any) -> Any:
        return x * x * x

    @staticmethod
    def setup_context(ctx: Any, inputs: Any, output: Any) -> None:
        ctx.save_for_backward(*inputs)

    @staticmethod
    def backward(ctx: Any, g: Any) -> Any:
        (x,) = ctx.saved_tensors
        return 3 * x * x * g


class CubeWithJvp(Cube):
    @staticmethod
    def setup_context(ctx: Any, inputs: Any, output: Any) -> None:
        ctx.save_for_backward(*inputs)
        ctx.save_for_forward(*inputs)

    @staticmethod
    def jvp(ctx: Any, t: Any) -> Any:
        (x,) = ctx.saved_tensors
        return 3 * x * x * t
