"""A run that is cut short keeps its finished tasks, and leaves no process behind."""

import importlib
import os
import shutil
import signal
import subprocess
import sys

import kernels
import psutil
import pytest
from harness import difftest

from difftest.errors import IncompleteError, InputError
from difftest.results import store
from difftest.runner.digest import plan_digest
from difftest.runner.journal import Journal
from difftest.runner.request import Request
from difftest.runner.tasks.context import TaskResult
from difftest.spec.library import select


def begun(folder, resume):
    journal = Journal(folder, resume)
    journal.begin("plan")
    return journal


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


@pytest.mark.slow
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
    assert not (out / store.JOURNAL).exists()


def test_a_line_that_was_cut_off_is_dropped(tmp_path):
    with begun(tmp_path, resume=False) as journal:
        journal.add(TaskResult(key="kept"))
        journal.add(TaskResult(key="cut"))
    os.truncate(journal.path, journal.path.stat().st_size - 9)
    with begun(tmp_path, resume=True) as journal:
        journal.add(TaskResult(key="later"))
    with begun(tmp_path, resume=True) as journal:
        assert list(journal.task_results) == ["kept", "later"]


def test_a_task_that_could_not_finish_runs_again(tmp_path):
    with begun(tmp_path, resume=False) as journal:
        journal.add(TaskResult(key="a", problems=("torch does not start",)))
    with begun(tmp_path, resume=True) as journal:
        assert not journal.task_results


def test_a_full_disk_keeps_what_was_written(tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    with begun(tmp_path, resume=False) as journal, monkeypatch.context() as patch:
        journal.add(TaskResult(key="kept"))
        patch.setattr(os, "fsync", full)
        with pytest.raises(IncompleteError, match=r"No space left.*--resume"):
            journal.add(TaskResult(key="more"))
    with begun(tmp_path, resume=True) as journal:
        assert "kept" in journal.task_results


def test_two_runs_cannot_share_a_folder(tmp_path):
    with begun(tmp_path, resume=False), pytest.raises(InputError, match="another run"):
        begun(tmp_path, resume=False)


def test_there_must_be_something_to_resume(tmp_path):
    with pytest.raises(InputError, match="no unfinished run"):
        begun(tmp_path, resume=True)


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


def test_a_reused_folder_keeps_no_stale_results_and_loses_no_journal(whole, tmp_path):
    folder, out = whole[0], shutil.copytree(whole[0] / "whole", tmp_path / "out")
    (out / "repro/mine.py").write_text("# my own\n")
    before = {path: path.read_bytes() for path in out.rglob("*") if path.is_file()}
    refused = difftest("run", "no_such_op", "--out", out, cwd=folder)
    assert refused.returncode == 2
    assert {path: path.read_bytes() for path in out.rglob("*") if path.is_file()} == before

    cut_short(folder, out, tmp_path / "gates", "c_max", signal.SIGKILL)
    assert not {"results.json", "junit.xml", "index.html"} & {path.name for path in out.rglob("*")}
    merged = difftest("merge", out, "--out", tmp_path / "merged")
    assert (merged.returncode, "--resume" in merged.stderr) == (3, True)

    options = *kernels.SMALL, "--target", "torch.eager", "--out", out
    other = difftest("run", "ops/b_max.yaml", *options, cwd=folder)
    assert (other.returncode, str(out / "unfinished-1") in other.stderr) == (0, True)
    assert [path.name for path in (out / "repro").iterdir()] == ["mine.py"]
    _, results = kernels.run(folder, out / "unfinished-1", "--resume")
    assert kernels.outcome(results) == kernels.outcome(whole[1])


@pytest.mark.parametrize("name", ["index.html", "junit.xml", "summary.md", "results.json"])
def test_a_file_that_difftest_did_not_write_is_never_replaced(name, whole, tmp_path):
    (tmp_path / name).write_text("<h1>Mine</h1>")
    results = whole[0] / "whole"
    for command in ("run", "sin"), ("merge", results), ("check", "sin(x)", "x=1"):
        done = difftest(*command, "--out", tmp_path)
        assert (done.returncode, f"{name}: was not written by" in done.stderr) == (2, True)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["<h1>Mine</h1>"]


def test_the_plan_changes_with_any_code_that_a_kernel_rests_on(tmp_path, monkeypatch):
    ops = kernels.plant(tmp_path, a_max="") / "ops"
    spec = ops / "a_max.yaml"
    spec.write_text(spec.read_text().replace("import: my_kernels", "import: [my_kernels, afar]"))
    monkeypatch.syspath_prepend(tmp_path)
    (ops / "build").mkdir()

    def digest():
        library, specs = select([str(ops)])
        return plan_digest(Request(), specs, [], library)

    for path, first, second in (
        (ops / "my_faults.py", "if a:\n  b\n  c\n", "if a:\n  b\nc\n"),
        (ops / "libfast.so", "1", "2"),
        (ops / "build/libfast.so.1", "1", "2"),
        (tmp_path / "afar.py", "a = 1", "a = 2"),
    ):
        path.write_text(first)
        importlib.invalidate_caches()
        before = digest()
        path.write_text(second)
        assert digest() != before, path
    before = digest()
    spec.write_text(spec.read_text(), newline="\r\n")
    (ops / "calls.log").write_text("not code")
    assert digest() == before


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGTERM])
def test_the_children_of_an_op_end_with_the_run(how, tmp_path):
    kernel = kernels.plant(tmp_path, a_max="") / "ops/my_kernels.py"
    kernel.write_text(
        "import subprocess\n"
        "children = [subprocess.Popen(['sleep', '900'], start_new_session=s) for s in (0, 1)]\n"
        + kernel.read_text()
    )
    status, _ = cut_short(tmp_path, "out", tmp_path / "gates", "a_max", how)
    assert status == (3 if how == signal.SIGTERM else -how)
