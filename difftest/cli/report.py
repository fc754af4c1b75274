"""difftest report"""

from pathlib import Path

import click

from difftest.report import folder, terminal
from difftest.results import store
from difftest.results.diff import compare

_PATH = click.Path(path_type=Path)


@click.command("report")
@click.argument("path", metavar="RESULTS", type=_PATH)
@click.option(
    "--out",
    metavar="DIR",
    type=click.Path(file_okay=False, path_type=Path),
    help="Where to write. Default: beside RESULTS.",
)
@click.option("--against", metavar="OLD", type=_PATH, help="Show the changes since these results.")
@click.option(
    "--show", type=click.Choice(["new", "all"]), help="Also print what is new, or all, as run does."
)
def command(path: Path, out: Path | None, against: Path | None, show: str | None) -> None:
    """Rebuild the reports and repro scripts from RESULTS, a results.json or its folder."""
    results = store.load(path)
    diff = compare(store.load(against), results) if against else None
    out = out or folder.home(path)
    folder.protect([against] if against else [], out)
    report = folder.write(results, out, diff)
    if show:
        terminal.show(results, report, everything=show == "all")
    else:
        click.echo(f"Report: {report}")
