"""Runs a stored finding's repro script again."""

from collections.abc import Sequence
from pathlib import Path

from difftest.errors import IncompleteError, InputError
from difftest.results import store
from difftest.workers.environments import discover
from difftest.workers.scripts import run_script

_SECONDS = 900


def replay(path: Path, prefix: str, pythons: Sequence[str]) -> tuple[bool, str, str]:
    """Whether it is fixed, in which environment, and what the script printed."""
    finding = store.finding(path, prefix)
    script = store.locate(path).parent / "repro" / f"{finding.id}.py"
    if not script.is_file():
        raise InputError(f"{script}: is missing. `difftest report {path}` writes it again.")
    installed = [i for i in discover(pythons) if i.framework_name == finding.framework]
    if not installed:
        raise IncompleteError(
            f"{finding.framework} is not installed. Install it, or give --python."
        )
    status, output = run_script(installed[-1].executable, script, None, _SECONDS)
    if status == "broken":
        raise IncompleteError(f"{script} did not get as far as the fault:\n{output}")
    return status == "fixed", installed[-1].name, output
