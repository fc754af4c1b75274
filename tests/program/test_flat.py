"""Programs that name their values one after another."""

import harness
import numpy as np
import pytest

from difftest.derivatives import FORWARD, VJP
from difftest.errors import InputError
from difftest.program.parse import parse
from difftest.program.text import render
from difftest.reference.truth import Truth
from difftest.spec.library import Library
from difftest.targets import frameworks
from difftest.triage.identity import identify
from difftest.triage.shrink import Shrinker

# It names a value as an input and as a harness do, names it again, and has a block in a branch.
TANGLED = """
out = x * x
x = out + x
x = cond(k > 0, lambda: (out := x * out, x := out + x, 2.0 * x)[-1], lambda: 3.0 * x)
x * out
"""


def truth(program, specs=None, **args):
    return Truth(harness.case(program, args, specs=specs), specs or harness.library())


def test_a_thousand_shared_values():
    program = "; ".join(f"t{n + 1} = 0.5 * t{n} + 0.5 * t{n} + 1.0" for n in range(1000))
    found = truth(f"{program}; t1000", t0=[2.0])
    assert (found.flat(FORWARD), found.flat(VJP)) == ([1002], [1])
    assert harness.checks("torch.eager", f"{program}; t1000", {"t0": [2.0]})[VJP].verdict == "match"


def test_names_have_their_latest_value():
    """With o = x² and y = o + x, it is 2(yo + y)o = 2x³(x + 1)(x² + 1)."""
    found = truth(TANGLED, x=2.0, k={"int32": 1})
    assert (found.flat(FORWARD), found.flat(VJP)) == ([240], [632])
    assert render(parse(render(parse(TANGLED)))) == render(parse(TANGLED))


@pytest.mark.parametrize(
    "target",
    [
        framework.target(mode)
        for framework in frameworks().values()
        for mode in framework.modes
        if mode.name not in ("cc", "inductor")
    ],
)
def test_each_target_runs_it(target):
    found = harness.checks(target, TANGLED, {"x": [2.0, -1.5], "k": {"int32": 1}})
    assert {check.verdict for check in found.values()} == {"match"}, found[VJP].message


def test_a_flat_spec_does_not_capture_its_arguments(tmp_path):
    (path := tmp_path / "flat.yaml").write_text(
        "op: flat(x, y)\ndraw:\n  x: floats(())\n  y: floats(())\n"
        "program: |\n  t = x * x\n  return t + y\n"
    )
    found = truth("flat(u, t)", Library([path]), u=3.0, t=1.0)
    np.testing.assert_array_equal([found.flat(FORWARD)[0], *found.flat(VJP)], [10, 6, 1])


def test_it_shrinks_to_the_same_finding_as_the_op_alone():
    args, forced = {"x": [[4.0, 2.0], [6.0, 3.0]]}, ("det", "torch.linalg.det")
    steps = "; ".join(["x = abs(x)"] * 40)
    ids = set()
    for program in "det(x)", f"{steps}; d = det(x); e = d + d; e + d":
        check = harness.checks("torch.eager", program, args)[VJP]
        ids.add(identify(Shrinker(harness.executor(), check).shrink(), forced).id)
    assert len(ids) == 1


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("t = x", "ends with its result"),
        ("sin(x); x", "must give one name a value"),
        ("a, b = x; a", "take a tuple apart"),
        ("f = lambda: x; x", "must name tensors"),
        ("nan = x; x", "is a number"),
        ("import os; x", "must give one name a value"),
        ("(lambda t: " * 40 + "t" + ")(x)" * 40, "Name its parts"),
    ],
)
def test_mistakes(text, said):
    with pytest.raises(InputError, match=said):
        parse(text)
