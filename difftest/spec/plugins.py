"""Frameworks that other packages add, and their calls for the catalogue's ops."""

from collections import defaultdict
from functools import cache
from importlib.metadata import entry_points
from typing import Any

from pydantic import RootModel

from difftest import yamlfile
from difftest.errors import IncompleteError, suggest
from difftest.spec.build import Builder
from difftest.spec.catalogue import catalogue
from difftest.spec.expression import SpecError
from difftest.spec.model import Spelling
from difftest.spec.schema import SpecKeys, Spellings

ENTRY_POINTS = "difftest.frameworks"


@cache
def added_frameworks() -> list[Any]:
    found = []
    for point in entry_points(group=ENTRY_POINTS):
        try:
            found.append(point.load())
        except (Exception, SystemExit) as error:
            raise IncompleteError(
                f"The framework {point.name} ({point.value}) cannot be loaded: {error!r}. "
                "Repair or uninstall the package that adds it."
            ) from None
    return found


@cache
def added_calls() -> dict[str, dict[str, tuple[Spelling, ...]]]:
    """By op, and then by framework."""
    calls: dict[str, dict[str, tuple[Spelling, ...]]] = defaultdict(dict)
    for framework in (framework for framework in added_frameworks() if framework.ops):
        document = yamlfile.load(framework.ops)
        builder = Builder(document, SpecKeys(op=""), builtin=True)
        for op, spellings in document.validate(RootModel[dict[str, Spellings]]).root.items():
            calls[op][framework.name] = builder.spellings(spellings, op)
            if op not in catalogue():
                hint = suggest(op, catalogue())
                builder.problems.append(f"{document.where(op)}: unknown op {op!r}. {hint}")
        if builder.problems:
            raise SpecError("\n".join(builder.problems))
    return dict(calls)
