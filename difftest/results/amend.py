"""How a baseline's entries grow with a finding and shrink with a fix.

An entry covers each of its targets in each of its versions. So what was seen, or what is left, is
cut into such blocks, and never rounded up to one.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import product
from typing import Any, NamedTuple

from difftest.dtypes import FLOATS
from difftest.results.arrays import Stored
from difftest.results.entry import Entry, StoredCase, symptom
from difftest.results.model import Finding, Results, Sighting
from difftest.results.pairing import version_order

Slots = list[Entry | None]  # in the file's order, so a dropped entry leaves a gap
_Words = tuple[str, ...]


def add(
    slots: Slots,
    finding: Finding,
    results: Results,
    reason: str | None,
    stated: Callable[[str], str],
) -> None:
    """Make the entries cover every sighting. `stated` words a version, or gives "" for all."""
    versions = results.run.versions
    seen = [(s, versions.get(s.environment, s.environment)) for s in finding.sightings]
    unstated = [
        (sighting.target, stated(version))
        for sighting, version in seen
        if not any(_reaches(e, sighting.target, version) for e in _of(slots, finding.id).values())
    ]
    for targets, block_versions in _blocks(unstated):
        block = [s for s, v in seen if s.target in targets and stated(v) in block_versions]
        _add_block(slots, _entry(finding, block, targets, (*filter(None, block_versions),)), reason)
    for sighting, version in seen:
        own = {
            i: e for i, e in _of(slots, finding.id).items() if _reaches(e, sighting.target, version)
        }
        at = max(own, key=lambda i: own[i].covers(sighting, version))
        slots[at] = _widened(own[at], finding, sighting)
    for at, entry in _of(slots, finding.id).items():
        if reason and entry.reason == finding.summary:
            slots[at] = _with(entry, reason=reason)


def prune(slots: Slots, results: Results) -> list[Entry]:
    """Take out what the results report as fixed. Returns an entry for each id that this touched."""
    touched: dict[str, Entry] = {}
    for name in dict.fromkeys(fixed.id for fixed in results.fixed):
        for at, entry in _of(slots, name).items():
            rest = _unfixed(entry, results)
            if rest != [entry]:
                touched[name] = entry
                slots[at] = rest[0] if rest else None
                slots += rest[1:]
    return list(touched.values())


def _of(slots: Slots, name: str) -> dict[int, Entry]:
    return {at: entry for at, entry in enumerate(slots) if entry and entry.id == name}


def _reaches(entry: Entry, target: str, version: str) -> bool:
    return target in entry.targets and entry.covers_version(version)


def _blocks(pairs: Iterable[tuple[str, str]]) -> list[tuple[_Words, _Words]]:
    """Lists of targets and of versions whose products are exactly these pairs."""
    targets: dict[str, set[str]] = {}
    for target, version in pairs:
        targets.setdefault(version, set()).add(target)
    blocks: dict[_Words, _Words] = {}
    for version in sorted(targets, key=version_order):
        key = tuple(sorted(targets[version]))
        blocks[key] = (*blocks.get(key, ()), version)
    return list(blocks.items())


def _add_block(slots: Slots, block: Entry, reason: str | None) -> None:
    siblings = _of(slots, block.id)
    for at, entry in siblings.items():
        if set(entry.devices or block.devices) != set(block.devices):
            continue  # it would state one version on the other's device
        if entry.versions and set(entry.targets) == set(block.targets):
            slots[at] = _with(entry, versions=_more(entry.versions, *block.versions))
            return
        if set(entry.versions) == set(block.versions):
            slots[at] = _with(entry, targets=_more(entry.targets, *block.targets))
            return
    slots.append(_with(block, reason=reason or next(iter(siblings.values()), block).reason))


def _entry(finding: Finding, sightings: list[Sighting], targets: _Words, versions: _Words) -> Entry:
    return Entry(
        id=finding.id,
        reason=finding.summary,
        op=finding.op,
        framework=finding.framework,
        spelling=finding.spelling,
        verdict=finding.verdict,
        derivative=finding.derivative,
        trigger=finding.trigger,
        targets=targets,
        versions=versions,
        devices=tuple(sorted({sighting.device for sighting in sightings})),
        dtypes=tuple(sorted({sighting.dtype for sighting in sightings})),
    )


def _widened(entry: Entry, finding: Finding, sighting: Sighting) -> Entry:
    return _with(
        entry,
        devices=entry.devices and _more(entry.devices, sighting.device),  # empty stays "all"
        dtypes=entry.dtypes and _more(entry.dtypes, sighting.dtype),
        symptoms=_more(entry.symptoms, symptom(sighting)),
        flaky=entry.flaky or finding.recurs == "flaky",
        case=entry.case if entry.case and not sighting.changed else _case(finding),
    )


def _case(finding: Finding) -> StoredCase | None:
    if any(map(_is_packed, (finding.args, finding.cotangent, finding.tangent))):
        return None
    habit = None if _is_packed(finding.observed) else finding.habit
    return StoredCase(
        program=finding.program,
        dtype=finding.place.dtype,
        args=finding.args,
        cotangent=finding.cotangent,
        tangent=finding.tangent,
        options=finding.options,
        habit=habit,
        observed=finding.observed if habit else {},
    )


def _is_packed(arrays: Mapping[str, Stored | None]) -> bool:
    return any(array and array.recipe and array.recipe.packed for array in arrays.values())


class _Cell(NamedTuple):
    """One place that an entry states. An empty version or device stands for all."""

    target: str
    version: str
    device: str
    dtype: str


def _unfixed(entry: Entry, results: Results) -> list[Entry]:
    """What is left of an entry. A range of versions, or "all", goes or stays as a whole."""
    environments, versions = {e.name: e for e in results.run.environments}, results.run.versions
    dtypes = entry.dtypes or tuple(FLOATS)
    fixed = [
        _Cell(*place)
        for claim in results.fixed
        if claim.id == entry.id and claim.environment in environments
        for place in product(
            claim.targets,
            [versions[claim.environment]],
            claim.devices or environments[claim.environment].devices,
            claim.dtypes or ([entry.case.dtype] if entry.case else dtypes),
        )
    ]
    failing = [
        _Cell(s.target, versions.get(s.environment, s.environment), s.device, dtype)
        for finding in results.findings
        if finding.id == entry.id
        for s in finding.sightings
        for dtype in ([s.dtype] if entry.dtypes else dtypes)
    ]

    def among(places: list[_Cell], cell: _Cell) -> bool:
        narrow = _with(entry, versions=(cell.version,) if cell.version else ())
        return any(
            (place.target, place.dtype) == (cell.target, cell.dtype)
            and cell.device in ("", place.device)
            and narrow.covers_version(place.version)
            for place in places
        )

    stated_cells = product(entry.targets, entry.versions or [""], entry.devices or [""], dtypes)
    cells = list(map(_Cell._make, stated_cells))
    left = [cell for cell in cells if not among(fixed, cell) or among(failing, cell)]
    return [entry] if left == cells else list(_covering(entry, left))


def _covering(entry: Entry, cells: list[_Cell]) -> Iterator[Entry]:
    """Copies of the entry that state exactly these cells."""
    places: dict[tuple[_Words, _Words], list[tuple[str, str]]] = defaultdict(list)
    for place in dict.fromkeys((cell.dtype, cell.device) for cell in cells):
        for block in _blocks((c.target, c.version) for c in cells if (c.dtype, c.device) == place):
            places[block].append(place)
    for (targets, versions), pairs in places.items():
        for dtypes, devices in _blocks(pairs):
            every = not entry.dtypes and len(dtypes) == len(FLOATS)
            yield _with(
                entry,
                targets=_only(entry.targets, targets),
                versions=_only(entry.versions, versions),
                devices=_only(entry.devices, devices),
                dtypes=() if every else _only(entry.dtypes or tuple(FLOATS), dtypes),
            )


def _with(entry: Entry, **fields: Any) -> Entry:
    return entry.model_copy(update=fields)


def _more(words: _Words, *more: str) -> _Words:
    return (*words, *(word for word in more if word not in words))


def _only(words: _Words, kept: _Words) -> _Words:
    return tuple(word for word in words if word in kept)
