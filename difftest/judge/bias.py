"""An error that many elements share is not rounding, though each alone might be."""

from dataclasses import dataclass

import numpy as np

from difftest.derivatives import FORWARD
from difftest.dtypes import Array, FloatType
from difftest.judge import kinks
from difftest.judge.dependence import with_unit_seeds
from difftest.judge.enclosure import Enclosure
from difftest.judge.linearity import is_curved
from difftest.judge.noise import InnerNoise, Noise, PartialSums
from difftest.reference.step import flatten, unflatten
from difftest.reference.truth import derive

ENOUGH = 8
_PROBES = 6
_THOROUGH = 32  # patterns, for a few factors that happen to be rounded the same way
_ROUNDINGS = (InnerNoise, _PROBES), (InnerNoise, _THOROUGH), (PartialSums, _PROBES)
_RESIDUE = 2.0**-40  # of the terms
_LENGTH = 2  # eps: XLA's float16 eigenvectors have squared lengths that spread by 0.85 eps
SHARP = 8  # roundings; an element that magnifies them more than this says little


@dataclass(frozen=True)
class Bias:
    elements: Array  # a flat mask of the answer
    share: float  # their median of observed over expected, less 1
    allowed: float


def find(enclosure: Enclosure, observed: Array) -> Bias | None:
    """Each array of the answer is looked at by itself."""
    centre, dtype = enclosure.centre, enclosure.dtype
    shares = observed / centre - 1
    if np.count_nonzero(np.abs(shares) > least(dtype)) < ENOUGH // 2:
        return None
    usable = np.isfinite(shares) & (np.abs(centre) > dtype.tiny / dtype.eps**0.5)
    shapes = [part.shape for part in enclosure.truth.answer(enclosure.derivative)]
    for places in map(np.ravel, unflatten(np.arange(centre.size), shapes)):
        if abs(steady(shares[places[usable[places]]])) <= least(dtype):
            continue
        slopes = _slopes(enclosure, InnerNoise, _PROBES)
        sharp = usable & ~enclosure.free & (np.abs(slopes).max(axis=0) <= SHARP)
        # Where terms cancel to zero, the reference leaves its own rounding, which all may lack.
        sharp &= np.abs(centre) > _RESIDUE * np.abs(enclosure.slope(Noise, 1))
        if enclosure.derivative.order:
            sharp &= ~kinks.touched(enclosure.truth, enclosure.derivative)
        places = _unlike(enclosure, places[sharp[places]])
        if abs(found := steady(shares[places])) <= least(dtype):
            continue
        for kind, probes in _ROUNDINGS:
            slopes = _slopes(enclosure, kind, probes)
            allowed = least(dtype) + _shared_rounding(enclosure, places, slopes, np.sign(found))
            if abs(found) <= allowed:
                break
        else:
            return Bias(
                np.isin(np.arange(centre.size), places), float(np.median(shares[places])), allowed
            )
    return None


def least(dtype: FloatType) -> float:
    """A smaller share is no bias."""
    return (1.5 if dtype.half else 64) * dtype.eps


def _slopes(enclosure: Enclosure, kind: type[Noise], probes: int) -> Array:
    """For each pattern of errors, the share by which one unit of them moves each element."""
    slopes = [enclosure.slope(kind, number) for number in range(1, probes + 1)]
    return np.asarray(slopes / enclosure.centre)


def _unlike(enclosure: Enclosure, places: Array) -> Array:
    """Equal inputs of a curved function are one sample of its error, however many they are."""
    truth = enclosure.truth
    if not (truth.elementwise and any(is_curved(truth, step) for step in truth.tape.steps)):
        return places
    slopes = flatten(derive(truth.tape, with_unit_seeds(truth.case), enclosure.derivative))
    values = len(np.unique(enclosure.dtype.round(slopes[places])))
    outputs = len(np.unique(enclosure.dtype.round(truth.flat(FORWARD))))
    return places if max(values, outputs) >= ENOUGH else places[:0]


def steady(shares: Array) -> float:
    """The least that three quarters of the elements are off by, in one direction."""
    if shares.size < ENOUGH:
        return 0.0
    low, high = np.quantile(shares, (0.25, 0.75))
    return float(max(low, 0) + min(high, 0))


def _shared_rounding(enclosure: Enclosure, places: Array, slopes: Array, sign: float) -> float:
    """The bias that rounding can give, where the elements share a factor or a sum."""
    centre, dtype = enclosure.centre[places], enclosure.dtype
    unit = dtype.eps / 4 if dtype.half else 32 * dtype.eps
    rounding = unit * max(abs(steady(slope[places])) for slope in slopes)
    rounding += 0 if dtype.half else enclosure.share(InnerNoise) / 2
    if dtype.half and any(step.spec.normwise for step in enclosure.truth.tape.steps):
        rounding += _LENGTH * dtype.eps  # a factorisation's rotations scale a whole vector
    drift = enclosure.drift(sign * np.sign(enclosure.centre))[places] / np.abs(centre)
    return rounding + steady(drift) + abs(steady(_by_constants(enclosure)[places] / centre))


def _by_constants(enclosure: Enclosure) -> Array:
    """How far the truth moves once the program's constants are rounded."""
    truth, tape = enclosure.truth, enclosure.truth.tape
    rounded = tape.replay(
        disturb=lambda slot, x: enclosure.dtype.round(x) if slot in tape.constants else x
    )
    return np.asarray(flatten(derive(rounded, truth.case, enclosure.derivative)) - enclosure.centre)
