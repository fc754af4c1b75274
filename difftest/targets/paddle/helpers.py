"""Copied into generated source where they are named. This file is read, never imported."""

from typing import Any

import paddle


def batched_gather(params: Any, indices: Any, axis: int, batch_dims: int) -> Any:
    axis %= params.ndim
    batch = batch_dims + indices.ndim if batch_dims < 0 else batch_dims
    before, picked, after = params.shape[:axis], indices.shape[batch:], params.shape[axis + 1 :]
    flat = indices.astype("int64").unsqueeze(-1).flatten(batch)
    flat = flat.reshape([*before[:batch], *[1] * (axis - batch), flat.shape[-1], *[1] * len(after)])
    return paddle.take_along_axis(params, flat, axis).reshape([*before, *picked, *after])
