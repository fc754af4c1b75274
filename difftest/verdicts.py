"""What can be said of one check."""

from collections.abc import Iterable
from enum import StrEnum


class Verdict(StrEnum):
    """In order from the best to the worst."""

    UNSUPPORTED = "unsupported"
    MATCH = "match"
    UNDEFINED = "undefined"
    CONVENTION = "convention"
    IMPRECISE = "imprecise"
    INCONSISTENT = "inconsistent"
    TIMEOUT = "timeout"
    ERROR = "error"
    CRASH = "crash"
    MISSING = "missing"
    NONFINITE = "nonfinite"
    WRONG = "wrong"

    @property
    def severity(self) -> int:
        return _SEVERITY[self]

    @property
    def fails(self) -> bool:
        """Whether it fails a run without `--fail-on`."""
        return self in FAILING


_SEVERITY = {verdict: rank for rank, verdict in enumerate(Verdict)}
FAILING = frozenset(v for v in Verdict if v.severity >= Verdict.TIMEOUT.severity)

DEVICES = ("cpu", "gpu")


def worst(verdicts: Iterable[Verdict]) -> Verdict:
    return max(verdicts, key=_SEVERITY.__getitem__)


class Invalidity(StrEnum):
    """Why an op does not accept its input."""

    NEGATIVE_INDEX = "negative index"
    INDEX_OUT_OF_RANGE = "index out of range"
    EMPTY_AXIS = "empty axis"
    OTHER = "invalid input"

    @property
    def reaches_outside(self) -> bool:
        """Whether a kernel that does not check for it may read or write other memory."""
        return self in (Invalidity.NEGATIVE_INDEX, Invalidity.INDEX_OUT_OF_RANGE)
