"""Runs inside a worker."""

from __future__ import annotations

import gc
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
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
    thawed = torch.backends.__allow_nonbracketed_mutation  # its own tests freeze the flags
    undo = ExitStack()
    try:
        with thawed():
            _ask_for_full_precision(undo)
        with torch.enable_grad():
            yield
    finally:
        with thawed():
            undo.close()


def _ask_for_full_precision(undo: ExitStack) -> None:
    """PyTorch has old and new flags for float32, and cannot read an old one that they dispute."""
    backends, cudnn, mkldnn = torch.backends, torch.backends.cudnn, torch.backends.mkldnn

    def put(flags: Any, name: str, value: Any) -> None:
        undo.callback(setattr, flags, name, getattr(flags, name))
        setattr(flags, name, value)

    with suppress(RuntimeError):
        if (word := torch.get_float32_matmul_precision()) != "highest":
            written = backends.cuda.matmul, getattr(mkldnn, "matmul", mkldnn)
            for flags in filter(_has_new_flag, written):  # the old setter writes these too
                put(flags, "fp32_precision", flags.fp32_precision)
            undo.callback(torch.set_float32_matmul_precision, word)
            torch.set_float32_matmul_precision("highest")
    with suppress(RuntimeError):
        if torch.cuda.is_available():
            put(cudnn, "allow_tf32", False)
    inner = [getattr(mkldnn, op, mkldnn) for op in ("matmul", "conv", "rnn")]
    inner += [getattr(cudnn, op, cudnn) for op in ("conv", "rnn") if torch.cuda.is_available()]
    for flags in filter(_has_new_flag, [backends, backends.cuda.matmul, *inner]):
        if flags.fp32_precision in ("tf32", "bf16"):  # the outer first, which the others inherit
            put(flags, "fp32_precision", "ieee")


def _has_new_flag(flags: Any) -> bool:
    return hasattr(flags, "fp32_precision")


def reset() -> None:
    """What an earlier signature left in dynamo gives false errors, even in eager mode."""
    dynamo = sys.modules.get("torch._dynamo")
    if dynamo and dynamo.utils.counters:
        dynamo.reset()
        dynamo.utils.counters.clear()
        gc.collect()  # each graph leaves a class behind, and every one slows the next trace
        gc.freeze()  # so that the next collection is quick


def is_spoilt(raised: type) -> bool:
    """A compiled graph that raises inside a transform never leaves it."""
    if raised.__module__.startswith(("torch._dynamo", "torch._inductor")):
        reset()  # a guard that the compiler leaked turns autograd off once it is collected
    try:
        with torch.autograd.forward_ad.dual_level():  # Python's count of them may have been reset
            pass
    except RuntimeError:
        return True
    return not (
        torch._C._functorch.peek_interpreter_stack() is None
        and torch._C._autograd._saved_tensors_hooks_is_enabled()
        and torch.ones(1, requires_grad=True).neg().requires_grad
    )


def try_card() -> None:
    torch.ones(2, device="cuda").sum().item()


def observe(t: Any) -> tuple[Any, str, str]:
    dense = t.detach().to_dense() if t.is_sparse else t.detach()
    dense = dense.clone() if dense._is_zerotensor() else dense  # it has no memory for NumPy to read
    device = "gpu" if t.is_cuda else t.device.type
    return dense.double().numpy(force=True), str(t.dtype).replace("torch.", ""), device


def explain(error: BaseException) -> str:
    """Dynamo wraps the cause in several exceptions of its own."""
    cause = error
    while type(cause).__module__.startswith("torch") and (cause.__cause__ or cause.__context__):
        cause = cause.__cause__ or cause.__context__ or cause
    return str(error) if cause is error else f"{type(cause).__name__}: {cause}"
