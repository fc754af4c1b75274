"""Rules that are longer than a line, by family. A spec can call each public function here."""

import importlib
import math
import pkgutil
from functools import cache
from typing import Any

import numpy as np

from difftest.program.parse import NUMBERS
from difftest.reference import dual_rules  # noqa: F401  (registers them)


class _Special:
    """scipy.special, which takes a while to import, on first use."""

    def __getattr__(self, name: str) -> Any:
        return getattr(importlib.import_module("scipy.special"), name)


@cache
def namespace() -> dict[str, Any]:
    """All that a spec's `reference` can name, beside its parameters and imports."""
    names: dict[str, Any] = {"np": np, "math": math, "special": _Special(), **NUMBERS}
    for found in pkgutil.iter_modules(__path__):
        module = importlib.import_module(f"{__name__}.{found.name}")
        for name, value in vars(module).items():
            own = getattr(value, "__module__", None) in (module.__name__, "difftest.reference.dual")
            if own and name.islower() and name[0] != "_":
                assert names.setdefault(name, value) is value, f"two rules are named {name}"
    return names
