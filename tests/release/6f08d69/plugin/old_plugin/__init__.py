"""A framework plugin that uses each part of the plugin interface."""

from pathlib import Path

from difftest.cases.model import STRIDED
from difftest.targets.model import Cost, Framework, Harness, Mode, Port, function, indented


def convert(array: str, port: Port, is_input: bool) -> str:
    assert port.size >= 0 and isinstance(port.shape, tuple) and isinstance(port.is_float, bool)
    return f'np.asarray({array}, "{port.dtype}")'


def write(h: Harness) -> str:
    assert h.device == "cpu" and h.options <= {STRIDED} and not (h.own_calls or h.control_flow)
    assert h.outputs and set(h.floats) <= set(h.inputs) and isinstance(h.calls, tuple)
    assert ("cotangents" in h.seeds) == (h.derivative in ("vjp", "hvp"))
    pull = "lambda floats: autograd.make_vjp(g)(floats)[0](tuple(cotangents))"
    body = {
        "forward": [f"return f({h.args}), []"],
        "vjp": [f"return f({h.args}), ({pull})([{h.wrt}])"],
        "jvp": [f"return autograd.make_jvp(g)([{h.wrt}])(tangents)"],
        "hvp": [f"return f({h.args}), autograd.make_vjp({pull})([{h.wrt}])[0](tangents)"],
    }[h.derivative]
    lines = [
        *h.conversions(convert),
        f"assert {h.derivative!r} == '{h.derivative}' == '%s'" % h.derivative,
        f"g = lambda floats: box(({h.of_floats})(*floats))",
    ]
    return function(f"run({h.params})", [*lines, "if READY:", *indented(body)])


FRAMEWORK = Framework(
    "old",
    "autograd",
    ("autograd",),
    Path(__file__).parent,
    {
        "autograd": "import autograd",
        "anp": "import autograd.numpy as anp",
        "box": "from autograd.builtins import tuple as box",
    },
    (
        Mode("every", write, Cost(1, 0.3), Cost(1, 0.3, growth=1), setup=("READY = True",)),
        Mode(
            "reverse",
            write,
            Cost(signature=1, call=0.3),
            Cost(1, 0.3),
            ("vjp",),
            ("cpu",),
            options=frozenset({STRIDED}),
            setup=("READY = True",),
            pack=1,
            batched=False,
            checks_indices=True,
            timeout=60,
            shims=("a shim",),
        ),
    ),
    lambda value, dtype, device: f'np.array({value}, "{dtype}")',
    "np.asarray(t, np.float64)",
    install={"cpu": "pip install autograd"},
    cache={"OLD_CACHE": "{folder}"},
    ops=Path(__file__).parent / "calls.yaml",
)
