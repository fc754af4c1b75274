"""Writes the figures that follow from the catalogue and the baseline into the manual.

    python -m benchmarks.figures

A page marks the place of one with `<!-- figure: NAME -->` and `<!-- end -->`.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from difftest.results import baseline
from difftest.results.causes import severity_of_entry
from difftest.results.entry import Filed
from difftest.results.model import Severity
from difftest.spec.library import select
from difftest.spec.model import Spec
from difftest.targets import BUILT_IN

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
_PLACE = re.compile(r"(<!-- figure: (\w+) -->).*?(<!-- end -->)", re.DOTALL)
_NAMES = {"tensorflow": "TensorFlow", "torch": "PyTorch", "jax": "JAX", "paddle": "Paddle"}


class Known(NamedTuple):
    framework: str
    severity: Severity
    is_reported: bool


@cache
def _specs() -> list[Spec]:
    return select([])[1]


@cache
def _causes() -> list[Known]:
    entries: dict[str, list[Filed]] = defaultdict(list)
    for entry in baseline.built_in():
        entries[entry.cause].append(entry)
    worst_first = list(Severity).index
    return [
        Known(
            own[0].framework,
            min(map(severity_of_entry, own), key=worst_first),
            bool(own[0].upstream),
        )
        for own in entries.values()
    ]


def _table(head: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = ("| " + " | ".join(map(str, row)) + " |" for row in (head, ["---"] * len(head), *rows))
    return "\n\n" + "\n".join(lines) + "\n\n"


def _spellings() -> str:
    rows = (
        [spec.family, f"`{spec.header}`", *(len(spec.calls.get(f, ())) or "" for f in BUILT_IN)]
        for spec in _specs()
    )
    return _table(["Family", "Op", *BUILT_IN], rows)


def _causes_by_framework() -> str:
    def row(name: str, own: Sequence[Known]) -> list[object]:
        counts = Counter(cause.severity for cause in own)
        return [name, *(counts[s] for s in Severity), sum(cause.is_reported for cause in own)]

    rows = [row(_NAMES[f], [c for c in _causes() if c.framework == f]) for f in BUILT_IN]
    head = ["Causes", *(s.capitalize() for s in Severity), "With an upstream link"]
    return _table(head, [*rows, row("All", _causes())])


def _causes_in_words() -> str:
    counts = Counter(cause.severity for cause in _causes())
    return (
        f"{counts[Severity.SILENT]} causes of a wrong answer on ordinary input, "
        f"{counts[Severity.LOUD]} of an exception, a crash or a hang, and "
        f"{counts[Severity.EXTREME]} that need a huge or tiny value"
    )


_FIGURES: dict[str, Callable[[], str]] = {
    "ops": lambda: str(len(_specs())),
    "spellings": _spellings,
    "causes": _causes_in_words,
    "causes_by_framework": _causes_by_framework,
}


def filled(text: str) -> str:
    return _PLACE.sub(lambda place: place[1] + _FIGURES[place[2]]() + place[3], text)


if __name__ == "__main__":
    for page in PAGES:
        page.write_text(filled(page.read_text(encoding="utf-8")), encoding="utf-8")
