"""Real faults in the pinned versions, and results that look wrong and are not."""

from dataclasses import replace
from math import nan

import harness
import numpy as np
import pytest

from difftest.checking.consistency import SignatureChecks

CUBE = "cond(x > 0, lambda: x * x * x, lambda: 3.0 * x)"
LOOP = "while_loop(lambda i, a: i < n, lambda i, a: (i + 1, a * x), (0, x))[1]"
PICK = "switch_case(k, [lambda: x * x, lambda: 3.0 * x])"
RAW = {"pin": ("gather", "tf.raw_ops.GatherV2")}
PAIR = [[1, 2], [3, 4]]

# target, program, args, the derivative judged, its verdict, the right value, how it is run
FAULTS = [
    ("tensorflow.cc", "gather(x, [1, 1], axis=-1)", {"x": [1, 2]}, "vjp", "error", [0, 2], RAW),
    ("tensorflow.cc", "reduce_max(x, axis=0)", {"x": [1, 2]}, "vjp", "error", [0, 1],
     {"options": ["int64 tensor attribute"]}),
    ("tensorflow.eager", "gather(x, i, axis=1, batch_dims=1)",
     {"x": PAIR, "i": {"int16": [[0], [1]]}}, "vjp", "error", [[1, 0], [0, 1]], {}),
    ("tensorflow.xla", "reduce_max(x)", {"x": [4, nan, 1]}, "forward", "wrong", nan,
     {"dtype": "float32"}),
    ("tensorflow.function", PICK, {"x": [1, 2], "k": 0}, "jvp", "error", [2, 4], {}),
    ("tensorflow.xla", f"cond(k > 0, lambda: {LOOP}, lambda: 2.0 * x)",
     {"x": [1, 2], "k": 1, "n": 2}, "vjp", "error", [3, 12], {}),
    ("tensorflow.v1", "cond(k > 0, lambda: x + x, lambda: x)", {"x": [1, 2], "k": 1},
     "vjp", "error", [2, 2], {}),
    ("jax.jit", "reduce_max(x)", {"x": [1] * 2000 + [nan] + [1] * 2095}, "forward", "wrong", nan,
     {}),
    ("torch.inductor", "reduce_max(x * 1.3 + 0.7, axis=-1)", {"x": [[0.3, 1.7, 0.9]]},
     "vjp", "nonfinite", [[0, 1.3, 0]], {"dtype": "bfloat16"}),
    ("torch.eager", f"{CUBE} + x * x", {"x": 2}, "hvp", "wrong", 14, {}),
    ("torch.eager", f"{CUBE} + x", {"x": 2}, "jvp", "wrong", 13, {}),
    ("torch.eager", LOOP, {"x": [1, 2], "n": 0}, "vjp", "wrong", [1, 1], {}),
    ("torch.eager", "gather(x, [0, 1])", {"x": PAIR}, "forward", "wrong", PAIR, {}),
]  # fmt: skip

# target, program, args, its verdict, what the framework gives, how it is run
NOT_FAULTS = [
    ("torch.eager", "reduce_max(x, axis=0)", {"x": [2, 2, 1]}, "convention", [1, 0, 0],
     {"pin": ("reduce_max", "max")}),
    ("jax.eager", "cummax(x)", {"x": [3, 3, 3]}, "convention", [0.25, 0.25, 0.5],
     {"cotangent": [0, 0, 1]}),
    ("jax.eager", "abs(x)", {"x": 0}, "convention", 1, {}),
    ("jax.jit", PICK, {"x": 2, "k": -1}, "convention", 4, {}),
    ("tensorflow.eager", "cond(k > 0, lambda: 1.0, lambda: x * x)", {"x": 2, "k": 1}, "match",
     None, {}),
    ("torch.eager", "where(x > 0, sqrt(x), 2.0 * x)", {"x": [4, -1]}, "convention", [0.25, nan],
     {}),
    ("jax.eager", "where(x > 0, sqrt(x), 2.0 * x)", {"x": [4, -1]}, "convention", [0.25, nan], {}),
    ("jax.eager", "expm1(x)", {"x": -20}, "imprecise", 0, {"dtype": "float32"}),
    ("torch.eager", "gather(x, i)", {"x": [1, 2], "i": [0] * 600}, "imprecise", [256, 0],
     {"dtype": "bfloat16", "pin": ("gather", "torch.index_select")}),
]  # fmt: skip


def label(value):
    return value[:40] if isinstance(value, str) else ""


@pytest.mark.parametrize(
    ("target", "program", "args", "derivative", "verdict", "right", "more"), FAULTS, ids=label
)
def test_faults(target, program, args, derivative, verdict, right, more):
    checks = harness.checks(target, program, args, derivative.replace("forward", "vjp"), **more)
    (failed,) = [check for check in checks.values() if check.verdict.fails]
    assert failed.verdict == verdict
    assert failed.derivative == derivative or target == "tensorflow.v1"  # its forward may raise too
    np.testing.assert_allclose(failed.truth.answer(derivative)[0], right)


@pytest.mark.parametrize(
    ("target", "program", "args", "verdict", "observed", "more"), NOT_FAULTS, ids=label
)
def test_not_faults(target, program, args, verdict, observed, more):
    checks = harness.checks(target, program, args, **more)
    assert not checks["forward"].verdict.fails
    assert checks["vjp"].verdict == verdict
    np.testing.assert_equal(checks["vjp"].answer.values[0], observed)


def test_two_modes_that_disagree_at_nan_are_inconsistent():
    program, args = "reduce_max(x)", {"x": [1, nan, 2]}
    eager, jit = (harness.checks(t, program, args)["vjp"] for t in ("jax.eager", "jax.jit"))
    assert eager.verdict == jit.verdict == "undefined"
    rivals = SignatureChecks()
    rivals.add(eager)
    rivals.add(replace(jit, truth=eager.truth))
    assert [check.verdict for check in rivals.settled()] == ["inconsistent"] * 2


def test_a_deliberate_refusal_is_unsupported_with_its_reason():
    args = {"x": [[1, 2, 3], [4, 5, 6]], "i": [[0, 0], [2, 1]]}
    check = harness.checks("tensorflow.cc", "gather(x, i, axis=1, batch_dims=-1)", args)["vjp"]
    assert check.verdict == "unsupported" and "negative batch_dims" in check.judgement.reason
