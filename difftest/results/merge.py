"""Joining the shards of a run, and the runs of a matrix, into one set of results."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeVar

from difftest.errors import IncompleteError
from difftest.results import coverage
from difftest.results.combine import combine
from difftest.results.model import Environment, Results, Run, Shard, Timing
from difftest.results.pairing import version_order

T = TypeVar("T")

_MOST_NAMED = 12
_OPTIONS_OF_ONE_SHARD = re.compile(r" --(?:shard|out)[ =](?:'[^']*'|\S)+")


class _Part(NamedTuple):
    name: str
    results: Results
    shard: Shard


def merge(
    results_list: Sequence[Results], names: Sequence[str] = (), *, skip_repeats: bool = False
) -> Results:
    """The results that one run of everything would have given.

    `names` are what messages call the inputs. With `skip_repeats`, a shard or a whole run that
    repeats an earlier input is left out, where it would be refused.
    """
    if not results_list:
        raise IncompleteError("There are no results to merge.")
    names = names or [f"input {number + 1}" for number in range(len(results_list))]
    plans: dict[str | int, list[_Part]] = {}
    for number, (name, results) in enumerate(zip(names, results_list, strict=True)):
        if results.inspection:
            raise IncompleteError(f"{name}: is of one model, from locate, and cannot be merged.")
        shard = results.run.shard or Shard(index=1, of=1, plan="")
        group = plans.setdefault(shard.plan or number, [])
        if not (skip_repeats and any(part.shard == shard for part in group)):
            group.append(_Part(name, results, shard))
    groups = [sorted(group, key=lambda part: part.shard.index) for group in plans.values()]
    _demand_whole(groups)
    groups = sorted(_disjoint(groups, skip_repeats), key=_display_order)
    parts = [part for group in groups for part in group]
    _demand_agreement(parts)
    outcome = combine(part.results for part in parts)
    run = _run([part.results.run for part in parts])
    if any(part.results.run.shard for part in parts) and not (run.problems or run.spec_faults):
        run = run.model_copy(update={"problems": tuple(coverage.gaps(run.ops, outcome.counts))})
    return Results(run=run, **dict(outcome))


def _demand_whole(groups: list[list[_Part]]) -> None:
    faults = [[f"{_title(group)}: {fault}" for fault in _faults(group)] for group in groups]
    lines = [line for group in faults for line in group]
    if sum(map(bool, faults)) > 1:
        lines.append(
            "These are shards of different plans. Shards of one run need the same options, specs "
            "and framework versions."
        )
    if lines:
        raise IncompleteError("\n".join(lines))


def _faults(group: list[_Part]) -> Iterable[str]:
    total = group[0].shard.of
    if any(part.shard.of != total or not 1 <= part.shard.index <= total for part in group):
        cuts = ", ".join(f"{p.name} is shard {p.shard.index}/{p.shard.of}" for p in group)
        yield f"the shards do not fit together: {cuts}. Give the shards of one run."
        return
    given: dict[int, list[str]] = {}
    for part in group:
        given.setdefault(part.shard.index, []).append(part.name)
    for index, names in given.items():
        if len(names) > 1:
            yield f"shard {index}/{total} is doubled: {', '.join(names)}. Give it once."
    if absent := total - len(given):
        first = range(1, min(total, len(given) + _MOST_NAMED) + 1)
        missing = [f"{index}/{total}" for index in first if index not in given]
        listed = ", ".join(missing) + (" and more" if absent > len(missing) else "")
        what = f"shard {listed} is" if absent == 1 else f"shards {listed} are"
        yield f"{what} missing beside {', '.join(p.name for p in group)}. Run or add the rest."


def _title(group: list[_Part]) -> str:
    run = group[0].results.run
    environments = ", ".join(environment.name for environment in run.environments)
    return f"plan {group[0].shard.plan[:12]} ({environments} on {', '.join(run.devices)})"


def _disjoint(groups: list[list[_Part]], skip_repeats: bool) -> Iterable[list[_Part]]:
    covered: dict[tuple[str, str, str, str], str] = {}
    for group in groups:
        cells = {
            (count.op, count.environment, count.target, count.device): part.name
            for part in group
            for count in part.results.counts
        }
        twice = cells.keys() & covered.keys()
        if not twice:
            covered |= cells
            yield group
        elif not (skip_repeats and len(twice) == len(cells)):
            op, environment, target, device = cell = min(twice)
            raise IncompleteError(
                f"{covered[cell]} and {cells[cell]} both cover {op} on {target} ({environment}, "
                f"{device}), so its checks would count twice. Leave one out."
            )


def _display_order(group: list[_Part]) -> tuple[object, ...]:
    run = group[0].results.run
    versions = [(e.framework, version_order(e.version), e.targets) for e in run.environments]
    return versions, run.devices, list(run.ops)


def _demand_agreement(parts: list[_Part]) -> None:
    for setting in ("seed", "profile"):
        values = {getattr(part.results.run, setting): part.name for part in reversed(parts)}
        if len(values) > 1:
            told = ", ".join(f"{name} has {value}" for value, name in sorted(values.items()))
            raise IncompleteError(f"The {setting} differs: {told}. Run all with one --{setting}.")


def _run(runs: list[Run]) -> Run:
    environments: dict[str, Environment] = {}
    shims: dict[str, tuple[str, ...]] = {}
    for run in runs:
        for found in run.environments:
            earlier = environments.get(found.name)
            environments[found.name] = _environment(earlier, found) if earlier else found
        for target, words in run.shims.items():
            shims[target] = _union([shims.get(target, ()), words])
    return Run(
        difftest=runs[0].difftest,
        seed=runs[0].seed,
        profile=runs[0].profile,
        command="; ".join(dict.fromkeys(_OPTIONS_OF_ONE_SHARD.sub("", r.command) for r in runs)),
        environments=tuple(environments.values()),
        devices=_union(run.devices for run in runs),
        timing=Timing(
            started=min(run.timing.started for run in runs),
            seconds=sum(run.timing.seconds for run in runs),
        ),
        ops={name: op for run in runs for name, op in run.ops.items()},
        fail_on=_union(run.fail_on for run in runs),
        baseline=next((run.baseline for run in runs if run.baseline), None),
        shims=shims,
        notes=_union(run.notes for run in runs),
        spec_faults=_union(run.spec_faults for run in runs),
        problems=_union(run.problems for run in runs),
    )


def _environment(first: Environment, second: Environment) -> Environment:
    return first.model_copy(
        update={
            "devices": _union([first.devices, second.devices]),
            "targets": _union([first.targets, second.targets]),
            "hardware": second.hardware | first.hardware,
            "flags": second.flags | first.flags,
            "programs": first.programs + second.programs,
        }
    )


def _union(lists: Iterable[Iterable[T]]) -> tuple[T, ...]:
    return tuple(dict.fromkeys(item for items in lists for item in items))
