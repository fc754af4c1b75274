"""difftest locate"""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import click
from rich.progress import track

from difftest.api.model_file import locate_in
from difftest.cli import options
from difftest.errors import InputError
from difftest.locating.judging import LARGEST
from difftest.report import located, terminal


def _with_a_bar(operations: Sequence[Any]) -> Iterator[Any]:
    errors = terminal.console(stderr=True)
    yield from track(
        operations, "Judging", console=errors, transient=True, disable=not errors.is_terminal
    )


@click.command("locate")
@click.argument("target", metavar="FILE.py:NAME")
@click.option(
    "--mode",
    "modes",
    multiple=True,
    metavar="MODE",
    help="Also compile it: inductor, aot_eager or jit. Repeats.",
)
@click.option(
    "--largest",
    type=options.COUNT,
    default=LARGEST,
    metavar="N",
    help=f"An op with more elements is sampled. By default {LARGEST:,}.",
)
@click.option(
    "--seed", type=click.IntRange(min=0), metavar="N", help="Of the cotangent. By default 0."
)
@options.outcome
@click.pass_context
def command(
    context: click.Context, /, target: str, no_baseline: bool, baseline: Path | None, **given: Any
) -> None:
    """Find the op of a PyTorch or JAX model that has the wrong gradient.

    NAME() returns (model, inputs), or (port, inputs, reference) to compare a port.
    Files are written only with --out.
    """
    if baseline and no_baseline:
        raise InputError("--baseline and --no-baseline contradict each other. Give one.")
    found = locate_in(target, _with_a_bar, baseline=False if no_baseline else baseline, **given)
    for line in located.lines(found.results, found.report):
        terminal.console().print(line)
    context.exit(found.results.exit_status)
