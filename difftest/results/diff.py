"""What changed between two runs."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from difftest.derivatives import FORWARD
from difftest.results.model import (
    Convention,
    Count,
    Example,
    Finding,
    Place,
    Record,
    Results,
    Run,
    Sighting,
)
from difftest.results.pairing import Pairing, pair, version_order
from difftest.verdicts import Verdict

_NOT_RUN = "not run"
_UNANSWERED = {Verdict.UNSUPPORTED, Verdict.ERROR, Verdict.CRASH, Verdict.TIMEOUT}


class FindingChange(Record):
    """A finding, and the places where it came or went."""

    finding: Finding  # of the new run if it came, of the old run if it went
    targets: tuple[str, ...]
    devices: tuple[str, ...]
    dtypes: tuple[str, ...]
    old_versions: tuple[str, ...]  # empty if the old run lacks the framework
    new_versions: tuple[str, ...]
    elsewhere: bool  # the other run has it too, at other places: it spread, or is partly fixed
    known: bool  # the baseline covers it at these places


class ConventionChange(Record):
    """One spelling does another thing in the same situation."""

    op: str
    framework: str
    spelling: str
    situation: str
    derivative: str
    targets: tuple[str, ...]
    old_version: str
    new_version: str
    old_behaviour: str
    new_behaviour: str
    old_example: Example
    new_example: Example


class LostCoverage(Record):
    """Checks that the old run judged and the new one did not."""

    op: str
    framework: str
    spelling: str
    old_version: str
    targets: tuple[str, ...]
    devices: tuple[str, ...]
    dtypes: tuple[str, ...]
    derivatives: tuple[str, ...]
    checks: int
    reason: str  # "not run", or "unsupported" with the framework's reasons
    findings: tuple[str, ...] = ()  # ids that were seen there, and may be there still

    @property
    def is_refused(self) -> bool:
        return self.reason != _NOT_RUN


class Diff(Record):
    old_run: Run
    new_run: Run
    new: tuple[FindingChange, ...] = ()
    fixed: tuple[FindingChange, ...] = ()
    changed: tuple[ConventionChange, ...] = ()
    lost: tuple[LostCoverage, ...] = ()

    @property
    def empty(self) -> bool:
        return not (self.new or self.fixed or self.changed or self.lost)

    @property
    def is_whole(self) -> bool:
        """Whether both runs are complete, and the new one judged all that the old one did."""
        runs = self.old_run, self.new_run
        return not (self.lost or any(run.problems or run.spec_faults for run in runs))

    @property
    def exit_status(self) -> int:
        return int(any(not change.known for change in self.new))


def compare(old: Results, new: Results) -> Diff:
    before, after, pairing = _Index(old), _Index(new), pair(old, new)
    return Diff(
        old_run=old.run,
        new_run=new.run,
        new=tuple(_new(before, after, pairing)),
        fixed=tuple(_fixed(before, after, pairing)),
        changed=tuple(_changed(before, after, pairing)),
        lost=tuple(_lost(before, after, pairing)),
    )


class _Spot(NamedTuple):
    """A place that can be moved to another run's environment."""

    environment: str
    target: str
    device: str
    dtype: str

    def moved(self, counterparts: dict[tuple[str, str], str]) -> "_Spot":
        return self._replace(environment=counterparts.get((self.environment, self.device), ""))


_Cell = tuple[str, str, str, _Spot]  # op, spelling, derivative, place
_Situation = tuple[str, str, str, str, str]  # op, framework, spelling, situation, derivative


def _spot(place: Place) -> _Spot:
    return _Spot(place.environment, place.target, place.device, place.dtype)


class _Index:
    """One run, arranged for looking things up."""

    def __init__(self, results: Results) -> None:
        self.results = results
        self.environments = {e.name: e for e in results.run.environments}
        self.sighted = {f.id: {_spot(s) for s in f.sightings} for f in results.findings}
        self.changed = {
            f.id: {_spot(s) for s in f.sightings if s.changed} for f in results.findings
        }
        self.counts: dict[_Cell, list[Count]] = defaultdict(list)
        for count in results.counts:
            # Every derivative's check judges the forward value first.
            for derivative in {count.derivative, FORWARD}:
                self.counts[count.op, count.spelling, derivative, _spot(count)].append(count)
        self.behaviours: dict[tuple[_Situation, str, str], dict[str, Convention]] = {}
        for c in results.conventions:
            situation = c.op, c.framework, c.spelling, c.situation, c.derivative
            for target in c.targets:
                self.behaviours.setdefault((situation, c.environment, target), {})[c.behaviour] = c

    def verdicts(self, cell: _Cell) -> set[Verdict]:
        return {count.verdict for count in self.counts.get(cell, ()) if count.checks}

    def version(self, name: str) -> str:
        return self.environments[name].version if name in self.environments else name

    def versions(self, spots: Iterable[_Spot]) -> tuple[str, ...]:
        versions = {self.version(spot.environment) for spot in spots if spot.environment}
        return tuple(sorted(versions, key=version_order))


def _new(old: _Index, new: _Index, pairing: Pairing) -> Iterator[FindingChange]:
    for finding in new.results.findings:
        seen = old.sighted.get(finding.id, set())
        changed = old.changed.get(finding.id, set())
        came = [
            s
            for s in finding.sightings
            if _spot(s).moved(pairing.before) not in (changed if s.changed else seen)
        ]
        if came:
            spots = [_spot(sighting) for sighting in came]
            was = old.versions(spot.moved(pairing.before) for spot in spots)
            yield _change(finding, came, was, new.versions(spots), bool(seen))


def _fixed(old: _Index, new: _Index, pairing: Pairing) -> Iterator[FindingChange]:
    for finding in old.results.findings:
        if finding.verdict not in new.results.failing:
            continue  # the new run did not look for it
        seen = new.sighted.get(finding.id, set())
        went = []
        for sighting in finding.sightings:
            spot = _spot(sighting).moved(pairing.after)
            verdicts = new.verdicts((finding.op, finding.spelling, sighting.derivative, spot))
            if spot not in seen and verdicts - _UNANSWERED:
                went.append(sighting)
        if went:
            spots = [_spot(sighting) for sighting in went]
            now = new.versions(spot.moved(pairing.after) for spot in spots)
            yield _change(finding, went, old.versions(spots), now, bool(seen))


def _change(
    finding: Finding,
    sightings: list[Sighting],
    old_versions: tuple[str, ...],
    new_versions: tuple[str, ...],
    elsewhere: bool,
) -> FindingChange:
    return FindingChange(
        finding=finding,
        targets=_distinct(s.target for s in sightings),
        devices=_distinct(s.device for s in sightings),
        dtypes=_distinct(s.dtype for s in sightings),
        old_versions=old_versions,
        new_versions=new_versions,
        elsewhere=elsewhere,
        known=finding.known or all(s.known for s in sightings),
    )


def _changed(old: _Index, new: _Index, pairing: Pairing) -> Iterator[ConventionChange]:
    earlier: dict[str, set[str]] = defaultdict(set)
    for (name, _), counterpart in pairing.before.items():
        earlier[name].add(counterpart)
    changes: dict[tuple[str, ...], ConventionChange] = {}
    for (situation, name, target), now in sorted(new.behaviours.items()):
        for counterpart in sorted(earlier[name]):
            was = old.behaviours.get((situation, counterpart, target))
            if not was or was.keys() == now.keys():
                continue
            before, after = "; ".join(sorted(was)), "; ".join(sorted(now))
            key = (*situation, counterpart, name, before, after)
            op, framework, spelling, where, derivative = situation
            changes[key] = ConventionChange(
                op=op,
                framework=framework,
                spelling=spelling,
                situation=where,
                derivative=derivative,
                targets=(*changes[key].targets, target) if key in changes else (target,),
                old_version=old.version(counterpart),
                new_version=new.version(name),
                old_behaviour=before,
                new_behaviour=after,
                old_example=was[min(was.keys() - now.keys() or was)].example,
                new_example=now[min(now.keys() - was.keys() or now)].example,
            )
    yield from changes.values()


def _lost(old: _Index, new: _Index, pairing: Pairing) -> Iterator[LostCoverage]:
    groups: dict[tuple[str, str, str, str], list[Count]] = defaultdict(list)
    for count in old.results.counts:
        cell = count.op, count.spelling, count.derivative, _spot(count).moved(pairing.after)
        if count.verdict != Verdict.UNSUPPORTED and new.verdicts(cell) <= {Verdict.UNSUPPORTED}:
            reason = _why_not_judged(new.counts.get(cell, []))
            groups[count.op, count.environment, count.spelling, reason].append(count)
    for (op, environment, spelling, reason), counts in sorted(groups.items()):
        cells = {(count.derivative, _spot(count)) for count in counts}
        yield LostCoverage(
            op=op,
            framework=counts[0].target.partition(".")[0],
            spelling=spelling,
            old_version=old.version(environment),
            targets=_distinct(count.target for count in counts),
            devices=_distinct(count.device for count in counts),
            dtypes=_distinct(count.dtype for count in counts),
            derivatives=_distinct(count.derivative for count in counts),
            checks=sum(count.checks for count in counts),
            reason=reason,
            findings=tuple(
                finding.id
                for finding in old.results.findings
                if (finding.op, finding.spelling) == (op, spelling)
                and any((s.derivative, _spot(s)) in cells for s in finding.sightings)
            ),
        )


def _why_not_judged(counts: list[Count]) -> str:
    if not counts:
        return _NOT_RUN
    reasons = _distinct(reason for count in counts for reason in count.reasons)
    return f"unsupported: {'; '.join(reasons)}" if reasons else "unsupported"


def _distinct(words: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(set(words)))
