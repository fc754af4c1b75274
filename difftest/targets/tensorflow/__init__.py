"""TensorFlow."""

import platform
import sys
from functools import partial
from pathlib import Path

from packaging.version import Version

from difftest import ways
from difftest.cases.model import ATTRIBUTE_TENSORS, DYNAMIC, STATEFUL
from difftest.derivatives import FORWARD, HVP, JVP, JVP2, THIRD, VJP, Derivative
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

_WRAPPERS = {ways.CHECKPOINT: "recomputed({})"}
_REQUESTS = {
    ways.SOME_INPUTS: "for_each_input",
    ways.UNUSED_OUTPUT: "from_each_output",
    ways.SECOND_BACKWARD: "gradient_again",
    ways.BATCHED: "gradient_in_a_batch",
}


def _tensor(value: str, dtype: str, device: str) -> str:
    return f"tf.constant({value}, tf.{dtype})"


def _device(h: Harness) -> str:
    kind, _, number = h.device.upper().partition(":")
    return f'tf.device("/{kind}:{number or 0}")'


def _declared(h: Harness, declare: str) -> list[str]:
    """One expression for each parameter of `derive`, from a template with a shape and a dtype."""

    def one(port: Port) -> str:
        return declare.format(shape=plain.shape(h, port), dtype=f"tf.{port.dtype}")

    seeds = (f"[{', '.join(map(one, ports))}]" for ports in h.seeds.values())
    return [*map(one, h.inputs), *seeds]


def _recorded(tape: str, h: Harness, lines: list[str], flags: str = "") -> list[str]:
    head = f"with tf.GradientTape({flags}) as {tape}:"
    return [head, *indented([f"{tape}.watch([{h.wrt}])", *lines])]


def _pushed(tape: str, h: Harness, lines: list[str]) -> list[str]:
    return [
        f"with tf.autodiff.ForwardAccumulator([{h.wrt}], tangents) as {tape}:",
        *indented(lines),
    ]


def _taped(h: Harness) -> list[str]:
    out, wrt = [f"out = f({h.args})"], f"[{h.wrt}]"
    if helper := h.chosen(_REQUESTS):
        return [f"return {helper}({h.of_floats}, {wrt}, cotangents)"]
    first, gradient = _recorded("tape", h, out), f"tape.gradient(out, {wrt}, cotangents)"
    if ways.FORWARD_OVER_REVERSE in h.options:
        moved = _pushed("outer_tape", h, [*first, f"grads = dense({gradient})"])
        return [*moved, "return out, tangents_of(outer_tape, grads)"]
    if ways.REVERSE_OVER_FORWARD in h.options:
        moved = [*_pushed("tape", h, out), "jvp = along(tape.jvp(out), cotangents)"]
        return [*_recorded("outer_tape", h, moved), f"return out, outer_tape.gradient(jvp, {wrt})"]
    second = _recorded("outer_tape", h, [*first, f"grads = along({gradient}, tangents)"])
    again = f"outer_tape.gradient(grads, {wrt})"
    return {
        FORWARD: [f"return f({h.args}), []"],
        VJP: [*first, f"return out, {gradient}"],
        JVP: [*_pushed("tape", h, out), "return out, tape.jvp(out)"],
        HVP: [*second, f"return out, {again}"],
        JVP2: [
            *_pushed("outer_tape", h, [*_pushed("tape", h, out), "jvp = dense(tape.jvp(out))"]),
            "return out, tangents_of(outer_tape, jvp)",
        ],
        THIRD: [
            *_recorded("last_tape", h, [*second, f"grads = along({again}, tangents)"]),
            f"return out, last_tape.gradient(grads, {wrt})",
        ],
    }[h.derivative]


def _with_tapes(compiler: str, h: Harness) -> str:
    """The tapes are inside the function, unless the way is to have them outside."""
    blocks = [*h.rebinding(_WRAPPERS), function(f"derive({h.params})", _taped(h))]
    if compiler:
        flags = ["jit_compile=True"] if compiler == "xla" else []
        flags += [] if h.own_calls else ["autograph=False"]
        is_outside = ways.OUTSIDE in h.options
        if DYNAMIC in h.options and ways.VARIABLES not in h.options:
            specs = _declared(h, "tf.TensorSpec({shape}, {dtype})")
            specs = specs[: len(h.inputs)] if is_outside else specs
            flags.append(f"input_signature=[{', '.join(specs)}]")
        if is_outside:
            blocks.insert(0, f"f = tf.function({', '.join(['f', *flags])})")
        else:
            blocks[-1] = f"@tf.function({', '.join(flags)})\n{blocks[-1]}"
    if STATEFUL in h.options:
        blocks.insert(0, f"with {_device(h)}:\n    STATE = tf.Variable(0.0)")

    def convert(array: str, port: Port, is_input: bool) -> str:
        text = _tensor(array, port.dtype, h.device)
        is_variable = is_input and port.is_float and ways.VARIABLES in h.options
        return f'variable("{port.name}", {text})' if is_variable else text

    lines = [*h.conversions(convert), f"return derive({h.params})"]
    body = [f"with {_device(h)}:", *indented(lines)]
    return "\n\n\n".join([*blocks, function(f"run({h.params})", body)])


def _writes(derivative: Derivative, taken: frozenset[str]) -> bool:
    """recompute_grad has a first derivative only, and each request is of a gradient tape."""
    return derivative in (FORWARD, VJP) or not taken & {*_WRAPPERS, *_REQUESTS}


def _uses_forward_mode(h: Harness) -> bool:
    """A process traces each op's jvp once, with or without XLA's gradients, and then keeps it."""
    mixed = {ways.FORWARD_OVER_REVERSE, ways.REVERSE_OVER_FORWARD}
    return h.derivative in (JVP, JVP2) or bool(mixed & h.options)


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
_WAYS = {*_WRAPPERS, *_REQUESTS, ways.FORWARD_OVER_REVERSE, ways.REVERSE_OVER_FORWARD}
_WAYS |= {ways.VARIABLES}
_COMPILED = _GRAPH | _WAYS | {STATEFUL, ways.OUTSIDE}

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
            options=_EAGER | _WAYS - {ways.BATCHED},  # which it would trace at each call
            further=(JVP2, THIRD),
            writes=_writes,
            plain=partial(plain.with_tapes, ""),
        ),
        Mode(
            "function",
            partial(_with_tapes, "function"),
            Cost(40, 0.6),
            Cost(200, 0.8),
            plain=partial(plain.with_tapes, "function"),
            options=_COMPILED,
            further=(JVP2, THIRD),
            writes=_writes,
        ),
        Mode(
            "xla",
            partial(_with_tapes, "xla"),
            Cost(100, 0.5),
            Cost(300, 0.6),
            plain=partial(plain.with_tapes, "xla"),
            options=_COMPILED,
            further=(JVP2, THIRD),
            writes=_writes,
            apart=_uses_forward_mode,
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
    worker_variables={"KERAS_BACKEND": "tensorflow"},
    gpu_variables={"TF_FORCE_GPU_ALLOW_GROWTH": "true"},  # else it takes most of the card
)
