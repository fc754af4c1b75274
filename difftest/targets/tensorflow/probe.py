"""Runs inside a worker."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
import tensorflow as tf


def start(device: str) -> dict[str, Any]:
    cards = tf.config.list_physical_devices("GPU")
    if device.startswith("cpu:"):
        logical = [tf.config.LogicalDeviceConfiguration()] * (int(device[4:]) + 1)
        tf.config.set_logical_device_configuration(
            tf.config.list_physical_devices("CPU")[0], logical
        )
    # An op with no kernel on the device must say so, not run on the CPU.
    tf.config.set_soft_device_placement(False)
    tf.config.experimental.enable_tensor_float_32_execution(False)
    details = map(tf.config.experimental.get_device_details, cards)
    gpus = [found.get("device_name", "GPU") for found in details]
    return {
        "version": tf.__version__,
        "gpus": gpus,
        "flags": {"tf32": "off", "soft_placement": "off"},
    }


@contextmanager
def borrow() -> Iterator[None]:
    v2 = tf.compat.v1.control_flow_v2_enabled()
    tf32 = tf.config.experimental.tensor_float_32_execution_enabled()
    tf.config.experimental.enable_tensor_float_32_execution(False)
    try:
        yield
    finally:
        tf.config.experimental.enable_tensor_float_32_execution(tf32)
        (tf.compat.v1.enable_control_flow_v2 if v2 else tf.compat.v1.disable_control_flow_v2)()


def reset() -> None:
    """After 32 shapes, forward mode forgets ranks, and raises what no fresh process would."""
    tf.compat.v1.enable_control_flow_v2()
    getattr(sys.modules.get("tensorflow.python.eager.forwardprop"), "_TRACE_COUNT", {}).clear()


def is_spoilt(raised: type) -> bool:
    """A tf.scan that raises leaves its caching device behind, which recompute_grad refuses."""
    return tf.compat.v1.get_variable_scope().caching_device is not None


def observe(t: Any) -> tuple[Any, str, str | None]:
    if isinstance(t, (np.ndarray, np.generic)):  # from a Session, which places strictly
        return np.asarray(t).astype(np.float64), t.dtype.name, None
    computed = t.values if isinstance(t, tf.IndexedSlices) else t
    kind, number = computed.device.lower().split(":")[-2:]
    dense = tf.convert_to_tensor(t)
    where = f"cpu:{number}" if kind == "cpu" and number != "0" else kind
    return np.asarray(dense.numpy()).astype(np.float64), dense.dtype.name, where


def explain(error: BaseException) -> str:
    """The cause, without the Python stack that TensorFlow puts before it."""
    text = str(error).strip()
    if text.startswith(("Graph execution error", "in user code", "Exception encountered")):
        lines = text.splitlines()[1:]
        noise = re.compile(r"\s*$|\s*(File |Detected at|<stack|Node: )|\s{4,}(?!\w+Error)")
        text = "\n".join(line.strip() for line in lines if not noise.match(line))
    return re.sub(r"\{\{function_node .*?\}\} ", "", text)
