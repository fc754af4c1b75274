"""What a correct implementation, with bounded rounding at each step, could answer."""

import math
from functools import cached_property, partial
from typing import Any

import numpy as np

from difftest.derivatives import FORWARD, Derivative
from difftest.dtypes import FLOAT64, Array, FloatType
from difftest.judge import kinks, singular
from difftest.judge.linearity import is_curved, only_moves_and_scales
from difftest.judge.memo import per_truth
from difftest.judge.noise import Arithmetic, Flushing, Noise, Overflowing, Stalling, UsualFormulas
from difftest.judge.reasons import Reason
from difftest.judge.rerun import rerun
from difftest.reference.step import RuleError, flatten
from difftest.reference.truth import Truth, derive

FEW, SOME, MANY = 2, 6, 16  # patterns of errors; more are tried while an element is unexplained
_STEP = 2.0**-36  # far above float64's own rounding, and far below any gap in the inputs
_LOOSER = (
    (FEW, Reason.SMALL_BESIDE_THE_TERMS),
    (SOME, Reason.SMALL_BESIDE_THE_TERMS),
    (SOME, Reason.SUMMED),
    (SOME, Reason.UNDERFLOW),
    (MANY, Reason.SMALL_BESIDE_THE_TERMS),
)
_WIDER_AT_MOST = 64  # by more patterns: it would take each of SOME to cancel that far by chance
APPROXIMATION = 2.0**-30  # a library's series may stop here, short of float64's own digits
_STALLS = ((-1,), (1,), (-1, 1), (1, -1))


def units(dtype: FloatType, careful: bool = True) -> float:
    """The error of one step, in eps: of a careful implementation, or of any correct one."""
    if dtype.half:
        return 2 if careful else 3
    return 32 if careful else 256


def plain_radius(centre: Array, dtype: FloatType) -> Array:
    """That of a single step, which takes no evaluation to find."""
    return np.asarray((4 if dtype.half else 32) * (dtype.eps * np.abs(centre) + dtype.tiny))


class Enclosure:
    """Element by element, all flat. Each part is worked out when an answer first needs it."""

    def __init__(self, truth: Truth, derivative: Derivative) -> None:
        self.truth, self.derivative, self.dtype = truth, derivative, truth.case.coarsest
        self.centre = truth.flat(derivative)
        self.plain = plain_radius(self.centre, self.dtype)
        self._reruns: dict[tuple[Any, ...], Array] = {}

    @cached_property
    def unjudged(self) -> dict[Reason, Array]:
        """The elements that have no right answer, or none that the dtype can reach."""
        return singular.unjudged(self.truth, self.derivative)

    @cached_property
    def free(self) -> Array:
        return np.asarray(np.any([np.zeros(self.centre.shape, bool), *self.unjudged.values()], 0))

    @cached_property
    def drowned(self) -> Array:
        """The elements whose rounding may be as large as they are. To agree there shows nothing."""
        if self._is_plainly_stable():
            return np.zeros(self.centre.shape, bool)
        return self.is_drowned_by(self.in_proportion(Noise, FEW))

    @cached_property
    def unknown(self) -> dict[Reason, Array]:
        """The elements at which it shows nothing to agree with the reference, where it has any."""
        found = {**self.unjudged, Reason.DROWNED: self.drowned}
        if self.derivative.order > 1:
            found[Reason.THROUGH_A_KINK] = kinks.on_the_way(self.truth, self.derivative)
        return {reason: mask for reason, mask in found.items() if mask.any()}

    @cached_property
    def seed_size(self) -> float:
        """The largest cotangent times the largest tangent."""
        seeds = self.truth.seeds(self.derivative)
        return float(math.prod(np.abs(flatten(seed)).max(initial=0) for seed in seeds))

    def is_plain_match(self, observed: Array) -> bool:
        """Whether each element is within one rounding, which is too close for a bias to show."""
        close = (1 if self.dtype.half else 32) * self.dtype.eps * np.abs(self.centre)
        within = np.abs(observed - self.centre) <= np.minimum(close, self.dtype.max)
        return bool(within.all()) and not self.unknown

    def is_drowned_by(self, moved: Array) -> Array:
        """Terms of the seeds' size that cancel exactly leave a zero, which can be judged."""
        size, share = np.abs(self.centre), units(self.dtype) * self.dtype.eps
        is_zero = (size <= 64 * FLOAT64.eps * moved / share) & (
            moved <= 16 * share * self.seed_size
        )
        return np.asarray((moved >= np.maximum(size, self.dtype.tiny)) & ~is_zero)

    def radius(self, probes: int = SOME) -> Array:
        """Of a careful implementation. With fewer probes it is no larger."""
        return np.asarray(self.plain + self.moved(Noise, probes))

    def loose(self, reason: Reason, observed: Array, probes: int) -> Array:
        """How far from the centre, on the side of `observed`, a less careful one may be."""
        usual = self.plain + self.moved(UsualFormulas, probes)
        if reason is Reason.SMALL_BESIDE_THE_TERMS:
            return np.asarray(usual)
        side = np.sign(observed - self.centre)
        if reason is Reason.UNDERFLOW:
            return np.asarray(
                usual + np.fmax(np.nan_to_num(side * self._change(Flushing), posinf=0), 0)
            )
        return np.asarray(usual + self.drift(side))

    def drift(self, side: Array) -> Array:
        """How far to one side long sums take the answer, if they are kept in the dtype."""
        drifts = [side * self._change(Stalling, pattern) for pattern in _STALLS]
        return np.asarray(np.fmax(np.fmax.reduce(drifts), 0))

    def flushed(self) -> Array:
        """The answer if every result below the smallest normal number becomes zero."""
        return np.asarray(self.centre + self._change(Flushing))

    def sums_overflow(self) -> Array:
        return np.asarray(np.isnan(self._change(Overflowing)) & np.isfinite(self.centre))

    def losses(self, observed: Array, among: Array) -> dict[Reason, Array]:
        """Looser and looser radii, until they hold these elements of an answer or none is left."""
        error, found = np.abs(observed - self.centre), dict[Reason, Array]()
        left = among & np.isfinite(error)
        for probes, reason in _LOOSER:
            if probes == MANY and left.any():
                left &= error <= _WIDER_AT_MOST * found[reason]
            if left.any():
                found[reason] = self.loose(reason, observed, probes)
                left &= ~(error <= found[reason])
        return found

    def widest(self, observed: Array) -> Array:
        every = self.losses(observed, np.abs(observed - self.centre) > self.radius()).values()
        return np.asarray(np.fmax.reduce([self.radius(), *every]))

    def moved(self, kind: type[Noise], probes: int) -> Array:
        """How far errors of this kind take the truth.

        That is in proportion to the errors, but only while it is small: a cosine stays within 1.
        """
        linear, share = self.in_proportion(kind, probes), self.share(kind)
        large = linear > np.abs(self.centre)
        # The square of a rounding has no slope at a zero, as in the variance of equal values.
        flat = (self.centre == 0) & (
            self.derivative is FORWARD and kind.by_the_book and self._is_curved
        )
        if not (large | flat).any():
            return np.asarray(linear)
        tried = np.max([np.abs(self._change(kind, n, share, share)) for n in range(probes)], axis=0)
        squared = np.where(flat & (tried <= self._largest_square(share)), tried, 0.0)
        return np.asarray(np.fmax(np.where(large, np.fmin(linear, 4 * tried), linear), squared))

    def share(self, kind: type[Noise]) -> float:
        share = units(self.dtype, careful=not kind.by_the_book) * self.dtype.eps
        if kind.by_the_book and self._is_curved:
            return max(share, APPROXIMATION)
        return share

    def in_proportion(self, kind: type[Noise], probes: int) -> Array:
        slopes = [np.abs(self.slope(kind, number)) for number in range(probes)]
        return np.asarray(self.share(kind) * np.max(slopes, axis=0))

    def slope(self, kind: type[Noise], number: int) -> Array:
        """How far one pattern of errors moves the truth, for each unit of them.

        A steep one may be a jump at a kink, which must not count. It is then taken between two
        points that are both off the case's own. If the truth falls away at both, they have stepped
        over a pole, whose distance gives the slope.
        """
        centre, near = self.centre, self._change(kind, number, _STEP, self.share(kind))
        if (np.abs(near) > _STEP * self._steep).any():
            far = self._change(kind, number, 2 * _STEP, self.share(kind))
            fall = np.abs(centre / (centre + near))
            at_pole = (fall > 4) & (np.abs(centre + near) > 1.5 * np.abs(centre + far))
            near = np.where(at_pole & self.truth.elementwise, centre * fall, far - near)
        return np.where(np.isfinite(near), near / _STEP, 0.0)

    def _largest_square(self, share: float) -> float:
        """A larger change is a jump."""
        values = np.abs(flatten(self.truth.tape.values))
        return float(np.square(4 * share * values.max(initial=0, where=np.isfinite(values))))

    @cached_property
    def _is_curved(self) -> bool:
        return any(is_curved(self.truth, step) for step in self.truth.tape.steps)

    @cached_property
    def _steep(self) -> Array:
        size = np.where(np.isfinite(self.centre), np.abs(self.centre), 0.0)
        return np.asarray(1e3 * (size + (0 if self.truth.elementwise else np.median(size))))

    def _change(self, kind: type[Arithmetic], *how: Any) -> Array:
        if (key := (kind, *how)) not in self._reruns:
            found = rerun(self.truth, self.derivative, partial(kind, self.dtype, *how))
            self._reruns[key] = found - self.centre
        return self._reruns[key]

    def _is_plainly_stable(self) -> bool:
        """By one evaluation, since most cases are."""
        tape, noise = self.truth.tape, Noise(self.dtype, 1, _STEP, self.share(Noise))
        if not self.centre.size or all(step.spec.exact for step in tape.steps):
            return True
        if self.derivative.order and only_moves_and_scales(self.truth):
            return True

        def disturb(slot: int, value: Array) -> Array:
            return noise.passed(value, lambda: np.abs(value))

        try:
            moved = derive(
                tape.replay(disturb=disturb), self.truth.case, self.derivative, True, disturb
            )
        except RuleError:
            return False
        change = np.abs(flatten(moved) - self.centre) / _STEP * units(self.dtype) * self.dtype.eps
        return not (4 * change > np.maximum(np.abs(self.centre), self.dtype.tiny)).any()


@per_truth
def enclosure_of(truth: Truth, derivative: Derivative) -> Enclosure:
    return Enclosure(truth, derivative)
