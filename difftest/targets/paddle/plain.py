"""Short repros in Paddle."""

from difftest.cases.model import DYNAMIC, STRIDED
from difftest.derivatives import FORWARD, HVP, JVP, VJP
from difftest.targets.model import Harness, Port
from difftest.targets.paddle import legacy
from difftest.targets.scene import Convert, Plain, Scene


def shape(h: Harness, port: Port) -> list[int]:
    return [-1 if DYNAMIC in h.options else size for size in port.shape]


def static_flags(h: Harness) -> str:
    """Without `full_graph`, whatever cannot be captured would quietly run in eager mode."""
    specs = ", ".join(
        f'paddle.static.InputSpec({shape(h, p)}, "{p.dtype}", stop_gradient={not p.is_float})'
        for p in h.inputs
    )
    return f"full_graph=True, input_spec=[{specs}]" if DYNAMIC in h.options else "full_graph=True"


def _converter(s: Scene, tracked: bool = False) -> Convert:
    def convert(values: str, port: Port) -> str:
        exact = f"np.array({values})" if port.dtype == "float64" else values
        flag = ", stop_gradient=False" * (tracked and port.is_float)
        text = f'paddle.to_tensor({exact}, "{port.dtype}"{flag})'
        return f"strided({text})" if STRIDED in s.h.options else text

    return convert


def _jvp(s: Scene, tangents: str) -> str:
    return f"paddle.incubate.autograd.jvp({s.h.of_floats}, {s.wrt}, {tangents})[1]"


def _dynamic(s: Scene, forward: list[str]) -> Plain:
    h, convert = s.h, _converter(s)
    lines = ['paddle.set_device("cpu")', *s.tensors(_converter(s, tracked=True))]
    if h.derivative == JVP:
        return Plain([*lines, s.f], _jvp(s, s.tangents(convert)))
    first = f"paddle.grad(out, {s.wrt}, {s.cotangent(convert)}, allow_unused=True"
    if h.derivative != HVP:
        return Plain([*lines, *forward], "out" if h.derivative == FORWARD else f"{first})")
    second = f"paddle.grad(grads, {s.wrt}, {s.tangents(convert)}, allow_unused=True)"
    return Plain([*lines, *forward, f"grads = {first}, create_graph=True)"], second)


def eager(s: Scene) -> Plain:
    return _dynamic(s, s.out)


def to_static(s: Scene) -> Plain:
    return _dynamic(s, [s.f, f"out = paddle.jit.to_static(f, {static_flags(s.h)})({s.h.args})"])


def in_program(s: Scene, is_legacy: bool) -> Plain | None:
    """Seeds are fed as the inputs are, since a constant might be folded away."""
    h = s.h
    if is_legacy and legacy.shims(h):
        return None
    feeds: dict[str, str] = {}

    def fed(values: str, port: Port) -> str:
        name = port.name if port in h.inputs and port.name not in feeds else f"seed{len(feeds)}"
        feeds[name] = f'np.array({values}, "{port.dtype}")'
        if port.dtype == "bfloat16":  # which NumPy holds as uint16
            feeds[name] = f'(np.array({values}, "float32").view("u4") >> 16).astype("u2")[...]'
        return f'paddle.static.data("{name}", {shape(h, port)}, "{port.dtype}")'

    lines = s.tensors(fed)
    if h.derivative != FORWARD:
        lines.append(" = ".join([*(f"{port.name}.stop_gradient" for port in h.floats), "False"]))
    first, tangents = f"paddle.static.gradients(out, {s.wrt}, {s.cotangent(fed)})", s.tangents(fed)
    answer = {
        FORWARD: "out",
        VJP: first,
        JVP: _jvp(s, tangents),
        HVP: f"paddle.static.gradients({first}, {s.wrt}, {tangents})",
    }[h.derivative]
    lines += [s.f] if h.derivative == JVP else s.out
    start = "paddle.pir_utils._switch_to_old_ir_()\n" * is_legacy + "paddle.enable_static()"
    feed = ", ".join(f"{name}={values}" for name, values in feeds.items())
    run = f"paddle.static.Executor(paddle.CPUPlace()).run(None, dict({feed}), [{{}}])[0]"
    is_bits = any(port.dtype == "bfloat16" for port in h.outputs)
    wide = '(t.astype("u4") << 16).view("f4")' if is_bits else "t"
    return Plain([start, *lines], answer, run, f"np.asarray({wide}, float)")
