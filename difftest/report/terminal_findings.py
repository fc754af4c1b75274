"""A cause as lines for the terminal: in full, or in one."""

import math
from collections import defaultdict
from collections.abc import Mapping
from operator import attrgetter
from pathlib import Path

import numpy as np
from rich.text import Text

from difftest.escape import one_line
from difftest.report import numbers
from difftest.results import pattern
from difftest.results.arrays import MAX_LISTED
from difftest.results.model import Cause, Finding, Results


def cause_lines(cause: Cause, findings: Mapping[str, Finding], report: Path | None) -> list[Text]:
    """By one finding: a new one if it has any. The first line can stand alone."""
    lead, *others = sorted((findings[name] for name in cause.findings), key=attrgetter("known"))
    details = _details(lead, report) | {"cause": _about(cause), "upstream": cause.upstream}
    also = [
        ("also", f"{other.id}{' (known)' * (other.known and not cause.known)} {other.summary}")
        for other in others
    ]
    return [
        _headline(lead),
        *(
            Text.assemble((f"  {label:<10}", "dim"), one_line(text, 600))
            for label, text in [*details.items(), *also]
            if text
        ),
    ]


def fixed_lines(results: Results) -> list[Text]:
    fixed: dict[tuple[str, str], list[str]] = defaultdict(list)
    for entry in results.fixed:
        dtypes = f" in {', '.join(entry.dtypes)}" if entry.dtypes else ""
        fixed[f"{entry.id} {entry.op} in {entry.environment}", dtypes] += entry.targets
    return [
        Text.assemble(
            ("FIXED ", "bold green"),
            one_line(f"{what} no longer fails on {', '.join(dict.fromkeys(targets))}{dtypes}."),
        )
        for (what, dtypes), targets in fixed.items()
    ]


def _headline(finding: Finding) -> Text:
    tags = ["known" if finding.known else "new", *["flaky"] * (finding.recurs == "flaky")]
    return (
        Text(finding.verdict.upper(), "yellow" if finding.known else "bold red")
        + Text(f" {finding.id} ({', '.join(tags)})  ", "dim")
        + Text(one_line(finding.summary), "bold")
    )


def _about(cause: Cause) -> str:
    known_in = f"; known in {cause.known_in}" * bool(cause.known_in and not cause.known)
    return f"{cause.id}, {cause.severity}{', GPU only' * cause.gpu_only}{known_in}"


def _details(finding: Finding, report: Path | None) -> dict[str, str]:
    names = [name for name in finding.expected if name in (finding.bad or finding.expected)]
    if wrong := [name for name in names if finding.bad.get(name)]:
        names = wrong
    pair = [
        {n: side[n] for n in names if n in side} for side in (finding.expected, finding.observed)
    ]
    # Enough digits to tell the two apart.
    digits = 6 if numbers.named(pair[0]) != numbers.named(pair[1]) else 17
    expected, observed = (numbers.named(side, digits, finding.bad) for side in pair)
    message = finding.message.partition("\n")[0]
    return {
        "program": "  ".join([finding.program, *(f"[{option}]" for option in finding.options)]),
        "input": f"{numbers.named(finding.args)}  ({finding.place.dtype})",
        "cotangent": numbers.named(finding.cotangent, bare=True),
        "tangent": numbers.named(finding.tangent),
        "expected": expected,
        "observed": "; ".join(filter(None, [observed, message])),
        "pattern": "; ".join(filter(None, (_pattern(finding, name) for name in wrong))),
        "seen on": f"{', '.join(finding.targets)}; {', '.join(finding.dtypes)}; "
        f"{', '.join(finding.devices)}; {finding.checks:,} check{'s' * (finding.checks != 1)}",
        "reason": finding.reason,
        "repro": str(report.parent / finding.repro) if report else "",
    }


def _pattern(finding: Finding, name: str) -> str:
    """Of an array that is too large to be shown, if all its wrong elements are listed."""
    expected, observed = finding.expected[name], finding.observed.get(name)
    size, places = math.prod(expected.shape), finding.bad[name]
    fits = observed and observed.shape == expected.shape
    if not (observed and fits and size > numbers.MAX_SHOWN and len(places) < MAX_LISTED):
        return ""
    bad = np.isin(np.arange(size), places).reshape(expected.shape)
    inputs = {name: x.array() for name, x in finding.args.items()}
    with np.errstate(all="ignore"):
        return f"{name} is {pattern.describe(bad, expected.array(), observed.array(), inputs)}"
