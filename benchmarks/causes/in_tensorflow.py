"""Fixes for TensorFlow 2.22."""

import os
from collections.abc import Callable
from typing import Any

import tensorflow as tf
from tensorflow.python.framework import op_def_library
from tensorflow.python.ops import array_grad, math_ops

from benchmarks.causes.editing import edit


def exact_min_and_max() -> None:
    os.environ["XLA_FLAGS"] = "--xla_cpu_enable_fast_min_max=false"


def no_arithmetic_rewrites() -> None:
    tf.config.optimizer.set_experimental_options({"arithmetic_optimization": False})


def batch_offsets_in_int32() -> None:
    old = "batch_indices = indices\n"
    edit(array_grad._GetBatchIndices, old, f"indices = math_ops.cast(indices, 'int32'); {old}")


def reduced_axes_in_int32() -> None:
    edit(math_ops.reduced_shape, "ops.convert_to_tensor(axes)", "cast(axes, 'int32')")


def gathered_size_is_stated() -> None:
    size = "[math_ops.reduce_prod(array_ops.shape(indices)[batch_dims:])]"
    edit(array_grad._GatherV2Grad, "outer_shape, [-1],", f"outer_shape, {size},")


def cc_gather_axis_in_int32() -> None:
    _before_cc_gradients({"GatherV2"}, 2, lambda inputs, axis: tf.cast(axis, tf.int32))


def cc_gather_axis_from_the_front() -> None:
    def forwards(inputs: Any, axis: Any) -> Any:
        return axis % tf.cast(tf.rank(inputs[0]), axis.dtype)

    _before_cc_gradients({"GatherV2"}, 2, forwards)


def cc_gather_indices_in_int32() -> None:
    _before_cc_gradients({"GatherV2"}, 1, lambda inputs, indices: tf.cast(indices, tf.int32))


def cc_reduced_axes_in_int32() -> None:
    _before_cc_gradients({"Max", "Min"}, 1, lambda inputs, axes: tf.cast(axes, tf.int32))


def _before_cc_gradients(kinds: set[str], at: int, change: Callable[[Any, Any], Any]) -> None:
    """A C++ gradient cannot be edited, so the op gets what its first line would have made."""

    apply = op_def_library._apply_op_helper

    def changed(kind: str, name: Any = None, **arguments: Any) -> Any:
        if kind in kinds:
            names = [argument.name for argument in op_def_library._GetOpDef(kind, {})[0].input_arg]
            inputs = [tf.convert_to_tensor(arguments[key]) for key in names]
            arguments[names[at]] = change(inputs, inputs[at])
        return apply(kind, name, **arguments)

    op_def_library._apply_op_helper = changed
