"""The end of a run in the terminal: the table, the findings, and where the report is."""

import io
import math
from collections import Counter, defaultdict
from operator import attrgetter
from pathlib import Path

import numpy as np
from rich.console import Console
from rich.text import Text

from difftest.escape import one_line
from difftest.report import numbers
from difftest.results import coverage, pattern
from difftest.results.arrays import MAX_LISTED
from difftest.results.causes import with_causes
from difftest.results.model import Cause, Environment, Finding, Results
from difftest.verdicts import Verdict, worst

MAX_IN_FULL = 25  # causes; the rest get a line each
_FEW = 5

# A sign for each, so that nothing rests on colour.
SIGNS = {
    Verdict.MATCH: ("ok", "green"),
    Verdict.CONVENTION: ("conv", "cyan"),
    Verdict.IMPRECISE: ("impr", "yellow"),
    Verdict.INCONSISTENT: ("incon", "yellow"),
    Verdict.UNDEFINED: ("undef", "dim"),
    Verdict.UNSUPPORTED: ("n/a", "dim"),
}


def console(stderr: bool = False) -> Console:
    return Console(stderr=stderr, markup=False, highlight=False, emoji=False, soft_wrap=True)


def style_of(verdict: Verdict) -> str:
    return SIGNS[verdict][1] if verdict in SIGNS else "bold red"


def show(results: Results, report: Path) -> None:
    out = console()
    _table(results, out)
    show_findings(results, report, out)
    _totals(results, out)
    if not (results.run.shard or results.run.problems or results.run.spec_faults):
        for text in list(coverage.unchecked(results.run.ops, results.counts).values())[
            :MAX_IN_FULL
        ]:
            out.print(one_line(text), style="yellow")
    show_troubles(results)
    out.print(f"Report: {one_line(str(report))}")


def _table(results: Results, out: Console) -> None:
    """One block of columns for each environment, as many side by side as fit."""
    verdicts: dict[tuple[str, str, str, str], set[Verdict]] = defaultdict(set)
    for count in results.counts:
        verdicts[count.op, count.environment, count.target, count.device].add(count.verdict)
    ops = [op for op in results.run.ops if any(key[0] == op for key in verdicts)]
    width = max(map(len, [*map(one_line, ops), "op"])) + 2
    blocks = [_block(environment, ops, verdicts) for environment in results.run.environments]
    blocks = [block for block in blocks if block]
    while blocks:
        lines = [Text(one_line(name).ljust(width)) for name in ("", "op", *ops)]
        room = out.width if out.is_terminal else 200
        while blocks and (len(lines[0]) == width or len(lines[0]) + len(blocks[0][0]) <= room):
            for line, part in zip(lines, blocks.pop(0), strict=True):
                line.append(part)
        out.print()
        for line in lines:
            line.rstrip()
            out.print(line)
    if ops:
        words = ", ".join(f"{sign} {verdict}" for verdict, (sign, _) in SIGNS.items())
        out.print(f"Worst verdict: {words}, - not run; capitals fail.", style="dim")


def _block(
    environment: Environment,
    ops: list[str],
    verdicts: dict[tuple[str, str, str, str], set[Verdict]],
) -> list[Text]:
    lines = [Text() for _ in range(len(ops) + 1)]
    for device in environment.devices:
        for target in environment.targets:
            found = [verdicts.get((op, environment.name, target, device)) for op in ops]
            if any(found):
                name = target.partition(".")[2] + ("" if device == "cpu" else f"/{device}")
                cells = [(one_line(name), "bold"), *map(_cell, found)]
                for line, (text, style) in zip(lines, cells, strict=True):
                    line.append(text.ljust(max(len(text) for text, _ in cells) + 1), style)
    if not len(lines[0]):
        return []
    lines.insert(0, Text(one_line(environment.name), "bold"))
    width = max(map(len, lines)) + 2
    return [line + " " * (width - len(line)) for line in lines]


def _cell(verdicts: set[Verdict] | None) -> tuple[str, str]:
    """Nearly every op has some undefined input, so a match is worth more to show."""
    if not verdicts:
        return "-", "dim"
    verdict = worst(verdicts - {Verdict.UNDEFINED} if Verdict.MATCH in verdicts else verdicts)
    return SIGNS.get(verdict, (verdict.upper(), style_of(verdict)))


def show_findings(results: Results, report: Path | None, out: Console) -> None:
    """Each cause by one finding: a new one if it has any. Known causes get a line, beside many."""
    results = with_causes(results)
    findings = {finding.id: finding for finding in results.findings}
    was_in_full = True
    for at, cause in enumerate(sorted(results.causes, key=lambda cause: cause.known)):
        lead, *others = sorted((findings[name] for name in cause.findings), key=attrgetter("known"))
        in_full = at < MAX_IN_FULL and not (cause.known and len(results.causes) > _FEW)
        if in_full or was_in_full:
            out.print()
        was_in_full = in_full
        out.print(_headline(lead, cause))
        details = _details(lead, report) | {"cause": _about(cause), "upstream": cause.upstream}
        for label, text in details.items() if in_full else ():
            if text:
                out.print(Text.assemble((f"  {label:<10}", "dim"), one_line(text, 600)))
        for other in others if in_full else ():
            known = " (known)" * (other.known and not cause.known)
            text = f"{other.id}{known} {other.summary}"
            out.print(Text.assemble((f"  {'also':<10}", "dim"), one_line(text, 600)))
    fixed: dict[tuple[str, str], list[str]] = defaultdict(list)
    for entry in results.fixed:
        dtypes = f" in {', '.join(entry.dtypes)}" if entry.dtypes else ""
        fixed[f"{entry.id} {entry.op} in {entry.environment}", dtypes] += entry.targets
    for (what, dtypes), targets in fixed.items():
        text = f"{what} no longer fails on {', '.join(dict.fromkeys(targets))}{dtypes}."
        out.print(Text.assemble("\n", ("FIXED ", "bold green"), one_line(text)))


def _headline(finding: Finding, cause: Cause) -> Text:
    tags = ["known" if finding.known else "new", *["flaky"] * (finding.recurs == "flaky")]
    return (
        Text(finding.verdict.upper(), "yellow" if finding.known else "bold red")
        + Text(f" {finding.id} ({', '.join(tags)})  ", "dim")
        + Text(one_line(finding.summary), "bold")
    )


def _about(cause: Cause) -> str:
    known_in = f"; known in {cause.known_in}" * bool(cause.known_in and not cause.known)
    return f"{cause.id}, {cause.severity}{known_in}"


def findings_as_text(results: Results, report: Path | None = None) -> str:
    """The end of a run, as a test's failure shows it."""
    out = Console(file=io.StringIO(), markup=False, highlight=False, emoji=False, soft_wrap=True)
    with out.capture() as captured:
        show_findings(results, report, out)
        _totals(results, out)
    return Text.from_ansi(captured.get()).plain.strip()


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


def _totals(results: Results, out: Console) -> None:
    totals: Counter[Verdict] = Counter()
    for count in results.counts:
        totals[count.verdict] += count.checks
    parts = ", ".join(f"{checks:,} {verdict}" for verdict, checks in totals.most_common())
    new = sum(not finding.known for finding in results.findings)
    out.print(f"\n{totals.total():,} checks in {results.run.timing.seconds:.0f} s: {parts}.")
    if (share := coverage.share_judged(results.counts)) is not None:
        out.print(f"Judged: {share:.1%} of the answers' elements.")
    if results.losses:
        ops = list(dict.fromkeys(loss.op for loss in results.losses))
        out.print(
            f"Losses: {len(results.losses)} small errors with no digit right, in "
            f"{one_line(', '.join(ops), 200)}. The report shows them."
        )
    if fuzzed := [f"{e.programs:,} on {e.name}" for e in results.run.environments if e.programs]:
        out.print(f"Random programs: {one_line(', '.join(fuzzed))}.")
    fixed = f", {n} fixed" if (n := len({entry.id for entry in results.fixed})) else ""
    fresh = Counter(cause.severity for cause in results.causes if not cause.known)
    kinds = ", ".join(f"{count} {severity}" for severity, count in fresh.items())
    summary = (
        f"Causes: {fresh.total()} new{f' ({kinds})' if kinds else ''}, "
        f"{len(results.causes) - fresh.total()} known. "
        f"Findings: {new} new, {len(results.findings) - new} known{fixed}."
    )
    out.print(summary, style="bold red" if new else "bold green")


def show_troubles(results: Results) -> None:
    errors, run = console(stderr=True), results.run
    kinds = ("note", run.notes), ("incomplete", run.problems), ("spec at fault", run.spec_faults)
    for label, texts in kinds:
        for text in texts:
            lines = "\n  ".join(one_line(line, 1000) for line in text.splitlines())
            errors.print(
                Text.assemble((f"{label}: ", "yellow" if label == "note" else "red"), lines)
            )
