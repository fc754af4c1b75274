"""difftest list"""

import json

import click

from difftest.escape import one_line
from difftest.spec import listing


@click.command("list")
@click.argument("words", metavar="[SPEC]...", nargs=-1)
@click.option("--json", "as_json", is_flag=True, help="Print a list with an object for each op.")
def command(words: tuple[str, ...], as_json: bool) -> None:
    """List the ops, each with its family, its frameworks, its arguments and its native names."""
    found = listing.rows(words)
    if as_json:
        click.echo(json.dumps(found, indent=1))
        return
    rows = [[*map(one_line, _cells(row))] for row in found]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)][:3]
    for row in rows:
        click.echo("  ".join([*map(str.ljust, row, widths), *row[3:]]).rstrip())


def _cells(row: listing.Row) -> list[str]:
    names = " ".join(name for own in row["natives"].values() for name in own)
    return [row["op"], row["family"], ",".join(row["natives"]) or "program", row["header"], names]
