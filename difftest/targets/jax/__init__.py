"""JAX."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from packaging.version import Version

from difftest import ways
from difftest.derivatives import JVP2, THIRD, VJP
from difftest.targets.jax import plain
from difftest.targets.lanes import SECOND_LANE, two_lanes
from difftest.targets.model import (
    Cost,
    Framework,
    Harness,
    Mode,
    Packaging,
    Port,
    function,
    indented,
)
from difftest.targets.nesting import by_transforms
from difftest.verdicts import DEVICES


def _tensor(value: str, dtype: str, device: str) -> str:
    return f"jnp.array({value}, jnp.{dtype})"


_WRAPPERS = {
    ways.CHECKPOINT: "jax.checkpoint({})",
    ways.SELECTIVE: "jax.checkpoint({}, policy=jax.checkpoint_policies.dots_saveable)",
    ways.MIXED_DTYPES: "widening_all_but_the_first({})",
    ways.OUTSIDE: "jax.jit({})",
}
_ROUTES = frozenset({ways.REVERSE_OVER_REVERSE, ways.REVERSE_OVER_FORWARD})
_WAYS = _ROUTES | {*_WRAPPERS, ways.SOME_INPUTS, ways.BATCHED}


def _derived(h: Harness) -> list[str]:
    if ways.SOME_INPUTS in h.options and h.derivative.order <= 1:
        helper = "for_each_input" if h.derivative == VJP else "along_each_input"
        return [f"return f({h.args}), {helper}({h.of_floats}, [{h.wrt}], {', '.join(h.seeds)})"]
    return by_transforms(h, "jax", f"[{h.wrt}], tangents")


def _write(transform: str, h: Harness) -> str:
    def convert(array: str, port: Port, is_input: bool) -> str:
        array = two_lanes(array, port) if transform == "vmap" else array
        return _tensor(array, port.dtype, h.device)

    call = f"derive({h.params})"
    calls = [f"out, grads = {call}", SECOND_LANE] if transform == "vmap" else [f"return {call}"]
    kind, _, number = h.device.partition(":")
    placed = f'with jax.default_device(jax.devices("{kind}")[{number or 0}]):'
    run = function(f"run({h.params})", [placed, *indented([*h.conversions(convert), *calls])])
    decorator = f"@jax.{transform}\n" if transform and ways.OUTSIDE not in h.options else ""
    derive = decorator + function(f"derive({h.params})", _derived(h))
    return "\n\n\n".join([*h.rebinding(_WRAPPERS), derive, run])


_X64 = ('jax.config.update("jax_enable_x64", True)',)  # else float64 quietly becomes float32


def _mode(name: str, transform: str, cost: Cost, control_cost: Cost) -> Mode:
    write, short = partial(_write, transform), partial(plain.write, transform)
    mode = Mode(name, write, cost, control_cost, setup=_X64, batched=name == "vmap", plain=short)
    options = {"eager": _WAYS - {ways.OUTSIDE}, "jit": _WAYS, "vmap": _ROUTES | {ways.CHECKPOINT}}
    return replace(mode, options=options[name], further=(JVP2, THIRD), smoke=name == "jit")


def _beside(version: Version) -> list[str]:
    return ["numpy<2", "scipy<1.13", "ml_dtypes<0.4"] if version < Version("0.4.26") else []


FRAMEWORK = Framework(
    name="jax",
    module="jax",
    distributions=("jax",),
    folder=Path(__file__).parent,
    forks=True,
    imports={"jax": "import jax", "jnp": "import jax.numpy as jnp", "lax": "from jax import lax"},
    modes=(
        _mode("eager", "", Cost(400, 2), Cost(400, 100)),
        _mode("jit", "jit", Cost(130, 0.5), Cost(250, 0.5)),
        _mode("vmap", "vmap", Cost(500, 3), Cost(700, 60)),
    ),
    flags=('jax.config.update("jax_default_matmul_precision", "highest")',),
    constant=_tensor,
    to_numpy="np.asarray(t, np.float64)",
    packaging={
        "cpu": Packaging("jax", "0.5 GB", "cpu", _beside),
        "gpu": Packaging("jax", "4 GB", "cuda12", _beside),
    },
    install={"cpu": "pip install jax", "gpu": "pip install 'jax[cuda12]'"},
    gpu_variables={"XLA_PYTHON_CLIENT_PREALLOCATE": "false"},  # else it takes most of the card
    plain_devices=DEVICES,
    cache={
        "JAX_COMPILATION_CACHE_DIR": "{folder}",
        "JAX_PERSISTENT_CACHE_MIN_COMPILE_TIME_SECS": "0",
    },
)
