"""python -m benchmarks.judge: measures the judge's false alarms and its blindness."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from operator import attrgetter
from pathlib import Path
from typing import TypeVar

import click

from difftest.runner.request import Request, default_jobs
from difftest.spec.library import Library, select

from . import record as recording
from . import rejudge as rejudging
from . import spoil as spoiling

T = TypeVar("T")

_library = cache(Library)
_ops = click.argument("ops", metavar="[OP]...", nargs=-1)
_folder = click.argument("folder", type=Path)
_seed = click.option("--seed", default=0, show_default=True)
_jobs = click.option("--jobs", default=default_jobs, type=click.IntRange(1))


@click.group()
def main() -> None:
    pass


@main.command()
@_folder
@_ops
@_seed
@_jobs
@click.option("--target", "targets", multiple=True)
def record(
    folder: Path, ops: tuple[str, ...], seed: int, jobs: int, targets: tuple[str, ...]
) -> None:
    """Keeps the frameworks' answers for a quick run in FOLDER."""
    for line in recording.record(Request(ops, targets, seed=seed), folder, jobs):
        click.echo(line)


@main.command()
@_folder
@_ops
@_jobs
def rejudge(folder: Path, ops: tuple[str, ...], jobs: int) -> None:
    """Prints each check that fails now and did not then, or the reverse. Exits 1 if any does."""
    paths = [path for spec in select(ops)[1] for path in sorted(folder.glob(f"{spec.name}.*.gz"))]
    if not paths:
        raise click.UsageError(f"{folder} holds no record of these ops.")
    moves: Counter[tuple[str, str]] = Counter()
    flipped = 0
    for before, after, text in _each(_rejudged, paths, jobs):
        moves[before, after] += 1
        if text:
            flipped += 1
            click.echo(text)
    for (before, after), checks in moves.most_common():
        click.echo(f"{checks:9,} {before} → {after}")
    raise SystemExit(bool(flipped))


def _rejudged(path: Path) -> list[tuple[str, str, str]]:
    return [
        (r.before, r.judgement.verdict, r.describe(_library()) if r.flipped else "")
        for r in rejudging.rejudge(path, _library())
    ]


@main.command()
@_ops
@_seed
@_jobs
@click.option("--cases", default=60, show_default=True, help="For each op.")
@click.option("--misses", is_flag=True, help="Also print each gross fault that passed.")
def spoil(ops: tuple[str, ...], seed: int, jobs: int, cases: int, misses: bool) -> None:
    """Prints the share of spoilt answers that fail, as Markdown."""
    names = [spec.name for spec in select(ops)[1]]
    every = list(_each(partial(_spoilt, seed=seed, cases=cases), names, jobs))
    for field in "dtype", "derivative", "kind", "op":
        groups = defaultdict(list)
        for spoilt in every:
            groups[attrgetter(field)(spoilt)].append(spoilt)
        click.echo(f"\n| {field} | gross | {' | '.join(spoiling.SPOILS)} |")
        click.echo("|---" * (2 + len(spoiling.SPOILS)) + "|")
        for name, own in groups.items():
            columns = [spoiling.GROSS, *([spoil] for spoil in spoiling.SPOILS)]
            shares = (_share([s for s in own if s.spoil in column]) for column in columns)
            click.echo(f"| {name} | {' | '.join(shares)} |")
    for s in every if misses else ():
        if s.spoil in spoiling.GROSS and not s.fails:
            click.echo(f"{s.op} {s.dtype} {s.derivative} [{s.kind}] {s.spoil}: {s.verdict}")
            click.echo(f"    {s.case}")
    click.echo(f"\n{len(every):,} spoilt answers.")


def _spoilt(op: str, seed: int, cases: int) -> list[spoiling.Spoilt]:
    truths = spoiling.truths(op, _library(), seed, cases)
    return [spoilt for truth in truths for spoilt in spoiling.spoilt(op, truth)]


def _share(spoilt: Sequence[spoiling.Spoilt]) -> str:
    return f"{sum(s.fails for s in spoilt) / len(spoilt):.1%}" if spoilt else ""


def _each(work: Callable[..., list[T]], items: Iterable[object], jobs: int) -> Iterator[T]:
    with ProcessPoolExecutor(jobs) as pool:
        for found in pool.map(work, items):
            yield from found


if __name__ == "__main__":
    main()
