"""A refusal is excused only where it is known, so a release that drops a gradient fails."""

import harness
import pytest

from difftest.spec.library import Library
from difftest.targets import limits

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
