"""Chooses the most precise source of truth that the function and its reference can give."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from difftest.dtypes import FloatType
from difftest.errors import InputError
from difftest.function.calling import Callee, Raised, Run
from difftest.function.source import Source, coarsest, precisions, widest_first
from difftest.reference.step import flatten


def reference_run(reference: Callee, first: Run, own: FloatType) -> tuple[Callee, Run | None]:
    """In the widest dtype that it takes. There is no run if it has values but no gradient."""
    errors = []
    for wide in widest_first(reference, own):
        try:
            _check_shapes([x.shape for x in wide.values(first.sample)], first)
        except Raised as error:
            errors.append(error)
            continue
        try:
            return wide, wide.run(first.sample)
        except Raised:
            return wide, None
    widest = errors[0]
    raise InputError(f"reference: it cannot be called with the inputs. {widest}") from widest.error


def _check_shapes(shapes: list[tuple[int, ...]], first: Run) -> None:
    if shapes != (own := [out.shape for out in first.outputs]):
        raise InputError(
            f"reference: its float outputs have the shapes {[*map(list, shapes)]}, "
            f"and those of fn have {[*map(list, own)]}."
        )


def sources(
    subject: Callee, reference: tuple[Callee, Run | None] | None, first: Run, own: FloatType
) -> Iterator[Source]:
    """The best first. Without a reference's gradient, the function's own is put to the test."""
    sample, value = first.sample, None
    if reference:
        wide, run = reference
        if run and _has_gradient(run, first):
            found = measured_precisions(wide, first, own, gradient=True)
            twin = next(widest_first(subject, own))
            yield Source(wide, wide, found[0], coarsest(*found), False, wide.in_dtype(None), twin)
            return
        value = wide, measured_precisions(wide, first, own, gradient=False)[0]
    for callee in widest_first(subject, own):
        try:
            callee.run(sample)
        except Raised:
            continue
        found = measured_precisions(callee, first, own, gradient=True)
        source = Source(callee, callee, found[0], coarsest(*found), True)
        if value:
            source = replace(source, value=value[0], value_precision=value[1])
            source = replace(source, precision=coarsest(source.precision, value[1]))
        yield source


def _has_gradient(run: Run, first: Run) -> bool:
    """A NaN where the function has a number is mostly the side that `where` did not take."""
    has_values = np.isfinite(flatten(run.outputs)).all()
    lacking = np.isnan(run.gradient) & np.isfinite(first.gradient) & (run.sample.x != 0)
    return any(grad is not None for grad in run.grads) and not (has_values and lacking.any())


def measured_precisions(
    callee: Callee, first: Run, own: FloatType, gradient: bool
) -> list[FloatType]:
    try:
        return precisions(callee, first.sample, own, gradient)
    except Raised:  # it takes these very values, and none beside them
        return [callee.dtype or own]
