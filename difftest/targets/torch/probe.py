"""Runs inside a worker."""

from __future__ import annotations

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import torch


def start(device: str) -> dict[str, Any]:
    # TF32 keeps ten bits of a float32, which would read as a wrong gradient.
    torch.backends.cuda.matmul.allow_tf32 = torch.backends.cudnn.allow_tf32 = False
    gpus = [torch.cuda.get_device_name(at) for at in range(torch.cuda.device_count())]
    flags = {"tf32": "off", "cpu_capability": torch.backends.cpu.get_cpu_capability()}
    return {"version": str(torch.__version__), "gpus": gpus, "flags": flags}


@contextmanager
def borrow() -> Iterator[None]:
    matmul, cudnn = torch.backends.cuda.matmul, torch.backends.cudnn
    tf32 = matmul.allow_tf32, cudnn.allow_tf32
    matmul.allow_tf32 = cudnn.allow_tf32 = False
    try:
        with torch.enable_grad():
            yield
    finally:
        matmul.allow_tf32, cudnn.allow_tf32 = tf32


def reset() -> None:
    """What an earlier signature left in dynamo gives false errors, even in eager mode."""
    dynamo = sys.modules.get("torch._dynamo")
    if dynamo and dynamo.utils.counters:
        dynamo.reset()
        dynamo.utils.counters.clear()
        gc.collect()  # each graph leaves a class behind, and every one slows the next trace
        gc.freeze()  # so that the next collection is quick


def observe(t: Any) -> tuple[Any, str, str]:
    dense = t.detach().to_dense() if t.is_sparse else t.detach()
    device = "gpu" if t.is_cuda else t.device.type
    return dense.double().numpy(force=True), str(t.dtype).replace("torch.", ""), device


def explain(error: BaseException) -> str:
    """Dynamo wraps the cause in several exceptions of its own."""
    cause = error
    while type(cause).__module__.startswith("torch") and (cause.__cause__ or cause.__context__):
        cause = cause.__cause__ or cause.__context__ or cause
    return str(error) if cause is error else f"{type(cause).__name__}: {cause}"
