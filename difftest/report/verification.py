"""What `difftest verify` found, in words."""

from collections.abc import Sequence

from difftest.escape import one_line, visible
from difftest.verify.specs import SpecReport


def render(report: SpecReport) -> str:
    status = "WRONG" if report.problems else "ok" if report.sound else "UNCHECKED"
    counts = f"{report.sound:4} sound {report.inconclusive:4} inconclusive"
    if report.unsupported:
        counts += f" {report.unsupported.total():4} unsupported"
    notes = [
        *map(visible, report.problems),
        *(f"{count} unsupported, {one_line(cause)}" for cause, count in report.unsupported.items()),
        *(f"note: {one_line(message)}" for message in report.unreliable[:1]),
    ]
    if status == "UNCHECKED":
        notes.append("No check was conclusive. See that `draw` gives valid, ordinary input.")
    lines = [line for note in notes for line in note.splitlines()]
    return "\n    ".join([f"{one_line(report.op):<24} {status:<9} {counts}", *lines])


def summary(reports: Sequence[SpecReport]) -> str:
    wrong = sum(bool(report.problems) for report in reports)
    unchecked = sum(not (report.problems or report.sound) for report in reports)
    return (
        f"Specs: {len(reports) - wrong - unchecked} ok, {wrong} wrong, {unchecked} unchecked. "
        f"Checks: {sum(report.sound for report in reports):,} sound, "
        f"{sum(report.inconclusive for report in reports):,} inconclusive, "
        f"{sum(report.unsupported.total() for report in reports):,} unsupported."
    )
