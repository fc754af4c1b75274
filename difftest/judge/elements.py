"""Judges each element of an answer against one truth."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from difftest.derivatives import FORWARD, VJP, Derivative
from difftest.dtypes import Array
from difftest.judge import bias, equal_elements, kinks, leaks, many_ties, picks, rounding
from difftest.judge.bias import Bias
from difftest.judge.enclosure import FEW, SOME, enclosure_of, plain_radius
from difftest.judge.reasons import Reason
from difftest.reference.linear import unbroadcast
from difftest.reference.step import flatten
from difftest.reference.truth import Truth
from difftest.verdicts import Verdict

_ANY_CHOICE = (Reason.NAN_INPUT, Reason.INFINITE_INPUT)


class Elements:
    """Each element starts open, and the first explanation that fits settles it."""

    def __init__(self, truth: Truth, derivative: Derivative, observed: Array) -> None:
        self.truth, self.derivative, self.observed = truth, derivative, observed
        self.enclosure = enclosure_of(truth, derivative)
        self.expected = self.enclosure.centre
        self.error = np.abs(observed - self.expected)
        self.open = np.ones(observed.shape, bool)
        self.unjudged = np.zeros(observed.shape, bool)
        self.chosen = np.zeros(observed.shape, bool)  # at a kink, otherwise than the reference
        self.lost = np.zeros(observed.shape, bool)  # imprecise, with no digit right
        self.reasons: dict[Verdict, str] = {}  # the first for each verdict that some element got
        self.bias: Bias | None = None
        self.by_rounding = False

    def settle(self, fits: Array, verdict: Verdict, reason: str) -> None:
        if (settled := self.open & fits).any():
            self.open &= ~fits
            self.reasons.setdefault(verdict, reason)
            if verdict is Verdict.UNDEFINED:
                self.unjudged |= settled

    def judge(self, failed_outputs: list[Array]) -> None:
        """What is still open afterwards has failed."""
        self._equal()
        if self.open.any():
            self._singular()
        if self.open.any() and not self._picked():
            for explain in self._close, self._imprecise, self._rounded:
                if self.open.any():
                    explain()
        if not self.open.any():
            self._biased()
        if failed_outputs and self.open.any():
            self.settle(
                _after(self.truth, self.derivative, failed_outputs),
                Verdict.UNDEFINED,
                Reason.WRONG_VALUE,
            )
        self._consistent()

    def _equal(self) -> None:
        """Agreeing with the reference shows nothing where the reference cannot know."""
        enclosure, observed, expected = self.enclosure, self.observed, self.expected
        self.open = ~(self.error <= enclosure.plain) | np.isinf(expected)
        if self.open.any():
            both_nan = np.isnan(observed) & np.isnan(expected)
            self.open &= ~(both_nan | (observed == enclosure.dtype.round(expected)))
        if not (unknown := enclosure.unknown):
            return
        self.unjudged = np.any([*unknown.values()], axis=0) & ~self.open
        # What is left must be worth calling a match, and not just zeros beside the rest.
        if self.unjudged.any() and not (~self.unjudged & (expected != 0)).any():
            self.reasons[Verdict.UNDEFINED] = next(
                r for r, mask in unknown.items() if (mask & self.unjudged).any()
            )

    def _singular(self) -> None:
        truth, derivative, unjudged = self.truth, self.derivative, self.enclosure.unjudged
        if np.isnan(self.observed[self.open]).any():
            leaked = leaks.zero_times_nan(truth, derivative) & np.isnan(self.observed)
            self.settle(leaked & ~self.enclosure.free, Verdict.CONVENTION, Reason.ZERO_TIMES_NAN)
        for reason, fits in unjudged.items():
            if reason in (Reason.TOO_LARGE, Reason.OUT_OF_RANGE):
                self._vanished(fits)
                fits = fits & self._may_have_overflowed()
            self.settle(fits, Verdict.UNDEFINED, reason)

    def _may_have_overflowed(self) -> Array:
        """Inside a function of one number, an overflow ends as an infinity, a NaN or a zero."""
        steps, observed = self.truth.tape.steps, self.observed
        alone = self.truth.elementwise and len(steps) == 1 and len(steps[0].inputs) == 1
        fits = np.abs(self.expected) < self.enclosure.dtype.max
        return np.asarray(~(alone & fits & np.isfinite(observed) & (observed != 0)))

    def _vanished(self, among: Array) -> None:
        """The reciprocal of a value next to the largest underflows, though the answer would fit."""
        size, dtype = np.abs(self.expected), self.enclosure.dtype
        lost = self.open & among & (self.observed == 0) & (dtype.tiny < size) & (size < dtype.max)
        if lost.any():
            lost &= self.enclosure.flushed() == 0
            self.lost |= lost
            self.settle(lost, Verdict.IMPRECISE, Reason.UNDERFLOW)

    def _picked(self) -> bool:
        """Whether all that is open lies at the ties of a reduction, and is settled or wrong."""
        if self.derivative != VJP or self.truth.elementwise:
            return False
        if ruling := picks.rule_on(self.truth, self.observed, self.open):
            with self._choosing():
                self.settle(~ruling.wrong, Verdict.CONVENTION, ruling.name)
        return ruling is not None

    def _close(self) -> None:
        enclosure, top = self.enclosure, self.enclosure.dtype.max
        # Rounding may carry a value that is next to the largest over into infinity.
        over = np.isinf(self.observed) & (np.abs(self.expected) > top / 2)
        error = np.where(over, np.abs(np.sign(self.observed) * top - self.expected), self.error)
        for probes in FEW, SOME:
            if (self.open & np.isfinite(error)).any():
                radius = enclosure.radius(probes)
                drowned = enclosure.drowned | enclosure.is_drowned_by(radius - enclosure.plain)
                self.open &= ~(error <= radius) | drowned
        if (self.open & np.isfinite(error)).any():
            before = self.open.sum()
            self.settle(error <= radius, Verdict.UNDEFINED, Reason.DROWNED)
            self.by_rounding |= bool(self.open.sum() < before)

    def _imprecise(self) -> None:
        enclosure, observed = self.enclosure, self.observed
        # The search for kinks is costly. Where an op selects, a choice may look like a small loss.
        selects = any(step.spec.exact for step in self.truth.tape.steps)
        with self._choosing():
            if selects and self.derivative.order == 1:
                self._named_choice()  # which spares the looser radii their many evaluations
        if not self.open.any():
            return
        losses = enclosure.losses(observed, self.open)
        loss = np.fmax.reduce([enclosure.plain, *losses.values()])
        with self._choosing():
            if self.derivative.order and (selects or (self.open & ~(self.error <= loss)).any()):
                self._at_kinks(loss)
        size = np.abs(self.expected)
        scale = np.where(size > enclosure.dtype.tiny, size, max(enclosure.seed_size, 1))
        no_digit = (self.error >= scale / 2) & ~enclosure.drowned
        if selects and self.derivative.order and (self.open & no_digit).any():
            no_digit &= ~kinks.touched(self.truth, self.derivative)  # it may be another choice
        for reason, radius in losses.items():
            fits = self.open & (self.error <= radius)
            self.settle(fits & enclosure.drowned, Verdict.UNDEFINED, Reason.DROWNED)
            if selects and (fits & no_digit).any():  # rounding may have made another choice
                jumped = fits & (self.error <= rounding.unstable(self.truth, self.derivative).reach)
                self.settle(jumped, Verdict.UNDEFINED, Reason.NEAR_A_KINK)
                self.by_rounding |= bool(jumped.any())
                fits &= ~jumped
            self.settle(fits, Verdict.IMPRECISE, reason)
            self.lost |= fits & no_digit & (reason is not Reason.SUMMED)

    @contextmanager
    def _choosing(self) -> Iterator[None]:
        before = self.open.copy()
        yield
        self.chosen |= before & ~self.open & ~self.unjudged

    def _named_choice(self) -> None:
        truth, derivative, observed = self.truth, self.derivative, self.observed
        if ((touched := kinks.touched(truth, derivative)) & self.open).any():
            name = kinks.name_choice(truth, derivative, observed, self.enclosure.radius())
            self.settle(touched & np.isfinite(observed) & bool(name), Verdict.CONVENTION, name)

    def _biased(self) -> None:
        samples = np.where(self.unjudged | self.chosen | self.lost, np.nan, self.observed)
        self.bias = bias.find(self.enclosure, samples)
        if self.bias:
            self.open = self.bias.elements.copy()

    def _consistent(self) -> None:
        if not (self.truth.elementwise and (self.enclosure.unjudged or self.chosen.any())):
            return
        free = [self.enclosure.unjudged.get(reason, self.chosen) for reason in _ANY_CHOICE]
        if self.chosen.any():
            free.append(kinks.touched(self.truth, self.derivative))
        if equal_elements.differ(self.truth, self.derivative, self.observed, np.any(free, axis=0)):
            self.reasons[Verdict.INCONSISTENT] = Reason.EQUAL_ELEMENTS_DIFFER

    def _at_kinks(self, loss: Array) -> None:
        truth, derivative = self.truth, self.derivative
        if derivative.order > 1:
            jumps = kinks.where_a_lower_one_jumps(truth, derivative)
            self.settle(jumps, Verdict.UNDEFINED, Reason.GRADIENT_JUMPS)
        touched = kinks.touched(truth, derivative)
        if touched.any() or kinks.kinked(truth):
            self._named_choice()
            if (self.open & ~(self.error <= loss)).any():
                self._within_the_set(touched, np.fmax(self.enclosure.radius(), loss))
        if (self.open & ~(self.error <= loss)).any():
            self.settle(kinks.at_jump(truth, derivative), Verdict.UNDEFINED, Reason.JUMP)

    def _within_the_set(self, touched: Array, room: Array) -> None:
        truth, derivative, observed = self.truth, self.derivative, self.observed
        one_slope = truth.elementwise and sum(sum(s.active) for s in truth.tape.steps) == 1
        if derivative.order > 1 or (one_slope and observed.size == truth.tape.forward()[0].size):
            sides = [self.expected, *kinks.limits(truth, derivative).values()]
            room = room + 4 * truth.case.coarsest.eps * np.abs(sides).max(axis=0)
            between = (observed >= np.min(sides, 0) - room) & (observed <= np.max(sides, 0) + room)
            self.settle(touched & between, Verdict.CONVENTION, kinks.ANOTHER)
            return
        judged = ~self.enclosure.free
        wider = np.nan_to_num(room + plain_radius(observed, truth.case.coarsest))
        sure = many_ties.surely_outside(truth, derivative, observed, wider)
        simple = derivative == VJP and len(kinks.kinked(truth)) == 1 and not truth.elementwise
        if simple and (sure & judged).any():  # that settles it, without a linear program
            self.settle(~sure & ~(self.error <= room), Verdict.UNDEFINED, Reason.UNSETTLED)
            return
        from difftest.judge import choices, subgradients  # SciPy is slow to import

        listed = choices.choices_of(truth)
        if listed is None or (listed.changes.nnz > choices.MAX_ENTRIES and not truth.elementwise):
            self.settle(~sure & ~(self.error <= room), Verdict.UNDEFINED, Reason.TOO_MANY_TIES)
            return
        query = subgradients.Query(truth, derivative, observed, wider, judged)
        outside = subgradients.outside_the_set(query, listed)
        if outside is None:
            self.settle(np.isfinite(observed), Verdict.UNDEFINED, Reason.UNSETTLED)
        elif truth.elementwise or not outside.any():
            self.settle(~outside & (self.error > room), Verdict.CONVENTION, kinks.ANOTHER)

    def _rounded(self) -> None:
        found = rounding.unstable(self.truth, self.derivative)
        before = self.open.sum()
        if not np.isfinite(self.observed[self.open]).all():
            self.settle(self.enclosure.sums_overflow(), Verdict.UNDEFINED, Reason.OUT_OF_RANGE)
        self.settle(found.overflows, Verdict.UNDEFINED, Reason.OUT_OF_RANGE)
        self.settle(self.error <= found.reach, Verdict.UNDEFINED, Reason.NEAR_A_KINK)
        if self.open.any() and self.derivative != FORWARD:
            room = self.enclosure.radius()
            within = self.error <= rounding.inside_ops(self.truth, self.derivative) + room
            exactly_at = kinks.touched(self.truth, self.derivative)
            self.settle(within & ~exactly_at, Verdict.UNDEFINED, Reason.NEAR_A_KINK)
            for rounded in rounding.with_rounded_ties(self.truth):
                if kinks.kinked(rounded) and not kinks.are_the_same(self.truth, rounded):
                    other = Elements(rounded, self.derivative, self.observed)
                    other._equal()
                    other._imprecise()
                    self.settle(~other.open, Verdict.UNDEFINED, Reason.NEAR_A_KINK)
        self.by_rounding |= bool(self.open.sum() < before)


def _after(truth: Truth, derivative: Derivative, failed_outputs: list[Array]) -> Array:
    """The elements that a wrong value may explain. If ops select, it may have read any input."""
    if not truth.elementwise:
        return np.full(truth.flat(derivative).shape, any(mask.any() for mask in failed_outputs))
    return (
        flatten([unbroadcast(failed_outputs[0] * 1.0, p.shape) for p in truth.answer(derivative)])
        > 0
    )
