"""A run that is cut short keeps its finished tasks, and leaves no process behind."""

import os
import signal
import subprocess
import sys

import kernels
import psutil
import pytest
from harness import difftest

from difftest.errors import IncompleteError, InputError
from difftest.results import store
from difftest.runner.journal import NAME, Journal
from difftest.runner.tasks.context import TaskResult


def cut_short(folder, out, gates, op, how, *more):
    """Stops a run while `op` runs. Gives its exit status and what it printed."""
    gates.mkdir()
    (gates / op).touch()
    run = kernels.start(folder, out, *more, env={"KERNEL_GATES": str(gates)})
    try:
        kernel = kernels.held(gates)
        children = psutil.Process(run.pid).children(recursive=True)
        assert kernel in children
        # A terminal sends Ctrl-C to the whole group.
        (os.killpg if how == signal.SIGINT else os.kill)(run.pid, how)
        printed = run.communicate()[0]
        kernels.until(lambda: all(map(kernels.gone, children)), "the workers to end")
    finally:
        run.kill()
        (gates / op).unlink()
    return run.returncode, printed


def test_a_run_survives_each_way_of_stopping_it(whole, tmp_path):
    folder, expected = whole
    out = tmp_path / "out"

    status, printed = cut_short(folder, out, tmp_path / "1", "b_max", signal.SIGINT)
    assert (status, "--resume" in printed) == (3, True)
    assert store.load(out).findings == expected.findings

    status, printed = cut_short(folder, out, tmp_path / "2", "b_max", signal.SIGTERM, "--resume")
    assert (status, "--resume" in printed) == (3, True)
    assert {count.op for count in store.load(out).counts} == {"a_max"}

    status, _ = cut_short(folder, out, tmp_path / "3", "c_max", signal.SIGKILL, "--resume")
    assert status == -signal.SIGKILL

    other = difftest(*kernels.arguments(out, "--resume", "--seed", "1"), cwd=folder)
    assert (other.returncode, "other specs, options or versions" in other.stderr) == (2, True)
    edited = kernels.plant(tmp_path / "edited", a_max="", b_max="", c_max="")
    other = difftest(*kernels.arguments(out, "--resume"), cwd=edited)
    assert (other.returncode, "other specs, options or versions" in other.stderr) == (2, True)

    trace = tmp_path / "trace"
    done, results = kernels.run(folder, out, "--resume", env={"KERNEL_TRACE": str(trace)})
    assert done.returncode == 1
    assert kernels.outcome(results) == kernels.outcome(expected)
    assert {line.split()[0] for line in trace.read_text().splitlines()} == {"c_max"}
    assert not (out / NAME).exists()


def test_a_line_that_was_cut_off_is_dropped(tmp_path):
    with Journal(tmp_path, "plan", resume=False) as journal:
        journal.add(TaskResult(key="kept"))
        journal.add(TaskResult(key="cut"))
    os.truncate(journal.path, journal.path.stat().st_size - 9)
    with Journal(tmp_path, "plan", resume=True) as journal:
        journal.add(TaskResult(key="later"))
    with Journal(tmp_path, "plan", resume=True) as journal:
        assert list(journal.task_results) == ["kept", "later"]


def test_a_task_that_could_not_finish_runs_again(tmp_path):
    with Journal(tmp_path, "plan", resume=False) as journal:
        journal.add(TaskResult(key="a", problems=("torch does not start",)))
    with Journal(tmp_path, "plan", resume=True) as journal:
        assert not journal.task_results


def test_a_full_disk_keeps_what_was_written(tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    with Journal(tmp_path, "plan", resume=False) as journal, monkeypatch.context() as patch:
        journal.add(TaskResult(key="kept"))
        patch.setattr(os, "fsync", full)
        with pytest.raises(IncompleteError, match=r"No space left.*--resume"):
            journal.add(TaskResult(key="more"))
    with Journal(tmp_path, "plan", resume=True) as journal:
        assert "kept" in journal.task_results


def test_two_runs_cannot_share_a_folder(tmp_path):
    with Journal(tmp_path, "plan", resume=False), pytest.raises(InputError, match="another run"):
        Journal(tmp_path, "plan", resume=False)


def test_there_must_be_something_to_resume(tmp_path):
    with pytest.raises(InputError, match="no unfinished run"):
        Journal(tmp_path, "plan", resume=True)


def test_a_repro_script_dies_with_the_run(tmp_path):
    script = tmp_path / "repro.py"
    script.write_text("import os, time\nopen(f'held-{os.getpid()}', 'w')\ntime.sleep(900)\n")
    code = (
        "import sys; from difftest.workers.scripts import run_script; "
        "run_script(sys.executable, sys.argv[1], None, 900)"
    )
    with subprocess.Popen([sys.executable, "-c", code, script], cwd=tmp_path) as run:
        try:
            repro = kernels.held(tmp_path)
        finally:
            run.kill()
    kernels.until(lambda: kernels.gone(repro), "the script to end")
    assert kernels.gone(repro)
