"""Paddle."""

from functools import partial
from pathlib import Path

from packaging.version import Version

from difftest import ways
from difftest.cases.model import DYNAMIC, STRIDED
from difftest.derivatives import FORWARD, HVP, JVP, THIRD, VJP, Derivative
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
from difftest.targets.paddle import legacy, plain
from difftest.targets.respelling import Respeller

_WRAPPERS = {
    ways.CHECKPOINT: "recomputed({}, use_reentrant=False)",
    ways.REENTRANT: "recomputed({}, use_reentrant=True)",
    ways.RESULT_CHANGED: "on_copies(changing_its_result({}))",
    ways.VIEW_CHANGED: "on_copies(changing_a_view_of_its_result({}))",
    ways.INPUT_CHANGED: "on_copies(changing_its_inputs({}))",
    ways.MIXED_DTYPES: "widening_all_but_the_first({})",
    ways.IN_PLACE: "on_copies({})",
}
_GRADS = {
    ways.SECOND_BACKWARD: "grad_again",
    ways.INTO_LEAVES: "grad_into_leaves",
    ways.REENTRANT: "grad_into_leaves",
}
_REQUESTS = ways.of_aspect(ways.Aspect.REQUEST) - {ways.BATCHED}
# It makes a cotangent contiguous before any op sees it, so their layouts are no ways here.
_WAYS = _REQUESTS | ways.of_aspect(ways.Aspect.SPELLING) | {*_WRAPPERS}

_RESPELLER = Respeller(
    "paddle",
    in_place="abs acos acosh asin asinh atan atanh clip copysign cos cosh cumprod cumsum digamma "
    "erfinv exp floor gammaln hypot i0 index_add index_put lerp lgamma log log10 log1p log2 logit "
    "masked_fill nan_to_num put_along_axis reciprocal round rsqrt scatter sin sinc sinh sqrt "
    "square tan tanh tril triu",
    only_methods="amax amin atan2 broadcast_to cross diag diagonal diff erf expm1 flip fmax fmin "
    "gather gather_nd i0e i1 i1e index_select kron logaddexp logcumsumexp logsumexp masked_select "
    "max maximum mean min minimum nanmean nansum outer prod quantile repeat_interleave reshape "
    "roll scatter_nd_add sign sort split squeeze std sum take take_along_axis tensordot tile "
    "trace transpose trapezoid unsqueeze unstack var",
    operators={"+": "add", "-": "subtract", "*": "multiply", "/": "divide"},
    operand="tensor_like({0}, {1})",
    activations={
        **dict.fromkeys(("elu", "hardtanh", "leaky_relu", "relu", "softmax"), "{}_({})"),
        "silu": "{}({}, inplace=True)",
    },
)


def _constant(value: str, dtype: str, device: str) -> str:
    """In a static program, to_tensor rounds a Python float to float32 whatever the dtype."""
    exact = value if dtype in ("float32", "int32", "bool") else f"np.array({value})"
    return f'paddle.to_tensor({exact}, "{dtype}")'


def _placed(h: Harness) -> list[str]:
    """A build with CUDA computes on the card unless it is told otherwise."""
    return [f'paddle.set_device("{h.device.partition(":")[0]}")']


def _derived(h: Harness, f: str, gradients: str, keep: str = "") -> list[str]:
    """Lines that set `out` and `grads`. `keep` makes a gradient differentiable."""
    out, wrt = f"out = {f}({h.args})", f"[{h.wrt}]"
    apart = {ways.SOME_INPUTS: "for_each_input", ways.UNUSED_OUTPUT: "from_each_output"}
    if helper := h.chosen(apart):
        return [f"out, grads = {helper}({h.with_only_floats(f)}, {wrt}, cotangents)"]
    first = f"grads = {gradients}(out, {wrt}, cotangents{keep})"
    last = f"grads = {gradients}(grads, {wrt}, tangents)"
    return {
        FORWARD: [out, "grads = []"],
        VJP: [out, f"grads = {h.chosen(_GRADS, gradients)}(out, {wrt}, cotangents)"],
        JVP: [f"out, grads = paddle.incubate.autograd.jvp({h.of_floats}, {wrt}, tangents)"],
        HVP: [out, first, last],
        THIRD: [out, first, f"grads = {gradients}(grads, {wrt}, tangents{keep})", last],
    }[h.derivative]


def _eager(h: Harness, f: str = "f") -> str:
    def convert(array: str, port: Port, is_input: bool) -> str:
        tracked = ", stop_gradient=False" if is_input and port.is_float else ""
        text = f'paddle.to_tensor({array}, "{port.dtype}"{tracked})'
        text = f"strided({text})" if STRIDED in h.options else text
        return f"as_a_view({text})" if is_input and ways.VIEW_INPUT in h.options else text

    derived = _derived(h, f, "grad", ", create_graph=True")
    lines = [*_placed(h), *h.conversions(convert), *derived, "return out, grads"]
    return "\n\n\n".join([*h.rebinding(_WRAPPERS), function(f"run({h.params})", lines)])


def _writes(derivative: Derivative, taken: frozenset[str]) -> bool:
    """Its jvp is only two backward passes, and recompute has a first derivative only."""
    is_plain = taken <= {ways.IN_PLACE, ways.VIEW_INPUT}
    return derivative in (FORWARD, VJP) or (derivative == HVP and is_plain) or not taken


def _to_static(h: Harness) -> str:
    return f"derive = paddle.jit.to_static(f, {plain.static_flags(h)})\n\n\n{_eager(h, 'derive')}"


def _in_program(h: Harness, is_legacy: bool) -> str:
    def declare(name: str, port: Port, is_input: bool) -> str:
        label = name.replace("s[", "_").removesuffix("]")
        # The legacy IR wants the very shape that it inferred, unknown sizes and all.
        inferred = is_legacy and name.startswith("cotangents[")
        shape = f"{name.replace('cotangents', 'out')}.shape" if inferred else plain.shape(h, port)
        return f'paddle.static.data("{label}", {shape}, "{port.dtype}")'

    guard = f"paddle.pir_utils.{'OldIrGuard' if is_legacy else 'IrGuard'}()"
    guards = ["paddle.static.program_guard(program)", *(legacy.shims(h) if is_legacy else ())]
    declared, derived = h.conversions(declare), _derived(h, "f", "gradients")
    inputs, seeds = declared[: len(h.inputs)], declared[len(h.inputs) :]
    tracked = " = ".join([*(f"{port.name}.stop_gradient" for port in h.floats), "False"])
    forward = 0 if h.derivative == JVP else 1  # lines that come before the seeds
    lines = [*inputs, tracked, *derived[:forward], *seeds, *derived[forward:]]
    lines += ["grads = grads or [None] * len(out)"] if h.derivative == JVP else []
    checked = ["check_blocks(program)"] if is_legacy else []
    build = [
        "program = paddle.static.Program()",
        f"with {', '.join(guards)}:",
        *indented(lines),
        *checked,
        f"return executor(program, [{h.params}], out, grads)",
    ]
    run = [*_placed(h), f"with {guard}:", *indented([f"return build()([{h.params}])"])]
    return f"@cache\n{function('build()', build)}\n\n\n{function(f'run({h.params})', run)}"


# On PyPI, the builds with CUDA end at 2.6.
_CUDA_INDEX = "--extra-index-url", "https://www.paddlepaddle.org.cn/packages/stable/cu126/"


def _beside(version: Version) -> list[str]:
    return ["setuptools", "numpy<2" if version < Version("3") else "numpy"]


FRAMEWORK = Framework(
    name="paddle",
    module="paddle",
    distributions=("paddlepaddle", "paddlepaddle-gpu"),
    folder=Path(__file__).parent,
    forks=True,
    imports={
        "paddle": "import paddle",
        "cache": "from functools import cache",
        "mock": "from unittest import mock",
    },
    modes=(
        Mode(
            "eager",
            _eager,
            Cost(2, 0.5),
            Cost(2, 0.7),
            options=_WAYS | {STRIDED, ways.VIEW_INPUT},
            further=(THIRD,),
            writes=_writes,
            plain=plain.eager,
        ),
        Mode(
            "static",
            partial(_in_program, is_legacy=False),
            Cost(10, 4),
            Cost(15, 13),
            plain=partial(plain.in_program, is_legacy=False),
            options=frozenset({DYNAMIC}),
            corrupts=lambda h: h.control_flow and h.derivative in (JVP, HVP),
            smoke=True,
        ),
        Mode(
            "to_static",
            _to_static,
            Cost(120, 2),
            Cost(200, 5),
            plain=plain.to_static,
            derivatives=(VJP,),
            options=_REQUESTS | {DYNAMIC},
        ),
        Mode(
            "legacy",
            partial(_in_program, is_legacy=True),
            Cost(8, 4),
            Cost(20, 13),
            options=frozenset({DYNAMIC}),
            shims=legacy.SHIMS,
            shims_for=legacy.replaced,
            plain=partial(plain.in_program, is_legacy=True),
        ),
    ),
    constant=_constant,
    jvp_by_vjp=True,
    respell=_RESPELLER,
    flags=(
        "paddle.disable_signal_handler()",
        'paddle.set_flags({"FLAGS_enable_api_kernel_fallback": False})',
    ),
    to_numpy='paddle.to_tensor(t).astype("float64").numpy()',
    packaging={
        "cpu": Packaging("paddlepaddle", "1 GB", beside=_beside),
        "gpu": Packaging("paddlepaddle-gpu", "6 GB", beside=_beside, options=_CUDA_INDEX),
    },
    install={
        "cpu": "pip install paddlepaddle",
        "gpu": f"pip install 'paddlepaddle-gpu>=3' {' '.join(_CUDA_INDEX)}",
    },
)
