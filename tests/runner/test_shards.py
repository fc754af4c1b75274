"""Real shards, merged."""

import kernels
import pytest
from harness import difftest

from difftest.results import store


@pytest.fixture(scope="module")
def shards(whole):
    folder = whole[0]
    return [kernels.run(folder, f"shard{n}", "--shard", f"{n}/3")[1] for n in (1, 2, 3)]


def test_the_shards_share_the_ops_out(shards):
    ops = [sorted({count.op for count in shard.counts}) for shard in shards]
    assert sorted(ops) == [["a_max"], ["b_max"], ["c_max"]]


def test_merged_shards_equal_one_run(whole, shards):
    folder, results = whole
    done = difftest("merge", "shard3", "shard1", "shard2", "--out", "merged", cwd=folder)
    assert done.returncode == 1, done.stderr
    assert kernels.outcome(store.load(folder / "merged")) == kernels.outcome(results)


@pytest.mark.parametrize(
    ("numbers", "message"), [("13", "shard 2/3 is missing"), ("1223", "shard 2/3 is doubled")]
)
def test_a_missing_or_doubled_shard_is_refused(whole, shards, numbers, message):
    folder = whole[0]
    done = difftest("merge", *(f"shard{n}" for n in numbers), "--out", "refused", cwd=folder)
    assert done.returncode == 3
    assert message in done.stderr
    assert not (folder / "refused").exists()
