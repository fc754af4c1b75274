"""python -m benchmarks.planted: prints which checker flags which rule, as Markdown."""

import tempfile
from collections import Counter
from fnmatch import fnmatchcase
from pathlib import Path

import click

from difftest.spec.library import Library
from difftest.verdicts import Verdict
from difftest.workers.pool import Pool

from . import checkers, engine, specs
from .rule import Rule
from .rules import RIGHT, RULES, WRONG


@click.command()
@click.argument("patterns", metavar="[RULE]...", nargs=-1)
@click.option("--seeds", default=5, type=click.IntRange(1), show_default=True, help="For difftest.")
@click.option("--effort", default=1.0, show_default=True, help="Scales a right rule's signatures.")
@click.option("--target", default="torch.eager", show_default=True, help="An eager one.")
@click.option("--no-checkers", is_flag=True, help="Leave out the frameworks' own.")
@click.option("--specs", "folder", type=Path, help="Only write the specs, to this folder.")
def main(
    patterns: tuple[str, ...],
    seeds: int,
    effort: float,
    target: str,
    no_checkers: bool,
    folder: Path | None,
) -> None:
    """Exits 1 if difftest misses a wrong rule or flags a right one, on any seed."""
    rules = [r for r in RULES.values() if any(fnmatchcase(r.name, p) for p in patterns or "*")]
    if not rules:
        raise click.UsageError(f"no rule matches. They are: {', '.join(RULES)}")
    if folder:
        specs.write(rules, folder, effort)
        return
    rivals = [] if no_checkers else [(c, v) for v in checkers.VALUES for c in checkers.CHECKERS]
    mistakes = 0
    with tempfile.TemporaryDirectory() as scratch, Pool(1) as pool:
        library = Library(specs.write(rules, Path(scratch), effort))
        for title, group in ("Wrong", WRONG), ("Right", RIGHT):
            chosen = [rule for rule in rules if rule in group]
            _row(f"{title} rule", "What it does", "difftest", *(f"{c}, {v}" for c, v in rivals))
            click.echo("|---" * (3 + len(rivals)) + "|")
            totals: Counter[int] = Counter()
            verdicts: Counter[Verdict] = Counter()
            for rule in chosen:
                spec = library[rule.name]
                trials = [engine.trial(spec, library, pool, target, s) for s in range(seeds)]
                failures = [trial.failure for trial in trials if trial.failure]
                verdicts = sum((trial.verdicts for trial in trials), verdicts)
                flags = [_flags(rule, library, *rival) for rival in rivals]
                caught = len(failures) == seeds if group is WRONG else bool(failures)
                totals.update(at for at, flag in enumerate([caught, *flags]) if flag)
                mistakes += caught != (group is WRONG)
                kinds = ", ".join(sorted({failure.verdict for failure in failures}))
                marks = ("flags" if flag else "" for flag in flags)
                _row(f"`{rule.name}`", rule.what, f"{len(failures)}/{seeds} {kinds}", *marks)
                for failure in failures if group is RIGHT else ():
                    click.echo(f"{failure.case.dtype.name}: {failure.case.describe()}", err=True)
            counts = (f"**{totals[at]}**" for at in range(1 + len(rivals)))
            _row(f"**Flagged, of {len(chosen)}**", "", *counts)
            checks = ", ".join(f"{n:,} {verdict}" for verdict, n in verdicts.most_common())
            click.echo(f"\ndifftest's checks: {checks or 'none'}.\n")
    raise SystemExit(bool(mistakes))


def _flags(rule: Rule, library: Library, checker: str, values: str) -> bool:
    given = checkers.inputs(library[rule.name], library, 0, checkers.VALUES[values])
    return any(checkers.complains(checker, rule.name, args) for args in given)


def _row(*cells: str) -> None:
    click.echo(f"| {' | '.join(cell.strip() for cell in cells)} |")


if __name__ == "__main__":
    main()
