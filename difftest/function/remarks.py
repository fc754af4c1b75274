"""Sentences on what a check did not show, so that nothing passes in silence."""

import math
from dataclasses import dataclass, field

from difftest.dtypes import FLOAT64, FloatType
from difftest.function import examiner as reasons
from difftest.function.examiner import Examiner, Outcome
from difftest.function.given import Given, Sample, left_at_defaults
from difftest.function.judging import CHAIN_RULE
from difftest.function.numerical import Audit
from difftest.verdicts import Verdict

RANDOM = (
    "Nothing was checked: the function gives other values on a second call, so it has no slope. "
    "Seed its random numbers inside it."
)
CONTIGUOUS_ONLY = (
    "Its value is wrong for inputs that are not contiguous. Pass contiguous=True if it need not "
    "take those, or contiguous=False to make that a fault."
)


@dataclass
class Remarks:
    notes: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)  # the caller is told even of a pass
    problems: list[str] = field(default_factory=list)  # why nothing was checked
    reference_faults: list[str] = field(default_factory=list)

    def on_the_inputs(self, fn: object, given: Given, sample: Sample) -> None:
        if defaults := left_at_defaults(fn, len(given.args), list(given.keywords)):
            self.notes.append(
                f"Never exercised, and left at their defaults: {', '.join(defaults)}."
            )
        floats = (
            leaf for at, leaf in enumerate(given.leaves) if leaf.is_float and at not in sample.wrt
        )
        if names := [leaf.name for leaf in floats if not leaf.in_module]:
            self.notes.append(
                f"No gradient was asked for, so none was checked: {', '.join(names)}."
            )

    def on_the_truth(self, examiner: Examiner, given: Outcome, own: FloatType) -> None:
        """`given` is the outcome of the given inputs, and `own` their dtype."""
        source, audit, names = examiner.source, given.audit, examiner.subject.given.named
        if own is FLOAT64 and examiner.dtype is not own:
            self.notes.append(f"It was judged as {examiner.dtype.name}, which is used inside.")
        if silent := [str(at) for at, flows in enumerate(examiner.first.flows) if not flows]:
            self.notes.append(f"Not followed, as it has no gradient: output {', '.join(silent)}.")
        if audit and audit.wrong and not source.is_own:
            self._on_the_reference(names(audit.wrong), audit, given.reason == reasons.UNRELIABLE)
        if given.verdict is Verdict.UNDEFINED and given.reason != reasons.UNRELIABLE:
            self.warnings.append(f"No gradient was judged on the given inputs: {given.reason}.")
        if given.verdict.fails or not audit:
            return
        unshown = [at for at, accuracy in audit.accuracy.items() if math.isinf(accuracy)]
        if source.is_own and unshown and given.judged:
            self.warnings.append(f"Not checked for {names(unshown)}: {reasons.NO_SLOPE}.")
        if source.is_own and source.precision is not FLOAT64:
            self._on_a_rough_slope(examiner, audit)
        elif source.precision.eps > own.eps or source.precision.half:
            self.warnings.append(
                "The reference does not run in float64 throughout. Shown: agreement to the "
                f"rounding of {source.precision.name}. Not shown: a smaller error."
            )
        if 0 < 2 * given.judged < given.elements:
            self.warnings.append(
                f"Only {given.judged:,} of {given.elements:,} elements were judged."
            )

    def on_an_attempt(self, outcome: Outcome) -> None:
        word = outcome.attempt.word or "the given inputs"
        if outcome.reason == CHAIN_RULE:
            self.warnings.append(
                f"With {word}, its gradient is {CHAIN_RULE}, but no slope of the whole function."
            )
        elif outcome.reason == reasons.INNER_POLE:
            self.warnings.append(f"With {word}, its gradient is NaN or infinite: {outcome.reason}.")
        elif outcome.verdict is Verdict.UNSUPPORTED and outcome.error:
            error = str(outcome.error).splitlines()[0]
            self.notes.append(f"Not checked with {word}, which it refuses: {error:.200}")
        elif outcome.reason in (reasons.UNRELIABLE, reasons.OTHER_FUNCTION, reasons.NO_SLOPE):
            self.notes.append(f"Not checked with {word}: {outcome.reason}.")

    def _on_the_reference(self, names: str, audit: Audit, disputed: bool) -> None:
        """A reference may stop or bend a gradient on purpose, and the function follow it."""
        _, slope = next(iter(audit.wrong.values()))
        text = (
            f"The reference's gradient for {names} is not the slope of its own value: along one "
            f"direction it gives {slope.claimed:.6g}, and the slope is {slope.found:.6g}."
        )
        if disputed:
            self.reference_faults.append(f"{text} Correct the reference.")
        else:
            self.warnings.append(text)

    def _on_a_rough_slope(self, examiner: Examiner, audit: Audit) -> None:
        source = examiner.source
        is_reference = source.value is not source.gradient and source.value_precision is not FLOAT64
        shown = "nothing"
        if known := [accuracy for accuracy in audit.accuracy.values() if accuracy < math.inf]:
            parts = float(f"{1 / (4 * max(*known, source.precision.eps)):.1g}")
            shown = f"along a few directions the gradient is the slope, to 1 part in {parts:,.0f}"
        self.warnings.append(
            f"The {'reference' if is_reference else 'function'} does not give the same values with "
            f"float64's digits, so it was checked in {source.precision.name}. Shown: {shown}. "
            "Not shown: a smaller error, or one in a few elements of many"
            f"{', or at a tie or a zero' if source.precision.half else ''}."
        )
