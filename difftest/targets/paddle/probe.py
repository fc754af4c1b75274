"""Runs inside a worker."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
import paddle

FORKS = True  # many valid programs kill the process
RELOADS = True  # a to_static function reuses its scope, even after a call that raised

_ORIGIN = re.compile(r"\s*\(at \S+:\d+\)")


def start(device: str) -> dict[str, Any]:
    paddle.disable_signal_handler()  # it is slow, and hangs if the heap is corrupt
    os.environ["NVIDIA_TF32_OVERRIDE"] = "0"  # TF32 would read as a wrong gradient
    # An op with no kernel on the card must say so, not run on the CPU.
    paddle.set_flags({"FLAGS_enable_api_kernel_fallback": False})
    count = paddle.device.cuda.device_count() if paddle.is_compiled_with_cuda() else 0
    return {
        "version": paddle.__version__,
        "gpus": [paddle.device.cuda.get_device_name(at) for at in range(count)],
        "flags": {"tf32": "off", "kernel_fallback": "off"},
    }


@contextmanager
def borrow() -> Iterator[None]:
    device, dynamic = paddle.get_device(), paddle.in_dynamic_mode()
    try:
        yield
    finally:
        paddle.set_device(device)
        (paddle.disable_static if dynamic else paddle.enable_static)()


def reset() -> None:
    """to_static files what it compiled under an address, which a later function may be given."""
    paddle.disable_static()
    paddle.base.core.clear_executor_cache()


def is_spoilt(raised: type) -> bool:
    """A recomputed region that raises leaves gradients off."""
    return not paddle.is_grad_enabled()


def observe(t: Any) -> tuple[Any, str, str | None]:
    device = None  # an Executor copies what it fetches to the host
    if isinstance(t, paddle.Tensor):
        t, device = t.numpy(), "gpu" if t.place.is_gpu_place() else "cpu"
    if t.dtype == np.uint16:  # how NumPy holds bfloat16
        wide = (t.ravel().astype(np.uint32) << 16).view(np.float32).reshape(t.shape)
        return wide.astype(np.float64), "bfloat16", device
    return t.astype(np.float64), t.dtype.name, device


def explain(error: BaseException) -> str:
    """The cause, without the Python and C++ stacks that Paddle puts before it."""
    text = str(error).strip()
    if "Error Message Summary:" in text:
        text = text.rpartition("Error Message Summary:")[2].lstrip("-\n ")
    while text.startswith(("In transformed code", "In user code")):  # these nest
        if not (cause := re.search(r"^ {0,8}\w+(Error|Exception): ", text, re.MULTILINE)):
            break
        text = text[cause.end() :]
    text = re.sub(r"^(\(\w+\) |\w+Error: )+", "", text)  # modes name the kind differently
    return "\n".join(filter(None, map(str.strip, _ORIGIN.sub("", text).splitlines())))
