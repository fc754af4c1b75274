"""Chooses how each call of a program is spelt in one framework."""

import math
from collections.abc import Mapping
from typing import Any

import numpy as np

from difftest.program.nodes import Call, Node, calls
from difftest.program.parse import NUMBERS
from difftest.spec.expression import Expression, SpecError
from difftest.spec.library import Library
from difftest.spec.model import Spec, Spelling

WHEN_NAMES = {"np": np, "math": math, **NUMBERS}  # what `when` can name, beside the parameters

ForcedSpelling = tuple[str, str]  # an op, and the spelling of it that is under test


class NoSpelling(Exception):
    """The framework cannot express a call. The message is the reason."""


def choose(
    program: Node,
    arguments: Mapping[Call, Mapping[str, Any]],
    library: Library,
    framework: str,
    forced: ForcedSpelling | None = None,
    device: str | None = None,
) -> dict[Call, Spelling]:
    """For each call that is not an operator: the forced spelling, else the first that fits."""
    chosen = {}
    for call in calls(program):
        if not call.symbol:
            every = library[call.op].calls.get(framework, ())
            spellings = tuple(s for s in every if not s.is_alias or (call.op, s.name) == forced)
            if not spellings:
                raise NoSpelling(why_unspelt(library[call.op], framework))
            if not (spellings := tuple(s for s in spellings if s.exists_on(device))):
                raise NoSpelling(f"{framework} has no {call.op} on the {device}")
            fitting = [s for s in spellings if _fits(s, arguments.get(call))]
            if not fitting:
                raise NoSpelling(f"no {framework} call of {call.op} takes these arguments")
            chosen[call] = next((s for s in fitting if (call.op, s.name) == forced), fitting[0])
    return chosen


def why_unspelt(spec: Spec, framework: str) -> str:
    if aliases := spec.calls.get(framework):
        return f"{framework} has {spec.name} only as an alias: name {aliases[0].name} to run it"
    return f"{framework} has no {spec.name}"


def _fits(spelling: Spelling, arguments: Mapping[str, Any] | None) -> bool:
    return spelling.when is None or holds(spelling.when, arguments)


def holds(condition: Expression, arguments: Mapping[str, Any] | None) -> bool:
    try:
        return arguments is not None and bool(condition.evaluate({**WHEN_NAMES, **arguments}))
    except SpecError:
        raise
    except Exception as error:
        raise condition.failure(error, ".") from None
