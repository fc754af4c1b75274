"""difftest bisect"""

import sys
from pathlib import Path

import click
from packaging.specifiers import InvalidSpecifier, SpecifierSet

from difftest.bisect.plan import Bisection
from difftest.escape import visible
from difftest.results import dating, store


def _range(context: click.Context, option: click.Parameter, text: str) -> SpecifierSet:
    try:
        return SpecifierSet(text)
    except InvalidSpecifier:
        raise click.BadParameter(f"should be a range such as '>=2.5,<3', not {text!r}.") from None


@click.command("bisect")
@click.argument("path", metavar="RESULTS", type=click.Path(path_type=Path))
@click.argument("name", metavar="ID")
@click.option(
    "--python",
    "pythons",
    multiple=True,
    metavar="FRAMEWORK=PATH",
    help="A build of your own. Repeats.",
)
@click.option(
    "--releases", default="", callback=_range, metavar="RANGE", help="Only these, as in '>=2.5'."
)
@click.option(
    "--no-download", is_flag=True, help="Try only the installed build and those of --python."
)
@click.option("--dry-run", is_flag=True, help="Only say what would be downloaded.")
@click.option("--yes", is_flag=True, help="Do not ask before downloading.")
def command(
    path: Path,
    name: str,
    pythons: tuple[str, ...],
    releases: SpecifierSet,
    no_download: bool,
    dry_run: bool,
    yes: bool,
) -> None:
    """Run a finding's repro across the framework's releases, to say when it came and went.

    The repro is code: bisect only results that you trust.
    """
    results = store.load(path)
    finding = store.named(results, name, path)
    bisection = Bisection(results, finding, pythons, releases, download=not no_download)
    click.echo(visible(f"{finding.id}  {finding.summary}"))
    click.echo((downloads := bisection.downloads) or "Nothing needs downloading.")
    if dry_run or (downloads and not yes and sys.stdin.isatty() and not click.confirm("Go on?")):
        return
    found = bisection.run(lambda line: click.echo(f"  {visible(line)}"))
    click.echo("\n".join(found.sentences()))
    if finding.recurs == "flaky":
        click.echo("The fault is flaky, so a release may have passed by luck.")
    dating.save(found, dating.file_of(path, finding))
