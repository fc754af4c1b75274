"""A crash, a hang or an exit costs the one case that caused it."""

import contextlib
import os
import sys
from dataclasses import replace

import harness
import kernels
import numpy as np
import psutil
import pytest

from difftest.checking.executor import Batch
from difftest.reference.shapes import program_shapes
from difftest.reference.truth import Truth
from difftest.spec.library import Library
from difftest.triage import repro
from difftest.workers import process, serve
from difftest.workers.scripts import run_script

KERNEL = """
import os, sys, time

SEEN = []
POISONS = [
    "CUDA error: device-side assert triggered",
    "Triton Error [CUDA]: unspecified launch failure",
    "CUDA driver error: invalid argument",
    "cuDNN error: CUDNN_STATUS_MAPPING_ERROR",
    "cusolver error: CUSOLVER_STATUS_NOT_INITIALIZED",
]

def moody(x):
    print("chatter on standard output")
    if x == 13:
        os.abort()
    if x == 14:
        time.sleep(600)
    if x == 15:
        sys.exit(0)
    if x == 16:
        raise ValueError("sixteen")
    if os.environ.get("POISON") or 20 <= x < 25:
        raise RuntimeError(os.environ.setdefault("POISON", POISONS[int(x) % 5]))
    if x == 17 and not os.path.exists(__file__ + ".seen"):
        open(__file__ + ".seen", "w").close()
        os.abort()
    if x == 19 and 18 in SEEN or x < 1e3 and any(y > 1e3 for y in SEEN):
        os.abort()
    SEEN.append(float(x))
    return x.sin()
"""
SPEC = """
op: moody(x)
draw: {x: floats(())}
reference: {forward: np.sin(x), valid: x < 1000}
calls: {torch: {import: kernel, call: kernel.moody(x)}}
"""


@pytest.fixture(scope="module")
def specs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("moody")
    (folder / "kernel.py").write_text(KERNEL)
    (folder / "moody.yaml").write_text(SPEC)
    return Library([folder / "moody.yaml"])


def run(specs, values, timeout=None):
    first = harness.case("moody(x)", {"x": 1}, specs=specs)
    cases = [replace(first, inputs={"x": first.inputs["x"] * x}) for x in values]
    executor = harness.executor(specs, timeout)
    batch = Batch([Truth(case, specs) for case in cases], program_shapes(first, specs))
    checks = executor.run(harness.setting("torch.eager"), batch)
    worst = {}
    for check in sorted(checks, key=lambda check: check.verdict.severity):
        worst[float(check.case.inputs["x"])] = check
    return worst, executor.supervisor.notes


def test_a_crash_and_a_hang_are_pinned_and_the_rest_go_on(specs):
    for odd, verdict, words in (13, "crash", "signal 6"), (14, "timeout", "no answer in 8 s"):
        checks, _ = run(specs, [1, odd, 2], timeout=8)
        assert {x: check.verdict for x, check in checks.items()} == {
            1: "match", odd: verdict, 2: "match"
        }  # fmt: skip
        assert words in checks[odd].message


def test_an_exit_or_an_exception_is_an_error_of_the_forward_pass(specs):
    checks, _ = run(specs, [15, 16, 2])
    assert [(checks[x].verdict, checks[x].derivative) for x in (15, 16)] == [
        ("error", "forward")
    ] * 2
    assert checks[16].message == "ValueError: sixteen" and checks[2].verdict == "match"


def test_each_message_of_a_poisoned_context_is_known():
    exec(KERNEL, names := {})
    messages = *names["POISONS"], "CUDA out of memory"
    is_poisoned = serve.Server(None, None, None).is_poisoned
    assert [m for m in messages if not is_poisoned(RuntimeError, m)] == ["CUDA out of memory"]


def test_every_case_beside_a_poisoning_is_run_or_counted(specs):
    checks, _ = run(specs, [21, 1, 23, 2])
    verdicts = {x: check.verdict for x, check in checks.items()}
    assert verdicts == {21: "error", 1: "match", 23: "error", 2: "unsupported"}
    assert checks[2].judgement.reason.startswith("not run")


def test_a_crash_that_does_not_recur_is_noted_and_blamed_on_no_case(specs):
    checks, notes = run(specs, [17, 2])
    assert {check.verdict for check in checks.values()} == {"match"}
    assert len(notes) == 1 and "that a new worker then ran" in notes[0]


def test_a_crash_that_needs_the_calls_before_it_is_kept_with_them(specs, tmp_path):
    checks, notes = run(specs, [18, 19])
    assert (checks[19].verdict, len(checks[19].failure.history), notes) == ("crash", 1, [])
    (script := tmp_path / "repro.py").write_text(repro.script(checks[19], "A crash.", 60))
    assert run_script(sys.executable, script, None, 120)[0] == "failing"


def test_valid_input_never_meets_a_process_that_had_invalid_input(specs):
    for _ in range(2):
        checks, notes = run(specs, [2000, 3])
        assert (checks[2000].verdict, checks[3].verdict, notes) == ("undefined", "match", [])
        assert checks[2000].ran


def test_a_repro_that_runs_out_of_time_leaves_no_child(tmp_path):
    script, noted = tmp_path / "repro.py", tmp_path / "pid"
    script.write_text(
        "import pathlib, subprocess\n"
        "child = subprocess.Popen(['sleep', '600'])\n"
        f"pathlib.Path({str(noted)!r}).write_text(str(child.pid))\n"
        "child.wait()\n"
    )
    assert run_script(sys.executable, script, None, 3)[0] == "broken"

    def is_gone():
        with contextlib.suppress(psutil.NoSuchProcess):
            return psutil.Process(int(noted.read_text())).status() == psutil.STATUS_ZOMBIE
        return True

    assert kernels.until(is_gone, "the child to end")


def test_a_worker_retires_by_its_own_growth(monkeypatch):
    monkeypatch.setattr(process, "MAX_GROWTH", 50_000_000)
    parent = b"x" * 100_000_000
    source = "KEPT = []\ndef run(n):\n    KEPT.append(b'x' * int(n))\n    return [], []"
    worker = process.Worker(sys.executable, os.environ)
    worker.start("def start(device): return {}\ndef reset(): pass", "cpu")
    alive = []
    for size in 1000, len(parent):
        (reply,) = worker.ask(source, [{"n": np.array(size)}], process.Timeout(60), 1)
        alive.append(worker.alive and not reply.failure)
    assert alive == [True, False]


@pytest.mark.parametrize(("failing", "status"), [(5, "failing"), (99, "fixed")])
def test_the_repro_of_a_flaky_fault_tries_again(tmp_path, failing, status):
    tries = tmp_path / "tries"
    source = f"""# A summary.
with open({str(tries)!r}, "a") as file:
    file.write(".")
    raise SystemExit(file.tell() == {failing})
"""
    (tmp_path / "repro.py").write_text(repro.retrying(source))
    assert run_script(sys.executable, tmp_path / "repro.py", None, 300)[0] == status
    assert len(tries.read_text()) == min(failing, 12)


@pytest.mark.parametrize(("timeout", "limit"), [(None, 2), (30, 30)])
def test_only_a_limit_that_the_user_did_not_set_is_shorter_after_a_hang(timeout, limit):
    supervisor = harness.executor(timeout=timeout).supervisor
    config = harness.setting("torch.eager")
    supervisor.deaths[config.target, "timeout"] = 1
    supervisor._slowest[config.target] = 0.01
    assert supervisor.limit(config) == limit
