"""An alias is a spelling that runs only where it is asked for."""

import json

import harness
import pytest

from difftest.errors import InputError
from difftest.runner.plan import allowances
from difftest.runner.request import Request
from difftest.spec.library import select
from difftest.workers.config import Selection

WRONG_ALIAS = """\
op: mine(x)
extends: exp
calls: {torch: x.exp()}
aliases:
  torch: {name: doubled, call: 2 * x.exp() - x.exp().detach()}
"""


@pytest.mark.parametrize(
    ("asked", "modes"),
    [
        ({}, set()),
        ({"profile": "smoke"}, set()),
        ({"profile": "nightly"}, {"eager"}),
        ({"profile": "nightly", "targets": ("jax.eager", "jax.jit")}, {"eager", "jit"}),
        ({"specs": ("lax.sin",)}, {"eager", "jit", "vmap"}),
    ],
)
def test_where_it_is_planned(asked, modes):
    installation, library = harness.installation("jax"), harness.library()
    selection = Selection(installation, ("eager", "jit", "vmap"), ("cpu",))
    planned = allowances(Request(**asked), library["sin"], selection, library)
    assert {a.mode.name for _, name, a in planned if name == "lax.sin"} == modes


@pytest.mark.parametrize(("profile", "wrong"), [("quick", set()), ("nightly", {"doubled"})])
def test_a_nightly_run_finds_a_wrong_one(tmp_path, profile, wrong):
    harness.installation("torch")
    (tmp_path / "mine.yaml").write_text(WRONG_ALIAS)
    options = "--target", "torch.eager", "--signatures", 1, "--dtype", "float32", "--out", "out"
    done = harness.difftest("run", "mine.yaml", "--profile", profile, *options, cwd=tmp_path)
    assert done.returncode == len(wrong), done.stdout + done.stderr
    findings = json.loads((tmp_path / "out/results.json").read_text())["findings"]
    assert {finding["spelling"] for finding in findings} == wrong


@pytest.mark.parametrize(("program", "shown"), [("sin(x)", False), ("lax.sin(x)", True)])
def test_check_shows_one_that_is_written(tmp_path, program, shown):
    harness.installation("jax")
    done = harness.difftest("check", program, "x=[1]", "--target", "jax.jit", "--out", tmp_path)
    counts = json.loads((tmp_path / "results.json").read_text())["counts"]
    assert done.returncode == 0
    assert any(count["spelling"] == "lax.sin" for count in counts) == shown


def test_a_run_says_that_a_framework_has_only_an_alias(tmp_path):
    harness.installation("jax")
    done = harness.difftest("run", "layer_norm", "--target", "jax.jit", "--out", tmp_path)
    assert done.returncode == 3
    assert "name jax.nn.standardize to run it" in " ".join((done.stdout + done.stderr).split())


def test_they_need_calls_beside_them(tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text(WRONG_ALIAS.replace("calls: {torch: x.exp()}\n", ""))
    with pytest.raises(InputError, match=r"mine.yaml:3: aliases go beside `calls`"):
        select([str(path)])


def test_new_calls_drop_those_of_the_parent(tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text("op: mine(x)\nextends: sin\ncalls: {jax: jnp.sin(x)}\n")
    assert [spelling.name for spelling in select([str(path)])[1][0].calls["jax"]] == ["jnp.sin"]
