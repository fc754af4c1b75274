"""A baseline's case may pass because the judge has changed, and the framework has not."""

import harness
import pytest

from difftest.checking import records
from difftest.results.entry import Entry
from difftest.triage import fixed
from difftest.triage.known import KnownFaults
from difftest.triage.workbench import Workbench
from difftest.verdicts import FAILING, Verdict
from difftest.workers.config import Selection


def retried(check, verdict, observed):
    """What a run makes of an entry that has the check's case."""
    example, dtype = records.example(check), check.case.dtype_name
    ((op, spelling),) = check.spelt
    stored = {"program": example.program, "args": example.args, "cotangent": example.cotangent}
    entry = Entry(
        **{"id": "0123abcd", "reason": "Known.", "op": op, "spelling": spelling},
        **{"framework": "torch", "targets": "torch.eager", "dtypes": dtype},
        **{"verdict": verdict, "derivative": "vjp", "trigger": "any input"},
        case={**stored, "dtype": dtype, "observed": observed},
    )
    selection = Selection(check.config.installation, ("eager",), ("cpu",))
    bench = Workbench(harness.executor(), selection, [], FAILING, (dtype,), (), False)
    return fixed.retry(entry, KnownFaults(bench, [entry]), bench), bench.notes


def slope_of_sinc(cotangent):
    """Two terms cancel here, and leave a fifth of the slope wrong."""
    args = {"x": 0.019577}
    return harness.checks("torch.eager", "sinc(x)", args, dtype="float16", cotangent=cotangent)[
        "vjp"
    ]


@pytest.mark.parametrize(("recorded_with", "is_fixed"), [(None, False), (1, False), (5, True)])
def test_an_imprecise_case_is_fixed_only_if_its_answer_has_changed(recorded_with, is_fixed):
    check = slope_of_sinc(1)
    assert check.verdict == Verdict.IMPRECISE
    observed = records.observed(slope_of_sinc(recorded_with)) if recorded_with else {}
    gone, notes = retried(check, "wrong", observed)
    assert bool(gone) == is_fixed
    assert any("0123abcd is not called fixed" in note for note in notes) != is_fixed


@pytest.mark.parametrize("verdict", ["nonfinite", "missing", "error"])
def test_an_imprecise_answer_fixes_what_gave_no_number(verdict):
    gone, notes = retried(slope_of_sinc(1), verdict, {})
    assert [place.targets for place in gone] == [("torch.eager",)] and not notes


def test_a_nan_that_is_no_longer_judged_is_not_fixed():
    check = harness.checks("torch.eager", "sqrt(x)", {"x": 0.0}, cotangent=0)["vjp"]
    assert check.verdict == Verdict.UNDEFINED
    assert retried(check, "nonfinite", {})[0] == []
