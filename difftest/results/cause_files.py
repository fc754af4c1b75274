"""A baseline in format 2: causes in YAML, for people, and their findings as JSON lines."""

import json
from collections.abc import Sequence
from pathlib import Path

from pydantic import BaseModel, ConfigDict, ValidationError

from difftest.errors import InputError
from difftest.files import read_text, write_text
from difftest.results import causes
from difftest.results.entry import Entry, Filed, Versions
from difftest.results.model import Finding, FindingId, Results
from difftest.results.store import MAX_BYTES

_OF_THE_CAUSE = {"reason", "upstream"}


class Accepted(BaseModel):
    """What people write of a cause."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    id: FindingId
    about: str = ""  # its framework and ops, for whoever reads the file
    reason: str
    upstream: str = ""
    versions: Versions = ()  # in which it is accepted too, beyond those in which it was seen


def findings_file(path: Path) -> Path:
    path = path.resolve()
    return path.with_name(f"{path.stem}.findings.jsonl")


def read(path: Path, accepted: Sequence[Accepted]) -> list[Filed]:
    """The findings of a cause that was deleted by hand are left out."""
    file, by_id = findings_file(path), {cause.id: cause for cause in accepted}
    if len(by_id) < len(accepted):
        twice = next(cause.id for cause in accepted if by_id[cause.id] is not cause)
        raise InputError(f"{path}: has the cause {twice} twice. Keep one.")
    if not accepted:
        return []
    if not file.exists():
        raise InputError(
            f"{file}: is missing. It holds the findings of {path}: keep them together."
        )
    entries = []
    for number, line in enumerate(read_text(file, MAX_BYTES).split("\n"), 1):
        if line.strip() and (entry := _parsed(line, f"{file}:{number}")).cause in by_id:
            entries.append(
                entry.model_copy(update=by_id[entry.cause].model_dump(include=_OF_THE_CAUSE))
            )
    return entries


def _parsed(line: str, where: str) -> Filed:
    try:
        return Filed.model_validate({**json.loads(line), "reason": ""})
    except ValidationError as error:
        first = error.errors()[0]
        why = f"{'.'.join(map(str, first['loc']))}: {first['msg']}"
    except (ValueError, TypeError, RecursionError):
        why = "it is not one JSON object"
    raise InputError(f"{where}: is damaged ({why}). Restore the line, or delete it.")


def in_further_versions(entries: Sequence[Filed], accepted: Sequence[Accepted]) -> list[Filed]:
    further = {cause.id: cause.versions for cause in accepted}
    return [
        entry.model_copy(
            update={"versions": entry.versions and entry.versions + further[entry.cause]}
        )
        for entry in entries
    ]


def write(path: Path, entries: Sequence[Filed]) -> None:
    """Sorted, so that two branches' changes merge by line."""

    def line(entry: Filed) -> str:
        data = entry.model_dump(mode="json", exclude=_OF_THE_CAUSE, exclude_defaults=True)
        return json.dumps({"cause": entry.cause} | data, ensure_ascii=False, allow_nan=False)

    write_text(findings_file(path), "".join(sorted(f"{line(entry)}\n" for entry in entries)))


def filed(entries: Sequence[Entry], results: Results, recorded: Sequence[Finding]) -> list[Filed]:
    """An entry that has no cause yet gets that of a relative, or else the one in the results."""
    have = {entry.id: entry.cause for entry in entries if isinstance(entry, Filed)}
    of = {
        name: next((have[other] for other in cause.findings if other in have), cause.id)
        for cause in results.causes
        for name in cause.findings
    } | have
    seen = {finding.id: finding for finding in recorded}
    found = []
    for entry in entries:
        fields = {**dict(entry), "cause": of.get(entry.id) or causes.id_after(entry.id)}
        if finding := seen.get(entry.id):
            fields["akin"] = sorted({*fields.get("akin", ()), *finding.akin})
            is_open = isinstance(entry, Filed) and not entry.cpus  # and it stays so
            if entry.versions and not is_open:
                fields["cpus"] = sorted({*fields.get("cpus", ()), *finding.cpus})
        found.append(Filed.model_validate(fields))
    return found


def accepting(
    before: Sequence[Accepted], entries: Sequence[Filed], results: Results, reason: str | None
) -> list[Accepted | None]:
    """`before`, with None for a cause that has no finding left, and then the new causes."""
    groups: dict[str, list[Filed]] = {}
    for entry in entries:
        groups.setdefault(entry.cause, []).append(entry)
    after: list[Accepted | None] = [
        cause if groups.pop(cause.id, None) else None for cause in before
    ]
    found, summaries = {c.id: c for c in results.causes}, {f.summary for f in results.findings}
    for name, group in groups.items():
        written = dict.fromkeys(entry.reason for entry in group if entry.reason not in summaries)
        cause, ops = found.get(name), dict.fromkeys(entry.op for entry in group)
        after.append(
            Accepted(
                id=name,
                about=f"{', '.join(ops)} in {group[0].framework}",
                reason=" ".join(written) or reason or (cause.summary if cause else group[0].reason),
                upstream=cause.upstream if cause else "",
            )
        )
    return after
