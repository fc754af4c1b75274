import numpy as np
import pytest

from difftest.answer import Answer
from difftest.derivatives import FORWARD, HVP, JVP, VJP
from difftest.judge.reasons import Reason
from difftest.judge.verdict import judge

NAN, INF = np.nan, np.inf


@pytest.mark.parametrize(
    ("dtype", "factor", "verdict"),
    [
        ("float64", 1 + 2e-15, "match"),
        ("float64", 1 + 1e-10, "imprecise"),
        ("float64", 1 + 6e-8, "wrong"),
        ("float32", 1 + 1e-6, "match"),
        ("float32", 1 + 1e-4, "imprecise"),
        ("float32", 1.001, "wrong"),
        ("float16", 1.002, "match"),
        ("float16", 1.05, "wrong"),
        ("bfloat16", 1.15, "wrong"),
    ],
)
def test_rounding_follows_the_dtype(court, dtype, factor, verdict):
    assert court("sin(x)", np.cos(0.5) * factor, x=0.5, dtype=dtype) == verdict


def test_rounding_follows_the_conditioning(court):
    off = {"dtype": "float32", "derivative": FORWARD}
    assert court("sin(x)", np.sin(1e4) + 0.003, x=1e4, **off) == "match"
    assert court("sin(x)", np.sin(1.0) + 0.003, x=1, **off) == "wrong"
    assert court("reduce_sum(x)", 0, x=[1e8, 1, -1e8], **off) == "undefined"
    assert court("reduce_sum(x)", 1e4, x=[1e8, 1, -1e8], **off) == "wrong"


def test_a_large_element_does_not_excuse_a_small_one(court):
    assert court("x * 2.0", [2e6, 2.1], x=[1, 1], g=[1e6, 1], dtype="float32") == "wrong"


def test_each_loss_of_accuracy_is_named(court):
    many = court.truth("gather(x, i)", x=[1, 2], i=[0] * 600, dtype="bfloat16")
    losses = [
        (Reason.SMALL_BESIDE_THE_TERMS, court.truth("sqrt(x)", x=4), 0.25 + 1e-10),
        (Reason.SMALL_BESIDE_THE_TERMS, court.truth("expm1(x)", x=-20, dtype="float32"), 0),
        (Reason.SUMMED, many, [256, 0]),
    ]
    for reason, truth, observed in losses:
        found = court.judge(truth, observed)
        assert (found.verdict, found.reason) == ("imprecise", reason)
    assert court.judge(many, [600, 1]).verdict == "wrong"


def test_an_op_that_sums_nothing_is_not_excused_by_summing(court):
    x = np.arange(200.0)
    case = {"x": x, "dtype": "bfloat16"}
    assert court("reduce_max(x)", 100, FORWARD, **case) == "wrong"
    assert court("reduce_max(x)", 0.5 * (x == 199), **case) == "wrong"
    assert court("x * y", x / 2, FORWARD, y=1, **case) == "wrong"
    assert court("abs(x)", 0, x=1, g=1e-7, dtype="float32") == "wrong"


def test_selecting_by_arithmetic_is_only_imprecise(court):
    case = {"x": 3, "y": 2, "t": {"x": 0.0036, "y": 2114}, "dtype": "float32"}
    assert court("maximum(x, y)", 0.00366211, JVP, **case) == "imprecise"
    assert court("maximum(x, y)", 0, JVP, **case) == "wrong"


def test_a_running_maximum_sums_its_cotangents(court):
    x = -np.arange(600.0)
    assert court("cummax(x)", 256 * (x == 0), x=x, dtype="bfloat16") == "imprecise"


def test_a_subnormal_input_may_be_read_as_zero(court):
    found = court.judge(court.truth("x * y", x=1e-40, y=1e30, dtype="float32"), 0, FORWARD)
    assert (found.verdict, found.reason) == ("convention", Reason.SUBNORMAL)
    assert court("relu(x)", 0, x=1e-40, dtype="float32") == "convention"
    assert court("relu(x)", 2, x=1e-40, dtype="float32") == "wrong"
    assert court("relu(x)", 0, x=1e-37, dtype="float32") == "wrong"


def test_nan_must_propagate(court):
    assert court("relu(x)", [1, NAN], FORWARD, x=[1, NAN]) == "match"
    assert court("relu(x)", [1, 0], FORWARD, x=[1, NAN]) == "wrong"
    assert court("reduce_max(x)", 2, FORWARD, x=[1, NAN, 2]) == "wrong"


def test_there_is_no_derivative_at_nan_but_its_neighbours_have_one(court):
    assert court("reduce_max(x)", [0, 0, 0], x=[1, NAN, 2]) == "undefined"
    assert court("relu(x)", [1, 5], x=[1, NAN]) == "undefined"
    assert court("relu(x)", [5, 0], x=[1, NAN]) == "wrong"


def test_poles_jumps_and_invalid_input_are_undefined(court):
    assert court("sqrt(x)", [0, 0.25], x=[0, 4]) == "undefined"
    assert court("sqrt(x)", [INF, 0.5], x=[0, 4]) == "wrong"
    assert court("floor(x)", 1, x=2) == "undefined"
    assert court("floor(x)", 1, x=2.5) == "wrong"
    assert court("gather(x, i)", [0, 1], x=[1, 2], i=[5]) == "undefined"


def test_nonfinite_needs_a_truth_that_fits(court):
    assert court("sin(x)", NAN, x=1) == "nonfinite"
    assert court("abs(x)", NAN, x=0) == "nonfinite"
    assert not court("expm1(x)", INF, x=100, dtype="float32").fails
    assert court("expm1(x)", INF, x=80, dtype="float32") == "nonfinite"


def test_where_may_leak_a_nan_and_cond_may_not(court):
    assert court("where(x > 0, sqrt(x), 2.0 * x)", [0.25, NAN], x=[4, -1]) == "convention"
    assert court("cond(x > 0, lambda: sqrt(x), lambda: 2.0 * x)", NAN, x=-1) == "nonfinite"


def test_none_stands_for_zero(court):
    program = "cond(x > 0, lambda: 1.0, lambda: x * x)"
    assert court(program, None, x=2) == "match"
    assert court(program, None, x=-2) == "missing"


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        (Answer([np.ones((1, 2))], ["float64"]), "x has shape [1, 2], and should have [2]"),
        (Answer([np.ones(2)], ["float32"]), "x has dtype float32, and should have float64"),
        (Answer([np.ones(2)] * 2, ["float64"] * 2), "2 results, and should be 1"),
    ],
)
def test_shape_and_dtype_come_first(court, answer, reason):
    found = judge(court.truth("relu(x)", x=[1, 2]), VJP, answer)
    assert (found.verdict, found.reason) == ("wrong", reason)


def test_a_failed_output_is_not_blamed_twice(court):
    truth = court.truth("x * x", x=[1, 2])
    failed = court.judge(truth, [1, 5], FORWARD).failed([(2,)])
    assert failed[0].tolist() == [False, True]
    assert court.judge(truth, [2, 9], failed_outputs=failed).verdict == "undefined"
    found = court.judge(truth, [7, 9], failed_outputs=failed)
    assert found.failed([(2,)])[0].tolist() == [True, False]


@pytest.mark.parametrize("dtype", ["float64", "float32", "bfloat16"])
@pytest.mark.parametrize(("predicate", "x"), [("x > 2", 2), ("x * x > 4", 2), ("x - 1 > 1", 2)])
def test_an_exact_predicate_has_one_answer(court, predicate, x, dtype):
    program = f"cond({predicate}, lambda: x * x, lambda: 3.0 * x)"
    assert court(program, 3, x=x, dtype=dtype) == "match"
    assert court(program, 4, x=x, dtype=dtype) == "wrong"
    assert court(f"where({predicate}, x * x, 3.0 * x)", 4, x=x, dtype=dtype) == "wrong"


@pytest.mark.parametrize("dtype", ["float64", "float32"])
@pytest.mark.parametrize("form", ["cond({}, lambda: x * x, lambda: x)", "where({}, x * x, x)"])
def test_a_predicate_within_rounding_has_two(court, form, dtype):
    program = form.format("x * 0.1 > 0.3")
    assert not court(program, 6, x=3, dtype=dtype).fails
    assert not court(program, 1, x=3, dtype=dtype).fails
    assert court(program, 60, x=3, dtype=dtype) == "wrong"
    assert court(program, 1, x=3.001, dtype=dtype) == "wrong"


@pytest.mark.parametrize(
    ("dtype", "x", "is_open"),
    [
        ("float64", [9e307, 1e262, -9e307], True),
        ("float32", [1e8, 1, -1e8], True),
        ("bfloat16", [512, 1, -512], True),
        ("float32", [512, 1, -512], False),
        ("float64", [2, 3, -5], False),
        ("float32", [1.1, 0.001, -1.1], False),
    ],
)
def test_a_predicate_on_a_sum_that_cancels_has_two(court, dtype, x, is_open):
    program, case = "cond(reduce_sum(x) > 0, lambda: y * 2, lambda: y * 3)", {"x": x, "y": 1}
    passed = [n for n in (2, 3, 4) if not court(program, ([0] * 3, n), dtype=dtype, **case).fails]
    assert passed == ([2, 3] if is_open else [2] if sum(x) > 0 else [3])


def test_a_tie_that_rounding_makes_is_no_loss(court):
    random = np.random.default_rng(0)
    for _ in range(25):
        x = (1 + np.arange(32) / 128) * random.choice([-1, 1, 0.1, -0.1], 32) * 1e-14
        truth = court.truth("reduce_max(x * 1.3 + 0.7, axis=1)", x=x.reshape(4, 8), dtype="float32")
        assert not court.judge(truth, np.full((4, 8), 1.3)).is_loss
    assert court.judge(truth, np.full((4, 8), 13)).verdict == "wrong"


def test_uneven_shares_of_thousands_of_ties_are_no_loss(court):
    truth = court.truth("reduce_max(x)", x=[2.218292] * 7088, dtype="float32")
    weights = 1 + np.arange(7088) % 7
    found = court.judge(truth, weights / weights.sum())
    assert not (found.verdict.fails or found.is_loss)
    assert court.judge(truth, 4 * weights / weights.sum()).verdict == "wrong"


def test_a_documented_convention_is_named_and_binds(court):
    truth = court.truth("gather(x, i)", x=[1, 2], i=[-1])
    documented = [("gather", court.library["gather"].conventions[0])]
    found = court.judge(truth, [0, 1], documented=documented)
    assert (found.verdict, found.reason) == ("convention", "a negative index counts from the end")
    assert court.judge(truth, [1, 0], documented=documented).verdict == "wrong"


def test_a_tiny_input_does_not_excuse_the_second_derivative_of_a_linear_op(court):
    assert court("reduce_sum(x)", [0, 1], HVP, x=[2, 1e-50]) == "wrong"


@pytest.mark.parametrize("derivative", [VJP, JVP, HVP])
@pytest.mark.parametrize("weight", [1, 1e6, 1e20])
@pytest.mark.parametrize(
    ("program", "x"),
    [
        ("layer_norm(x, w, b)", [[2, 3, 7], [5, 1, 4]]),
        ("rms_norm(x, w) + b", [[2, 3, 7], [5, 1, 4]]),
        ("batch_norm(x, w, b)", [[2, 3, 7], [5, 1, 4], [3, 8, 2]]),
        ("group_norm(x, 1, w, b)", [[[2], [3], [7]], [[5], [1], [4]]]),
    ],
)
def test_a_large_weight_does_not_excuse_a_wrong_derivative(court, program, x, weight, derivative):
    seed = np.resize([1, -2, 4, 3], np.shape(x))
    tangents = {"x": seed, "w": [1, 2, 3], "b": [1, 2, 3]}
    args = {"x": x, "w": weight * np.array([1, 2, 3]), "b": [1, 2, 3]}
    truth = court.truth(program, "float32", g=seed, t=tangents, **args)
    off = tuple(1.02 * part for part in truth.answer(derivative))
    assert court.judge(truth, off, derivative).verdict == "wrong"
