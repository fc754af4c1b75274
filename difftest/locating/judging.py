"""Judges one operation where it stands."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from difftest.dtypes import FLOAT32, FLOAT64
from difftest.errors import InputError
from difftest.escape import one_line
from difftest.function import examiner as reasons
from difftest.function.attempts import Attempt
from difftest.function.calling import Callee, Raised, Run
from difftest.function.examiner import Examiner, Outcome
from difftest.function.inquiry import Contract, Inquiry
from difftest.function.numerical import audit
from difftest.function.remarks import Remarks
from difftest.locating.by_catalogue import CatalogueExaminer
from difftest.locating.replay import Replay
from difftest.targets.bridge import NUMPY, bridge
from difftest.targets.passes import Operation, Recorder
from difftest.verdicts import Verdict

LARGEST = 200_000  # elements that an op takes and gives, past which it is sampled
_HAND_WRITTEN = 20  # times as many, for an op with a backward of its own
_UNSAMPLED = 40  # times as many, for an op that cannot be sampled

BEHIND_A_NAN = "its input holds a NaN"
TOO_LARGE = "it is too large, and takes no smaller shapes"
_WORDS = {
    reasons.REFUSED: "it raises when it is run again",
    reasons.OTHER_FUNCTION: "it gives other values when it is run again",
}


@dataclass(frozen=True)
class Judged:
    operation: Operation
    verdict: Verdict
    reason: str = ""
    outcome: Outcome | None = None  # kept only if it fails
    examiner: Examiner | CatalogueExaminer | None = None
    is_sampled: bool = False
    by_catalogue: bool = False
    is_rough: bool = False  # it has no float64, so a small error would not show
    elements: int = 0
    judged: int = 0

    @property
    def is_checked(self) -> bool:
        return self.verdict not in (Verdict.UNDEFINED, Verdict.UNSUPPORTED)


def judged(operation: Operation, recorder: Recorder, largest: int) -> Judged:
    unchecked = partial(Judged, operation, Verdict.UNDEFINED)
    if any(recorder.has_nan(value.tensor) for value in operation.inputs if value.is_float):
        return unchecked(BEHIND_A_NAN)
    try:
        replay = Replay(operation, recorder)
        most = largest * (_HAND_WRITTEN if operation.rule else 1)
        sampled = replay.sampled(most) if replay.size > most else None
        if not sampled and replay.size > _UNSAMPLED * largest:
            return unchecked(TOO_LARGE)
        if not any(replay.sample.values[at].size for at in replay.sample.wrt):
            return unchecked("it has no elements")
        first = sampled or replay.as_it_ran()
        outcome, examiner = _examined(replay, first)
    except InputError:
        return unchecked("it takes or gives a dtype that cannot be checked, such as complex")
    except Raised as error:
        return unchecked(f"{_WORDS[reasons.REFUSED]}: {one_line(str(error), 200)}")
    fails = outcome.verdict.fails
    return Judged(
        operation,
        outcome.verdict,
        _WORDS.get(outcome.reason, outcome.reason),
        outcome if fails else None,
        examiner if fails else None,
        is_sampled=bool(sampled),
        by_catalogue=isinstance(examiner, CatalogueExaminer),
        is_rough=isinstance(examiner, Examiner) and examiner.source.value_precision is not FLOAT64,
        elements=outcome.elements,
        judged=outcome.judged,
    )


def _examined(replay: Replay, first: Run) -> tuple[Outcome, Examiner | CatalogueExaminer | None]:
    operation, subject = replay.operation, replay.subject
    if not operation.by_design and (spelt := CatalogueExaminer.of(replay, first)):
        outcome = spelt.examine(Attempt("", first.sample))[-1]
        if outcome.verdict is not Verdict.UNDEFINED:
            return outcome, spelt
    if operation.by_design:  # then only its rounding is judged
        return against(subject, first, replace(subject, fn=partial(subject.fn)))
    if not operation.truth:
        return against(subject, first, None)
    truth = replace(subject, fn=operation.truth)
    outcome, examiner = against(subject, first, truth)
    if examiner and _is_not_the_slope(examiner, outcome):
        values = partial(_values_alone, truth)
        return against(subject, first, replace(subject, fn=values, bridge=bridge(NUMPY)))
    return outcome, examiner


def _is_not_the_slope(examiner: Examiner, outcome: Outcome) -> bool:
    """Before a rule is blamed, the gradient that it is held against is tried to all its digits."""
    source, sample = examiner.source, examiner.first.sample
    if source.is_own:
        return False
    if outcome.verdict.fails:
        return bool(audit(source, sample, FLOAT32, sample.wrt).wrong)
    return bool(outcome.audit and outcome.audit.wrong)


def against(
    subject: Callee, first: Run, reference: Callee | None
) -> tuple[Outcome, Examiner | None]:
    inquiry = Inquiry(subject, reference, Contract(vary=False), Remarks())
    return inquiry.given(first)[-1], inquiry.examiner


def _values_alone(truth: Callee, *arrays: Any) -> Any:
    """A forward may stop its own gradient, which is why it has a rule."""
    fn: Callable[..., Any] = truth.fn
    with truth.bridge.scope(float64=True, widened=False):
        return [truth.bridge.read(out) for out in fn(*map(truth.bridge.adopt, arrays))]
