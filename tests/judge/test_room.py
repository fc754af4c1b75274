"""What rounding may do to a right answer passes, and a wrong answer in its place fails."""

import functools

import harness
import numpy as np
import pytest
from harness import library

from benchmarks.judge import spoil
from difftest.derivatives import VJP
from difftest.dtypes import FLOATS
from difftest.reference.truth import Truth
from difftest.spec.library import Library
from difftest.verdicts import Verdict

INF, NAN = np.inf, np.nan
GAMMA = np.euler_gamma
NEARLY_FLUSHED = [[1e-36, 1e-37], [1e-37, 1e-36]]


@pytest.mark.parametrize(
    ("program", "case", "derivative", "honest", "faulty"),
    [
        # tan(pi * x), where the product is rounded next to a pole
        ("digamma(x)", {"x": [-1 + 2e-16, 2]}, "forward", [-3.1e15, 1 - GAMMA], [-3.1e15, 0.4]),
        ("digamma(x)", {"x": [-1 + 2**-20]}, "forward", [-(2**20) + 1 - GAMMA], [-(2**19)]),
        # the output is worked out from 1 + x, and the second derivative from the output
        ("erfinv(x)", {"x": [1e-45]}, "hvp", [0], [1e-3]),
        # the count's tangent of zero meets the infinite mean
        ("nanmean(x, axis=1)", {"x": [[INF], [2]]}, "jvp", [NAN, 1], [NAN, NAN]),
        # out / x, whose derivative cancels
        ("reduce_prod(x)", {"x": [3], "dtype": "float32"}, "hvp", [1.2e-7], [1e-2]),
        # the log of a probability that is rounded next to 1
        ("log_ndtr(x)", {"x": [5], "dtype": "float32"}, "forward", [-2.98e-7], [-1e-3]),
        # the elimination flushes 1e-38 to zero
        ("slogdet(x)", {"x": NEARLY_FLUSHED, "dtype": "float32"}, "forward", -165.786, -166.5),
    ],
)
def test_what_a_usual_formula_loses_passes_and_no_more(
    court, program, case, derivative, honest, faulty
):
    assert not court(program, honest, derivative, **case).fails
    assert court(program, faulty, derivative, **case).fails


@pytest.mark.parametrize(
    ("program", "x", "right", "wrong"),
    [
        ("sqrt(x)", [INF], [INF], [NAN]),
        ("exp(x)", [NAN], [NAN], [INF]),
        ("logsumexp(x)", [INF, 2], INF, NAN),
        ("nanmean(x)", np.full(40_000, 2), 2, INF),
    ],
)
def test_only_a_sum_that_cancels_may_overflow_on_its_way(court, program, x, right, wrong):
    assert not court(program, right, "forward", x=x, dtype="float16").fails
    assert court(program, wrong, "forward", x=x, dtype="float16").fails
    there_and_back = {"x": [4e3] * 20 + [-4e3] * 19, "dtype": "float16"}
    assert court("reduce_sum(x)", INF, "forward", **there_and_back) == Verdict.UNDEFINED


def test_another_share_of_many_ties_is_no_bias():
    truth = Truth(harness.case("median(x, axis=0)", {"x": [[2] * 9] * 4}), library())
    assert spoil.judged(truth, VJP, np.full(36, 0.25)).verdict == Verdict.CONVENTION
    assert spoil.judged(truth, VJP, np.full(36, 0.24)).verdict == Verdict.WRONG


def test_a_matrix_of_zeros_has_nothing_to_flush(court):
    zeros = np.zeros((3, 3))
    truth = court.truth("matrix_norm(x)", "float32", x=zeros, t=np.linspace(1, 2, 9).reshape(3, 3))
    assert court.judge(truth, zeros, "hvp").verdict == Verdict.UNDEFINED
    assert court.judge(truth, zeros + 2).verdict == Verdict.WRONG


def test_a_large_answer_for_a_zero_is_a_loss(court):
    """out / x cancels in the second derivative, with terms of 1 / x."""
    truth = court.truth("reduce_prod(x)", "float32", x=[6e-12])
    assert court.judge(truth, [1e4], "hvp").is_loss
    assert not court.judge(truth, [1e-7], "hvp").is_loss


@pytest.mark.parametrize("seed", range(12))
def test_a_long_product_that_rounds_each_step_has_no_bias(court, seed):
    """A lane's elements share its roundings, so two lanes are two samples and not sixteen."""
    rounded = FLOATS["bfloat16"].round
    x = rounded(np.random.default_rng(seed).uniform(1, 3, (8, 2)))
    factors = rounded(rounded(x * rounded(1.3)) + rounded(0.7))
    product = functools.reduce(lambda a, b: rounded(a * b), factors)
    answer = rounded(rounded(product / factors) * rounded(1.3))
    truth = court.truth("reduce_prod(x * 1.3 + 0.7, axis=0)", "bfloat16", x=x)
    assert not court.judge(truth, answer).verdict.fails
    assert court.judge(truth, 2 * answer).verdict.fails


def test_an_answer_below_its_own_rounding_is_not_judged_and_is_no_match(court):
    truth = court.truth("sin(x)", x=1e9, dtype="float32")
    found = court.judge(truth, np.cos(1e9))
    assert (found.verdict, found.elements, found.judged) == (Verdict.UNDEFINED, 1, 0)


def test_a_running_sum_may_be_the_total_less_the_rest(court):
    case = {"x": [1, 2], "g": [1e4, 0.06], "dtype": "float32"}
    assert court("cumsum(x)", [1e4 + 0.06, 0.0605], **case) == Verdict.IMPRECISE
    assert court("cumsum(x)", [1e4 + 0.06, 1], **case) == Verdict.WRONG


def test_a_spec_need_not_say_that_it_is_elementwise_for_its_tail_to_be_a_loss(tmp_path):
    (tmp_path / "own.yaml").write_text(
        "op: own(x)\ndraw: {x: floats(shapes())}\ncalls: {torch: x}\nreference:\n"
        "  forward: special.expit(x)\n  vjp: {x: g * special.expit(x) * special.expit(-x)}\n"
    )
    specs = Library([tmp_path / "own.yaml"])
    truth = Truth(harness.case("own(x)", {"x": [30, 0]}, "float32", specs=specs), specs)
    assert spoil.judged(truth, VJP, np.array([0, 0.25])).is_loss
    assert spoil.judged(truth, VJP, np.array([0.01, 0.25])).verdict == Verdict.WRONG


@pytest.mark.parametrize(
    ("program", "case", "derivative", "honest", "faulty"),
    [
        ("mish(x)", {"x": [4e5], "dtype": "float32"}, "vjp", [1], [0]),
        ("tan(x)", {"x": [0, -3], "dtype": "bfloat16"}, "vjp", [1, 1.02], [0, 0]),
        ("i1e(x)", {"x": [0, 2], "dtype": "bfloat16"}, "vjp", [0.5, -0.0144], [1, -0.0144]),
        # a constant second derivative, or 0 times the NaN
        ("square(x)", {"x": [NAN]}, "hvp", [NAN], [4]),
        ("square(x)", {"x": [NAN]}, "hvp", [2], [0]),
        # what underflows late in a lane, or in another segment
        ("cumprod(x)", {"x": [1e-200] * 3}, "vjp", [1, 1e-200, 0], [2, 1e-200, 0]),
        ("segment_prod(x, [0, 0, 1])", {"x": [1e-200, 1e-200, 3]}, "vjp", [0, 0, 1], [0, 0, 2]),
        ("matrix_norm(x)", {"x": [[4, 1e-30], [0, 3]]}, "vjp", [[0.8, 2e-31], [0, 0.6]], np.eye(2)),
        # out / x cancels in a lane with no zero, whatever the other lanes hold
        ("cumprod(x)", {"x": [[0, 3]], "dtype": "float16"}, "hvp", [[0, 4.9e-4]], [[0, 0.1]]),
        # the square of the mean's rounding
        ("variance(x)", {"x": [2.2] * 3, "dtype": "float32"}, "forward", 5.7e-14, 1e-6),
    ],
)
def test_room_goes_no_further_than_its_reason(court, program, case, derivative, honest, faulty):
    assert not court(program, honest, derivative, **case).fails
    assert court(program, faulty, derivative, **case).fails


def test_lanes_that_underflow_are_a_loss_and_no_bias(court):
    x = np.array([[3, 4], *[[3e-223, 4e-223]] * 4])
    found = court.judge(court.truth("vector_norm(x, axis=1)", x=x), (x > 1) * [0.6, 0.8])
    assert found.is_loss
