"""Does tasks, and triages what failed."""

from collections.abc import Iterator, Sequence

from difftest.runner.executor import Executor
from difftest.runner.fuzz_work import FuzzWork
from difftest.runner.ledger import Context, Report
from difftest.runner.op_work import OpWork
from difftest.runner.packs import Packs
from difftest.runner.plan import Task
from difftest.runner.supervisor import Supervisor


def perform(tasks: Sequence[Task], context: Context) -> Iterator[Report]:
    """The tasks are of one environment, and share their compiles."""
    packs = Packs(Executor(context.library, Supervisor(context.pool, context.request.timeout)))
    works = [(FuzzWork if task.programs else OpWork)(task, context, packs) for task in tasks]
    for work in works:
        work.check()
    packs.flush()
    return (work.report() for work in works)
