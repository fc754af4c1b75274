"""difftest schema"""

import click

from difftest.spec import json_schema


@click.command("schema")
def command() -> None:
    """Print the JSON Schema of a spec, which gives completion in editors."""
    click.echo(json_schema.text(), nl=False)
