"""difftest doctor"""

from typing import Any

import click

from difftest.cli import options
from difftest.errors import IncompleteError
from difftest.report import side_by_side
from difftest.runner.doctor import examine


@click.command("doctor")
@options.where
def command(**given: Any) -> None:
    """Try each target on one small gradient. Exits 3 if one that is installed does not work."""
    chosen = options.with_settings(given)
    health, problems = examine(options.request_from(chosen), chosen["jobs"])
    side_by_side.show_health(health)
    problems += [f"{row.target} does not work." for row in health if row.status == "broken"]
    if problems:
        raise IncompleteError("\n".join(problems))
