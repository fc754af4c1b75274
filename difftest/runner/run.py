"""A whole run: check the specs, plan, do the tasks, and keep what is finished."""

import time
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from dataclasses import replace
from importlib.util import find_spec
from typing import Protocol

from difftest.errors import IncompleteError, InputError
from difftest.fuzz.programs import NAME as FUZZ
from difftest.results.model import Op, Outcome, Results, Shard
from difftest.runner import budget, fuzz_plan, plan
from difftest.runner.assemble import Start, assemble, listed
from difftest.runner.backends.base import Backend, BackendLost
from difftest.runner.backends.local import LocalBackend
from difftest.runner.digest import plan_digest
from difftest.runner.journal import Journal
from difftest.runner.plan import Task
from difftest.runner.request import Request
from difftest.spec.expression import SpecError
from difftest.spec.library import Library, select
from difftest.spec.model import USER, Spec
from difftest.verify import examples, names


class Listener(Protocol):
    """Is told how a run goes. `advanced` is called from several threads."""

    def noted(self, text: str) -> None: ...

    def planned(self, costs: dict[str, float]) -> None: ...

    def advanced(self, key: str, share: float) -> None: ...

    def finished(self, key: str, outcome: Outcome) -> None: ...


def run(
    request: Request,
    journal: Journal,
    listener: Listener,
    write: Callable[[Results], object],
    jobs: int,
    shard: tuple[int, int] | None = None,
    scheduler: str | None = None,
) -> Results:
    """`write` stores the results. Until it has, the journal keeps them."""
    start = Start()
    library, specs = select(request.specs)
    names.check(specs, library)
    if request.fuzz:
        if request.dtypes and request.dtypes_of(True):
            raise InputError("Random programs are real. For complex dtypes, use `difftest run`.")
        request = replace(request, fuzz=replace(request.fuzz, ops=tuple(s.name for s in specs)))
    with ExitStack() as stack:
        backend = (
            _cluster(scheduler, request, library)
            if scheduler
            else LocalBackend(
                request, library, jobs, lambda t, share: listener.advanced(t.key, share)
            )
        )
        stack.callback(backend.close)
        own = [spec for spec in specs if spec.family == USER]
        offer = backend.offer(own)
        faults = offer.spec_faults + [fault for s in own for fault in examples.check(s, library)]
        if faults:
            raise SpecError("\n".join(dict.fromkeys(faults)))
        selections, problems = offer.selections, list(offer.problems)
        every = list(plan.tasks(request, specs, selections, library))
        problems += _unreachable(specs, every)
        digest = plan_digest(request, specs, selections, library)
        every = plan.shard(every, *shard) if shard and not request.fuzz else every
        rounds: Iterable[list[Task]] = [every]
        if request.budget:
            rounds = budget.rounds(every, request.budget - (time.monotonic() - start.clock))
        ops = {spec.name: listed(spec) for spec in specs}
        if request.fuzz:
            have_ops = {task.environment for task in every if task.cost}
            able = [s for s in selections if s.installation.name in have_ops]
            rounds = fuzz_plan.rounds(request.fuzz, able, shard[1] if shard else 1)
            ops = {FUZZ: Op(family=FUZZ, doc=f"Random programs over {len(specs)} ops.")}
        if moved := journal.begin(f"{digest} {shard}"):
            listener.noted(
                f"{moved.parent} held the journal of an unfinished run, which is now in {moved}. "
                "To finish that run, repeat its command with --resume and that folder as --out."
            )
        if not (request.fuzz or scheduler or journal.task_results) and (
            estimate := budget.estimate(every, jobs, request.budget)
        ):
            listener.noted(estimate)
        complete, notes = False, list[str]()
        try:
            for tasks in rounds:
                tasks = plan.shard(tasks, *shard) if shard and request.fuzz else tasks
                tasks = [task for task in tasks if task.key not in journal.task_results]
                listener.planned({task.key: task.cost for task in tasks})
                for result in backend.perform_all(tasks, selections):
                    if result.begun:
                        journal.add(result)
                    listener.finished(result.key, result.outcome)
            complete = not any(result.problems for result in journal.task_results.values())
            if request.budget:
                notes, unbegun = budget.what_is_left(every, journal.task_results)
                problems += unbegun
                complete = complete and not (notes or unbegun)
        except KeyboardInterrupt:
            problems.append(
                "The run was interrupted. Finish it with the same command and --resume."
            )
        except BackendLost as error:
            problems.append(f"{error} Then finish the run with --resume.")
        backend.close()
        part = Shard(index=shard[0], of=shard[1], plan=digest) if shard else None
        results = assemble(
            request,
            ops,
            selections,
            journal.task_results.values(),
            problems,
            start,
            part,
            notes=notes,
        )
        write(results)
        if complete:
            journal.remove()
    return results


def _cluster(address: str, request: Request, library: Library) -> Backend:
    if not find_spec("distributed"):
        raise IncompleteError("--scheduler needs Dask. Run `pip install 'difftest-grad[dask]'`.")
    from difftest.runner.backends.dask import DaskBackend

    return DaskBackend(address, request, library)


def _unreachable(specs: list[Spec], tasks: list[Task]) -> list[str]:
    """A user's spec was asked for by name, so it may not be passed over."""
    planned = {task.op for task in tasks if task.cost}
    return [
        f"{spec.path} did not run: it has calls for {', '.join(spec.calls)}, "
        "and no chosen target that is installed fits them."
        for spec in specs
        if spec.own_calls and spec.name not in planned
    ]
