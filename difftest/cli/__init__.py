"""The command line. Each command is the `command` of its module, imported when it is needed."""

import importlib
import os
import signal
import traceback
from typing import Any

import click

from difftest import __version__
from difftest.cli import streams
from difftest.errors import DifftestError
from difftest.escape import visible

COMMANDS = {
    "run": "Check ops on every target, and write a report.",
    "check": "Run one program on given values, on every target.",
    "locate": "Find the op of a model that has the wrong gradient.",
    "fuzz": "Check random programs, for faults that no single op shows.",
    "verify": "Check the specs and their references. Needs no framework.",
    "replay": "Run a finding's repro script again.",
    "bisect": "Find the releases in which a fault came and went.",
    "issue": "Print a bug report for a cause or a finding.",
    "list": "List the ops.",
    "new": "Write a spec for your own op.",
    "schema": "Print the JSON Schema of a spec.",
    "doctor": "Show which targets work here.",
    "report": "Rebuild the reports from results.json.",
    "diff": "Compare two runs.",
    "merge": "Join the shards of a run.",
    "night": "Report on a night's shards, with the history.",
    "baseline": "Record findings as known.",
}


class Commands(click.Group):
    def main(self, *args: Any, **options: Any) -> Any:
        streams.make_safe()
        return super().main(*args, **options)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        if cmd_name != "locate":  # elsewhere matrices are small, and threads only wait for a core
            os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
        command: click.Command = importlib.import_module(f"difftest.cli.{cmd_name}").command
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))

    def invoke(self, ctx: click.Context) -> Any:
        """Exit 1 means a finding, so nothing else may end in it."""
        try:
            return super().invoke(ctx)
        except (click.ClickException, click.exceptions.Exit):
            raise
        except DifftestError as error:
            click.echo(f"error: {error}", err=True)
            ctx.exit(error.exit_status)
        except KeyboardInterrupt:
            click.echo("Interrupted.", err=True)
        except (Exception, SystemExit):
            click.echo(visible(traceback.format_exc()), err=True)
            click.echo("error: difftest itself failed. Please report the text above.", err=True)
        raise click.exceptions.Exit(3)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="difftest")
def main() -> None:
    """Check the gradients of deep-learning frameworks against a NumPy reference.

    \b
    Exit status: 0 no new failing finding, 1 at least one,
                 2 a bad command or file, 3 the run is incomplete.
    """
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # stop as tidily as on Ctrl-C
