"""Runs a command, and sees to it that nothing which the command started outlives it or difftest.

Usage: keeper.py run LIFELINE COMMAND...
       keeper.py adopt LIFELINE CHILD

LIFELINE is a pipe that only difftest can write to, so it ends however difftest does. SIGTERM ends
the command too. The exit status is the command's. For a child that this process has already, the
lifeline is a socket, and the status is sent back on it.
"""

import contextlib
import ctypes
import os
import resource
import signal
import sys
import threading
from functools import partial

import psutil

_ADOPT_ORPHANS = 36  # PR_SET_CHILD_SUBREAPER


def main() -> None:
    adopts, lifeline, command = sys.argv[1] == "adopt", int(sys.argv[2]), sys.argv[3:]
    os.set_inheritable(lifeline, False)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    with contextlib.suppress(AttributeError):  # only Linux can, and elsewhere the group must do
        ctypes.CDLL(None).prctl(_ADOPT_ORPHANS, 1)
    # A thread waits for it. A handler is not run if the signal comes just before os.wait.
    signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGTERM])
    if adopts:
        child = int(command[0])
    else:
        child = os.posix_spawn(command[0], command, os.environ, setpgroup=0, setsigmask=[])

    def kill_group(*_: object) -> None:
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(child, signal.SIGKILL)

    for wait in partial(signal.sigwait, [signal.SIGTERM]), partial(os.read, lifeline, 1):
        threading.Thread(target=lambda wait=wait: kill_group(wait()), daemon=True).start()
    while (ended := os.wait())[0] != child:
        pass
    kill_group()
    kill_orphans()
    status = os.waitstatus_to_exitcode(ended[1])
    if adopts:
        os.write(lifeline, str(status).encode())
    end_as(status)


def kill_orphans() -> None:
    """Those that left the group. The children of each that is killed are adopted in their turn."""
    with contextlib.suppress(psutil.AccessDenied):
        while orphans := psutil.Process().children():
            for orphan in orphans:
                orphan.kill()
                orphan.wait()


def end_as(status: int) -> None:
    if status < 0:
        with contextlib.suppress(OSError):  # SIGKILL has no handler to put back
            signal.signal(-status, signal.SIG_DFL)
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [-status])
        signal.raise_signal(-status)
    os._exit(status)


if __name__ == "__main__":
    main()
