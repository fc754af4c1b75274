"""A whole run: check the specs, plan, do the tasks, and keep what is finished."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Protocol

from difftest import __version__
from difftest.results.model import Op, Outcome, Results, Shard
from difftest.runner import local, plan
from difftest.runner.assemble import Start, assemble
from difftest.runner.journal import Journal
from difftest.runner.ledger import Context, Report
from difftest.runner.plan import Task
from difftest.runner.pool import Pool
from difftest.runner.request import Request, Selection, select_targets
from difftest.runner.task import perform
from difftest.spec.expression import SpecError
from difftest.spec.library import Library, select
from difftest.spec.model import Spec
from difftest.verify import examples, names


class Listener(Protocol):
    """Is told how a run goes. `advanced` is called from several threads."""

    def planned(self, costs: dict[str, float]) -> None: ...

    def advanced(self, key: str, share: float) -> None: ...

    def finished(self, key: str, outcome: Outcome) -> None: ...


def run(
    request: Request,
    folder: Path,
    listener: Listener,
    write: Callable[[Results], object],
    jobs: int,
    shard: tuple[int, int] | None = None,
    resume: bool = False,
    scheduler: str | None = None,
) -> Results:
    """`write` stores the results. Until it has, the journal in `folder` keeps them."""
    start = Start()
    library, specs = select(request.specs)
    names.check(specs, library)
    with ExitStack() as stack:
        pool = stack.enter_context(Pool(jobs))
        if scheduler:
            from difftest.runner.cluster import Cluster  # needs the dask extra

            cluster = stack.enter_context(Cluster(scheduler))
            selections, problems = cluster.select_targets(request)
        else:
            selections, problems = select_targets(request, pool)
        _check_before_starting(specs, library, [] if scheduler else selections)
        every = list(plan.tasks(request, specs, selections, library))
        problems += _unreachable(specs, every)
        digest = _digest(request, specs, selections, library)
        tasks = plan.shard(every, *shard) if shard else every
        journal = stack.enter_context(Journal(folder, f"{digest} {shard}", resume))
        tasks = [task for task in tasks if task.key not in journal.reports]
        listener.planned({task.key: task.cost for task in tasks})
        if scheduler:
            reports = cluster.perform_all(tasks, request, library, selections)
        else:
            reports = _here(tasks, Context(request, library, selections, pool), listener, jobs)
        try:
            for report in reports:
                journal.add(report)
                listener.finished(report.key, report.outcome)
        except KeyboardInterrupt:
            problems.append(
                "The run was interrupted. Finish it with the same command and --resume."
            )
        pool.close()
        ops = {spec.name: Op(family=spec.family, doc=spec.doc) for spec in specs}
        part = Shard(index=shard[0], of=shard[1], plan=digest) if shard else None
        results = assemble(
            request, ops, selections, journal.reports.values(), problems, start, part
        )
        write(results)
        if all(
            task.key in journal.reports and not journal.reports[task.key].problems for task in tasks
        ):
            journal.remove()
    return results


def _here(tasks: list[Task], context: Context, listener: Listener, jobs: int) -> Iterator[Report]:
    context = replace(context, progress=lambda task, share: listener.advanced(task.key, share))
    return local.perform_all(tasks, partial(perform, context=context), jobs)


def _check_before_starting(
    specs: list[Spec], library: Library, selections: list[Selection]
) -> None:
    own = [spec for spec in specs if spec.family == "user"]
    problems = [
        problem
        for selection in selections
        for spec in own
        if selection.installation.interpreter is None
        for problem in names.missing_imports(spec, selection.installation.framework_name)
    ]
    problems += [problem for spec in own for problem in examples.check(spec, library)]
    if problems:
        raise SpecError("\n".join(dict.fromkeys(problems)))


def _unreachable(specs: list[Spec], tasks: list[Task]) -> list[str]:
    """A user's spec was asked for by name, so it may not be passed over."""
    planned = {task.op for task in tasks if task.cost}
    return [
        f"{spec.path} did not run: it has calls for {', '.join(spec.calls)}, "
        "and no chosen target that is installed fits them."
        for spec in specs
        if spec.own_calls and spec.name not in planned
    ]


def _digest(
    request: Request, specs: Sequence[Spec], selections: Sequence[Selection], library: Library
) -> str:
    """The same on every machine for the same work, wherever the files lie."""
    asked = replace(request, specs=(), pythons=(), baseline_path=None, timeout=None)
    targets = [(s.installation.name, s.mode_names, s.devices) for s in selections]
    files = dict.fromkeys([*(spec.path for spec in specs), *library.files.values()])
    texts = [path.read_bytes().split() for path in files]
    return hashlib.sha256(repr((__version__, asked, targets, texts)).encode()).hexdigest()[:16]
