"""Complex numbers: the reference, what the judge lets pass, and the commands."""

import cmath
import json

import harness
import numpy as np
import pytest

from benchmarks.judge import spoil
from difftest.derivatives import FORWARD, HVP, JVP, VJP
from difftest.dtypes import FLOAT32
from difftest.errors import InputError
from difftest.reference.case_builder import draw
from difftest.reference.truth import Truth
from difftest.spec.library import select

Z = 0.75 - 1.25j
SLOPES = {
    "exp": cmath.exp(Z),
    "log": 1 / Z,
    "sqrt": 0.5 / cmath.sqrt(Z),
    "tanh": cmath.cosh(Z) ** -2,
    "asinh": (1 + Z * Z) ** -0.5,
    "reciprocal": -(Z**-2),
}


def truth_of(program, args, **more):
    return Truth(harness.case(program, args, **more), harness.library())


@pytest.mark.parametrize("op", SLOPES)
def test_a_holomorphic_op_has_its_complex_slope(op):
    seeds = {"cotangent": [2, 3], "tangents": {"a": 5, "b": 7}}
    truth = truth_of(f"{op}(complex(a, b))", {"a": Z.real, "b": Z.imag}, **seeds)
    assert complex(*truth.flat(JVP)) == pytest.approx(SLOPES[op] * (5 + 7j), rel=1e-14)
    assert complex(*truth.flat(VJP)) == pytest.approx(SLOPES[op].conjugate() * (2 + 3j), rel=1e-14)


def test_abs_has_the_derivatives_of_a_length():
    truth = truth_of("abs(complex(a, b))", {"a": 3, "b": 4}, tangents={"a": 1, "b": 0})
    np.testing.assert_allclose(truth.flat(VJP), [0.6, 0.8])
    np.testing.assert_allclose(truth.flat(HVP), [16 / 125, -12 / 125])


@pytest.mark.parametrize("name", ["fft", "ifft", "rfft", "ihfft", "irfft", "hfft"])
@pytest.mark.parametrize("norm", ["backward", "ortho", "forward"])
def test_each_transform_is_numpys(name, norm):
    a, b = np.random.default_rng(0).normal(size=(2, 5))
    is_real = name in ("rfft", "ihfft")
    given, args = ("a", {"a": [*a]}) if is_real else ("complex(a, b)", {"a": [*a], "b": [*b]})
    for n in 4, 7:
        parts = truth_of(f"{name}({given}, n={n}, norm={norm!r})", args).answer(FORWARD)
        found = parts[0] + 1j * parts[1] if len(parts) == 2 else parts[0]
        right = getattr(np.fft, name)(a if is_real else a + 1j * b, n, norm=norm)
        np.testing.assert_allclose(found, right, atol=1e-14)


@pytest.mark.parametrize("op", ["exp", "tanh", "abs", "divide", "matmul", "inv", "fft", "eigh"])
def test_a_missing_conjugate_or_a_small_bias_fails(op):
    library = harness.library()
    truth = Truth(draw(library[op], library, 0, 0, True).case(FLOAT32, 0), library)
    right = truth.answer(VJP)
    conjugated = [-g if "_imag" in n else g for n, g in zip(truth.names(VJP), right, strict=True)]
    assert not spoil.judged(truth, VJP, FLOAT32.round(truth.flat(VJP))).verdict.fails
    assert spoil.judged(truth, VJP, np.concatenate(conjugated, None)).verdict.fails
    assert spoil.judged(truth, VJP, 1.01 * truth.flat(VJP)).verdict.fails


def test_a_branch_cut_excuses_only_the_element_on_it():
    truth = truth_of("sqrt(complex(a, b))", {"a": [-4, 4], "b": [0, 0]})
    assert not spoil.judged(truth, VJP, np.array([9, 0.25, 9, 0.25])).verdict.fails
    assert spoil.judged(truth, VJP, np.array([9, 0.25, 9, -0.25])).verdict.fails


def test_what_the_reference_leaves_of_terms_that_cancel_is_no_bias():
    truth = truth_of("fft(x)", {"x": [2] * 13})
    exact = np.arange(26) == 0
    assert not spoil.judged(truth, FORWARD, 26.0 * exact).verdict.fails
    assert spoil.judged(truth, FORWARD, 26.0 * exact + 1e-6).verdict.fails


@pytest.mark.parametrize(
    ("program", "words"),
    [
        ("floor(complex(a, b))", "floor takes no complex tensor"),
        ("angle(a) + b", "must be complex"),
        ("where(complex(a, b) > 0, a, b)", "compares complex numbers"),
    ],
)
def test_a_complex_tensor_in_the_wrong_place_is_refused(program, words):
    with pytest.raises(InputError, match=words):
        harness.case(program, {"a": [1], "b": [2]})


def test_a_kernel_gets_complex_numbers_only_if_it_asks(tmp_path):
    text = "op: mine(x)\nextends: exp\ncalls: {torch: torch.exp(x)}\n"
    (tmp_path / "a.yaml").write_text(text)
    (tmp_path / "b.yaml").write_text(text.replace("mine", "other") + "complex: x\n")
    assert [bool(spec.complex) for spec in select([str(tmp_path)])[1]] == [False, True]


def test_check_takes_complex_values(tmp_path):
    harness.installation("jax")
    done = harness.difftest("check", "acosh(x)", "x=[-2+1j]", "--target", "jax.jit", cwd=tmp_path)
    assert done.returncode == 1 and "gradient (vjp), complex128" in done.stdout
    assert "given: complex numbers, negative value" in done.stdout
    done = harness.difftest("check", "exp(x)", "x=[1]", "--dtype", "complex64", cwd=tmp_path)
    assert done.returncode == 2 and "needs a complex argument" in done.stderr


def test_a_complex_run_names_the_conjugate_as_a_convention(tmp_path):
    harness.installation("jax"), harness.installation("torch")
    targets = "--target", "torch.eager", "--target", "jax.jit"
    ops = "complex_gradient", "exp", "floor"
    options = "--dtype", "complex64", "--signatures", 2, "--out", "out"
    done = harness.difftest("run", *ops, *targets, *options, cwd=tmp_path)
    assert done.returncode == 0, done.stdout + done.stderr
    results = json.loads((tmp_path / "out/results.json").read_text())
    assert {count["dtype"] for count in results["counts"]} == {"complex64"}
    assert "floor takes no complex numbers" in done.stdout + done.stderr
    said = {
        (c["framework"], c["behaviour"]) for c in results["conventions"] if "complex" in c["op"]
    }
    assert said == {
        ("torch", "the gradient is the direction of steepest ascent"),
        ("jax", "the gradient is the conjugate of the direction of steepest ascent"),
    }
