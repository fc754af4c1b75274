"""Real runs against a baseline that `difftest baseline` wrote."""

import shutil

import kernels
import pytest
from harness import difftest

from difftest.results import baseline, store

# Each op meets another fate, so that a few runs show them all.
BEFORE = {
    "garbage": "noise",
    "mended": "ties",
    "beside": "ties",
    "within": "twice",
    "replaced": "twice",
}
AFTER = BEFORE | {
    "mended": "",
    "beside": "ties keepdims",
    "within": "twice keepdims",
    "replaced": "thrice",
}


def verdicts(results, op):
    return {f.trigger: "known" if f.known else "new" for f in results.findings if f.op == op}


@pytest.fixture(scope="module")
def recorded(tmp_path_factory):
    folder = kernels.plant(tmp_path_factory.mktemp("recorded"), **BEFORE)
    done, results = kernels.run(folder, "first")
    assert done.returncode == 1, done.stderr
    assert difftest("baseline", "first", "--reason", "Reported.", cwd=folder).returncode == 0
    return folder, results


@pytest.fixture(scope="module")
def later(recorded, tmp_path_factory):
    folder = tmp_path_factory.mktemp("later")
    shutil.copytree(recorded[0] / "reports", folder / "reports")
    return folder, *kernels.run(kernels.plant(folder, **AFTER), "later")


def test_known_findings_pass_with_no_shrinking_and_no_fresh_process(recorded, tmp_path):
    folder, first = recorded
    trace = tmp_path / "trace"
    options = "--seed", "7", "--way", "none"  # a detour that fails is run twice
    done, results = kernels.run(folder, "second", *options, env={"KERNEL_TRACE": str(trace)})
    assert done.returncode == 0, done.stdout + done.stderr
    assert f"Findings: 0 new, {len(first.findings)} known." in done.stdout
    assert {(f.id, f.reason) for f in results.findings} == {
        (f.id, "Reported.") for f in first.findings
    }
    calls = [line.split() for line in trace.read_text().splitlines()]
    assert len({process for _, process in calls}) == 1
    cases = sum(count.checks for count in results.counts if count.derivative == "forward")
    assert len(calls) <= cases + 2 * len(first.findings)  # only the stored cases come on top


def test_the_same_fault_on_a_new_target_fails(recorded):
    folder, first = recorded
    done = difftest(
        *("run", "ops/mended.yaml", *kernels.SMALL, "--out", "wider"),
        *("--target", "torch.eager", "--target", "torch.vmap"),
        cwd=folder,
    )
    assert done.returncode == 1, done.stderr
    (finding,) = store.load(folder / "wider").findings
    assert finding.id in {f.id for f in first.findings}
    places = {(sighting.target, sighting.known) for sighting in finding.sightings}
    assert places == {("torch.eager", True), ("torch.vmap", False)}


def test_a_new_fault_with_the_same_verdict_fails(later):
    _, done, results = later
    assert done.returncode == 1
    assert verdicts(results, "beside") == {"tie": "known", "keepdims given": "new"}


def test_a_new_fault_shows_through_one_that_any_input_triggers(later):
    assert verdicts(later[2], "within") == {"any input": "known", "keepdims given": "new"}


def test_another_wrong_answer_to_the_stored_case_fails(recorded, later):
    folder, done, results = later
    assert verdicts(results, "replaced") == {"any input": "new"}
    assert "replaced now gives other answers" in done.stderr
    changes = difftest("diff", recorded[0] / "first", folder / "later")
    assert changes.returncode == 1
    assert "The gradient of replaced" in changes.stdout


def test_answers_that_vary_by_themselves_stay_known(later):
    assert set(verdicts(later[2], "garbage").values()) == {"known"}


def test_a_mended_op_is_reported_fixed(later):
    _, done, results = later
    (fixed,) = results.fixed
    assert (fixed.op, fixed.targets) == ("mended", ("torch.eager",))
    assert f"FIXED {fixed.id}" in done.stdout


def test_recording_the_new_faults_makes_the_run_pass_again(later):
    folder = later[0]
    assert difftest("baseline", "later", "--prune", cwd=folder).returncode == 0
    assert "mended" not in {entry.op for entry in baseline.load(folder / baseline.DEFAULT)}
    done, results = kernels.run(folder, "last")
    assert done.returncode == 0, done.stdout + done.stderr
    assert {f.id for f in results.findings} == {f.id for f in later[2].findings}


def test_replay_says_failing_and_then_fixed(recorded):
    folder, first = recorded
    (name,) = (finding.id for finding in first.findings if finding.op == "mended")
    env = {"PYTHONDONTWRITEBYTECODE": "1"}
    failing = difftest("replay", "first", name, cwd=folder, env=env)
    try:
        fixed = difftest("replay", "first", name, cwd=kernels.plant(folder, **AFTER), env=env)
    finally:
        kernels.plant(folder, **BEFORE)
    assert (failing.returncode, fixed.returncode) == (1, 0)
    assert f"{name} is still failing in torch-" in failing.stdout
    assert f"{name} is fixed in torch-" in fixed.stdout


@pytest.mark.parametrize("place", ['"devices": ["gpu"]', '"versions": ["1.0.*"]'])
def test_a_fault_from_another_device_or_version_is_recognised_but_not_accepted(
    recorded, tmp_path, place
):
    folder, first = recorded
    shutil.copytree(folder / "reports", tmp_path / "reports")
    file = tmp_path / "reports/baseline.findings.jsonl"
    file.write_text(file.read_text().replace('"devices": ["cpu"]', place))
    # The stored case of "beside" now passes, so what fails there is shrunk as another fault.
    kernels.plant(tmp_path, mended="ties", beside="keepdims")
    done, results = kernels.run(tmp_path, "there")
    found = {finding.op: finding for finding in results.findings}
    (earlier,) = (finding for finding in first.findings if finding.op == "mended")
    assert done.returncode == 1 and len(results.findings) == 2
    mended, beside = found["mended"], found["beside"]
    assert (mended.id, mended.cause, mended.reason) == (earlier.id, earlier.cause, "Reported.")
    assert (mended.known, mended.recurs, mended.args) == (False, "untried", earlier.args)
    assert (beside.recurs, beside.reason) == ("always", "")


def test_a_gradient_is_not_called_fixed_while_the_value_of_its_case_is_wrong(recorded, tmp_path):
    shutil.copytree(recorded[0] / "reports", tmp_path / "reports")
    code = kernels.plant(tmp_path, mended="ties") / "ops/my_kernels.py"
    code.write_text(code.read_text().replace("return torch.amax(", "return 1 + torch.amax("))
    _, results = kernels.run(tmp_path, "off")
    assert "forward" in {finding.derivative for finding in results.findings}
    assert results.fixed == ()
