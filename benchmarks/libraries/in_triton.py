"""Liger-Kernel's Triton kernels, under Triton's interpreter, which has no bfloat16."""

import importlib
import os
from collections.abc import Iterator
from typing import Any

import torch
from torch.nn import functional

from . import Use

DTYPES = ("float32", "float16")


def _function(module: str, name: str) -> Any:
    os.environ["TRITON_INTERPRET"] = "1"  # it is read when a kernel is defined
    return getattr(importlib.import_module(f"liger_kernel.ops.{module}"), name).apply


def uses(dtype: str) -> Iterator[Use]:
    torch.manual_seed(0)
    x, labels = torch.randn(3, 20).to(getattr(torch, dtype)), torch.tensor([3, -100, 7])
    softmax = _function("softmax", "LigerSoftmaxFunction")
    loss = _function("cross_entropy", "LigerCrossEntropyFunction")

    def cross_entropy(logits: torch.Tensor, target: torch.Tensor) -> Any:
        return loss(logits, target, None)[0]

    kernels = {
        "softmax": (softmax, (x,), lambda x: x.softmax(-1)),
        "cross_entropy": (cross_entropy, (x, labels), functional.cross_entropy),
    }
    for name, (fn, inputs, naive) in kernels.items():
        yield Use(name, fn, inputs)
        yield Use(f"{name}_against_naive", fn, inputs, {"reference": naive})
        yield Use(f"{name}_contiguous", fn, inputs, {"reference": naive, "contiguous": True})
