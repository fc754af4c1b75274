"""What `run` and `fuzz` share: their options, and carrying out the request."""

import re
from functools import partial
from typing import Any

import click

from difftest import ways
from difftest.cli import options
from difftest.report import folder, terminal
from difftest.report.progress import Reporter
from difftest.runner import journal
from difftest.runner.request import Request
from difftest.runner.run import run


def _shard(context: click.Context, option: click.Parameter, text: str | None) -> Any:
    if text is None:
        return None
    found = re.fullmatch(r"(\d{1,5})/(\d{1,5})", text)
    if not found or not 1 <= int(found[1]) <= int(found[2]):
        raise click.BadParameter(f"should be I/N with I from 1 to N, as in 2/3, not {text!r}.")
    return int(found[1]), int(found[2])


shared = options.several(
    options.where,
    options.judging,
    options.show,
    click.option(
        "--way",
        multiple=True,
        type=click.Choice(ways.WORDS),
        metavar="WAY",
        help="Only this other way to take a derivative, as in autocast; or all, or none. Repeats.",
    ),
    click.option(
        "--values", type=options.COUNT, metavar="N", help="Value sets for each signature."
    ),
    click.option("--seed", type=int, metavar="N", help="By default 0."),
    click.option("--shard", metavar="I/N", callback=_shard, help="Only this share of the run."),
    click.option("--scheduler", metavar="ADDRESS", help="Run on this Dask scheduler's workers."),
    click.option("--resume", is_flag=True, help="Finish the run in --out, or the last unfinished."),
)


def carry_out(request: Request, chosen: dict[str, Any]) -> int:
    """The exit status."""
    out = chosen["out"] or (journal.latest(folder.ROOT) if chosen["resume"] else folder.new_name())
    with (
        journal.Journal(out, chosen["resume"]) as kept,
        folder.cleared(out),
        Reporter() as reporter,
    ):
        write = partial(folder.write, folder=out)
        results = run(
            request, kept, reporter, write, chosen["jobs"], chosen["shard"], chosen["scheduler"]
        )
    terminal.show(results, out / folder.INDEX, everything=chosen["show"] == "all")
    return results.exit_status
