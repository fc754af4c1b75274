"""TensorFlow."""

import platform
import sys
from functools import partial
from pathlib import Path

from packaging.version import Version

from difftest.cases.model import ATTRIBUTE_TENSORS, DYNAMIC, STATEFUL
from difftest.derivatives import FORWARD, HVP, JVP, VJP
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
from difftest.targets.tensorflow import plain


def _tensor(value: str, dtype: str, device: str) -> str:
    return f"tf.constant({value}, tf.{dtype})"


def _device(h: Harness) -> str:
    kind, _, number = h.device.upper().partition(":")
    return f'tf.device("/{kind}:{number or 0}")'


def _shape(h: Harness, port: Port) -> list[int | None]:
    return [None if DYNAMIC in h.options else size for size in port.shape]


def _declared(h: Harness, declare: str) -> list[str]:
    """One expression for each parameter of `derive`, from a template with a shape and a dtype."""

    def one(port: Port) -> str:
        return declare.format(shape=_shape(h, port), dtype=f"tf.{port.dtype}")

    seeds = (f"[{', '.join(map(one, ports))}]" for ports in h.seeds.values())
    return [*map(one, h.inputs), *seeds]


def _taped(h: Harness) -> list[str]:
    out = f"out = f({h.args})"
    first = ["with tf.GradientTape() as tape:", *indented([f"tape.watch([{h.wrt}])", out])]
    gradient = f"tape.gradient(out, [{h.wrt}], cotangents)"
    return {
        FORWARD: [f"return f({h.args}), []"],
        VJP: [*first, f"return out, {gradient}"],
        JVP: [
            f"with tf.autodiff.ForwardAccumulator([{h.wrt}], tangents) as tape:",
            *indented([out]),
            "return out, tape.jvp(out)",
        ],
        HVP: [
            "with tf.GradientTape() as outer_tape:",
            *indented([f"outer_tape.watch([{h.wrt}])", *first]),
            *indented([f"grads = along({gradient}, tangents)"]),
            f"return out, outer_tape.gradient(grads, [{h.wrt}])",
        ],
    }[h.derivative]


def _with_tapes(compiler: str, h: Harness) -> str:
    """The tapes are inside the function: outside one that XLA compiles, second order fails."""
    blocks = [function(f"derive({h.params})", _taped(h))]
    if compiler:
        flags = ["jit_compile=True"] if compiler == "xla" else []
        flags += [] if h.own_calls else ["autograph=False"]
        if DYNAMIC in h.options:
            specs = _declared(h, "tf.TensorSpec({shape}, {dtype})")
            flags.append(f"input_signature=[{', '.join(specs)}]")
        blocks[0] = f"@tf.function({', '.join(flags)})\n{blocks[0]}"
    if STATEFUL in h.options:
        blocks.insert(0, f"with {_device(h)}:\n    STATE = tf.Variable(0.0)")
    lines = h.conversions(lambda array, port, _: _tensor(array, port.dtype, h.device))
    body = [f"with {_device(h)}:", *indented([*lines, f"return derive({h.params})"])]
    return "\n\n\n".join([*blocks, function(f"run({h.params})", body)])


def _in_session(gradients: str, h: Harness) -> str:
    """`gradients` is tf.gradients, or the helper that asks the C++ registry."""
    names = h.params.split(", ")
    holders = _declared(h, "tf.compat.v1.placeholder({dtype}, {shape})")
    first = f"{gradients}(out, [{h.wrt}], cotangents)"
    grads = {
        FORWARD: "[]",
        VJP: first,
        HVP: f"second_order({gradients}, {first}, [{h.wrt}], tangents)",
    }[h.derivative]
    lines = [f"{name} = {holder}" for name, holder in zip(names, holders, strict=True)]
    lines += [f"out = f({h.args})", f"return session([{h.params}], out, {grads})"]
    build = function("build()", [f"with tf.Graph().as_default(), {_device(h)}:", *indented(lines)])
    run = function(f"run({h.params})", [f"return build()([{h.params}])"])
    return f"@cache\n{build}\n\n\n{run}"


_EAGER = frozenset(ATTRIBUTE_TENSORS)
_GRAPH = _EAGER | {DYNAMIC}

_HAS_CPU_BUILD = (sys.platform, platform.machine()) == ("linux", "x86_64")


def _beside(version: Version) -> list[str]:
    return ["numpy<2"] if version < Version("2.18") else []


FRAMEWORK = Framework(
    name="tensorflow",
    module="tensorflow",
    distributions=("tensorflow", "tensorflow-cpu", "tf-nightly", "tf-nightly-cpu"),
    folder=Path(__file__).parent,
    forks=True,
    imports={"tf": "import tensorflow as tf", "cache": "from functools import cache"},
    modes=(
        Mode(
            "eager",
            partial(_with_tapes, ""),
            Cost(3, 1),
            Cost(3, 1.5),
            options=_EAGER,
            plain=partial(plain.with_tapes, ""),
        ),
        Mode(
            "function",
            partial(_with_tapes, "function"),
            Cost(40, 0.6),
            Cost(200, 0.8),
            plain=partial(plain.with_tapes, "function"),
            options=_GRAPH | {STATEFUL},
        ),
        Mode(
            "xla",
            partial(_with_tapes, "xla"),
            Cost(100, 0.5),
            Cost(300, 0.6),
            plain=partial(plain.with_tapes, "xla"),
            options=_GRAPH | {STATEFUL},
            smoke=True,
        ),
        Mode(
            "v1",
            partial(_in_session, "tf.gradients"),
            Cost(25, 0.3),
            Cost(80, 0.4),
            derivatives=(VJP, HVP),
            options=_GRAPH,
            setup=("tf.compat.v1.disable_control_flow_v2()",),
            plain=plain.in_session,
        ),
        Mode(
            "cc",
            partial(_in_session, "cc_gradients"),
            Cost(25, 0.3),
            Cost(80, 0.4),
            derivatives=(VJP, HVP),
            options=_GRAPH,
            shims=("TF_AddGradients is called through ctypes: it has no Python binding",),
        ),
    ),
    constant=_tensor,
    jvp_by_vjp=True,
    flags=(
        "tf.config.experimental.enable_tensor_float_32_execution(False)",
        "tf.config.set_soft_device_placement(False)",
    ),
    to_numpy="np.array(tf.convert_to_tensor(t).numpy(), np.float64)",
    packaging={
        "cpu": Packaging(
            "tensorflow-cpu" if _HAS_CPU_BUILD else "tensorflow", "1.5 GB", beside=_beside
        ),
        "gpu": Packaging("tensorflow", "6 GB", "and-cuda", _beside),
    },
    install={"cpu": "pip install tensorflow-cpu", "gpu": "pip install 'tensorflow[and-cuda]'"},
    gpu_variables={"TF_FORCE_GPU_ALLOW_GROWTH": "true"},  # else it takes most of the card
)
