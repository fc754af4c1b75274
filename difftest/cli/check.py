"""difftest check"""

from difflib import get_close_matches
from typing import Any

import click

from difftest.cases.printed import GivenValues
from difftest.cli import options
from difftest.report import folder, side_by_side, terminal
from difftest.runner.single import ask


@click.command(
    "check", context_settings={"ignore_unknown_options": True, "help_option_names": ["--help"]}
)
@click.argument("program")
@click.argument("args", metavar="[NAME=VALUE]...", nargs=-1)
@click.option("--cotangent", metavar="ARRAY", help="By default ones. A list, for several outputs.")
@click.option("--tangent", multiple=True, metavar="[NAME=]ARRAY", help="By default ones. Repeats.")
@click.option("--spec", "specs", multiple=True, metavar="PATH", help="Adds your own ops. Repeats.")
@options.where
@options.judging
@click.pass_context
def command(context: click.Context, /, **given: Any) -> None:
    """Run one program on given values, and show the reference beside every target.

    \b
    difftest check 'reduce_min(x, axis=1)' 'x=[[5,5,5],[1,2,-3]]' --cotangent '[3,7]'

    A name is a float tensor, unless the program uses it as an index or it is typed, as in
    i:int16=[0,1]. The defaults are float64 and vjp. Files are written only with --out.
    """
    for word in given["program"], *given["args"]:
        if word.startswith("--"):  # a program may start with one minus sign
            names = [name for option in context.command.params for name in option.opts]
            raise click.NoSuchOption(word, possibilities=get_close_matches(word, names, n=1))
    chosen = options.with_settings(given, "specs", "out")
    values = GivenValues.read(given["args"], given["cotangent"], given["tangent"])
    if given["out"]:
        folder.refuse_strangers(given["out"])
    results, rows = ask(given["program"], values, options.request_from(chosen), chosen["jobs"])
    report = folder.write(results, given["out"]) if given["out"] else None
    side_by_side.show_answers(rows)
    terminal.show_findings(results, report, terminal.console())
    terminal.show_troubles(results)
    if report:
        click.echo(f"\nReport: {report}")
    context.exit(results.exit_status)
