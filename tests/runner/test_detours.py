"""Which detours a run takes, and what it makes of a failure on one."""

from dataclasses import replace
from itertools import combinations

import harness
import pytest

from difftest import ways
from difftest.answer import Answer
from difftest.derivatives import THIRD, VJP
from difftest.judge.verdict import judge
from difftest.reference.truth import Truth, after_its_choice
from difftest.results import coverage, store
from difftest.runner.detours import Itinerary
from difftest.runner.plan import Allowance
from difftest.runner.request import Request
from difftest.targets import frameworks

KERNELS = """
import torch

class Product(torch.autograd.Function):
    @staticmethod
    def forward(ctx, x, y):
        ctx.save_for_backward(x, y)
        return x * y

    @staticmethod
    def backward(ctx, g):
        x, y = ctx.saved_tensors
        return g * y, {for_y}
"""
SPEC = """
op: product(x, y)
extends: multiply
draw: {shape: '(3,)', y: floats(shape)}
calls:
  torch: {import: kernels, call: 'kernels.Product.apply(x, y)'}
"""


def _dealt(mode, spec=None, **asked):
    spec = spec or harness.library()["exp"]
    allowance = Allowance(Request(**asked), spec, mode, mode.cost)
    itinerary = Itinerary(allowance, "key")
    turns = range(allowance.signatures)
    return allowance, [d for turn in turns for d in itinerary.next(turn, lambda detour: True)]


def _mode(target):
    framework, name = target.split(".")
    return next(mode for mode in frameworks()[framework].modes if mode.name == name)


def test_nightly_takes_every_pair_of_ways_where_nothing_compiles():
    mode = _mode("torch.eager")
    taken = {detour.ways for detour in _dealt(mode, profile="nightly")[1]}
    of_the_vjp = [way for way in ways.among(mode.options) if VJP in ways.WAYS[way].derivatives]
    pairs = {frozenset(pair) for pair in combinations(of_the_vjp, 2) if ways.go_together(pair)}
    assert len(pairs) > 100 and pairs <= taken
    assert max(map(len, taken)) == 2


@pytest.mark.parametrize("target", ["torch.aot_eager", "jax.jit", "tensorflow.xla"])
def test_nightly_takes_every_way_and_derivative_on_a_compiled_target(target):
    mode = _mode(target)
    dealt = _dealt(mode, profile="nightly")[1]
    assert {way for detour in dealt for way in detour.ways} == ways.among(mode.options)
    assert {detour.derivative for detour in dealt if not detour.ways} == set(mode.further)


@pytest.mark.parametrize("asked", [{"profile": "smoke"}, {"ways": ("none",)}])
def test_some_runs_take_none(asked):
    assert _dealt(_mode("torch.eager"), **asked)[1] == []


def test_an_own_op_gets_the_basic_ways_unless_it_asks():
    own, mode = replace(harness.library()["exp"], own_calls=True), _mode("torch.eager")
    basic = {word for word, way in ways.WAYS.items() if way.is_basic}
    for spec, wanted in (own, basic), (replace(own, ways=("autocast",)), {*basic, "autocast"}):
        dealt = _dealt(mode, spec, profile="nightly")[1]
        assert {way for detour in dealt for way in detour.ways} == wanted
        assert {detour.derivative for detour in dealt} == {VJP}


def _run(folder, *arguments):
    harness.installation(arguments[arguments.index("--target") + 1].partition(".")[0])
    done = harness.difftest("run", *arguments, "--no-baseline", "--out", "out", cwd=folder)
    return done, store.load(folder / "out")


@pytest.mark.parametrize(
    ("for_y", "triggers"),
    [
        ("g * x", []),
        ("g * x * ctx.needs_input_grad[0]", [ways.SOME_INPUTS]),
        ("g * x * 2", ["any input"]),
    ],
)
def test_the_trigger_names_the_way_only_if_the_fault_needs_it(tmp_path, for_y, triggers):
    (tmp_path / "kernels.py").write_text(KERNELS.format(for_y=for_y))
    (tmp_path / "product.yaml").write_text(SPEC)
    options = "--target torch.eager --dtype float32 --signatures 8 --values 6 --no-examples"
    done, results = _run(tmp_path, "product.yaml", *options.split(), "--way", ways.SOME_INPUTS)
    assert [finding.trigger for finding in results.findings] == triggers, done.stdout
    assert {finding.op for finding in results.findings} <= {"product"}


def test_a_way_that_fails_whatever_the_op_is_one_finding(tmp_path):
    options = "--target torch.eager --derivative jvp --signatures 1 --values 1 --way functionalize"
    _, results = _run(tmp_path, "sin", "exp", *options.split())
    (finding,) = results.findings
    assert (finding.op, finding.verdict, finding.trigger) == ("program", "missing", "functionalize")
    assert coverage.ways_taken(results.counts)["functionalize"] >= 2
    assert harness.difftest("replay", "out", finding.id, cwd=tmp_path).returncode == 1


def test_a_way_that_was_named_and_did_not_run_is_no_pass(tmp_path):
    options = "--target torch.eager --signatures 1 --values 1"
    done, _ = _run(tmp_path, "sin", *options.split(), "--way", ways.SOME_INPUTS)
    assert done.returncode == 3
    assert f"The way {ways.SOME_INPUTS!r} was not checked" in done.stderr


@pytest.mark.slow
def test_a_third_derivative_is_not_blamed_for_its_hvp(tmp_path):
    options = "--target torch.eager --derivative third --dtype float64 --signatures 2"
    _, results = _run(tmp_path, "sinc", *options.split())
    assert {f.derivative for f in results.findings if f.trigger == "zero"} == {"hvp"}
    assert any(c.derivative == THIRD and c.verdict == "match" for c in results.counts)


@pytest.mark.parametrize(
    ("program", "out", "right", "another"),
    [
        ("dropout(x)", [-2, 0, 8], [2, 0, 2], [2, 2, 0]),
        ("rrelu(x)", [-0.25, -0.625, 4], [0.25, 0.3125, 1], [0.3125, 0.25, 1]),
    ],
)
def test_a_random_op_is_held_to_its_own_choice(program, out, right, another):
    case = harness.case(program, {"x": [-1, -2, 4]})
    truth = after_its_choice(Truth(case, harness.library()), [case.dtype.round(out)])
    answers = (Answer([case.dtype.round(values)], ["float64"]) for values in (right, another))
    assert [judge(truth, VJP, answer).verdict for answer in answers] == ["match", "wrong"]


def test_a_choice_that_the_op_cannot_make_is_wrong():
    case = harness.case("rrelu(x)", {"x": [-1]})
    out = Answer([case.dtype.round([-0.5])], ["float64"])
    truth = after_its_choice(Truth(case, harness.library()), out.values)
    assert judge(truth, harness.Derivative.FORWARD, out).verdict == "wrong"


def test_a_random_op_inside_a_program_is_refused():
    done = harness.difftest("check", "dropout(x) * 2", "x=[1,2]")
    assert done.returncode == 2 and "it must be the whole program" in done.stderr


def test_a_worker_that_an_exception_has_spoilt_is_replaced():
    given = "split(x, 1)", {"x": [2.0]}, "hvp"
    raised = harness.checks("torch.aot_eager", *given, options=[ways.VIEW_INPUT])["hvp"]
    after = harness.checks("torch.eager", "sin(x)", {"x": [1.0]}, "jvp")["jvp"]
    assert (raised.verdict, after.verdict) == ("error", "match")


def test_so_is_one_in_which_a_loop_was_refused():
    program = "scan(lambda c, s: (boolean_mask(c, m), s), x, xs)"
    args = {"x": [2.0], "m": [True], "xs": [[1.0]]}
    refused = harness.checks("tensorflow.function", program, args)["vjp"]
    options = [ways.CHECKPOINT, ways.OUTSIDE]
    after = harness.checks("tensorflow.function", "-x", {"x": [2.0]}, options=options)["vjp"]
    assert (refused.verdict, after.verdict) == ("unsupported", "match")


def test_a_run_of_one_op_takes_each_way_several_times_on_a_compiled_target():
    mode, asked = _mode("tensorflow.function"), {"specs": ("exp",), "targets": ("*.function",)}
    dealt = _dealt(mode, harness.library()["exp"], profile="nightly", **asked)[1]
    for way in ways.among(mode.options):
        assert sum(way in detour.ways for detour in dealt) >= 3
