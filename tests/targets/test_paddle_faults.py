"""Faults of Paddle 3.3.1 get their verdicts, and a death costs one check."""

import sys

import numpy as np
import pytest
from harness import checks, installation

from difftest.triage import repro
from difftest.verdicts import Verdict
from difftest.workers.scripts import run_script

X = [1.0, 2.0]
LOOP = "while_loop(lambda i, a: i < n, lambda i, a: (i + 1, {}), (0, {}))[1]"
ABORT = LOOP.format("x * x", "x * 1.0")
RANK_5 = {"x": [[[[[1.0, 2.0], [3.0, 4.0]], [[5.0, 6.0], [7.0, 8.0]]]]]}


@pytest.fixture(autouse=True)
def pinned_version():
    if (version := installation("paddle").version) != "3.3.1":
        pytest.skip(f"these faults were seen in Paddle 3.3.1, and this is {version}")


@pytest.mark.parametrize(
    ("program", "k", "observed"),
    [
        ("cond(k > 0, lambda: x, lambda: 2.0 * x) + x", 1, [1, 1]),
        ("switch_case(k, [lambda: x, lambda: 2.0 * x]) + x", 0, [1, 1]),
        ("cond(k > 0, lambda: stop_gradient(2.0 * x), lambda: 5.0 * x) + x", 0, [1, 1]),
    ],
)
def test_static_loses_a_branch_of_the_gradient(program, k, observed):
    check = checks("paddle.static", program, {"x": X, "k": k})["vjp"]
    assert (check.verdict, check.answer.values[0].tolist()) == (Verdict.WRONG, observed)
    assert checks("paddle.eager", program, {"x": X, "k": k})["vjp"].verdict == Verdict.MATCH


def test_a_constant_branch_cuts_off_the_other():
    program = "cond(k > 0, lambda: [1.0, 1.0], lambda: x * x)"
    assert checks("paddle.static", program, {"x": X, "k": 0})["vjp"].verdict == Verdict.MISSING


@pytest.mark.parametrize("mode", ["eager", "static"])
def test_max_over_two_of_five_axes(mode):
    check = checks(f"paddle.{mode}", "reduce_max(x, axis=(2, 3))", RANK_5)["vjp"]
    assert check.verdict in (Verdict.WRONG, Verdict.NONFINITE)  # it reads uninitialised memory


def test_an_eager_loop_overwrites_its_input():
    check = checks("paddle.eager", LOOP.format("a * x", "x"), {"x": X, "n": 2}, "forward")
    assert check["forward"].verdict == Verdict.WRONG
    assert check["forward"].answer.values[0].tolist() == [1, 16]


def test_a_static_scalar_passes_through_float32():
    check = checks("paddle.static", "1.3 * x", {"x": [1.0]})["forward"]
    assert (check.verdict, check.answer.values[0][0]) == (Verdict.WRONG, 1.2999999523162842)


def test_an_abort_costs_one_check():
    check = checks("paddle.static", ABORT, {"x": [1.0, 2.0, 3.0], "n": 2})["vjp"]
    assert check.verdict == Verdict.CRASH
    assert "signal 6" in check.message.splitlines()[0]
    assert checks("paddle.static", "x * x", {"x": X})["vjp"].verdict == Verdict.MATCH


def test_a_repro_shows_the_fault_where_to_static_drops_its_results(tmp_path):
    """In float16 the number that stands for "no value" overflows, and so equals infinity."""
    found = checks("paddle.to_static", "split(x, 2)[1]", {"x": [2, np.inf]}, dtype="float16")[
        "forward"
    ]
    assert found.verdict == "error"
    (script := tmp_path / "repro.py").write_text(repro.script(found, "It drops them.", 10))
    assert run_script(sys.executable, script, None, 300)[0] == "failing"
