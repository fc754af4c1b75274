"""A line about each op. The catalogue's lines are cached, since parsing it takes seconds."""

import sys
from collections.abc import Sequence
from pathlib import Path

from difftest import __version__
from difftest.cache import remembered
from difftest.spec.catalogue import catalogue

Row = list[str]  # name, family, frameworks, header


def rows(words: Sequence[str]) -> list[Row]:
    """For the specs that `words` select."""
    if words:
        return _parsed(words)
    # Installing a package that adds a framework changes the time of a folder on the path.
    times = [path.stat().st_mtime_ns for path in map(Path, sys.path[1:]) if path.is_dir()]
    specs = [(path.parent.name, path.read_bytes()) for path in catalogue().values()]
    return list(remembered(repr(("listing", __version__, times, specs)), lambda: _parsed(())))


def _parsed(words: Sequence[str]) -> list[Row]:
    from difftest.spec.library import select  # slow to import

    return [
        [spec.name, spec.family, ",".join(sorted(spec.calls)) or "program", spec.header]
        for spec in select(words)[1]
    ]
