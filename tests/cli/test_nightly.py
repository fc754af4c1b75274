"""nightly.mk, with the real merge and diff, and a `run` that hands over prepared shards."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from made_results import count, finding, results

from difftest.results import store
from difftest.results.model import Shard

ROOT = Path(__file__).parents[2]
DIFFTEST = f"""\
#!/usr/bin/env bash
[ "$1" = fuzz ] && {{ echo "$@" > fuzzed; [ ! -e fuzz-finds ]; exit; }}
[ "$1" = run ] || exec '{sys.executable}' -m difftest "$@"
printf '%s\\n' "$@" > arguments
out=${{!#}}
mkdir -p "$out" && cp "made/${{out##*-}}/results.json" "$out" || exit 3
exit 1
"""

pytestmark = pytest.mark.skipif(not shutil.which("make"), reason="needs make")


@pytest.fixture
def night(tmp_path):
    (tmp_path / "Makefile").write_text(f"BIN = .\nsetup:\ninclude {ROOT}/nightly.mk\n")
    (tmp_path / ".ci").symlink_to(ROOT / ".ci")
    (tmp_path / "difftest").write_text(DIFFTEST)
    (tmp_path / "difftest").chmod(0o755)

    def run(items, *variables):
        shutil.rmtree(tmp_path / "made", ignore_errors=True)
        for index, item in enumerate(items, 1):
            shard = Shard(index=index, of=2, plan="p")
            store.save(results(item, shard=shard), tmp_path / "made" / str(index))
        summary = tmp_path / "job.md"
        summary.write_text("")
        done = subprocess.run(
            ["make", "nightly", "SHARDS=2", "NIGHTLY=my nights", *variables],
            cwd=tmp_path,
            env={"PATH": os.environ["PATH"], "GITHUB_STEP_SUMMARY": str(summary)},
            capture_output=True,
        )
        return done.returncode == 0, summary.read_text()

    return run


def test_a_regression_is_red_until_the_gate_says_otherwise(night, tmp_path):
    good, bad = [count(op="abs"), count()], [count(op="abs"), finding()]
    assert night(good, "SPECS=core reduce_*", "TARGETS=torch.*")[0]
    assert (tmp_path / "arguments").read_text().split()[:5] == [
        *("run", "core", "reduce_*", "--target", "torch.*")
    ]
    green, summary = night(bad, "GATE=previous")
    assert (green, "### New (1)" in summary) == (False, True)
    assert night(bad, "GATE=previous")[0]
    green, summary = night(bad)
    assert (green, "No changes." in summary) == (False, True)


def test_the_night_has_a_fuzz_run_that_can_turn_it_red(night, tmp_path):
    good = [count(op="abs"), count()]
    (tmp_path / "fuzz-finds").touch()
    assert not night(good, "FUZZ=5m", "SPECS=core")[0]
    assert "--ops core --device cpu --budget 5m" in (tmp_path / "fuzzed").read_text()
    assert night(good, "FUZZ=")[0]


def test_a_missing_shard_is_red_and_is_not_kept(night, tmp_path):
    green, summary = night([count()], "GATE=previous")
    assert (green, "shard 2/2 is missing" in summary) == (False, True)
    assert not (tmp_path / "my nights/previous/results.json").exists()
