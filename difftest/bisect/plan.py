"""One search: which releases and builds it may try, and trying them."""

import math
from collections.abc import Callable, Sequence

from packaging.specifiers import SpecifierSet

from difftest.bisect import search
from difftest.bisect.releases import CannotInstall, Releases
from difftest.bisect.trial import try_repro
from difftest.errors import IncompleteError, InputError
from difftest.results.dating import Dating, State, Trial
from difftest.results.entry import stated
from difftest.results.model import Finding, Results
from difftest.results.pairing import version_order
from difftest.targets import frameworks
from difftest.workers.environments import Installation, discover


def _builds(framework: str, pythons: Sequence[str]) -> dict[str, str]:
    """Interpreters by version. One that the user names takes the place of difftest's own."""
    if other := next((text for text in pythons if not text.startswith(f"{framework}=")), None):
        raise InputError(f"--python {other}: the fault is in {framework}. Give {framework}=PATH.")
    found: dict[str, Installation] = {}
    for build in (i for i in discover(pythons) if i.framework_name == framework):
        version = stated(build.version)
        if version in found and (earlier := found[version].interpreter):
            raise InputError(
                f"--python: {earlier} and {build.executable} both have {framework} {version}, "
                "and builds are put in order by their versions. Give one of them."
            )
        found[version] = build
    return {version: build.executable for version, build in found.items()}


class Bisection:
    def __init__(
        self,
        results: Results,
        finding: Finding,
        pythons: Sequence[str],
        within: SpecifierSet,
        download: bool,
    ) -> None:
        self._finding, name = finding, finding.framework
        seen = (e for e in results.run.environments if e.name == finding.place.environment)
        self._seen_in = next((stated(e.version) for e in seen), "")
        if name not in frameworks():
            raise IncompleteError(f"difftest knows no framework {name!r}. Install its plugin.")
        self._builds = _builds(name, pythons)
        packaging = frameworks()[name].packaging.get(finding.place.device)
        self._releases = Releases(packaging) if packaging and download else None
        offered = {*map(stated, self._releases.offered())} if self._releases else set()
        wanted = {*within.filter(offered), *self._builds, *offered & {self._seen_in}}
        self._versions = sorted(wanted, key=version_order)
        if not self._versions:
            raise IncompleteError(f"There is no {name} to try. Install it, or give --python.")
        self._trials: dict[str, Trial] = {}

    @property
    def downloads(self) -> str:
        """What the search may download, in words. Empty if nothing."""
        releases, versions = self._releases, self._versions
        lacking = [
            v for v in versions if releases and v not in self._builds and not releases.is_kept(v)
        ]
        if not (releases and lacking):
            return ""
        usual = min(len(lacking), 3 * math.ceil(math.log2(len(versions) + 1)))
        return (
            f"Of {len(versions)} versions from {versions[0]} to {versions[-1]}, {len(lacking)} are "
            f"not here. The search will download up to about {usual} of them: "
            f"{releases.packaging.name} and what it needs, {releases.packaging.size} each, with "
            f"{'uv' if releases.uv else 'pip'}. They are kept in {releases.root}."
        )

    def run(self, tell: Callable[[str], None]) -> Dating:
        versions = self._versions

        def state(version: str) -> State:
            if version not in self._trials:
                trial = self._trials[version] = self._try(version, tell)
                tell(f"{version}: {': '.join(filter(None, [trial.state, trial.why]))}")
            return self._trials[version].state

        first = [self._seen_in] if self._seen_in in versions else []
        start = next((v for v in [*first, *self._builds] if state(v) == State.FAILS), None)
        if start is None:
            raise IncompleteError(
                f"The repro of {self._finding.id} fails in no version that was tried, so there is "
                f"nowhere to start. It may need the machine and the build that showed it: "
                f"{self._finding.place.environment}, on the {self._finding.place.device}."
            )
        at = versions.index(start)
        search.find_edge(versions[at::-1], state)
        if state(versions[-1]) != State.FAILS:
            search.find_edge(versions[at:], state)
        trials = tuple(self._trials[v] for v in versions if v in self._trials)
        return Dating(framework=self._finding.framework, seen_in=start, trials=trials)

    def _try(self, version: str, tell: Callable[[str], None]) -> Trial:
        if not (python := self._builds.get(version)):
            assert self._releases
            if not self._releases.is_kept(version):
                tell(f"{version}: downloading {self._releases.packaging.pinned(version)}")
            try:
                python = self._releases.python(version)
            except CannotInstall as error:
                return Trial(version=version, state=State.CANNOT_RUN, why=f"not installed: {error}")
        state, why = try_repro(self._finding, python)
        return Trial(version=version, state=state, why=why)
