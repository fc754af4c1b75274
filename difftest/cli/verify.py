"""difftest verify"""

import click

from difftest.derivatives import WORDS, Derivative
from difftest.report import verification
from difftest.verify.specs import Plan, exit_status, verify_all

COUNT = click.IntRange(min=1)


@click.command("verify", context_settings={"show_default": True})
@click.argument("specs", metavar="[SPEC]...", nargs=-1)
@click.option("--seed", metavar="N", type=click.IntRange(min=0), default=Plan.seed)
@click.option("--signatures", metavar="N", type=COUNT, default=Plan.signatures, help="Per spec.")
@click.option(
    "--values",
    metavar="N",
    type=COUNT,
    default=Plan.values,
    help="Per signature; the first gets four times as many.",
)
@click.option(
    "--derivative",
    "derivatives",
    type=click.Choice(WORDS),
    multiple=True,
    default=WORDS,
    help="May be repeated.",
)
@click.option("--jobs", metavar="N", type=COUNT, default=1, help="Specs to verify at once.")
@click.pass_context
def command(
    context: click.Context,
    specs: tuple[str, ...],
    seed: int,
    signatures: int,
    values: int,
    derivatives: tuple[str, ...],
    jobs: int,
) -> None:
    """Check each spec's reference against its examples and its own forward.

    A SPEC is an op, a family, a glob, a file or a folder; none means all. Needs no framework.
    Exits 2 if a spec is wrong, and 3 if one got no conclusive check.
    """
    reports = []
    for report in verify_all(
        specs, Plan(seed, signatures, values, tuple(map(Derivative, derivatives))), jobs
    ):
        click.echo(verification.render(report))
        reports.append(report)
    click.echo(verification.summary(reports))
    context.exit(exit_status(reports))
