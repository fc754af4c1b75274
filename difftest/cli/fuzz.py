"""difftest fuzz"""

from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from difftest.cli import options, running
from difftest.runner.request import Fuzz

PROGRAMS = 64


@click.command("fuzz")
@click.argument("specs", metavar="[SPEC]...", nargs=-1)
@click.option("--programs", type=options.COUNT, metavar="N", help=f"By default {PROGRAMS}.")
@options.budget("Go on for this long, as in 10m.")
@click.option("--ops", multiple=True, metavar="OPS", help="Only these, as in core,sin. Repeats.")
@running.shared
@click.pass_context
def command(context: click.Context, /, **given: Any) -> None:
    """Check random programs of 2 to 12 ops, for the faults that no single op shows.

    The ops are those of --ops, or else the whole catalogue, and those of each SPEC, such as your
    own files. Each framework gets --programs of them, on all of its targets.
    """
    chosen = options.with_settings(given)
    ops = [
        word
        for text in given["ops"]
        for word in ([text] if Path(text).exists() else text.replace(",", " ").split())
    ]
    programs = given["programs"] or (None if given["budget"] else PROGRAMS)
    request = options.request_from(chosen | {"specs": (*(ops or ["*"]), *chosen["specs"])})
    request = replace(request, fuzz=Fuzz(programs, given["budget"]))
    context.exit(running.carry_out(request, chosen))
