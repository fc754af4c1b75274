"""New faults behind known ones, and pruning what a run has not shown to be fixed."""

import pytest
from harness import difftest, installation

from difftest.results import baseline, cause_files, store

SPEC = """\
op: {op}(x)
elementwise: {elementwise}
draw:
  x: floats((3,), low=-4, high=4, finite=True)
reference:
  forward: x * x
  vjp:
    x: 2 * g * x
calls:
  torch:
    import: kern
    call: kern.Square.apply(x, "{op}")
"""
KERNEL = """\
import torch

RULES = {rules!r}


class Square(torch.autograd.Function):
    @staticmethod
    def forward(ctx, x, op):
        ctx.x, ctx.op = x.detach(), op
        return x * x

    @staticmethod
    def backward(ctx, g):
        return eval(RULES[ctx.op], vars(torch), dict(x=ctx.x, g=g, r=2 * g * ctx.x)), None
"""
# By op: the known fault, the same with a new one, and the inputs that show the new one.
FAULTS = {
    "sign": ("3 * r", "where(x < 0, -3 * r, 3 * r)", lambda x: x < 0),
    "nans": ("3 * r", "where(x < 0, nan, 3 * r)", lambda x: x < 0),
    "nans_whole": ("3 * r", "where(x < 0, nan, 3 * r)", lambda x: x < 0),
    "percent": ("3 * r", "where(x < 0, 3.12 * r, 3 * r)", lambda x: x < 0),
    "same_trigger": ("3 * r", "where(x > 2.2, 3.03 * r, 3 * r)", lambda x: x > 2.2),
    "offset_nans": ("r + g", "where(x < 0, nan, r + g)", lambda x: x < 0),
    "zeros": ("3 * r", "where(x < 0, 0, 3 * r)", lambda x: x < 0),
    "elsewhere": ("where(x < 0, 3 * r, r)", "3 * r", lambda x: x > 0),
    "raises": ("3 * r", "1 / 0 if (x < 0).any() else 3 * r", lambda x: x < 0),
    "behind_a_raise": (
        "1 / 0 if (x < 0).any() else r",
        "1 / 0 if (x < 0).any() else 2 * r",
        lambda x: x > 0,
    ),
    "other_exception": (
        "1 / 0 if (x < 0).any() else r",
        "[][0] if (x < 0).any() else r",
        lambda x: x < 0,
    ),
}
# These stay as they are. The factor of one varies a little, and the other has two faults at once.
STEADY = {"varying": "r * (3 + x / 100)", "double": FAULTS["same_trigger"][1]}


def run(folder, rules, out, *more):
    installation("torch")
    (folder / "kern.py").write_text(KERNEL.format(rules=rules))
    for op in rules:
        elementwise = str(not op.endswith("whole")).lower()
        (folder / f"{op}.yaml").write_text(SPEC.format(op=op, elementwise=elementwise))
    specs = (f"{op}.yaml" for op in rules)
    options = "--target", "torch.eager", "--signatures", 2, "--jobs", 1, "--out", out, *more
    done = difftest("run", *specs, *options, cwd=folder, env={"PYTHONDONTWRITEBYTECODE": "1"})
    return done.returncode, store.load(folder / out)


@pytest.fixture(scope="module")
def later(tmp_path_factory):
    folder, float32 = tmp_path_factory.mktemp("hidden"), ("--dtype", "float32")
    before, after = ({op: rules[at] for op, rules in FAULTS.items()} | STEADY for at in (0, 1))
    run(folder, before, "first", *float32)
    assert difftest("baseline", "first", cwd=folder).returncode == 0
    status, results = run(folder, after, "later", *float32)
    assert status == 1
    return folder, after, results


@pytest.mark.parametrize("op", FAULTS)
def test_a_new_fault_is_shown_with_its_own_example(op, later):
    new = [finding for finding in later[2].findings if finding.op == op and not finding.known]
    assert new
    assert all(FAULTS[op][2](finding.args["x"].array()).any() for finding in new)


@pytest.mark.parametrize("op", STEADY)
def test_an_unchanged_kernel_stays_known(op, later):
    assert {finding.known for finding in later[2].findings if finding.op == op} == {True}


@pytest.mark.slow
def test_once_recorded_they_are_known_on_another_seed(later):
    folder, rules, _ = later
    assert difftest("baseline", "later", cwd=folder).returncode == 0
    status, results = run(folder, rules, "last", "--dtype", "float32", "--seed", 1)
    assert status == 0, [finding.summary for finding in results.findings if not finding.known]


@pytest.mark.slow
def test_a_factor_that_is_stored_as_one_does_not_make_a_faint_fault_new(tmp_path):
    faint, float64 = {"op_a": "r * (1 + 1e-3 / (1 + 1e4 * x * x))"}, ("--dtype", "float64")
    run(tmp_path, {"op_a": "r * (1 + 2.5e-8)"}, "first", *float64)
    difftest("baseline", "first", cwd=tmp_path)
    assert baseline.load(tmp_path / baseline.DEFAULT)[0].case.habit.factor == 1
    assert run(tmp_path, faint, "later", *float64)[0] == 0
    assert run(tmp_path, {"op_a": "where(x < 0, 2 * r, r * (1 + 2.5e-8))"}, "new", *float64)[0] == 1


@pytest.mark.slow
def test_pruning_keeps_the_dtypes_that_were_not_shown_to_be_fixed(tmp_path):
    float32, both = ("--dtype", "float32"), ("--dtype", "float32", "--dtype", "float64")
    run(tmp_path, {"op_a": "3 * r"}, "first", *both)
    difftest("baseline", "first", cwd=tmp_path)
    half_fixed = {"op_a": "r if x.dtype == float32 else 3 * r"}
    assert run(tmp_path, half_fixed, "narrow", *float32)[0] == 0
    difftest("baseline", "narrow", "--prune", cwd=tmp_path)
    assert [entry.dtypes for entry in baseline.load(tmp_path / baseline.DEFAULT)] == [("float64",)]
    status, results = run(tmp_path, half_fixed, "wide", *both)
    assert (status, len(results.findings), results.fixed) == (0, 1, ())
    run(tmp_path, {"op_a": "r"}, "fixed", *both)
    difftest("baseline", "fixed", "--prune", cwd=tmp_path)
    assert not baseline.load(tmp_path / baseline.DEFAULT)


def test_nothing_is_fixed_while_the_derivative_of_a_symptom_has_not_run(tmp_path):
    run(tmp_path, {"op_a": "3 * r"}, "first", "--dtype", "float32")
    difftest("baseline", "first", cwd=tmp_path)
    path = cause_files.findings_file(tmp_path / baseline.DEFAULT)
    path.write_text(path.read_text().replace('"vjp wrong"', '"vjp wrong", "hvp wrong"'))
    options = "--dtype", "float32", "--derivative", "vjp"
    assert not run(tmp_path, {"op_a": "r"}, "later", *options)[1].fixed
