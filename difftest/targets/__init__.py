"""Writes the source that runs a program on each target. Only workers import a framework."""

import importlib
from functools import cache
from importlib.metadata import entry_points

from difftest.targets.model import Framework

BUILT_IN = ("tensorflow", "torch", "jax", "paddle")
ENTRY_POINTS = "difftest.frameworks"


@cache
def frameworks() -> dict[str, Framework]:
    """The built-in frameworks, then those that other packages add."""
    found = [importlib.import_module(f"{__name__}.{name}").FRAMEWORK for name in BUILT_IN]
    found += [point.load() for point in entry_points(group=ENTRY_POINTS)]
    return {framework.name: framework for framework in found}
