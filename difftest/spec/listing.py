"""A row about each op. The catalogue's rows are cached, since parsing it takes seconds."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TypedDict

from difftest import __version__
from difftest.cache import remembered
from difftest.spec.catalogue import catalogue


class Row(TypedDict):
    op: str
    family: str
    header: str
    arguments: list[str]
    complex: list[str]  # the arguments that are also checked with complex numbers
    natives: dict[str, list[str]]  # by framework


def rows(words: Sequence[str]) -> list[Row]:
    """For the specs that `words` select."""
    if words:
        return _parsed(words)
    # Installing a package that adds a framework changes the time of a folder on the path.
    times = [path.stat().st_mtime_ns for path in map(Path, sys.path[1:]) if path.is_dir()]
    specs = [(path.parent.name, path.read_bytes()) for path in catalogue().values()]
    return list(remembered(repr(("rows", __version__, times, specs)), lambda: _parsed(())))


def _parsed(words: Sequence[str]) -> list[Row]:
    from difftest.spec.library import select  # slow to import
    from difftest.spec.natives import by_framework

    return [
        Row(
            op=spec.name,
            family=spec.family,
            header=spec.header,
            arguments=list(spec.params),
            complex=list(spec.complex.tensors if spec.complex else ()),
            natives=by_framework(spec),
        )
        for spec in select(words)[1]
    ]
