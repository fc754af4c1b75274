"""nightly.mk, with the real `night`, and a `run` that hands over prepared shards."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from harness import difftest
from made_results import count, finding, fixed, place, results
from ruamel.yaml import YAML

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
    (tmp_path / "Makefile").write_text(
        f"BIN = .\nFRAMEWORKS = torch\nsetup:\ninclude {ROOT}/nightly.mk\n"
    )
    (tmp_path / "difftest").write_text(DIFFTEST)
    (tmp_path / "difftest").chmod(0o755)

    def run(items, *variables, day=1):
        shutil.rmtree(tmp_path / "made", ignore_errors=True)
        variables = f"NIGHT=2026-03-{day:02}", *variables
        for index, item in enumerate(items, 1):
            made = results(*item if isinstance(item, list) else [item], seed=day)
            run = made.run.model_copy(update={"shard": Shard(index=index, of=2, plan="p")})
            store.save(made.model_copy(update={"run": run}), tmp_path / "made" / str(index))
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
    assert "--seed\n20260301\n" in (tmp_path / "arguments").read_text()
    for _ in range(2):  # running a red night again does not turn it green
        green, summary = night(bad, "GATE=previous", day=2)
        assert (green, "### New (1)" in summary) == (False, True)
    assert night(bad, "GATE=previous", day=3)[0]
    assert not night(bad, "GATE=previous", day=2)[0]  # nor once a later night has seen it
    green, summary = night(bad, day=4)
    assert (green, "No changes." in summary) == (False, True)


def test_the_history_has_when_a_cause_was_first_and_last_seen(night, tmp_path):
    def seen(version, *more):
        return [count(place(version=version), op="abs"), [finding(place(version=version)), *more]]

    other = finding(place(version="2.13.1"), id="def456", summary="Another.", akin=["abc123"])
    night(seen("2.13.0"), day=1)
    night(seen("2.13.1", other), day=2)
    night(seen("2.13.1", other), day=2)
    _, summary = night([count(op="abs"), count()], day=3)
    assert "| 2026-03-01 in 2.13.0 | 2026-03-02 in 2.13.1 | 2 |" in summary.replace("\\", "")
    (cause,) = store.load(tmp_path / "my nights/report").history
    assert list(cause.places) == ["abc123", "def456"]


def test_what_a_seed_happens_to_miss_is_neither_fixed_nor_new_again(night):
    good, bad = [count(op="abs"), count()], [count(op="abs"), finding()]
    night(bad, day=1)
    assert "No changes." in night(good, "GATE=previous", day=2)[1]
    assert night(bad, "GATE=previous", day=3)[0]
    assert "### Fixed (1)" in night([count(op="abs"), [count(), fixed()]], day=4)[1]
    newer = place(version="2.14.0")
    assert not night([count(newer, op="abs"), finding(newer)], "GATE=previous", day=5)[0]
    spread = finding(newer, place("torch.inductor", "2.14.0"))
    assert not night([count(newer, op="abs"), spread], "GATE=previous", day=6)[0]


def test_a_night_that_was_kept_with_no_history_is_its_first(night, tmp_path):
    store.save(results(finding()), tmp_path / "my nights/previous")
    assert night([count(op="abs"), finding()], "GATE=previous")[0]
    assert store.load(tmp_path / "my nights/report").history[0].first.date == "2026-01-01"


def test_a_job_that_left_nothing_is_missed_and_a_repeated_version_is_told(tmp_path):
    for job in "torch-pinned-cpu", "torch-latest-cpu":
        store.save(results(count()), tmp_path / "shards" / f"{job}-1")
    done = difftest("night", tmp_path, "--expect", "torch-latest-cpu", "--expect", "jax-pre-cpu")
    summary = (tmp_path / "report/summary.md").read_text().replace("\\", "")
    assert done.returncode == 3 and "The job jax-pre-cpu left no results" in summary
    assert "torch-latest-cpu and torch-pinned-cpu ran one version, torch-2.13.0" in summary
    assert not (tmp_path / "previous").exists()


def test_the_workflow_expects_its_whole_matrix_and_lets_jax_move():
    jobs = YAML(typ="safe").load(ROOT / ".github/workflows/nightly.yml")["jobs"]
    matrix, steps = jobs["shard"]["strategy"]["matrix"], jobs["shard"]["steps"]
    (script,) = (s["run"] for s in jobs["report"]["steps"] if "nightly-report" in s.get("run", ""))
    done = subprocess.run(
        ["bash", "-c", script.replace("make ", "echo ")],
        env={"DEVICES": "cpu"},
        capture_output=True,
        text=True,
    )
    every = {f"{f}-{c}-cpu" for f in matrix["framework"] for c in matrix["channel"]}
    assert set(done.stdout.partition("EXPECT=")[2].split()) == every
    assert "== 'pinned' && '3.11' || '3.12'" in steps[1]["with"]["python-version"]
    first_on_node_24 = {"upload-artifact": 6, "download-artifact": 7, "cache": 5, "checkout": 5}
    for step in (step for job in jobs.values() for step in job["steps"] if "uses" in step):
        name, _, version = step["uses"].partition("@v")
        assert int(version) >= first_on_node_24.get(name.split("/")[1], 6), step


def installs(*variables):
    command = ["make", "--dry-run", "setup", "VENV=nowhere", *variables]
    done = subprocess.run(command, cwd=ROOT, env={"PATH": os.environ["PATH"]}, capture_output=True)
    return [line for line in done.stdout.decode().splitlines() if "pip install" in line]


@pytest.mark.parametrize("device", ["cpu", "gpu"])
def test_the_pre_channel_reaches_each_nightly_build(device):
    text = " ".join(installs("CHANNEL=pre", f"DEVICE={device}"))
    sources = "tf-nightly", "whl/nightly/c", "jax-public-nightly", "packages/nightly/c"
    assert [source for source in sources if source not in text] == []
    assert "--editable '.[dev]'" in text  # with no extra, which would bring a release beside it


def test_each_framework_for_a_card_has_an_environment_of_its_own():
    *frameworks, own = installs("DEVICE=gpu")
    names = "tensorflow", "torch", "jax", "paddle"
    assert [line.split()[0] for line in frameworks] == [f"nowhere/gpu/{n}/bin/pip" for n in names]
    assert own.startswith("nowhere/bin/pip") and "'paddlepaddle-gpu>=3'" in frameworks[-1]


def test_the_night_has_a_fuzz_run_that_can_turn_it_red(night, tmp_path):
    good = [count(op="abs"), count()]
    (tmp_path / "fuzz-finds").touch()
    assert not night(good, "FUZZ=5m", "SPECS=core")[0]
    assert "--device cpu --budget 5m --seed 20260301" in (tmp_path / "fuzzed").read_text()
    assert night(good, "FUZZ=")[0]


def test_a_missing_shard_is_red_and_is_not_kept(night, tmp_path):
    green, summary = night([count()], "GATE=previous")
    assert (green, "shard 2/2 is missing" in summary) == (False, True)
    assert not (tmp_path / "my nights/previous/results.json").exists()


def test_a_damaged_earlier_night_is_put_aside_and_the_baseline_decides(night, tmp_path):
    good, bad = [count(op="abs"), count()], [count(op="abs"), finding()]
    night(bad, day=1)
    (kept := tmp_path / "my nights/previous/results.json").write_text('{"format": 1, "ru')
    assert not night(bad, "GATE=previous", day=2)[0]
    (aside,) = kept.parent.glob("*.unreadable-*")
    assert aside.read_text() == '{"format": 1, "ru'
    assert "is not whole JSON" in store.load(tmp_path / "my nights/report").run.notes[0]
    assert night(bad, "GATE=previous", day=3)[0] and night(good, day=4)[0]
