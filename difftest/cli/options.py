"""The options that several commands share, and their defaults from `[tool.difftest]`."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from difftest import settings
from difftest.derivatives import WORDS, Derivative
from difftest.dtypes import UNDER_TEST
from difftest.errors import InputError
from difftest.escape import visible
from difftest.profiles import QUICK
from difftest.results import baseline
from difftest.runner.request import Request, default_jobs
from difftest.verdicts import DEVICES, Verdict

Decorator = Callable[[Any], Any]
COUNT = click.IntRange(min=1)
_UNITS = {"": 1, "s": 1, "m": 60, "h": 3600}


def several(*options: Decorator) -> Decorator:
    def decorate(command: Any) -> Any:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def _repeated(name: str, text: str, **more: Any) -> Decorator:
    return click.option(f"--{name}", multiple=True, help=f"{text} Repeats.", **more)


def _seconds(context: click.Context, option: click.Parameter, text: str | None) -> float | None:
    if text is None:
        return None
    found = re.fullmatch(r"(\d{1,6}(?:\.\d+)?) ?([smh]?)", text.strip())
    if not found or not float(found[1]):
        raise click.BadParameter(f"should be a time such as 90s, 10m or 2h, not {text!r}.")
    return float(found[1]) * _UNITS[found[2]]


def budget(text: str) -> Decorator:
    return click.option("--budget", callback=_seconds, metavar="TIME", help=text)


show = click.option(
    "--show",
    type=click.Choice(["new", "all"]),
    help="By default what is new, in 60 lines. `all` prints every op, cause and note.",
)

where = several(
    _repeated("target", "A target, a framework or a glob, as in 'torch.*'.", metavar="GLOB"),
    _repeated("device", "By default, each that is found.", type=click.Choice(DEVICES)),
    _repeated("python", "Adds a framework from another interpreter.", metavar="FRAMEWORK=PATH"),
    click.option("--jobs", type=COUNT, metavar="N", help="Tasks at a time; by default, by cores."),
    click.option(
        "--timeout",
        type=click.FloatRange(min=0, min_open=True, max=1e6),
        metavar="SECONDS",
        help="For one check, with its compile. By default 60, and more where a mode compiles.",
    ),
)

outcome = several(
    click.option(
        "--baseline",
        type=click.Path(path_type=Path),
        metavar="FILE",
        help=f"Known faults. By default {baseline.DEFAULT}, if it exists. 'builtin' is difftest's.",
    ),
    click.option("--no-baseline", is_flag=True, help="Treat every finding as new."),
    click.option(
        "--out",
        type=click.Path(file_okay=False, path_type=Path),
        metavar="DIR",
        help="Where the results and reports go.",
    ),
)

judging = several(
    _repeated("dtype", "A dtype to check.", type=click.Choice(list(UNDER_TEST))),
    _repeated("derivative", "A derivative to check.", type=click.Choice(WORDS)),
    _repeated(
        "fail-on",
        "A further verdict that fails the run.",
        type=click.Choice(
            [v.value for v in Verdict if not v.fails and v != Verdict.MATCH]
            + [v.value for v in Verdict if v.fails]
        ),
        metavar="VERDICT",
    ),
    outcome,
)


def with_settings(given: dict[str, Any], *ignored: str) -> dict[str, Any]:
    """What the command line leaves unset comes from pyproject.toml."""
    defaults = {k: v for k, v in settings.load(Path.cwd()) if k not in ignored}
    if given.get("no_baseline") is False:
        setting = defaults.pop("baseline", None)
        defaults["baseline"] = baseline.chosen(given.get("baseline"), setting)
        given = given | {"baseline": defaults["baseline"]}  # `builtin` has become its path
        if setting and not defaults["baseline"]:
            hint = (
                "does not exist yet, so every finding is new. `difftest baseline RESULTS` makes it"
            )
            click.echo(f"note: the baseline {visible(str(setting))} {hint}.", err=True)
    if given.get("baseline") and given.get("no_baseline"):
        raise InputError("--baseline and --no-baseline contradict each other. Give one.")
    merged = {k: defaults.get(k, v) if v is None or v == () else v for k, v in given.items()}
    return merged | {"jobs": merged.get("jobs") or default_jobs()}


def request_from(options: dict[str, Any]) -> Request:
    def each(name: str) -> tuple[Any, ...]:
        return tuple(dict.fromkeys(options.get(name, ())))

    path = None if options.get("no_baseline", True) else options.get("baseline")
    return Request(
        specs=each("specs"),
        targets=each("target"),
        devices=each("device"),
        dtypes=each("dtype"),
        derivatives=tuple(map(Derivative, each("derivative"))),
        ways=each("way"),
        profile=options.get("profile") or QUICK,
        signatures=options.get("signatures"),
        values=options.get("values"),
        examples=not options.get("no_examples"),
        seed=options.get("seed") or 0,
        fail_on=tuple(map(Verdict, each("fail_on"))),
        pythons=each("python"),
        timeout=options.get("timeout"),
        baseline=baseline.load(path) if path else (),
        baseline_path=str(path) if path else None,
    )
