"""The verdict on one check."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from difftest.answer import Answer
from difftest.derivatives import Derivative
from difftest.dtypes import Array
from difftest.judge import rounding
from difftest.judge.bias import Bias
from difftest.judge.elements import Elements
from difftest.judge.enclosure import enclosure_of
from difftest.judge.memo import per_truth
from difftest.judge.mismatch import Mismatch, mismatch_of
from difftest.judge.reasons import Reason
from difftest.reference.dual import NoDualRule
from difftest.reference.step import flatten, or_zeros, unflatten
from difftest.reference.truth import Truth
from difftest.spec.model import Convention
from difftest.verdicts import Verdict, worst

Documented = Sequence[tuple[str, Convention]]  # by op, those that apply to the calls that ran
_REMEMBERED = 300  # elements of an answer, past which its judgement is not kept


@dataclass(frozen=True)
class Judgement:
    verdict: Verdict
    reason: str = ""  # for people: code reads the fields below
    bad: Mapping[Verdict, Array] = field(default_factory=dict)  # flat masks: failed or lost
    truth: Truth | None = None  # the one that it was held against, if not the case's own
    by_rounding: bool = False  # so two targets may well disagree
    after_wrong_value: bool = False  # it was not judged, since the forward value has failed
    mismatch: Mismatch | None = None
    bias: Bias | None = None
    elements: int = 0
    judged: int = 0  # those of the elements that were held against the truth
    conventions: tuple[Convention, ...] = ()  # the documented ones that it follows

    def failed(self, shapes: Sequence[tuple[int, ...]]) -> list[Array]:
        """A mask of the failed elements for each array; none if nothing failed."""
        return self.marked(shapes) if self.verdict.fails else []

    @property
    def is_loss(self) -> bool:
        """Whether some element has no digit right, though its error is small beside its terms."""
        return self.verdict is Verdict.IMPRECISE and bool(self.bad)

    def marked(self, shapes: Sequence[tuple[int, ...]]) -> list[Array]:
        """For each array, the elements that the verdict is about."""
        if not self.bad:
            return [np.ones(shape, bool) for shape in shapes]
        return unflatten(np.any([*self.bad.values()], axis=0), shapes)


def judge(
    truth: Truth,
    derivative: Derivative,
    answer: Answer,
    documented: Documented = (),
    failed_outputs: Sequence[Array] = (),
) -> Judgement:
    """`failed_outputs` mark forward elements that were wrong, and are not to be blamed twice."""
    own = _against(truth, derivative, answer, failed_outputs)
    if own.verdict in (Verdict.MATCH, Verdict.UNSUPPORTED):
        return own
    for conventions, other in _documented_truths(truth, documented):
        found = _against(other, derivative, answer, failed_outputs)
        if own.verdict.fails and found.verdict is Verdict.UNSUPPORTED:
            return found  # it may follow the convention, but nothing has shown that it does
        if found.verdict == Verdict.MATCH or (own.verdict.fails and not found.verdict.fails):
            name = "; ".join(dict.fromkeys(convention.name for convention in conventions))
            return Judgement(
                Verdict.CONVENTION,
                name,
                conventions=conventions,
                elements=found.elements,
                judged=found.judged,
            )
        if truth.invalid:  # what the framework documents, it is held to
            return replace(found, truth=other)
    return own


def accepts(truth: Truth, documented: Documented) -> Truth | None:
    """The truth by which the input is valid for these calls, if there is one."""
    if not truth.invalid:
        return truth
    return next((other for _, other in _documented_truths(truth, documented)), None)


def _documented_truths(
    truth: Truth, documented: Documented
) -> Iterator[tuple[tuple[Convention, ...], Truth]]:
    groups = [[pair] for pair in documented]
    if len({op for op, _ in documented}) > 1:
        groups.append(list(documented))
    for group in groups:
        other = with_conventions(truth, tuple(group))
        if not other.invalid:
            yield tuple(convention for _, convention in group), other


@per_truth
def with_conventions(truth: Truth, group: tuple[tuple[str, Convention], ...]) -> Truth:
    return Truth(truth.case, truth.library, {op: convention.rule for op, convention in group})


@per_truth
def flushed(truth: Truth) -> Truth | None:
    """With its subnormal inputs read as zero. None if it has none."""
    case = truth.case
    inputs = {**case.inputs, **{n: case.float_type(n).flush(case.inputs[n]) for n in case.floats}}
    if all(np.array_equal(inputs[name], case.inputs[name], equal_nan=True) for name in case.floats):
        return None
    return Truth(replace(case, inputs=inputs), truth.library, truth.rules)


def _against(
    truth: Truth, derivative: Derivative, answer: Answer, failed_outputs: Sequence[Array]
) -> Judgement:
    if truth.invalid:
        return Judgement(Verdict.UNDEFINED, truth.invalid)
    try:
        expected = truth.answer(derivative)
        size = sum(part.size for part in expected)
        if mismatch := mismatch_of(truth, derivative, answer):
            if any(mask.any() for mask in failed_outputs):
                return Judgement(
                    Verdict.UNDEFINED, Reason.WRONG_VALUE, after_wrong_value=True, elements=size
                )
            return Judgement(
                Verdict.WRONG, mismatch.text, mismatch=mismatch, elements=size, judged=size
            )
        if failed_outputs or size > _REMEMBERED:
            return _of_values(truth, derivative, answer, failed_outputs)
        # Most modes, and often most frameworks, give the very same bits.
        key = derivative, *(x if x is None else x.tobytes() for x in answer.values)
        if key not in (known := _judgements(truth)):
            known[key] = _of_values(truth, derivative, answer, ())
        return known[key]
    except NoDualRule as error:
        reason = f"the reference has no {derivative}: dual numbers cannot pass through {error}"
        return Judgement(Verdict.UNSUPPORTED, reason)


@per_truth
def _judgements(truth: Truth) -> dict[tuple[Derivative | bytes | None, ...], Judgement]:
    return {}


def _of_values(
    truth: Truth, derivative: Derivative, answer: Answer, failed_outputs: Sequence[Array]
) -> Judgement:
    observed = flatten(or_zeros(answer.values, truth.answer(derivative)))
    with np.errstate(all="ignore"):
        if enclosure_of(truth, derivative).is_plain_match(observed):
            return Judgement(Verdict.MATCH, elements=observed.size, judged=observed.size)
        elements = _judge_elements(truth, derivative, observed, list(failed_outputs))
    found = _failure(elements, answer) if elements.open.any() else _passing(elements)
    judged = observed.size - np.count_nonzero(elements.unjudged)
    return replace(found, elements=observed.size, judged=int(judged))


def _passing(elements: Elements) -> Judgement:
    verdict = worst(elements.reasons) if elements.reasons else Verdict.MATCH
    reason = elements.reasons.get(verdict, "")
    return Judgement(
        verdict,
        reason,
        {verdict: elements.lost} if verdict is Verdict.IMPRECISE and elements.lost.any() else {},
        by_rounding=elements.by_rounding,
        after_wrong_value=reason is Reason.WRONG_VALUE,
    )


def _judge_elements(
    truth: Truth, derivative: Derivative, observed: Array, failed_outputs: list[Array]
) -> Elements:
    def against(other: Truth) -> Elements:
        elements = Elements(other, derivative, observed)
        elements.judge(failed_outputs)
        return elements

    own = against(truth)
    zeroed = flushed(truth) if own.open.any() or Verdict.IMPRECISE in own.reasons else None
    if zeroed and zeroed.invalid:  # such as a matrix that is then singular
        own.settle(own.open.copy(), Verdict.UNDEFINED, Reason.SUBNORMAL)
    elif zeroed:
        as_zero = against(zeroed)
        own.settle(~as_zero.open, Verdict.CONVENTION, Reason.SUBNORMAL)
        if not (as_zero.open.any() or Verdict.IMPRECISE in as_zero.reasons):
            own.reasons.pop(Verdict.IMPRECISE, None)
            own.reasons.setdefault(Verdict.CONVENTION, Reason.SUBNORMAL)
    for base in (truth, zeroed) if own.open.any() else ():
        for other in rounding.other_branches(base) if base else ():
            if not against(other).open.any():
                own.settle(own.open.copy(), Verdict.CONVENTION, Reason.OTHER_BRANCH)
                own.by_rounding = True
    return own


def _failure(elements: Elements, answer: Answer) -> Judgement:
    expected = elements.truth.answer(elements.derivative)
    pairs = zip(answer.values, expected, strict=True)
    absent = flatten([np.full(right.shape, value is None) for value, right in pairs])
    nonfinite = ~np.isfinite(elements.observed) & np.isfinite(elements.expected)
    masks = {
        Verdict.MISSING: elements.open & absent,
        Verdict.NONFINITE: elements.open & nonfinite,
        Verdict.WRONG: elements.open & ~absent & ~nonfinite,
    }
    bad = {verdict: mask for verdict, mask in masks.items() if mask.any()}
    reason = f"{Reason.BIAS} of {100 * elements.bias.share:+.2g}%" if elements.bias else ""
    return Judgement(worst(bad), reason, bad, bias=elements.bias)
