"""Helpers for the other ways to take a derivative. This file is read, never imported."""

from typing import Any

import paddle
from paddle.distributed.fleet.utils import recompute

from difftest.targets.helpers_shared import totals


def recomputed(f: Any, **how: Any) -> Any:
    return lambda *args: list(recompute(lambda *given: tuple(f(*given)), *args, **how))


def changing_its_result(f: Any) -> Any:
    return lambda *args: [-f(*args)[0].scale_(-1)]


def changing_a_view_of_its_result(f: Any) -> Any:
    def changing(*args: Any) -> Any:
        (out,) = f(*args)
        return [-out.unsqueeze(0).scale_(-1).squeeze(0)]

    return changing


def changing_its_inputs(f: Any) -> Any:
    def changing(*args: Any) -> Any:
        out = [t.clone() for t in f(*args)]
        for t in args:
            if t.is_floating_point():
                t.scale_(-1)
        return out

    return changing


def widening_all_but_the_first(f: Any) -> Any:
    def mixed(*args: Any) -> Any:
        first, *rest = (at for at, t in enumerate(args) if t.is_floating_point())
        dtype = args[first].dtype
        wider = "float64" if dtype == paddle.float32 else "float32"
        out = f(*[t.astype(wider) if at in rest else t for at, t in enumerate(args)])
        return [t.astype(dtype) for t in out]

    return mixed


def tensor_like(t: Any, other: Any) -> Any:
    return other if paddle.is_tensor(other) else paddle.full([], other, t.dtype)


def as_a_view(t: Any) -> Any:
    view = paddle.concat([paddle.zeros_like(t).flatten(), t.flatten()])[int(t.size) :].reshape(
        t.shape
    )
    if not view.stop_gradient:
        view.retain_grads()
    return view


def pulled(out: Any, inputs: Any, cotangents: Any, keep: bool = False) -> Any:
    live = [at for at, t in enumerate(out) if not t.stop_gradient]
    out, cotangents = [out[at] for at in live], [cotangents[at] for at in live]
    if not live:
        return [None] * len(inputs)
    return paddle.grad(out, inputs, cotangents, retain_graph=keep, allow_unused=True)


def grad_again(out: Any, inputs: Any, cotangents: Any) -> Any:
    pulled(out, inputs, [3 * g for g in cotangents], keep=True)
    return pulled(out, inputs, cotangents)


def grad_into_leaves(out: Any, inputs: Any, cotangents: Any) -> Any:
    if live := [at for at, t in enumerate(out) if not t.stop_gradient]:
        paddle.autograd.backward([out[at] for at in live], [cotangents[at] for at in live])
    return [t.grad for t in inputs]


def for_each_input(f: Any, inputs: Any, cotangents: Any) -> Any:
    grads = []
    for wanted in inputs:
        out = f(*[t if t is wanted else t.detach() for t in inputs])
        grads += pulled(out, [wanted], [g.clone() for g in cotangents])
    return out, grads


def from_each_output(f: Any, inputs: Any, cotangents: Any) -> Any:
    answers = []
    for at, g in enumerate(cotangents):
        out = f(*inputs)
        answers.append(pulled([out[at]], inputs, [g]))
    return out, totals(answers)
