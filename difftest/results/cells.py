"""Which findings lie behind an op's checks. A finding may be filed under a simpler op."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from difftest.results.model import Count, Finding, Results, Sighting


class Shown(NamedTuple):
    """A sighting, in the row of an op."""

    op: str
    finding: Finding
    sighting: Sighting

    @property
    def known(self) -> bool:
        return self.finding.known or self.sighting.known


class Cells:
    def __init__(self, results: Results) -> None:
        self._results = results
        self._sighted: dict[tuple[str, ...], list[tuple[Finding, Sighting]]] = defaultdict(list)
        for finding in results.findings:
            for sighting in finding.sightings:
                self._sighted[_spot(sighting)].append((finding, sighting))

    def behind(self, count: Count) -> list[Shown]:
        """Results of an earlier release do not say, so those that failed alike there stand in."""
        if count.verdict not in self._results.failing:
            return []
        there = [Shown(count.op, *pair) for pair in self._sighted.get(_spot(count), ())]
        if count.findings:
            named = [one for one in there if one.finding.id in count.findings]
            return [one for one in named if one.sighting.verdict == count.verdict] or named
        alike = [one for one in there if one.sighting.verdict == count.verdict]
        own = [one for one in alike if one.finding.op == count.op]
        spelt = [one for one in own if one.finding.spelling == count.spelling]
        others = [one for one in alike if one.finding.op not in self._results.run.ops]
        return spelt or own or others or alike

    def is_known(self, count: Count) -> bool:
        return bool(behind := self.behind(count)) and all(one.known for one in behind)

    def shown(self) -> Iterator[Shown]:
        """Each sighting under the ops whose checks met it.

        One that only the finding's own case made goes under its op or, if that was not run, under
        the ops that met the finding elsewhere.
        """
        met: dict[str, dict[tuple[str, ...], set[str]]] = defaultdict(lambda: defaultdict(set))
        for count in self._results.counts:
            for name in {*count.findings, *(one.finding.id for one in self.behind(count))}:
                met[name][_spot(count)].add(count.op)
        for finding in self._results.findings:
            anywhere = set().union(*met[finding.id].values())
            homes = {finding.op} if finding.op in self._results.run.ops else anywhere
            for sighting in finding.sightings_with_example:
                for op in sorted(met[finding.id].get(_spot(sighting)) or homes or [finding.op]):
                    yield Shown(op, finding, sighting)


def _spot(check: Count | Sighting) -> tuple[str, ...]:
    return check.environment, check.target, check.device, check.dtype, check.derivative
