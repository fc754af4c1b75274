"""A fault's relatives, and the cause under which a baseline has them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from difftest.results import baseline
from difftest.results.entry import Filed
from difftest.triage.fault import Fault
from difftest.triage.known import KnownFaults
from difftest.triage.links import links_of
from difftest.triage.workbench import Workbench


@dataclass(frozen=True)
class Kin:
    ids: tuple[str, ...] = ()
    entry: Filed | None = None  # of its cause, in the run's baseline or else in difftest's own
    accepted: str = ""  # that cause, if the run's baseline has it under a link's id
    upstream: str = ""
    known_in: str = ""


def kin_of(fault: Fault, known: KnownFaults, bench: Workbench) -> Kin:
    """A finding that a baseline has filed needs no experiment."""
    name = fault.identity.id
    shipped = () if fault.check.runs_own_calls else baseline.built_in()
    if earlier := fault.confirmed:
        ids, cause = earlier.akin, earlier.known and earlier.filed_under
        relative = next((entry for entry in known.filed if entry.cause == cause), None)
    elif stored := _first([name], known.filed or shipped):
        ids, relative = stored.akin, None
    else:
        links = links_of(fault, known, bench)
        ids, relative = tuple(sorted(links)), _relative(fault, links, known)
    shipped = tuple(entry for entry in shipped if entry.id in (name, *ids))
    shipped = tuple(entry for entry in shipped if entry.covers_version(bench.version)) or shipped
    entry, own = _first([name], known.filed) or relative, _first([name, *ids], shipped)
    releases = " and ".join(version.removesuffix(".*") for version in own.versions) if own else ""
    return Kin(
        ids,
        entry or own,
        relative.cause if relative else "",
        (entry and entry.upstream) or (own and own.upstream) or "",
        f"{own.framework} {releases}" if own else "",
    )


def _relative(fault: Fault, links: Mapping[str, bool], known: KnownFaults) -> Filed | None:
    """An entry that its links lead to, or else one whose links lead here and that still stands."""
    leading_here = (
        entry
        for entry in known.filed
        if fault.identity.id in entry.akin
        and entry.id not in fault.departs
        and not known.has_changed(entry.id, fault.check)
    )
    reached = sorted(name for name, is_known in links.items() if is_known)
    return _first(reached, known.filed) or next(leading_here, None)


def _first(names: list[str], entries: Sequence[Filed]) -> Filed | None:
    found = [entry for entry in entries if entry.id in names]
    return min(found, key=lambda entry: (names.index(entry.id), entry.cause), default=None)
