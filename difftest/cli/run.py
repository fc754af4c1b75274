"""difftest run"""

from dataclasses import replace
from typing import Any

import click

from difftest.cli import options, running
from difftest.profiles import PROFILES, SMOKE
from difftest.spec.model import CORE


@click.command("run")
@click.argument("specs", metavar="[SPEC]...", nargs=-1)
@click.option("--profile", type=click.Choice(PROFILES), help="How much; by default quick.")
@options.budget("Begin nothing after this long, as in 10m. Every op gets an even share.")
@click.option("--signatures", type=options.COUNT, metavar="N", help="For each op, on any target.")
@click.option("--no-examples", is_flag=True, help="Generated cases only.")
@running.shared
@click.pass_context
def command(context: click.Context, /, **given: Any) -> None:
    """Check ops on every target, and write a report.

    A SPEC is an op, a family such as core, a glob, a file or a folder. None means all, or core
    under smoke. Without --out, the results go to a new folder under reports/.
    """
    chosen = options.with_settings(given)
    request = options.request_from(chosen)
    specs = request.specs or (CORE,) * (request.profile == SMOKE)
    context.exit(running.carry_out(replace(request, specs=specs, budget=given["budget"]), chosen))
