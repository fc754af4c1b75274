"""A rule as a torch.autograd.Function."""

from typing import Any

import torch

from .rules import RULES


def call(name: str, *args: Any) -> Any:
    return _Custom.apply(RULES[name], *args)


class _Custom(torch.autograd.Function):  # type: ignore[misc]
    @staticmethod
    def forward(ctx: Any, rule: Any, *args: Any) -> Any:
        dtype = next(a.dtype for a in args if torch.is_tensor(a) and a.is_floating_point())
        ctx.rule, ctx.args = rule, [_array(a) if torch.is_tensor(a) else a for a in args]
        ctx.out = rule.forward(ctx.args)
        return torch.tensor(ctx.out, dtype=dtype)

    @staticmethod
    def backward(ctx: Any, g: Any) -> Any:
        grads = ctx.rule.gradients(_array(g), ctx.out, ctx.args, g.dtype.itemsize == 2)
        return None, *(None if a is None else torch.tensor(a, dtype=g.dtype) for a in grads)


def _array(t: Any) -> Any:
    """Half precision is worked in float32, as most kernels do."""
    return (t.float() if t.dtype in (torch.float16, torch.bfloat16) else t).detach().numpy()
