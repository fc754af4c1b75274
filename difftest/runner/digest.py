"""A digest of all that decides what a run finds, by which its shards and its journal are known."""

import hashlib
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from difftest import __version__
from difftest.errors import InputError
from difftest.runner import sources
from difftest.runner.request import Request
from difftest.spec.catalogue import catalogue
from difftest.spec.library import Library
from difftest.spec.model import Spec
from difftest.workers.config import Selection

_TEXT = {".yaml", ".yml", ".py", ".pyx", ".c", ".cc", ".cpp", ".cu", ".cuh", ".h", ".hpp", ".ptx"}
_COMPILED = {".so", ".dylib", ".o", ".a", ".cubin"}


def plan_digest(
    request: Request, specs: Sequence[Spec], selections: Sequence[Selection], library: Library
) -> str:
    """The same on every machine for the same work, wherever the files lie."""
    asked = replace(request, specs=(), pythons=(), baseline_path=None, timeout=None)
    asked = replace(asked, budget=request.budget and 1)  # a run may be resumed with another
    targets = [(s.installation.name, s.mode_names, s.devices) for s in selections]
    found = sources.modules_beside, sources.modules_elsewhere, sources.libraries_beside
    # A file that is not code may be one that the kernel writes.
    code = {
        path for find in found for path in find(library) if {*path.suffixes} & (_TEXT | _COMPILED)
    }
    parts = (
        [spec.name for spec in specs],
        sorted(map(file_digest, library.files.values())),
        sorted((path.name, file_digest(path)) for path in code),
    )
    whole = repr((__version__, asked, targets, catalogue_digest(), parts))
    return hashlib.sha256(whole.encode()).hexdigest()[:16]


def catalogue_digest() -> str:
    return hashlib.sha256("".join(map(file_digest, catalogue().values())).encode()).hexdigest()


def file_digest(path: Path) -> str:
    """Git may change a text's line endings from one machine to the next."""
    try:
        if path.suffix in _TEXT:
            return hashlib.sha256(path.read_bytes().replace(b"\r\n", b"\n")).hexdigest()
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}.") from None
