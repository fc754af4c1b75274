"""Holds a spec's reference against its worked examples."""

from collections.abc import Iterator
from decimal import Decimal
from typing import Any

import numpy as np

from difftest.cases import given
from difftest.derivatives import FORWARD, VJP
from difftest.dtypes import FLOAT64, Array
from difftest.errors import suggest
from difftest.program.nodes import ProgramError
from difftest.reference.case_builder import example_case
from difftest.reference.truth import Truth
from difftest.spec.expression import SpecError
from difftest.spec.library import Library
from difftest.spec.model import Example, Spec

ROUNDED_DIGITS = 3  # a number with fewer, such as 0.25 or 7, is taken as exact


def check(spec: Spec, library: Library) -> list[str]:
    """Every problem, each with its file and line."""
    problems: list[str] = []
    for example in spec.examples:
        try:
            problems += (f"{example.where}: {text}" for text in _problems(spec, example, library))
        except ProgramError as error:
            problems.append(f"{example.where}: {error}")
        except SpecError as error:
            problems.append(str(error))
    return problems


def _problems(spec: Spec, example: Example, library: Library) -> Iterator[str]:
    truth = Truth(example_case(spec, example, library, FLOAT64), library)
    if truth.invalid:
        yield f"the reference does not accept this example: {truth.invalid}."
        return
    if example.out is not None:
        outputs = truth.answer(FORWARD)
        written = given.per_output(example.out, tuple(out.shape for out in outputs), "out")
        for name, expected, out in zip(truth.names(FORWARD), written, outputs, strict=True):
            yield from _differences(name, expected, out)
    grads = dict(zip(truth.names(VJP), truth.answer(VJP), strict=True))
    for name, value in example.grads.items():
        if name not in grads:
            yield f"grads has {name!r}, which is no float input. {suggest(name, grads)}"
            continue
        what = f"the gradient for {name}"
        yield from _differences(what, given.shaped(value, grads[name].shape, what), grads[name])


def _differences(what: str, expected: Array, found: Array) -> Iterator[str]:
    finite = np.abs(expected[np.isfinite(expected)])
    # A zero is often what is left of terms as large as the other elements.
    size = np.where(expected == 0, finite.max(initial=1), np.abs(expected))
    slack = np.vectorize(_last_place, otypes=[float])(expected) + 256 * FLOAT64.eps * size
    with np.errstate(all="ignore"):
        near = np.isfinite(expected) & (np.abs(found - expected) <= slack)
    off = ~(near | (found == expected) | (np.isnan(found) & np.isnan(expected)))
    if off.any():
        at = np.unravel_index(np.argmax(off), off.shape)
        place = f" at {list(map(int, at))}" if at else ""
        yield (
            f"the example has {float(expected[at])!r} as {what}{place}, and the reference gives "
            f"{float(found[at])!r}. Correct the one that is wrong."
        )


def _last_place(value: Any) -> float:
    """One unit in the last digit that was written, which allows for rounding or cutting off."""
    _, digits, exponent = Decimal(repr(float(value))).normalize().as_tuple()
    whole = float(value).is_integer() and abs(value) < 2**53
    if whole or len(digits) < ROUNDED_DIGITS or not isinstance(exponent, int):
        return 0.0
    return float(10.0**exponent)
