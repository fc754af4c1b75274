"""What the page is given: a small index to start from, and parts that it unpacks on demand."""

from difftest.derivatives import Derivative
from difftest.dtypes import UNDER_TEST
from difftest.report.changes import warnings
from difftest.report.page import Json, changes, conventions, curves, findings
from difftest.report.page.grid import BY_WEIGHT, Grid
from difftest.results import coverage, history
from difftest.results.causes import with_causes
from difftest.results.diff import Diff
from difftest.results.model import Cause, Results
from difftest.verdicts import Verdict

_MEANINGS = {
    Verdict.UNSUPPORTED: "The framework refuses on purpose, or has no such op",
    Verdict.MATCH: "Equal to the reference, up to rounding",
    Verdict.UNDEFINED: "There is no right answer, none above rounding, or the input is invalid",
    Verdict.CONVENTION: "Differs and is right: another subgradient, or documented behaviour",
    Verdict.IMPRECISE: "Beyond rounding, but only a loss of accuracy",
    Verdict.INCONSISTENT: "No single right answer, but modes, devices or equal elements disagree",
    Verdict.TIMEOUT: "The worker hung",
    Verdict.ERROR: "An exception on valid input",
    Verdict.CRASH: "The worker died",
    Verdict.MISSING: "No gradient, where the truth is not zero",
    Verdict.NONFINITE: "NaN or infinity, where the truth is finite",
    Verdict.WRONG: "A wrong value, shape or dtype",
}


def payload(results: Results, diff: Diff | None) -> tuple[Json, dict[str, object]]:
    results = with_causes(results)
    grid = Grid(results)
    plots, plot_parts = curves.plots(results.accuracy)
    totals = results.checks_by_verdict
    by_id = {finding.id: finding for finding in results.findings}
    causes = sorted(results.causes, key=lambda cause: cause.known)
    worst_first = [by_id[name] for cause in causes for name in cause.findings]
    gone = [c.finding for c in diff.fixed if c.finding.id not in by_id] if diff else []
    index = {
        "headline": _headline(results, diff),
        "comparison": diff and {"warnings": warnings(diff), "whole": diff.is_whole},
        "status": results.exit_status,
        "wasJudged": _was_judged(results),
        "judged": coverage.share_judged(results.counts),
        "run": results.run.model_dump(mode="json", exclude={"ops"}),
        "verdicts": [
            {"name": v, "meaning": _MEANINGS[v], "fails": v in results.failing}
            | {"checks": totals[v], "weight": BY_WEIGHT.index(v)}
            for v in Verdict
        ],
        "derivatives": [{"name": d, "subject": d.subject, "order": d.order} for d in Derivative],
        "eps": {name: dtype.eps for name, dtype in UNDER_TEST.items()},
        "columns": [column._asdict() for column in grid.columns],
        "slots": [slot._asdict() for slot in grid.slots],
        "ops": grid.rows(),
        "causes": [_cause(cause, results) for cause in causes],
        "findings": [findings.listed(finding, grid) for finding in worst_first],
        "losses": [findings.listed(loss, grid) | {"loss": True} for loss in results.losses],
        "gone": [findings.listed(finding, None) | {"gone": True} for finding in gone],
        "fixed": changes.fixed(results, diff),
        "inspection": results.inspection and results.inspection.model_dump(mode="json"),
        "plots": plots,
        "opsWithConventions": sorted({convention.op for convention in results.conventions}),
    }
    parts: dict[str, object] = {
        **grid.parts(),
        **plot_parts,
        **conventions.parts(results.conventions),
        **{f"finding/{f.id}": findings.detail(f) for f in (*gone, *results.losses, *worst_first)},
        **(changes.parts(diff) if diff else {}),
    }
    return index, parts


def _cause(cause: Cause, results: Results) -> Json:
    seen = history.of_cause(results.history, cause.findings)
    nights = seen and seen.model_dump(mode="json", include={"first", "last", "nights"})
    return cause.model_dump(mode="json") | {"seen": nights}


def _was_judged(results: Results) -> bool:
    return bool(results.findings) or any(map(coverage.is_judged, results.counts))


def _headline(results: Results, diff: Diff | None) -> str:
    if results.run.spec_faults:
        return "A spec is faulty"
    if results.run.problems:
        return "The run is incomplete"
    if new := sum(not cause.known for cause in results.causes):
        return f"{new:,} new cause{'s' * (new != 1)}"
    if not _was_judged(results):
        return "Nothing was checked"
    headline = "No new findings" if results.findings else "No findings"
    if diff and not diff.is_whole:
        why = "less was checked than before" if diff.lost else "the older run is incomplete"
        return f"{headline}, but {why}"
    return headline
