"""Copied into generated source where they are named. This file is read, never imported."""

import math
from contextlib import nullcontext
from typing import Any

import paddle


def grad(out: Any, inputs: Any, cotangents: Any, create_graph: bool = False) -> Any:
    live = [i for i, t in enumerate(out) if t is not None and not t.stop_gradient]
    if not live:
        return [None] * len(inputs)
    out, cotangents = [out[i] for i in live], [cotangents[i] for i in live]
    return paddle.grad(out, inputs, cotangents, create_graph=create_graph, allow_unused=True)


def strided(t: Any) -> Any:
    """The same values, column-major and with gaps. Paddle slices up to rank 6."""
    if not 0 < t.ndim < 7:
        return t
    view = paddle.to_tensor(t.numpy().T.repeat(2, -1))[..., ::2]
    view = view.transpose(list(range(t.ndim))[::-1])
    view.stop_gradient = t.stop_gradient
    return view


def sizes(t: Any) -> Any:
    """The shape, with a tensor for each size that is not known yet."""
    return [paddle.shape(t)[at] if size < 0 else size for at, size in enumerate(t.shape)]


def batched_gather(params: Any, indices: Any, axis: int, batch_dims: int) -> Any:
    axis %= params.ndim
    batch = batch_dims + indices.ndim if batch_dims < 0 else batch_dims
    is_taken = indices.dtype == paddle.int32 or indices.dtype == paddle.int64
    indices = indices if is_taken else indices.astype("int64")
    before, picked, after = sizes(params)[:axis], sizes(indices)[batch:], sizes(params)[axis + 1 :]
    count = math.prod(picked)
    flat = indices.reshape([*before[:batch], *[1] * (axis - batch), count, *[1] * len(after)])
    flat = flat.expand([*before, count, *after])
    rows = paddle.take_along_axis(params, flat, axis, broadcast=False)
    return rows.reshape([*before, *picked, *after])


def for_each_element(indices: Any, updates: Any) -> Any:
    return indices.reshape([sizes(indices)[0], *[1] * (updates.ndim - 1)]).expand(sizes(updates))


def symmetric(x: Any) -> Any:
    return (x + x.transpose([*range(x.ndim - 2), x.ndim - 1, x.ndim - 2])) * 0.5


def positive_diagonal(q: Any, r: Any) -> Any:
    signs = paddle.sign(paddle.diagonal(r, 0, -2, -1))
    signs.stop_gradient = True
    return q * signs.unsqueeze(-2), r * signs.unsqueeze(-1)


def seeded() -> Any:
    paddle.seed(0)
    return nullcontext()


class Cube(paddle.autograd.PyLayer):  # type: ignore[misc]
    @staticmethod
    def forward(ctx: Any, x: Any) -> Any:
        ctx.save_for_backward(x)
        return x * x * x

    @staticmethod
    def backward(ctx: Any, g: Any) -> Any:
        (x,) = ctx.saved_tensor()
        return 3 * x * x * g


def beside(values: Any, x: Any) -> Any:
    """Numbers as a tensor like x that needs no gradient."""
    return None if values is None else paddle.to_tensor(list(values), x.dtype)


def signs(mask: Any, x: Any) -> Any:
    return mask.astype(x.dtype) * 2 - 1
