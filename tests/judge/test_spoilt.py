"""A seeded sample of what `benchmarks.judge spoil` measures."""

import numpy as np
import pytest
from harness import library

from benchmarks.judge import spoil
from difftest.derivatives import FORWARD, JVP, VJP
from difftest.verdicts import Verdict


@pytest.mark.parametrize(
    ("op", "dtype", "factor"),
    [
        ("tanh", "bfloat16", 1.05),
        ("tanh", "bfloat16", 1.02),
        ("sparse_cross_entropy", "bfloat16", 1.02),
        ("matmul", "float16", 1.003),
        ("reduce_max", "float32", 1.0001),
        ("softmax", "float32", 0.9999),
    ],
)
def test_a_steady_bias_fails_on_generated_cases(op, dtype, factor):
    truths = [t for t in spoil.truths(op, library(), 0, 16, [dtype]) if not t.invalid]
    right = [spoil.judged(truth, VJP, truth.flat(VJP)).verdict for truth in truths]
    biased = [spoil.judged(truth, VJP, factor * truth.flat(VJP)).verdict for truth in truths]
    assert not any(verdict.fails for verdict in right)
    assert Verdict.WRONG in biased


def is_right(truth, spoilt):
    """The tangent of a value that is not finite may be NaN."""
    has_value = np.isfinite(truth.flat(FORWARD)).any()
    return (spoilt.spoil, spoilt.derivative) == ("all NaN", JVP) and not has_value


def is_quick(truth):
    return all(x.size < 5000 for x in truth.case.inputs.values())


@pytest.mark.parametrize(
    "op",
    [
        "exp",
        "softmax",
        pytest.param("layer_norm", marks=pytest.mark.slow),
        "matmul",
        "reduce_mean",
        "solve",
    ],
)
def test_a_seeded_sample_of_gross_faults_fails(op):
    for halves, least in (False, 0.99), (True, 0.9):
        dtypes = ["float16", "bfloat16"] if halves else ["float32", "float64"]
        truths = filter(is_quick, spoil.truths(op, library(), 0, 12, dtypes))
        spoilt = ((truth, s) for truth in truths for s in spoil.spoilt(op, truth, spoil.GROSS))
        fails = [s.fails for truth, s in spoilt if not is_right(truth, s)]
        assert len(fails) >= 40
        assert np.mean(fails) >= least
