"""What `difftest verify` found, in words."""

from collections.abc import Sequence

from difftest.report.escape import one_line, visible
from difftest.verify.specs import Tally


def render(tally: Tally) -> str:
    status = "WRONG" if tally.problems else "ok" if tally.sound else "UNCHECKED"
    counts = f"{tally.sound:4} sound {tally.inconclusive:4} inconclusive"
    if tally.unsupported:
        counts += f" {tally.unsupported.total():4} unsupported"
    notes = [
        *map(visible, tally.problems),
        *(f"{count} unsupported, {one_line(cause)}" for cause, count in tally.unsupported.items()),
        *(f"note: {one_line(message)}" for message in tally.unreliable[:1]),
    ]
    if status == "UNCHECKED":
        notes.append("No check was conclusive. See that `draw` gives valid, ordinary input.")
    lines = [line for note in notes for line in note.splitlines()]
    return "\n    ".join([f"{one_line(tally.op):<24} {status:<9} {counts}", *lines])


def summary(tallies: Sequence[Tally]) -> str:
    wrong = sum(bool(tally.problems) for tally in tallies)
    unchecked = sum(not (tally.problems or tally.sound) for tally in tallies)
    return (
        f"Specs: {len(tallies) - wrong - unchecked} ok, {wrong} wrong, {unchecked} unchecked. "
        f"Checks: {sum(tally.sound for tally in tallies):,} sound, "
        f"{sum(tally.inconclusive for tally in tallies):,} inconclusive, "
        f"{sum(tally.unsupported.total() for tally in tallies):,} unsupported."
    )
