"""Fixes for PyTorch 2.13."""

import sys
from collections.abc import Callable
from typing import Any

import torch
import torch._inductor.config as inductor
from torch._inductor.graph import GraphLowering

from benchmarks.causes.editing import edit

_COND = sys.modules["torch._higher_order_ops.cond"]


def forward_mode_takes_the_branch() -> None:
    _branch_directly(lambda: torch.autograd.forward_ad._current_level >= 0)


def backward_keeps_its_graph() -> None:
    old = "true_bw_gm = materialize_as_graph("
    direct = (
        "if torch.is_grad_enabled():\n"
        "        out = (ctx._true_bw_fn if ctx._pred else ctx._false_bw_fn).plain(*operands)\n"
        "        live = [x for x in operands if x.requires_grad]\n"
        "        found = iter(torch.autograd.grad(out, live, flat_grads, create_graph=True,\n"
        "                                         allow_unused=True))\n"
        "        return (None,) * 3 + tuple(next(found) if x.requires_grad else None\n"
        "                                   for x in operands)\n"
    )
    create = _COND.create_bw_fn

    def remembering(function: Any, *rest: Any) -> Any:
        made = create(function, *rest)
        made.plain = function
        return made

    _COND.create_bw_fn = remembering
    edit(_COND.CondAutogradOp.backward, old, f"{direct}    {old}")


def vmap_selects_every_output() -> None:
    every = "tuple(torch.where(p, a, b) for a, b in zip(t, f))"
    edit(_COND.cond_batch_rule, "torch.where(p, t[0], f[0])", every)


def inductor_writes_nothing_in_place() -> None:
    inductor.inplace_buffers = inductor.allow_buffer_reuse = False


def inductor_rounds_as_eager_does() -> None:
    inductor.emulate_precision_casts = True


def inductor_shares_constants_with_branches() -> None:
    make = GraphLowering.make_subgraph

    def sharing(parent: Any, *args: Any, **keywords: Any) -> Any:
        branch = make(parent, *args, **keywords)
        branch.constants, branch.constant_reprs = parent.constants, parent.constant_reprs
        branch.allocated_constant_name = parent.allocated_constant_name
        return branch

    GraphLowering.make_subgraph = sharing


def _branch_directly(when: Callable[[], bool]) -> None:
    traced = torch.cond

    def cond(pred: Any, true_fn: Any, false_fn: Any) -> Any:
        return (true_fn if pred else false_fn)() if when() else traced(pred, true_fn, false_fn)

    torch.cond = cond
