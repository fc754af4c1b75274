"""PyTorch."""

from functools import partial
from pathlib import Path

from packaging.version import Version

from difftest.cases.model import DYNAMIC, STRIDED
from difftest.derivatives import FORWARD, HVP, JVP, VJP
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
from difftest.targets.torch import plain
from difftest.verdicts import DEVICES


def _tensors(h: Harness) -> list[str]:
    def convert(array: str, port: Port, is_input: bool) -> str:
        text = plain.tensor(array, port.dtype, h.device)
        text = f"strided({text})" if STRIDED in h.options else text
        tracked = is_input and port.is_float and h.derivative != JVP
        return f"{text}.requires_grad_()" if tracked else text

    return h.conversions(convert)


def _autograd(h: Harness, f: str) -> str:
    out = f"out = {f}({h.args})"
    duals = (
        f"{port.name} = forward_ad.make_dual({port.name}, tangents[{at}])"
        for at, port in enumerate(h.floats)
    )
    unpack = "return zip(*[forward_ad.unpack_dual(t) for t in out])"
    body = {
        FORWARD: [out, "return out, []"],
        VJP: [out, f"return out, grad(out, [{h.wrt}], cotangents)"],
        JVP: ["with forward_ad.dual_level():", *indented([*duals, out, unpack])],
        HVP: [
            out,
            f"grads = grad(out, [{h.wrt}], cotangents, create_graph=True)",
            f"return out, grad(grads, [{h.wrt}], tangents)",
        ],
    }[h.derivative]
    return function(f"run({h.params})", [*_tensors(h), *body])


def _compiled(backend: str, h: Harness) -> str:
    """Without `fullgraph`, a graph break would quietly test eager mode."""
    flags = f'backend="{backend}", fullgraph=True, dynamic={DYNAMIC in h.options}'
    fresh = "".join(f"{line}\n" for line in plain.without_stale_graphs(h))
    return f"derive = torch.compile(f, {flags})\n{fresh}\n\n{_autograd(h, 'derive')}"


def _vmap(h: Harness) -> str:
    lines = h.conversions(lambda a, port, _: plain.tensor(two_lanes(a, port), port.dtype, h.device))
    if h.control_flow and h.derivative == VJP:
        # torch.func.vjp cannot enter control flow, so autograd goes around vmap.
        lines += [f"{port.name}.requires_grad_()" for port in h.floats]
        lines += [f"out = torch.vmap(f)({h.args})", f"grads = grad(out, [{h.wrt}], cotangents)"]
        lines += ["return [t[1] for t in out], [t if t is None else t[1] for t in grads]"]
        return function(f"run({h.params})", lines)
    pull = f"out, pull_back = torch.func.vjp({h.of_floats}, {h.wrt})"
    gradient = f"lambda {h.wrt}: torch.func.vjp({h.of_floats}, {h.wrt})[1](cotangents)"
    body = {
        FORWARD: [f"return f({h.args}), []"],
        VJP: [pull, "return out, pull_back(cotangents)"],
        JVP: [f"return torch.func.jvp({h.of_floats}, ({h.wrt},), tuple(tangents))"],
        HVP: [f"return f({h.args}), torch.func.jvp({gradient}, ({h.wrt},), tuple(tangents))[1]"],
    }[h.derivative]
    lines += [f"out, grads = torch.vmap(derive)({h.params})", SECOND_LANE]
    return f"{function(f'derive({h.params})', body)}\n\n\n{function(f'run({h.params})', lines)}"


_TRACED = Cost(300, 150, growth=2)  # control flow is traced anew for every backward


def _beside(version: Version) -> list[str]:
    return ["numpy<2" if version < Version("2.3") else "numpy", "setuptools"]


FRAMEWORK = Framework(
    name="torch",
    module="torch",
    distributions=("torch",),
    folder=Path(__file__).parent,
    forks=True,
    imports={"torch": "import torch", "forward_ad": "from torch.autograd import forward_ad"},
    modes=(
        Mode(
            "eager",
            partial(_autograd, f="f"),
            Cost(1, 0.1),
            _TRACED,
            options=frozenset({STRIDED}),
            plain=plain.eager,
        ),
        Mode(
            "aot_eager",
            partial(_compiled, "aot_eager"),
            Cost(120, 0.4),
            Cost(900, 20, growth=2),
            derivatives=(VJP,),
            options=frozenset({STRIDED, DYNAMIC}),
            timeout=120,
            plain=partial(plain.compiled, "aot_eager"),
            smoke=True,
        ),
        Mode(
            "inductor",
            partial(_compiled, "inductor"),
            Cost(700, 0.3),
            Cost(3500, 0.5, growth=1),
            derivatives=(VJP,),
            options=frozenset({STRIDED, DYNAMIC}),
            pack=16,
            checks_indices=False,
            timeout=300,
            plain=partial(plain.compiled, "inductor"),
        ),
        Mode("vmap", _vmap, Cost(2, 0.6), _TRACED, batched=True, plain=plain.vmap),
    ),
    constant=plain.tensor,
    to_numpy="t.double().clone().numpy(force=True)",
    packaging={
        "cpu": Packaging(
            "torch",
            "1 GB (5 GB without PyTorch's own index)",
            beside=_beside,
            lighter_at="https://download.pytorch.org/whl/cpu",
        ),
        "gpu": Packaging("torch", "5 GB", beside=_beside),
    },
    install={"cpu": "pip install torch", "gpu": "pip install torch (a CUDA build, not +cpu)"},
    cache={"TORCHINDUCTOR_CACHE_DIR": "{folder}"},
    flags=("torch.backends.cuda.matmul.allow_tf32 = torch.backends.cudnn.allow_tf32 = False",),
    courtesies=("fresh", "plain"),
    plain_devices=DEVICES,
)
