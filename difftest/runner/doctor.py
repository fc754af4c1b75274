"""Tries each target on one small program whose gradient is known."""

from concurrent.futures import ThreadPoolExecutor

from difftest.checking.executor import Executor
from difftest.derivatives import VJP
from difftest.dtypes import FLOAT64
from difftest.errors import IncompleteError
from difftest.reference.case_builder import written_case
from difftest.results.rows import Health
from difftest.runner.request import Request, not_installed, select_targets
from difftest.spec.bind import read_program
from difftest.spec.library import Library
from difftest.targets import frameworks
from difftest.verdicts import Verdict
from difftest.workers.config import Selection
from difftest.workers.environments import discover
from difftest.workers.pool import Pool
from difftest.workers.supervisor import Supervisor


def examine(request: Request, jobs: int) -> tuple[list[Health], list[str]]:
    """The health of each target, and what was asked for by name and cannot run."""
    library, installed = Library(), discover(request.pythons)
    program = read_program("reduce_max(x * x, axis=1)", library)
    case = written_case(program, {"x": [[1, -3], [2, 0.5]]}, library, FLOAT64, [2, 5])

    def try_out(selection: Selection) -> list[Health]:
        executor, found = Executor(library, Supervisor(pool, request.timeout)), []
        for config in selection.configs(VJP):
            try:
                odd = [c for c in executor.check(config, case) if c.verdict != Verdict.MATCH]
                fault = "; ".join(f"{c.verdict}: {c.message or c.judgement.reason}" for c in odd)
            except IncompleteError as error:
                fault = str(error)
            status, note = ("broken", fault) if fault else ("working", "; ".join(config.mode.shims))
            found.append(
                Health(config.target, selection.installation.name, config.device, status, note)
            )
        return found

    with ThreadPoolExecutor(jobs) as threads, Pool(jobs) as pool:
        selections, problems = select_targets(request, pool) if installed else ([], [])
        health = [row for rows in threads.map(try_out, selections) for row in rows]
    for name, framework in frameworks().items():
        if not request.targets and all(i.framework_name != name for i in installed):
            health.append(Health(f"{name}.*", "", "", "not installed", not_installed([framework])))
    return health, problems or ([] if installed else ["No framework is installed."])
