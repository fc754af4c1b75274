"""What checking a reference comes to."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from difftest.escape import visible
from difftest.spec.expression import Expression


@dataclass(frozen=True)
class Verification:
    status: Literal["sound", "inconclusive", "wrong"]
    fault: str = ""  # the same for each case that shows it; or why nothing could be concluded
    evidence: tuple[str, ...] = ()
    where: str = ""  # the line that is at fault
    # The reference is off here only since float64 overflows or underflows inside its formula.
    # That is no fault of the spec, but nothing should be judged against this answer.
    unreliable: bool = False
    unsupported: bool = False  # dual numbers cannot pass through a rule; the fault says why

    @property
    def message(self) -> str:
        return visible("\n  ".join([self.fault, *self.evidence]))


SOUND = Verification("sound")
UNDECIDED = Verification("inconclusive", "a pole, a jump, or values that differences cannot follow")


def blame(line: Expression, fault: str, evidence: str = "") -> Verification:
    text = f"{line.where}: `{line.text}` {fault}"
    return Verification("wrong", text, (evidence,) if evidence else (), line.where)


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
