"""Imports a framework once, and forks a process for each script that it is then asked to run.

Usage: fork_server.py MODULE KEEPER...

Standard input is a socket. Each message on it is a script and its arguments, with the new process's
three standard streams and its keeper's lifeline. It runs under any Python from 3.9.
"""

from __future__ import annotations

import gc
import importlib
import os
import runpy
import socket
import sys
import warnings


def main() -> None:
    module, *keeper = sys.argv[1:]
    own_folder = sys.path.pop(0)  # its modules must not hide the framework's
    warnings.simplefilter("ignore")
    gc.disable()  # an import makes a million objects that last
    importlib.import_module(module)
    gc.freeze()
    gc.enable()
    sys.stdout.flush()
    with socket.socket(fileno=os.dup(0)) as requests:
        requests.send(b"ready")
        sys.argv = serve(requests, keeper)
    sys.path.insert(0, own_folder)
    runpy.run_path(sys.argv[0], run_name="__main__")


def serve(requests: socket.socket, keeper: list[str]) -> list[str]:
    """Returns only in a new process, with its command."""
    while True:
        message, descriptors, _, _ = socket.recv_fds(requests, 1 << 16, 4)
        if not message:
            os._exit(0)
        *streams, lifeline = descriptors
        if not (between := os.fork()):
            fork_under(keeper, lifeline, streams)
            for number, stream in enumerate(streams):
                os.dup2(stream, number)
        for descriptor in descriptors:
            os.close(descriptor)
        if not between:
            return os.fsdecode(message).split("\0")
        os.waitpid(between, 0)


def fork_under(keeper: list[str], lifeline: int, streams: list[int]) -> None:
    """Returns in a grandchild, whose parent has become its keeper."""
    if os.fork():
        os._exit(0)  # so that the server has no child to wait for
    child = os.fork()
    os.setpgid(child, child)  # both do, since either may come first
    if child:
        for descriptor in 0, *streams:
            os.close(descriptor)
        os.set_inheritable(lifeline, True)
        os.execv(keeper[0], [*keeper, str(lifeline), str(child)])


if __name__ == "__main__":
    main()
