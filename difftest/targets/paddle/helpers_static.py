"""Helpers that build and run a static Program. This file is read, never imported."""

from typing import Any

import paddle


def gradients(out: Any, inputs: Any, cotangents: Any) -> Any:
    live = [i for i, t in enumerate(out) if t is not None]
    out, cotangents = [out[i] for i in live], [cotangents[i] for i in live]
    return (out and paddle.static.gradients(out, inputs, cotangents)) or [None] * len(inputs)


def executor(program: Any, feeds: Any, out: Any, grads: Any) -> Any:
    runner = paddle.static.Executor()
    fetches = [t for t in [*out, *grads] if t is not None]

    def evaluate(values: Any) -> Any:
        feed = {}
        for t, x in zip(paddle.utils.flatten(feeds), paddle.utils.flatten(values)):
            is_bfloat16 = t.dtype == paddle.bfloat16  # which NumPy holds as uint16
            feed[t.name] = (x.view("uint32") >> 16).astype("uint16")[...] if is_bfloat16 else x
        # In a shared scope, what one call left behind would hide a fault of the next.
        found = iter(runner.run(program, feed, fetches, scope=paddle.static.Scope()))
        return [[None if t is None else next(found) for t in part] for part in (out, grads)]

    return evaluate
