"""What `inputs` may hold, in each framework, and how the project's files apply."""

import collections
import dataclasses
import importlib
import subprocess
import sys
from pathlib import Path

import harness
import pytest

from difftest import GradientError, InputError, assert_gradients, check_gradients
from difftest.results import store

OWN = """
import torch

class Square(torch.autograd.Function):
    @staticmethod
    def forward(ctx, x, times=1):
        ctx.save_for_backward(x)
        return x * x

    @staticmethod
    def backward(ctx, g):
        return 3 * g * ctx.saved_tensors[0]

def tripled(x):
    return Square.apply(x)
"""


@pytest.fixture
def own(torch, tmp_path, monkeypatch):
    (tmp_path / "own_kernels.py").write_text(OWN)
    monkeypatch.syspath_prepend(tmp_path)
    yield importlib.import_module("own_kernels")
    del sys.modules["own_kernels"]


def test_nests_and_python_values_reach_the_function(kernel, randn):
    Pair = collections.namedtuple("Pair", "left right")
    Scale = dataclasses.make_dataclass("Scale", ["by"], frozen=True)
    wrong = kernel(lambda x: x * x, lambda g, x: g * x)

    def fn(parts, scale, *, mode, unused=1):
        assert mode == "sum"
        return {"a": parts["pair"].left * scale.by + wrong(parts["pair"].right[0]), "n": 3}

    inputs = {
        "parts": {"pair": Pair(randn(3), [randn(3)])},
        "scale": Scale(randn(3)),
        "mode": "sum",
    }
    results = check_gradients(fn, inputs=inputs)
    assert [f.trigger for f in results.findings] == ["gradient for parts.pair.right[0]"]
    assert "Never exercised, and left at their defaults: unused." in results.run.notes


def test_only_marked_inputs_are_checked_and_the_rest_is_said(kernel, randn):
    fn = kernel(lambda x, y: x * y, lambda g, x, y: (g * y, None))
    results = assert_gradients(fn, inputs=(randn(3).requires_grad_(), randn(3)))
    assert "No gradient was asked for, so none was checked: input1." in results.run.notes
    with pytest.raises(GradientError, match="is missing on the given inputs"):
        assert_gradients(fn, inputs=(randn(3), randn(3)))


def test_a_modules_parameters_are_checked_and_left_as_they_were(torch, kernel, randn):
    class Scaled(torch.nn.BatchNorm1d):
        def forward(self, x):
            return kernel(torch.mul, lambda g, x, w: (g * w, (g * x).mean(0)))(
                super().forward(x), self.weight
            )

    module = Scaled(3)
    before = {name: x.clone() for name, x in module.state_dict().items()}
    (finding,) = check_gradients(module, inputs=(randn(5, 3),)).findings
    assert finding.trigger == "gradient for weight"
    torch.testing.assert_close(module.state_dict(), before)
    assert module.weight.grad is None


def test_a_reference_gets_the_modules_parameters(torch, randn):
    nn, inputs = torch.nn, (randn(4, 3),)
    module = nn.Linear(3, 2)
    others = (
        nn.Linear(3, 2),
        nn.Sequential(nn.Linear(3, 2)),
        lambda x: x @ module.weight.T + module.bias,
        lambda x, weight, bias: x @ weight.T + bias,
    )
    for reference in others:
        results = assert_gradients(module, inputs=inputs, reference=reference, vary=False)
        assert max(count.elements / count.checks for count in results.counts) > 12
    with pytest.raises(InputError, match="do not pair"):
        assert_gradients(module, inputs=inputs, reference=nn.Linear(3, 4))


def test_sparse_checkpointed_and_compiled_gradients(torch, randn):
    from torch.utils.checkpoint import checkpoint

    table, layer = torch.nn.Embedding(5, 2, sparse=True), torch.nn.Linear(3, 3)
    assert_gradients(table, inputs=(torch.tensor([1, 4, 1]),))
    for reentrant in True, False:  # a reentrant one drops the parameters behind a frozen input
        results = check_gradients(
            lambda m, x, r: checkpoint(m, x, use_reentrant=r),
            inputs=(layer, randn(2, 3), reentrant),
        )
        expected = [("missing", "only some inputs need a gradient")] * reentrant
        assert [(f.verdict, *f.options) for f in results.findings] == expected
    results = assert_gradients(torch.tanh, inputs=(randn(3),), modes="aot_eager", dtypes="bfloat16")
    assert {(c.target, c.dtype) for c in results.counts} == {("torch.aot_eager", "bfloat16")}


@pytest.mark.slow
@pytest.mark.parametrize("framework", ["jax", "tensorflow", "paddle"])
def test_another_framework(framework):
    harness.installation(framework)
    harness.installation("torch")
    script = Path(__file__).parents[2] / f"examples/own_inputs/in_{framework}.py"
    done = subprocess.run([sys.executable, script], capture_output=True, text=True)
    assert done.returncode == 0 and "×1.05 everywhere" in done.stdout, done.stdout + done.stderr


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"inputs": None}, "Give inputs"),
        ({"inputs": (3,)}, "no tensor"),
        ({"fn": lambda: 1}, "cannot be called with 1 inputs"),
        ({"fn": lambda x: x[7]}, "fn cannot be called with the inputs. IndexError"),
        ({"fn": lambda x: x.argmax()}, "no float tensor"),
        ({"fn": lambda x: x * 1j}, "complex"),
        ({"reference": lambda x: x[7]}, "reference: it cannot be called"),
        ({"reference": lambda x: x.sum()}, r"shapes \[\[\]\], and those of fn have \[\[3\]\]"),
        ({"reference": abs, "reference_framework": "nunpy"}, "Did you mean 'numpy'"),
        ({"framework": "jax"}, "tensors are of torch"),
        ({"magnitudes": "al"}, "Did you mean 'all'"),
        ({"fail_on": "imprecice"}, "Did you mean 'imprecise'"),
        ({"signatures": 3}, "does not apply"),
        ({"derivatives": "jvp"}, "only the vjp"),
        ({"device": "gpu"}, "inputs are on the cpu"),
        ({"baseline": "none.yaml"}, "difftest baseline RESULTS"),
    ],
)
def test_a_bad_argument_is_refused(randn, change, words):
    with pytest.raises(InputError, match=words):
        assert_gradients(**{"fn": lambda x: 2 * x, "inputs": (randn(3),)} | change)


def test_a_finding_is_written_replayed_and_known(own, randn, tmp_path):
    (tmp_path / "pyproject.toml").write_text("[tool.difftest]\nbaseline = 'known.yaml'\nseed = 5\n")
    with pytest.raises(GradientError, match=r"repro +out/repro/"):
        assert_gradients(own.tripled, inputs=(randn(2, 3),), out="out")
    results = store.load(tmp_path / "out")
    (finding,) = results.findings
    assert results.run.seed == 5 and (tmp_path / "out/index.html").exists()
    assert harness.difftest("replay", "out", finding.id, cwd=tmp_path).returncode == 1
    assert harness.difftest("baseline", "out", cwd=tmp_path).returncode == 0
    assert assert_gradients(own.tripled, inputs=(randn(7),)).findings[0].known
    with pytest.raises(GradientError):
        assert_gradients(own.tripled, inputs=(randn(7),), baseline=False)
    (tmp_path / "own_kernels.py").write_text(OWN.replace("3 * g", "2.0 * g"))
    assert harness.difftest("replay", "out", finding.id, cwd=tmp_path).returncode == 0


def test_a_known_fault_hides_no_other(torch, kernel, randn, tmp_path):
    def product(at_zero):
        return kernel(torch.mul, lambda g, x, y: (2 * g * y, torch.where(x == 0, at_zero, g * x)))

    inputs = randn(9), randn(9)
    check_gradients(product(0), inputs=inputs, out="out")
    assert harness.difftest("baseline", "out", cwd=tmp_path).returncode == 0
    assert_gradients(product(0), inputs=inputs)
    found = check_gradients(product(1), inputs=inputs).findings
    assert {f.trigger: f.known for f in found} == {
        "gradient for input0": True,
        "zeros, gradient for input1": False,
    }


def test_a_fault_has_the_id_that_run_gives_it(own, tmp_path):
    (tmp_path / "fast.yaml").write_text(
        "op: fast(x)\nextends: square\n"
        "calls: {torch: {import: own_kernels, call: own_kernels.tripled(x)}}\n"
    )
    usual = "[tool.difftest]\nsignatures = 1\nvalues = 2\ntarget = 'torch.eager'\n"
    (settings := tmp_path / "pyproject.toml").write_text(usual)
    assert harness.difftest("run", "fast.yaml", "--out", "out", cwd=tmp_path).returncode == 1
    ids = [finding.id for finding in store.load(tmp_path / "out").findings]
    settings.write_text(usual + "specs = 'fast.yaml'\n")
    assert [f.id for f in check_gradients(own.tripled, "square", "torch").findings] == ids
    settings.write_text(usual)
    assert harness.difftest("baseline", "out", cwd=tmp_path).returncode == 0
    assert [f.id for f in assert_gradients(own.tripled, "square", "torch").findings] == ids


@pytest.mark.parametrize(
    "setting",
    [
        "torch.backends.fp32_precision = 'tf32'",
        "torch.backends.cuda.matmul.fp32_precision = 'tf32'",
        "torch.set_float32_matmul_precision('medium')",
    ],
)
@pytest.mark.slow
def test_the_callers_precision_is_left_as_it_was(torch, setting):
    script = f"""
import difftest, torch
def flags():
    b = torch.backends
    new = [x.fp32_precision for x in (b, b.cuda.matmul, b.cudnn.conv, b.mkldnn.matmul)]
    try:
        return new, torch.get_float32_matmul_precision()
    except RuntimeError:
        return new
{setting}
before = flags()
difftest.assert_gradients(torch.sin, "sin", "torch", signatures=1, values=1)
difftest.assert_gradients(torch.matmul, inputs=(torch.randn(40, 40), torch.randn(40, 40)))
assert flags() == before, (flags(), before)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
