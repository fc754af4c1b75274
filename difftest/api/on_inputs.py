"""Checks a callable on the inputs that came with it."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from difftest.api.options import Options, among
from difftest.derivatives import VJP
from difftest.errors import IncompleteError, InputError
from difftest.function import repro
from difftest.function.check import EAGER, FunctionCheck
from difftest.function.given import Given, demand_fit
from difftest.function.inquiry import Contract
from difftest.results.model import Results
from difftest.runner.request import not_installed
from difftest.targets import BUILT_IN, frameworks
from difftest.targets.bridge import NUMPY, Bridge, bridge


def check(
    fn: Callable[..., Any], like: str | Path | None, framework: str | None, options: Options
) -> tuple[Results, list[str]]:
    """The results, and what the caller must be told even if they pass."""
    options.refuse("the inputs are given", "draw", "signatures", "values")
    if framework is not None:
        _bridge(*among("framework", framework, BUILT_IN))
    given, request = Given(fn, options.inputs, framework), options.request()
    demand_fit("fn", fn, given.args, given.keywords)
    if given.leaves and options.device not in (None, given.device):
        raise InputError(f"device is {options.device!r}, but the inputs are on the {given.device}.")
    if set(request.derivatives) - {VJP}:
        raise InputError(
            "With inputs=, only the vjp is checked. For another derivative, use like=."
        )
    if options.ways:
        raise InputError("With inputs=, the ways are fixed. To choose them, use like=.")
    modes = among("mode", options.modes or EAGER, [EAGER, *given.bridge.compilers()])
    contract = Contract(
        options.vary, options.is_extreme("ordinary"), options.contiguous, request.failing
    )
    names = ("reference_framework", "vary", "magnitudes", "contiguous")
    keywords = {name: getattr(options, name) for name in names}
    keywords |= {
        "like": like and str(like),
        "seed": request.seed,
        "fail_on": [*map(str, request.fail_on)],
    }
    call = repro.Call(options.reference, {k: v for k, v in keywords.items() if v is not None})
    work = FunctionCheck(
        fn, given, _reference(like, options, given), request, modes, contract, call
    )
    return work.results(), work.remarks.warnings


def _reference(
    like: str | Path | None, options: Options, given: Given
) -> tuple[Callable[..., Any], Bridge] | None:
    if options.reference is None:
        options.refuse("there is no reference", "reference_framework")
        if like is None:
            return None
        from difftest.api.like import as_reference  # slow to import

        return as_reference(str(like)), bridge(NUMPY)
    if like is not None:
        raise InputError("like= and reference= each name a truth. Give one.")
    if not callable(options.reference):
        raise InputError(f"reference should be a function, not {options.reference!r:.60}.")
    name = options.reference_framework or given.bridge.name
    return options.reference, _bridge(*among("reference_framework", name, [*BUILT_IN, NUMPY]))


def _bridge(name: str) -> Bridge:
    try:
        return bridge(name)
    except ModuleNotFoundError:
        raise IncompleteError(not_installed([frameworks()[name]])) from None
