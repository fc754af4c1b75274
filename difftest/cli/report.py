"""difftest report"""

from pathlib import Path

import click

from difftest.report import folder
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
def command(path: Path, out: Path | None, against: Path | None) -> None:
    """Rebuild the reports and repro scripts from RESULTS, a results.json or its folder."""
    results = store.load(path)
    diff = compare(store.load(against), results) if against else None
    out = out or folder.home(path)
    folder.protect([against] if against else [], out)
    click.echo(f"Report: {folder.write(results, out, diff)}")
