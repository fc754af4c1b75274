"""A user's folder of small specs, whose kernels have the faults that a test plants."""

import os
import signal
import subprocess
import sys
import sysconfig
import time
import venv
from pathlib import Path

import psutil
from harness import difftest, installation

from difftest.results import store

# Few cases, which still show each fault below.
SMALL = ("--signatures", "10", "--values", "4", "--dtype", "float32", "--jobs", "1")

SPEC = """\
op: {op}(x, axis=None, keepdims=False)
extends: reduce_max
draw:
  shape: one_of((3,), (2, 3))
calls:
  torch:
    import: my_kernels
    call: my_kernels.apply("{op}", x, axis, keepdims)
"""

KERNELS = """\
import os
import time
from pathlib import Path

import torch
from my_faults import FAULTS


class Max(torch.autograd.Function):
    generate_vmap_rule = True

    @staticmethod
    def forward(faults, x, axis, keepdims):
        return torch.amax(x, () if axis is None else axis, keepdims)

    @staticmethod
    def setup_context(ctx, inputs, output):
        ctx.faults, x, ctx.axis, ctx.keepdims = inputs
        ctx.save_for_backward(x)

    @staticmethod
    def backward(ctx, g):
        (x,), faults = ctx.saved_tensors, ctx.faults
        axis = () if ctx.axis is None else ctx.axis
        top = torch.amax(x, axis, True)
        mask = (x == top).to(x.dtype)
        share = mask if "ties" in faults else mask / mask.sum(axis, True)
        grad = share * g.reshape(top.shape)
        grad = grad * (2 if "twice" in faults else 3 if "thrice" in faults else 1)
        if "keepdims" in faults and ctx.keepdims:
            grad = -grad
        if "crash" in faults and ctx.keepdims:
            os.kill(os.getpid(), 9)
        if "noise" in faults:
            grad = grad + 1 + int.from_bytes(os.urandom(2), "little")
        return None, grad, None, None


def apply(op, x, axis, keepdims):
    if trace := os.environ.get("KERNEL_TRACE"):
        with open(trace, "a") as file:
            print(op, os.getpid(), file=file)
    gate = Path(os.environ.get("KERNEL_GATES", "/nonexistent"), op)
    while gate.exists():
        (gate.parent / f"held-{os.getpid()}").touch()
        time.sleep(0.05)
    return Max.apply(FAULTS[op], x, axis, keepdims)
"""


def plant(folder, **faults):
    """Writes `folder/ops`, with a spec for each op and its faults as words."""
    installation("torch")
    ops = Path(folder, "ops")
    ops.mkdir(parents=True, exist_ok=True)
    for op in faults:
        (ops / f"{op}.yaml").write_text(SPEC.format(op=op))
    (ops / "my_kernels.py").write_text(KERNELS)
    (ops / "my_faults.py").write_text(f"FAULTS = {faults!r}\n")
    return folder


def arguments(out, *more):
    return ["run", "ops", *SMALL, "--target", "torch.eager", "--out", str(out), *map(str, more)]


def run(folder, out, *more, env=None):
    """The finished process and its results."""
    # A module that is rewritten within a second would be read from its stale bytecode.
    env = {"PYTHONDONTWRITEBYTECODE": "1", **(env or {})}
    done = difftest(*arguments(out, *more), cwd=folder, env=env)
    assert (folder / out / store.NAME).exists(), done.stderr
    return done, store.load(folder / out)


def start(folder, out, *more, env=None, python=sys.executable):
    return subprocess.Popen(
        [python, "-m", "difftest", *arguments(out, *more)],
        cwd=folder,
        env={**os.environ, **(env or {})},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        start_new_session=True,
        # A shell's background job ignores Ctrl-C, and its children would too.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )


def outcome(results):
    """All that must not depend on how the run was shared out."""
    return results.model_dump(exclude={"run": {"timing", "command"}})


def until(condition, what):
    """The limit only keeps a broken test from hanging."""
    deadline = time.monotonic() + 300
    while not (found := condition()):
        assert time.monotonic() < deadline, f"still waiting for {what}"
        time.sleep(0.05)
    return found


def held(gates):
    """Waits until a kernel stands at a closed gate, and gives its process."""
    marks = until(lambda: list(gates.glob("held-*")), "a kernel at its gate")
    return psutil.Process(int(marks[0].name.removeprefix("held-")))


def gone(process):
    try:
        return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def python_without(folder, *prefixes):
    """An interpreter with this one's packages, less those whose names start so."""
    venv.create(folder, symlinks=True)
    own = Path(sysconfig.get_path("purelib"))
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": str(folder)}))
    for entry in own.iterdir():
        if not entry.name.lower().startswith(prefixes):
            (packages / entry.name).symlink_to(entry)
    return folder / "bin" / "python"
