"""SwiGLU with a clamped gate, as some language models have."""

from typing import Any

import torch
from torch.nn import functional

from .kernel import Kernel, wide

LIMIT = 7.0


class SwiGlu(torch.autograd.Function):
    workspace: Any = None

    @staticmethod
    def forward(ctx: Any, fault: str, gate: torch.Tensor, up: torch.Tensor) -> torch.Tensor:
        ctx.fault = fault
        ctx.save_for_backward(gate, up)
        SwiGlu.workspace = wide(gate).clamp(max=LIMIT).sigmoid()
        return (wide(gate).clamp(max=LIMIT) * SwiGlu.workspace * wide(up)).to(gate.dtype)

    @staticmethod
    def backward(ctx: Any, g: torch.Tensor) -> Any:
        (gate, up), fault = ctx.saved_tensors, ctx.fault
        a, b, g = wide(gate).clamp(max=LIMIT), wide(up), wide(g)
        s = SwiGlu.workspace if fault == "workspace" else a.sigmoid()
        s = (a * s) / a if fault == "divides" else s
        slope = s if fault == "no_product_rule" else s * (1 + a * (1 - s))
        by_gate = g * b * slope * (1 if fault == "no_clamp" else gate <= LIMIT)
        by_up = (g * a * s).to(up.dtype)
        if fault == "overwrites":
            up.data.copy_(by_up)
        return None, by_gate.to(gate.dtype), by_up


def naive(gate: torch.Tensor, up: torch.Tensor) -> torch.Tensor:
    return functional.silu(gate.clamp(max=LIMIT)) * up


KERNEL = Kernel(
    SwiGlu,
    naive,
    lambda floats: (floats(6, 100), floats(6, 100)),
    {
        "no_product_rule": "the sigmoid is held constant",
        "no_clamp": "a gradient passes the clamp",
        "divides": "the sigmoid is recovered as silu / x, which is NaN at zero",
        "workspace": "the sigmoid is kept in a workspace that every call shares",
        "overwrites": "the gradient is written over an input, so a second backward pass is wrong",
    },
)
