"""difftest replay"""

from pathlib import Path

import click

from difftest.escape import visible
from difftest.triage.replay import replay


@click.command("replay")
@click.argument("results", type=click.Path(path_type=Path))
@click.argument("finding", metavar="ID")
@click.option("--python", "pythons", multiple=True, metavar="FRAMEWORK=PATH", help="Run it there.")
@click.pass_context
def command(context: click.Context, results: Path, finding: str, pythons: tuple[str, ...]) -> None:
    """Run a finding's repro script, and say whether it is fixed (0) or still failing (1).

    The script is code: replay only results that you trust.
    """
    fixed, environment, output = replay(results, finding, pythons)
    click.echo(visible(output).rstrip())
    click.echo(f"{finding} is {'fixed' if fixed else 'still failing'} in {environment}.")
    context.exit(int(not fixed))
