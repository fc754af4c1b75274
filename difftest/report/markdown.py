"""summary.md and diff.md, short enough for a CI job summary."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from difftest.escape import markdown
from difftest.report import changes
from difftest.results import coverage
from difftest.results.causes import with_causes
from difftest.results.diff import Diff
from difftest.results.model import Cause, Finding, Results, Seen
from difftest.verdicts import Verdict

# GitHub drops a job summary over 1 MiB. A summary has 15 tables at most.
TABLE_BYTES = 65_000

_CAUSE_COLUMNS = ("Cause", "Severity", "What", "Findings")
_HISTORY_COLUMNS = ("Cause", "What", "First seen", "Last seen", "Nights")
_FINDING_COLUMNS = ("Id", "Op", "Verdict", "What", "Targets", "In")


def render(results: Results, diff: Diff | None = None) -> str:
    results = with_causes(results)
    run = results.run
    findings = {finding.id: finding for finding in results.findings}
    new, known = ([c for c in results.causes if c.known == is_known] for is_known in (False, True))
    outside = [findings[name] for c in new for name in c.findings if not findings[name].known]
    checks = sum(count.checks for count in results.counts)
    share = coverage.share_judged(results.counts)
    judged = "" if share is None else f"Elements judged: {share:.1%}. "
    return _join(
        f"# difftest: {_status(results, len(new))}",
        f"Checks: {checks:,}. {judged}Ops: {len(run.ops):,}. Known causes: {len(known):,}. "
        f"Profile {markdown(run.profile)}, seed {run.seed}.",
        _section("Problems", ["Problem"], [[text] for text in run.spec_faults + run.problems]),
        _section("Notes", ["Note"], [[text] for text in run.notes]),
        _section("Causes outside the baseline", [*_CAUSE_COLUMNS, "Known"], [*map(_cause, new)]),
        _section("Their findings", _FINDING_COLUMNS, [*map(_finding, outside)]),
        _changes(diff, "##") if diff else "",
        _section("Fixed baseline entries", ["Id", "Op", "What", "Targets", "In"], _fixed(results)),
        _verdicts(results),
        _section("History", _HISTORY_COLUMNS, [*map(_seen, results.history)]),
        _section("Known causes", [*_CAUSE_COLUMNS, "Reason"], [*map(_cause, known)]),
        _section("Losses of every digit", _FINDING_COLUMNS, [_finding(f) for f in results.losses]),
        "`index.html` has every finding, and `repro/ID.py` shows one." if results.findings else "",
    )


def render_diff(diff: Diff) -> str:
    return _join(_changes(diff, "#"))


def _status(results: Results, new: int) -> str:
    if results.run.spec_faults:
        return "a spec is at fault"
    if results.run.problems:
        return "the run is incomplete"
    return f"{new or 'no'} cause{'' if new == 1 else 's'} outside the baseline"


def _cause(cause: Cause) -> list[str]:
    why = cause.reason if cause.known else cause.known_in and f"in {cause.known_in}"
    last = " ".join(filter(None, ["" if why == cause.summary else why, cause.upstream]))
    severity = f"{cause.severity}{', GPU only' * cause.gpu_only}"
    return [cause.id, severity, cause.summary, ", ".join(cause.findings), last]


def _seen(seen: Seen) -> list[str]:
    ends = (f"{night.date} in {', '.join(night.versions)}" for night in (seen.first, seen.last))
    return [seen.cause, seen.summary, *ends, str(seen.nights)]


def _finding(finding: Finding) -> list[str]:
    return [
        finding.id,
        changes.spelt(finding.op, finding.spelling),
        f"{finding.derivative} {finding.verdict}",
        finding.summary,
        ", ".join(finding.targets),
        "; ".join(map(", ".join, (finding.environments, finding.devices, finding.dtypes))),
    ]


def _fixed(results: Results) -> list[list[str]]:
    targets: dict[tuple[str, str, str, str], set[str]] = defaultdict(set)
    for fixed in results.fixed:
        targets[fixed.id, fixed.op, fixed.summary, fixed.environment].update(fixed.targets)
    return [[*key[:3], ", ".join(sorted(names)), key[3]] for key, names in targets.items()]


def _verdicts(results: Results) -> str:
    totals: dict[tuple[str, str, str], Counter[Verdict]] = defaultdict(Counter)
    for count in results.counts:
        totals[count.environment, count.target, count.device][count.verdict] += count.checks
    verdicts = [v for v in Verdict if any(total[v] for total in totals.values())]
    rows = [
        [*place, *(f"{total[verdict]:,}" if total[verdict] else "" for verdict in verdicts)]
        for place, total in sorted(totals.items())
    ]
    return _section("Checks by verdict", ["Environment", "Target", "Device", *verdicts], rows)


def _changes(diff: Diff, level: str) -> str:
    parts = [
        f"{level} Changes",
        changes.headline(diff),
        _table(["Compared"], [[line] for line in changes.context(diff)]),
    ]
    for section in changes.sections(diff):
        rows = [[row.op, row.what, row.where, row.versions] for row in section.rows]
        parts.append(f"{level}# {section.title} ({len(rows)})")
        parts.append(_table(["Op", "What", "Where", "Version"], rows))
    return "\n\n".join(parts)


def _section(title: str, columns: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    return f"## {title}\n\n{_table(columns, rows)}" if rows else ""


def _table(columns: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    lines, size = [f"| {' | '.join(columns)} |", "|" + "---|" * len(columns)], 0
    for shown, row in enumerate(rows):
        line = f"| {' | '.join(map(markdown, row))} |"
        size += len(line.encode()) + 1
        if size > TABLE_BYTES:
            lines.append(f"\nAnd {len(rows) - shown:,} more, in `index.html`.")
            break
        lines.append(line)
    return "\n".join(lines)


def _join(*parts: str) -> str:
    return "\n\n".join(filter(None, parts)) + "\n"
