"""Where the gradients of a port and its reference part, though their outputs agree."""

from collections.abc import Iterator

import numpy as np

from difftest.dtypes import Array
from difftest.locating.ports.pairing import Pairing, Side, distance, site_at, unordered_distance
from difftest.locating.suspect import Suspect, listed, site_of
from difftest.results.inspection import Kind
from difftest.targets.passes import Operation, Value
from difftest.verdicts import Verdict

_TIES = " They differ only at ties or kinks, where each follows its own convention."


class Gradients:
    def __init__(self, pairing: Pairing) -> None:
        self.pairing, self.port, self.reference = pairing, pairing.port, pairing.reference
        self.bound = max(100 * pairing.tolerance, 1e-6)
        leaves = (value for value in self.port.recorded.outside if value.carries)
        self.paired = [v for v in leaves if any(p.carries for p in pairing.partners(self.port, v))]
        lengths = (np.linalg.norm(_cotangent(self.port, value)) for value in self.paired)
        self.noise = 1e-12 * max(lengths, default=0.0)  # of a gradient that is zero on paper
        self.spoilt = [value for value in self.paired if self._differs(value)]

    def notes(self, gap: float) -> Iterator[str]:
        if alone := [v.name for v in self.port.recorded.parameters if v not in self.paired]:
            yield f"Not compared, as the reference has no equal: the gradients of {listed(alone)}."
        if not self.spoilt:
            yield (
                f"The port agrees with the reference: its outputs to {max(gap, 1e-16):.0e}, and "
                f"{len(self.paired)} gradients to {self.bound:.0e}."
            )

    def suspects(self) -> Iterator[Suspect]:
        """From the parameters whose gradients differ, on to the last value whose gradients do."""
        consumers = self.port.recorded.consumers()
        waiting, reached = list(self.spoilt), set(self.spoilt)
        while waiting:
            for out in (o for op in consumers.get(waiting.pop(), ()) for o in op.outputs):
                if out.carries and out not in reached and self._differs(out) is not False:
                    reached.add(out)
                    waiting.append(out)
        if reached:
            yield self._suspect(max(filter(self._differs, reached), key=lambda value: value.time))

    def _differs(self, value: Value) -> bool | None:
        """None if the reference has no such value. Any equal intermediate of the port may agree."""
        port, pairing = self.port, self.pairing
        others = [_cotangent(self.reference, p) for p in pairing.partners(port, value)]
        if not others:
            return None
        equal = port.equal_to(port.read(value), pairing.tolerance) if value.producer else []
        owns = (
            _cotangent(port, v) for v in (value, *equal) if v is value or (v.carries and v.producer)
        )
        return not any(self._agree(own, other) for own in owns for other in others)

    def _agree(self, first: Array, second: Array) -> bool:
        is_noise = max(np.linalg.norm(first), np.linalg.norm(second)) <= self.noise
        return bool(is_noise or unordered_distance(first, second) <= self.bound)

    def _suspect(self, value: Value) -> Suspect:
        """The gradients agree after the op that takes this value, and not before it."""
        partner = self.pairing.partners(self.port, value)[-1]
        own, other = _taker(self.port, value), _taker(self.reference, partner)
        names = tuple(one.name or "an input" for one in self.spoilt)
        reason = f"The outputs agree, but the gradients of {listed(names)} do not. They part here."
        is_tied = not (own.rule or other.rule) and self._differ_at_ties(own, value, partner)
        later = (
            self.pairing.partners(self.port, v) for v in own.outputs if self._differs(v) is False
        )
        return Suspect(
            site_of(own),
            Kind.PORT,
            Verdict.INCONSISTENT if is_tied else Verdict.WRONG,
            reason + _TIES * is_tied,
            parameters=names,
            counterpart=site_of(other),
            agreed=next(((site_of(own), site_at(found[0], other)) for found in later), None),
        )

    def _differ_at_ties(self, operation: Operation, value: Value, partner: Value) -> bool:
        """Each such element is 0, or equals another of the op's elements or numbers."""
        port, x, same = self.port, self.port.read(value), self.reference.read(partner)
        if x.shape != same.shape or distance(x, same) > self.pairing.tolerance:
            return False
        first, second = _cotangent(port, value), _cotangent(self.reference, partner)
        off = np.abs(first - second) > self.bound * np.fmax(np.abs(first), np.abs(second)).max()
        others = [port.read(v).ravel() for v in operation.inputs if v.is_float and v is not value]
        distinct, counts = np.unique(x, return_counts=True)
        special = np.concatenate([[0, *operation.numbers], distinct[counts > 1], *others])
        return bool(off.any() and np.isin(x[off], special).all())


def _cotangent(side: Side, value: Value) -> Array:
    g = value.cotangent
    return np.zeros(value.tensor.shape) if g is None else side.model.recorder.bridge.read(g)


def _taker(side: Side, value: Value) -> Operation:
    """Of the ops that take a value, one that stops its gradient or has a rule comes first."""
    takers = side.recorded.consumers().get(value, [])
    takers = [op for op in takers if any(out.is_float for out in op.outputs)]
    odd = [op for op in takers if op.rule or not any(out.carries for out in op.outputs)]
    return (odd or takers or side.recorded.operations[-1:])[0]
