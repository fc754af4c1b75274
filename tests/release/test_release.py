"""What users wrote or stored with a release keeps working.

Each folder here is named after a released commit, and holds files as that commit wrote or read
them. They are never edited.
"""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from harness import difftest, installation

from difftest.results import baseline, store
from difftest.spec.library import select

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/results.json"))
OPTIONS = ("--target", "torch.eager", "--signatures", 3, "--dtype", "float32", "--dtype", "float64")


@pytest.fixture(params=RELEASES, ids=lambda path: path.name)
def release(request, tmp_path):
    return shutil.copytree(request.param, tmp_path / "release")


def is_within(old, new):
    """Whether all of `old` is there. New keys may stand beside it."""
    if isinstance(old, dict):
        return all(key in new and is_within(value, new[key]) for key, value in old.items())
    if isinstance(old, list):
        return len(old) == len(new) and all(map(is_within, old, new))
    return old == new


def test_results_open_whole_and_give_their_reports(release):
    done = difftest("report", "results.json", "--out", "again", cwd=release)
    assert done.returncode == 0, done.stderr
    old, new = (json.loads((release / p / "results.json").read_text()) for p in (".", "again"))
    assert all(old[key] for key in ("counts", "findings", "conventions", "accuracy"))
    assert is_within(old, new)
    for finding in old["findings"]:
        assert finding["id"] in (release / "again/index.html").read_text()
        assert (release / "again" / finding["repro"]).read_text() == finding["source"]


def test_shards_merge(release):
    done = difftest("merge", "shard1.json", "shard2.json", "--out", "all", cwd=release)
    assert done.returncode == 0, done.stderr
    assert {count.op for count in store.load(release / "all").counts} == {"sin", "cos"}


def test_specs_give_the_same_ids_and_the_baseline_knows_them(release):
    installation("torch")
    ids = {finding.id for finding in store.load(release).findings}
    for choice, status in (["--no-baseline"], 1), (["--baseline", "baseline.yaml"], 0):
        done = difftest("run", "specs", "gather", *OPTIONS, *choice, "--out", "now", cwd=release)
        assert done.returncode == status, done.stdout + done.stderr
        assert {finding.id for finding in store.load(release / "now").findings} == ids
    assert difftest("diff", "results.json", "now", cwd=release).returncode == 0


def test_recording_the_results_again_leaves_the_baseline_as_it_is(release):
    before = (release / "baseline.yaml").read_bytes()
    update = baseline.update(release / "baseline.yaml", store.load(release), prune=True)
    assert len(update.unchanged) == 3
    assert (release / "baseline.yaml").read_bytes() == before


def test_specs_verify(release):
    done = difftest("verify", "specs", "--signatures", 3, cwd=release)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be"]
)
def test_files_open_in_each_encoding(release, encoding, newline):
    def read():
        (spec,) = select([str(release / "specs/every_key.yaml")])[1]
        parts = spec.header, spec.rule.forward, spec.limits
        return parts, baseline.load(release / "baseline.yaml"), store.load(release)

    before = read()
    for name in "specs/every_key.yaml", "baseline.yaml", "results.json":
        text = "\ufeff" * (encoding == "utf-32-be") + (release / name).read_text("utf-8")
        (release / name).write_text(text, encoding, newline=newline)
    assert read() == before


def test_a_program_against_the_python_api_runs(release):
    installation("torch")
    command = [sys.executable, "program.py"]
    done = subprocess.run(command, cwd=release, capture_output=True, text=True)
    assert done.stdout == "done\n", done.stderr


def test_a_framework_plugin_runs(release):
    options = "--target", "old", "--dtype", "float64", "--signatures", 2, "--out", "out"
    env = {"PYTHONPATH": str(release / "plugin")}
    done = difftest("run", "sin", "tanh", *options, cwd=release, env=env)
    assert done.returncode == 0, done.stdout + done.stderr
    results = store.load(release / "out")
    matched = {(c.target, c.derivative) for c in results.counts if c.verdict == "match"}
    assert matched == {
        *(("old.every", derivative) for derivative in ("forward", "vjp", "jvp", "hvp")),
        *(("old.reverse", derivative) for derivative in ("forward", "vjp")),
    }
    assert any("it has no tanh" in count.reasons for count in results.counts)
    assert results.run.shims == {"old.reverse": ("a shim",)}
