"""The baseline file: reading it, and bringing it up to date with a run."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode

from difftest import __version__, yamlfile
from difftest.cache import remembered
from difftest.errors import InputError, suggest
from difftest.files import read_text
from difftest.results import amend, rewrite
from difftest.results.entry import Entry
from difftest.results.model import Finding, Results

FORMAT = 1
DEFAULT = Path("reports/baseline.yaml")

_HEADER = "# Known findings. `difftest baseline RESULTS` adds to this file and keeps comments.\n"
_WORTH_KEEPING = 50_000  # characters
_TEXT_KEYS = ("id", "versions", "reason")


class _File(BaseModel):
    model_config = ConfigDict(extra="forbid")

    format: Annotated[int, Field(ge=1)]
    findings: Annotated[list[Entry], BeforeValidator(lambda value: [] if value is None else value)]


@dataclass(frozen=True)
class Update:
    """What became of a baseline, with an entry or finding for each id."""

    path: Path
    added: tuple[Finding, ...]
    extended: tuple[Finding, ...]
    unchanged: tuple[Finding, ...]
    pruned: tuple[Entry, ...]  # dropped or narrowed
    kept_reasons: tuple[Entry, ...]  # a reason was given, but they had one of their own


def chosen(given: Path | None, setting: Path | None) -> Path | None:
    """One that the settings name may not exist yet, since it takes a run to make it."""
    if given and not given.exists():
        raise InputError(
            f"{given}: there is no such baseline. Run without it, and then make it with "
            f"`difftest baseline RESULTS --baseline {given}`."
        )
    path = given or setting or DEFAULT
    return path if path.exists() else None


def load(path: Path) -> tuple[Entry, ...]:
    """A large file is cached, since parsing its YAML takes seconds."""
    text = read_text(path, yamlfile.MAX_BYTES)
    if len(text) <= _WORTH_KEEPING:
        return _entries(yamlfile.parse(path, text))

    def parsed() -> list[Any]:
        return [entry.model_dump(mode="json") for entry in _entries(yamlfile.parse(path, text))]

    key = f"baseline {__version__} {FORMAT} {text}"
    return tuple(map(Entry.model_validate, remembered(key, parsed)))


def update(
    path: Path,
    results: Results,
    ids: Sequence[str] = (),
    *,
    reason: str | None = None,
    prune: bool = False,
) -> Update:
    """Record the findings with these ids, or all of them. The file need not exist."""
    findings = _chosen(results, ids)
    document = (
        yamlfile.load(path) if path.exists() else yamlfile.Document(path, _HEADER, None, None)
    )
    before = _entries(document)
    slots: amend.Slots = list(before)
    pruned = amend.prune(slots, results) if prune else []
    added, extended, unchanged = [], [], []
    for finding in findings:
        earlier = list(slots)
        amend.add(slots, finding, results, reason)
        if slots == earlier:
            unchanged.append(finding)
        elif any(entry and entry.id == finding.id for entry in earlier):
            extended.append(finding)
        else:
            added.append(finding)
    if slots != list(before):
        empty = f"format: {FORMAT}\nfindings:\n" if document.data is None else ""
        rewrite.save(path, document.text, empty, before, slots)
    kept = {e.id: e for e in before if reason and e.id in ids and e in slots and e.reason != reason}
    return Update(
        path, tuple(added), tuple(extended), tuple(unchanged), tuple(pruned), tuple(kept.values())
    )


def _chosen(results: Results, ids: Sequence[str]) -> list[Finding]:
    found = {finding.id: finding for finding in results.findings}
    if unknown := [name for name in ids if name not in found]:
        lines = (f"The results have no finding {n!r}. {suggest(n, found)}" for n in unknown)
        raise InputError("\n".join(lines))
    return [found[name] for name in dict.fromkeys(ids or found)]


def _entries(document: yamlfile.Document) -> tuple[Entry, ...]:
    data = document.data
    if data is None:
        return ()
    if isinstance(data, dict):
        if isinstance(data.get("format"), int) and data["format"] > FORMAT:
            raise InputError(
                f"{document.where('format')}: has format {data['format']}, and this difftest "
                f"reads up to {FORMAT}. Upgrade difftest."
            )
        listed = _child(document.root, "findings")
        if isinstance(listed, SequenceNode) and isinstance(data["findings"], list):
            for node, entry in zip(listed.value, data["findings"], strict=True):
                _keep_as_typed(node, entry)
    return tuple(document.validate(_File).findings)


def _keep_as_typed(node: Node, entry: Any) -> None:
    """To YAML, the version 2.10 is the number 2.1 and the id 12e345 is infinity."""
    for key in _TEXT_KEYS if isinstance(entry, dict) else ():
        value = _child(node, key)
        if isinstance(value, ScalarNode) and entry[key] is not None:
            entry[key] = value.value
        elif isinstance(value, SequenceNode) and all(
            isinstance(v, ScalarNode) for v in value.value
        ):
            entry[key] = [item.value for item in value.value]


def _child(node: Node | None, key: str) -> Node | None:
    pairs = node.value if isinstance(node, MappingNode) else []
    # Keys that were merged in come first, so the last is the one that counts.
    return next((value for name, value in reversed(pairs) if name.value == key), None)
