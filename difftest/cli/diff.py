"""difftest diff"""

from pathlib import Path

import click

from difftest.report import diff_terminal, folder
from difftest.results import store
from difftest.results.diff import compare


@click.command("diff")
@click.argument("old", type=click.Path(path_type=Path))
@click.argument("new", type=click.Path(path_type=Path))
@click.option(
    "--out",
    metavar="DIR",
    type=click.Path(file_okay=False, path_type=Path),
    help="Also write diff.md, and NEW's reports with the changes in them.",
)
@click.pass_context
def command(context: click.Context, old: Path, new: Path, out: Path | None) -> None:
    """Compare two runs: new, fixed, changed convention and lost coverage.

    OLD and NEW are each a results.json or its folder. Exits 1 if NEW has a finding outside the
    baseline at a place where OLD does not.
    """
    before, after = store.load(old), store.load(new)
    diff = compare(before, after)
    diff_terminal.show(diff)
    if out:
        folder.protect([old], out)
        click.echo(f"Report: {folder.write(after, out, diff)}")
    context.exit(diff.exit_status)
