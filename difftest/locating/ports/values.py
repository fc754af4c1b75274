"""Where the values of a port and its reference first differ."""

from collections.abc import Iterator
from typing import NamedTuple

from difftest.derivatives import FORWARD
from difftest.locating.ports.pairing import Pairing, Side, site_at, unordered_distance
from difftest.locating.ports.variants import Variant, epsilons, variants
from difftest.locating.suspect import Suspect, listed, site_of
from difftest.results.inspection import Kind
from difftest.targets.passes import Operation, Value
from difftest.verdicts import Verdict


class _Parting(NamedTuple):
    side: Side
    own: Operation  # of that side
    other: Operation


def explained(pairing: Pairing, gap: float) -> Suspect | None:
    """The first op that would give one of the other side's values, with one thing changed.

    Its model is patched to give that value from then on, so that the next difference shows.
    """
    for side in pairing.reference, pairing.port:
        other = pairing.other(side)
        astray = pairing.astray(other)
        small = [x for operation in astray for x in epsilons(other, operation)]
        for operation in pairing.partings(side):
            for variant in variants(side, operation, small):
                equal = other.equal_to(variant.output, pairing.tolerance)
                if met := next((value for value in equal if value.producer in astray), None):
                    side.model.patches[operation.index] = variant.output
                    parting = _Parting(side, operation, _doer(pairing, other, met, variant))
                    own = f"{side.model.word.capitalize()} has {variant.own}"
                    reason = f"{own}, and {other.model.word} has {variant.other}.{variant.remark}"
                    return _suspect(pairing, parting, reason, gap)
    return None


def _doer(pairing: Pairing, side: Side, met: Value, variant: Variant) -> Operation:
    """Of the steps to a value, that which has the epsilon or meets the weight, else the first."""
    steps = [op for op in pairing.astray(side, [met]) if any(v.carries for v in op.inputs)]
    holding = [op for op in steps if variant.epsilon in epsilons(side, op)]
    meeting = [op for op in steps if variant.is_of_a_weight and len(op.inputs) > 1]
    return (holding or meeting or steps)[0]


def unexplained(pairing: Pairing, gap: float) -> Suspect:
    """Of the values that are made from agreeing ones, that which has the closest counterpart."""
    nearest = min(_near_misses(pairing), key=lambda miss: miss[0], default=None)
    if not nearest:
        sides = pairing.port, pairing.reference
        own, other = ((pairing.partings(s) or s.recorded.operations[-1:])[0] for s in sides)
        reason = "The values first differ here."
        if not pairing.astray(pairing.port):
            reason = "The outputs hold the same values, in another order."
        return _suspect(pairing, _Parting(pairing.port, own, other), reason, gap)
    off, parting = nearest
    reason = f"The values first differ here, by {off:.1e} of their size."
    weights = (v for v in parting.own.inputs if v.origin is not None and v.carries)
    if alone := [v.name or "a constant" for v in weights if not pairing.partners(parting.side, v)]:
        reason += f" Only {parting.side.model.word} has the values of {listed(alone)}."
    return _suspect(pairing, parting, reason, gap)


def _near_misses(pairing: Pairing) -> Iterator[tuple[float, _Parting]]:
    for side in pairing.reference, pairing.port:
        other = pairing.other(side)
        astray = set(pairing.astray(other))
        for operation in pairing.partings(side):
            out = side.read(operation.outputs[0])
            for value in other.of_size(out.size):
                if value.producer and value.producer in astray:
                    off = unordered_distance(out, other.read(value))
                    yield off, _Parting(side, operation, value.producer)


def _suspect(pairing: Pairing, parting: _Parting, reason: str, gap: float) -> Suspect:
    side, own, other = parting
    agreed = pairing.last_agreed(side, own)
    sites = agreed and (site_at(agreed[0], own), site_at(agreed[1], other))
    if side is pairing.reference:
        own, other, sites = other, own, sites and (sites[1], sites[0])
    return Suspect(
        site_of(own),
        Kind.PORT,
        Verdict.WRONG,
        f"{reason} The outputs differ by {gap:.1e} of their size.",
        FORWARD,
        counterpart=site_of(other),
        agreed=sites,
    )
