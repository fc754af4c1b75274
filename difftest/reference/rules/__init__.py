"""Rules that are longer than a line, by family. A spec calls one as `family.function`."""

import importlib
import math
import pkgutil
from functools import cache
from typing import Any

import numpy as np

from difftest.program.parse import NUMBERS
from difftest.reference import dual_rules  # noqa: F401  (registers them)

# The functions of these families also go by their bare names.
_BARE = (
    *("activation", "binary", "control", "derived", "indexing", "linalg", "nn", "normalisation"),
    *("reduction", "running", "segment", "shape", "softmax", "special"),
)


class _Special:
    """scipy.special, which takes a while to import, on first use."""

    def __getattr__(self, name: str) -> Any:
        return getattr(importlib.import_module("scipy.special"), name)


@cache
def namespace() -> dict[str, Any]:
    """All that a spec's `reference` can name, beside its parameters and imports."""
    names: dict[str, Any] = {"np": np, "math": math, "special": _Special(), **NUMBERS}
    families = {
        found.name: importlib.import_module(f"{__name__}.{found.name}")
        for found in pkgutil.iter_modules(__path__)
    }
    for module in (families[name] for name in _BARE):
        for name, value in vars(module).items():
            own = getattr(value, "__module__", None) in (module.__name__, "difftest.reference.dual")
            if own and name.islower() and name[0] != "_":
                assert names.setdefault(name, value) is value, f"two rules are named {name}"
    return families | names
