"""assert_gradients, in this process."""

import subprocess
import sys

import harness
import pytest

import difftest


@pytest.fixture(scope="module")
def torch():
    harness.installation("torch")
    return pytest.importorskip("torch")


def test_arguments_go_by_name_or_else_by_position(torch):
    seen = set()

    def largest(t, dim, *, keepdims):
        seen.add((type(dim), keepdims))
        return torch.amax(t, dim, keepdims)

    difftest.assert_gradients(largest, like="reduce_max", framework="torch", signatures=12)
    assert {kind for kind, _ in seen} == {int, tuple, type(None)}
    assert {keep for _, keep in seen} == {False, True}


def test_a_failure_reads_like_the_commands(torch):
    def off(x):
        return torch.sin(x.detach()) + 1.01 * torch.cos(x.detach()) * (x - x.detach()).nan_to_num()

    with pytest.raises(difftest.GradientError) as caught:
        difftest.assert_gradients(off, "sin", "torch", draw={"x": "floats((3,), finite=True)"})
    text, (finding,) = str(caught.value), caught.value.results.findings
    assert f"WRONG {finding.id} (new)  The gradient of off in torch is wrong on ordinary" in text
    assert all(f"\n  {word} " in text for word in ("program", "input", "expected", "observed"))


def test_a_callable_that_raises_or_exits_is_a_finding(torch):
    results = difftest.check_gradients(lambda x: sys.exit(4), "sin", "torch", signatures=1)
    assert [(f.verdict, f.message) for f in results.findings] == [("error", "SystemExit: 4")]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"like": "sine"}, "Did you mean 'sin"),
        ({"like": "core"}, "one op"),
        ({"like": "maximum"}, "no parameter for the y"),
        ({"framework": "pytorch"}, "Did you mean 'torch'"),
        ({"modes": "jit"}, "unknown mode"),
        ({"dtypes": "float33"}, "Did you mean 'float32'"),
        ({"draw": {"x": "flaots(())"}}, "Did you mean 'floats'"),
        ({"fn": 3}, "should be a function"),
    ],
)
def test_a_bad_argument_is_refused(change, words):
    given = {"fn": lambda x: x, "like": "sin", "framework": "torch"} | change
    with pytest.raises(difftest.InputError, match=words):
        difftest.assert_gradients(**given)


def test_checks_that_could_not_run_do_not_pass(torch):
    with pytest.raises(difftest.IncompleteError, match="Nothing was checked"):
        difftest.assert_gradients(torch.sin, "sin", "torch", modes="aot_eager", derivatives="jvp")


def test_the_callers_flags_are_put_back():
    harness.installation("jax")
    script = """
import difftest, jax
difftest.assert_gradients(jax.numpy.sin, "sin", "jax", modes="jit", signatures=1)
assert jax.numpy.ones(1).dtype == "float32"
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
