"""difftest new"""

import keyword
import shlex
from pathlib import Path

import click

from difftest import scaffold
from difftest.errors import InputError
from difftest.files import write_text
from difftest.results import store
from difftest.spec import json_schema
from difftest.spec.library import SUFFIXES, select
from difftest.spec.reserved import RESERVED_NAMES
from difftest.targets import frameworks
from difftest.workers.environments import discover


@click.command("new")
@click.argument("path", metavar="NAME", type=click.Path(path_type=Path))
@click.option("--extends", metavar="OP", help="An op or spec file whose reference yours shares.")
@click.option(
    "--framework",
    "wanted",
    multiple=True,
    type=click.Choice(list(frameworks())),
    help="To write a call for. By default, each that is installed. Repeats.",
)
@click.option(
    "--from",
    "source",
    type=(click.Path(path_type=Path), str),
    metavar="RESULTS ID",
    help="Save a finding as a program spec.",
)
def command(
    path: Path, extends: str | None, wanted: tuple[str, ...], source: tuple[Path, str] | None
) -> None:
    """Write NAME.yaml, a commented spec that runs as it stands, and the schema for editors.

    NAME may have a folder before it.
    """
    path = path if path.suffix in SUFFIXES else path.with_name(f"{path.name or '.'}.yaml")
    name = path.stem
    if not name.isidentifier() or keyword.iskeyword(name):
        raise InputError(f"{name!r} cannot name an op. Use letters, digits and _, as in fast_max.")
    if name in RESERVED_NAMES:
        raise InputError(f"{name!r} would hide the catalogue's op. Try my_{name}.")
    if path.exists():
        raise InputError(f"{path}: exists already. Choose another name.")
    if source and extends:
        raise InputError("--from and --extends contradict each other. Give one.")
    chosen = wanted or tuple(found.framework_name for found in discover()) or tuple(frameworks())
    if source:
        text = _from_results(name, *source)
    elif extends:
        parents = select([extends])[1]
        if len(parents) > 1:
            some = ", ".join(spec.name for spec in parents[:8])
            raise InputError(f"--extends takes one op, and {extends!r} stands for {some}.")
        text = scaffold.child(name, parents[0], chosen)
    else:
        text = scaffold.template(name, chosen)
    write_text(path.with_name(scaffold.SCHEMA), json_schema.text())
    write_text(path, text)
    click.echo(f"Wrote {path}. Check it with: difftest run {shlex.quote(str(path))}")


def _from_results(name: str, path: Path, prefix: str) -> str:
    results = store.load(path)
    finding = store.named(results, prefix, path)
    faults = results.inspection.faults if results.inspection else ()
    fault = next((fault for fault in faults if fault.id == finding.id), None)
    return (
        scaffold.from_fault(name, finding, fault) if fault else scaffold.from_finding(name, finding)
    )
