"""A hang that a baseline knows is waited for once, and then avoided."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

import numpy as np

from difftest.cases.model import Case
from difftest.checking.check import Check, place_of
from difftest.results.entry import Entry, symptom
from difftest.results.model import Sighting
from difftest.triage.identity import all_features
from difftest.verdicts import Verdict
from difftest.workers.config import RunConfig


class KnownHangs:
    def __init__(self, entries: Iterable[Entry]) -> None:
        self._entries = [e for e in entries if e.verdict == Verdict.TIMEOUT and not e.flaky]
        self._standing: dict[str, list[Entry]] = defaultdict(list)  # by where they have hung

    def note(self, checks: Sequence[Check]) -> None:
        for check in (check for check in checks if check.verdict == Verdict.TIMEOUT):
            fitting = (e for e in self._entries if _foretells(e, check.config, check.case))
            self._standing[check.config.device] += fitting

    def why_not(self, config: RunConfig, case: Case) -> str:
        """Empty if the case should run."""
        entry = next(
            (e for e in self._standing[config.device] if _foretells(e, config, case)), None
        )
        return f"not run, since it would hang as {entry.id} does" if entry else ""


def _foretells(entry: Entry, config: RunConfig, case: Case) -> bool:
    """The trigger's words are broad, so the case must also go as far as the stored one.

    Version and device do not matter, since an entry counts only once it has hung in this run.
    """
    if not (entry.case and (entry.op, entry.spelling) == config.forced):
        return False
    place = place_of(config, case.dtype_name)
    hang = Sighting(**dict(place), derivative=config.derivative, verdict=Verdict.TIMEOUT)
    is_there = hang.target in entry.targets and hang.dtype in (entry.dtypes or [hang.dtype])
    if not is_there or symptom(hang) not in entry.symptoms:
        return False
    stored = np.concatenate([x.array().ravel() for x in entry.case.args.values()])
    given = np.concatenate([x.ravel() for x in case.inputs.values()])
    furthest = max(stored, key=abs, default=0.0)
    reaches = (np.isfinite(given) & (np.sign(furthest) * given >= abs(furthest))).any()
    is_as_large = given.size >= stored.size
    return bool(reaches and is_as_large and entry.features <= all_features(case, config.derivative))
