"""Runs on a real Dask scheduler and workers, on the loopback interface."""

import json
import os
import shutil
import socket
import subprocess
import sys

import kernels
import psutil
import pytest
from harness import difftest, installation

from difftest import __version__
from difftest.errors import IncompleteError
from difftest.results import store
from difftest.runner.backends import dask_files
from difftest.runner.backends.base import BackendLost
from difftest.runner.backends.dask_files import Parcel
from difftest.runner.plan import Task
from difftest.runner.request import Request
from difftest.runner.sources import modules_beside
from difftest.spec.library import Library
from difftest.workers.config import Selection

distributed = pytest.importorskip("distributed")

import dask.config  # noqa: E402

from difftest.runner.backends.dask import DaskBackend  # noqa: E402

LOOPBACK = "127.0.0.1"
IMPATIENT = {"distributed.comm.timeouts.connect": "1s"}


class Dask:
    """A scheduler, and the workers that a test adds."""

    def __init__(self, folder):
        self.folder, self.workers = folder, []
        contact = folder / "scheduler.json"
        self.scheduler = self._start(
            sys.executable, "scheduler", "--port", "0", "--scheduler-file", contact
        )
        kernels.until(lambda: contact.exists() and contact.read_text().endswith("}"), "Dask")
        self.address = json.loads(contact.read_text())["address"]
        self.client = distributed.Client(self.address, set_as_default=False)

    def add(self, *options, python=sys.executable, env=None):
        options = self.address, "--no-nanny", "--nthreads", "1", *options
        before = set(self.client.nthreads())
        self.workers.append(
            self._start(python, "worker", *options, "--local-directory", self.folder, env=env)
        )
        kernels.until(lambda: set(self.client.nthreads()) - before, "a worker")
        sockets = psutil.Process(self.workers[-1].pid).net_connections()
        assert {found.laddr.ip for found in sockets} == {LOOPBACK}

    def dismiss(self):
        while self.workers:
            worker = self.workers.pop()
            worker.kill()
            worker.wait()
        kernels.until(lambda: not self.client.nthreads(), "the workers to leave")

    def close(self):
        self.client.close()
        for process in [*self.workers, self.scheduler]:
            process.kill()
            process.wait()

    def _start(self, python, role, *options, env=None):
        local = "--host", LOOPBACK, "--no-dashboard", "--dashboard-address", f"{LOOPBACK}:0"
        command = [python, "-m", f"distributed.cli.dask_{role}", *options, *local]
        with (self.folder / "log").open("a") as log:
            return subprocess.Popen(
                command, cwd=self.folder, env={**os.environ, **(env or {})}, stderr=log
            )


@pytest.fixture(scope="module")
def scheduler(tmp_path_factory):
    started = Dask(tmp_path_factory.mktemp("dask"))
    yield started
    started.close()


@pytest.fixture
def cluster(scheduler):
    yield scheduler
    scheduler.dismiss()


def offered(address, **asked):
    site = DaskBackend(address, Request(**asked), Library())
    try:
        return site.offer([])
    finally:
        site.close()


@pytest.mark.slow
def test_a_run_with_a_killed_worker_equals_a_local_run(whole, cluster, bare, tmp_path):
    folder, expected = whole
    (tmp_path / "a_max").touch()
    cluster.add(env={"KERNEL_GATES": str(tmp_path)})
    run = kernels.start(folder, "dask", "--scheduler", cluster.address, python=bare)
    hidden = folder / "hidden"
    try:
        kernel = kernels.held(tmp_path)
        # From here on only the copies that were sent exist, as on a machine with its own disk.
        (folder / "ops").rename(hidden)
        cluster.add(env={"KERNEL_TRACE": str(tmp_path / "trace")})
        cluster.workers[0].kill()
        kernels.until(lambda: kernels.gone(kernel), "the killed worker's framework to end")
        printed = run.communicate()[0]
    finally:
        run.kill()
        if hidden.exists():
            hidden.rename(folder / "ops")
    assert run.returncode == 1, printed
    assert kernels.outcome(store.load(folder / "dask")) == kernels.outcome(expected)
    assert str(folder / "ops") in expected.findings[0].source
    calls = [line.split() for line in (tmp_path / "trace").read_text().splitlines()]
    assert len({process for op, process in calls if op != "a_max"}) == 1
    assert not psutil.Process(cluster.workers[1].pid).children()


@pytest.mark.slow
def test_fuzz_equals_a_local_run(cluster, tmp_path):
    folder = kernels.plant(tmp_path, a_max="twice")
    cluster.add()
    fuzz = "fuzz", "ops/a_max.yaml", "--ops", "abs", "--programs", 8, "--target", "torch.eager"
    for out, *where in ("fuzz-here", "--jobs", 1), ("fuzz-there", "--scheduler", cluster.address):
        done = difftest(*fuzz, *where, "--out", out, cwd=folder)
        assert done.returncode == 1, done.stdout + done.stderr
    here, there = (store.load(folder / out) for out in ("fuzz-here", "fuzz-there"))
    assert kernels.outcome(there) == kernels.outcome(here)


def test_messages_name_the_users_own_files(cluster, tmp_path, monkeypatch):
    monkeypatch.chdir(kernels.plant(tmp_path, a_max=""))
    spec = tmp_path / "ops" / "a_max.yaml"
    spec.write_text(spec.read_text().replace("import: my_kernels", "import: [my_kernels, absent]"))
    library = Library([spec.relative_to(tmp_path)])
    cluster.add()
    site = DaskBackend(cluster.address, Request(targets=("torch.eager",)), library)
    try:
        (fault,) = site.offer([library["a_max"]]).spec_faults
    finally:
        site.close()
    assert fault.startswith("ops/a_max.yaml:7: there is no module 'absent'")

    with pytest.raises(IncompleteError, match=r"--device gpu cannot run.*--resources GPU=1"):
        offered(cluster.address, devices=("gpu",))
    with pytest.raises(IncompleteError, match="that is a worker"):
        offered(*cluster.client.nthreads())


def test_gpu_tasks_go_only_to_workers_with_that_resource(cluster):
    cluster.add()
    selections = [Selection(installation("torch"), ("eager",), ("gpu",))]
    tasks = [Task("sin", selections[0].installation.name, 1)]
    request = Request(targets=("torch.eager",), derivatives=("none",))  # so that no card is needed
    with dask.config.set(IMPATIENT):
        site = DaskBackend(cluster.address, request, Library())
    try:
        with pytest.raises(BackendLost, match="no worker with a GPU"):
            list(site.perform_all(tasks, selections))
        cluster.add("--resources", "GPU=1")
        (report,) = site.perform_all(tasks, selections)
    finally:
        site.close()
    assert (report.key, report.problems) == (tasks[0].key, ())


def test_workers_must_be_alike(cluster, bare, tmp_path):
    name = installation("torch").name
    cluster.add()
    cluster.add(python=bare)
    with pytest.raises(IncompleteError, match=f"lacks {name}, which another has"):
        offered(cluster.address, targets=("torch",))

    older = tmp_path / "difftest_grad-0.0.1.dist-info"
    older.mkdir()
    (older / "METADATA").write_text("Name: difftest-grad\nVersion: 0.0.1\n")
    cluster.add(env={"PYTHONPATH": str(tmp_path)})
    with pytest.raises(IncompleteError, match=f"has difftest 0.0.1, and this .* {__version__}"):
        offered(cluster.address)


def test_a_scheduler_with_no_workers(cluster):
    with dask.config.set(IMPATIENT), pytest.raises(IncompleteError, match="has had no worker"):
        offered(cluster.address)


def test_a_scheduler_that_goes_away(tmp_path):
    own = Dask(tmp_path)
    with dask.config.set(IMPATIENT):
        site = DaskBackend(own.address, Request(), Library())
        own.close()
        with pytest.raises(BackendLost, match="the connection was lost"):
            list(site.perform_all([Task("sin", "torch", 1)], []))
        site.close()


def test_a_scheduler_that_cannot_be_reached(whole):
    with socket.socket() as closed:
        closed.bind((LOOPBACK, 0))
        address = f"tcp://{LOOPBACK}:{closed.getsockname()[1]}"
        env = {"DASK_DISTRIBUTED__COMM__TIMEOUTS__CONNECT": "1s"}
        run = kernels.start(whole[0], "unreached", "--scheduler", address, env=env)
        (line,) = run.communicate()[0].splitlines()
    assert run.returncode == 3
    assert line.startswith(f"error: --scheduler {address}: cannot be reached")


@pytest.mark.parametrize("address", [f"tcp://{LOOPBACK}:port", f"tpc://{LOOPBACK}:1", LOOPBACK])
def test_a_malformed_address(address):
    with dask.config.set(IMPATIENT), pytest.raises(IncompleteError, match="Give the address"):
        DaskBackend(address, Request(), Library())


def test_a_port_that_does_not_answer_as_dask():
    with socket.create_server((LOOPBACK, 0)) as silent, dask.config.set(IMPATIENT):
        address = f"{LOOPBACK}:{silent.getsockname()[1]}"
        with pytest.raises(IncompleteError, match="cannot be reached: no answer in 1 s"):
            DaskBackend(address, Request(), Library())


def test_the_dask_extra_is_named_if_it_is_missing(whole, tmp_path):
    python = kernels.python_without(tmp_path, "dask", "distributed")
    run = kernels.start(whole[0], "unreached", "--scheduler", "unused", python=python)
    assert "difftest-grad[dask]" in run.communicate()[0]
    assert run.returncode == 3


def test_only_what_the_modules_need_is_sent(tmp_path, monkeypatch):
    ops = kernels.plant(tmp_path, a_max="") / "ops"
    (ops / "my_faults.py").write_text("from tools.deep import x\nSOURCE = 'kernel.cu'\n")
    needed = ["kernel.cu", "tools/__init__.py", "tools/deep.py", "tools/table.npy"]
    for name in [*needed, "unused.py", "notes.txt", "tools/.hidden", "tools/__pycache__/deep.pyc"]:
        (ops / name).parent.mkdir(exist_ok=True)
        (ops / name).touch()
    library = Library([ops / "a_max.yaml"])
    sent = {str(path.relative_to(ops)) for path in modules_beside(library)}
    assert sent == {*needed, "my_kernels.py", "my_faults.py"}

    parcel = Parcel.of(library)
    monkeypatch.setattr(dask_files, "MAX_BYTES", 100)
    with pytest.raises(IncompleteError, match=r"the largest is .*my_kernels\.py"):
        Parcel.of(library)
    shutil.rmtree(ops)
    assert parcel.unpack(tmp_path / "copy")["a_max"].calls["torch"][0].imports[0].local
