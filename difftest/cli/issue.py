"""difftest issue"""

from pathlib import Path

import click

from difftest.report import issue
from difftest.results import store


@click.command("issue")
@click.argument("path", metavar="RESULTS", type=click.Path(path_type=Path))
@click.argument("name", metavar="ID")
def command(path: Path, name: str) -> None:
    """Print a bug report in Markdown, for a cause or a finding."""
    results = store.load(path)
    click.echo(issue.render(results, store.named(results, name, path)))
