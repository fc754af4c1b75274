"""The random programs themselves, with no framework."""

from itertools import islice, pairwise

import harness
import numpy as np
import pytest

from difftest.answer import Answer
from difftest.derivatives import FORWARD, VJP
from difftest.errors import InputError
from difftest.fuzz.cases import Filler
from difftest.fuzz.programs import generate, size_of
from difftest.fuzz.tour import ops_from
from difftest.judge import singular
from difftest.judge.verdict import judge
from difftest.program.nodes import calls, children, functions_of
from difftest.program.text import render
from difftest.reference.interpreter import Interpreter
from difftest.reference.truth import Truth, derive
from difftest.spec.library import select

CORE = [spec.name for spec in select(["core", "control"])[1]]


def programs(ops, count, framework="torch", seed=0):
    return [generate(ops, harness.library(), framework, seed, n) for n in range(count)]


def depth(node):
    own = bool(calls(node)[:1] == [node] and functions_of(node))
    return own + max(map(depth, children(node)), default=0)


@pytest.fixture(scope="module")
def whole():
    return programs(harness.library().names, 150)


def test_the_tour_has_every_pair_once():
    walk = list(islice(ops_from("abcde", 3, 0), 26))
    assert len(set(pairwise(walk))) == 25


def test_programs_have_2_to_12_ops_and_reach_most_of_the_catalogue(whole):
    assert {size_of(p.signature.program) for p in whole} == set(range(2, 13))
    used = {call.op for p in whole for call in calls(p.signature.program) if not call.symbol}
    assert len(used) > 120
    assert all("torch" in harness.library()[op].calls for op in used)


def test_a_program_depends_on_its_seed_and_number_alone(whole):
    names = harness.library().names
    again, other = (generate(names, harness.library(), "torch", seed, 77) for seed in (0, 1))
    text = render(whole[77].signature.program)
    assert render(again.signature.program) == text != render(other.signature.program)


def test_ops_narrow_the_choice_and_control_flow_nests_three_deep():
    made = [p.signature.program for p in programs(CORE, 200, "paddle")]
    assert {call.op for p in made for call in calls(p) if not call.symbol} == {*CORE} - {"scan"}
    assert max(map(depth, made)) == 3


def test_every_branch_runs():
    class Watcher(Interpreter):
        def _enter(self, function, args, scope):
            entered.add(function)
            return super()._enter(function, args, scope)

    for program in programs(CORE, 60):
        entered, filler = set(), Filler(program, harness.library(), 0)
        for number in range(filler.values):
            Watcher(harness.library()).run(filler.truth("float64", number).case)
        written = {f for call in calls(program.signature.program) for f in functions_of(call)}
        assert written <= entered, render(program.signature.program)


def test_nearly_every_case_has_a_right_answer(whole):
    fillers = [Filler(program, harness.library(), 0) for program in whole[:60]]
    truths = [filler.truth("float32", n) for filler in fillers for n in range(6)]
    with np.errstate(all="ignore"):
        open_ = [t.invalid or np.any([*singular.unjudged(t, VJP).values()]) for t in truths]
    assert sum(map(bool, open_)) < 0.05 * len(truths)


def test_an_ops_own_inaccuracy_is_no_finding_once_it_is_amplified():
    """exp is right to nine digits, and the subtraction leaves none."""
    case = harness.case("(exp(x) - 2.7182817) * x", {"x": [1.0]})
    truth = Truth(case, harness.library())
    (out,) = truth.tape.steps[0].outputs

    def verdict(error):
        tape = truth.tape.replay(disturb=lambda slot, x: x * (1 + error * (slot == out)))
        return judge(truth, FORWARD, Answer(derive(tape, case, FORWARD), ["float64"])).verdict

    assert (verdict(0), verdict(4e-10), verdict(1e-8)) == ("match", "imprecise", "wrong")


def test_ops_that_make_no_program_are_refused():
    with pytest.raises(InputError, match="No program for jax"):
        programs(["xdivy"], 1, "jax")
