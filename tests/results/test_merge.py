import pytest
from made_results import count, finding, place, results

from difftest.errors import IncompleteError
from difftest.results.merge import merge
from difftest.results.model import Shard

OPS = ("max", "min", "sum")


def shards(at=None, plan="p", **run):
    return [
        results(
            count(at, op=op),
            finding(at or place()),
            shard=Shard(index=index, of=3, plan=plan),
            command=f"difftest run core --shard {index}/3 --out 'a b/{index}'",
            **run,
        )
        for index, op in enumerate(OPS, 1)
    ]


def test_shards_add_up_to_one_run_in_any_order():
    merged = merge(shards())
    whole = results(*(count(op=op) for op in OPS), *[finding()] * 3)
    assert (merged.counts, merged.findings) == (whole.counts, whole.findings)
    assert (merged.run.shard, merged.run.command) == (None, "difftest run core")
    assert merge(shards()[::-1]) == merged


def test_a_missing_shard_is_named():
    with pytest.raises(IncompleteError, match=r"shard 2/3 is missing beside a, c"):
        merge(shards()[::2], ["a", "c"])


def test_a_doubled_shard_is_named():
    with pytest.raises(IncompleteError, match=r"shard 1/3 is doubled: a, d"):
        merge([*shards(), shards()[0]], list("abcd"))


def test_shards_of_different_plans_do_not_make_a_whole():
    with pytest.raises(IncompleteError, match=r"(?s)plan p .*plan q .*different plans"):
        merge([*shards()[:2], shards(plan="q")[2]])


def test_shards_of_different_cuts_do_not_fit():
    half = results(count(), shard=Shard(index=1, of=2, plan="p"))
    with pytest.raises(IncompleteError, match="input 3 is shard 1/2"):
        merge([*shards()[1:], half])


def test_a_huge_number_of_missing_shards_is_cut_short():
    with pytest.raises(IncompleteError, match="13/1000000000 and more are missing"):
        merge([results(count(), shard=Shard(index=1, of=10**9, plan="p"))])


def test_a_matrix_of_sharded_and_whole_runs():
    parts = [
        *shards(place(device="gpu"), "gpu"),
        *shards(),
        results(count(place(version="2.9.0"))),
        results(count(place("jax.jit", "0.10.2"))),
    ]
    merged = merge(parts)
    assert [(e.name, e.devices) for e in merged.run.environments] == [
        ("jax-0.10.2", ("cpu",)),
        ("torch-2.9.0", ("cpu",)),
        ("torch-2.13.0", ("cpu", "gpu")),
    ]
    assert merged.findings[0].devices == ("cpu", "gpu")
    assert merge(parts[::-1]) == merged


def test_the_same_checks_may_not_come_twice():
    with pytest.raises(IncompleteError, match=r"both cover max on torch\.eager"):
        merge([*shards(), results(count())])


@pytest.mark.parametrize("plan", ["p", "another"])
def test_repeats_can_be_skipped(plan):
    assert merge(shards() + shards(plan=plan), skip_repeats=True) == merge(shards())


def test_a_partial_overlap_is_no_repeat():
    with pytest.raises(IncompleteError, match="both cover"):
        merge([*shards(), results(count(), count(op="abs"))], skip_repeats=True)


@pytest.mark.parametrize("setting", [{"seed": 1}, {"profile": "nightly"}])
def test_seed_and_profile_must_agree(setting):
    with pytest.raises(IncompleteError, match=f"The {next(iter(setting))} differs"):
        merge([results(count()), results(count(op="min"), **setting)])


def test_a_shards_problem_is_the_runs():
    merged = merge([*shards()[:2], shards(problems=["jax did not start"])[2]])
    assert (merged.run.problems, merged.exit_status) == (("jax did not start",), 3)
