"""Groups findings into causes, along the links that triage has found by experiment."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Sequence

from difftest.cases.features import EXTREME, has_extreme_values
from difftest.dtypes import FLOAT64, UNDER_TEST
from difftest.results.entry import Entry, StoredCase
from difftest.results.model import Cause, Finding, Results, Severity
from difftest.verdicts import Verdict

_LOUD = (Verdict.ERROR, Verdict.CRASH, Verdict.TIMEOUT)
_MAGNITUDES = EXTREME | {"huge values", "tiny values"}


def grouped(findings: Sequence[Finding]) -> tuple[tuple[Finding, ...], tuple[Cause, ...]]:
    """The findings in their order, each with its cause, and the causes with the worst first.

    Those that only a GPU has come before the others, which a run on a CPU would have shown.
    """
    groups = sorted(map(_best_first, _connected(findings)), key=lambda group: _order(group[0]))
    causes = tuple(sorted(map(_cause, groups), key=lambda cause: not cause.gpu_only))
    of = {name: cause.id for cause in causes for name in cause.findings}
    return tuple(f.model_copy(update={"cause": of[f.id]}) for f in findings), causes


def with_causes(results: Results) -> Results:
    """Results that an earlier release stored, or that a program put together, may have none."""
    if {name for cause in results.causes for name in cause.findings} == {
        f.id for f in results.findings
    }:
        return results
    findings, causes = grouped(results.findings)
    return results.model_copy(update={"findings": findings, "causes": causes})


def severity(finding: Finding) -> Severity:
    return _severity(finding, finding, finding.place.dtype)


def severity_of_entry(entry: Entry) -> Severity:
    return _severity(entry, entry.case, entry.case.dtype if entry.case else FLOAT64.name)


def _severity(fault: Finding | Entry, case: Finding | StoredCase | None, dtype: str) -> Severity:
    """A trigger's "large magnitude" starts at 8, so the shrunk values have the last word."""
    parts = (case.args, case.cotangent, case.tangent) if case else ()
    arrays = (stored.array() for part in parts for stored in part.values())
    needs_a_size = _MAGNITUDES & set(fault.trigger.split(", "))
    if needs_a_size and has_extreme_values(arrays, UNDER_TEST.get(dtype, FLOAT64)):
        return Severity.EXTREME
    return Severity.LOUD if fault.verdict in _LOUD else Severity.SILENT


def id_after(finding: str) -> str:
    return hashlib.sha256(f"cause {finding}".encode()).hexdigest()[:8]


def _connected(findings: Iterable[Finding]) -> list[list[Finding]]:
    leaders: dict[str, str] = {}

    def leader(name: str) -> str:
        while name in leaders:
            name = leaders[name]
        return name

    for finding in findings:
        for other in filter(None, (*finding.akin, finding.filed_under)):
            if (own := leader(finding.id)) != leader(other):
                leaders[own] = leader(other)
    groups: dict[str, list[Finding]] = defaultdict(list)
    for finding in findings:
        groups[leader(finding.id)].append(finding)
    return list(groups.values())


def _order(finding: Finding) -> tuple[object, ...]:
    return [*Severity].index(severity(finding)), finding.rank, finding.op, finding.id


def _best_first(group: list[Finding]) -> list[Finding]:
    """Links lead to the plainer form of a fault, so the best has the fewest."""
    return sorted(
        group, key=lambda f: (_order(f)[0], len(f.akin), len(f.trigger), len(f.program), f.id)
    )


def _cause(group: list[Finding]) -> Cause:
    def first(field: str) -> str:
        return next(filter(None, (getattr(finding, field) for finding in group)), "")

    lead = group[0]
    return Cause(
        id=first("filed_under") or id_after(lead.id),
        framework=lead.framework,
        summary=lead.summary,
        severity=severity(lead),
        findings=tuple(finding.id for finding in group),
        upstream=first("upstream"),
        known=all(finding.known for finding in group),
        reason=first("reason"),
        known_in=first("known_in"),
        gpu_only=all(finding.gpu_only for finding in group),
    )
