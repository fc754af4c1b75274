import subprocess
from dataclasses import replace
from pathlib import Path

import harness
import kernels
import pytest
from made_results import finding, place, results

from difftest.errors import IncompleteError
from difftest.results import store
from difftest.targets import frameworks
from difftest.triage import repro
from difftest.workers import environments
from difftest.workers.pool import Pool

ROOT = Path(__file__).parents[2]
PROGRAM, ARGS = "reduce_max(gather(x, i) * 2.0)", {"x": [1, 2], "i": [1, 1, 0]}
EVERY_TARGET = [f.target(mode) for f in frameworks().values() for mode in f.modes]


@pytest.mark.parametrize(
    "target",
    [*("jax.eager", "jax.jit", "jax.vmap"), *(t for t in EVERY_TARGET if "tensorflow" in t)],
)
def test_results_are_computed_on_the_logical_device_asked_for(target):
    checks = harness.checks(target, PROGRAM, ARGS, device="cpu:1")
    assert [check.verdict for check in checks.values()] == ["match", "match"]


@pytest.mark.parametrize("target", ["jax.jit", "tensorflow.eager"])
def test_a_result_from_another_device_makes_the_run_incomplete(target):
    setting = harness.setting(target, device="cpu:1")
    write = setting.mode.write
    stays_put = replace(setting.mode, write=lambda h: write(replace(h, device="cpu")))
    with pytest.raises(IncompleteError, match=r"asked for cpu:1, but computed .* on cpu"):
        harness.executor().check(replace(setting, mode=stays_put), harness.case(PROGRAM, ARGS))


def test_gpu_workers_take_the_cards_in_turn(monkeypatch):
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "2,5")
    monkeypatch.setattr("difftest.workers.pool.gpu_ids", environments.gpu_ids.__wrapped__)
    with Pool(1) as pool:
        cards = [pool.environment(d)["CUDA_VISIBLE_DEVICES"] for d in ("gpu", "cpu", "gpu", "gpu")]
    assert cards == ["2", "", "5", "2"]


@pytest.mark.parametrize("cards", ["", "63"])
def test_asking_for_a_gpu_that_is_not_there(tmp_path, cards):
    harness.installation("torch")
    options = "--device", "gpu", "--target", "torch.eager", "--out", tmp_path
    done = harness.difftest("run", "sin", *options, env={"CUDA_VISIBLE_DEVICES": cards})
    assert done.returncode == 3
    assert "--device gpu cannot run on torch" in done.stderr and "pip install" in done.stderr


SPELT = """
op: spelt(x)
draw: {x: 'floats((2,))'}
reference: {forward: np.sin(x), vjp: {x: g * np.cos(x)}}
calls:
  torch:
    - torch.sin(x)
    - {name: on a card, call: torch.cos(x), devices: gpu}
    - {name: inside, import: moods, call: moods.Sine.apply(x), context: moods.doubling()}
"""
MOODS = """
import contextlib
import torch

FACTOR = [1]

@contextlib.contextmanager
def doubling():
    FACTOR[0] = 2
    yield
    FACTOR[0] = 1

class Sine(torch.autograd.Function):
    forward = staticmethod(lambda ctx, x: (ctx.save_for_backward(x), x.sin())[1])
    backward = staticmethod(lambda ctx, g: FACTOR[0] * g * ctx.saved_tensors[0].cos())
"""


def test_a_spelling_keeps_to_its_devices_and_its_context_covers_the_gradient(tmp_path):
    harness.installation("torch")
    (tmp_path / "spelt.yaml").write_text(SPELT)
    (tmp_path / "moods.py").write_text(MOODS)
    options = "--target", "torch.eager", "--device", "cpu", "--signatures", 1, "--values", 2
    harness.difftest("run", "spelt.yaml", *options, "--out", "out", cwd=tmp_path)
    run = store.load(tmp_path / "out")
    assert {count.spelling for count in run.counts} == {"torch.sin", "inside"}
    (found,) = run.findings
    assert (found.spelling, found.derivative, found.recurs) == ("inside", "vjp", "always")
    assert "with moods.doubling():" in found.source and "def run" not in found.source


@pytest.mark.parametrize(
    ("target", "variable"),
    [
        ("jax.jit", "XLA_PYTHON_CLIENT_PREALLOCATE"),
        ("tensorflow.eager", "TF_FORCE_GPU_ALLOW_GROWTH"),
    ],
)
def test_a_repro_for_a_card_asks_for_memory_as_it_needs_it(target, variable):
    check = harness.checks(target, PROGRAM, ARGS)["vjp"]
    on_a_card = replace(check, source=replace(check.source, device="gpu"))
    assert variable in repro.script(on_a_card, "Wrong.", 60).partition("import numpy")[0]
    assert variable not in repro.script(check, "Wrong.", 60)


def test_causes_that_only_a_card_has_come_first():
    on_both = finding(place(device="gpu"))
    loud = finding(place(device="gpu"), id="def456", verdict="error", gpu_only=True)
    causes = results(on_both, loud).causes
    assert [(c.findings, c.gpu_only) for c in causes] == [(("def456",), True), (("abc123",), False)]


@pytest.mark.slow
def test_the_check_for_a_card_goes_on_where_its_last_slot_ended(tmp_path):
    harness.installation("torch")
    python = kernels.python_without(tmp_path / "env", "tensorflow", "jax", "paddle")
    options = "--profile smoke --signatures 2 --values 2"
    command = [python, "scripts/gpu_check.py", "gather", "sin", "--out", tmp_path / "out"]
    command += ["--device", "cpu", "--jobs", "1", "--options", options]

    def slot(minutes):
        return subprocess.run(
            [*command, "--minutes", minutes], cwd=ROOT, capture_output=True, text=True
        )

    done = slot("0.001")
    assert done.returncode == 3 and "core-torch-1of1 has not begun" in done.stderr
    done = slot("9")
    assert done.returncode == 0 and "GPU tests: " in done.stdout, done.stdout + done.stderr
    whole = store.load(tmp_path / "out")
    assert {c.op for c in whole.counts if c.verdict == "match"} == {"gather", "sin"}
    slot("9")
    assert store.load(tmp_path / "out") == whole
    assert (tmp_path / "out/rehearsal/tests.passed").exists()
    assert not (tmp_path / "out/parts").exists(), "a card's slot would take it for its own"
    command += ["--framework", "jax"]
    done = slot("9")
    assert done.returncode == 3 and "has no jax" in done.stderr
