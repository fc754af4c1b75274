"""Short repros in PyTorch."""

from difftest.cases.model import DYNAMIC, STRIDED
from difftest.derivatives import FORWARD, HVP, JVP, VJP
from difftest.targets.model import Harness, Port, indented
from difftest.targets.scene import Convert, Plain, Scene


def tensor(value: str, dtype: str, device: str) -> str:
    where = ', device="cuda"' if device == "gpu" else ""
    return f"torch.tensor({value}, dtype=torch.{dtype}{where})"


def without_stale_graphs(h: Harness) -> list[str]:
    """That cache knows an op by its name: not an edited backward, nor a context's backend."""
    return ["torch._functorch.config.enable_autograd_cache = False"] * bool(
        h.own_calls or h.contexts
    )


def _converter(s: Scene, tracked: bool = False) -> Convert:
    def convert(values: str, port: Port) -> str:
        text = tensor(values, port.dtype, s.h.device)
        text = f"strided({text})" if STRIDED in s.h.options else text
        return f"{text}.requires_grad_()" if tracked and port.is_float else text

    return convert


def _backward(s: Scene, lines: list[str], reading: str = "{}") -> Plain:
    unused = ", allow_unused=True" * (s.missing or len(s.h.floats) > 1)
    first = f"torch.autograd.grad(out, {s.wrt}, {s.cotangent(_converter(s))}{unused}"
    if s.h.derivative != HVP:
        return Plain(lines, "out" if s.h.derivative == FORWARD else f"{first})", reading)
    second = f"torch.autograd.grad(grads, {s.wrt}, {s.tangents(_converter(s))}{unused})"
    if s.missing:
        second = f"({second} if grads[0].requires_grad else [None] * len(grads))"
    return Plain([*lines, f"grads = {first}, create_graph=True)"], second)


def eager(s: Scene) -> Plain:
    if s.h.derivative != JVP:
        return _backward(s, [*s.tensors(_converter(s, s.h.derivative != FORWARD)), *s.out])
    pairs = zip(s.h.floats, s.each("tangents", _converter(s)), strict=True)
    duals = [f"{p.name} = forward_ad.make_dual({p.name}, {tangent})" for p, tangent in pairs]
    tangent = "forward_ad.unpack_dual({}).tangent"
    one = tangent.format("out") if len(s.results) == 1 else f"[{tangent.format('y')} for y in out]"
    level = ["with forward_ad.dual_level():", *indented([*duals, *s.out, f"jvp = {one}"])]
    return Plain([*s.tensors(_converter(s)), *level], "jvp")


def compiled(backend: str, s: Scene) -> Plain:
    flags = f'backend="{backend}", fullgraph=True' + ", dynamic=True" * (DYNAMIC in s.h.options)
    fresh = without_stale_graphs(s.h)
    call = f"out = torch.compile(f, {flags})({s.h.args})"
    return _backward(s, [s.f, *s.tensors(_converter(s, tracked=True)), *fresh, call])


def vmap(s: Scene) -> Plain:
    h, convert = s.h, _converter(s)
    if h.derivative == FORWARD or (h.control_flow and h.derivative == VJP):
        tensors = s.tensors(_converter(s, h.derivative == VJP))
        return _backward(s, [s.f, *tensors, f"out = torch.vmap(f)({h.args})"], "{}[1]")
    gradient = f"torch.func.vjp({h.of_floats}, {h.wrt})[1](g)"
    body, seeds = {
        VJP: (gradient, {"g": s.cotangent(convert)}),
        JVP: (f"torch.func.jvp({h.of_floats}, ({h.wrt},), tuple(v))[1]", {}),
        HVP: (
            f"torch.func.jvp(lambda {h.wrt}: {gradient}, ({h.wrt},), tuple(v))[1]",
            {"g": s.cotangent(convert)},
        ),
    }[h.derivative]
    seeds |= {"v": s.tangents(convert)} if h.derivative != VJP else {}
    mapped = f"torch.vmap(lambda {', '.join([h.args, *seeds])}: {body})"
    return Plain(
        [s.f, *s.tensors(convert)], f"{mapped}({', '.join([h.args, *seeds.values()])})", "{}[1]"
    )
