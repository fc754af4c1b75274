import json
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


def need_a_card(framework):
    if not environments.gpu_ids():
        pytest.skip("no NVIDIA card is visible")
    found = [i for i in environments.discover() if i.framework_name == framework]
    if not found or not harness.pool().describe(found[0], "gpu")["gpus"]:
        pytest.skip(f"there is no build of {framework} that sees the card")


@pytest.mark.gpu
@pytest.mark.parametrize("target", EVERY_TARGET)
def test_each_target_on_a_gpu(target):
    need_a_card(target.partition(".")[0])
    checks = harness.checks(target, "reduce_max(x * x)", {"x": [1, -3]}, device="gpu")
    assert checks["vjp"].answer.values[0].tolist() == [0, -6]


@pytest.mark.gpu
@pytest.mark.parametrize("framework", frameworks())
def test_a_run_uses_each_device_that_it_finds(tmp_path, framework):
    need_a_card(framework)
    options = "--target", f"{framework}.eager", "--signatures", 3, "--out", tmp_path
    assert harness.difftest("run", "gather", *options).returncode in (0, 1)
    counts = json.loads((tmp_path / "results.json").read_text())["counts"]
    assert {count["device"] for count in counts if count["verdict"] == "match"} == {"cpu", "gpu"}
