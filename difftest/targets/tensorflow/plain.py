"""Short repros in TensorFlow."""

from difftest.cases.model import DYNAMIC, STATEFUL
from difftest.derivatives import FORWARD, HVP, JVP, VJP
from difftest.targets.model import Harness, Port, function, indented
from difftest.targets.scene import Plain, Scene

_ON_THE_CPU = 'tf.config.set_visible_devices([], "GPU")'


def _tensor(values: str, port: Port) -> str:
    return f"tf.constant({values}, tf.{port.dtype})"


def shape(h: Harness, port: Port) -> list[int | None]:
    return [None if DYNAMIC in h.options else size for size in port.shape]


def _taped(s: Scene) -> Plain:
    first = ["with tf.GradientTape() as tape:", *indented([f"tape.watch({s.wrt})", *s.out])]
    gradient = f"tape.gradient(out, {s.wrt}, {s.cotangent(_tensor)})"
    accumulator = f"with tf.autodiff.ForwardAccumulator({s.wrt}, {s.tangents(_tensor)}) as tape:"
    outer = [f"outer.watch({s.wrt})", *first, f"grads = [*map(tf.convert_to_tensor, {gradient})]"]
    return {
        FORWARD: Plain(s.out, "out"),
        VJP: Plain(first, gradient),
        JVP: Plain([accumulator, *indented(s.out)], "tape.jvp(out)"),
        HVP: Plain(
            ["with tf.GradientTape() as outer:", *indented(outer)],
            f"outer.gradient(grads, {s.wrt}, {s.tangents(_tensor)})",
        ),
    }[s.h.derivative]


def with_tapes(compiler: str, s: Scene) -> Plain | None:
    if STATEFUL in s.h.options:
        return None
    taped, head = _taped(s), [_ON_THE_CPU, *s.tensors(_tensor)]
    if not compiler:
        return Plain([*head, *taped.lines], taped.answer)
    flags = ["jit_compile=True"] * (compiler == "xla") + ["autograph=False"] * (not s.h.own_calls)
    if DYNAMIC in s.h.options:
        specs = (f"tf.TensorSpec({shape(s.h, port)}, tf.{port.dtype})" for port in s.h.inputs)
        flags.append(f"input_signature=[{', '.join(specs)}]")
    f = function(f"f({s.h.args})", [*taped.lines, f"return {taped.answer}"])
    return Plain([*head, f], f"tf.function({', '.join(['f', *flags])})({s.h.args})")


def in_session(s: Scene) -> Plain:
    def holder(values: str, port: Port) -> str:
        return f"tf.compat.v1.placeholder(tf.{port.dtype}, {shape(s.h, port)})"

    first = f"tf.gradients(out, {s.wrt}, {s.cotangent(_tensor)})"
    second = f"tf.gradients([*map(tf.convert_to_tensor, {first})], {s.wrt}, {s.tangents(_tensor)})"
    feeds = ", ".join(f"{name}: {values}" for name, values in s.inputs.items())
    return Plain(
        [_ON_THE_CPU, "tf.compat.v1.disable_v2_behavior()", *s.tensors(holder), *s.out],
        {FORWARD: "out", VJP: first, HVP: second}[s.h.derivative],
        "tf.compat.v1.Session().run(tf.convert_to_tensor({}), {" + feeds + "})",
        "np.asarray(t, float)",
    )
