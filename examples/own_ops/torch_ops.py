import torch


class RowMax(torch.autograd.Function):
    """The largest element of each row. The first of several ties gets the gradient."""

    @staticmethod
    def forward(ctx, x):
        out, at = x.max(-1)
        ctx.save_for_backward(at)
        ctx.shape = x.shape
        return out

    @staticmethod
    def backward(ctx, g):
        (at,) = ctx.saved_tensors
        return g.new_zeros(ctx.shape).scatter(-1, at[..., None], g[..., None])
