"""Failures of one real fault, however they were first met, shrink to one id."""

import re

import harness
import numpy as np
import pytest

from difftest.derivatives import VJP
from difftest.triage.identity import Identity, identify
from difftest.triage.shrink import Shrinker
from difftest.verdicts import Verdict


def counting(*shape):
    return (2 + np.arange(np.prod(shape)) / 8).reshape(shape).tolist()


def int32(values):
    return {"int32": values}


LOOP_IN_A_BRANCH = (
    "cond(j > 0, lambda: while_loop(lambda i, a, b: i < n, lambda i, a, b: (i + 1, a * b, a * x), "
    "(0, x, y))[1], lambda: x * x)"
)

# The trigger, and then: target, spelling, program, args, dtype
MET = {
    "an axis too many": (
        "int32 indices, rank 2 or more", "torch.eager", "torch.gather", "gather(x, i)",
        {"x": counting(2, 2, 2), "i": int32([0, 1])}, "float32"),
    "empty tensors and a second carry": (
        "nested control flow, with while_loop", "tensorflow.xla", "tf.cond", LOOP_IN_A_BRANCH,
        {"x": [], "y": [], "n": int32(0), "j": int32(0)}, "float32"),
    "a constant of rank 0": (
        "constant branch", "paddle.static", None, "cond(k > 0, lambda: 1.0, lambda: x * x)",
        {"x": 2, "k": int32(0)}, "float32"),
    "an input under another name": (
        "branch returns its input, input used again", "paddle.static", None,
        "(lambda t: cond(k > 0, lambda: t, lambda: t * t) + t)(x)", {"x": [2], "k": int32(1)},
        "float32"),
    "an empty tensor of rank 2": (
        "empty tensor", "paddle.legacy", None,
        "switch_case(k, [lambda: x * x, lambda: x * x])", {"x": [[], []], "k": int32(1)},
        "float32"),
    "operands that are equal but for the sign": (
        "tie", "tensorflow.eager", None, "hypot(x, y)", {"x": [2], "y": [-2]}, "float32"),
    "a subnormal that is read as zero": (
        "zero", "tensorflow.eager", "tf.math.xdivy", "xdivy(x, y)",
        {"x": [1e-40], "y": [2]}, "float32"),
    "a sum that rounds to zero": (
        "zero", "jax.eager", "jax.scipy.special.i0", "i0(x + 0.7)", {"x": [-0.7]}, "bfloat16"),
    "a subnormal among tiny numbers": (
        "tiny magnitude", "torch.eager", "torch.atan2", "atan2(x, y)",
        {"x": [2e-5], "y": [2e-3]}, "float16"),
    "a tie among large numbers": (
        "large magnitude", "torch.eager", None, "l2_normalize(x)", {"x": [1e30, 1e30]}, "float32"),
}  # fmt: skip


@pytest.mark.parametrize("how", MET)
def test_the_trigger_does_not_depend_on_how_a_fault_was_met(how):
    trigger, target, spelling, program, args, dtype = MET[how]
    op = re.search(r"(\w+)\(", program)[1]
    checks = harness.checks(target, program, args, pin=spelling and (op, spelling), dtype=dtype)
    failed = next(check for check in checks.values() if check.verdict.fails)
    shrunk = Shrinker(harness.executor(), failed).shrink()
    assert identify(shrunk, (op, spelling)).trigger == trigger


def test_a_wrong_value_that_a_sum_drowns_is_filed_under_its_own_op():
    checks = harness.checks("paddle.static", "x * 1.3 + 1048576.0", {"x": [0.1]})
    assert (checks["forward"].verdict, checks["vjp"].verdict) == ("match", "wrong")
    found = identify(Shrinker(harness.executor(), checks["vjp"]).shrink(), ("add", "operator"))
    assert (found.op, found.derivative) == ("multiply", "forward")


def test_an_exception_has_one_id_for_all_wirings_and_another_for_other_input():
    def raising(trigger, words="ValueError Sum operator should have a tensor"):
        return Identity("cond", "paddle", "cond", VJP, Verdict.ERROR, trigger).raising(words)

    own = raising("empty tensor, several outputs")
    assert own == raising("empty tensor, nested control flow")
    assert own not in (raising("several outputs"), raising("empty tensor", "KeyError it is no key"))
    assert not raising("empty tensor", "AssertionError")
