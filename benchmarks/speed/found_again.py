"""The share of the baseline's causes that generation finds again, on a seed that it has not seen.

Run as `python -m benchmarks.speed.found_again [SAMPLE [SEED]]`. Each cause gets a `nightly` run of
one of its ops on its cheapest target.
"""

import random
import subprocess
import sys
import tempfile
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from difftest.results import baseline, store
from difftest.runner.request import default_jobs
from difftest.spec.catalogue import catalogue
from difftest.targets import frameworks
from difftest.workers import cpu
from difftest.workers.environments import discover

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


def causes_found(place: Place, seed: int) -> set[str]:
    op, target = place
    options = f"--profile nightly --no-examples --device cpu --jobs 1 --seed {seed}".split()
    with tempfile.TemporaryDirectory() as out:
        command = [sys.executable, "-m", "difftest", "run", op, "--target", target, *options]
        subprocess.run([*command, "--baseline", "builtin", "--out", out], capture_output=True)
        return {finding.filed_under for finding in store.load(Path(out)).findings}


def measure(sample: int | None = None, seed: int = SEED) -> tuple[int, int]:
    """How many were found, of how many. A sample is of places, each with all its causes."""
    causes = places_of_causes()
    places = sorted(set(causes.values()))
    places = random.Random(seed).sample(places, min(sample or len(places), len(places)))
    with ThreadPoolExecutor(default_jobs()) as threads:
        found = dict(zip(places, threads.map(lambda p: causes_found(p, seed), places), strict=True))
    tried = {cause: place for cause, place in causes.items() if place in found}
    missed = [cause for cause, place in tried.items() if cause not in found[place]]
    for cause in missed:
        print("missed", cause, *tried[cause], file=sys.stderr)
    return len(tried) - len(missed), len(tried)


if __name__ == "__main__":
    print("{} of {}".format(*measure(*map(int, sys.argv[1:]))))
