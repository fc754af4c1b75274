"""Older frameworks beside the pinned ones. `.ci/versions` makes their environments."""

import os
from pathlib import Path

import pytest
from harness import difftest, installation

from difftest.results import store
from difftest.results.diff import compare

VERSIONS = Path(os.environ.get("DIFFTEST_VERSIONS") or Path(__file__).parents[2] / ".venv/versions")
DTYPES = "--dtype", "float64", "--dtype", "bfloat16"

SPEC = """\
op: top(x)
draw:
  x: floats((3,))
reference:
  forward: np.max(x)
  vjp:
    x: split_ties(g, x, out, None)
calls:
  paddle: paddle.max(x)
  jax: jnp.max(x)
examples:
  - args: {x: [3, 3, 1]}
    grads: {x: [0.5, 0.5, 0]}
"""


def python(framework):
    installation(framework)
    if not (VERSIONS / framework / "wanted").exists():
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up(f"needs the older {framework} that .ci/versions installs")
    return "--python", f"{framework}={VERSIONS / framework}"


def run(folder, out, *options):
    (folder / "top.yaml").write_text(SPEC)
    small = "--signatures", "1", "--values", "3", "--jobs", "1"
    done = difftest("run", "top.yaml", *small, "--out", out, *options, cwd=folder)
    assert done.returncode in (0, 1), done.stderr
    return store.load(folder / out)


def test_jax_on_numpy_1_agrees_with_the_pinned_jax(tmp_path):
    results = run(tmp_path, "both", "--target", "jax.jit", *DTYPES, *python("jax"))
    pinned, older = results.run.environments
    assert (older.name, older.numpy) == ("jax-0.4.30", "1.26.4")
    counts = [
        [(c.dtype, c.derivative, c.verdict, c.checks) for c in results.counts if c.environment == n]
        for n in (pinned.name, older.name)
    ]
    assert counts[0] == counts[1]
    assert {dtype for dtype, *_ in counts[0]} == {"float64", "bfloat16"}
    assert results.exit_status == 0


def test_paddle_stopped_giving_each_tie_the_whole_gradient(tmp_path):
    pinned = installation("paddle")
    old = run(tmp_path, "old", "--target", "paddle-3.0.0.eager", *python("paddle"))
    new = run(tmp_path, "new", "--target", "paddle.eager")
    assert [environment.name for environment in old.run.environments] == ["paddle-3.0.0"]
    (fixed,) = compare(old, new).fixed
    assert (fixed.finding.trigger, fixed.new_versions) == ("tie", (pinned.version,))

    forward = difftest("diff", "old", "new", cwd=tmp_path)
    assert forward.returncode == 0
    assert f"paddle 3.0.0 → {pinned.version}" in forward.stdout
    assert "gave [1, 1], not [0.5, 0.5]" in forward.stdout
    assert difftest("diff", "new", "old", cwd=tmp_path).returncode == 1


def test_two_versions_stand_side_by_side(tmp_path):
    program = "reduce_max(x)", "x=[3,3,1]", "--dtype", "float64", "--derivative", "vjp"
    done = difftest("check", *program, "--target", "paddle.eager", *python("paddle"), cwd=tmp_path)
    assert done.returncode == 1, done.stderr
    lines = done.stdout.splitlines()
    assert any("3.0.0" in line and "[1, 1, 0]" in line for line in lines), done.stdout
    version = installation("paddle").version
    assert any(version in line and "[0.5, 0.5, 0]" in line for line in lines), done.stdout


def test_bisect_dates_a_fix_between_builds_and_the_bug_report_says_so(tmp_path):
    older = python("paddle")
    (found,) = run(tmp_path, "old", "--target", "paddle-3.0.0.eager", *DTYPES[:2], *older).findings
    done = difftest("bisect", "old", found.id, "--no-download", *older, cwd=tmp_path)
    went = "It went in paddle 3.3.1: 3.0.0 still fails."
    assert done.returncode == 0 and went in done.stdout, done.stdout + done.stderr
    assert went in difftest("issue", "old", found.cause, cwd=tmp_path).stdout.replace("\\", "")
    done = difftest("bisect", "old", found.id, "--no-download", cwd=tmp_path)
    assert done.returncode == 3 and "fails in no version that was tried" in done.stderr
