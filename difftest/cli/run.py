"""difftest run"""

from typing import Any

import click

from difftest.cli import options, running
from difftest.runner.plan import BUDGET


@click.command("run")
@click.argument("specs", metavar="[SPEC]...", nargs=-1)
@click.option("--profile", type=click.Choice(list(BUDGET)), help="How much; by default quick.")
@click.option("--signatures", type=options.COUNT, metavar="N", help="For each op, on any target.")
@click.option("--no-examples", is_flag=True, help="Generated cases only.")
@running.shared
@click.pass_context
def command(context: click.Context, /, **given: Any) -> None:
    """Check ops on every target, and write a report.

    A SPEC is an op, a family such as core, a glob, a file or a folder. None means all. Without
    --out, the results go to a new folder under reports/.
    """
    chosen = options.with_settings(given)
    context.exit(running.carry_out(options.request_from(chosen), chosen))
