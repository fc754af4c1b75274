"""A night's folder: tonight's shards, and the results of the nights before."""

import time
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from difftest.errors import IncompleteError, InputError
from difftest.results import store
from difftest.results.merge import merge
from difftest.results.model import Results


def merged(folder: Path, date: str, jobs: Sequence[str], remarks: Sequence[str]) -> Results:
    """A shard's folder is named JOB-NUMBER. Each of `jobs` must have one."""
    paths = sorted((folder / "shards").glob(f"*/{store.NAME}"))
    if not paths:
        raise IncompleteError(f"No shard left any results in {folder / 'shards'}.")
    parts = [store.load(path) for path in paths]
    ran: dict[tuple[str, str], dict[str, None]] = defaultdict(dict)
    for path, part in zip(paths, parts, strict=True):
        for own in part.run.environments:
            ran[own.name, ", ".join(own.devices)][path.parent.name.rpartition("-")[0]] = None
    notes = [
        f"{' and '.join(names)} ran one version, {name}, so it counts once."
        for (name, _), names in ran.items()
        if len(names) > 1
    ]
    present = {path.parent.name.rpartition("-")[0] for path in paths}
    problems = [
        f"The job {job} left no results. See its log." for job in jobs if job not in present
    ]
    results = merge(parts, [*map(str, paths)], skip_repeats=True)
    run = results.run
    added = {
        "notes": (*remarks, *notes, *run.notes),
        "problems": (*problems, *run.problems),
        "night": date,
    }
    return results.model_copy(update={"run": run.model_copy(update=added)})


class Kept:
    """The last two whole nights, so that one which runs again is not held against itself."""

    def __init__(self, folder: Path) -> None:
        self._last = folder / "previous"
        self._before_last = self._last / "before"
        self._nights: list[Results] = []
        self.notes: list[str] = []
        for path in (place / store.NAME for place in (self._last, self._before_last)):
            try:
                self._nights += [store.load(path)] if path.exists() else []
            except InputError as error:
                aside = path.with_suffix(f".unreadable-{time.time_ns()}")
                self.notes.append(f"{error} It is now {path.rename(aside)}, and is left out.")

    def before(self, date: str) -> Results | None:
        return next((night for night in self._nights if night.run.night < date), None)

    def add(self, tonight: Results) -> None:
        last = self._nights[0].run.night if self._nights else None
        if last is not None and last < tonight.run.night:
            store.save(self._nights[0], self._before_last)
        if last is None or last <= tonight.run.night:
            store.save(tonight, self._last)
