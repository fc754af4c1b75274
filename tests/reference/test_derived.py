"""A spec that gives no vjp."""

from dataclasses import replace

import harness
import numpy as np
import pytest

from difftest.derivatives import HVP, JVP2, THIRD, VJP
from difftest.dtypes import FLOAT64
from difftest.reference.case_builder import draw
from difftest.reference.dual import Dual
from difftest.reference.truth import Truth
from difftest.results import store
from difftest.spec.build import with_vjp
from difftest.spec.library import Library

OPS = (
    "add where gelu softmax reduce_max sort cumsum gather concat pad matmul einsum conv2d "
    "layer_norm variance solve attention sparse_cross_entropy xlogy i0 kl_divergence"
)
SPARSEMAX = """
op: sparsemax(x)
draw: {x: 'floats(shapes(min_rank=1, min_size=1), finite=True)'}
reference:
  forward: np.maximum(x - np.max((np.cumsum(-np.sort(-x), -1) - 1)
    / np.arange(1, x.shape[-1] + 1), -1, keepdims=True), 0)
calls:
  torch: {import: kernels, call: kernels.sparsemax(x)}
"""
KERNELS = """
import torch

def sparsemax(x):
    sums = x.sort(-1, descending=True).values.cumsum(-1) - 1
    return (x - (sums / torch.arange(1, x.shape[-1] + 1)).amax(-1, True)).relu()
"""


@pytest.mark.parametrize("op", OPS.split())
def test_it_is_the_vjp_that_was_written(op):
    library = harness.library()
    rule = with_vjp(library[op], replace(library[op].rule, vjp={}, jvp=None, hvp={}))
    known = []
    for index in range(6):
        case = draw(library[op], library, 0, index).case(FLOAT64, 0)
        if case.size <= 256 and not (truth := Truth(case, library)).invalid:
            written, derived = truth.flat(VJP), Truth(case, library, {op: rule}).flat(VJP)
            known += list(kept := ~np.isnan(derived))
            assert derived[kept] == pytest.approx(written[kept], rel=1e-9, abs=1e-12)
    assert np.mean(known) > 0.8


@pytest.mark.parametrize(
    "op", sorted({*OPS.split()} - {"conv2d", "solve", "xlogy", "kl_divergence"})
)
def test_so_are_the_higher_derivatives(op):
    library = harness.library()
    rule = with_vjp(library[op], replace(library[op].rule, vjp={}, jvp=None, hvp={}))
    cases = (draw(library[op], library, 0, index).case(FLOAT64, 0) for index in range(1, 5))
    case = min((case for case in cases if case.size > 2), key=lambda case: case.size)
    for derivative in HVP, JVP2, THIRD:
        written, derived = (Truth(case, library, own).flat(derivative) for own in ({}, {op: rule}))
        assert derived == pytest.approx(written, rel=1e-9, abs=1e-11)


def test_what_has_no_rule_is_differentiated_numerically_but_not_at_a_kink(tmp_path):
    (tmp_path / "own.yaml").write_text(
        "op: own(x)\ndraw: {x: 'floats((3,))'}\ncalls: {torch: x}\n"
        "reference: {forward: 'np.abs(np.asarray(x)) * 2'}\n"
    )
    specs = Library([tmp_path / "own.yaml"])
    truth = Truth(harness.case("own(x)", {"x": [-1, 0, 3]}, specs=specs), specs)
    assert truth.flat(VJP) == pytest.approx([-2, np.nan, 2], nan_ok=True)


@pytest.mark.slow
def test_sparsemax_needs_one_line(tmp_path):
    harness.installation("torch")
    (tmp_path / "sparsemax.yaml").write_text(SPARSEMAX)
    (tmp_path / "kernels.py").write_text(KERNELS)
    assert harness.difftest("verify", "sparsemax.yaml", cwd=tmp_path).returncode == 0
    options = "--target torch.eager --signatures 3 --values 8 --dtype float32 --out out"
    done = harness.difftest("run", "sparsemax.yaml", *options.split(), cwd=tmp_path)
    assert done.returncode == 0, done.stdout + done.stderr
    (tmp_path / "kernels.py").write_text(KERNELS.replace("True)).relu", "True).detach()).relu"))
    assert harness.difftest("run", "sparsemax.yaml", *options.split(), cwd=tmp_path).returncode == 1
    assert {f.derivative for f in store.load(tmp_path / "out").findings} == {"vjp"}


def test_a_power_has_a_mixed_derivative_where_its_exponent_is_zero():
    x, y = Dual(Dual(2.0, 0.0), Dual(1.0, 0.0)), Dual(Dual(0.0, 1.0), Dual(0.0, 0.0))
    assert np.power(x, y).tangent.tangent == 0.5


def test_a_convention_has_the_slope_of_its_own_forward_in_a_spec_that_extends_another(tmp_path):
    (tmp_path / "own.yaml").write_text(
        "op: own(x, y)\ndraw: {x: 'floats((1,))', y: 'floats((1,))'}\ncalls: {torch: x * y}\n"
        "reference: {forward: x * y}\n"
    )
    (tmp_path / "child.yaml").write_text(
        "op: child(x, y)\nextends: own\n"
        "conventions: [{name: thrice, framework: torch, source: its docs, forward: 3 * x * y}]\n"
    )
    specs = Library([tmp_path / "own.yaml", tmp_path / "child.yaml"])
    case = harness.case("child(x, y)", {"x": [2], "y": [5]}, specs=specs)
    (convention,) = specs["child"].conventions
    assert list(Truth(case, specs).flat(VJP)) == [5, 2]
    assert list(Truth(case, specs, {"child": convention.rule}).flat(VJP)) == [15, 6]
