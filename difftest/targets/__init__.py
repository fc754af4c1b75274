"""Writes the source that runs a program on each target. Only workers import a framework."""

import importlib
from functools import cache

from difftest.spec.plugins import added_frameworks
from difftest.targets.model import Framework

BUILT_IN = ("tensorflow", "torch", "jax", "paddle")


@cache
def frameworks() -> dict[str, Framework]:
    """The built-in frameworks, then those that other packages add."""
    found = [importlib.import_module(f"{__name__}.{name}").FRAMEWORK for name in BUILT_IN]
    found += added_frameworks()
    return {framework.name: framework for framework in found}
