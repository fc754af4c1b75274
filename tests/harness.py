"""Runs one case on one real target, with workers that the whole test session shares."""

import atexit
import os
import subprocess
import sys
from dataclasses import replace
from functools import cache

import pytest
import warm

from difftest.checking.executor import Executor
from difftest.derivatives import Derivative
from difftest.dtypes import FLOATS
from difftest.reference.case_builder import written_case
from difftest.spec.bind import read_program
from difftest.spec.library import Library
from difftest.workers.config import RunConfig
from difftest.workers.environments import discover
from difftest.workers.pool import Pool
from difftest.workers.supervisor import Supervisor


@cache
def pool():
    shared = Pool(jobs=1)
    atexit.register(shared.close)
    return shared


@cache
def library():
    return Library()


def installation(framework):
    """Skips the test if the framework is absent, except in CI, where it must be there."""
    found = [i for i in discover() if i.framework_name == framework]
    if not found:
        give_up(f"{framework} is not installed")
    return found[0]


def give_up(why):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(why)


def setting(target, derivative="vjp", device="cpu", pin=None):
    name, mode = target.split(".")
    found = installation(name)
    (mode,) = [m for m in found.framework.modes if m.name == mode]
    return RunConfig(found, mode, device, Derivative(derivative), pin)


def case(program, args, dtype="float64", cotangent=None, tangents=None, options=(), specs=None):
    specs = specs or library()
    made = written_case(
        read_program(program, specs), args, specs, FLOATS[dtype], cotangent, tangents
    )
    return replace(made, options=frozenset(options))


def executor(specs=None, timeout=None):
    return Executor(specs or library(), Supervisor(pool(), timeout))


def checks(target, program, args, derivative="vjp", device="cpu", pin=None, specs=None, **more):
    """The checks by derivative, "forward" among them. `pin` is (op, spelling)."""
    where = setting(target, derivative, device, pin)
    found = executor(specs).check(where, case(program, args, specs=specs, **more))
    return {check.derivative: check for check in found}


def difftest(*args, cwd=None, env=None):
    """The command, as a user runs it, but for the time that the frameworks take to import."""
    arguments, variables = [*map(str, args)], {**os.environ, **(env or {})}
    command, how = [sys.executable, "-m", "difftest", *arguments], {"env": variables}
    if args and args[0] in ("run", "check", "fuzz", "replay"):
        command, how = warm.start(arguments, variables)
    return subprocess.run(command, capture_output=True, text=True, cwd=cwd, **how)
