"""Judges each element of an answer against one truth."""

import numpy as np

from difftest.derivatives import FORWARD, HVP, VJP, Derivative
from difftest.dtypes import Array
from difftest.judge import kinks, many_ties, rounding, singular, tolerance
from difftest.reference.step import flatten
from difftest.reference.truth import Truth
from difftest.verdicts import Verdict

NEAR_A_KINK = "within rounding of a kink or a boundary"
WRONG_VALUE = "the forward value is wrong"
TOO_MANY = "too many ties to tell"
UNSETTLED = "within the bounds of the subgradients, but not shown to be one"


class Elements:
    """Each element starts open, and the first explanation that fits settles it."""

    def __init__(self, truth: Truth, derivative: Derivative, observed: Array) -> None:
        self.truth, self.derivative, self.observed = truth, derivative, observed
        self.expected = truth.flat(derivative)
        self.error = np.abs(observed - self.expected)
        self.open = np.ones(observed.shape, bool)
        self.reasons: dict[Verdict, str] = {}  # the first for each verdict that some element got
        self.by_rounding = False

    def settle(self, fits: Array, verdict: Verdict, reason: str) -> None:
        if (self.open & fits).any():
            self.open &= ~fits
            self.reasons.setdefault(verdict, reason)

    def judge(self, failed_outputs: list[Array]) -> None:
        """What is still open afterwards has failed."""
        explanations = (self._equal, self._close, self._singular, self._imprecise, self._rounded)
        for explain in explanations:
            if self.open.any():
                explain()
        if failed_outputs and self.open.any():
            depends = singular.reach(self.truth, self.derivative, failed_outputs)
            self.settle(depends, Verdict.UNDEFINED, WRONG_VALUE)

    def _equal(self) -> None:
        dtype, observed, expected = self.truth.case.coarsest, self.observed, self.expected
        self.open = ~(self.error <= tolerance.plain_tolerance(expected, dtype)) | np.isinf(expected)
        if self.open.any():
            both_nan = np.isnan(observed) & np.isnan(expected)
            self.open &= ~(both_nan | (observed == dtype.round(expected)))
        if self.derivative != FORWARD and not np.isfinite(flatten(self.truth.tape.values)).all():
            # Agreeing with the reference means nothing where there is no derivative.
            nan = singular.reads_nan(self.truth, self.derivative)
            if nan.size and (nan | np.isnan(expected)).all():
                self.reasons[Verdict.UNDEFINED] = (
                    "a NaN input" if nan.any() else "outside the domain"
                )

    def _close(self) -> None:
        error, top = self.error, self.truth.case.coarsest.max
        # Rounding may carry a value that is next to the largest over into infinity.
        error = np.where(
            np.isinf(self.observed), np.abs(np.sign(self.observed) * top - self.expected), error
        )
        edge = np.isfinite(self.observed) | (np.abs(self.expected) > top / 2)
        comparable = edge & np.isfinite(self.expected) & ~np.isnan(error)
        for probes in range(1, tolerance.PROBES + 1):
            if (self.open & comparable).any():
                room = tolerance.match_tolerance(self.truth, self.derivative, probes)
                self.open &= ~((error <= room) & comparable)

    def _singular(self) -> None:
        truth, derivative = self.truth, self.derivative
        if np.isnan(self.observed[self.open]).any():
            leaked = singular.zero_times_nan(truth, derivative) & np.isnan(self.observed)
            given = singular.reads_nan(truth, derivative)
            self.settle(leaked & ~given, Verdict.CONVENTION, "0 times NaN is NaN")
        for reason, fits in singular.undefined(truth, derivative).items():
            self.settle(fits, Verdict.UNDEFINED, reason)

    def _imprecise(self) -> None:
        losses = tolerance.accuracy_losses(self.truth, self.derivative)
        loss = np.max([*losses.values()], axis=0)
        # The search for kinks is costly. Where an op selects, a choice may look like a small loss.
        selects = any(step.spec.exact for step in self.truth.tape.steps)
        if self.derivative != FORWARD and (selects or (self.open & ~(self.error <= loss)).any()):
            self._at_kinks(loss)
        for reason, room in losses.items():
            fits = (self.error <= room) | np.isinf(room)
            self.settle(fits & np.isfinite(self.expected), Verdict.IMPRECISE, reason)

    def _at_kinks(self, loss: Array) -> None:
        truth, derivative, observed = self.truth, self.derivative, self.observed
        if derivative == HVP:
            self.settle(kinks.at_first_order_kink(truth), Verdict.UNDEFINED, "the gradient jumps")
        touched = kinks.touched(truth, derivative)
        if touched.any() or kinks.kinked(truth):
            exact = tolerance.match_tolerance(truth, derivative)
            if touched.any() and (name := kinks.name_choice(truth, derivative, observed, exact)):
                self.settle(touched & np.isfinite(observed), Verdict.CONVENTION, name)
            if (self.open & ~(self.error <= loss)).any():
                self._within_the_set(touched, np.fmax(exact, loss))
        if (self.open & ~(self.error <= loss)).any():
            self.settle(kinks.at_jump(truth, derivative), Verdict.UNDEFINED, "a jump")

    def _within_the_set(self, touched: Array, room: Array) -> None:
        truth, derivative, observed = self.truth, self.derivative, self.observed
        one_slope = truth.elementwise and sum(sum(s.active) for s in truth.tape.steps) == 1
        if derivative == HVP or (one_slope and observed.size == truth.tape.forward()[0].size):
            sides = [self.expected, *kinks.limits(truth, derivative).values()]
            room = room + 4 * truth.case.coarsest.eps * np.abs(sides).max(axis=0)
            between = (observed >= np.min(sides, 0) - room) & (observed <= np.max(sides, 0) + room)
            self.settle(touched & between, Verdict.CONVENTION, kinks.ANOTHER)
            return
        judged = ~np.any([*singular.undefined(truth, derivative).values()], axis=0)
        wider = np.nan_to_num(room + tolerance.plain_tolerance(observed, truth.case.coarsest))
        sure = many_ties.surely_outside(truth, derivative, observed, wider)
        simple = derivative == VJP and len(kinks.kinked(truth)) == 1 and not truth.elementwise
        if simple and (sure & judged).any():  # that settles it, without a linear program
            self.settle(~sure & ~(self.error <= room), Verdict.UNDEFINED, UNSETTLED)
            return
        from difftest.judge import choices, subgradients  # SciPy is slow to import

        listed = choices.choices_of(truth)
        if listed is None or (listed.changes.nnz > choices.MAX_ENTRIES and not truth.elementwise):
            self.settle(~sure & ~(self.error <= room), Verdict.UNDEFINED, TOO_MANY)
            return
        query = subgradients.Query(truth, derivative, observed, wider, judged)
        outside = subgradients.outside_the_set(query, listed)
        if outside is None:
            self.settle(np.isfinite(observed), Verdict.UNDEFINED, UNSETTLED)
        elif truth.elementwise or not outside.any():
            self.settle(~outside & (self.error > room), Verdict.CONVENTION, kinks.ANOTHER)

    def _rounded(self) -> None:
        found = rounding.unstable(self.truth, self.derivative)
        before = self.open.sum()
        self.settle(found.overflows, Verdict.UNDEFINED, singular.OUT_OF_RANGE)
        self.settle(self.error <= found.reach, Verdict.UNDEFINED, NEAR_A_KINK)
        if self.open.any() and self.derivative != FORWARD:
            room = tolerance.match_tolerance(self.truth, self.derivative)
            within = self.error <= rounding.inside_ops(self.truth, self.derivative) + room
            exactly_at = kinks.touched(self.truth, self.derivative)
            self.settle(within & ~exactly_at, Verdict.UNDEFINED, NEAR_A_KINK)
            for rounded in rounding.with_rounded_ties(self.truth):
                if kinks.kinked(rounded):
                    other = Elements(rounded, self.derivative, self.observed)
                    other._equal()
                    other._imprecise()
                    self.settle(~other.open, Verdict.UNDEFINED, NEAR_A_KINK)
        self.by_rounding = bool(self.open.sum() < before)
