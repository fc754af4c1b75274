from dataclasses import replace

import harness
import pytest

from difftest.errors import IncompleteError
from difftest.targets import frameworks
from difftest.workers import environments
from difftest.workers.pool import Pool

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
