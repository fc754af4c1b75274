"""jvp2 and the third derivative of whole programs, against mpmath."""

import harness
import mpmath
import numpy as np
import pytest

from difftest.answer import Answer
from difftest.derivatives import JVP2, THIRD
from difftest.judge.verdict import judge
from difftest.reference.truth import Truth

X, T, G = [0.75, -0.5, 2.0], [1.25, -0.5, 0.75], 1.5


def _softmax(x):
    return [mpmath.exp(v) / sum(map(mpmath.exp, x)) for v in x]


PROGRAMS = {
    "reduce_sum(sin(x * x) * tanh(x))": lambda x: sum(
        mpmath.sin(v * v) * mpmath.tanh(v) for v in x
    ),
    "exp(reduce_prod(x))": lambda x: mpmath.exp(mpmath.fprod(x)),
    "logsumexp(softmax(x) * x)": lambda x: mpmath.log(
        sum(mpmath.exp(p * v) for p, v in zip(_softmax(x), x, strict=True))
    ),
    "vector_norm(x - 0.75)": lambda x: mpmath.norm([v - 0.75 for v in x]),  # one element is zero
    "reduce_sum(power(x * x, x - 1.0))": lambda x: sum((v * v) ** (v - 1) for v in x),
    "reduce_sum(digamma(x) + sinc(x) + i1(x))": lambda x: sum(
        mpmath.psi(0, v) + mpmath.sincpi(v) + mpmath.besseli(1, v) for v in x
    ),
    "det(diag(x) + outer(x, x))": lambda x: mpmath.fprod(x) * (1 + sum(x)),
}


def _truth(program, x=X, tangent=T, dtype="float64"):
    case = harness.case(program, {"x": x}, dtype, G, {"x": tangent})
    return Truth(case, harness.library())


@pytest.mark.parametrize("program", PROGRAMS)
def test_they_agree_with_mpmath(program):
    def moved(along, aside, at):
        return PROGRAMS[program]([X[n] + along * T[n] + aside * (n == at) for n in range(3)])

    with mpmath.workdps(40):
        jvp2 = mpmath.diff(lambda s: moved(s, 0, 0), 0, 2)
        third = [
            G * mpmath.diff(lambda s, e, n=n: moved(s, e, n), (0, 0), (2, 1)) for n in range(3)
        ]
    truth = _truth(program)
    np.testing.assert_allclose(truth.flat(JVP2), [float(jvp2)], 1e-11)
    np.testing.assert_allclose(truth.flat(THIRD), [*map(float, third)], 1e-11)


def test_a_tangent_that_is_zero_only_for_an_instant_still_counts():
    truth = _truth("reduce_sum(sin(square(x)) + square(1.0 - exp(-x)))", [0.0], [1.0])
    assert truth.flat(JVP2) == pytest.approx([4])
    assert truth.flat(THIRD) == pytest.approx([-6 * G])


@pytest.mark.parametrize("derivative", [JVP2, THIRD])
@pytest.mark.parametrize("program", PROGRAMS)
@pytest.mark.parametrize(("dtype", "off"), [("float64", 1e-4), ("float32", 0.05)])
def test_a_spoilt_answer_fails(program, derivative, dtype, off):
    truth = _truth(program, dtype=dtype)
    (right,) = truth.answer(derivative)
    answers = (Answer([truth.case.dtype.round(right * times)], [dtype]) for times in (1, 1 + off))
    assert [judge(truth, derivative, answer).verdict for answer in answers] == ["match", "wrong"]


@pytest.mark.parametrize(
    ("program", "args", "derivative"),
    [
        ("elu(x)", {"x": [0.0]}, THIRD),  # its second derivative jumps
        ("relu(x) * x", {"x": [0.0]}, JVP2),
        ("power(x, y)", {"x": [0.0], "y": [2.0]}, THIRD),  # twice in x and once in y is infinite
    ],
)
def test_where_there_is_none_no_answer_fails(program, args, derivative):
    truth = Truth(harness.case(program, args), harness.library())
    answers = [np.full(part.shape, 0.375) for part in truth.answer(derivative)]
    assert not judge(truth, derivative, Answer(answers, ["float64"] * len(answers))).verdict.fails
