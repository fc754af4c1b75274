"""A diff in words, for the terminal and Markdown to lay out."""

from collections.abc import Iterable
from dataclasses import dataclass

from difftest.report import numbers
from difftest.results.diff import ConventionChange, Diff, FindingChange, LostCoverage
from difftest.results.model import Finding, Run

_MAX_CASE = 160  # characters


@dataclass(frozen=True)
class Row:
    op: str
    what: str
    where: str
    versions: str


@dataclass(frozen=True)
class Section:
    title: str
    rows: tuple[Row, ...]


def headline(diff: Diff) -> str:
    if diff.empty:
        return "No changes."
    outside = [change for change in diff.new if not change.known]
    return (
        f"Causes: {_causes(diff.new)} new ({_causes(outside)} outside the baseline), "
        f"{_causes(diff.fixed)} with a fix. "
        f"Findings: {len(diff.new)} new, {len(diff.fixed)} fixed. "
        f"{len(diff.changed)} with a changed convention, {len(diff.lost)} with lost coverage."
    )


def _causes(changes: Iterable[FindingChange]) -> int:
    return len({change.finding.cause or change.finding.id for change in changes})


def context(diff: Diff) -> list[str]:
    """What was compared, and what makes the comparison less sure."""
    old, new = diff.old_run, diff.new_run
    return [f"Old: {_run(old)}", f"New: {_run(new)}", *warnings(diff)]


def warnings(diff: Diff) -> list[str]:
    old, new, lines = diff.old_run, diff.new_run, []
    if (old.seed, old.profile) != (new.seed, new.profile):
        lines.append(
            "The seeds or profiles differ, so a finding may have come or gone with the cases."
        )
    for name, run in (("old", old), ("new", new)):
        lines += [f"The {name} run is incomplete: {p}" for p in run.spec_faults + run.problems]
    if lost := sum(lost.checks for lost in diff.lost):
        unchecked = len({name for lost in diff.lost for name in lost.findings})
        lines.append(
            f"The new run lacks {lost:,} of the old run's checks"
            + f", and {unchecked:,} of its findings may be there still" * bool(unchecked)
            + "."
        )
    return lines


def sections(diff: Diff) -> list[Section]:
    every = (
        Section("New", tuple(map(_new, sorted(diff.new, key=lambda change: change.known)))),
        Section("Fixed", tuple(map(_fixed, diff.fixed))),
        Section("Changed convention", tuple(map(_changed, diff.changed))),
        Section("Lost coverage", tuple(map(_lost, diff.lost))),
    )
    return [section for section in every if section.rows]


def spelt(op: str, spelling: str) -> str:
    return op if spelling in ("", op) else f"{op} ({spelling})"


def _run(run: Run) -> str:
    environments = ", ".join(environment.name for environment in run.environments)
    return f"{environments} ({run.timing.started}, {run.profile}, seed {run.seed})"


def _new(change: FindingChange) -> Row:
    notes = ["seen elsewhere before"] * change.elsewhere + ["in the baseline"] * change.known
    return _finding(change, notes)


def _fixed(change: FindingChange) -> Row:
    return _finding(change, ["still fails elsewhere"] * change.elsewhere)


def _finding(change: FindingChange, notes: list[str]) -> Row:
    finding = change.finding
    return Row(
        spelt(finding.op, finding.spelling),
        f"{finding.verdict} {', '.join([finding.id, *notes])}: {finding.summary}{_case(finding)}",
        _where(change.targets, change.devices, change.dtypes),
        _versions(finding.framework, change.old_versions, change.new_versions),
    )


def _case(finding: Finding) -> str:
    """The wrong answer, where it fits in a line."""
    sides = finding.observed, finding.expected
    observed, expected = (numbers.named(side, bare=True) for side in sides)
    text = f" {finding.program} at {numbers.named(finding.args)} gave {observed}, not {expected}."
    return text if all(sides) and observed != expected and len(text) <= _MAX_CASE else ""


def _changed(change: ConventionChange) -> Row:
    return Row(
        spelt(change.op, change.spelling),
        f"{change.situation}, {change.derivative}: {change.old_behaviour} → {change.new_behaviour}",
        _where(change.targets),
        _versions(change.framework, (change.old_version,), (change.new_version,)),
    )


def _lost(lost: LostCoverage) -> Row:
    checks = "1 check" if lost.checks == 1 else f"{lost.checks:,} checks"
    unchecked = f" Not checked again: {', '.join(lost.findings)}." if lost.findings else ""
    return Row(
        spelt(lost.op, lost.spelling),
        f"{checks} of {', '.join(lost.derivatives)}, now {lost.reason.rstrip('.')}.{unchecked}",
        _where(lost.targets, lost.devices, lost.dtypes),
        _versions(lost.framework, (lost.old_version,), ()),
    )


def _where(*lists: Iterable[str]) -> str:
    return "; ".join(", ".join(words) for words in lists)


def _versions(framework: str, old: tuple[str, ...], new: tuple[str, ...]) -> str:
    steps = dict.fromkeys(", ".join(versions) for versions in (old, new) if versions)
    return f"{framework} {' → '.join(steps)}"
