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

DERIVATIVES = ("vjp", "jvp", "hvp")
DEVICES = ("cpu", "gpu")


def worst(verdicts: Iterable[Verdict]) -> Verdict:
    return max(verdicts, key=_SEVERITY.__getitem__)
