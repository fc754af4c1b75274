"""Runs a finding's repro under one interpreter, and tells this fault from any other failure."""

import os
import re
import tempfile
from pathlib import Path

from difftest.results.dating import State
from difftest.results.model import Finding
from difftest.verdicts import Verdict
from difftest.workers.process import ENVIRONMENT
from difftest.workers.scripts import OBSERVED, RAISED, run_script

_SECONDS = 900
_CHILD_RAISED = re.compile(r"the process ended with status 1$", re.MULTILINE)


def try_repro(finding: Finding, python: str) -> tuple[State, str]:
    """With the reason, if it cannot run."""
    with tempfile.TemporaryDirectory(prefix="difftest-") as folder:
        path = Path(folder, "repro.py")
        path.write_text(finding.source, encoding="utf-8")
        status, output = run_script(python, path, ENVIRONMENT | os.environ, _SECONDS, whole=True)
    if status == "fixed":
        return State.RIGHT, ""
    if status == "failing" and _is_the_same(finding, output):
        return State.FAILS, ""
    raised = re.findall(r"^[\w.]*(?:Error|Exception|Unsupported)\b.*", output, re.MULTILINE)
    return State.CANNOT_RUN, (raised or output.strip().splitlines() or ["it died"])[-1][:300]


def _is_the_same(finding: Finding, output: str) -> bool:
    """A script that waits for a failure would take a missing function for one."""
    if finding.verdict == Verdict.ERROR:
        return any(_has_most_of(s.error or finding.message, output) for s in finding.sightings)
    if finding.verdict == Verdict.TIMEOUT:
        return "Timeout (" in output  # as faulthandler says
    if _CHILD_RAISED.search(output) and "Traceback" in output:
        return False
    has_compared = "expected:" in output or (OBSERVED in output and RAISED not in output)
    return has_compared or finding.verdict == Verdict.CRASH


def _has_most_of(signature: str, output: str) -> bool:
    """Releases reword their messages. Lines of source in a traceback do not count."""
    said = set(
        re.findall(
            r"\w+", "\n".join(re.findall(r"^(?! {4}| {2}File).*", output, re.MULTILINE)).lower()
        )
    )
    exception, *words = re.findall(r"\w+", signature.lower()) or [""]
    return exception in said and 3 * sum(word in said for word in words) >= 2 * len(words)
