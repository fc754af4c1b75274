"""The speed of difftest's checks once its worker has started.

Run as `python -m benchmarks.speed.steady SPEC TARGET SIGNATURES VALUES`. It prints the cases for
each CPU second, as JSON. Start-up varies by more than the checks take, so it cannot be subtracted.
"""

import json
import sys
import time
from dataclasses import replace

import psutil

from difftest.derivatives import VJP
from difftest.runner import plan
from difftest.runner.request import Request, select_targets
from difftest.runner.tasks.context import Context
from difftest.runner.tasks.perform import perform
from difftest.spec.library import select
from difftest.workers.pool import Pool


def workers_cpu() -> float:
    times = [child.cpu_times() for child in psutil.Process().children(recursive=True)]
    return sum(t.user + t.system + t.children_user + t.children_system for t in times)


def main(path: str, target: str, signatures: int, values: int) -> None:
    library, specs = select([path])
    request = Request((path,), (target,), ("cpu",), ("float64",), (VJP,), examples=False)
    with Pool(jobs=1) as pool:
        selections = select_targets(request, pool)[0]

        def checks(asked: Request) -> int:
            tasks = list(plan.tasks(asked, specs, selections, library))
            (result,) = perform(tasks, Context(asked, library, selections, pool))
            if result.problems:
                raise SystemExit("\n".join(result.problems))
            return sum(count.checks for count in result.outcome.counts if count.derivative == VJP)

        checks(replace(request, signatures=1, values=1, seed=1))
        own, workers = -time.process_time(), -workers_cpu()
        count = checks(replace(request, signatures=signatures, values=values))
        own, workers = own + time.process_time(), workers + workers_cpu()
    print(json.dumps({"difftest": count / (own + workers), "workers alone": count / workers}))


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2], int(sys.argv[3]), int(sys.argv[4]))
