"""What a fault answers, by which a new fault on the same inputs is told from a known one."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from difftest.cases.features import EXTREME
from difftest.checking import records
from difftest.checking.check import Check
from difftest.checking.executor import Executor
from difftest.derivatives import Derivative
from difftest.dtypes import FloatType
from difftest.judge.verdict import judge
from difftest.results.model import Answers, Fingerprint
from difftest.triage.identity import Identity
from difftest.verdicts import Verdict
from difftest.workers.pool import Pool
from difftest.workers.supervisor import Supervisor

_FACTOR_WITHIN = 0.05  # the factor may have been read off a half-precision answer


def take(
    identity: Identity, example: Check, failures: Sequence[Check], executor: Executor
) -> Fingerprint | None:
    """None if the answer may vary by itself, as garbage in memory and rounding noise do."""
    if not (example.answer and example.verdict.fails) or identity.features & EXTREME:
        return None
    answer = records.observed(example)
    if any(_again(example, executor) != answer for _ in range(2)):
        return None
    place = example.place
    mark = Fingerprint(environment=place.environment, target=place.target, device=place.device)
    scaled = mark.model_copy(update={"factor": None if identity.features else _factor(example)})
    return mark if any(breaks(scaled, example.derivative, f) for f in failures) else scaled


def breaks(mark: Fingerprint, derivative: Derivative, check: Check) -> bool:
    """Whether a wrong answer is something else than a right one times the fingerprint's factor."""
    comparable = (check.verdict, check.derivative) == (Verdict.WRONG, derivative)
    if not (mark.factor and check.answer and comparable and mark.is_of(check.place)):
        return False
    if not check.judgement.bad:
        return True  # its shape or dtype is wrong
    truth = check.held_against
    expected = truth.answer(derivative)
    shapes = [part.shape for part in expected]
    with np.errstate(all="ignore"):
        values = [None if x is None else np.asarray(x / mark.factor) for x in check.answer.values]
        left = judge(truth, derivative, replace(check.answer, values=values)).failed(shapes)
        parts = zip(values, expected, left, check.judgement.failed(shapes), strict=False)
        tiny, factor = check.case.dtype.tiny, mark.factor
        for x, right, still, failed in parts:
            if x is not None and np.any(
                (still & failed & np.isfinite(x))
                & ~np.isclose(x, right, rtol=_FACTOR_WITHIN, atol=tiny / min(abs(factor), 1))
            ):
                return True
    return False


def has_changed(recorded: Answers, check: Check, executor: Executor) -> bool:
    """Whether a stored case now gets another answer, and gets it in a new process too."""
    answer, dtype = records.observed(check), check.case.dtype
    if not answer or _alike(recorded, answer, dtype):
        return False
    with Pool(jobs=1) as pool:
        fresh = Executor(executor.library, Supervisor(pool, executor.supervisor.timeout))
        return _again(check, fresh) == answer


def _again(check: Check, executor: Executor) -> Answers:
    checks = executor.check(check.config, check.case)
    return next((records.observed(c) for c in checks if c.derivative == check.derivative), {})


def _alike(first: Answers, second: Answers, dtype: FloatType) -> bool:
    if first.keys() != second.keys():
        return False
    for one, other in ((first[name], second[name]) for name in first):
        if one is None or other is None or one.shape != other.shape:
            if one != other:
                return False
            continue
        a, b, room = one.array(), other.array(), dtype.eps**0.5
        scale = np.abs(a[np.isfinite(a)]).max(initial=0)
        if not np.allclose(a, b, rtol=room, atol=room * scale, equal_nan=True):
            return False
    return True


def _factor(check: Check) -> float | None:
    """Observed over expected, at the first failed element."""
    if check.verdict != Verdict.WRONG or not check.answer or not check.judgement.bad:
        return None
    expected = check.held_against.answer(check.derivative)
    masks = check.judgement.failed([part.shape for part in expected])
    for x, right, failed in zip(check.answer.values, expected, masks, strict=True):
        if x is not None and failed.any() and right[failed][0]:
            factor = float(f"{x[failed][0] / right[failed][0]:.7g}")
            return factor if factor and np.isfinite(factor) else None
    return None
