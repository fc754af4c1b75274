"""Random programs, run by a framework that is honest, and then with its answer spoilt."""

import numpy as np
import pytest
from honest_framework import Framework

from difftest.derivatives import VJP
from difftest.dtypes import FLOATS

SMOOTH = ("({} + {})", "({} - {})", "({} * {})", "({} * 1.3 + 0.7)", "sin({})", "(-{})")
KINKS = (
    *("abs({})", "relu({})", "maximum({}, {})", "clip({}, -1.0, 0.7)", "sort({})", "cummax({})"),
    *("(x * reduce_max({}))", "(x + vector_norm({}))"),
)
EVERY = (*SMOOTH, *KINKS, "where({} > 0.7, {}, {})", "(x - reduce_sum({}))")
VALUES = (
    lambda random, n: random.uniform(-3, 3, n),
    lambda random, n: random.integers(-2, 3, n),
    lambda random, n: random.choice([0, 0, 0.7, -0.7 / 1.3, 1], n),
    lambda random, n: np.zeros(n),
    lambda random, n: random.normal(size=n) * 10.0 ** random.integers(-9, 0),
)
PROGRAMS = 20


def program(random, forms, depth):
    form = random.choice(forms) if depth else "x"
    depths = random.permutation([depth - 1, *random.integers(0, max(depth, 1), 2)])
    return form.format(*(program(random, forms, d) for d in depths[: form.count("{}")]))


def run(court, random, text, dtype, x):
    g, t = random.uniform(0.5, 2, (2, len(x))) * random.choice([-1, 1], (2, len(x)))
    truth = court.truth(text, dtype, g, t, x=x)
    case = truth.case
    honest = Framework(case.dtype, random)
    return truth, honest.run(text, case.inputs["x"], case.cotangents[0], case.tangents["x"])


@pytest.mark.parametrize("dtype", FLOATS)
def test_an_honest_framework_never_fails(any_court, dtype):
    for seed in range(PROGRAMS):
        random = np.random.default_rng([seed, list(FLOATS).index(dtype)])
        x = VALUES[seed % len(VALUES)](random, random.integers(2, 6))
        truth, answers = run(any_court, random, program(random, EVERY, 3), dtype, x)
        for derivative, observed in answers.items():
            verdict = any_court.judge(truth, observed, derivative).verdict
            assert not verdict.fails, (seed, truth.case.describe(), derivative, observed)


@pytest.mark.parametrize("form", KINKS)
def test_a_random_subgradient_passes(any_court, form):
    for seed in range(4):
        random = np.random.default_rng(seed)
        x = random.choice([0, 1, -1][: 1 + seed], 5)
        truth, answers = run(any_court, random, form.format("x", "(-x)"), "float64", x)
        for derivative in VJP, "jvp":
            observed = answers[derivative]
            verdict = any_court.judge(truth, observed, derivative).verdict
            assert verdict in ("match", "convention", "inconsistent"), (seed, derivative, observed)
            observed[seed] += 25  # more than all the slopes can add up to
            assert any_court.judge(truth, observed, derivative).verdict == "wrong"


@pytest.mark.parametrize("op", ["sort(x)", "cummax(x)"])
def test_a_subgradient_that_gains_a_little_is_wrong(any_court, op):
    for seed in range(6):
        random = np.random.default_rng(seed)
        truth, answers = run(any_court, random, op, "float32", random.integers(0, 2, 6))
        answers[VJP][seed] += 0.02
        assert any_court.judge(truth, answers[VJP]).verdict == "wrong", seed


@pytest.mark.parametrize(("dtype", "error"), [("float64", 1e-6), ("float32", 1e-2)])
def test_a_spoilt_answer_fails_on_ordinary_input(court, dtype, error):
    for seed in range(PROGRAMS):
        random = np.random.default_rng(seed)
        forms = (*SMOOTH, "abs({})", "sort({})", "(x + vector_norm({}))")
        text = f"{program(random, forms, 2)} + x"
        truth, answers = run(court, random, text, dtype, VALUES[0](random, 4))
        for derivative, observed in answers.items():
            observed[seed % 4] += error * (1 + np.abs(observed).max())
            verdict = court.judge(truth, observed, derivative).verdict
            assert verdict == "wrong", (seed, truth.case.describe(), derivative)
