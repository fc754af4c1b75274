"""What checking a reference comes to."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from difftest.spec.expression import Expression


@dataclass(frozen=True)
class Verification:
    status: Literal["sound", "inconclusive", "wrong"]
    message: str = ""
    # The reference is off here only since float64 overflows or underflows inside its formula.
    # That is no fault of the spec, but nothing should be judged against this answer.
    unreliable: bool = False
    unsupported: bool = False  # dual numbers cannot pass through a rule; the message says why


SOUND = Verification("sound")
UNDECIDED = Verification("inconclusive", "a pole, a jump, or values that differences cannot follow")


def blame(line: Expression, fault: str, evidence: str = "") -> Verification:
    """The first line of the message is the fault, and the rest is evidence."""
    return Verification("wrong", f"{line.where}: `{line.text}` {fault}\n{evidence}".rstrip())


def combine(parts: Iterable[Verification], every: bool = False) -> Verification:
    """Sound if no part is at fault, and some part (or every part) is confirmed."""
    seen = []
    for part in parts:
        if part.status == "wrong":
            return part
        seen.append(part)
    doubts = sorted((p for p in seen if p.status != "sound"), key=lambda p: not p.unreliable)
    if doubts and (every or doubts[0].unreliable or len(doubts) == len(seen)):
        return doubts[0]
    return SOUND
