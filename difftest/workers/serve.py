"""The worker process. It runs as a script, under any Python from 3.9 that has NumPy.

Requests come on standard input and replies go to standard output, both pickled. Whatever the
framework or a user's op prints goes to standard error, which is a log file.
"""

from __future__ import annotations

import contextlib
import ctypes
import gc
import importlib.util
import itertools
import os
import pickle
import re
import runpy
import signal
import sys
import traceback
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import Any, BinaryIO

_NUMBERS = itertools.count()
_POISON = re.compile(
    r"(CUDA|CUDA driver|cuDNN|cusolver)[ _]?error|Triton Error \[CUDA\]|device-side assert"
    r"|CU(BLAS|DNN|SOLVER)_STATUS_(EXECUTION_FAILED|INTERNAL_ERROR)|illegal memory access",
    re.IGNORECASE,
)


def pack(value: Any) -> Any:
    """Arrays as plain tuples, since NumPy 1 and 2 cannot read each other's pickles."""
    if isinstance(value, list):
        return [pack(item) for item in value]
    return None if value is None else (value.dtype.str, value.shape, value.tobytes())


def unpack(value: Any) -> Any:
    """Fresh copies, since some modes overwrite their inputs."""
    import numpy as np

    if isinstance(value, list):
        return [unpack(item) for item in value]
    return None if value is None else np.frombuffer(value[2], value[0]).reshape(value[1]).copy()


class Server:
    def __init__(self, requests: BinaryIO, replies: BinaryIO, scratch: Path) -> None:
        self.requests, self.replies, self.scratch = requests, replies, scratch
        self.probe: Any = None
        self.module: Any = None
        self.source = self.device = ""

    def send(self, *reply: Any) -> None:
        data = pickle.dumps(reply, protocol=4)
        self.replies.write(len(data).to_bytes(8, "little") + data)
        self.replies.flush()

    def load(self, source: str) -> Any:
        """From a real file and under a real name: compilers look up both."""
        path = self.scratch / f"difftest_case_{next(_NUMBERS)}.py"
        path.write_text(source, encoding="utf-8")
        spec = importlib.util.spec_from_file_location(path.stem, path)
        assert spec
        module = sys.modules[path.stem] = importlib.util.module_from_spec(spec)
        exec(compile(source, str(path), "exec"), vars(module))
        return module

    def unload(self) -> None:
        if self.module:
            Path(sys.modules.pop(self.module.__name__).__file__ or "").unlink()
        self.source, self.module = "", None

    def start(self, probe: str, device: str) -> None:
        try:
            # An import makes a million objects that last, which each collection would go through.
            gc.disable()
            self.probe, self.device = self.load(probe), device
            description = self.probe.start(device)
            gc.freeze()
            gc.set_threshold(50_000)
            gc.enable()
            can_fork = (device, sys.platform) == ("cpu", "linux")
            forks = can_fork and getattr(self.probe, "FORKS", False)
            if forks:
                self.fork()
            self.send("ready", (description, forks, os.getpid()))
        except BaseException as error:
            self.send("error", f"{type(error).__name__}: {error}")

    def fork(self) -> None:
        """Returns only in a child. When one dies, the next has no need to import again."""
        while child := os.fork():
            status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
            try:
                self.send("died", status)
                while pickle.load(self.requests) != ("revive",):
                    pass  # it was meant for the dead child
            except Exception:
                os._exit(0)
        die_with_parent()

    def run(self, source: str, cases: list[dict[str, Any]], patience: int) -> None:
        """Gives up if the first `patience` cases all raise the same kind of exception."""
        raised = []
        for done, case in enumerate(cases, 1):
            try:
                with only_in_this_process():
                    answer = self.answer(source, case)
                self.send("answer", *answer)
                continue
            except BaseException as error:  # a user's op may call sys.exit
                if isinstance(error, KeyboardInterrupt) and __name__ != "__main__":
                    raise  # the process is a caller's, who has pressed Ctrl-C
                kind, explain = type(error), getattr(self.probe, "explain", str)
                message = f"{kind.__name__}: {explain(error)}"
            poisoned = self.is_poisoned(kind, message)  # now that its frames are let go
            self.send("error", message[:4000], kind.__name__, poisoned)
            raised.append(kind)
            if getattr(self.probe, "RELOADS", False):
                self.source = ""
            if poisoned or (len(raised) == done == patience and len(set(raised)) == 1):
                break
        self.send("done", os.getpid())

    def is_poisoned(self, kind: type, message: str) -> bool:
        """After some errors, on a card above all, later cases would fail for no fault of theirs."""
        if hasattr(self.probe, "is_spoilt") and self.probe.is_spoilt(kind):
            return True
        if self.device != "gpu" or not hasattr(self.probe, "try_card"):
            return bool(_POISON.search(message))
        try:
            self.probe.try_card()
        except Exception:
            return True
        return False

    def script(self, text: str) -> None:
        """Runs a script in a forked child, and sends its exit status and what it printed."""
        path, printed = self.scratch / "repro.py", self.scratch / "printed"
        path.write_text(text, encoding="utf-8")
        with printed.open("wb") as file:
            if not (child := os.fork()):
                die_with_parent()
                os.dup2(file.fileno(), 1)
                os.dup2(file.fileno(), 2)
                os._exit(run_as_main(path))
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        self.send("ended", status, printed.read_text(errors="replace"))

    def answer(self, source: str, case: dict[str, Any]) -> list[Any]:
        if source != self.source:
            self.unload()
            self.probe.reset()
            self.source, self.module = source, self.load(source)
        outputs, derivatives = self.module.run(**{name: unpack(x) for name, x in case.items()})
        return [[self.observe(t) for t in tensors] for tensors in (outputs, derivatives)]

    def observe(self, tensor: Any) -> Any:
        if tensor is None:
            return None, "", None
        array, dtype, device = self.probe.observe(tensor)
        return pack(array), dtype, device


@contextlib.contextmanager
def only_in_this_process() -> Iterator[None]:
    """A child that an op forks ends here, as it would at the end of a script. It never answers."""
    own, status = os.getpid(), 0
    try:
        yield
    except BaseException as error:
        code = error.code if isinstance(error, SystemExit) else 1
        status = code if isinstance(code, int) else int(code is not None)
        raise
    finally:
        if os.getpid() != own:
            os._exit(status)


def run_as_main(path: Path) -> int:
    sys.argv = [str(path)]
    try:
        runpy.run_path(str(path), run_name="__main__")
    except SystemExit as end:
        return int(bool(end.code))
    except BaseException:
        traceback.print_exc()
        return 1
    finally:
        sys.stdout.flush()
    return 0


def die_with_parent() -> None:
    with contextlib.suppress(AttributeError, OSError):  # only Linux can
        ctypes.CDLL(None).prctl(1, signal.SIGKILL)


def main() -> None:
    del sys.path[0]  # this folder's modules must not hide the framework's
    die_with_parent()
    warnings.simplefilter("ignore")
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    server = Server(requests, replies, Path(sys.argv[1]))
    with contextlib.suppress(EOFError):
        while True:
            method, *args = pickle.load(requests)
            getattr(server, method)(*args)
    os._exit(0)


if __name__ == "__main__":
    main()
