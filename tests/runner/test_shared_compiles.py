"""Shared compiles, and the caches that keep them."""

import os
import time
from dataclasses import replace

import harness
import pytest

from difftest.checking.executor import Batch
from difftest.checking.shared_compile import SharedCompiles, Waiting
from difftest.reference.shapes import program_shapes
from difftest.reference.truth import Truth
from difftest.runner.plan import Task, bundles
from difftest.workers import compile_cache


def test_small_tasks_of_one_environment_are_bundled():
    tasks = [Task(op, env, 1, 0.4 * (env == "a")) for op in "xyz" for env in "ab"]
    keys = [[task.key for task in bundle] for bundle in bundles(tasks)]
    assert keys == [["x a", "y a"], ["x b"], ["y b"], ["z a"], ["z b"]]


def test_a_part_that_raises_or_fails_does_not_cost_the_others():
    """Any mode can run a pack, so a cheap one stands in for inductor."""
    programs = {
        "sin(x)": {"x": [1, 2]},
        "reduce_max(x, axis=0) * y": {"x": [[1, 5], [3, 2]], "y": [2, 3]},
        "det(x)": {"x": [[1, 2], [2, 4]]},  # its gradient is wrong
        "quantile(x, 0.5)": {"x": [1, 2, 4]},  # it has no float16
    }
    executor, setting, done = harness.executor(), harness.setting("torch.eager"), {}
    setting = replace(setting, mode=replace(setting.mode, pack=4))
    packs = SharedCompiles(executor)
    for text, args in programs.items():
        case = harness.case(text, args, "float16" if "quantile" in text else "float64")
        batch = Batch([Truth(case, executor.library)], program_shapes(case, executor.library))
        packs.add(Waiting(setting, batch, lambda checks, text=text: done.update({text: checks})))
    verdicts = [checks and [check.verdict for check in checks] for checks in done.values()]
    assert verdicts == [["match"] * 2, ["match"] * 2, None, None]


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("DIFFTEST_CACHE", str(tmp_path))
    return tmp_path / "compiled"


def test_a_rerun_finds_what_was_compiled(cache):
    jax = harness.installation("jax")

    def entries():
        done = harness.difftest("check", "sin(x)", "x=1", "--target", "jax.jit")
        assert done.returncode == 0
        return {p: p.stat().st_mtime_ns for p in (cache / f"jax-{jax.version}").glob("*-cache")}

    assert entries() == entries() != {}


def test_the_cache_is_kept_within_bounds(cache, monkeypatch):
    jax = harness.installation("jax")
    monkeypatch.setattr(compile_cache, "MAX_BYTES", 3)
    for name, days in (f"jax-{jax.version}", 2), ("jax-0.1", 40), ("jax-0.2", 20):
        (cache / name).mkdir(parents=True)
        for file in "tidied", "entry":
            (cache / name / file).write_text("1234")
            os.utime(cache / name / file, (time.time() - days * 86400,) * 2)
    compile_cache.environment(jax)
    assert [path.parent.name for path in cache.glob("*/entry")] == ["jax-0.2"]
