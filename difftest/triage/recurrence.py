"""Whether a fault shows every time."""

import os
from typing import Literal

from difftest.triage.fault import Fault
from difftest.triage.workbench import Workbench
from difftest.verdicts import Verdict
from difftest.workers import scripts
from difftest.workers.process import ENVIRONMENT, START_SECONDS
from difftest.workers.supervisor import DEATHS

_RERUNS = {Verdict.CRASH: 1, Verdict.TIMEOUT: 0}  # each costs a process


def recurrence(
    fault: Fault, bench: Workbench, repro: str, is_confirmed: bool
) -> Literal["always", "flaky", "untried"] | None:
    """Its case runs again in a worker, and its repro in a fresh process unless it just did.

    None for a death that a fresh process does not show, which is therefore no finding.
    """
    check = fault.check
    if fault.confirmed and fault.confirmed.recurs != "untried":
        return fault.confirmed.recurs
    if not (check.verdict.fails and bench.has_fresh_processes):
        return "untried"
    steady = all(
        any(again.verdict.fails for again in bench.executor.check(check.config, check.case))
        for _ in range(0 if check.needs_history else _RERUNS.get(check.verdict, 2))
    )
    if check.verdict in DEATHS and not (is_confirmed or _fails(fault, bench, repro)):
        return None
    steady = steady and (is_confirmed or check.verdict in DEATHS or _fails(fault, bench, repro))
    return "always" if steady else "flaky"


def _fails(fault: Fault, bench: Workbench, repro: str) -> bool:
    config, supervisor = fault.check.config, bench.executor.supervisor
    limit, pool = supervisor.limit(config), supervisor.pool
    if fault.check.verdict not in DEATHS:
        status, printed = supervisor.script(config, repro)
        if status == 1 and scripts.OBSERVED in printed:
            return True
    environment = tuple({**ENVIRONMENT, **os.environ, **pool.environment(config.device)}.items())
    return scripts.recurs(config.installation.executable, repro, environment, START_SECONDS + limit)
