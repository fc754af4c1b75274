"""Judges an answer element by element, asking more of the truth only while some are open."""

import contextlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from difftest.derivatives import FORWARD, Derivative
from difftest.dtypes import FLOAT64, Array
from difftest.function.calling import Raised
from difftest.function.kinks import at_kinks
from difftest.function.source import Source, coarsest, precisions
from difftest.function.surroundings import Surroundings, symmetrised
from difftest.judge import bias
from difftest.judge.kinks import ANOTHER
from difftest.judge.reasons import Reason
from difftest.judge.singular import HEADROOM
from difftest.reference.step import flatten, unflatten
from difftest.verdicts import Verdict, worst

CHAIN_RULE = "what the chain rule gives through kinks"

_RAYS = (2, 8, 16, 32)
_FEW = 32  # elements, which more rays may yet explain


@dataclass(frozen=True)
class Ruling:
    verdict: Verdict
    reason: str
    bad: Array  # a mask: the elements that fail, or else those that are imprecise
    expected: Array
    judged: int
    lost: bool = False  # some imprecise element has no digit right
    plain: bool = False  # every element is the truth, rounded


class Judge:
    """`among` masks the elements to look at. `hand_written` is asked only if it matters."""

    def __init__(
        self,
        around: Surroundings,
        derivative: Derivative,
        observed: Array,
        among: Array,
        hand_written: Callable[[], bool],
    ) -> None:
        self.around, self.among, self.hand_written = around, among, hand_written
        self.is_value = derivative is FORWARD
        self.part = around.values if self.is_value else around.gradient
        self.centre, self.observed = around.centre[self.part], observed
        self.error = np.abs(observed - self.centre)
        if not self.is_value and any(own.is_symmetric for own in around.traits):
            self.error = np.abs(symmetrised(observed - self.centre, around.sample, around.traits))
        self._start()

    def _start(self) -> None:
        around = self.around
        self.expected, self.reasons = self.centre, dict[Verdict, str]()
        self.imprecise, self.chosen = np.zeros((2, len(self.centre)), bool)
        plain = around.plain[self.part]
        self.open = self.among & ~(self.error <= plain) & (self.observed != self.centre)
        self.unjudged = (np.abs(self.centre) <= plain) & (self.centre != 0) & ~self.open
        if around.source.is_own and not self.is_value and not around.is_finite:
            self.unjudged |= around.beside_a_nan[self.part] & ~self.open  # it has no slope to show
        if around.source.is_own and not self.is_value and not around.source.precision.half:
            around.extend(1)  # the function's own gradient is not believed where it jumps
            places = np.concatenate([places for places, _ in around.sides]) - self.part.start
            self.open[places[places >= 0]] = True
            self.open &= self.among

    def rule(self, thorough: bool = False) -> Ruling:
        """If `thorough`, an answer is not called imprecise after the first look."""
        before = self.open.size
        for rays in _RAYS if self.open.any() else ():
            self._explain(rays)
            left = int(self.open.sum())
            if not left and not (thorough and self.imprecise.any() and rays < 8):
                break
            if rays >= 8 and left > max(_FEW, before / 2) and not self.chosen.any():
                break
            before = left
        reason = "" if self.open.any() else self._bias()
        return self._ruling(reason)

    def _settle(self, fits: Array, verdict: Verdict, reason: str) -> None:
        if (settled := self.open & fits).any():
            self.open &= ~fits
            self.reasons.setdefault(verdict, reason)
            self.unjudged |= settled & (verdict is Verdict.UNDEFINED)
            self.imprecise |= settled & (verdict is Verdict.IMPRECISE)

    def _explain(self, rays: int) -> None:
        around, part, error = self.around, self.part, self.error
        around.extend(rays)
        self._start()
        self._singular()
        jumps = np.zeros(around.centre.shape, bool)
        jumps[np.concatenate([places for places, _ in around.sides])] = True
        believed = ~(jumps[part] & around.source.is_own & (not self.is_value))
        self.open &= ~(believed & (error <= around.careful()[part]))
        if not self.open.any():
            return
        loose, sure = around.loose()[part], np.zeros(self.open.shape, bool)
        finite = np.isfinite(self.observed)
        if self.is_value:
            self._settle(jumps[part] & finite, Verdict.UNDEFINED, Reason.JUMP)
        elif jumps[part].any():
            kinks = at_kinks(around, self.observed, loose)
            sure, self.expected, self.chosen = kinks.surely_wrong, kinks.middle, kinks.in_play
            if jumps[around.values].any():
                self._settle(kinks.in_play, Verdict.UNDEFINED, Reason.JUMP)
            self._settle(kinks.unsettled, Verdict.UNDEFINED, Reason.UNSETTLED)
            self._settle(
                kinks.valid & (jumps[part] | ~(error <= loose)), Verdict.CONVENTION, ANOTHER
            )
            chained = kinks.in_play & finite & ~kinks.leaks
            if (self.open & chained).any() and rays > 8 and not self.hand_written():
                self._settle(chained, Verdict.CONVENTION, CHAIN_RULE)
        # Where even the room of a match is as large as the answer and its terms, nothing is shown.
        drowned = loose > np.abs(self.centre) + around.terms[part]
        self._settle(believed & (error <= loose) & drowned, Verdict.UNDEFINED, Reason.DROWNED)
        self._settle(believed & (error <= loose), Verdict.IMPRECISE, Reason.SMALL_BESIDE_THE_TERMS)
        if (self.open & finite & ~sure).any():
            reach = around.probe(rays)[part]
            near = (error <= loose + 2 * reach) & (reach > around.careful()[part]) & ~sure
            self._settle(near, Verdict.UNDEFINED, Reason.NEAR_A_KINK)
        if (self.open & finite).any():
            self._settle(
                error <= loose + 2 * np.abs(self._witnessed),
                Verdict.IMPRECISE,
                Reason.AS_THE_REFERENCE,
            )
        if (self.open & finite).any() and not self.is_value and (own := self._own_formula):
            own.extend(min(rays, 8))
            fits = (error <= loose + own.scaled_noise()[part]) & self._is_right_in_float64(own)
            self._settle(fits, Verdict.IMPRECISE, Reason.SMALL_BESIDE_THE_TERMS)

    @cached_property
    def _own_formula(self) -> Surroundings | None:
        """It may round more than the reference's, as attention does that recomputes its weights."""
        around, twin = self.around, self.around.source.twin
        with contextlib.suppress(Raised):
            if twin and around.source.precision is FLOAT64 is not around.dtype:
                source = Source(twin, twin, FLOAT64, FLOAT64, is_own=True)
                own = Surroundings(source, around.sample, around.dtype)
                if (
                    own.centre.shape == around.centre.shape
                    and (self.open & self._is_right_in_float64(own)).any()
                    and coarsest(*precisions(twin, around.sample, around.dtype, True)) is FLOAT64
                ):
                    return own
        return None

    def _is_right_in_float64(self, own: Surroundings) -> Array:
        return np.asarray(np.abs(own.centre[self.part] - self.centre) <= self.error / 1000)

    def _singular(self) -> None:
        around, part, top = self.around, self.part, self.around.dtype.max / HEADROOM
        if not around.is_finite:
            spread = around.beside_a_nan[part] | (~np.isfinite(self.observed) & (not self.is_value))
            self._settle(spread, Verdict.UNDEFINED, Reason.NAN_INPUT)
        self._settle(around.poles[part], Verdict.UNDEFINED, Reason.POLE)
        self._settle(np.abs(self.centre) > top, Verdict.UNDEFINED, Reason.TOO_LARGE)
        values = around.centre[around.values]
        if np.any(np.isfinite(values) & (np.abs(values) > top)):
            self._settle(~np.isfinite(self.observed), Verdict.UNDEFINED, Reason.OUT_OF_RANGE)
        if not around.source.is_own:  # the reference has no answer there either
            both = np.isnan(self.centre) & np.isnan(self.observed)
            self._settle(both, Verdict.UNDEFINED, Reason.OUTSIDE_THE_DOMAIN)

    @cached_property
    def _witnessed(self) -> Array:
        """The error of the reference itself in the answer's dtype. NaN where there is none."""
        around = self.around
        with contextlib.suppress(Raised):
            if (witness := around.source.witness) and (self.is_value or not around.source.is_own):
                run = witness.run(around.sample)
                error = (flatten(run.outputs) if self.is_value else run.gradient) - self.centre
                return np.where(np.isfinite(error), error, np.nan)
        return np.full(self.centre.shape, np.nan)

    def _bias(self) -> str:
        """Opens the elements of an array that are all off the same way, beyond what they share."""
        around, centre, dtype = self.around, self.centre, self.around.dtype
        shares = self.observed / centre - 1
        usable = np.isfinite(shares) & (np.abs(centre) > dtype.tiny / dtype.eps**0.5)
        usable &= self.among & ~self.unjudged & ~self.chosen
        count = len(around.sample.cotangents)
        shapes = around.shapes[:count] if self.is_value else around.shapes[count:]
        for places in map(np.ravel, unflatten(np.arange(centre.size), shapes)):
            places = places[usable[places]]
            if abs(bias.steady(shares[places])) <= bias.least(dtype) or not self._has_many_values():
                continue
            around.extend(2)
            size = np.abs(centre[places])
            sharp = np.fmax(around.slope, around.terms)[self.part][places] <= bias.SHARP * size
            steady = abs(bias.steady(shares[places := places[sharp]]))
            if steady > bias.least(dtype) and steady > bias.least(dtype) + self._shared(places):
                self.open[places] = True
                return f"{Reason.BIAS} of {100 * np.median(shares[places]):+.2g}%"
        return ""

    def _has_many_values(self) -> bool:
        """Equal inputs of a curved function are one sample of its error, however many they are."""
        return len(np.unique(self.around.sample.x[:65536])) >= bias.ENOUGH

    def _shared(self, places: Array) -> float:
        """The bias that rounding can give, where the elements share a factor or a sum."""
        around, centre, dtype = self.around, self.centre[places], self.around.dtype
        unit = dtype.eps / 4 if dtype.half else 32 * dtype.eps
        scale = dtype.eps / around.source.precision.eps * (0.5 if dtype.half else 8)
        found = [abs(bias.steady(np.nan_to_num(self._witnessed[places] / centre)))]
        for number in range(0, 8 if centre.size > 100_000 else 32, 2):
            ray = around.ray(number, scalars=False)
            slope, gap = (
                np.nan_to_num(x[self.part][places] / centre) for x in (ray.slope, ray.gap)
            )
            found.append(unit * abs(bias.steady(slope)) + scale * abs(bias.steady(gap)))
        return max(found) + (0 if dtype.half else max(128 * dtype.eps, 2.0**-31))

    def _ruling(self, reason: str) -> Ruling:
        judged = int((self.among & ~self.unjudged).sum())
        if self.open.any():
            nonfinite = not np.isfinite(self.observed[self.open]).any()
            verdict = Verdict.NONFINITE if nonfinite else Verdict.WRONG
            return Ruling(verdict, reason, self.open, self.expected, judged)
        reasons = dict(self.reasons)
        if judged:
            reasons.pop(Verdict.UNDEFINED, None)
        verdict = worst(reasons or [Verdict.MATCH if judged else Verdict.UNDEFINED])
        reason = reasons.get(verdict, "" if judged else Reason.DROWNED)
        size = np.abs(self.centre)
        lost = self.imprecise & (size > self.around.dtype.tiny) & (self.error >= size / 2)
        plain = not (self.among & (self.error > self.around.plain[self.part] / 4)).any()
        return Ruling(
            verdict, reason, self.imprecise, self.expected, judged, bool(lost.any()), plain
        )
