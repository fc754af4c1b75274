"""difftest run"""

import re
from typing import Any

import click

from difftest.cli import options
from difftest.report import folder, terminal
from difftest.report.progress import Reporter
from difftest.runner import journal
from difftest.runner.plan import BUDGET
from difftest.runner.run import run


def _shard(context: click.Context, option: click.Parameter, text: str | None) -> Any:
    if text is None:
        return None
    found = re.fullmatch(r"(\d{1,5})/(\d{1,5})", text)
    if not found or not 1 <= int(found[1]) <= int(found[2]):
        raise click.BadParameter(f"should be I/N with I from 1 to N, as in 2/3, not {text!r}.")
    return int(found[1]), int(found[2])


@click.command("run")
@click.argument("specs", metavar="[SPEC]...", nargs=-1)
@options.where
@options.judging
@click.option("--profile", type=click.Choice(list(BUDGET)), help="How much; by default quick.")
@click.option("--signatures", type=options.COUNT, metavar="N", help="For each op, on any target.")
@click.option("--values", type=options.COUNT, metavar="N", help="Value sets for each signature.")
@click.option("--no-examples", is_flag=True, help="Generated cases only.")
@click.option("--seed", type=int, metavar="N", help="By default 0.")
@click.option("--shard", metavar="I/N", callback=_shard, help="Only this share of the run.")
@click.option("--scheduler", metavar="ADDRESS", help="Run on this Dask scheduler's workers.")
@click.option("--resume", is_flag=True, help="Finish the run in --out, or the last unfinished.")
@click.pass_context
def command(context: click.Context, /, **given: Any) -> None:
    """Check ops on every target, and write a report.

    A SPEC is an op, a family such as core, a glob, a file or a folder. None means all. Without
    --out, the results go to a new folder under reports/.
    """
    chosen = options.with_settings(given)
    request = options.request_from(chosen)
    out = chosen["out"] or (journal.latest(folder.ROOT) if given["resume"] else folder.new_name())
    with Reporter() as reporter:
        results = run(
            request,
            out,
            reporter,
            lambda results: folder.write(results, out),
            chosen["jobs"],
            given["shard"],
            given["resume"],
            given["scheduler"],
        )
    terminal.show(results, out / folder.INDEX)
    context.exit(results.exit_status)
