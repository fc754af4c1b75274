import torch


class TiesTakeAll(torch.autograd.Function):
    @staticmethod
    def forward(ctx, x):
        ctx.save_for_backward(x)
        return x.max()

    @staticmethod
    def backward(ctx, g):
        (x,) = ctx.saved_tensors
        return g * (x == x.max())


def tripled(x):
    """A square whose gradient is three times too large."""
    return x * x + 2 * (x * x - (x * x).detach())
