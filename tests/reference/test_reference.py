"""Values worked out on paper."""

import itertools
import subprocess
import sys

import numpy as np
import pytest
from harness import case, library

from difftest.derivatives import FORWARD, HVP, JVP, VJP
from difftest.program.nodes import ProgramError
from difftest.reference.truth import Truth

SQUARE_OR_TRIPLE = "cond(x > 0, lambda: x * x, lambda: 3.0 * x)"
POWER = "while_loop(lambda i, a: i < n, lambda i, a: (i + 1, a * x), (0, x))[1]"


def answer(program, args, derivative=VJP, **more):
    return [x.tolist() for x in Truth(case(program, args, **more), library()).answer(derivative)]


@pytest.mark.parametrize(
    ("program", "args", "derivative", "right"),
    [
        (SQUARE_OR_TRIPLE, {"x": 2}, VJP, [4]),
        (SQUARE_OR_TRIPLE, {"x": -2}, VJP, [3]),
        (SQUARE_OR_TRIPLE, {"x": 0}, VJP, [3]),
        ("cond(x > 0, lambda: sqrt(x), lambda: 2.0 * x)", {"x": -1}, VJP, [2]),
        ("where(x > 0, sqrt(x), 2.0 * x)", {"x": [4, -1]}, VJP, [[0.25, 2]]),
        ("cond(x > 0, lambda: x * x * x, lambda: 3.0 * x) + x * x", {"x": 2}, HVP, [14]),
        ("cond(x > 0, lambda: x * x * x, lambda: 3.0 * x) + x", {"x": 2}, JVP, [13]),
        ("switch_case(k, [lambda: x, lambda: 2.0 * x]) + x", {"x": 5, "k": 0}, VJP, [2]),
        ("switch_case(k, [lambda: x, lambda: 2.0 * x])", {"x": 5, "k": -1}, VJP, [2]),
        (POWER, {"x": [1, 2], "n": 2}, VJP, [[3, 12]]),
        (POWER, {"x": [1, 2], "n": 2}, HVP, [[6, 12]]),
        (POWER, {"x": [1, 2], "n": 0}, JVP, [[1, 1]]),
        ("stop_gradient(x) * x * x", {"x": 3}, HVP, [6]),
        ("(lambda t: (t, t))(x * y)", {"x": [1, 2], "y": 3}, VJP, [[6, 6], 6]),
        ("x * y", {"x": [1, 2], "y": 3}, HVP, [[1, 1], 2]),
        ("reduce_max(x * x)", {"x": [1, -3]}, HVP, [[0, 2]]),
        ("gather(x, [1, 1], axis=-1)", {"x": [1, 2]}, VJP, [[0, 2]]),
        ("gather(x, i)", {"x": [1, 2], "i": []}, VJP, [[0, 0]]),
        ("gather(x * x, i)", {"x": [1, 2], "i": 1}, HVP, [[0, 2]]),
    ],
)
def test_worked_values(program, args, derivative, right):
    assert answer(program, args, derivative) == right


def test_ties_share_equally():
    found = answer("reduce_min(x, axis=1)", {"x": [[5, 5, 5], [1, 2, -3]]}, cotangent=[3, 7])
    assert found == [[[1, 1, 1], [0, 0, 7]]]


@pytest.mark.parametrize(
    ("axis", "batch", "rank"),
    [(a, b, r) for a, b, r in itertools.product(range(3), range(3), range(4)) if b <= min(a, r)],
)
def test_gather_against_its_definition(axis, batch, rank):
    random, shape = np.random.default_rng(0), (2, 3, 4)
    x = random.normal(size=shape)
    i = random.integers(0, shape[axis], shape[:batch] + (5, 2, 3)[: rank - batch])
    g = random.normal(size=shape[:axis] + i.shape[batch:] + shape[axis + 1 :])
    out, grad = np.zeros(g.shape), np.zeros(shape)
    for at in np.ndindex(g.shape):
        end = axis + rank - batch
        source = (*at[:axis], i[at[:batch] + at[axis:end]], *at[end:])
        out[at] = x[source]
        grad[source] += g[at]
    for a, b in (axis, batch), (axis - 3, batch - rank or batch):
        given = f"gather(x, i, axis={a}, batch_dims={b})", {"x": x.tolist(), "i": i.tolist()}
        assert answer(*given, FORWARD) == [out.tolist()]
        np.testing.assert_allclose(answer(*given, cotangent=g.tolist())[0], grad, rtol=1e-14)


@pytest.mark.parametrize(
    ("program", "words"),
    [
        ("cond(k > 0, lambda: x, lambda: reduce_sum(x))", r"float\[2\] and float\[\]"),
        ("cond(k > 0, lambda: reduce_sum(x), lambda: 1)", r"float\[\] and int32\[\]"),
        ("cond(k > 0, lambda: (x, x), lambda: x)", "must agree in shape and dtype"),
        ("cond(x * k > 0, lambda: x, lambda: x)", "must be one scalar"),
        ("cond(k > 0, x, x)", "each branch is a lambda"),
        ("switch_case(k, [lambda: x, lambda: [1.0, 2.0, 3.0]])", "must agree"),
        ("while_loop(lambda a: k > 0, lambda a: (a,), (x,))[0]", "does not end"),
        ("reduce_max(x * k, axis=3)", "reduce_max.yaml"),
        ("reduce_max(x * k, axes=0)", "Did you mean 'axis'"),
        ("reduce_mux(x * k)", "Did you mean 'reduce_max'"),
        ("x * k + [1.0, 2.0, 3.0]", "cannot broadcast"),
        ("gather(x * k, [0.5])", "whole numbers"),
        ("x * k + [[1.0], [1.0, 2.0]]", "rows of equal length"),
    ],
)
def test_programs_that_do_not_fit(program, words):
    with pytest.raises(ProgramError, match=words):
        case(program, {"x": [1, 2], "k": 1})


def test_the_main_process_imports_no_framework():
    code = (
        "import sys, difftest.cli.run, difftest.cli.check, difftest.cli.verify, difftest.targets\n"
        "difftest.targets.frameworks()\n"
        "print(sorted({'tensorflow', 'torch', 'jax', 'paddle'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "[]\n"
