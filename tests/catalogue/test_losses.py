"""Real answers in which no digit is right, though the error is small."""

import json
import subprocess
import sys

import numpy as np
import pytest
from harness import checks, difftest

from difftest.verdicts import Verdict


@pytest.mark.parametrize(
    ("target", "program", "x", "derivative", "more", "right"),
    [
        ("torch.eager", "tanh(x)", -10, "vjp", {"dtype": "float32"}, 8.2446e-9),
        ("torch.eager", "log_sigmoid(x)", 40, "hvp", {}, -4.2484e-18),
        ("torch.eager", "softmax(x)", [40, 0], "vjp", {"cotangent": [1, 0]}, 4.2484e-18),
        ("jax.eager", "tanh(x)", 1e-300, "hvp", {}, -2e-300),
        ("jax.eager", "log(exp(x))", 88, "vjp", {"dtype": "float32"}, 1),
        ("jax.eager", "expm1(x)", -20, "vjp", {"dtype": "float32"}, 2.0612e-9),
    ],
)
def test_it_is_a_loss(target, program, x, derivative, more, right):
    check = checks(target, program, {"x": x}, derivative, **more)[derivative]
    assert check.truth.flat(check.derivative)[0] == pytest.approx(right, rel=1e-4, abs=0)
    assert check.observed[0] == 0
    assert check.judgement.is_loss


def test_a_stalled_sum_is_imprecise_and_no_loss():
    args = {"x": [1, 2], "i": {"int32": [0] * 600}}
    pin = "take", "torch.index_select"
    check = checks("torch.eager", "take(x, i)", args, dtype="bfloat16", pin=pin)["vjp"]
    assert check.observed.tolist() == [256, 0]
    assert (check.verdict, check.judgement.is_loss) == (Verdict.IMPRECISE, False)


def test_equal_nans_that_get_different_gradients_are_inconsistent():
    check = checks("torch.eager", "hard_tanh(x)", {"x": [np.nan] * 67}, dtype="float32")["vjp"]
    differ = len(np.unique(check.observed)) > 1  # where the CPU's vectors end decides
    assert check.verdict == (Verdict.INCONSISTENT if differ else Verdict.UNDEFINED)


@pytest.mark.slow
def test_a_run_lists_a_loss_with_its_repro_and_fails_only_if_asked(tmp_path):
    run = [
        "run",
        "tanh",
        "--target",
        "torch.eager",
        "--dtype",
        "float32",
        "--derivative",
        "vjp",
        "--out",
        "out",
    ]
    done = difftest(*run, cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    assert "Losses: " in done.stdout and "Judged: " in done.stdout
    results = json.loads((tmp_path / "out/results.json").read_text())
    loss = results["losses"][0]
    assert not results["findings"]
    assert (
        loss["shrunk"]
        and np.prod(loss["args"]["x"]["shape"]) == 1
        and "every digit" in loss["summary"]
    )
    assert loss["id"] in (tmp_path / "out/summary.md").read_text()

    script = tmp_path / "out" / loss["repro"]
    assert subprocess.run([sys.executable, script]).returncode == 1
    script.write_text(script.read_text().replace("torch.tanh(x)", "2 * torch.atan(x.exp())"))
    assert subprocess.run([sys.executable, script]).returncode == 1
    script.write_text(script.read_text().replace("2 * torch.atan(x.exp())", ACCURATE))
    assert subprocess.run([sys.executable, script]).returncode == 0

    assert difftest(*run, "--fail-on", "imprecise", cwd=tmp_path).returncode == 1


ACCURATE = "(x * torch.cosh(x.detach()) ** -2)"
