"""Runs a repro script in a process of its own."""

import subprocess
import tempfile
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Literal

from difftest.workers import kept

OBSERVED = "observed:"  # a script that printed this got as far as the framework's answer
RAISED = f"{OBSERVED} an exception"


def run_script(
    python: str,
    path: Path,
    environment: Mapping[str, str] | None,
    timeout: float,
    whole: bool = False,
) -> tuple[Literal["failing", "fixed", "broken"], str]:
    """What a repro script says, and its output. It is broken if it could not get to the fault."""
    try:
        done = _run([python, str(path)], environment, timeout)
    except (subprocess.TimeoutExpired, OSError) as error:
        return "broken", str(error)
    printed, errors = done.stdout.decode(errors="replace"), done.stderr.decode(errors="replace")
    if done.returncode == 0:
        return "fixed", printed
    reached = OBSERVED in printed or errors.startswith(OBSERVED)
    raised = RAISED in printed or printed.rstrip().endswith(OBSERVED)
    shown = printed + (errors if whole else "" if reached and not raised else errors[-2000:])
    return "failing" if done.returncode == 1 and reached else "broken", shown


def _run(
    command: list[str], environment: Mapping[str, str] | None, timeout: float
) -> subprocess.CompletedProcess[bytes]:
    """Whatever the script starts ends with it: a crash's repro has a child, which may hang."""
    pipe = subprocess.PIPE
    with kept.start(command, stdout=pipe, stderr=pipe, env=environment) as process:
        try:
            printed, errors = process.communicate(timeout=timeout)
        finally:
            kept.stop(process)
    return subprocess.CompletedProcess(command, process.returncode, printed, errors)


@cache
def recurs(
    python: str, text: str, environment: tuple[tuple[str, str], ...], timeout: float
) -> bool:
    """Several ops' tasks may come upon one finding, and one fresh process will do for them all."""
    with tempfile.TemporaryDirectory(prefix="difftest-") as folder:
        path = Path(folder, "repro.py")
        path.write_text(text, encoding="utf-8")
        return run_script(python, path, dict(environment), timeout)[0] == "failing"
