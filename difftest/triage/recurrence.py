"""Whether a fault shows every time."""

import os
from typing import Literal

from difftest.triage.fault import Fault
from difftest.triage.workbench import Workbench
from difftest.workers import scripts
from difftest.workers.process import ENVIRONMENT, START_SECONDS
from difftest.workers.supervisor import DEATHS


def recurrence(fault: Fault, bench: Workbench, repro: str) -> Literal["always", "flaky", "untried"]:
    """Its repro runs once in a fresh process, and its case twice more in a worker."""
    check, supervisor = fault.check, bench.executor.supervisor
    config, pool = check.config, supervisor.pool
    if fault.confirmed and fault.confirmed.recurs != "untried":
        return fault.confirmed.recurs
    if not (check.verdict.fails and pool.isolates):
        return "untried"
    for _ in range(0 if check.verdict in DEATHS else 2):
        if not any(again.verdict.fails for again in bench.executor.check(config, check.case)):
            return "flaky"
    limit = supervisor.limit(config)
    if config.device == "cpu" and check.verdict not in DEATHS:
        status, printed = pool.script(config.installation, repro, limit)
        if status == 1 and scripts.OBSERVED in printed:
            return "always"
    environment = tuple({**ENVIRONMENT, **os.environ, **pool.environment(config.device)}.items())
    fails = scripts.recurs(
        config.installation.executable, repro, environment, START_SECONDS + limit
    )
    return "always" if fails else "flaky"
