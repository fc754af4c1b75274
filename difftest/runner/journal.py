"""Keeps each finished task on disk, so that a run that is cut short can be resumed."""

import contextlib
import fcntl
import itertools
import os
from pathlib import Path
from typing import Self

from pydantic import ValidationError

from difftest.errors import IncompleteError, InputError
from difftest.files import write_text
from difftest.results.store import JOURNAL
from difftest.runner.tasks.context import TaskResult


class Journal:
    """The first line is the plan's digest, and each further line one task's result."""

    def __init__(self, folder: Path, resume: bool) -> None:
        """Takes the folder for this run alone."""
        self.path, self._resume = folder / JOURNAL, resume
        self.task_results: dict[str, TaskResult] = {}
        self._made = [place for place in (folder, *folder.parents) if not place.exists()]
        if resume and not self.path.exists():
            raise InputError(f"{folder}: holds no unfinished run to resume. Leave out --resume.")
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self._file = self.path.open("a+b", buffering=0)
            fcntl.flock(self._file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise InputError(
                f"{folder}: another run is writing there. Choose another --out."
            ) from None
        except OSError as error:
            raise InputError(f"{folder}: cannot be written: {error.strerror}.") from None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        """A run that never began leaves nothing behind."""
        if not os.fstat(self._file.fileno()).st_size:
            self.remove()
            with contextlib.suppress(OSError):
                for place in self._made:
                    place.rmdir()
        self._file.close()

    def begin(self, plan: str) -> Path | None:
        """Gives the folder that an unfinished run was moved to, if this one replaces it."""
        self._file.seek(0)
        lines = self._file.read().split(b"\n")[:-1]  # a line with no end was cut off
        if self._resume and lines:
            self.task_results = self._read(plan, lines)
            return None
        moved = self._set_aside(lines) if len(lines) > 1 else None
        self._file.truncate(0)
        self._append(plan)
        return moved

    def add(self, result: TaskResult) -> None:
        self.task_results[result.key] = result
        if not result.problems:  # a task that could not finish is tried again
            self._append(result.model_dump_json())

    def remove(self) -> None:
        self.path.unlink(missing_ok=True)

    def _set_aside(self, lines: list[bytes]) -> Path:
        folders = (self.path.with_name(f"unfinished-{number}") for number in itertools.count(1))
        folder = next(folder for folder in folders if not folder.exists())
        write_text(folder / JOURNAL, b"\n".join([*lines, b""]).decode(errors="replace"))
        return folder

    def _read(self, plan: str, lines: list[bytes]) -> dict[str, TaskResult]:
        if lines[:1] != [plan.encode()]:
            raise InputError(
                f"{self.path}:1: is of a run with other specs, options or versions. "
                "Repeat that run's command with --resume, or leave out --resume."
            )
        self._file.truncate(sum(len(line) + 1 for line in lines))
        task_results = {}
        for line in lines[1:]:
            try:
                result = TaskResult.model_validate_json(line)
            except ValidationError:
                continue  # its task runs again
            task_results[result.key] = result
        return task_results

    def _append(self, line: str) -> None:
        data = line.encode(errors="backslashreplace") + b"\n"
        try:
            while data:
                data = data[self._file.write(data) or 0 :]
            os.fsync(self._file.fileno())
        except OSError as error:
            raise IncompleteError(
                f"{self.path}: cannot be written: {error.strerror}. Finish the run with --resume."
            ) from None


def latest(root: Path) -> Path:
    """The folder of the unfinished run that was last written to."""
    journals = list(root.glob(f"*/{JOURNAL}"))
    if not journals:
        raise InputError(f"{root}: holds no unfinished run to resume. Name its folder with --out.")
    return max(journals, key=lambda path: path.stat().st_mtime).parent
