"""Plans the detours: further runs of a signature, in other ways or to a further derivative."""

import math
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations, cycle, islice

from difftest import ways
from difftest.cases.values import KINDS
from difftest.checking.another_way import OTHER_FORMULAS
from difftest.derivatives import Derivative
from difftest.profiles import NIGHTLY, SMOKE
from difftest.runner.plan import JUDGING, Allowance
from difftest.targets.model import Mode

VALUES = 3  # value sets of a detour, unless it may use other formulas
_TAME_KINDS = ("ties of two", "one zero", "whole numbers", "negative", "edges", "units", "zeros")
_TAME = [number for number, (kind, _) in enumerate(KINDS) if kind in _TAME_KINDS]
_SHARE = 0.3  # of a target's cost, which its detours add
_UNSHARED = 8  # times the cost of a signature that shares its compile, which a detour cannot
_LOADING = 3  # milliseconds to write and load a source
# Milliseconds for a signature, up to which a nightly run takes every pair of ways, or every way.
_EVERY_PAIR, _EVERY_WAY = 10, 150
_AGAIN = 3  # signatures that a cheap target takes to each further derivative and by each route
_ROUTES = ways.of_aspect(ways.Aspect.ROUTE)
_ALONE = _ROUTES | {ways.SOME_INPUTS, ways.UNUSED_OUTPUT, ways.SECOND_SIZE}
_ALONE |= ways.of_aspect(ways.Aspect.SPELLING, ways.Aspect.MUTATION, ways.Aspect.PRECISION)


@dataclass(frozen=True)
class Detour:
    derivative: Derivative
    ways: frozenset[str] = frozenset()

    @property
    def has_own_formulas(self) -> bool:
        """Then it needs every kind of value."""
        return self.ways <= OTHER_FORMULAS

    def value_sets(self, count: int, turn: int) -> list[int]:
        """Of the first `count`: the ordinary one, and others in turn."""
        if self.has_own_formulas:
            return [*range(count)]
        others = (_TAME[(turn + step) % len(_TAME)] for step in range(VALUES - 1))
        return [0, *(number for number in others if number < count)]

    def dtype(self, allowed: Sequence[str], turn: int) -> str | None:
        """The half dtypes would hide a small error, or be refused."""
        wanted = ("float64", "float32")
        if ways.MIXED_DTYPES in self.ways:
            wanted, allowed = ("float32", "bfloat16"), [d for d in allowed if d != "float64"]
        if ways.AUTOCAST in self.ways:
            allowed = [name for name in allowed if name == "bfloat16"]
        choice = [name for name in wanted if name in allowed] or allowed
        return choice[turn % len(choice)] if choice else None


def ways_of(allowance: Allowance) -> frozenset[str]:
    request, spec = allowance.request, allowance.spec
    basic = frozenset(word for word, way in ways.WAYS.items() if way.is_basic)
    wanted = basic if spec.own_calls else frozenset(ways.WAYS)
    if spec.ways is not None:
        wanted = ways.named(spec.ways) | (basic if ways.NONE not in spec.ways else frozenset())
    wanted = ways.named(request.ways) if request.ways else wanted
    ruled_out = {ways.EXPANDED_INPUT} if request.contiguous else set()
    return (wanted & allowance.mode.options) - ruled_out


def further_of(allowance: Allowance) -> tuple[Derivative, ...]:
    request, spec = allowance.request, allowance.spec
    is_named = request.derivatives or spec.derivatives or spec.own_calls
    is_narrowed = request.ways and ways.ALL not in request.ways
    return () if is_named or is_narrowed else tuple(map(Derivative, allowance.mode.further))


@cache
def every_detour(
    mode: Mode,
    taken: frozenset[str],
    usual: tuple[Derivative, ...],
    further: tuple[Derivative, ...],
) -> tuple[Detour, ...]:
    """Each way for each derivative. Each pair of ways goes with the first that takes both."""
    found = [Detour(derivative) for derivative in further]
    derivatives = sorted({*usual, *further}, key=lambda one: len(one.earlier))
    for group in (*combinations(sorted(taken), 1), *combinations(sorted(taken), 2)):
        own = [d for d in derivatives if all(d in ways.WAYS[way].derivatives for way in group)]
        own = [d for d in own if ways.go_together(group) and mode.writes(d, frozenset(group))]
        found += (Detour(d, frozenset(group)) for d in (own if len(group) == 1 else own[:1]))
    return tuple(found)


class Itinerary:
    """The detours of one spelling on one target, which are dealt out over its signatures."""

    def __init__(self, allowance: Allowance, *key: object) -> None:
        request, cost = allowance.request, allowance.cost
        chance = random.Random(repr((request.seed, *key)))
        taken = ways_of(allowance)
        every = every_detour(allowance.mode, taken, allowance.derivatives, further_of(allowance))
        first, rest = _covering(chance.sample(every, len(every)))
        compiling = cost.signature * (_UNSHARED if allowance.mode.pack > 1 else 1)
        each = compiling + _LOADING + VALUES * (cost.call + JUDGING)
        count = _SHARE * allowance.signatures * allowance.each / each + chance.random()
        is_cheap = cost.signature <= _EVERY_PAIR
        if is_cheap:  # the further derivatives come first
            first.sort(key=lambda detour: bool(detour.ways))
        if request.profile == NIGHTLY and not request.signatures:
            if is_cheap or allowance.depth > 1:
                first += [detour for detour in first if detour.has_own_formulas] * (_AGAIN - 1)
            count = max(count, len(first) * (cost.signature <= _EVERY_WAY))
            count += len(rest) * (is_cheap and allowance.first_spelling)
        self._repeats = bool(ways.among(request.ways))  # what is asked for by name always runs
        for_small = int(allowance.small * allowance.each / each / 2)
        again = [] if self._repeats else [*islice(cycle(first), for_small)]  # on other signatures
        self._waiting = [*first, *again[: for_small // 2], *rest, *again[for_small // 2 :]]
        count += len(again)
        self._for_each = int(count) * (request.profile != SMOKE) / allowance.signatures
        self._dealt = 0

    def next(self, turn: int, possible: Callable[[Detour], bool]) -> list[Detour]:
        """For the spelling's `turn`th signature. What it cannot take waits for a later one."""
        if self._repeats:
            return [*filter(possible, self._waiting)]
        due = math.ceil((turn + 1) * self._for_each - 1e-9) - self._dealt
        chosen: list[Detour] = []
        for detour in self._waiting:
            if len(chosen) < due and detour not in chosen and possible(detour):
                chosen.append(detour)
        for detour in chosen:
            self._waiting.remove(detour)
        self._dealt += len(chosen)
        return chosen


def _covering(detours: Sequence[Detour]) -> tuple[list[Detour], list[Detour]]:
    """A few that have every way with each of its derivatives, and the rest.

    A way that is often refused or cannot be taken would hold its partner back, so it goes alone.
    """
    covered: set[tuple[Derivative, str]] = set()
    first: list[Detour] = []
    rest: list[Detour] = []
    for detour in detours:
        own = {(detour.derivative, way) for way in detour.ways or [""]}
        if own.isdisjoint(covered) and (len(own) == 1 or detour.ways.isdisjoint(_ALONE)):
            first.append(detour)
            covered |= own
        elif len(own) > 1:
            rest.append(detour)
    return first, rest
