"""RMSNorm of a sum with a residual. It gives the sum too."""

from typing import Any

import torch

from .kernel import Kernel, as_stored, wide

EPS, ROWS = 1e-6, 8  # the weight's gradient is summed in blocks of rows


class AddRmsNorm(torch.autograd.Function):
    @staticmethod
    def forward(
        ctx: Any, fault: str, x: torch.Tensor, residual: torch.Tensor, weight: torch.Tensor
    ) -> Any:
        total = wide(x) + wide(residual)
        scale = (total.square().mean(-1, True) + EPS).rsqrt()
        ctx.fault, ctx.dtype = fault, x.dtype
        ctx.save_for_backward(total, scale, weight)
        ctx.set_materialize_grads(False)
        return (total * scale * wide(weight)).to(x.dtype), total.to(x.dtype, copy=True)

    @staticmethod
    def backward(ctx: Any, g: torch.Tensor | None, g_total: torch.Tensor | None) -> Any:
        (total, scale, weight), fault = ctx.saved_tensors, ctx.fault
        if g is None or (fault == "unused_output" and g_total is None):
            return None, g_total, g_total, None
        g = wide(as_stored(g) if fault == "strides" else g)
        if fault == "no_epsilon":
            scale = total.square().mean(-1, True).rsqrt()
        normed = total * scale
        weighted = g if fault == "no_weight" else g * wide(weight)
        count = total.shape[-1]
        count = 1 << (count - 1).bit_length() if fault == "padded_count" else count
        grad = scale * (weighted - normed * (weighted * normed).sum(-1, True) / count)
        grad = (grad if g_total is None else grad + wide(g_total)).to(ctx.dtype)
        rows = len(total) // ROWS * ROWS if fault == "last_rows" else len(total)
        by_weight = (g * normed)[:rows].sum(0).to(weight.dtype)
        if fault == "frozen_input" and not ctx.needs_input_grad[1]:
            by_weight = torch.zeros_like(weight)
        return None, grad, grad, by_weight


def naive(x: torch.Tensor, residual: torch.Tensor, weight: torch.Tensor) -> Any:
    total = x.float() + residual.float()
    normed = total * (total.square().mean(-1, True) + EPS).rsqrt()
    return weight * normed.to(x.dtype), total.to(x.dtype)


def _inputs(floats: Any) -> tuple[Any, ...]:
    x = floats(12, 96)
    return x, floats(12, 96), torch.ones(96, dtype=x.dtype, requires_grad=True)


KERNEL = Kernel(
    AddRmsNorm,
    naive,
    _inputs,
    {
        "no_weight": "the weight is left out, and is all ones in the inputs",
        "no_epsilon": "the scale is recomputed without epsilon",
        "padded_count": "the mean is over the width rounded up to a power of two",
        "last_rows": "the weight misses the last, partial block of rows",
        "strides": "the cotangent is taken to be contiguous",
        "frozen_input": "the weight gets zeros if x needs no gradient",
        "unused_output": "nothing is computed if the sum is not used",
    },
)
