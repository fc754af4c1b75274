"""The closed form for a reduction's ties must say what the general search for kinks says."""

import numpy as np
import pytest

from difftest.derivatives import VJP
from difftest.judge import picks
from difftest.spec.library import Library

PROGRAMS = (
    "reduce_max(x, axis=1)",
    "reduce_min(x, axis=0)",
    "reduce_max(x * -1.3 + 0.7, axis=1) * 0.5 + 1.0",
)
FLOORED = """
op: floored_max(x)
exact: true
draw: {x: 'floats((3,))'}
reference:
  forward: np.maximum(np.max(x), 0)
  vjp: {x: 'split_ties(g, x, np.max(x), None) * (np.max(x) >= 0)'}
calls: {torch: x}
"""


def answers(equal, axis, random):
    """By whether they are right, from the gradient that shares equally."""
    tied, whole = equal != 0, equal.sum(axis, keepdims=True)
    order = tied.cumsum(axis)
    uneven = tied * random.choice([1, 9], tied.shape)
    yield True, whole * (tied & (order == 1))
    yield True, whole * (tied & (order == tied.sum(axis, keepdims=True)))
    yield True, whole * uneven / uneven.sum(axis, keepdims=True)
    yield False, whole * tied
    yield False, equal * (tied.sum(axis, keepdims=True) == 1)
    yield False, whole * np.where(order == 1, 2, -1) * (tied & (order < 3))
    yield False, np.roll(whole * (tied & (order == 1)), 1, axis) + equal


@pytest.mark.parametrize("dtype", ["float64", "float32", "bfloat16"])
@pytest.mark.parametrize("program", PROGRAMS)
def test_it_agrees_with_the_long_way(court, monkeypatch, program, dtype):
    random, axis = np.random.default_rng(0), int("axis=1" in program)
    rulings = []
    for _ in range(3):
        x, g = random.integers(1, 3, (4, 4)), random.choice([-3, 0.5, 2], 4)
        for is_right, observed in answers(
            court.truth(program, dtype, g, x=x).answer(VJP)[0], axis, random
        ):
            truth = court.truth(program, dtype, g, x=x)
            short = court.judge(truth, observed)
            differs = ~np.isclose(observed.ravel(), truth.flat(VJP))
            rulings.append(picks.rule_on(truth, truth.case.dtype.round(observed).ravel(), differs))
            with monkeypatch.context() as patch:
                patch.setattr(picks, "rule_on", lambda *args: None)
                long = court.judge(court.truth(program, dtype, g, x=x), observed)
            assert short.verdict.fails == long.verdict.fails == (not is_right)
            if long.verdict != "imprecise":  # as it calls a share that is near in bfloat16
                assert (short.verdict, short.reason) == (long.verdict, long.reason)
    assert {bool(ruling.wrong.any()) for ruling in rulings if ruling} == {True, False}


def test_a_tie_with_a_bound_may_keep_less_than_the_whole(court, tmp_path):
    (tmp_path / "floored_max.yaml").write_text(FLOORED)
    court = type(court)(Library([tmp_path / "floored_max.yaml"]))
    assert court("floored_max(x)", [0, 0, 0], x=[0, 0, -1]) == "convention"
    assert court("floored_max(x)", [0, 0, 0], x=[2, 2, -1]) == "wrong"
    assert court("floored_max(x)", [1, 1, 0], x=[0, 0, -1]) == "wrong"


def test_a_remembered_judgement_is_of_the_very_same_answer(court):
    truth = court.truth("x * y", x=[0, 0], y=[2, 3])
    given = [([2, 3], [0, 0]), ([2, 3], None), (None, [0, 0]), ([0, 0], [0, 0]), ([2, 3], [0, 0])]
    verdicts = [court.judge(truth, answer).verdict for answer in given]
    assert verdicts == ["match", "match", "missing", "wrong", "match"]
