"""Each Paddle mode is what it says, and carries every dtype and option faithfully."""

import numpy as np
import pytest
from harness import checks, executor

from difftest.cases.model import DYNAMIC, STRIDED
from difftest.targets.limits import refusal
from difftest.verdicts import Verdict
from difftest.workers.process import Timeout

MODES = ("eager", "static", "to_static", "legacy")
COND = "cond(k > 0, lambda: sin(x) * x, lambda: 3.0 * x)"
ARGS = {"x": [1.5, 2.0], "k": 1}

# Appended to a source, this makes `run` raise what it saw.
SPY = """
from unittest import mock
plain_run = run

def run(**args):
    Block, Executor = paddle.base.framework.Block, paddle.static.Executor
    def spy(owner, name):
        return mock.patch.object(owner, name, autospec=True, side_effect=getattr(owner, name))
    with spy(Block, "_sync_with_cpp") as synced, spy(Executor, "run") as ran:
        plain_run(**args)
    raise RuntimeError({seen})
"""


def amended(check, addition):
    """The reply to a check's source with more source after it."""
    case, setting = check.source.arguments([check.case]), check.config
    with executor().supervisor.pool.worker(setting.installation, "cpu") as worker:
        (reply,) = worker.ask(check.source.text + addition, [case], Timeout(60), 1)
    return reply


def seen(mode, expression):
    check = checks(f"paddle.{mode}", COND, ARGS)["vjp"]
    assert check.verdict == Verdict.MATCH
    return amended(check, SPY.format(seen=expression)).failure.message.removeprefix(
        "RuntimeError: "
    )


@pytest.mark.parametrize("mode", MODES)
def test_only_legacy_syncs_blocks_and_only_programs_are_executed(mode):
    expected = [mode == "legacy", mode in ("static", "legacy")]
    assert seen(mode, "[synced.called, ran.called]") == str(expected)


def test_static_differentiates_an_if_op():
    ops = "[op.name() for op in ran.call_args.args[1].global_block().ops]"
    assert seen("static", f"{ops}.count('pd_op.if')") == "2"


def test_legacy_differentiates_conditional_blocks():
    ops = "[op.type for op in ran.call_args.args[1].global_block().ops]"
    assert seen("legacy", f"{ops}.count('conditional_block_grad')") == "2"


def test_to_static_builds_a_program():
    ops = "[op.name() for op in derive.main_program.global_block().ops]"
    assert seen("to_static", f"'pd_op.if' in {ops}") == "True"


@pytest.mark.parametrize(
    ("damage", "what"),
    [
        ("block.ops.pop()", "ops"),
        ("block.vars.pop('x@GRAD')", "variables"),
        ("block.vars['x'].desc = mock.Mock(stop_gradient=lambda: True)", "stop_gradient"),
        ("program.blocks.pop()", "blocks"),
    ],
)
def test_a_block_that_differs_from_its_description_raises(damage, what):
    addition = (
        "\nplain_check = check_blocks\n"
        "def check_blocks(program):\n"
        f"    block = program.global_block()\n    {damage}\n    plain_check(program)\n"
    )
    reply = amended(checks("paddle.legacy", COND, ARGS)["vjp"], addition)
    assert (
        reply.failure.message.splitlines()[0]
        == f"AssertionError: Python and C++ disagree on {what}"
    )


def test_legacy_patches_only_what_the_program_calls_and_names_it():
    check = checks("paddle.legacy", COND, ARGS)["vjp"]
    patches = 'logical_not=legacy_op("logical_not"), sin=legacy_op("sin")'
    assert f"mock.patch.multiple(paddle, {patches})" in check.source.text
    shims = " ".join(check.config.mode.shims)
    assert "paddle.logical_not" in shims and "paddle.sin," in shims
    assert "mock" not in checks("paddle.legacy", "x * x", {"x": 2.0})["vjp"].source.text


@pytest.mark.parametrize("mode", ["eager", "static", "legacy"])
@pytest.mark.parametrize(("derivative", "right"), [("jvp", [3, 12]), ("hvp", [6, 12])])
def test_forward_mode_and_second_order(mode, derivative, right):
    check = checks(f"paddle.{mode}", "x * x * x", {"x": [1.0, 2.0]}, derivative)[derivative]
    assert check.answer.values[0].tolist() == right


@pytest.mark.parametrize("mode", MODES)
def test_float64_literals_stay_exact(mode):
    check = checks(f"paddle.{mode}", "x * [1.3, 0.1]", {"x": [1.0, 1.0]})["vjp"]
    assert check.answer.values[0].tolist() == [1.3, 0.1]


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("x", [[1.5, -3.0], 2.5])
def test_bfloat16_travels_both_ways(mode, x):
    found = checks(f"paddle.{mode}", "x * x", {"x": x}, dtype="bfloat16")
    assert found["forward"].answer.dtypes[0] == "bfloat16"
    assert np.array_equal(found["vjp"].answer.values[0], 2 * np.array(x))


@pytest.mark.parametrize("mode", MODES)
def test_options_reach_a_batched_gather(mode):
    args = {"x": [[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]], "i": [[0, 0], [2, 1]]}
    program = "gather(x, i, axis=1, batch_dims=1)"
    check = checks(f"paddle.{mode}", program, args, options=[STRIDED, DYNAMIC])["vjp"]
    assert check.answer.values[0].tolist() == [[2, 0, 0], [0, 1, 1]]
    look = "x.is_contiguous()" if mode == "eager" else "-1 not in x.shape"
    addition = f"\nplain_f = f\ndef f(x, i):\n    assert not ({look})\n    return plain_f(x, i)\n"
    if mode == "to_static":
        addition = SPY.format(seen="list(derive.inputs[0].shape)")
    failure = amended(check, addition).failure
    assert (failure and failure.message) == (
        "RuntimeError: [-1, -1]" if mode == "to_static" else None
    )


@pytest.mark.parametrize("mode", MODES)
def test_a_missing_kernel_is_a_refusal_on_the_first_line(mode):
    check = checks(f"paddle.{mode}", "reduce_max(x)", {"x": [1.0, 2.0]}, dtype="float16")["vjp"]
    assert check.verdict == Verdict.UNSUPPORTED
    assert "float16" in check.message.splitlines()[0]


@pytest.mark.parametrize("mode", ["eager", "static", "legacy"])
def test_no_second_order_is_a_refusal(mode):
    check = checks(f"paddle.{mode}", "reduce_max(x)", {"x": [1.0, 2.0]}, "hvp")["hvp"]
    assert check.verdict == Verdict.UNSUPPORTED


def test_a_function_that_takes_no_legacy_variable_is_a_refusal():
    check = checks("paddle.legacy", "sin(x)", {"x": 2.0})["vjp"]
    reply = amended(check, "\ndef sin(x):\n    return paddle.maximum(x, x)\n")
    if not reply.failure:
        pytest.skip("this version's paddle.maximum takes legacy Variables")
    assert "legacy Variables" in refusal(check.source, reply.failure.message).reason


def test_a_cotangent_of_rank_7_is_not_sliced_to_make_it_strided():
    args = {"x": [[[[[2.0]]]]], "i": [[[0]]]}
    found = checks("paddle.eager", "gather(x, i)", args, options=["non-contiguous input"])
    assert found["vjp"].verdict == "match"


def test_short_indices_of_unknown_shape_are_widened_before_their_shape_is_asked():
    args = {"x": [2.0], "i": np.array([0], np.int16)}
    assert (
        checks("paddle.static", "gather(x, i)", args, options=[DYNAMIC])["vjp"].verdict == "match"
    )
