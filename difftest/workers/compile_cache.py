"""Where the frameworks keep what they compiled, so that a rerun need not compile it again."""

import contextlib
import shutil
import time
from pathlib import Path

from difftest.cache import cache_folder
from difftest.workers.environments import Installation

MAX_BYTES = 4_000_000_000  # for one version of one framework
_DAY = 24 * 3600
_UNUSED = 30 * _DAY


def environment(installation: Installation) -> dict[str, str]:
    """The variables that turn on a framework's cache. It keys entries by code, flags and CPU."""
    if not (variables := installation.framework.cache):
        return {}
    try:
        name = f"{installation.framework_name}-{installation.version}"
        folder = cache_folder() / "compiled" / name
        _tidy(folder)
    except OSError:
        return {}  # with no home to write to, a run is only slower
    return {key: value.format(folder=folder) for key, value in variables.items()}


def _tidy(folder: Path) -> None:
    """Once a day, empties the folder if it has grown too large, and drops long-unused versions."""
    stamp = folder / "tidied"
    if _age(stamp) < _DAY:
        return
    with contextlib.suppress(FileNotFoundError):  # another run is at work there
        if sum(path.stat().st_size for path in folder.rglob("*")) > MAX_BYTES:
            shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True, exist_ok=True)
    stamp.touch()
    for other in folder.parent.glob("*/tidied"):
        if _age(other) > _UNUSED:
            shutil.rmtree(other.parent, ignore_errors=True)


def _age(path: Path) -> float:
    return time.time() - path.stat().st_mtime if path.exists() else float("inf")
