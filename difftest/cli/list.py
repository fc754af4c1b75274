"""difftest list"""

import click

from difftest.escape import one_line
from difftest.spec import listing


@click.command("list")
@click.argument("words", metavar="[SPEC]...", nargs=-1)
def command(words: tuple[str, ...]) -> None:
    """List the ops, each with its family, the frameworks that have it, and its arguments."""
    rows = [[one_line(cell) for cell in row] for row in listing.rows(words)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        click.echo("  ".join(map(str.ljust, row, widths)).rstrip())
