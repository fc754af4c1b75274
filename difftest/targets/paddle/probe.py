"""Runs inside a worker."""

from __future__ import annotations

from typing import Any

import paddle


def start(device: str) -> dict[str, Any]:
    return {"version": paddle.__version__, "gpus": [], "flags": {}}


def reset() -> None:
    paddle.disable_static()


def observe(t: Any) -> tuple[Any, str, str | None]:
    device = "gpu" if t.place.is_gpu_place() else "cpu"
    return t.astype("float64").numpy(), str(t.dtype).replace("paddle.", ""), device
