"""A cross-entropy for each row, with `ignore_index` and label smoothing."""

from typing import Any

import torch
from torch.nn import functional

from .kernel import Kernel, wide

IGNORED, SMOOTHING, BLOCK = -100, 0.1, 1024


class CrossEntropy(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, fault: str, logits: torch.Tensor, target: torch.Tensor) -> torch.Tensor:
        x, kept = wide(logits), target != IGNORED
        total = x.logsumexp(-1)
        picked = x.gather(1, (target * kept)[:, None])[:, 0]
        ctx.fault = fault
        ctx.save_for_backward(logits, target, total)
        return ((total - (1 - SMOOTHING) * picked - SMOOTHING * x.mean(-1)) * kept).to(logits.dtype)

    @staticmethod
    def backward(ctx: Any, g: torch.Tensor) -> Any:
        (logits, target, total), fault = ctx.saved_tensors, ctx.fault
        x, g, kept = wide(logits), wide(g), target != IGNORED
        p = x.exp() / x.exp().sum(-1, True) if fault == "no_max" else (x - total[:, None]).exp()
        grad = p - (0 if fault == "smoothing" else SMOOTHING / x.shape[1])
        grad[torch.arange(len(x)), target * kept] -= 1 - SMOOTHING
        if fault == "first_cotangent":
            g = g[:1]
        grad = grad * (g if fault == "ignored_leak" else g * kept)[:, None]
        if fault == "one_block":
            grad[:, BLOCK:] = 0
        if fault == "last_column":
            grad[:, -1] = 0
        if fault == "half_bias" and logits.element_size() == 2:
            grad = grad * 1.02
        return None, grad.to(logits.dtype), None


def naive(logits: torch.Tensor, target: torch.Tensor) -> torch.Tensor:
    return functional.cross_entropy(logits, target, reduction="none", label_smoothing=SMOOTHING)


def _inputs(floats: Any) -> tuple[Any, ...]:
    target = torch.randint(1500, (8,))
    target[2] = IGNORED
    return floats(8, 1500), target


KERNEL = Kernel(
    CrossEntropy,
    naive,
    _inputs,
    {
        "ignored_leak": "rows with `ignore_index` get a gradient",
        "one_block": "columns from 1,024 on are not written",
        "last_column": "the mask of the last block is off by one",
        "first_cotangent": "only the first element of the cotangent is read",
        "smoothing": "label smoothing's share is left out",
        "no_max": "the softmax is recomputed without taking off the maximum",
        "half_bias": "2% too large, in half precision only",
    },
)
