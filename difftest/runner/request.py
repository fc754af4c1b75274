"""What the user asked for, and the targets that it comes to here."""

import os
import re
from dataclasses import dataclass
from fnmatch import fnmatchcase

from difftest.derivatives import Derivative
from difftest.dtypes import COMPLEX, UNDER_TEST
from difftest.errors import IncompleteError, InputError, suggest
from difftest.profiles import QUICK, SMOKE
from difftest.results.entry import Entry
from difftest.targets import frameworks
from difftest.targets.model import Framework, Mode
from difftest.verdicts import FAILING, Verdict
from difftest.workers.config import Selection
from difftest.workers.environments import Installation, discover, gpu_ids
from difftest.workers.pool import Pool


@dataclass(frozen=True)
class Fuzz:
    """Random programs in place of the ops' own cases. It ends at whichever limit comes first."""

    programs: int | None = None  # for each environment
    seconds: float | None = None
    ops: tuple[str, ...] = ()  # those that the request's specs come to


@dataclass(frozen=True)
class Request:
    """An empty tuple or None leaves the choice to difftest."""

    specs: tuple[str, ...] = ()
    targets: tuple[str, ...] = ()
    devices: tuple[str, ...] = ()
    dtypes: tuple[str, ...] = ()
    derivatives: tuple[Derivative, ...] = ()
    profile: str = QUICK
    signatures: int | None = None
    values: int | None = None
    examples: bool = True
    seed: int = 0
    fail_on: tuple[Verdict, ...] = ()
    pythons: tuple[str, ...] = ()
    timeout: float | None = None
    baseline: tuple[Entry, ...] = ()
    baseline_path: str | None = None
    fuzz: Fuzz | None = None
    ordinary: bool = False  # no huge, tiny, infinite or NaN values
    contiguous: bool = False  # no input that is not
    budget: float | None = None  # seconds after which no further task begins
    ways: tuple[str, ...] = ()  # the only other ways to take a derivative, or "all" or "none"

    @property
    def failing(self) -> frozenset[Verdict]:
        return FAILING | frozenset(self.fail_on)

    @property
    def all_dtypes(self) -> tuple[str, ...]:
        return self.dtypes or tuple(UNDER_TEST)

    def dtypes_of(self, is_complex: bool) -> tuple[str, ...]:
        return tuple(name for name in self.all_dtypes if (name in COMPLEX) == is_complex)

    def modes_of(self, installation: Installation) -> tuple[str, ...]:
        names, modes = _modes_in(installation, self.targets or ("*",)), installation.framework.modes
        few = {m.name for m in modes if m.smoke or m is modes[0] or self.names_mode(m)}
        return (tuple(n for n in names if n in few) if self.profile == SMOKE else ()) or names

    def names_mode(self, mode: Mode) -> bool:
        """Whether a target spells it out, as `*.vmap` does and `torch.*` does not."""
        patterns = tuple(_unversioned(p) for p in self.targets if mode.name in p)
        owners = (framework for framework in frameworks().values() if mode in framework.modes)
        return bool(patterns) and any(mode.name in modes_among(f, patterns) for f in owners)


def default_jobs() -> int:
    """One for each core, up to 8: each may hold several frameworks in memory."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, 8)


def select_targets(
    request: Request, pool: Pool, only: str = ""
) -> tuple[list[Selection], list[str]]:
    """What will run, of one framework or all, and what was asked for by name and cannot."""
    installed = discover(request.pythons)
    check_patterns(request.targets, installed)
    selections: list[Selection] = []
    problems: list[str] = []
    without_gpu: list[Installation] = []
    for installation in installed:
        if only in ("", installation.framework_name) and (modes := request.modes_of(installation)):
            has_gpu = _has_gpu(request, installation, pool, problems)
            devices = request.devices or ("cpu", "gpu")
            if "gpu" in request.devices and not has_gpu:
                without_gpu.append(installation)
            if usable := tuple(device for device in devices if device != "gpu" or has_gpu):
                selections.append(Selection(installation, modes, usable))
    # A build for the CPU may stand beside the one that --python has added for the card.
    served = {s.installation.framework_name for s in selections if "gpu" in s.devices}
    problems += (_no_gpu(i) for i in without_gpu if i.interpreter or i.framework_name not in served)
    for pattern in request.targets:
        if not any(_modes_in(i, (pattern,)) for i in installed):
            wanted = [f for f in frameworks().values() if modes_among(f, (pattern,))]
            problems.append(f"--target {pattern} cannot run: {not_installed(wanted)}")
    if not selections:
        raise IncompleteError("\n".join(problems) or not_installed([*frameworks().values()]))
    return selections, problems


def check_patterns(patterns: tuple[str, ...], installed: list[Installation]) -> None:
    every = [f.target(mode) for f in frameworks().values() for mode in f.modes]
    for pattern in patterns:
        known = any(_matches(target, pattern) for target in every)
        if not (known or any(_modes_in(i, (pattern,)) for i in installed)):
            hint = suggest(pattern, [*every, *(i.name for i in installed)])
            raise InputError(f"--target {pattern!r} matches no target. {hint}")


def not_installed(missing: list[Framework]) -> str:
    names = " or ".join(framework.name for framework in missing)
    commands = ", or ".join(f"`{f.install.get('cpu', f'pip install {f.name}')}`" for f in missing)
    return f"{names} is not installed. Run {commands}."


def _unversioned(pattern: str) -> str:
    """`paddle.eager` for `paddle-3.0.0.eager`."""
    return re.sub(r"-.*\.", ".", pattern)


def _matches(target: str, pattern: str) -> bool:
    return fnmatchcase(target, pattern) or target.partition(".")[0] == pattern


def modes_among(framework: Framework, patterns: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(
        mode.name
        for mode in framework.modes
        if any(_matches(framework.target(mode), pattern) for pattern in patterns)
    )


def _modes_in(installation: Installation, patterns: tuple[str, ...]) -> tuple[str, ...]:
    """A pattern may name one environment in place of its framework: `paddle-3.0.0.eager`."""
    name, framework = installation.name, installation.framework
    own = (p.replace(name, framework.name, 1) for p in patterns if f"{p}.".startswith(f"{name}."))
    return modes_among(framework, (*patterns, *own))


def _has_gpu(request: Request, installation: Installation, pool: Pool, problems: list[str]) -> bool:
    if not gpu_ids() or "gpu" not in (request.devices or ["gpu"]):
        return False
    try:
        return bool(pool.describe(installation, "gpu")["gpus"])
    except IncompleteError as error:
        problems.append(str(error))
        return False


def _no_gpu(installation: Installation) -> str:
    missing = (
        "this build does not see the card"
        if gpu_ids()
        else "no NVIDIA card is visible (see `nvidia-smi -L` and CUDA_VISIBLE_DEVICES)"
    )
    install = installation.framework.install.get("gpu", "a CUDA build")
    return (
        f"--device gpu cannot run on {installation.name}: {missing}. It needs a card with its "
        f"driver, and `{install}`; in a checkout, `make setup DEVICE=gpu`."
    )
