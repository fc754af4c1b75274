"""A line about each op. The catalogue's lines are cached, since parsing it takes seconds."""

import contextlib
import hashlib
import json
import sys
from collections.abc import Sequence
from pathlib import Path

from difftest import __version__
from difftest.errors import DifftestError
from difftest.files import cache_folder, write_text
from difftest.spec.catalogue import catalogue

Row = list[str]  # name, family, frameworks, header


def rows(words: Sequence[str]) -> list[Row]:
    """For the specs that `words` select."""
    if words:
        return _parsed(words)
    # Installing a package that adds a framework changes the time of a folder on the path.
    times = [path.stat().st_mtime_ns for path in map(Path, sys.path[1:]) if path.is_dir()]
    digest = hashlib.sha256(repr((__version__, times)).encode())
    for spec in catalogue().values():
        digest.update(spec.parent.name.encode() + spec.read_bytes())
    path = cache_folder() / "listing.json"
    with contextlib.suppress(OSError, ValueError, KeyError, TypeError):
        return list(json.loads(path.read_bytes())[digest.hexdigest()])
    found = _parsed(())
    with contextlib.suppress(DifftestError):
        write_text(path, json.dumps({digest.hexdigest(): found}))
    return found


def _parsed(words: Sequence[str]) -> list[Row]:
    from difftest.spec.library import select  # slow to import

    return [
        [spec.name, spec.family, ",".join(sorted(spec.calls)) or "program", spec.header]
        for spec in select(words)[1]
    ]
