"""Short repros: each mode's computes what its harness does."""

import sys

import harness
import numpy as np
import pytest

from difftest.targets.model import Port
from difftest.targets.tracing import trace
from difftest.triage import plain_repro
from difftest.triage.workbench import Workbench
from difftest.workers.scripts import run_script

FUNCTIONS = """
def scaled(t, times):
    for _ in range(times):
        t = t * 2
    return t.reshape(t.shape[::-1]) if times < 0 else t
def sign(t):
    return t if t > 0 else -t
def wrap(fn):
    return lambda *args: fn(*args).clone()
def f(x):
    {}
"""
PROGRAM, ARGS = "t = x * y; (sin(t), t * t)", {"x": [2, 3], "y": [0.5, -1]}


@pytest.mark.parametrize(
    ("body", "lines"),
    [
        ("return [scaled(x, x.ndim + 1)]", ["x * 2 * 2"]),
        ("return [lib.pad(x, [n - 1 for n in x.shape], -1.5)]", ["lib.pad(x, [2], -1.5)"]),
        ("y = x * x; return [y, y + 1]", ["t1 = x * x", "t1", "t1 + 1"]),
        ("y = -x; return [lib.cond(lambda: y)]", ["t1 = -x", "lib.cond(lambda: t1)"]),
        ("return [lib.loop(wrap(lambda a: a[1:]))]", ["lib.loop(lambda a: a[1:].clone())"]),
        ("return [sign(x * x)]", ["sign(x * x)"]),
    ],
)
def test_only_the_frameworks_calls_are_left(body, lines):
    found = trace(FUNCTIONS.format(body), [Port("x", "float32", (3,))], True, (), pure=True)
    assert [*found.statements, *found.results] == lines
    assert len(found.definitions) == ("sign" in body)


def test_nothing_of_a_users_call_is_run(capsys):
    found = trace(
        FUNCTIONS.format("return [print(1) + sum(range(9))]"), [Port("x", "", ())], True, (), False
    )
    assert found.results == ["print(1) + sum(range(9))"] and not capsys.readouterr().out


@pytest.mark.parametrize(
    "target",
    [
        *("torch.eager", "torch.vmap", "jax.eager", "jax.vmap", "tensorflow.eager"),
        *("tensorflow.function", "tensorflow.v1", "paddle.eager", "paddle.static"),
    ],
)
def test_a_right_answer_exits_0(target):
    config = harness.setting(target)
    for derivative in config.mode.derivatives:
        check = harness.checks(target, PROGRAM, ARGS, derivative, dtype="float32")[derivative]
        lines = next(plain_repro._candidates(check, check.source))
        text = plain_repro._whole(
            check.source, [*lines[:-1], "assert np.allclose(observed, expected)"]
        )
        status, printed = harness.pool().script(config.installation, text, 120)
        assert status == 0, text + printed


def confirmed(target, program, args, derivative, **more):
    check = harness.checks(
        target, program, args, "vjp" if derivative == "forward" else derivative, **more
    )[derivative]
    bench = Workbench(harness.executor(), None, [], frozenset(), (), (), False)
    return plain_repro.confirmed(check, "A fault.", bench)


def test_the_gather_of_the_readme_is_one_call(tmp_path):
    args = {"params": [[2, 3], [4, 5]], "indices": np.array([1, 0], np.int32)}
    text = confirmed("torch.eager", "gather(params, indices)", args, "forward")
    assert len([*filter(None, text.splitlines())]) <= 11 and "def " not in text
    (script := tmp_path / "repro.py").write_text(text)
    assert run_script(sys.executable, script, None, 120)[0] == "failing"


def test_a_wrong_dtype_is_what_is_printed(tmp_path):
    text = confirmed("torch.vmap", "x * 2.0", {"x": 2}, "jvp", dtype="float32")
    (script := tmp_path / "repro.py").write_text(text)
    status, printed = run_script(sys.executable, script, None, 120)
    assert status == "failing" and "dtype float32" in printed and "torch.float64" in printed


def test_a_zero_tensor_is_read_as_zeros():
    assert harness.checks("torch.vmap", "abs(x)", {"x": [2]}, "hvp")["hvp"].verdict == "match"
