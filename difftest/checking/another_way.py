"""Runs cases in another way or to a higher order, and blames that only for what is its own."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from difftest import ways
from difftest.cases.features import has_ordinary_values
from difftest.cases.model import STRIDED
from difftest.checking.check import Check
from difftest.checking.executor import Batch, Executor
from difftest.derivatives import Derivative
from difftest.dtypes import Array
from difftest.reference.truth import Truth
from difftest.verdicts import Verdict
from difftest.workers.config import RunConfig

OTHER_FORMULAS = ways.of_aspect(ways.Aspect.ROUTE) | {ways.IN_PLACE}
# These have a layout of their own, and autocast caches no cast of a view.
_OTHER_LAYOUTS = ways.of_aspect(ways.Aspect.INPUT, ways.Aspect.COTANGENT) | {ways.AUTOCAST}


def suits(truth: Truth, derivative: Derivative, taken: frozenset[str] = frozenset()) -> bool:
    """Extreme values matter where the formulas differ. Past the hvp, most of them overflow."""
    if truth.invalid:
        return not (taken or derivative.is_nested)
    takes_any = taken <= OTHER_FORMULAS and not derivative.is_nested
    return takes_any or has_ordinary_values(truth.case)


def taken_in(truth: Truth, taken: frozenset[str]) -> Truth:
    """What is to be expanded gets values that repeat."""
    case = truth.case
    options = (case.options - {STRIDED} if taken & _OTHER_LAYOUTS else case.options) | taken
    if ways.EXPANDED_COTANGENT in taken:
        case = replace(case, cotangents=tuple(_repeating(g, g.ndim) for g in case.cotangents))
    if ways.EXPANDED_INPUT in taken:
        free = (n for n in case.floats if n not in case.domains or not case.domains[n].build)
        case = replace(
            case, inputs={**case.inputs, **{n: _repeating(case.inputs[n], 1) for n in free}}
        )
    if case is truth.case:
        return truth.with_options(options)
    return Truth(replace(case, options=options), truth.library)


def _repeating(x: Array, axes: int) -> Array:
    return np.broadcast_to(x[(slice(1),) * min(axes, x.ndim)], x.shape).copy()


def run(executor: Executor, config: RunConfig, batch: Batch) -> list[Check]:
    """A case that also fails in the plain way or at a lower order gets those checks instead."""
    checks = executor.run(config, batch)
    for derivative in _plainer(config, batch):
        troubled = {c.case: c for c in checks if _is_troubled(c) and _is_of(c, batch)}
        if not troubled:
            break
        plain = {case: _plain(check.truth) for case, check in troubled.items()}
        there = replace(config, derivative=derivative)
        found = executor.run(there, replace(batch, truths=[*plain.values()]))
        for case, check in troubled.items():
            if own := _instead(check, [c for c in found if c.case is plain[case].case]):
                checks = [c for c in checks if c.case is not case] + own
    return checks


def _plainer(config: RunConfig, batch: Batch) -> Iterator[Derivative]:
    yield from filter(config.mode.has, config.derivative.below)
    if ways.among(batch.truths[0].case.options):
        yield config.derivative


def _plain(truth: Truth) -> Truth:
    return truth.with_options(truth.case.options - set(ways.WAYS))


def _is_troubled(check: Check) -> bool:
    return check.verdict.fails or check.judgement.is_loss


def _is_of(check: Check, batch: Batch) -> bool:
    return any(check.case is truth.case for truth in batch.truths)


def _instead(check: Check, plainer: Sequence[Check]) -> list[Check]:
    """Nothing, unless the plainer checks explain it."""
    if any(c.verdict.fails or (c.judgement.is_loss and not check.verdict.fails) for c in plainer):
        return list(plainer)
    refused = [c for c in plainer if c.verdict == Verdict.UNSUPPORTED and c.answer is None]
    if refused and check.verdict == Verdict.ERROR:
        return [replace(check, judgement=refused[0].judgement)]
    return []
