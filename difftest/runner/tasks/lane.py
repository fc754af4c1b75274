"""How far one spelling on one target has come through its allowance."""

import math
from dataclasses import dataclass
from functools import cached_property

from difftest.cases.model import Signature
from difftest.cases.values import KINDS, a_third, of_each_size, of_further_sizes
from difftest.profiles import NIGHTLY, QUICK, SMOKE
from difftest.runner.detours import Itinerary
from difftest.runner.plan import Allowance
from difftest.workers.config import RunConfig

_HEAVIEST = {SMOKE: 4, QUICK: 7, NIGHTLY: math.inf}  # weights of a program
MAX_DEATHS = 6  # signatures in a row that kill or hang the worker, before a target is given up


@dataclass
class Lane:
    """One spelling on one target."""

    config: RunConfig
    allowance: Allowance
    taken: int = 0
    spent: float = 0  # the signatures taken, each by the root of its weight
    value_sets: int = 0  # of the signatures taken
    deaths: int = 0
    offset: float = 0  # below 1: it staggers the targets that get only a signature or two

    @cached_property
    def itinerary(self) -> Itinerary:
        return Itinerary(self.allowance, self.config.target, self.config.forced)

    @property
    def wants_more(self) -> bool:
        allowance = self.allowance
        is_short = self.spent < allowance.reach or self.value_sets < allowance.least_values
        return is_short and self.deaths < MAX_DEATHS

    def affords(self, signature: Signature) -> bool:
        """PyTorch may take a minute to trace deep control flow, in which ten programs would run."""
        allowance, request = self.allowance, self.allowance.request
        if -signature.index > allowance.small:
            return False
        most = _HEAVIEST[request.profile if self.spent < allowance.signatures else SMOKE]
        return bool(request.signatures) or allowance.cost.weight(signature.program) <= most

    @property
    def position(self) -> float:
        """Of its next signature among all that it gets, from 0 to below 1."""
        return min((self.spent + self.offset) / (self.allowance.signatures or 1), 0.99)

    @property
    def only_glances(self) -> bool:
        """Whether it has come to the signatures that get a few value sets, in one variant."""
        return self.allowance.is_glancing and self.spent >= self.allowance.signatures

    def numbers_of_value_sets(
        self, signature: Signature, count: int
    ) -> tuple[list[int], list[int]]:
        """For the dtype and derivative whose turn it is, and for a glance at the others."""
        inputs = signature.inputs
        numbers, few = [*range(count)], [n for n in of_each_size(inputs) if n < count]
        if signature.is_small and count >= len(KINDS):
            numbers, few = numbers + of_further_sizes(inputs), a_third(inputs, signature.index)
        return few if self.only_glances else numbers, few
