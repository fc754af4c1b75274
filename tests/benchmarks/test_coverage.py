"""The catalogue against the frameworks' own lists and signatures."""

import json
import subprocess
import sys
from pathlib import Path

import harness
import pytest

ROOT = Path(__file__).parents[2]
SCRIPT = """
import json, sys
from benchmarks.coverage.__main__ import in_op_db, never_passed, select
specs = select([])[1]
found = {name: never_passed(specs, name) for name in ("torch", "jax", "tensorflow", "paddle")}
json.dump({"op_db": in_op_db(specs), **found}, open(sys.argv[1], "w"))
"""


@pytest.fixture(scope="module")
def measured(tmp_path_factory):
    """It fails if a call fits no signature of its function."""
    for framework in "torch", "jax", "tensorflow", "paddle":
        harness.installation(framework)
    path = tmp_path_factory.mktemp("coverage") / "found.json"
    done = subprocess.run([sys.executable, "-c", SCRIPT, path], cwd=ROOT, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()[-2000:]
    return json.loads(path.read_text())


def test_the_manual_counts_what_is_called_of_op_db(measured):
    covered, total = sum(measured["op_db"].values()), len(measured["op_db"])
    assert covered >= 420
    assert f"| PyTorch's op_db | {total} | {covered} |" in (ROOT / "docs/coverage.md").read_text()


@pytest.mark.parametrize(
    ("name", "left"),
    [
        ("cross_entropy", []),
        ("nll_loss", []),
        ("binary_cross_entropy_with_logits", []),
        ("conv3d", []),
        ("conv_transpose3d", []),
        ("grid_sample", []),
        ("ctc_loss", []),
        ("binary_cross_entropy", []),
        ("embedding_bag", ["max_norm", "norm_type", "scale_grad_by_freq", "sparse"]),
    ],
)
def test_what_training_uses_is_given_its_arguments(measured, name, left):
    assert measured["torch"][f"torch.nn.functional.{name}"] == left
