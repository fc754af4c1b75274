"""The derivatives that can be checked.

A new one is a member here, its mathematics in `reference/tape.py`, and a harness in each target
that has it.
"""

from enum import StrEnum
from typing import Self


class Seed(StrEnum):
    """A direction that a derivative is taken along. The words are a harness's parameters."""

    COTANGENTS = "cotangents"  # one for each output
    TANGENTS = "tangents"  # one for each float input


class Derivative(StrEnum):
    """Each is checked with the help of those above it. Its word is stored, and is part of ids."""

    subject: str  # what a sentence calls it
    seeds: tuple[Seed, ...]  # one for each time that it differentiates, the innermost first
    turns: tuple[int, ...]  # its places in the rotation that a run's signatures go through

    FORWARD = "forward", "value", (), ()
    VJP = "vjp", "gradient", (Seed.COTANGENTS,), (0, 2, 4)
    JVP = "jvp", "jvp", (Seed.TANGENTS,), (1,)
    HVP = "hvp", "second derivative", (Seed.COTANGENTS, Seed.TANGENTS), (3,)
    JVP2 = "jvp2", "jvp of the jvp", (Seed.TANGENTS, Seed.TANGENTS), ()
    THIRD = "third", "third derivative", (Seed.COTANGENTS, Seed.TANGENTS, Seed.TANGENTS), ()

    def __new__(
        cls, word: str, subject: str = "", seeds: tuple[Seed, ...] = (), turns: tuple[int, ...] = ()
    ) -> Self:
        member = str.__new__(cls, word)
        member._value_, member.subject, member.seeds, member.turns = word, subject, seeds, turns
        return member

    def __repr__(self) -> str:
        """To a plugin it is a plain string, which it may write into source."""
        return repr(self.value)

    @property
    def order(self) -> int:
        return len(self.seeds)

    @property
    def by_input(self) -> bool:
        """Whether it has an array for each float input, and not for each output."""
        return Seed.COTANGENTS in self.seeds

    @property
    def is_nested(self) -> bool:
        """Whether it goes along the tangents twice."""
        return self.seeds.count(Seed.TANGENTS) > 1

    @property
    def below(self) -> tuple["Derivative", ...]:
        """Those that it rests on, so that it is wrong or lacking where they are."""
        return {HVP: (VJP,), JVP2: (JVP, HVP), THIRD: (VJP, HVP)}.get(self, ())

    @property
    def earlier(self) -> tuple["Derivative", ...]:
        every = tuple(Derivative)
        return every[: every.index(self)]


FORWARD, VJP, JVP, HVP = Derivative.FORWARD, Derivative.VJP, Derivative.JVP, Derivative.HVP
JVP2, THIRD = Derivative.JVP2, Derivative.THIRD
DERIVATIVES = tuple(derivative for derivative in Derivative if derivative.order)
WORDS = tuple(map(str, DERIVATIVES))  # what a user may ask for
