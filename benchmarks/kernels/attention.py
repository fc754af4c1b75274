"""Causal attention with grouped queries, which recomputes its weights as FlashAttention does."""

from typing import Any

import torch

from .kernel import Kernel, wide

BLOCK = 16


def _scores(q: torch.Tensor, k: torch.Tensor, ahead: int = 0) -> torch.Tensor:
    future = torch.ones(q.shape[-2], k.shape[-2], dtype=torch.bool).triu(1 + ahead)
    return (q @ k.mT * q.shape[-1] ** -0.5).masked_fill(future, -torch.inf)


def _for_each_query_head(x: torch.Tensor, q: torch.Tensor) -> torch.Tensor:
    return x.repeat_interleave(q.shape[1] // x.shape[1], 1)


class Attention(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, fault: str, q: Any, k: Any, v: Any) -> torch.Tensor:
        scores = _scores(wide(q), _for_each_query_head(wide(k), q))
        total = scores.logsumexp(-1, True)
        weights = (scores - total).exp().to(q.dtype)
        out = (wide(weights) @ _for_each_query_head(wide(v), q)).to(q.dtype)
        ctx.fault = fault
        ctx.save_for_backward(q, k, v, out, total)
        return out

    @staticmethod
    def backward(ctx: Any, g: torch.Tensor) -> Any:
        dtype, fault, heads = g.dtype, ctx.fault, ctx.saved_tensors[1].shape[1]
        q, k, v, out, total, g = map(wide, (*ctx.saved_tensors, g))
        k, v = (_for_each_query_head(x, q) for x in (k, v))
        p = (_scores(q, k, ahead=fault == "mask") - total).exp()
        along = 0 if fault == "no_delta" else (g * out).sum(-1, True)
        by_scores = wide((p * (g @ v.mT - along)).to(dtype))
        scale = q.shape[-1] ** -0.5
        by_k = by_scores.mT @ q * (1 if fault == "key_scale" else scale)
        by_v = wide(p.to(dtype)).mT @ g
        if fault == "last_block":
            by_v[..., k.shape[-2] // BLOCK * BLOCK :, :] = 0
        by_k, by_v = (x.unflatten(1, (heads, -1)) for x in (by_k, by_v))
        by_v = by_v[:, :, -1] if fault == "group_overwrites" else by_v.sum(2)
        return None, *(x.to(dtype) for x in (by_scores @ k * scale, by_k.sum(2), by_v))


def naive(q: Any, k: Any, v: Any) -> torch.Tensor:
    return _scores(q, _for_each_query_head(k, q)).softmax(-1) @ _for_each_query_head(v, q)


KERNEL = Kernel(
    Attention,
    naive,
    lambda floats: (floats(1, 4, 20, 8), floats(1, 2, 20, 8), floats(1, 2, 20, 8)),
    {
        "mask": "the causal mask of the backward pass is off by one",
        "no_delta": "the softmax's row sums are left out",
        "key_scale": "the keys' gradient lacks the scale",
        "last_block": "the last, partial block of values is skipped",
        "group_overwrites": "query heads of one group overwrite each other's share",
    },
)
