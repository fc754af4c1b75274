"""difftest merge"""

from pathlib import Path

import click

from difftest.cli import options
from difftest.report import folder, terminal
from difftest.results import store
from difftest.results.merge import merge


@click.command("merge")
@click.argument(
    "paths", metavar="RESULTS...", nargs=-1, required=True, type=click.Path(path_type=Path)
)
@click.option(
    "--out",
    metavar="DIR",
    required=True,
    type=click.Path(file_okay=False, path_type=Path),
    help="Where to write the joined results and their reports.",
)
@click.option(
    "--skip-repeats",
    is_flag=True,
    help="Leave out an input that repeats an earlier one, instead of refusing it.",
)
@options.show
@click.pass_context
def command(
    context: click.Context, paths: tuple[Path, ...], out: Path, skip_repeats: bool, show: str | None
) -> None:
    """Join the shards of a run, or the runs of a matrix, into one report.

    Each of RESULTS is a results.json or its folder. Exits as one run of them all would, and with 3
    if a shard is missing or doubled.
    """
    folder.protect(paths, out)
    parts = [store.load(path) for path in paths]
    results = merge(parts, [str(path) for path in paths], skip_repeats=skip_repeats)
    terminal.show(results, folder.write(results, out), everything=show == "all")
    context.exit(results.exit_status)
