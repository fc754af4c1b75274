"""python -m benchmarks.libraries: checks one library's functions, and prints what it finds."""

import importlib
import sys
import warnings
from fnmatch import fnmatchcase

import click

import difftest

from . import FOLDER


@click.command()
@click.argument("library", type=click.Choice(["entmax", "timm", "optax", "triton"]))
@click.argument("patterns", metavar="[NAME.DTYPE]...", nargs=-1)
def main(library: str, patterns: tuple[str, ...]) -> None:
    """Exits 1 if there is a finding."""
    if not FOLDER.is_dir():
        raise click.UsageError("run `bash .ci/libraries` first.")
    sys.path.append(str(FOLDER))
    module = importlib.import_module(f"{__package__}.in_{library}")
    checked = flagged = 0
    for dtype in module.DTYPES:
        for use in module.uses(dtype):
            if any(fnmatchcase(name := f"{use.name}.{dtype}", p) for p in patterns or "*"):
                with warnings.catch_warnings(action="ignore"):
                    results = difftest.check_gradients(
                        use.fn, inputs=use.inputs, baseline=False, **use.keywords
                    )
                checked, flagged = checked + 1, flagged + bool(results.findings)
                for finding in results.findings:
                    click.echo(f"{name}: {finding.summary} {finding.message}")
    click.echo(f"{checked} checked, {flagged} flagged.")
    raise SystemExit(bool(flagged) or not checked)


if __name__ == "__main__":
    main()
