"""Checks one spec in the calling thread, and writes no file: for pytest and the Python API."""

from difftest.results.model import Op, Results
from difftest.runner import plan
from difftest.runner.assemble import Start, assemble
from difftest.runner.ledger import Context
from difftest.runner.pool import Pool
from difftest.runner.request import Request, select_targets
from difftest.runner.task import perform
from difftest.spec.expression import SpecError
from difftest.spec.library import Library
from difftest.spec.model import Spec
from difftest.verify import examples, names


def check(spec: Spec, library: Library, request: Request, pool: Pool, framework: str) -> Results:
    start = Start()
    names.check([spec], library)
    selections, problems = select_targets(request, pool, framework)
    if faults := [*names.missing_imports(spec, framework), *examples.check(spec, library)]:
        raise SpecError("\n".join(dict.fromkeys(faults)))
    context = Context(request, library, selections, pool)
    tasks = plan.tasks(request, [spec], selections, library)
    reports = [report for task in tasks for report in perform([task], context)]
    ops = {spec.name: Op(family=spec.family, doc=spec.doc)}
    return assemble(request, ops, selections, reports, problems, start)
