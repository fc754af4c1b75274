"""Workers that are forks of one process, which has imported their framework."""

import os
import sys

import harness
import kernels
import numpy as np
import psutil
import pytest

from difftest.workers import forks
from difftest.workers.pool import Pool
from difftest.workers.process import Timeout, Worker

pytestmark = pytest.mark.skipif(not forks.IS_SAFE, reason="only Linux forks its workers")

PROBE = """
import os, slow
def start(device): return {"importer": slow.PID, "pid": os.getpid(), "seen": list(slow.SEEN)}
def reset(): slow.SEEN.append(1)
"""


@pytest.fixture
def server(tmp_path):
    (tmp_path / "slow.py").write_text("import os\nPID, SEEN = os.getpid(), []\nprint('chatter')")
    made = forks.ForkServer(sys.executable, "slow", {**os.environ, "PYTHONPATH": str(tmp_path)})
    assert made.is_ready(60)
    yield made
    made.close()


def started(server):
    worker = Worker(sys.executable, {}, server)
    return worker, worker.start(PROBE, "cpu")


def ask(worker, line):
    source = f"import os, subprocess\ndef run(x):\n    {line}\n    return [], []"
    (reply,) = worker.ask(source, [{"x": np.zeros(())}], Timeout(60), 1)
    return reply


def test_forks_share_the_import_and_nothing_after_it(server):
    first, described = started(server)
    assert not ask(first, "pass").failure
    crash = ask(first, "print('last words', flush=True); os.abort()").failure
    assert "signal 6" in crash.message and "last words" in crash.message
    second, again = started(server)
    assert again["importer"] == described["importer"] and again["pid"] != described["pid"]
    assert again["seen"] == []
    assert "status 7" in ask(second, "os._exit(7)").failure.message


def test_closing_a_fork_ends_what_it_started_and_no_other(server):
    (first, described), (second, _) = started(server), started(server)
    ask(first, "subprocess.Popen(['sleep', '600'], start_new_session=True)")
    (child,) = psutil.Process(described["pid"]).children()
    first.close()
    assert not child.is_running() and not psutil.pid_exists(described["pid"])
    assert not ask(second, "pass").failure


def test_a_server_that_is_killed_takes_its_forks_and_says_so(server):
    worker, described = started(server)
    psutil.Process(described["importer"]).kill()
    assert kernels.until(lambda: not server.is_ready(1), "the server to end")
    assert ask(worker, "pass").verdict == "crash"


def test_a_module_that_does_not_import_gives_no_server():
    server = forks.ForkServer(sys.executable, "no_such_module", os.environ)
    assert not server.is_ready(60)
    server.close()


def test_a_pool_imports_a_framework_once_for_workers_and_scripts(tmp_path):
    noted = tmp_path / "imports"
    (tmp_path / "sitecustomize.py").write_text(
        "import sys\n"
        "def note(event, args):\n"
        "    if event == 'import' and args[0] == 'torch.version':\n"
        f"        open({str(noted)!r}, 'a').write('.')\n"
        "sys.addaudithook(note)\n"
    )
    torch = harness.installation("torch")
    with Pool(1, [str(tmp_path)]) as pool:
        for how in {}, {"fresh": True}, {"invalid": True}:
            with pool.worker(torch, "cpu", **how) as worker:
                assert not ask(worker, "import torch").failure
        assert pool.script(torch, "import torch; print(torch.ones(()).item())", 60) == (0, "1.0\n")
    assert noted.read_text() == "."


def test_a_server_ends_however_soon_after_its_fork(tmp_path):
    """Its keeper is then between two waits, where a handler would miss the signal."""
    for _ in range(5):
        server = forks.ForkServer(sys.executable, "os", os.environ)
        assert server.is_ready(60)
        Worker(sys.executable, {}, server).close()
        server._process.terminate()
        assert server._process.wait(60) == -9
        server.close()
