"""What a fault answers, by which a new fault on the same inputs is told from a known one."""

from collections.abc import Collection
from dataclasses import dataclass, replace

import numpy as np

from difftest.cases.features import EXTREME, UNUSUAL
from difftest.cases.model import Case
from difftest.checking import records
from difftest.checking.check import Check
from difftest.checking.executor import Executor
from difftest.derivatives import Derivative
from difftest.dtypes import Array, FloatType
from difftest.judge.verdict import judge
from difftest.results.entry import symptom
from difftest.results.model import Answers, Fingerprint
from difftest.triage.fault import Fault
from difftest.triage.groups import Sample, sighting_of
from difftest.triage.workbench import Workbench
from difftest.verdicts import Verdict
from difftest.workers.config import RunConfig
from difftest.workers.pool import Pool
from difftest.workers.supervisor import Supervisor

_ROUGHLY = 0.05  # how far a factor may vary, if it is not the same for other values
OTHER_VALUES = (1.37, 0.73)  # multiples of a case's inputs, to see if it is
_HEADROOM = 16  # a product this near the largest value may overflow on the way


@dataclass
class Pattern:
    """A fingerprint, with what it takes to hold a failure against it."""

    fingerprint: Fingerprint
    derivative: Derivative
    symptoms: Collection[str]
    case: Case  # which the factor was read off
    bench: Workbench
    _exact: bool | None = None

    def is_broken_by(self, sample: Sample) -> bool:
        """Whether the fault that has this fingerprint would have answered otherwise."""
        check = sample.check
        comparable = check.verdict in (Verdict.WRONG, Verdict.NONFINITE)
        same_place = self.fingerprint.is_of(check.place) and check.derivative == self.derivative
        if not (comparable and same_place and check.answer):
            return False
        if check.judgement.mismatch:
            return bool(self.fingerprint.factor)
        return self._is_newly_nonfinite(sample) or self._is_another_multiple(sample)

    def _is_newly_nonfinite(self, sample: Sample) -> bool:
        check, factor = sample.check, self.fingerprint.factor
        if symptom(sighting_of(check, Verdict.NONFINITE, 0)) in self.symptoms:
            return False
        observed, expected = _failed_values(sample)
        if factor:
            fits = np.abs(expected) < check.case.dtype.max / _HEADROOM / abs(factor)
            return bool(np.any(~np.isfinite(observed) & fits))
        # A fault may move a given NaN elsewhere, or overflow where the right answer does not.
        ordinary = not sample.features & (EXTREME | UNUSUAL)
        return ordinary and observed.size > 0 and not np.isfinite(observed).any()

    def _is_another_multiple(self, sample: Sample) -> bool:
        check, factor = sample.check, self.fingerprint.factor
        if not (factor and check.answer):
            return False
        observed, expected = _failed_values(sample)
        values = [None if x is None else np.asarray(x / factor) for x in check.answer.values]
        undone = judge(check.held_against, self.derivative, replace(check.answer, values=values))
        still = np.any([*undone.bad.values()], axis=0)[sample.failed] if undone.bad else False
        tiny = check.case.dtype.tiny / min(abs(factor), 1)

        def is_beyond(share: float) -> bool:
            near = np.isclose(observed / factor, expected, rtol=share, atol=tiny)
            return bool(np.any(still & np.isfinite(observed) & ~near))

        exactly = self._rounding(self.case.dtype) + self._rounding(check.case.dtype)
        if abs(factor - 1) <= exactly:  # the fault lies in digits that were not stored
            return is_beyond(_ROUGHLY)
        return is_beyond(_ROUGHLY) or (is_beyond(exactly) and self._is_exact(check.config))

    def _is_exact(self, config: RunConfig) -> bool:
        """Whether other values give the very same factor, as a wrong constant would."""
        if self._exact is None:
            self._exact = any(self._has_the_factor(config, scale) for scale in OTHER_VALUES)
        return self._exact

    def _has_the_factor(self, config: RunConfig, scale: float) -> bool:
        case = self.case
        check = self.bench.check(config, scaled(case, scale), self.derivative)
        found, factor = check and _factor(check), self.fingerprint.factor
        return bool(found and factor and abs(found / factor - 1) <= self._rounding(case.dtype))

    @staticmethod
    def _rounding(dtype: FloatType) -> float:
        return 4 * dtype.eps + 1e-6  # a factor is stored with seven digits


def scaled(case: Case, scale: float) -> Case:
    inputs = {**case.inputs, **{name: scale * case.inputs[name] for name in case.floats}}
    return replace(case, inputs=inputs).in_dtype(case.dtype)


def take(fault: Fault, bench: Workbench) -> Fingerprint | None:
    """None if the answer may vary by itself, as garbage in memory and rounding noise do."""
    example, features = fault.check, fault.identity.features
    if not (example.answer and example.verdict.fails) or features & EXTREME:
        return None
    if is_garbage(example, bench):
        return None
    place = example.place
    plain = Fingerprint(environment=place.environment, target=place.target, device=place.device)
    with_factor = plain.model_copy(update={"factor": None if features else _factor(example)})
    pattern = Pattern(with_factor, example.derivative, fault.symptoms, example.case, bench)
    with np.errstate(all="ignore"):
        return plain if any(map(pattern.is_broken_by, fault.samples)) else with_factor


def is_garbage(check: Check, bench: Workbench) -> bool:
    """Whether the same case gets another answer on one of two more tries."""
    answer = records.observed(check)
    return any(_again(check, bench.executor) != answer for _ in range(2))


def _failed_values(sample: Sample) -> tuple[Array, Array]:
    """Observed and expected."""
    check = sample.check
    assert check.observed is not None
    return check.observed[sample.failed], check.held_against.flat(check.derivative)[sample.failed]


def has_changed(recorded: Answers, dtype: FloatType, check: Check, executor: Executor) -> bool:
    """Whether a stored case now gets another answer, and gets it in a new process too.

    `dtype` is the coarser of the two that the answers are in.
    """
    answer = records.observed(check)
    if not answer or alike(recorded, answer, dtype):
        return False
    with Pool(jobs=1) as pool:
        fresh = Executor(executor.library, Supervisor(pool, executor.supervisor.timeout))
        return _again(check, fresh) == answer


def _again(check: Check, executor: Executor) -> Answers:
    checks = executor.check(check.config, check.case)
    return next((records.observed(c) for c in checks if c.derivative == check.derivative), {})


def alike(first: Answers, second: Answers, dtype: FloatType) -> bool:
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
