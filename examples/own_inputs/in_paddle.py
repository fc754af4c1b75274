"""A layer with its parameters, and a PyLayer against its own slope."""

import paddle

import difftest


def gated(x):
    return x * paddle.tanh(x)


class Square(paddle.autograd.PyLayer):
    @staticmethod
    def forward(ctx, x):
        ctx.save_for_backward(x)
        return x * x

    @staticmethod
    def backward(ctx, g):
        return 2.1 * g * ctx.saved_tensor()[0]  # wrong


paddle.seed(0)
x = paddle.randn((4, 6))
layer = paddle.nn.Sequential(paddle.nn.Linear(6, 5), paddle.nn.ReLU(), paddle.nn.LayerNorm(5))
difftest.assert_gradients(layer, inputs=(x,))
difftest.assert_gradients(gated, inputs=(x,), modes="to_static")
print(difftest.check_gradients(Square.apply, inputs=(x,)).findings[0].summary)
