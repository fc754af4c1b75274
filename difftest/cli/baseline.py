"""difftest baseline"""

from pathlib import Path

import click

from difftest import settings
from difftest.report import baseline_terminal
from difftest.results import baseline, store


@click.command("baseline")
@click.argument("path", metavar="RESULTS", type=click.Path(path_type=Path))
@click.argument("ids", metavar="[ID]...", nargs=-1)
@click.option(
    "--baseline",
    "file",
    metavar="FILE",
    type=click.Path(dir_okay=False, path_type=Path),
    help=f"The file to add to. Default: the setting, or else {baseline.DEFAULT}.",
)
@click.option("--reason", metavar="TEXT", help="Why they are accepted. Default: their summaries.")
@click.option("--prune", is_flag=True, help="Also drop what RESULTS report as fixed.")
@click.option(
    "--upgrade", is_flag=True, help="Turn a file of format 1 into causes, and keep a copy."
)
def command(
    path: Path,
    ids: tuple[str, ...],
    file: Path | None,
    reason: str | None,
    prune: bool,
    upgrade: bool,
) -> None:
    """Record findings as known, so that they no longer fail a run.

    RESULTS is a results.json or its folder. An ID is a finding's or a cause's. With none, all
    are recorded.
    """
    file = file or settings.load(Path.cwd()).baseline or baseline.DEFAULT
    update = baseline.update(
        file, store.load(path), ids, reason=reason, prune=prune, upgrade=upgrade
    )
    click.echo(baseline_terminal.render(update))
