"""Paddle."""

from pathlib import Path

from difftest.targets.model import Cost, Framework, Harness, Mode, Port, function


def _constant(value: str, dtype: str, device: str) -> str:
    return f'paddle.to_tensor({value}, "{dtype}")'


def _eager(h: Harness) -> str:
    def convert(array: str, port: Port, is_input: bool) -> str:
        tracked = ", stop_gradient=False" if is_input and port.is_float else ""
        return f'paddle.to_tensor({array}, "{port.dtype}"{tracked})'

    body = {
        "forward": ["return out, []"],
        "vjp": [f"return out, paddle.grad(out, [{h.wrt}], cotangents, allow_unused=True)"],
    }[h.derivative]
    return function(f"run({h.params})", [*h.conversions(convert), f"out = f({h.args})", *body])


FRAMEWORK = Framework(
    name="paddle",
    module="paddle",
    distributions=("paddlepaddle", "paddlepaddle-gpu"),
    folder=Path(__file__).parent,
    imports={"paddle": "import paddle"},
    modes=(Mode("eager", _eager, Cost(1, 0.2), Cost(1, 0.4), derivatives=("vjp",)),),
    constant=_constant,
    to_numpy='t.astype("float64").numpy()',
    install={"cpu": "pip install paddlepaddle", "gpu": "pip install paddlepaddle-gpu"},
)
