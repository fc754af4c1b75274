"""difftest night"""

from datetime import UTC, datetime
from pathlib import Path

import click

from difftest.report import diff_terminal, folder, terminal
from difftest.results import history, night
from difftest.results.diff import compare


@click.command("night")
@click.argument("root", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--date", type=click.DateTime(["%Y-%m-%d"]), help="The night's name. By default today, in UTC."
)
@click.option(
    "--gate",
    type=click.Choice(["baseline", "previous"]),
    default="baseline",
    help="Exit 1 for any finding outside the baseline, or only for one that no night had before.",
)
@click.option(
    "--expect", "jobs", multiple=True, metavar="JOB", help="It must have left a shard. Repeats."
)
@click.pass_context
def command(
    context: click.Context, root: Path, date: datetime | None, gate: str, jobs: tuple[str, ...]
) -> None:
    """Report on a night: merge DIR/shards into DIR/report, with the changes and the history.

    A whole night is kept in DIR/previous for the next.
    """
    name = f"{date or datetime.now(UTC):%Y-%m-%d}"
    with folder.cleared(root / "report"):
        kept = night.Kept(root)
        tonight = night.merged(root, name, jobs, kept.notes)
        before = kept.before(name)
        earlier = history.so_far(before)
        diff = history.news(compare(before, tonight), earlier, tonight) if before else None
        tonight = tonight.model_copy(update={"history": history.extended(earlier, tonight, name)})
        terminal.show(tonight, folder.write(tonight, root / "report", diff))
    if diff:
        diff_terminal.show(diff)
    if tonight.exit_status > 1:  # what it missed would look new on the next night
        context.exit(tonight.exit_status)
    kept.add(tonight)
    context.exit(diff.exit_status if diff and gate == "previous" else tonight.exit_status)
