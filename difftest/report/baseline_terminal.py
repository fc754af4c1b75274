"""What `difftest baseline` did, in words."""

from difftest.escape import one_line
from difftest.results.baseline import Update


def render(update: Update) -> str:
    lines = [
        *(f"Added {f.id} {f.op} ({f.framework}): {f.summary}" for f in update.added),
        *(f"Extended {f.id} {f.op} ({f.framework}): {f.summary}" for f in update.extended),
        *(f"Pruned {e.id} {e.op} ({e.framework}) where it is fixed." for e in update.pruned),
        *(f"Kept the reason of {e.id}. Edit the file to change it." for e in update.kept_reasons),
        f"{update.path}: {len(update.added)} added, {len(update.extended)} extended, "
        f"{len(update.pruned)} pruned, {len(update.unchanged)} there already.",
    ]
    return "\n".join(map(one_line, lines))
