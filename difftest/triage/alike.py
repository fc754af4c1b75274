"""Whether two failing checks show one fault."""

import json
from dataclasses import replace

import numpy as np

from difftest.checking.check import Check
from difftest.derivatives import FORWARD, VJP, Derivative
from difftest.dtypes import Array
from difftest.reference.step import flatten
from difftest.triage.repro import literal
from difftest.triage.workbench import Workbench
from difftest.verdicts import Verdict

_STEP = 2.0**-6  # of a central difference that must be good to a few percent only
_TELLING = 6  # words of an exception
_FOOTPRINT = """
import json, sys
ran = set()
sys.setprofile(lambda frame, *_: ran.add(frame.f_code))
try:
    run({arguments})
except BaseException:
    pass
sys.setprofile(None)
ran = [[code.co_filename, code.co_firstlineno] for code in ran if code.co_filename != __file__]
own = [place for place in ran if place[0].startswith({folders!r}) and "-packages" not in place[0]]
print("\\n" + json.dumps(own))
"""


def fail_alike(first: Check, second: Check) -> bool:
    """With the same exception, or with answers that are off by the same amounts."""
    if not second.verdict.fails or Verdict.TIMEOUT in (first.verdict, second.verdict):
        return False
    if first.failure or second.failure:
        # A mode may add its own words after the message.
        short, long = sorted((check.error_signature.split() for check in (first, second)), key=len)
        is_alike = short == long[: len(short) if len(short) >= _TELLING else None]
        return first.verdict == second.verdict and is_alike
    if first.judgement.mismatch or second.judgement.mismatch:
        return first.judgement.mismatch == second.judgement.mismatch
    own, other = (np.sort(np.abs(_errors(check)[_failed(check)])) for check in (first, second))
    return own.shape == other.shape and _are_close(own, other, first)


def are_adjoint(jvp: Check, vjp: Check) -> bool:
    """Whether one wrong Jacobian gives both."""
    if jvp.observed is None or vjp.observed is None or not vjp.verdict.fails:
        return False
    case = jvp.case
    forwards = _errors(jvp) @ flatten(case.cotangents)
    backwards = _errors(vjp) @ flatten([*case.tangents.values()])
    if not (np.isfinite(forwards) or np.isfinite(backwards)):
        return True
    return bool(forwards) and _are_close(forwards, backwards, jvp)


def is_slope_of(check: Check, lower: Derivative, bench: Workbench) -> bool:
    """Whether a wrong derivative is right for the value or the vjp that the target computes."""
    case, sides = check.case, []
    for step in _STEP, -_STEP:
        moved = {name: case.inputs[name] + step * t for name, t in case.tangents.items()}
        there = replace(case, inputs={**case.inputs, **moved}).in_dtype(case.dtype)
        found = bench.check(replace(check.config, derivative=lower), there, lower)
        if not found or found.observed is None or check.observed is None:
            return False
        sides.append(found.observed)
    assert check.observed is not None
    slope, observed, errors = (sides[0] - sides[1]) / (2 * _STEP), check.observed, _errors(check)
    if check.derivative == VJP:
        g, t = flatten(case.cotangents), flatten([*case.tangents.values()])
        slope, observed, errors = slope @ g, observed @ t, errors @ t
    return bool(np.abs(observed - slope).max(initial=0) < np.abs(errors).max(initial=0) / 4)


def run_the_same_code(first: Check, second: Check, bench: Workbench) -> bool:
    """Two of a user's kernels may have one mistake each. What Python ran for them tells."""
    if not any(check.source and check.source.folders for check in (first, second)):
        return True
    (own, own_value), (other, other_value) = (
        [_footprint(check, bench, whole) for whole in (True, False)] for check in (first, second)
    )
    if (
        first.derivative.order
        and second.derivative.order
        and (own - own_value or other - other_value)
    ):
        return bool((own - own_value) & (other - other_value))
    return bool(own & other)


def _footprint(check: Check, bench: Workbench, with_derivative: bool) -> set[str]:
    """The functions in the user's folders that a check runs."""
    assert check.source
    source = check.source if with_derivative else replace(check.source, derivative=FORWARD)
    given = source.arguments([check.case]).items()
    text = source.text + _FOOTPRINT.format(
        arguments=", ".join(f"{name}={literal(x)}" for name, x in given),
        folders=tuple(map(str, source.folders)),
    )
    status, printed = bench.executor.supervisor.script(check.config, f"import base64, zlib\n{text}")
    return set(map(str, json.loads(printed.splitlines()[-1]))) if status == 0 else set()


def _errors(check: Check) -> Array:
    with np.errstate(all="ignore"):
        errors = check.observed - check.held_against.flat(check.derivative)
    return np.where(_failed(check), errors, 0)


def _failed(check: Check) -> Array:
    assert check.observed is not None
    masks = [mask for verdict, mask in check.judgement.bad.items() if verdict.fails]
    return np.asarray(np.any([np.zeros(check.observed.shape, bool), *masks], axis=0))


def _are_close(first: Array, second: Array, check: Check) -> bool:
    return bool(np.allclose(first, second, max(8 * check.case.dtype.eps, 1e-4), 0, equal_nan=True))
