"""What `check` and `doctor` show, and do not store."""

from dataclasses import dataclass

from difftest.derivatives import Derivative
from difftest.results.model import Answers, Place
from difftest.verdicts import Verdict


@dataclass(frozen=True)
class Row:
    """One target's answer, or the reference's, which has no verdict."""

    place: Place
    spelling: str
    derivative: Derivative
    answer: Answers
    verdict: Verdict | None
    note: str


@dataclass(frozen=True)
class Health:
    target: str
    environment: str  # "" if the framework is not installed
    device: str
    status: str  # "working", "broken" or "not installed"
    note: str = ""
