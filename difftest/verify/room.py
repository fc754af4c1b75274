"""Refuses declarations that give an op far more room than it needs: faults would hide there."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from difftest.derivatives import VJP
from difftest.dtypes import FLOAT32, Array
from difftest.judge.enclosure import SOME, enclosure_of
from difftest.judge.noise import UsualFormulas
from difftest.reference.case_builder import draw
from difftest.reference.step import flatten
from difftest.reference.truth import Truth
from difftest.spec.library import Library
from difftest.spec.model import Rule, Spec

_FAR = 32  # times the room that the op's own formula gets
_SIGNATURES = 12
_SMALL = 200  # elements


def check(spec: Spec, library: Library, seed: int) -> Iterator[str]:
    """On ordinary values in float32. A declaration is there for the others."""
    rule = spec.rule
    if spec.normwise and (spec.elementwise or spec.exact) and rule and rule.forward:
        yield (
            f"{rule.forward.where}: `{rule.forward.text}` does not mix the elements of a matrix, "
            "so a large one must not excuse a small one. Remove `normwise: true`."
        )
    if not rule or not (rule.amplifies or rule.cancels or rule.intermediates):
        return
    drawn = (draw(spec, library, seed, index).case(FLOAT32, 0) for index in range(_SIGNATURES))
    truths = [Truth(case, library) for case in drawn if 0 < case.size <= _SMALL]
    if not (truths := [truth for truth in truths if not truth.invalid]):
        return
    with np.errstate(all="ignore"):
        beyond = rule.intermediates and np.mean([_is_out_of_range(spec, t) for t in truths]) > 0.5
        declared = {"amplifies": rule.amplifies, "cancels": rule.cancels}
        bare = replace(rule, amplifies=None, cancels=None)
        times = {
            key: np.median(flatten([*map(partial(_gain, spec, bare, key), truths)]))
            for key, line in declared.items()
            if line
        }
    if rule.intermediates and beyond:
        yield (
            f"{rule.intermediates.where}: `{rule.intermediates.text}` leaves the range of float32 "
            "on ordinary input, so nothing would be judged. Correct or remove `intermediates`."
        )
    for key, line in declared.items():
        if line and times[key] > _FAR:
            yield (
                f"{line.where}: `{line.text}` allows {times[key]:.2g} times the error that the op "
                f"needs on ordinary input. Make `{key}` smaller, or remove it."
            )


def _is_out_of_range(spec: Spec, truth: Truth) -> bool:
    for step, point in truth.tape.steps_at_points:
        if step.spec is spec and step.rule.intermediates:
            sizes = np.abs(
                step.run(step.rule.intermediates, {"order": 1} | step.scope(point.inputs))
            )
            if np.any((sizes > FLOAT32.max) | (sizes < FLOAT32.tiny)):
                return True
    return False


def _gain(spec: Spec, bare: Rule, key: str, truth: Truth) -> Array:
    """For each element of the vjp, its room with one declaration over its room with none."""

    def room(rule: Rule) -> Array:
        enclosure = enclosure_of(Truth(truth.case, truth.library, {spec.name: rule}), VJP)
        return enclosure.plain + enclosure.in_proportion(UsualFormulas, SOME)

    assert spec.rule
    gain = room(replace(bare, **{key: getattr(spec.rule, key)})) / room(bare)
    return np.asarray(gain[np.isfinite(gain) & (truth.flat(VJP) != 0)])
