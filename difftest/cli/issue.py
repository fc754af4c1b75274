"""difftest issue"""

from pathlib import Path

import click

from difftest.report import issue
from difftest.results import dating, store


@click.command("issue")
@click.argument("path", metavar="RESULTS", type=click.Path(path_type=Path))
@click.argument("name", metavar="ID")
def command(path: Path, name: str) -> None:
    """Print a bug report in Markdown, for a cause or a finding."""
    results = store.load(path)
    finding = store.named(results, name, path)
    own = [finding, *(f for f in results.findings if f.cause == finding.cause)]
    dated = (dating.load(dating.file_of(path, f)) for f in own)
    click.echo(issue.render(results, finding, next(filter(None, dated), None)))
