"""Locates the faults of a model that a function in a file makes."""

import importlib
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from difftest.api.model import Located, Query
from difftest.errors import InputError, suggest
from difftest.locating.inquest import Progress
from difftest.locating.models import raised
from difftest.locating.writeup import Origin

_RETURNED = ("model", "inputs", "reference", "reference_framework", "reference_inputs")


def locate_in(target: str, progress: Progress = iter, **keywords: Any) -> Located:
    """For FILE.py:NAME, where NAME() gives the model and its inputs, and perhaps a reference."""
    file, _, name = target.rpartition(":")
    if not file.endswith(".py") or not name.isidentifier():
        raise InputError(
            f"{target!r} should be FILE.py:NAME, where NAME() returns (model, inputs)."
        )
    make = _function(file, name)
    with _users_code(file):
        made = make()
    is_short = isinstance(made, tuple) and len(made) <= len(_RETURNED)
    given = dict(zip(_RETURNED, made, strict=False)) if is_short else made
    if not isinstance(given, dict) or not {*_RETURNED[:2]} <= given.keys() <= {*_RETURNED}:
        line = f":{make.__code__.co_firstlineno}" if hasattr(make, "__code__") else ""
        raise InputError(
            f"{file}{line}: {name}() should return (model, inputs), or a dict with those two and "
            f"any of {', '.join(_RETURNED[2:])}."
        )
    again = {key: keywords[key] for key in ("modes", "largest", "seed") if key in keywords}
    origin = Origin(f"{Path(file).resolve()}:{name}", again | {"baseline": False})
    return Query(**given, **keywords).answer(origin, progress)


def _function(file: str, name: str) -> Any:
    """The file is imported by its name, so that a repro can import its ops."""
    if not (path := Path(file).resolve()).is_file():
        raise InputError(f"{file}: there is no such file.")
    sys.path.insert(0, str(path.parent))
    with _users_code(file):
        module = importlib.import_module(path.stem)
    if Path(getattr(module, "__file__", None) or "").resolve() != path:
        raise InputError(f"{file}: another module is named {path.stem}. Rename the file.")
    if not callable(found := getattr(module, name, None)):
        own = (key for key, x in vars(module).items() if getattr(x, "__module__", "") == path.stem)
        raise InputError(f"{file}: has no function {name!r}. {suggest(name, own)}")
    return found


@contextmanager
def _users_code(file: str) -> Iterator[None]:
    try:
        yield
    except (Exception, SystemExit) as error:
        raise InputError(raised(error, f"{file}:")) from error
