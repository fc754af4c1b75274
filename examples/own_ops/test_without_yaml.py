import pytest
import torch

import difftest


class Max(torch.autograd.Function):
    """Wrong: each of several ties gets the whole gradient."""

    @staticmethod
    def forward(ctx, x):
        ctx.save_for_backward(x, out := x.max())
        return out

    @staticmethod
    def backward(ctx, g):
        x, out = ctx.saved_tensors
        return g * (x == out)


def test_a_function_that_is_right():
    difftest.assert_gradients(lambda x: x * torch.sigmoid(x), like="silu", framework="torch")


def test_a_backward_that_is_wrong_at_ties():
    with pytest.raises(difftest.GradientError, match="is wrong given: tie"):
        difftest.assert_gradients(lambda x: Max.apply(x), "reduce_max", "torch", signatures=1)
