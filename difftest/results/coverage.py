"""What a run was asked to check and did not."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence

from difftest.results.model import Count, Op
from difftest.spec.model import USER
from difftest.verdicts import Verdict

_SAYS_NOTHING = {Verdict.UNSUPPORTED, Verdict.UNDEFINED, Verdict.INCONSISTENT}
_MOST_REASONS = 3


def is_judged(count: Count) -> bool:
    """Whether a derivative was held against the truth, or a failure kept it from running."""
    return count.verdict.fails or (
        count.derivative.order > 0 and count.verdict not in _SAYS_NOTHING
    )


def gaps(ops: Mapping[str, Op], counts: Sequence[Count]) -> list[str]:
    """Why a whole run is incomplete. One shard alone cannot tell."""
    if not any(map(is_judged, counts)):
        return [f"Nothing was checked: {why_not(counts)}."]
    return [text for name, text in unchecked(ops, counts).items() if ops[name].family == USER]


def unchecked(ops: Mapping[str, Op], counts: Sequence[Count]) -> dict[str, str]:
    """A sentence for each op that no check judged."""
    judged = {count.op for count in counts if is_judged(count)}
    return {
        name: f"{name} was not checked: {why_not([c for c in counts if c.op == name])}."
        for name in ops
        if name not in judged
    }


def why_not(
    counts: Sequence[Count], otherwise: str = "no chosen target has these ops and derivatives"
) -> str:
    reasons: Counter[str] = Counter()
    for count in counts:
        reasons.update(count.reasons if count.verdict in _SAYS_NOTHING else {})
    commonest = "; ".join(reason for reason, _ in reasons.most_common(_MOST_REASONS))
    return commonest or otherwise


def share_judged(counts: Sequence[Count]) -> float | None:
    """Of the elements of a check's answer, on average. None if the results do not say."""
    known = [count for count in counts if count.elements]
    checks = sum(count.checks for count in known)
    return sum(c.checks * c.judged / c.elements for c in known) / checks if checks else None


def ways_taken(counts: Sequence[Count]) -> Counter[str]:
    """The judged checks, by each other way that they took."""
    return sum((Counter(count.ways) for count in counts if is_judged(count)), Counter[str]())


def ways_not_taken(asked: Collection[str], counts: Sequence[Count]) -> list[str]:
    """A sentence for each of the ways that no check judged."""
    return [
        f"The way {way!r} was not checked: "
        + why_not([c for c in counts if way in c.ways], "no chosen target takes it for these ops")
        + "."
        for way in sorted(set(asked) - set(ways_taken(counts)))
    ]
