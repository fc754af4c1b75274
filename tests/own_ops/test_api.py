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


@pytest.mark.slow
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


def test_a_function_that_needs_more_than_the_op_gives_is_refused(torch):
    with pytest.raises(difftest.InputError, match=r"cannot be called with the arguments of sin"):
        difftest.assert_gradients(lambda x, scale: x, "sin", "torch")


@pytest.mark.slow
def test_like_takes_a_program(torch, tmp_path):
    spec = tmp_path / "gated.yaml"
    spec.write_text("op: gated(x)\ndraw: {x: floats(shapes())}\nprogram: x * tanh(x)\n")
    results = difftest.assert_gradients(lambda x, more=1: x * x.tanh(), spec, "torch", signatures=2)
    assert "Never exercised, and left at their defaults: more." in results.run.notes
    assert difftest.check_gradients(
        lambda x: x * x.tanh().detach(), spec, "torch", signatures=2
    ).findings


def test_the_contract_holds_for_generated_cases(torch):
    seen = []

    def sin(x):
        seen.append((x.is_contiguous(), bool((x.abs() <= 1e3).all())))
        return x.sin()

    difftest.assert_gradients(sin, "sin", "torch", signatures=6)
    assert not all(plain for plain, _ in seen) and not all(ordinary for _, ordinary in seen)
    seen.clear()
    difftest.assert_gradients(
        sin, "sin", "torch", signatures=6, contiguous=True, magnitudes="ordinary"
    )
    assert set(seen) == {(True, True)}


def test_a_large_wrong_case_shrinks_to_its_threshold_and_shows_its_pattern(torch):
    def clipped(x):
        return torch.cat([x[..., :1024], x[..., 1024:].detach()], -1).exp()

    draw = {"x": "floats((1, 2000), finite=True)"}
    with pytest.raises(difftest.GradientError, match=r"pattern +x is zero in the last") as caught:
        difftest.assert_gradients(clipped, "exp", "torch", draw=draw, signatures=1, values=1)
    assert caught.value.results.findings[0].args["x"].array().size == 1025


def test_a_compiled_jvp_runs_once_ways_are_asked_for(torch):
    asked = {
        "modes": "aot_eager",
        "derivatives": "jvp",
        "ways": "all",
        "signatures": 1,
        "values": 1,
    }
    results = difftest.assert_gradients(torch.sin, "sin", "torch", dtypes="float32", **asked)
    assert ("jvp", "match") in {(count.derivative, count.verdict) for count in results.counts}
