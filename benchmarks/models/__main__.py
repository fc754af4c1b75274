"""python -m benchmarks.models: prints what `locate` says of real models, and what it costs."""

import resource
import sys
import time

import click

import difftest

from . import FOLDER
from .subjects import SUBJECTS


@click.group()
def main() -> None:
    if not FOLDER.is_dir():
        raise click.UsageError("run `bash benchmarks/models/install` first.")
    sys.path.append(str(FOLDER))


@main.command()
@click.argument("name", type=click.Choice(list(SUBJECTS)))
@click.argument("dtype", type=click.Choice(["float32", "bfloat16"]), default="float32")
def right(name: str, dtype: str) -> None:
    """Exits 1 on a false alarm, or if under 95% of the ops are judged."""
    model, inputs = SUBJECTS[name](dtype)
    start, cpu = time.monotonic(), time.process_time()
    found = difftest.locate(model, inputs=inputs, baseline=False)
    seconds, cpu = time.monotonic() - start, time.process_time() - cpu
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20
    click.echo(f"{found}\n{found.inspection.by_catalogue} ops were judged by the catalogue.")
    click.echo(f"{seconds:.0f} s, {cpu:.0f} s of CPU, {peak:.1f} GB at most.")
    sys.exit(bool(found.faults) or found.inspection.judged < 0.95 * found.inspection.ops)


@main.command()
def planted() -> None:
    """Each fault in one model, in turn. Exits 1 unless each is named, and nothing else is."""
    from . import faults_in_jax, faults_in_torch

    work = [(("distilgpt2", "resnet18")[at % 2], p) for at, p in enumerate(faults_in_torch.PLANTS)]
    work += [("flax_transformer", plant) for plant in faults_in_jax.PLANTS]
    named = 0
    for name, plant in work:
        model, inputs = SUBJECTS[name]("float32", plant)
        found = difftest.locate(model, inputs=inputs, baseline=False)
        named += (is_named := plant.is_all_of(found.faults))
        click.echo(f"{name}, {plant.name}: {'named' if is_named else found}")
    click.echo(f"{named} of {len(work)} were named, with nothing else.")
    sys.exit(named < len(work))


if __name__ == "__main__":
    main()
