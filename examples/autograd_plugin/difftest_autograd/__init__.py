"""HIPS autograd as a framework. This module only writes source: workers import autograd."""

from pathlib import Path

from difftest.targets.model import Cost, Framework, Harness, Mode, function


def _write(h: Harness) -> str:
    f = f"lambda floats: box(({h.of_floats})(*floats))"
    body = {
        "forward": [f"return f({h.args}), []"],
        "vjp": [
            f"pull_back, out = autograd.make_vjp({f})([{h.wrt}])",
            "return out, pull_back(tuple(cotangents))",
        ],
        "jvp": [f"return autograd.make_jvp({f})([{h.wrt}])(tangents)"],
    }[h.derivative]
    return function(f"run({h.params})", body)


FRAMEWORK = Framework(
    name="autograd",
    module="autograd",
    distributions=("autograd",),
    folder=Path(__file__).parent,
    imports={
        "autograd": "import autograd",
        "anp": "import autograd.numpy as anp",
        "box": "from autograd.builtins import tuple as box",
    },
    modes=(Mode("eager", _write, Cost(1, 0.3), Cost(1, 0.3), ("vjp", "jvp"), ("cpu",)),),
    constant=lambda value, dtype, device: f'np.array({value}, "{dtype}")',
    to_numpy="np.asarray(t, np.float64)",
    install={"cpu": "pip install autograd"},
    ops=Path(__file__).parent / "calls.yaml",
)
