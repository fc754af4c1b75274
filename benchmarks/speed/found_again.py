"""The share of the baseline's causes that generation finds again, on a seed that it has not seen.

Run as `python -m benchmarks.speed.found_again [SAMPLE [SEED]]`. Each cause gets a `nightly` run of
one of its ops on its cheapest target. That goes in the rounds of `--budget`, and stops once all the
causes there have been found.
"""

import math
import random
import sys
from collections import defaultdict
from collections.abc import Collection

from difftest.checking.shared_compile import SharedCompiles
from difftest.derivatives import FORWARD, Derivative
from difftest.profiles import NIGHTLY
from difftest.results import baseline
from difftest.results.entry import Entry
from difftest.runner import budget, plan
from difftest.runner.request import Request, select_targets
from difftest.runner.tasks.base import SignatureRun
from difftest.runner.tasks.context import Context
from difftest.runner.tasks.op import Lane, OpWork
from difftest.spec.catalogue import catalogue
from difftest.spec.library import Library
from difftest.targets import frameworks
from difftest.triage.groups import FailureGroups
from difftest.workers import cpu
from difftest.workers.environments import discover
from difftest.workers.pool import Pool

SEED = 7001

Place = tuple[str, str]  # an op and a target


def places_of_causes() -> dict[str, Place]:
    """Of those that are repeatable, in the versions and on the CPU at hand."""
    versions = {i.framework_name: i.version for i in discover()}
    costs = {f.target(m): m.cost.signature for f in frameworks().values() for m in f.modes}
    places: dict[str, list[Place]] = defaultdict(list)
    for entry in baseline.built_in():
        is_here = entry.covers_device("cpu") and entry.could_show_on(cpu.features())
        is_here = is_here and entry.covers_version(versions.get(entry.framework, "0"))
        if is_here and not entry.flaky and entry.op in catalogue():
            places[entry.cause] += [(entry.op, target) for target in entry.targets]
    return {cause: min(own, key=lambda p: (costs[p[1]], p)) for cause, own in places.items()}


class _Search(OpWork):
    """Leaves out those of the run's checks that cannot show what is sought."""

    sought: Collection[Entry] = ()

    def _run(
        self, lane: Lane, signature: SignatureRun, dtype: str, derivative: Derivative, values: int
    ) -> bool:
        fits = any(
            dtype in (entry.dtypes or [dtype])
            and {s.split()[0] for s in entry.symptoms} & {derivative, FORWARD}
            and (entry.op, entry.spelling) == lane.config.forced
            for entry in self.sought
        )
        return fits and super()._run(lane, signature, dtype, derivative, values)

    def causes_found(self) -> set[str]:
        self.check()
        self.compiles.flush()
        self.recorder.losses = FailureGroups()
        if (result := self.result()).problems:
            raise SystemExit("\n".join(result.problems))
        return {finding.filed_under for finding in result.outcome.findings}


def missed_at(
    place: Place, causes: Collection[str], seed: int, library: Library, pool: Pool
) -> set[str]:
    (op, target), known = place, tuple(baseline.built_in())
    request = Request(
        (op,), (target,), ("cpu",), profile=NIGHTLY, examples=False, seed=seed, baseline=known
    )
    selections = select_targets(request, pool)[0]
    context, missed = Context(request, library, selections, pool), set(causes)
    whole = list(plan.tasks(request, [library[op]], selections, library))
    for (task,) in budget.rounds(whole, math.inf):
        search = _Search(task, context, SharedCompiles(context.executor()))
        search.sought = [e for e in known if e.cause in missed and target in e.targets]
        if not (missed := missed - search.causes_found()):
            break
    return missed


def measure(sample: int | None = None, seed: int = SEED) -> tuple[int, int]:
    """How many were found, of how many. A sample is of places, each with all its causes."""
    by_place: dict[Place, list[str]] = defaultdict(list)
    for cause, place in places_of_causes().items():
        by_place[place].append(cause)
    places = random.Random(seed).sample(sorted(by_place), len(by_place))[:sample]
    found = tried = 0
    library = Library()
    with Pool(jobs=1) as pool:
        for place in places:
            missed = missed_at(place, by_place[place], seed, library, pool)
            tried += len(by_place[place])
            found += len(by_place[place]) - len(missed)
            print(f"{found} of {tried}:", *place, *(f"missed {c}" for c in missed), file=sys.stderr)
    return found, tried


if __name__ == "__main__":
    print("{} of {}".format(*measure(*map(int, sys.argv[1:]))))
