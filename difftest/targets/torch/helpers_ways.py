"""Helpers for the other ways to take a derivative. This file is read, never imported."""

from functools import partial
from typing import Any

import torch
from torch.autograd import forward_ad
from torch.utils.checkpoint import checkpoint, create_selective_checkpoint_contexts

from difftest.targets.helpers_shared import totals


def primals_of(duals: Any) -> Any:
    return [forward_ad.unpack_dual(t).primal for t in duals]


def tangents_of(duals: Any) -> Any:
    return [None if t is None else forward_ad.unpack_dual(t).tangent for t in duals]


def checkpointed(f: Any, **how: Any) -> Any:
    return lambda *args: list(checkpoint(lambda *given: tuple(f(*given)), *args, **how))


def saving_products() -> Any:
    aten = torch.ops.aten
    products = [aten.mm.default, aten.bmm.default, aten.convolution.default, aten.mul.Tensor]
    return partial(create_selective_checkpoint_contexts, products)


def changing_its_result(f: Any) -> Any:
    return lambda *args: [-f(*args)[0].neg_()]


def changing_a_view_of_its_result(f: Any) -> Any:
    def changing(*args: Any) -> Any:
        (out,) = f(*args)
        out.unsqueeze(0).neg_()
        return [-out]

    return changing


def changing_its_inputs(f: Any) -> Any:
    def changing(*args: Any) -> Any:
        out = [t.clone() for t in f(*args)]
        for t in args:
            if t.is_floating_point():
                t.neg_()
        return out

    return changing


def widening_all_but_the_first(f: Any) -> Any:
    def mixed(*args: Any) -> Any:
        first = next(at for at, t in enumerate(args) if t.is_floating_point())
        dtype = args[first].dtype
        wider = torch.float64 if dtype == torch.float32 else torch.float32
        rest = [t.to(wider) if t.is_floating_point() else t for t in args[first + 1 :]]
        return [t.to(dtype) for t in f(*args[: first + 1], *rest)]

    return mixed


def twice_under_autocast(f: Any) -> Any:
    """As a layer that is used twice, it finds the casts of its inputs cached."""

    def casting(*args: Any) -> Any:
        with torch.autocast(args[0].device.type, torch.bfloat16):
            f(*args)
            return [t.bfloat16() for t in f(*args)]

    return casting


def as_a_view(t: Any) -> Any:
    view = torch.stack([torch.zeros_like(t), t])[1]
    if view.requires_grad:
        view.retain_grad()
    return view


def collapsed(x: Any) -> Any:
    """An array without the axes along which it repeats, bit for bit."""
    for axis in range(x.ndim if x.size else 0):
        if (first := x.take([0], axis)).repeat(x.shape[axis], axis).tobytes() == x.tobytes():
            x = first
    return x


def grown(args: Any, size: int) -> Any:
    """With the last element repeated along each axis of that size."""
    longer = []
    for given in args:
        t = given.detach()
        for axis in (axis for axis in range(t.ndim) if given.shape[axis] == size):
            t = torch.cat([t, t.narrow(axis, size - 1, 1)], axis)
        longer.append(t.requires_grad_(given.requires_grad))
    return longer


def needing_a_gradient(out: Any, cotangents: Any) -> Any:
    live = [at for at, t in enumerate(out) if t.requires_grad]
    return [out[at] for at in live], [cotangents[at] for at in live]


def grad_again(out: Any, inputs: Any, cotangents: Any) -> Any:
    out, cotangents = needing_a_gradient(out, cotangents)
    others = [3 * g for g in cotangents]
    torch.autograd.grad(out, inputs, others, retain_graph=True, allow_unused=True)
    return torch.autograd.grad(out, inputs, cotangents, allow_unused=True)


def grad_into_leaves(out: Any, inputs: Any, cotangents: Any) -> Any:
    torch.autograd.backward(*needing_a_gradient(out, cotangents))
    return [t.grad for t in inputs]


def grad_in_a_batch(out: Any, inputs: Any, cotangents: Any) -> Any:
    out, lanes = needing_a_gradient(out, [torch.stack([g / 2, g]) for g in cotangents])
    grads = torch.autograd.grad(out, inputs, lanes, allow_unused=True, is_grads_batched=bool(out))
    return [None if t is None else t[1] for t in grads]


def in_a_batch(linear: Any, seeds: Any) -> Any:
    return [t[1] for t in torch.vmap(linear)([torch.stack([t / 2, t]) for t in seeds])]


def for_each_input(f: Any, inputs: Any, cotangents: Any) -> Any:
    grads = []
    for wanted in inputs:
        out = f(*[t if t is wanted else t.detach() for t in inputs])
        live, seeds = needing_a_gradient(out, [g.clone() for g in cotangents])
        grads += torch.autograd.grad(live, [wanted], seeds, allow_unused=True)
    return out, grads


def along_each_input(f: Any, inputs: Any, tangents: Any) -> Any:
    answers = []
    for moved, tangent in zip(inputs, tangents):
        with forward_ad.dual_level():
            out = f(*[forward_ad.make_dual(t, tangent) if t is moved else t for t in inputs])
            answers.append(tangents_of(out))
    return out, totals(answers)


def from_each_output(f: Any, inputs: Any, cotangents: Any) -> Any:
    answers = []
    for at, g in enumerate(cotangents):
        out = f(*inputs)
        live, seeds = needing_a_gradient([out[at]], [g])
        answers.append(torch.autograd.grad(live, inputs, seeds, allow_unused=True))
    return out, totals(answers)
