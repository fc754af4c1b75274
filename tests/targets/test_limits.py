"""A refusal is excused only where it is known, so a release that drops a gradient fails."""

from dataclasses import replace

import harness
import pytest

from difftest.derivatives import Derivative
from difftest.spec.library import Library
from difftest.targets import BUILT_IN, frameworks, limits
from difftest.targets.limits import limits_in

IMAGE = {"x": [[[[1, 2], [3, 4]]]]}
DROPPED = {
    "tensorflow.eager": "LookupError: gradient registry has no entry for: Sin",
    "tensorflow.v1": "LookupError: No gradient defined for operation'Sin' (op type: Sin).",
    "tensorflow.cc": "NotFoundError: No gradient defined for op: Sin. Please see",
    "jax.jit": "NotImplementedError: Differentiation rule for 'sin' not implemented",
    "torch.vmap": "NotImplementedError: Trying to use forward AD with sin that does not support it",
    "torch.eager": "RuntimeError: derivative for aten::cos is not implemented",
}
OWN = """\
op: own(x)
draw:
  x: floats((3,))
reference: {forward: x, vjp: {x: g}}
calls: {tensorflow: x + 0, torch: x + 0, jax: x + 0}
"""


@pytest.mark.parametrize(
    ("target", "program", "derivative"),
    [
        ("tensorflow.cc", "det(x)", "vjp"),
        ("tensorflow.cc", "relu(x)", "hvp"),
        ("tensorflow.eager", "resize_nearest(x, (3, 3))", "jvp"),
        ("torch.eager", "hard_sigmoid(x)", "hvp"),
        ("torch.vmap", "hard_sigmoid(x)", "hvp"),
    ],
)
def test_a_derivative_that_is_known_to_be_missing_is_unsupported(target, program, derivative):
    check = harness.checks(target, program, IMAGE, derivative)[derivative]
    assert check.verdict == "unsupported"


@pytest.mark.parametrize("target", DROPPED)
def test_any_other_is_excused_only_for_a_call_of_the_users(target, tmp_path):
    (tmp_path / "own.yaml").write_text(OWN)
    specs = Library([tmp_path / "own.yaml"])
    for program, excused in ("sin(x)", False), ("own(x)", True):
        source = harness.checks(target, program, IMAGE, "hvp", specs=specs)["forward"].source
        assert bool(limits.refusal(source, DROPPED[target])) == excused


@pytest.mark.parametrize(
    ("target", "primitive", "excused"),
    [
        ("paddle.legacy", "an eltwise forward", True),
        ("paddle.legacy", "an eltwise backward", False),
        ("paddle.eager", "an eltwise forward", False),
    ],
)
def test_onednn_may_lack_only_the_kernels_that_it_is_known_to(target, primitive, excused):
    check, *_ = harness.checks(target, "relu(x)", IMAGE, dtype="bfloat16").values()
    message = f"RuntimeError: could not create a primitive descriptor for {primitive} propagation"
    assert bool(limits.refusal(check.source, message)) == excused


PLACEMENT = "InvalidArgumentError: Cannot assign a device for operation Sin: Could not satisfy "
ON_A_CARD = [
    ("jax.jit", "TypeError: lu does not accept dtype float16 at position 0.", True),
    ("jax.jit", "JaxRuntimeError: INVALID_ARGUMENT: Unsupported dtype F16 in getrf", True),
    ("jax.jit", "JaxRuntimeError: INVALID_ARGUMENT: Unsupported dtype BF16 in getrf", True),
    ("jax.jit", "TypeError: population_count does not accept dtype float16.", False),
    (
        "tensorflow.v1",
        f"{PLACEMENT}explicit device specification '/device:GPU:0' because no supported kernel "
        "for GPU devices is available.",
        True,
    ),
    (
        "tensorflow.v1",
        f"{PLACEMENT}explicit device specification '/device:GPU:0' because the node was colocated "
        "with a group of nodes that required incompatible device '/device:CPU:0'.",
        False,
    ),
    *(
        (
            "tensorflow.eager",
            "InvalidArgumentError: Could not satisfy device specification '/device:GPU:0'. "
            f"enable_soft_placement=0. Supported device types [{types}]. All available devices",
            types == "CPU",
        )
        for types in ("CPU", "GPU, CPU")
    ),
]


@pytest.mark.parametrize(("target", "message", "excused"), ON_A_CARD)
def test_on_a_card_only_a_missing_kernel_is_excused(target, message, excused):
    source = harness.checks(target, "sin(x)", IMAGE, dtype="float16")["forward"].source
    assert bool(limits.refusal(replace(source, device="gpu"), message)) == excused


def test_a_refused_tangent_is_excused_and_a_dropped_one_is_not():
    program = "cond(k > 0, lambda: x * x, lambda: x * x) + x"
    check = harness.checks("torch.eager", program, {"x": [2], "k": 1}, "jvp")["jvp"]
    message = "UncapturedHigherOrderOpError: Unsupported: Attempted to wrap a dual tensor input"
    assert check.verdict == "wrong" and limits.refusal(check.source, message)
    assert not limits.refusal(replace(check.source, derivative=Derivative.VJP), message)


def test_a_missing_rule_is_excused_under_the_compilers_own_exception_too():
    program, args = "segment_max(x, ids, num_segments=1)", {"x": [2], "ids": [0]}
    assert harness.checks("torch.aot_eager", program, args, "jvp")["jvp"].verdict == "unsupported"


def test_eager_mode_is_asked_with_only_the_ways_that_the_compiler_took():
    """This checkpoint, which a forward pass does not take, would spare eager mode its refusal."""
    ways = ["result changed in place", "reentrant checkpoint"]
    checks = harness.checks("torch.aot_eager", "exp(x)", {"x": [1, 2]}, "forward", options=ways)
    assert checks["forward"].verdict == "unsupported"


@pytest.mark.parametrize(
    ("program", "args", "message"),
    [
        (
            "scan(lambda c, s: (c * s, c + s), x, xs)",
            {"x": 2, "xs": [3, 4]},
            "RuntimeError: Expected init and carry to have same metadata but found: "
            "pair[0] differ in 'stride: (1, 2) vs (2, 1)'",
        ),
        (
            "boolean_mask(x, m)",
            {"x": [1, 2], "m": [True, False]},
            "BackendCompilerFailed: GuardOnDataDependentSymNode: Could not guard on data-dependent",
        ),
    ],
)
def test_a_refusal_of_one_op_excuses_no_other(program, args, message):
    for text, given, excused in (program, args, True), ("sin(x)", {"x": [1]}, False):
        source = harness.checks("torch.aot_eager", text, given, "forward")["forward"].source
        assert bool(limits.refusal(source, message)) == excused
        assert not limits.refusal(source, message.replace("stride", "shape").replace("guard", "do"))


def test_each_shipped_limit_is_known_by_its_exception_or_cites_its_source():
    library = harness.library()
    every = [limit for name in library.names for limit in library[name].limits]
    every += [limit for name in BUILT_IN for limit in limits_in(frameworks()[name].folder)]
    assert len(every) > 100
    assert [limit.reason for limit in every if not (limit.message or limit.source)] == []
