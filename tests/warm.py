"""Lends the test session's fork servers to the commands that it starts.

Importing the frameworks anew for each of hundreds of commands would take longer than all else. A
command whose variables differ from the session's starts its own servers, as a user's does.
"""

import atexit
import hashlib
import json
import os
import runpy
import socket
import sys
from functools import cache
from pathlib import Path

from difftest.workers import forks, pool
from difftest.workers.environments import discover

_LENT = "WARM_SERVERS"
_LATE = ("KERNEL_", "PYTEST_", _LENT, "PYTHONDONTWRITEBYTECODE")  # no import reads these
_FULLER = {"torch": "torch._dynamo"}  # what most runs would go on to import


def _key(python, module, variables):
    early = sorted(pair for pair in variables.items() if not pair[0].startswith(_LATE))
    return hashlib.sha256(repr((python, module, early)).encode()).hexdigest()


@cache
def _servers():
    found, lender = {}, pool.Pool(jobs=1)
    for installation in discover() if forks.IS_SAFE else ():
        python, module = installation.executable, installation.framework.module
        variables = lender._variables(installation, "cpu") | {"PYTHONDONTWRITEBYTECODE": "1"}
        server = forks.ForkServer(python, _FULLER.get(module, module), variables)
        atexit.register(server.close)
        found[_key(python, module, variables)] = server
    return {key: server for key, server in found.items() if server.is_ready(300)}


def start(arguments, variables):
    """The command, and the keywords for `subprocess.run`."""
    lent = {key: server._requests.fileno() for key, server in _servers().items()}
    command = [sys.executable, "-c", f"import runpy; runpy.run_path({__file__!r}, None, 'borrow')"]
    env = {**variables, _LENT: json.dumps(lent)}
    return [*command, *arguments], {"env": env, "pass_fds": [*lent.values()]}


class _Borrowed(forks.ForkServer):
    def __init__(self, descriptor, variables):
        self._requests = socket.socket(fileno=os.dup(descriptor))
        self._late = {name: x for name, x in variables.items() if name.startswith("KERNEL_")}

    def is_ready(self, timeout):
        return True

    def fork(self, command, stderr):
        script, where = Path(__file__).with_name("warm_worker.py"), Path.cwd()
        return super().fork([str(script), str(where), json.dumps(self._late), *command], stderr)

    def close(self):
        self._requests.close()


if __name__ == "borrow":
    lent = json.loads(os.environ.pop(_LENT))

    def server_for(python, module, variables):
        if descriptor := lent.get(_key(python, module, variables)):
            return _Borrowed(descriptor, variables)
        return forks.ForkServer(python, module, variables)

    pool.ForkServer = server_for
    runpy.run_module("difftest", run_name="__main__")
