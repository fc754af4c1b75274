"""The baseline file: reading it, and bringing it up to date with a run."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode

from difftest import __version__, yamlfile
from difftest.cache import remembered
from difftest.errors import InputError, suggest
from difftest.files import read_text, write_text
from difftest.results import amend, cause_files, rewrite
from difftest.results.cause_files import Accepted
from difftest.results.entry import Entry, Filed, series, stated
from difftest.results.model import Finding, Results
from difftest.spec.model import PROGRAM, USER

FORMAT = 2
DEFAULT = Path("reports/baseline.yaml")
BUILT_IN = "builtin"  # in place of a file's name

_HEADER = """\
# Known causes. Edit their reasons, add `upstream` links, or delete one to make it new again.
# `difftest baseline RESULTS` adds to this file, keeps comments, and writes the findings beside it.
"""
_WORTH_KEEPING = 20_000  # characters
_TEXT_KEYS = ("id", "versions", "reason")
_OrNone = BeforeValidator(lambda value: [] if value is None else value)


class _Findings(BaseModel):
    """Format 1."""

    model_config = ConfigDict(extra="forbid")

    format: Annotated[int, Field(ge=1)]
    findings: Annotated[list[Entry], _OrNone]


class _Causes(BaseModel):
    model_config = ConfigDict(extra="forbid")

    format: Literal[2]
    causes: Annotated[list[Accepted], _OrNone]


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
    path = given or setting or DEFAULT
    if _is_built_in(path):
        return _built_in_file()
    if given and not given.exists():
        raise InputError(
            f"{given}: there is no such baseline. Run without it, and then make it with "
            f"`difftest baseline RESULTS --baseline {given}`."
        )
    return path if path.exists() else None


@cache
def built_in() -> tuple[Filed, ...]:
    """What difftest's own runs have found in the frameworks."""
    return tuple(entry for entry in load(_built_in_file()) if isinstance(entry, Filed))


def _is_built_in(path: Path) -> bool:
    return path.name == BUILT_IN and not path.exists()


def _built_in_file() -> Path:
    """Inside the package in a wheel, beside it in a checkout."""
    package = Path(__file__).resolve().parent.parent
    return package / DEFAULT if (package / DEFAULT).exists() else package.parent / DEFAULT


def load(path: Path) -> tuple[Entry, ...]:
    """A large file is cached, since parsing its YAML takes seconds."""
    text = read_text(path, yamlfile.MAX_BYTES)

    def parsed() -> Any:
        return _content(yamlfile.parse(path, text)).model_dump(mode="json")

    key = f"baseline {__version__} {FORMAT} {text}"
    data = remembered(key, parsed) if len(text) > _WORTH_KEEPING else parsed()
    if "findings" in data:
        return tuple(_Findings.model_validate(data).findings)
    accepted = _Causes.model_validate(data).causes
    return tuple(cause_files.in_further_versions(cause_files.read(path, accepted), accepted))


def update(
    path: Path,
    results: Results,
    ids: Sequence[str] = (),
    *,
    reason: str | None = None,
    prune: bool = False,
    upgrade: bool = False,
) -> Update:
    """Record the findings or causes with these ids, or all of them. The file need not exist.

    A file in format 1 stays so without `upgrade`.
    """
    if _is_built_in(path):
        raise InputError(f"The {BUILT_IN} baseline cannot be changed. Name a file of your own.")
    findings = _chosen(results, ids)
    document = (
        yamlfile.load(path) if path.exists() else yamlfile.Document(path, _HEADER, None, None)
    )
    content = _content(document)
    accepted = content.causes if isinstance(content, _Causes) else []
    before = (
        content.findings if isinstance(content, _Findings) else cause_files.read(path, accepted)
    )
    has_causes = upgrade or isinstance(content, _Causes)
    slots: amend.Slots = list(before)
    if upgrade and isinstance(content, _Findings):
        slots = [_restated(entry, _stating(entry, results, True)) for entry in before]
    pruned = amend.prune(slots, results) if prune else []
    added, extended, unchanged = [], [], []
    for finding in findings:
        earlier = list(slots)
        amend.add(slots, finding, results, reason, _stating(finding, results, has_causes))
        if slots == earlier:
            unchanged.append(finding)
        elif any(entry and entry.id == finding.id for entry in earlier):
            extended.append(finding)
        else:
            added.append(finding)
    if has_causes:
        if isinstance(content, _Findings):
            write_text(path.with_name(f"{path.stem}.format1{path.suffix}"), document.text)
            document = yamlfile.Document(path, _HEADER, None, None)
        entries = cause_files.filed([*filter(None, slots)], results, findings)
        if entries != before or upgrade:
            _save_causes(document, accepted, entries, results, reason)
    elif slots != before:
        rewrite.save(path, document.text, "", "findings", before, slots)
    named = {finding.id for finding in findings} if ids else set()
    kept = {
        e.id: e for e in before if reason and e.id in named and e in slots and e.reason != reason
    }
    return Update(
        path, tuple(added), tuple(extended), tuple(unchanged), tuple(pruned), tuple(kept.values())
    )


def _stating(finding: Finding | Entry, results: Results, has_causes: bool) -> Callable[[str], str]:
    """A cause stands through patch releases, and one in a user's kernel through every release."""
    op = results.run.ops.get(finding.op)
    is_own = op and op.family == USER and finding.spelling != PROGRAM
    return stated if not has_causes else (lambda version: "") if is_own else series


def _restated(entry: Entry, stating: Callable[[str], str]) -> Entry:
    """A range was written by hand, and stays."""
    versions = (stating(text) if text[:1].isdigit() else text for text in entry.versions)
    kept = tuple(dict.fromkeys(versions))
    return entry.model_copy(update={"versions": kept if all(kept) else ()})


def _save_causes(
    document: yamlfile.Document,
    before: Sequence[Accepted],
    entries: Sequence[Filed],
    results: Results,
    reason: str | None,
) -> None:
    """The findings come first: without their cause they are only passed over."""
    reasons = {entry.cause: entry.reason for entry in entries if entry.reason == reason}
    summaries = {finding.summary for finding in results.findings}
    after = [
        cause.model_copy(update={"reason": reason})
        if cause and cause.id in reasons and cause.reason in summaries
        else cause
        for cause in cause_files.accepting(before, entries, results, reason)
    ]
    cause_files.write(document.path, entries)
    if after != list(before) or document.data is None:
        empty = f"format: {FORMAT}\ncauses:\n" if document.data is None else ""
        rewrite.save(document.path, document.text, empty, "causes", before, after)


def _chosen(results: Results, ids: Sequence[str]) -> list[Finding]:
    found = {finding.id: finding for finding in results.findings}
    members = {cause.id: cause.findings for cause in results.causes} | {n: (n,) for n in found}
    if unknown := [name for name in ids if name not in members]:
        lines = (f"The results have no finding {n!r}. {suggest(n, members)}" for n in unknown)
        raise InputError("\n".join(lines))
    return [found[name] for name in dict.fromkeys(n for own in ids or found for n in members[own])]


def _content(document: yamlfile.Document) -> _Findings | _Causes:
    data = document.data
    if data is None:
        return _Causes(format=2, causes=[])
    if not isinstance(data, dict):
        return document.validate(_Findings)
    if isinstance(data.get("format"), int) and data["format"] > FORMAT:
        raise InputError(
            f"{document.where('format')}: has format {data['format']}, and this difftest "
            f"reads up to {FORMAT}. Upgrade difftest."
        )
    key = "causes" if data.get("format") in (FORMAT, str(FORMAT)) else "findings"
    listed = _child(document.root, key)
    if isinstance(listed, SequenceNode) and isinstance(data[key], list):
        for node, entry in zip(listed.value, data[key], strict=True):
            _keep_as_typed(node, entry)
    return document.validate(_Causes) if key == "causes" else document.validate(_Findings)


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
