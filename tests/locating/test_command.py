"""difftest locate, and what it writes."""

import json
import subprocess
import sys

import harness
import pytest

MODEL = """\
import torch


class Swish(torch.autograd.Function):
    @staticmethod
    def forward(ctx, x):
        ctx.save_for_backward(x)
        return x * torch.sigmoid(x)

    @staticmethod
    def backward(ctx, g):
        return g * torch.sigmoid(*ctx.saved_tensors)


class Gate(torch.nn.Module):
    def forward(self, x):
        return Swish.apply(x)


def build():
    torch.manual_seed(0)
    return torch.nn.Sequential(torch.nn.Linear(4, 9), Gate()), (torch.randn(5, 4),)


"""


@pytest.fixture(scope="module")
def located(torch, tmp_path_factory):
    folder = tmp_path_factory.mktemp("located")
    (folder / "net.py").write_text(MODEL)
    return folder, harness.difftest("locate", "net.py:build", "--out", "out", cwd=folder)


def test_the_answer_is_short_and_the_results_hold_the_shrunk_case(located):
    folder, done = located
    assert done.returncode == 1, done.stderr
    assert done.stdout.startswith("wrong  Swish in 1, net.py:17\n")
    assert len(done.stdout.splitlines()) < 10
    results = json.loads((folder / "out/results.json").read_text())
    assert results["findings"][0]["args"]["x"]["shape"] == [1, 1]
    assert [m["type"] for m in results["inspection"]["modules"]] == ["Sequential", "Linear", "Gate"]


def test_the_repro_fails(located):
    (script,) = (located[0] / "out/repro").iterdir()
    done = subprocess.run([sys.executable, script], capture_output=True, text=True)
    assert done.returncode == 1 and "assert_gradients" in script.read_text()
    assert "is wrong" in done.stderr


def test_a_fault_is_saved_as_a_spec_that_finds_it(located):
    folder, _ = located
    name = next((folder / "out/repro").iterdir()).stem
    assert not harness.difftest("new", "swish", "--from", "out", name, cwd=folder).returncode
    narrow = "--target", "torch.eager", "--dtype", "float32", "--signatures", "1", "--values", "2"
    done = harness.difftest("run", "swish.yaml", *narrow, "--out", "ran", cwd=folder)
    assert done.returncode == 1 and "is wrong" in done.stdout, done.stdout + done.stderr


def test_a_baseline_accepts_a_fault(located):
    folder, _ = located
    assert not harness.difftest("baseline", "out", "--baseline", "b.yaml", cwd=folder).returncode
    done = harness.difftest("locate", "net.py:build", "--baseline", "b.yaml", cwd=folder)
    assert done.returncode == 0 and "wrong (known)" in done.stdout


@pytest.mark.parametrize(
    ("target", "words"),
    [
        ("net.py", "should be FILE.py:NAME"),
        ("none.py:build", "there is no such file"),
        ("small.py:biuld", "Did you mean 'build'"),
        ("small.py:build", r"small.py:1: build\(\) should return \(model, inputs\)"),
        ("small.py:fail", "small.py:2: raised ZeroDivisionError"),
    ],
)
def test_a_bad_target_is_told(tmp_path, monkeypatch, target, words):
    from difftest.api.model_file import locate_in
    from difftest.errors import InputError

    (tmp_path / "small.py").write_text("def build(): return 1\ndef fail(): return 1 / 0\n")
    monkeypatch.setattr(sys, "path", [*sys.path])
    monkeypatch.delitem(sys.modules, "small", raising=False)
    with pytest.raises(InputError, match=words):
        locate_in(target)


def test_check_names_the_op_where_a_nan_is_born(torch):
    done = harness.difftest(
        "check", "sqrt(reduce_sum(x * x))", "x=[0,0]", "--target", "torch.eager"
    )
    assert "sqrt at 0 has no derivative" in done.stdout
