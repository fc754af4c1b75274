"""Checks one spec in the calling thread, and writes no file: for pytest and the Python API."""

from difftest.results.model import Results
from difftest.runner import plan
from difftest.runner.assemble import Start, assemble, listed
from difftest.runner.request import Request, select_targets
from difftest.runner.tasks.context import Context
from difftest.runner.tasks.perform import perform
from difftest.spec.expression import SpecError
from difftest.spec.library import Library
from difftest.spec.model import Spec
from difftest.verify import examples, names
from difftest.workers.pool import Pool


def check(spec: Spec, library: Library, request: Request, pool: Pool, framework: str) -> Results:
    start = Start()
    names.check([spec], library)
    selections, problems = select_targets(request, pool, framework)
    if faults := [*names.missing_imports(spec, framework), *examples.check(spec, library)]:
        raise SpecError("\n".join(dict.fromkeys(faults)))
    context = Context(request, library, selections, pool)
    tasks = plan.tasks(request, [spec], selections, library)
    task_results = [result for task in tasks for result in perform([task], context)]
    ops = {spec.name: listed(spec)}
    return assemble(request, ops, selections, task_results, problems, start)
