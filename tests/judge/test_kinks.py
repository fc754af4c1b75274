"""Each case runs on the catalogue's specs, and on copies that declare nothing."""

import itertools

import numpy as np
import pytest

from difftest.derivatives import FORWARD, HVP, JVP, VJP

ROW = {"x": [[[[3, 3, 3], [0, 0, 0]]]], "g": [[[[1, 10]]]]}  # two windows share the middle
ON_BOUNDS = {"x": [-1, 2], "low": -1, "high": 2}


def image(*row):
    return [[[row, [0, 0, 0]]]]


def table(*rows):
    return pytest.mark.parametrize(
        ("program", "case", "right", "wrong"), rows, ids=[row[0] for row in rows]
    )


def hold(court, program, case, right, wrong, derivative, also=()):
    for dtype in "float64", "float32":
        truth = court.truth(program, dtype=dtype, **case)
        for observed in right:
            verdict = court.judge(truth, observed, derivative).verdict
            assert verdict in ("match", "convention", *also), (dtype, observed, verdict)
        for observed in wrong:
            assert court.judge(truth, observed, derivative).verdict == "wrong", (dtype, observed)


# fmt: off
@table(
    ("reduce_max(x)", {"x": [3, 3, 3]}, [[1 / 3] * 3, [1, 0, 0], [0.2, 0.7, 0.1]],
     [[0.5] * 3, [2, -1, 0], [0, 0, 0], [1 / 3, 1 / 3, 0.34]]),
    ("reduce_max(x, axis=1)", {"x": [[3, 3, 1], [3, 3, 3]]}, [[[0, 1, 0], [0, 0, 1]]],
     [[[1, 1, 0], [0, 0, 0]], [[0, 0, 1], [0, 0, 1]]]),
    ("abs(x)", {"x": [0, -2], "g": [2, 1]}, [[2, -1], [-0.6, -1]], [[2.1, -1], [1, 1]]),
    ("relu(x)", {"x": [0, 0], "g": [1, -2]}, [[1, 0], [0.3, -2]], [[-0.1, 0], [0, 1]]),
    ("maximum(x, y)", {"x": 1, "y": 1}, [(1, 0), (0.2, 0.8)], [(1, 1), (0.5, 1), (0, 0.5)]),
    ("maximum(y, x)", {"x": [1, 1], "y": 1}, [([1, 0], 1), ([1, 1], 0)],
     [([1, 0.5], 1), ([0.5, 1], 1), ([0.5, 0.5], 2)]),
    ("clip(x, low, high)", ON_BOUNDS, [([0, 0.5], 1, 0.5)], [([0, 0], 0, 0), ([1, 1], 1, 0)]),
    ("clip(x, 0.0, 1.0)", {"x": [0, 1, 2]}, [[0, 0.5, 0]], [[1, 1, 1], [2, 1, 0]]),
    ("clip(x, y, y)", {"x": 1, "y": 1}, [(0.5, 0.5), (0, 1)], [(0, 2), (1, 1)]),
    ("vector_norm(x)", {"x": [0, 0, 0]}, [[0, 0, 0], [0.6, 0, -0.8], [2 / 7, 3 / 7, 6 / 7]],
     [[1, 1, 1], [0.6, 0.1, -0.8]]),
    ("vector_norm(x, axis=1)", {"x": [[0, 0], [0, 0], [3, 4]], "g": [5, -10, 5]},
     [[[3, -4], [6, 8], [3, 4]]], [[[3, 4], [6, 8.2], [3, 4]], [[3, 4], [0, 0], [4, 3]]]),
    ("vector_norm(x, ord=1)", {"x": [0, 0, 0, 0]}, [[1, -1, -1, 1]], [[1, -1.1, 0, 0]]),
    ("vector_norm(x, ord=3)", {"x": [0, 0]}, [[0.3 ** (2 / 3), 0.7 ** (2 / 3)]], [[0.66, 0.66]]),
    ("vector_norm(x, ord=inf)", {"x": [2, -2]}, [[0, -1], [0.3, -0.7]], [[0, 1], [1, -1]]),
    ("hypot(x, y)", {"x": 0, "y": 0}, [(0.6, -0.8), (0.28, 0.96)], [(0.75, 0.75)]),
    ("sort(x)", {"x": [2, 2, 2], "g": [1, 2, 4]}, [[4, 1, 2], [2, 1, 4], [7 / 3] * 3],
     [[1, 1, 4], [7, 0, 0], [4, 3, 0], [2, 2, 2]]),
    ("cummax(x)", {"x": [3, 3, 3], "g": [0, 0, 1]}, [[0.25, 0.25, 0.5]], [[1, 1, 1]]),
    ("cummax(x, axis=-1)", {"x": [3, 3, 3]}, [[3, 0, 0], [1, 2, 0]], [[0, 0, 3], [1, 0, 2]]),
    ("max_pool(x, 2, 1)", ROW, [image(0, 11, 0), image(1, 0, 10), image(0.5, 5.5, 5)],
     [image(0, 10, 0), image(1, 11, 10), image(10, 0, 1)]),
    ("median(x)", {"x": [3] * 4}, [[0.5, 0, 0.5, 0], [0, 0.5, 0, 0.5]], [[1, 0, 0, 0], [0.5] * 4]),
    ("relu(x) - relu(-x)", {"x": 0}, [0, 1, 2], [-0.5, 2.5]),
    ("relu(x) + relu(-x)", {"x": 0}, [-1, 0.5, 1], [1.5]),
    ("abs(relu(x))", {"x": 0}, [-1, 0.25, 1], [1.5, -1.5]),
    ("reduce_max(relu(x))", {"x": [0, 0]}, [[0.5, 0.25], [0, 1]], [[2, 0]]),
    ("vector_norm(x * 2.0)", {"x": [0, 0]}, [[1.2, 1.6]], [[1.5, 1.5]]),
)
def test_vjp(any_court, program, case, right, wrong):
    unequal = ["inconsistent"] if program in ("relu(x)", "maximum(y, x)") else []
    hold(any_court, program, case, right, wrong, VJP, unequal)


@table(
    ("reduce_max(x)", {"x": [3, 3, 1], "t": [1, 2, 9]}, [1, 2, 1.2], [3, 0.9, 9]),
    ("abs(x)", {"x": [0, -1], "t": [2, 1]}, [[-2, -1], [1, -1]], [[3, -1], [0, 1]]),
    ("relu(x)", {"x": 0, "t": -2}, [-2, -1], [1, -3]),
    ("clip(x, 0.0, 1.0)", {"x": [0, 1], "t": [2, 4]}, [[1, 0]], [[1, -1]]),
    ("vector_norm(x)", {"x": [0, 0], "t": [3, 4]}, [5, -5, 1], [5.1, 7]),
    ("sort(x)", {"x": [2, 2], "t": [1, 5]}, [[5, 1], [3, 3]], [[1, 1], [5, 5], [6, 0]]),
    ("cummax(x)", {"x": [3, 3], "t": [1, 5]}, [[1, 1], [1, 3]], [[5, 5], [1, 6]]),
    ("max_pool(x, 2, 1)", ROW | {"t": image(1, 2, 4)}, [[[[[2, 2]]]], [[[[1.5, 3]]]]],
     [[[[[3, 6]]]], [[[[4, 4]]]]]),
    ("relu(x) + relu(-x)", {"x": 0, "t": 2}, [-2, 2], [3]),
)
def test_jvp(any_court, program, case, right, wrong):
    hold(any_court, program, case, right, wrong, JVP)


@table(
    ("relu(x) * x", {"x": [0, 1]}, [[0, 2], [2, 2], [1, 2]], [[3, 2], [0, 0]]),
    ("abs(x) * abs(x)", {"x": 0}, [0, 2], [-3, 4]),
    ("relu(x) * x + relu(-x) * x", {"x": 0}, [-2, 0, 2], [4]),
    ("reduce_max(x * x)", {"x": [1, 3]}, [[0, 2]], [[1, 1]]),
)
def test_hvp_where_the_gradient_is_continuous(any_court, program, case, right, wrong):
    hold(any_court, program, case, right, wrong, HVP, ["undefined"])
# fmt: on


@pytest.mark.parametrize(
    ("program", "x"),
    [
        ("abs(x)", [0, 0]),
        ("relu(x) + relu(-x)", [0, 0]),
        ("clip(x, 0.0, 1.0)", [0, 1]),
        ("vector_norm(x)", [0, 0]),
        ("sort(x * x)", [2, 2]),
        ("cummax(x * x)", [2, 2]),
    ],
)
def test_there_is_no_hvp_where_the_gradient_jumps(any_court, program, x):
    assert any_court(program, [np.nan, 7], HVP, x=x) == "undefined"


def test_a_kink_excuses_only_its_own_element(court):
    assert court("abs(x)", [np.nan, 7], HVP, x=[0, 1]) == "wrong"


@pytest.mark.parametrize(
    ("program", "x", "observed", "name"),
    [
        ("reduce_max(x)", [2, 2, 1], [1, 0, 0], "the first tie takes all"),
        ("reduce_max(x)", [2, 2, 1], [0, 1, 0], "the last tie takes all"),
        ("reduce_max(x)", [2, 2, 1], [0.25, 0.75, 0], "another valid subgradient"),
        ("abs(x)", 0, 1, "the slope on the right"),
        ("relu(x)", 0, 0.5, "the mean of the two slopes"),
    ],
)
def test_a_choice_is_named(any_court, program, x, observed, name):
    assert any_court.judge(any_court.truth(program, x=x), observed).reason == name


def test_too_many_ties_to_list_still_keep_their_total(any_court):
    x = np.tile([3.0, 3.0, 3.0, 1.0], (5000, 1))
    truth = any_court.truth("reduce_max(x, axis=1)", x=x, t=x * [1, 2, 3, 4])

    def verdict(row):
        return any_court.judge(truth, np.tile(row, (5000, 1))).verdict

    assert not verdict([0.1, 0.7, 0.2, 0]).fails
    assert verdict([1, 1, 1, 0]) == "wrong"
    assert verdict([0.1, 0.7, 0.1, 0.1]) == "wrong"
    assert verdict([np.nan, 1, 0, 0]) == "nonfinite"


def test_too_many_kinks_to_list_excuse_nothing_else(any_court):
    x = np.tile([0.0, 2.0], 20_000)
    truth = any_court.truth("relu(x) * 1.0", x=x)
    assert not any_court.judge(truth, np.tile([0.3, 1], 20_000)).verdict.fails
    assert any_court.judge(truth, np.tile([0.3, 2], 20_000)).verdict == "wrong"


def test_rounding_may_make_a_tie_but_not_any_answer(any_court):
    truth = any_court.truth("reduce_max(x + 0.7)", x=[1e-9, 2e-9, 3e-9], dtype="float32")
    for observed in [1, 0, 0], [0, 1, 0], [1 / 3] * 3:
        assert not any_court.judge(truth, observed).verdict.fails
    assert any_court.judge(truth, [0, 0, 10]).verdict == "wrong"


@pytest.mark.parametrize("seed", range(3))
def test_a_median_may_take_any_two_of_many_ties(court, seed):
    chosen = np.zeros(24)
    chosen[np.random.default_rng(seed).choice(24, 2, replace=False)] = 0.5
    case = {"x": np.full(24, 2.0)}
    hold(court, "median(x)", case, [chosen], [np.eye(24)[3], 2 * chosen], VJP)
    case["t"] = np.random.default_rng(seed).permutation(24)
    hold(court, "median(x)", case, [22.5, 0.5], [23], JVP)


@pytest.mark.parametrize(
    ("second", "observed", "verdict"),
    [
        (1 - 2**-23, [[0.5, 0.5], [0.5, 0.5]], "undefined"),
        (1 - 2**-23, [[1, 1], [3, 3]], "wrong"),
        (0.999, [[0.5, 0.5], [0.5, 0.5]], "wrong"),
        (1, [[1, 1], [1, 1]], "wrong"),
    ],
)
def test_sums_inside_an_op_may_round_to_a_tie(court, second, observed, verdict):
    case = {"x": [[8, 1], [8, second]], "dtype": "float32"}
    assert court("matrix_norm(x, ord=inf)", observed, **case) == verdict


def test_among_too_many_ties_the_middle_of_three_may_move(court):
    x = np.concatenate([np.repeat(np.arange(20.0), 3), [20, 21], np.full(2000, 30)])
    t = 1.0 + np.arange(x.size)
    turned = np.concatenate([np.roll(t[:60].reshape(20, 3), 1, axis=1).ravel(), t[60:]])
    assert not court("sort(x)", turned, JVP, x=x, t=t).fails
    turned[60:62] = t[61], t[60]
    assert court("sort(x)", turned, JVP, x=x, t=t) == "wrong"


@pytest.mark.parametrize(("error", "verdict"), [(3.5e-4, "imprecise"), (10, "wrong")])
def test_a_value_an_ulp_from_a_pole_is_as_uncertain_as_its_input(court, error, verdict):
    truth = court.truth("erfinv(x)", x=[1 - 2**-52])
    assert court.judge(truth, truth.flat(FORWARD) + error, FORWARD).verdict == verdict


@pytest.mark.parametrize("seed", range(12))
def test_a_quantile_between_two_groups_of_ties_may_take_any_pair(court, seed):
    random = np.random.default_rng(seed)
    x = random.permutation([*range(-24, 0), *[0] * 6, *[2.5] * 9, *range(3, 24)])
    low, high = (random.choice(np.flatnonzero(x == value)) for value in (0, 2.5))
    g, halves = (-1) ** seed, np.isin(np.arange(60), [low, high]) / 2
    assert not court("quantile(x, 0.5)", g * halves, x=x, g=g).fails
    assert court("quantile(x, 0.5)", g * (np.arange(60) == low) * 1.0, x=x, g=g) == "wrong"


def test_a_median_may_take_any_of_three_ties_wherever_they_lie(court):
    for places in itertools.combinations(range(7), 3):
        x = np.zeros(7)
        x[np.setdiff1d(range(7), places)] = [2, -3, 4, -5]
        right, wrong = np.eye(7)[list(places)], [np.eye(7)[x.argmax()], 2 * np.eye(7)[places[0]]]
        hold(court, "median(x)", {"x": x}, right, wrong, VJP)


def test_a_choice_that_moves_a_subnormal_amount_is_judged(court):
    case = {"x": [[3, 3, 3], [1, 1, 1]], "g": [1, 1e-310]}
    right, wrong = [[0.2, 0.7, 0.1], [0, 0, 0]], [[1.2, -0.3, 0.1], [0, 0, 0]]
    hold(court, "reduce_max(x, axis=1)", case, [right], [wrong], VJP)


def test_a_large_case_has_the_same_kinks_though_their_sides_are_not_kept(court):
    x = np.linspace(1, 2, 20_001)
    x[7] = 0
    right, wrong = ([np.where(x == 0, slope, 1) for slope in own] for own in ((0, 0.3, 1), (2, -1)))
    hold(court, "relu(x)", {"x": x}, right, wrong, VJP)
