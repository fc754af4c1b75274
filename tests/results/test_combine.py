import random

import pytest
from made_results import convention, count, finding, fixed, place, stored

from difftest.results.combine import combine
from difftest.results.model import Accuracy, Outcome

VMAP = place("torch.vmap", dtype="float16")


def joined(*findings):
    (one,) = combine(Outcome(findings=[item]) for item in findings).findings
    return one


def random_outcome(rng):
    at = place(rng.choice(["torch.eager", "torch.vmap"]), rng.choice(["2.13.0", "2.14.0"]))
    name = rng.choice(["aaaa", "bbbb", "cccc"])
    found = finding(
        at,
        id=name,
        known=rng.random() < 0.7,
        shrunk=rng.random() < 0.5,
        args={"x": stored([rng.randrange(2)] * rng.randint(1, 2))},
        **{key: rng.choice(["", "a", "b"]) for key in ("reason", "scope", "summary")},
        rank=rng.randrange(3),
    )
    targets = rng.sample(["torch.eager", "torch.vmap"], rng.randint(1, 2))
    return Outcome(
        counts=[count(at, reasons={rng.choice("xyz"): 5})],
        findings=[found] * rng.randrange(2),
        conventions=[convention(rng.choice("pq"), at, source=rng.choice(["", "docs"]))],
        accuracy=[Accuracy(**at, op="exp", spelling="exp", points=[(rng.randrange(4), 1)])],
        fixed=[fixed(*targets, id=name)],
    )


@pytest.mark.parametrize("seed", range(20))
def test_neither_order_nor_grouping_matters(seed):
    rng = random.Random(seed)
    parts = [random_outcome(rng) for _ in range(12)]
    whole = combine(parts).model_dump_json()
    while len(parts) > 1:
        rng.shuffle(parts)
        parts = [combine(parts[:2]), *parts[2:]]
    assert parts[0].model_dump_json() == whole


def test_counts_and_their_reasons_add_up():
    parts = [count(reasons={"b": 5}), count(op="abs"), count(reasons={"a": 2, "b": 3})]
    first, second = combine([Outcome(counts=parts)]).counts
    assert (first.op, second.checks, second.reasons) == ("abs", 10, {"a": 2, "b": 8})


def test_findings_with_one_id_become_one():
    one = joined(finding(VMAP), finding(known=True), finding(known=True))
    assert [sighting.checks for sighting in one.sightings] == [2, 1]
    assert (one.targets, one.dtypes) == (("torch.eager", "torch.vmap"), ("float16", "float32"))
    assert (one.checks, one.known) == (3, False)
    assert joined(finding(VMAP, known=True), finding(known=True)).known


def test_the_example_is_the_smallest_shrunk_one_and_keeps_its_repro():
    def example(size, shrunk):
        return finding(args={"x": stored([1] * size)}, shrunk=shrunk, source=f"# {size}")

    assert joined(example(1, False), example(3, True), example(2, True)).source == "# 2"


def test_a_scope_that_another_part_contradicts_is_dropped():
    assert joined(finding(scope="only eager"), finding(VMAP, scope="only vmap")).scope == ""
    assert joined(finding(scope="on ties"), finding(VMAP, scope="on ties")).scope == "on ties"


def test_findings_are_sorted_by_rank_op_and_id():
    found = [finding(id="aaaa", rank=1), finding(id="cccc", op="abs"), finding(id="bbbb")]
    assert [f.id for f in combine([Outcome(findings=found)]).findings] == ["cccc", "bbbb", "aaaa"]


def test_equal_behaviour_on_two_targets_is_one_convention():
    parts = [convention("split", VMAP), convention("split"), convention("first")]
    assert [
        (c.behaviour, len(c.targets)) for c in combine([Outcome(conventions=parts)]).conventions
    ] == [
        ("first", 1),
        ("split", 2),
    ]


def test_what_is_still_sighted_is_not_fixed():
    elsewhere = {fixed("torch.vmap"), fixed(version="2.14.0")}
    claims = Outcome(fixed=[fixed("torch.eager", "torch.inductor"), *elsewhere])
    assert set(combine([claims, Outcome(findings=[finding()])]).fixed) == elsewhere
