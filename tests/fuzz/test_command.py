"""difftest fuzz, as a user calls it."""

import harness
import pytest
from harness import difftest

from difftest.fuzz.programs import size_of
from difftest.results import store
from difftest.spec.bind import read_program

TORCH = "--target", "torch.eager", "--jobs", 1
LEAKY = """
import torch

class Twice(torch.autograd.Function):
    @staticmethod
    def forward(ctx, x):
        return 2 * x

    @staticmethod
    def backward(ctx, g):
        return 3 * g
"""


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.slow
def test_it_finds_paddles_pass_through_branch_and_saves_it_as_a_spec(tmp_path):
    harness.installation("paddle")
    where = "--target", "paddle.static", "--dtype", "float32", "--derivative", "vjp", "--jobs", 1
    done = difftest("fuzz", "--ops", "cond,sin", "--programs", 32, *where, "--out", "out")
    assert done.returncode == 1, done.stderr
    results = store.load(tmp_path / "out")
    assert results.run.environments[0].programs == 32
    trigger = "branch returns its input, input used again"
    found = next(f for f in results.findings if f.trigger == trigger and f.verdict == "wrong")
    assert found.op == "cond" and size_of(read_program(found.program, harness.library())) <= 4

    assert difftest("new", "saved", "--from", "out", found.id).returncode == 0
    done = difftest("run", "saved.yaml", *where, "--signatures", 1, "--out", "again")
    assert found.id in {f.id for f in store.load(tmp_path / "again").findings}, done.stderr


@pytest.mark.slow
def test_a_fault_of_one_op_is_filed_under_that_op(tmp_path):
    harness.installation("torch")
    (tmp_path / "leaky.py").write_text(LEAKY)
    (tmp_path / "twice.yaml").write_text(
        "op: twice(x)\nelementwise: true\ndraw: {x: floats(shapes())}\n"
        "reference: {forward: 2 * x, vjp: {x: 2 * g}}\n"
        "calls: {torch: {import: leaky, call: leaky.Twice.apply(x)}}\n"
    )
    ops = "--ops", "sin,softmax,reduce_sum"
    done = difftest("fuzz", "twice.yaml", *ops, "--programs", 20, *TORCH, "--out", "out")
    assert done.returncode == 1, done.stderr
    (finding,) = store.load(tmp_path / "out").findings
    assert (finding.op, finding.trigger) == ("twice", "any input") and finding.checks > 20


@pytest.mark.slow
def test_shards_merge_into_the_whole(tmp_path):
    harness.installation("torch")
    fuzz = "fuzz", "--ops", "sin tanh reduce_max", "--programs", 34, "--values", 1, *TORCH
    for number in 1, 2:
        assert difftest(*fuzz, "--shard", f"{number}/2", "--out", number).returncode == 0
    assert difftest(*fuzz, "--out", "whole").returncode == 0
    assert difftest("merge", 1, 2, "--out", "merged").returncode == 0
    whole, merged = (store.load(tmp_path / name) for name in ("whole", "merged"))
    assert whole.counts == merged.counts and merged.run.environments[0].programs == 34


def test_a_budget_ends_the_run(tmp_path):
    harness.installation("torch")
    done = difftest("fuzz", "--ops", "sin", "--budget", "1s", *TORCH, "--out", "out")
    assert done.returncode == 0 and "Random programs: " in done.stdout, done.stderr


@pytest.mark.parametrize(
    ("args", "words"), [(["--budget", "soon"], "10m"), (["--ops", "sin,gahter"], "'gather'")]
)
def test_a_bad_command_exits_2(args, words):
    done = difftest("fuzz", *args)
    assert done.returncode == 2 and words in done.stderr
