"""Rotary position embedding of queries and keys."""

from typing import Any

import torch

from .kernel import Kernel, wide


def _turned(x: torch.Tensor, cos: torch.Tensor, sin: torch.Tensor) -> torch.Tensor:
    first, second = x.chunk(2, -1)
    return torch.cat([first * cos - second * sin, second * cos + first * sin], -1)


class Rope(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, fault: str, q: Any, k: Any, cos: Any, sin: Any) -> Any:
        ctx.fault, ctx.tables = fault, (wide(cos).clone(), wide(sin).clone())
        return tuple(_turned(wide(x), *ctx.tables).to(x.dtype) for x in (q, k))

    @staticmethod
    def backward(ctx: Any, g_q: torch.Tensor, g_k: torch.Tensor) -> Any:
        (cos, sin), fault = ctx.tables, ctx.fault
        back = sin if fault == "same_way" else sin.neg_() if fault == "flips_table" else -sin
        by_q, by_k = (_turned(wide(g), cos, back).to(g.dtype) for g in (g_q, g_k))
        if fault == "key_heads":
            by_q[:, g_k.shape[1] :] = g_q[:, g_k.shape[1] :]
        if fault == "positions":
            by_k = _turned(wide(g_k), cos.roll(1, 0), back.roll(1, 0)).to(g_k.dtype)
        return None, by_q, by_k, None, None


def naive(q: Any, k: Any, cos: Any, sin: Any) -> Any:
    return _turned(q, cos, sin), _turned(k, cos, sin)


def _inputs(floats: Any) -> tuple[Any, ...]:
    q, angles = floats(1, 4, 10, 16), torch.arange(10)[:, None] * 1e4 ** -torch.linspace(0, 1, 8)
    return q, floats(1, 2, 10, 16), angles.cos().to(q.dtype), angles.sin().to(q.dtype)


KERNEL = Kernel(
    Rope,
    naive,
    _inputs,
    {
        "same_way": "the cotangent is turned forwards, not back",
        "key_heads": "only as many query heads are turned as there are key heads",
        "positions": "the keys' positions are off by one",
        "flips_table": "the saved table is negated in place, so a second backward pass is wrong",
    },
)
