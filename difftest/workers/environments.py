"""Which frameworks are installed under which interpreters, found without importing them."""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

from difftest.errors import IncompleteError, InputError, suggest
from difftest.targets import frameworks
from difftest.targets.model import Framework

_LOOK = """
import importlib.metadata as metadata, importlib.util, json, platform, sys
sys.path = [entry for entry in sys.path if entry]
def version(module, distributions):
    if not importlib.util.find_spec(module):
        return None
    for name in distributions:
        try:
            return metadata.version(name)
        except metadata.PackageNotFoundError:
            pass
    return "unknown"
found = {name: version(*wanted) for name, wanted in json.loads(sys.argv[1]).items()}
print(json.dumps(dict(found, python=platform.python_version())))
"""


@dataclass(frozen=True)
class Installation:
    """One framework under one interpreter. The results call it an environment."""

    name: str
    framework_name: str
    version: str
    python: str  # its version
    numpy: str
    interpreter: str | None = None  # None: the one that runs difftest, on whichever machine

    @property
    def framework(self) -> Framework:
        return frameworks()[self.framework_name]

    @property
    def executable(self) -> str:
        return self.interpreter or sys.executable


def discover(pythons: Sequence[str] = ()) -> list[Installation]:
    """The frameworks here, and those named as `torch=PATH`, in display order."""
    found = [i for name in frameworks() if (i := _installation(name, None))]
    for text in pythons:
        name, interpreter = _read(text)
        installation = _installation(name, interpreter)
        if installation is None:
            raise IncompleteError(
                f"--python {text}: that interpreter has no {name} or no NumPy. Install both there."
            )
        if not any((i.framework_name, i.executable) == (name, interpreter) for i in found):
            found.append(replace(installation, name=_unique(installation, found)))
    return sorted(found, key=lambda i: list(frameworks()).index(i.framework_name))


def forget_versions() -> None:
    """For a process that outlives a run, since a framework may have been upgraded."""
    _versions.cache_clear()


def _unique(installation: Installation, others: Sequence[Installation]) -> str:
    name = installation.name
    names = [name, f"{name}-numpy{installation.numpy}"]
    names += [f"{name}-{number}" for number in range(2, len(others) + 2)]
    return next(name for name in names if all(name != other.name for other in others))


def _read(text: str) -> tuple[str, str]:
    name, equals, location = text.partition("=")
    if not equals or not location:
        raise InputError(
            f"--python takes FRAMEWORK=PATH, as in torch=env/bin/python, not {text!r}."
        )
    if name not in frameworks():
        raise InputError(f"--python: unknown framework {name!r}. {suggest(name, frameworks())}")
    path = Path(location).expanduser()
    path = path / "bin" / "python" if path.is_dir() else path
    if not (interpreter := shutil.which(path)):
        raise InputError(
            f"--python {text}: there is no interpreter at {path}. Give a venv, or its bin/python."
        )
    return name, str(Path(interpreter).absolute())  # a link is what makes it a venv's


def _installation(name: str, interpreter: str | None) -> Installation | None:
    versions = _versions(interpreter or sys.executable)
    if not (versions[name] and versions["numpy"]):
        return None
    label = f"{name}-{versions[name].partition('+')[0]}"
    return Installation(
        label, name, versions[name], versions["python"], versions["numpy"], interpreter
    )


@cache
def _versions(interpreter: str) -> dict[str, Any]:
    wanted = {name: (f.module, f.distributions) for name, f in frameworks().items()}
    command = [interpreter, "-c", _LOOK, json.dumps(wanted | {"numpy": ("numpy", ["numpy"])})]
    try:
        done = subprocess.run(command, capture_output=True, text=True, timeout=120, check=True)
        return dict(json.loads(done.stdout.splitlines()[-1]))
    except (OSError, subprocess.SubprocessError, ValueError, IndexError):
        raise InputError(
            f"{interpreter} does not run as Python 3.9 or later. Give --python one that does."
        ) from None


@cache
def gpu_ids() -> list[str]:
    """The NVIDIA cards that this process may use."""
    if (visible := os.environ.get("CUDA_VISIBLE_DEVICES")) is not None:
        return [card.strip() for card in visible.split(",") if card.strip() not in ("", "-1")]
    try:
        listing = subprocess.run(["nvidia-smi", "-L"], capture_output=True, text=True, timeout=30)
    except (OSError, subprocess.SubprocessError):
        return []
    cards = sum(line.startswith("GPU ") for line in listing.stdout.splitlines())
    return [str(number) for number in range(cards)]
