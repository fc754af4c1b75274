"""Keeps each finished task on disk, so that a run that is cut short can be resumed."""

import fcntl
import os
from pathlib import Path
from typing import Self

from pydantic import ValidationError

from difftest.errors import IncompleteError, InputError
from difftest.runner.tasks.context import TaskResult

NAME = "journal.jsonl"


class Journal:
    """The first line is the plan's digest, and each further line one task's result."""

    def __init__(self, folder: Path, plan: str, resume: bool) -> None:
        self.path = folder / NAME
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
        self.task_results = self._read(plan) if resume else {}
        if not resume:
            self._file.truncate(0)
            self._append(plan)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._file.close()

    def add(self, result: TaskResult) -> None:
        self.task_results[result.key] = result
        if not result.problems:  # a task that could not finish is tried again
            self._append(result.model_dump_json())

    def remove(self) -> None:
        self.path.unlink(missing_ok=True)

    def _read(self, plan: str) -> dict[str, TaskResult]:
        self._file.seek(0)
        lines = self._file.read().split(b"\n")[:-1]  # a line with no end was cut off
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
    journals = list(root.glob(f"*/{NAME}"))
    if not journals:
        raise InputError(f"{root}: holds no unfinished run to resume. Name its folder with --out.")
    return max(journals, key=lambda path: path.stat().st_mtime).parent
