"""Copied into generated source where they are named. This file is read, never imported."""

from typing import Any

import paddle


def grad(out: Any, inputs: Any, cotangents: Any, create_graph: bool = False) -> Any:
    live = [i for i, t in enumerate(out) if t is not None and not t.stop_gradient]
    if not live:
        return [None] * len(inputs)
    out, cotangents = [out[i] for i in live], [cotangents[i] for i in live]
    return paddle.grad(out, inputs, cotangents, create_graph=create_graph, allow_unused=True)


def strided(t: Any) -> Any:
    """The same values, column-major and with gaps."""
    flipped = list(range(t.ndim))[::-1]
    doubled = paddle.to_tensor(t.numpy().transpose(flipped)[..., None].repeat(2, -1))
    view = doubled.transpose([t.ndim, *flipped])[0]
    view.stop_gradient = t.stop_gradient
    return view


def sizes(t: Any) -> Any:
    """The shape, with a tensor for each size that is not known yet."""
    return [paddle.shape(t)[at] if size < 0 else size for at, size in enumerate(t.shape)]


def batched_gather(params: Any, indices: Any, axis: int, batch_dims: int) -> Any:
    axis %= params.ndim
    batch = batch_dims + indices.ndim if batch_dims < 0 else batch_dims
    before, picked, after = sizes(params)[:axis], sizes(indices)[batch:], sizes(params)[axis + 1 :]
    count = 1
    for size in picked:
        count = count * size
    flat = indices if indices.dtype == paddle.int32 else indices.astype("int64")
    flat = flat.reshape([*before[:batch], *[1] * (axis - batch), count, *[1] * len(after)])
    return paddle.take_along_axis(params, flat, axis).reshape([*before, *picked, *after])
