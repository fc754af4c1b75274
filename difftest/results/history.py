"""What the nights so far have seen, and what is news in the light of that."""

from collections.abc import Iterable, Iterator, Sequence
from operator import attrgetter

from difftest.results.diff import Diff, FindingChange
from difftest.results.entry import series
from difftest.results.model import Finding, Night, Results, Seen
from difftest.results.pairing import version_order


def extended(history: Sequence[Seen], tonight: Results, date: str) -> tuple[Seen, ...]:
    """A cause's id may change with the findings that a seed meets, so those join the nights."""
    findings, every = {finding.id: finding for finding in tonight.findings}, list(history)
    for cause in tonight.causes:
        own = [findings[name] for name in cause.findings]
        versions = sorted({v for f in own for v, _ in _places(f, tonight)}, key=version_order)
        night = Night(date=date, versions=tuple(versions))
        same = [s for s in every if s.cause == cause.id or s.places.keys() & {*cause.findings}]
        places = [(name, place) for s in same for name, had in s.places.items() for place in had]
        places += [(f.id, place) for f in own for _, place in _places(f, tonight)]
        joined = Seen(
            cause=cause.id,
            summary=cause.summary,
            first=min([*(s.first for s in same), night], key=attrgetter("date")),
            last=night,
            nights=max((s.nights + (s.last.date != date) for s in same), default=1),
            places={n: tuple(sorted({p for m, p in places if m == n})) for n, _ in sorted(places)},
        )
        every = [*(seen for seen in every if seen not in same), joined]
    return tuple(sorted(every, key=lambda s: (s.first.date, s.last.date, s.cause), reverse=True))


def so_far(night: Results | None) -> tuple[Seen, ...]:
    """Results that were kept with no history are its first night."""
    if night is None:
        return ()
    return night.history or extended((), night, night.run.timing.started[:10])


def of_cause(history: Iterable[Seen], findings: Sequence[str]) -> Seen | None:
    return next((seen for seen in history if findings[0] in seen.places), None)


def news(diff: Diff, history: Sequence[Seen], tonight: Results) -> Diff:
    """Without what only another seed has brought or taken away."""
    if diff.old_run.seed == diff.new_run.seed:
        return diff
    had = {(name, p) for seen in history for name, places in seen.places.items() for p in places}
    proven = {fixed.id for fixed in tonight.fixed}
    versions = {(e.framework, e.version) for e in tonight.run.environments}
    running = {(count.op, count.target, count.device) for count in tonight.counts}

    def is_new(change: FindingChange) -> bool:
        finding = change.finding
        is_changed = any(sighting.changed for sighting in finding.sightings)
        return is_changed or any((finding.id, p) not in had for _, p in _places(finding, tonight))

    kept = {
        "new": filter(is_new, diff.new),
        "fixed": (change for change in diff.fixed if change.finding.id in proven),
        "changed": (c for c in diff.changed if c.old_version != c.new_version),
        "lost": (
            lost
            for lost in diff.lost
            if (lost.is_refused and (lost.framework, lost.old_version) not in versions)
            or any((lost.op, t, d) not in running for t in lost.targets for d in lost.devices)
        ),
    }
    return diff.model_copy(update={kind: tuple(items) for kind, items in kept.items()})


def _places(finding: Finding, results: Results) -> Iterator[tuple[str, str]]:
    """Each sighting's version, and its place in words. The dtype is left to the seed."""
    versions = results.run.versions
    for sighting in finding.sightings:
        version = versions.get(sighting.environment, sighting.environment)
        yield version, f"{sighting.target} {sighting.device} {series(version)}"
