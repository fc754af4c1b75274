"""Calls a user's JAX function in the user's own process."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import jax
import numpy as np
from jax import numpy as jnp

from difftest.dtypes import Array
from difftest.targets.bridge import Bridge, Call, Layout, Parts, Recording, Tensors, held, replaced
from difftest.targets.jax import probe


class Jax(Bridge):
    name = "jax"
    takes_numpy = traces_python_values = compiles_each_shape = True
    setup = "sys.modules['jax'].config.update('jax_enable_x64', True)"

    def is_tensor(self, value: Any) -> bool:
        return isinstance(value, jax.Array)

    def dtype_of(self, tensor: Any) -> str:
        return str(tensor.dtype)

    def device_of(self, tensor: Any) -> str:
        return "cpu" if all(device.platform == "cpu" for device in tensor.devices()) else "gpu"

    def read(self, tensor: Any) -> Array:
        return held(np.array(tensor))

    def adopt(self, array: Array) -> Any:
        return jnp.asarray(array)

    def tensor(
        self, values: Array, dtype: str, like: Any = None, layout: Layout = Layout.GIVEN
    ) -> Any:
        placed = like is not None and like.committed and like.shape == values.shape
        return jax.device_put(values.astype(jnp.dtype(dtype)), like.sharding if placed else None)

    def record(self, call: Call, tensors: Tensors, wrt: Sequence[int]) -> Recording:
        outputs, pull_back = jax.vjp(_of(call, tensors, wrt), [tensors[at] for at in wrt])
        return Recording(
            tensors, outputs, [True] * len(outputs), lambda seeds, _: pull_back(seeds)[0]
        )

    @contextmanager
    def scope(self, float64: bool, widened: bool) -> Iterator[None]:
        with probe.borrow():
            if float64:
                jax.config.update("jax_enable_x64", True)  # for every thread: callbacks have theirs
            yield

    def is_hand_written(self, call: Call, tensors: Tensors, wrt: Sequence[int]) -> bool:
        traced = jax.make_jaxpr(_of(call, tensors, wrt))([tensors[at] for at in wrt])
        return _has_a_users_rule(traced.jaxpr)

    def compilers(self) -> Mapping[str, Callable[[Any], Any]]:
        return {"jit": jax.jit}

    def parts(self, value: Any) -> Parts | None:
        found, layout = jax.tree_util.tree_flatten_with_path(value, lambda part: part is not value)
        if jax.tree_util.treedef_is_leaf(layout):
            return None
        names = (jax.tree_util.keystr(path).strip(".[]'") for path, _ in found)
        return dict(zip(names, (part for _, part in found), strict=True)), layout.unflatten


def _of(call: Call, tensors: Tensors, wrt: Sequence[int]) -> Call:
    return lambda chosen: call(replaced(tensors, wrt, chosen))


def _has_a_users_rule(jaxpr: Any) -> bool:
    """Some of JAX's own functions, such as relu, are written with custom rules too."""
    from jax.extend.core import jaxprs_in_params

    own = str(Path(jax.__file__).parent / "_src")
    return any(
        own not in inner.debug_info.func_src_info
        if equation.primitive.name.startswith(("custom_jvp", "custom_vjp"))
        else _has_a_users_rule(inner)
        for equation in jaxpr.eqns
        for inner in jaxprs_in_params(equation.params)
    )


BRIDGE = Jax()
