"""The share of the baseline's causes that generation finds again, on a seed that it has not seen.

Run as `python -m benchmarks.speed.found_again [SAMPLE [SEED]]`. Each cause gets a `nightly` run of
one of its ops on its cheapest target. That goes in the rounds of `--budget`, and stops once all the
causes there have been found.
"""

import math
import random
import sys
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace

from difftest.checking.check import Check
from difftest.checking.executor import Batch
from difftest.checking.shared_compile import SharedCompiles
from difftest.derivatives import FORWARD, Derivative
from difftest.profiles import NIGHTLY
from difftest.results import baseline
from difftest.results.entry import Filed
from difftest.runner import budget, plan
from difftest.runner.request import Request, select_targets
from difftest.runner.tasks.base import SignatureRun
from difftest.runner.tasks.context import Context
from difftest.runner.tasks.lane import Lane
from difftest.runner.tasks.op import OpWork
from difftest.spec.catalogue import catalogue
from difftest.spec.library import Library
from difftest.spec.model import PROGRAM
from difftest.targets import frameworks
from difftest.triage.groups import FailureGroups
from difftest.triage.known import KnownFaults
from difftest.triage.workbench import Workbench
from difftest.workers.config import RunConfig
from difftest.workers.environments import discover
from difftest.workers.pool import Pool

SEED = 7005

Place = tuple[str, str]  # an op and a target


def places_of_causes() -> dict[str, Place]:
    """Of those that are not flaky, in the versions at hand."""
    versions = {i.framework_name: i.version for i in discover()}
    costs = {f.target(m): m.cost.signature for f in frameworks().values() for m in f.modes}
    places: dict[str, list[Place]] = defaultdict(list)
    for entry in baseline.built_in():
        version = versions.get(entry.framework, "0")
        is_here = entry.covers_device("cpu") and entry.covers_version(version)
        if is_here and not entry.flaky and entry.op in catalogue():
            places[entry.cause] += [(entry.op, target) for target in entry.targets]
    return {cause: min(own, key=lambda p: (costs[p[1]], p)) for cause, own in places.items()}


class _Search(OpWork):
    """Leaves out those of the run's checks that cannot show what is sought."""

    sought: Collection[Filed] = ()

    def _run(
        self,
        lane: Lane,
        signature: SignatureRun,
        dtype: str,
        derivative: Derivative,
        values: Sequence[int],
    ) -> bool:
        fits = self._could_show(
            replace(lane.config, derivative=derivative), signature.batch(dtype, [0])
        )
        return fits and super()._run(lane, signature, dtype, derivative, values)

    def _aside(
        self, config: RunConfig, signature: SignatureRun, batch: Batch, taken: frozenset[str]
    ) -> list[Check]:
        fits = batch.truths and self._could_show(config, batch)
        return super()._aside(config, signature, batch, taken) if fits else []

    def _could_show(self, config: RunConfig, batch: Batch) -> bool:
        dtype = batch.truths[0].case.dtype_name
        return any(
            dtype in (entry.dtypes or [dtype])
            and {s.split()[0] for s in entry.symptoms} & {config.derivative, FORWARD}
            and entry.spelling in (PROGRAM, *(config.forced or ()))
            for entry in self.sought
        )

    def causes_found(self) -> tuple[set[str], set[str]]:
        """Those that the run lists, and those whose symptom and trigger some failure has."""
        self.check()
        self.compiles.flush()
        self.recorder.losses, version = FailureGroups(), self.selection.installation.version
        reached = {
            entry.cause
            for group in self.recorder.failures.groups()
            for entry in self.sought
            if group.may_be_of(entry.op, entry.spelling)
            and entry.recognises(group.sighting(), version, group.features)
        }
        if (result := self.result()).problems:
            raise SystemExit("\n".join(result.problems))
        return {finding.filed_under for finding in result.outcome.findings}, reached


def nightly_at(place: Place, seed: int, library: Library, pool: Pool) -> Context:
    (op, target), known = place, tuple(baseline.built_in())
    request = Request(
        (op,), (target,), ("cpu",), profile=NIGHTLY, examples=False, seed=seed, baseline=known
    )
    return Context(request, library, select_targets(request, pool)[0], pool)


def repeatable(causes: Collection[str], context: Context) -> set[str]:
    """Those whose stored case gets its verdict on this machine. Some need another kind of CPU."""
    request, (selection,) = context.request, context.selections
    bench = Workbench(context.executor(), selection, [], request.failing, (), (), False)
    known, (config,) = KnownFaults(bench, request.baseline), selection.configs()
    return {
        entry.cause
        for entry in known.filed
        if entry.cause in causes
        and entry.op in request.specs
        and entry.covers_version(bench.version)
        if (check := known.replay(entry, config)) and check.verdict == entry.verdict
    }


def missed(causes: Collection[str], context: Context) -> tuple[set[str], set[str]]:
    """The causes that the run does not list, and those of them that it does not even reach."""
    request, library = context.request, context.library
    (op,), (target,), unlisted, unreached = request.specs, request.targets, {*causes}, {*causes}
    whole = list(plan.tasks(request, [library[op]], list(context.selections), library))
    for (task,) in budget.rounds(whole, math.inf):
        if not unlisted:
            break
        search = _Search(task, context, SharedCompiles(context.executor()))
        search.sought = [
            e for e in baseline.built_in() if e.cause in unlisted and target in e.targets
        ]
        listed, reached = search.causes_found()
        unlisted, unreached = unlisted - listed, unreached - listed - reached
    return unlisted, unreached


def measure(sample: int | None = None, seed: int = SEED) -> str:
    """A sample is of places, each with all its causes. They come in a random order."""
    by_place: dict[Place, list[str]] = defaultdict(list)
    for cause, place in places_of_causes().items():
        by_place[place].append(cause)
    places = random.Random(seed).sample(sorted(by_place), len(by_place))[:sample]
    tried = unlisted = unreached = 0
    library, so_far = Library(), ""
    with Pool(jobs=1) as pool:
        for place in places:
            context = nightly_at(place, seed, library, pool)
            causes = repeatable(by_place[place], context)
            lacking, far = missed(causes, context)
            tried, unlisted = tried + len(causes), unlisted + len(lacking)
            unreached += len(far)
            so_far = f"{tried - unlisted} of {tried}, and {tried - unreached} reached"
            words = [f"{'unreached' if cause in far else 'unlisted'} {cause}" for cause in lacking]
            words += [f"unrepeatable {cause}" for cause in {*by_place[place]} - causes]
            print(f"{so_far}:", *place, *words, file=sys.stderr)
    return so_far


if __name__ == "__main__":
    print(measure(*map(int, sys.argv[1:])))
