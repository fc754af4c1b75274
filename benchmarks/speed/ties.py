"""A user's `reduce_max` kernels, which differ in what they do at a tie."""

from collections.abc import Callable
from typing import Any

import torch


def _kernel(share: Callable[[Any, Any], Any]) -> Any:
    class Max(torch.autograd.Function):
        @staticmethod
        def forward(ctx: Any, x: Any, axis: Any, keepdims: bool) -> Any:
            ctx.x, ctx.axis = x.detach(), axis
            return torch.amax(x, axis, keepdims)

        @staticmethod
        def backward(ctx: Any, g: Any) -> Any:
            top = torch.amax(ctx.x, ctx.axis, True)
            return g.reshape(top.shape) * share(ctx.x == top, ctx.axis), None, None

    return Max.apply


def _equally(weights: Any, axis: Any) -> Any:
    return weights / weights.sum(axis, keepdim=True)


def _by_position(tied: Any, axis: Any) -> Any:
    return _equally(tied * (1.0 + torch.arange(tied.numel()).reshape(tied.shape) % 7), axis)


even, uneven, wrong = _kernel(_equally), _kernel(_by_position), _kernel(lambda tied, axis: tied)
