"""results.json on disk."""

import json
from pathlib import Path

from pydantic import ValidationError

from difftest.errors import IncompleteError, InputError, suggest
from difftest.files import read_text, write_text
from difftest.results.causes import with_causes
from difftest.results.model import FORMAT, Finding, Results

NAME = "results.json"
JOURNAL = "journal.jsonl"  # which stands in its place while a run is unfinished
MAX_BYTES = 1 << 30


def locate(path: Path) -> Path:
    """The results file that a user means by a file or by its folder."""
    return path / NAME if path.is_dir() else path


def save(results: Results, folder: Path) -> None:
    data = results.model_dump(mode="json")
    ordered = {"format": data["format"], "run": data["run"]} | data
    write_text(folder / NAME, json.dumps(ordered, allow_nan=False, ensure_ascii=False) + "\n")


def load(path: Path) -> Results:
    path = locate(path)
    if not path.exists() and (path.parent / JOURNAL).exists():
        raise IncompleteError(
            f"{path.parent}: holds a run that has not finished. If it was stopped, repeat its "
            "command with --resume."
        )
    try:
        data = json.loads(read_text(path, MAX_BYTES))
    except json.JSONDecodeError as error:
        raise InputError(
            f"{path}:{error.lineno}: is not whole JSON ({error.msg}, column {error.colno}). "
            "If it was cut short, copy it again or repeat the run."
        ) from None
    except (RecursionError, ValueError):
        raise InputError(f"{path}:1: holds nesting or numbers that no results have.") from None
    if not isinstance(data, dict) or not isinstance(data.get("format"), int):
        raise InputError(f"{path}:1: has no 'format' number, so it is not difftest's {NAME}.")
    if data["format"] > FORMAT:
        raise InputError(
            f"{path}:1: has format {data['format']}, and this difftest reads up to {FORMAT}. "
            "Upgrade difftest."
        )
    try:
        results = Results.model_validate(data)
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"]))
        raise InputError(
            f"{path}:1: is damaged at {where}: {first['msg']}. Copy it again, or repeat the run."
        ) from None
    return with_causes(results)


def finding(path: Path, prefix: str) -> Finding:
    return named(load(path), prefix, path)


def named(results: Results, prefix: str, path: Path) -> Finding:
    """The finding or loss whose id starts so, or else the one that best shows such a cause."""
    findings = {finding.id: finding for finding in (*results.losses, *results.findings)}
    causes = {cause.id: findings[cause.findings[0]] for cause in results.causes}
    found = [f for name, f in findings.items() if name.startswith(prefix)]
    found = found or [f for name, f in causes.items() if name.startswith(prefix)]
    if len(found) != 1:
        how_many = "several findings" if found else "no finding"
        raise InputError(
            f"{path}: has {how_many} {prefix!r}. {suggest(prefix, [*findings, *causes])}"
        )
    return found[0]
