"""The pytest plugin, the worked examples, and a framework from another package."""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import harness
import pytest
from harness import difftest

from difftest.results import store

EXAMPLES = Path(__file__).parents[2] / "examples"
SPEC = "op: mine(x)\nextends: sin\ncalls:\n  torch: torch.sin(x)\n"


def run_pytest(folder, *args):
    (folder / "pyproject.toml").write_text("[tool.difftest]\nsignatures = 3\n")
    command = [sys.executable, "-m", "pytest", "-v", "-rs", *args]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


@pytest.mark.slow
def test_the_worked_examples_pass(tmp_path):
    for framework in "torch", "jax", "tensorflow":
        harness.installation(framework)
    folder = shutil.copytree(EXAMPLES / "own_ops", tmp_path / "own")
    done = run_pytest(folder, "--difftest-target", "*.eager")
    assert done.returncode == 0 and " 5 passed" in done.stdout, done.stdout
    for name in "row_max.yaml::torch", "stable_softplus.yaml::jax", "cube.yaml::tensorflow":
        assert f"{name} PASSED" in done.stdout


@pytest.mark.slow
def test_specs_are_collected_and_other_yaml_is_not(tmp_path):
    harness.installation("torch")
    (tmp_path / "right.yml").write_text(SPEC + "  jax: jnp.sin(x)\n", encoding="utf-16")
    (tmp_path / "wrong.yaml").write_text(
        "op: worse(x)\nextends: mine\ncalls:\n  torch: torch.sin(x).detach()\n"
    )
    (tmp_path / "config.yaml").write_text("program: editor\nname: [x\n")
    done = run_pytest(tmp_path, "--difftest-target", "torch.eager")
    assert "1 failed, 1 passed, 1 skipped" in done.stdout, done.stdout
    assert "The gradient of worse (torch.sin) in torch is missing on ordinary" in done.stdout


def test_a_broken_spec_is_an_error_and_not_a_skip(tmp_path):
    (tmp_path / "typo.yaml").write_text(SPEC.replace("op:", "opp:"))
    done = run_pytest(tmp_path)
    assert done.returncode == 2 and "typo.yaml:1: unknown key 'opp'" in done.stdout
    assert "Traceback" not in done.stdout


def test_a_fifth_framework_comes_through_an_entry_point(tmp_path):
    plugin = EXAMPLES / "autograd_plugin"
    project = tomllib.loads((plugin / "pyproject.toml").read_text())["project"]
    ((group, points),) = project["entry-points"].items()
    (record := tmp_path / "difftest_autograd-0.dist-info").mkdir()  # as pip would leave it
    (record / "METADATA").write_text(f"Name: {project['name']}\nVersion: 0\n")
    (record / "entry_points.txt").write_text(f"[{group}]\nautograd = {points['autograd']}\n")
    env = {"PYTHONPATH": os.pathsep.join([str(tmp_path), str(plugin)])}

    options = "--target", "autograd", "--dtype", "float64", "--signatures", 3, "--out", "out"
    done = difftest("run", "sin", "reduce_prod", *options, cwd=tmp_path, env=env)
    results = store.load(tmp_path / "out")
    assert done.returncode == 1, done.stderr
    assert {c.derivative for c in results.counts if c.verdict == "match"} >= {"vjp", "jvp"}
    # It divides the product by each factor.
    assert ("reduce_prod", "vjp", "nonfinite", "zero") in {
        (f.op, f.derivative, f.verdict, f.trigger) for f in results.findings
    }
    assert "sin" not in {finding.op for finding in results.findings}
    assert "1 target" in difftest("doctor", "--target", "autograd", env=env).stdout


def test_pytests_pythonpath_reaches_the_workers(tmp_path):
    harness.installation("torch")
    (tmp_path / "src").mkdir()
    (tmp_path / "src/far_kernels.py").write_text("from torch import sin\n")
    (tmp_path / "far.yaml").write_text(
        "op: far(x)\nextends: sin\n"
        "calls: {torch: {import: far_kernels, call: far_kernels.sin(x)}}\n"
    )
    options = "-o", "pythonpath=src", "--difftest-target", "torch.eager"
    assert " 1 passed" in run_pytest(tmp_path, *options).stdout
    (tmp_path / "src/far_kernels.py").write_text("import absent_module\n")
    text = run_pytest(tmp_path, *options).stdout
    assert "cannot run this call: ModuleNotFoundError" in text and "Findings: 0 new" in text


def test_a_baseline_that_the_settings_name_need_not_exist_yet(tmp_path):
    harness.installation("torch")
    (tmp_path / "pyproject.toml").write_text("[tool.difftest]\nbaseline = 'known.yaml'\n")
    args = "run", "sin", "--target", "torch.eager", "--signatures", 1
    done = harness.difftest(*args, cwd=tmp_path)
    assert done.returncode == 0 and "`difftest baseline RESULTS` makes it" in done.stderr
    done = harness.difftest(*args, "--baseline", "typo.yaml", cwd=tmp_path)
    assert done.returncode == 2 and "typo.yaml: there is no such baseline" in done.stderr
