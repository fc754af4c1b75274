"""What changed since an older run."""

from difftest.report.page import Json, tensors
from difftest.results.diff import ConventionChange, Diff, FindingChange
from difftest.results.model import Results

_NAMING = {"id", "op", "framework", "spelling", "verdict", "derivative", "summary"}


def fixed(results: Results, diff: Diff | None) -> list[Json]:
    """One for each id that has gone somewhere, since the baseline or since the older run."""
    found: dict[str, Json] = {}
    for claim in results.fixed:
        own = found.setdefault(claim.id, claim.model_dump(mode="json") | {"since": "the baseline"})
        own["targets"] = sorted({*own["targets"], *claim.targets})
    for change in diff.fixed if diff else ():
        found[change.finding.id] = _finding(change) | {"since": "the older run"}
    return list(found.values())


def parts(diff: Diff) -> dict[str, object]:
    changes = {
        "old": diff.old_run.model_dump(mode="json", exclude={"ops"}),
        "new": [_finding(change) for change in diff.new],
        "changed": [_convention(change) for change in diff.changed],
        "lost": [lost.model_dump(mode="json") for lost in diff.lost],
    }
    return {"changes": changes}


def _finding(change: FindingChange) -> Json:
    naming = change.finding.model_dump(mode="json", include=_NAMING)
    return naming | change.model_dump(mode="json", exclude={"finding"})


def _convention(change: ConventionChange) -> Json:
    return change.model_dump(mode="json", exclude={"old_example", "new_example"}) | {
        "old_example": tensors.example(change.old_example),
        "new_example": tensors.example(change.new_example),
    }
