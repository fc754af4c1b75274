"""Each framework's own list of names, and the objects behind them."""

import importlib
import inspect
from collections.abc import Iterator
from functools import cache, reduce
from typing import Any

_STATS = ("jax.scipy.stats",)
NAMESPACES = {
    "jax": (
        *("jax.numpy", "jax.numpy.linalg", "jax.numpy.fft", "jax.lax", "jax.lax.linalg", "jax.nn"),
        *("jax.scipy.special", "jax.scipy.linalg", "jax.scipy.fft", "jax.scipy.signal"),
        *("jax.scipy.ndimage", "jax.scipy.integrate"),
    ),
    "tensorflow": ("tf.nn", "tf.linalg", "tf.signal", "tf.experimental.numpy", "keras.ops"),
    "paddle": ("paddle", "paddle.linalg", "paddle.fft", "paddle.signal", "paddle.nn.functional"),
}


@cache
def resolve(name: str) -> Any:
    """None if the framework has no such name."""
    root, *rest = name.split(".")
    if name.startswith("jax.scipy."):
        importlib.import_module(".".join([root, *rest[:2]]))
    module = importlib.import_module({"tf": "tensorflow"}.get(root, root))
    return reduce(lambda found, part: getattr(found, part, None), rest, module)


def public_functions(framework: str) -> Iterator[str]:
    spaces = list(NAMESPACES[framework])
    for parent in _STATS if framework == "jax" else ():
        spaces += (
            f"{parent}.{n}" for n, _ in inspect.getmembers(resolve(parent), inspect.ismodule)
        )
    for space in spaces:
        module = resolve(space)
        for name in sorted(getattr(module, "__all__", None) or dir(module)):
            found = getattr(module, name, None)
            is_function = callable(found) and not inspect.isclass(found)
            if is_function and not (name.startswith("_") or name.endswith("_")):
                yield f"{space}.{name}"


def torch_ops() -> dict[str, tuple[set[str], bool]]:
    """The differentiable names of `op_db`: the native names of each, and whether it is complex."""
    from torch.testing._internal.common_methods_invocations import op_db

    found: dict[str, tuple[set[str], bool]] = {}
    for op in op_db:
        if op.supports_autograd and any(t.is_floating_point or t.is_complex for t in op.dtypes):
            words = op.name, op.name.replace("_segment", "segment"), *(a.name for a in op.aliases)
            roots = "", "torch.", "torch.Tensor.", "torch.ops.aten."
            is_complex = any(t.is_complex for t in op.dtypes) or found.get(op.name, (0, False))[1]
            found[op.name] = {root + word for root in roots for word in words}, is_complex
    return found


def registered_gradients() -> list[str]:
    """The TensorFlow ops that have a gradient function."""
    from tensorflow.python.framework import ops

    registry = ops._gradient_registry
    return sorted(name for name in registry.list() if registry.lookup(name))
