"""The folder for what only saves time, and may be deleted at will."""

import hashlib
import os
import sqlite3
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any

import diskcache

_MAX_BYTES = 50_000_000


def cache_folder() -> Path:
    home = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")  # noqa: PTH111
    return Path(os.environ.get("DIFFTEST_CACHE") or Path(home, "difftest")).absolute()


def remembered(key: str, compute: Callable[[], Any]) -> Any:
    """Plain data from `compute`, or from an earlier process that had the same key."""
    digest = hashlib.sha256(key.encode(errors="backslashreplace")).hexdigest()
    try:
        folder = str(cache_folder() / "parsed")
        with diskcache.Cache(folder, disk=diskcache.JSONDisk, size_limit=_MAX_BYTES) as kept:
            if (found := kept.get(digest)) is None:
                kept[digest] = found = compute()
            return found
    except (OSError, ValueError, zlib.error, sqlite3.Error, diskcache.Timeout):
        return compute()  # with no cache to write to, it is only slower
