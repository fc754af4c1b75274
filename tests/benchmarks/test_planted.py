"""A sample of benchmarks/planted, as a user would run it."""

import importlib.util
import json
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]

pytestmark = pytest.mark.skipif(not importlib.util.find_spec("torch"), reason="needs PyTorch")


def python(*args, cwd=ROOT):
    command = [sys.executable, *map(str, args)]
    return subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=False)


def run(folder, rule):
    assert python("-m", "benchmarks.planted", "--specs", folder, rule).returncode == 0
    options = "--target torch.eager --dtype float64 --signatures 1 --values 7 --jobs 1 --out out"
    return python("-m", "difftest", "run", f"{rule}.yaml", *options.split(), cwd=folder)


def test_every_tie_taking_all_fails_until_it_is_mended(tmp_path):
    done = run(tmp_path, "max_every_tie")
    assert done.returncode == 1, done.stdout + done.stderr
    (finding,) = json.loads((tmp_path / "out/results.json").read_text())["findings"]
    assert (finding["verdict"], finding["trigger"]) == ("wrong", "tie")
    assert finding["recurs"] == "always"
    repro = tmp_path / "out" / finding["repro"]
    repro.write_text(repro.read_text().replace("'max_every_tie'", "'max_last_tie'"))
    assert python(repro).returncode == 0


def test_the_last_tie_taking_all_passes(tmp_path):
    done = run(tmp_path, "max_last_tie")
    assert done.returncode == 0, done.stdout + done.stderr
    counts = json.loads((tmp_path / "out/results.json").read_text())["counts"]
    assert "convention" in {count["verdict"] for count in counts}


@pytest.mark.slow
def test_a_sample_of_the_table():
    wrong = "gather_overwrites", "sort_one_tie_twice", "expm1_float32", "leaky_both_at_zero"
    right = "pool_shares", "maximum_uneven"
    options = ["--no-checkers", "--seeds", 1, "--effort", 0.04]
    done = python("-m", "benchmarks.planted", *options, *wrong, *right)
    assert done.returncode == 0, done.stdout + done.stderr
    assert (done.stdout.count("| 1/1 wrong |"), done.stdout.count("| 0/1 |")) == (4, 2)
