"""The end of a run in the terminal: the grid, the causes, and what to type next."""

import math
import shlex
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from rich.console import Console
from rich.text import Text

from difftest.escape import one_line
from difftest.profiles import SMOKE
from difftest.report.terminal_findings import cause_lines, fixed_lines
from difftest.report.terminal_grid import grid
from difftest.results import baseline, coverage
from difftest.results.causes import with_causes
from difftest.results.model import Results
from difftest.verdicts import Verdict

MAX_LINES = 60
MAX_IN_FULL = 25  # causes, where lines are not counted; the rest get one each
_MAX_WITH_KNOWN = 5  # causes, among which a known one is still shown in full
_FEW = 3  # known causes, notes and the like
_WIDTH = 100  # of a log

_STYLES = {
    Verdict.MATCH: "green",
    Verdict.CONVENTION: "cyan",
    Verdict.IMPRECISE: "yellow",
    Verdict.INCONSISTENT: "yellow",
    Verdict.UNDEFINED: "dim",
    Verdict.UNSUPPORTED: "dim",
}

_Lines = list[Text]


def console(stderr: bool = False) -> Console:
    return Console(stderr=stderr, markup=False, highlight=False, emoji=False, soft_wrap=True)


def style_of(verdict: Verdict) -> str:
    return _STYLES.get(verdict, "bold red")


def show(results: Results, report: Path, everything: bool = False) -> None:
    """Without `everything` it fits in `MAX_LINES`, unless the grid or the errors alone do not."""
    results, out = with_causes(results), console()
    width, few = out.width if out.is_terminal else _WIDTH, None if everything else _FEW
    head = [Text(), *grid(results, width, everything)]
    totals = [*_totals(results), *_first(_unchecked(results), few, "ops were not checked")]
    troubles, onwards = _troubles(results, few), _next_steps(results, report, everything)
    fixed = _paragraph(_first(fixed_lines(results), few, "are fixed"))
    new, known = _causes(results, report)
    if everything:
        causes = [line for lines in (*new, *known) for line in _paragraph(lines)]
    else:
        page = _Page(out.width if out.is_terminal else math.inf)
        room = MAX_LINES - page.height([*head, *fixed, *totals, *troubles, *onwards])
        causes = page.filled(new, known, room)
    _print([*head, *causes, *fixed, *totals], out)
    _print(troubles, console(stderr=True))
    _print(onwards, out)


def show_findings(results: Results, report: Path | None, out: Console) -> None:
    _print(_findings(with_causes(results), report), out)


def show_troubles(results: Results) -> None:
    _print(_troubles(results, None), console(stderr=True))


def findings_as_text(results: Results, report: Path | None = None) -> str:
    """The end of a run, as a test's failure shows it."""
    results = with_causes(results)
    return "\n".join(line.plain for line in _findings(results, report) + _totals(results)).strip()


class _Page:
    def __init__(self, width: float) -> None:
        self._width = width

    def height(self, lines: Sequence[Text]) -> int:
        return sum(max(1, math.ceil(line.cell_len / self._width)) for line in lines)

    def filled(self, new: list[_Lines], known: list[_Lines], room: int) -> _Lines:
        """As many new causes in full as fit, then the others in a line each, then known ones."""
        rest = [lines[0] for lines in new]
        shown: _Lines = []
        for at, lines in enumerate(new):
            after = _paragraph(_first(rest[1:], _FEW, "are new"))
            if self.height([*shown, Text(), *lines, *after]) > room:
                break
            shown, rest = [*shown, Text(), *lines], [lines[0] for lines in new[at + 1 :]]
        shown += self._listed(rest, "are new", len(rest), room - self.height(shown))
        headlines = [lines[0] for lines in known]
        return shown + self._listed(headlines, "are known", _FEW, room - self.height(shown))

    def _listed(self, lines: _Lines, what: str, most: int, room: int) -> _Lines:
        lists = (_paragraph(_first(lines, n, what)) for n in range(min(most, room), 0, -1))
        return next((listed for listed in lists if self.height(listed) <= room), [])


def _print(lines: _Lines, out: Console) -> None:
    for line in lines:
        out.print(line)


def _paragraph(lines: _Lines) -> _Lines:
    return [Text(), *lines] if lines else []


def _first(lines: _Lines, most: int | None, what: str) -> _Lines:
    if most is None or len(lines) <= most + 1:
        return lines
    return [*lines[:most], Text(f"… and {len(lines) - most} more {what}.", "dim")]


def _causes(results: Results, report: Path | None) -> tuple[list[_Lines], list[_Lines]]:
    """The new and the known, each with the worst first."""
    findings = {finding.id: finding for finding in results.findings}
    new, known = (
        [cause_lines(cause, findings, report) for cause in results.causes if cause.known == wanted]
        for wanted in (False, True)
    )
    return new, known


def _findings(results: Results, report: Path | None) -> _Lines:
    """Known causes get only a line, beside many."""
    new, known = _causes(results, report)
    every = new + known
    in_full = (every if len(every) <= _MAX_WITH_KNOWN else new)[:MAX_IN_FULL]
    return [
        *(line for lines in in_full for line in _paragraph(lines)),
        *_paragraph([lines[0] for lines in every[len(in_full) :]]),
        *_paragraph(fixed_lines(results)),
    ]


def _totals(results: Results) -> _Lines:
    totals = results.checks_by_verdict
    parts = ", ".join(f"{checks:,} {verdict}" for verdict, checks in totals.most_common())
    texts = ["", f"{totals.total():,} checks in {results.run.timing.seconds:.0f} s: {parts}."]
    if (share := coverage.share_judged(results.counts)) is not None:
        taken = len(coverage.ways_taken(results.counts))
        others = f" Other ways to take a derivative: {taken}." * bool(taken)
        texts.append(f"Judged: {share:.1%} of the answers' elements.{others}")
    if results.losses:
        ops = list(dict.fromkeys(loss.op for loss in results.losses))
        texts.append(
            f"Losses: {len(results.losses)} small errors with no digit right, in "
            f"{one_line(', '.join(ops), 200)}. The report shows them."
        )
    if fuzzed := [f"{e.programs:,} on {e.name}" for e in results.run.environments if e.programs]:
        texts.append(f"Random programs: {one_line(', '.join(fuzzed))}.")
    new = sum(not finding.known for finding in results.findings)
    fixed = f", {n} fixed" if (n := len({entry.id for entry in results.fixed})) else ""
    fresh = Counter(cause.severity for cause in results.causes if not cause.known)
    kinds = ", ".join(f"{count} {severity}" for severity, count in fresh.items())
    summary = (
        f"Causes: {fresh.total()} new{f' ({kinds})' if kinds else ''}, "
        f"{len(results.causes) - fresh.total()} known. "
        f"Findings: {new} new, {len(results.findings) - new} known{fixed}."
    )
    return [*map(Text, texts), Text(summary, "bold red" if new else "bold green")]


def _unchecked(results: Results) -> _Lines:
    run = results.run
    if run.shard or run.problems or run.spec_faults:
        return []
    texts = coverage.unchecked(run.ops, results.counts).values()
    return [Text(one_line(text), "yellow") for text in texts]


def _troubles(results: Results, most_notes: int | None) -> _Lines:
    def labelled(label: str, style: str, texts: Sequence[str]) -> _Lines:
        return [
            Text.assemble(("  " if at else f"{label}: ", style), one_line(line, 1000))
            for text in texts
            for at, line in enumerate(text.splitlines())
        ]

    run = results.run
    return [
        *_first(labelled("note", "yellow", run.notes), most_notes, "notes"),
        *labelled("incomplete", "red", run.problems),
        *labelled("spec at fault", "red", run.spec_faults),
    ]


def _next_steps(results: Results, report: Path, everything: bool) -> _Lines:
    folder, run = shlex.quote(str(report.parent)), results.run
    steps = {}
    if new := next((cause for cause in results.causes if not cause.known), None):
        steps[f"issue {folder} {new.id}"] = "a bug report"
        steps[f"baseline {folder}{_baseline_option(run.baseline)}"] = "accept these as known"
    elif run.profile == SMOKE:
        steps["run core"] = "every mode, and more cases"
    if results.causes and not everything:
        steps[f"report {folder} --show all"] = "everything in full"
    return [
        *(
            Text.assemble(
                "      " if at else "Next: ",
                f"difftest {one_line(words, 1000)}",
                (f"  # {why}", "dim"),
            )
            for at, (words, why) in enumerate(steps.items())
        ),
        Text(f"Report: {one_line(str(report))}"),
    ]


def _baseline_option(path: str | None) -> str:
    """None for the default file, nor for the built-in one, which cannot be changed."""
    is_usual = not path or Path(path).parts[-2:] == baseline.DEFAULT.parts
    return "" if is_usual else f" --baseline {shlex.quote(str(path))}"
