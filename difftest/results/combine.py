"""Adding outcomes up. The sum depends on neither their order nor their grouping."""

import json
import math
from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from operator import attrgetter
from typing import Any, TypeVar

from difftest.results.causes import grouped
from difftest.results.model import (
    Accuracy,
    Convention,
    Count,
    Example,
    Finding,
    Fixed,
    Outcome,
    Sighting,
)

T = TypeVar("T")

_PLACE = ("environment", "target", "device", "dtype")
_COUNT = attrgetter("op", "spelling", *_PLACE, "derivative", "verdict")
_SIGHTING = attrgetter(*_PLACE, "derivative", "verdict", "error")
_ACCURACY = attrgetter("op", "spelling", *_PLACE)
_CONVENTION = attrgetter(
    "op", "situation", "derivative", "framework", "spelling", "environment", "behaviour", "verdict"
)
_FIXED = attrgetter(
    "op", "id", "environment", "targets", "devices", "dtypes", "framework", "summary"
)

# These change as findings are joined, so they must have no say in whose example is kept.
_JOINED = {
    *("sightings", "environments", "targets", "devices", "dtypes"),
    *("checks", "known", "reason", "rank", "scope"),
    *("cause", "akin", "filed_under", "known_in", "upstream", "cpus", "shims", "gpu_only"),
}
_TEXTS = ("reason", "filed_under", "known_in", "upstream")


def combine(outcomes: Iterable[Outcome]) -> Outcome:
    parts = list(outcomes)
    findings = _join((f for part in parts for f in part.findings), attrgetter("id"), _finding)
    losses = _join((f for part in parts for f in part.losses), attrgetter("id"), _finding)
    findings, causes = grouped(sorted(findings, key=attrgetter("rank", "op", "id")))
    return Outcome(
        counts=_join((c for part in parts for c in part.counts), _COUNT, _count),
        causes=causes,
        findings=findings,
        losses=tuple(sorted(losses, key=attrgetter("op", "rank", "id"))),
        conventions=_join((c for p in parts for c in p.conventions), _CONVENTION, _convention),
        accuracy=_join((a for part in parts for a in part.accuracy), _ACCURACY, _accuracy),
        fixed=_still_fixed({fixed for part in parts for fixed in part.fixed}, findings),
    )


def _join(
    items: Iterable[T], key: Callable[[T], Hashable], join: Callable[[list[T]], T]
) -> tuple[T, ...]:
    """One item for each key, in the order of the keys."""
    groups: dict[Any, list[T]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return tuple(join(groups[name]) for name in sorted(groups))


def _count(counts: list[Count]) -> Count:
    if len(counts) == 1 and len(counts[0].reasons) <= 1:
        return counts[0]
    totals = {key: sum(getattr(c, key) for c in counts) for key in ("checks", "elements", "judged")}
    tallies = {
        key: dict(sorted(sum((Counter(getattr(c, key)) for c in counts), Counter[str]()).items()))
        for key in ("reasons", "ways", "findings")
    }
    return counts[0].model_copy(update=totals | tallies)


def _sighting(sightings: list[Sighting]) -> Sighting:
    checks, known = sum(s.checks for s in sightings), all(s.known for s in sightings)
    changed = any(s.changed for s in sightings)
    return sightings[0].model_copy(update={"checks": checks, "known": known, "changed": changed})


def _finding(findings: list[Finding]) -> Finding:
    sightings = _join((s for f in findings for s in f.sightings), _SIGHTING, _sighting)
    best = min(findings, key=lambda f: (not f.shrunk, _size(f), _text(f)))
    return best.model_copy(
        update={
            "sightings": sightings,
            "environments": tuple(sorted({s.environment for s in sightings})),
            "targets": tuple(sorted({s.target for s in sightings})),
            "devices": tuple(sorted({s.device for s in sightings})),
            "dtypes": tuple(sorted({s.dtype for s in sightings})),
            "checks": sum(s.checks for s in sightings),
            "known": all(s.known for s in sightings),
            **{key: max(getattr(f, key) for f in findings) for key in _TEXTS},
            "akin": tuple(sorted({name for f in findings for name in f.akin})),
            "cpus": tuple(sorted({cpu for f in findings for cpu in f.cpus})),
            "shims": min(f.shims for f in findings),
            "gpu_only": all(f.gpu_only for f in findings),
            "rank": min(f.rank for f in findings),
            # "Only on the GPU" holds for the whole only if it holds for every part.
            "scope": best.scope if all(f.scope == best.scope for f in findings) else "",
        }
    )


def _convention(conventions: list[Convention]) -> Convention:
    examples = (convention.example for convention in conventions)
    return conventions[0].model_copy(
        update={
            "targets": tuple(sorted({target for c in conventions for target in c.targets})),
            "source": max(convention.source for convention in conventions),
            "example": min(examples, key=lambda e: (_size(e), _text(e))),
        }
    )


def _accuracy(curves: list[Accuracy]) -> Accuracy:
    points = tuple(sorted({point for curve in curves for point in curve.points}))
    return curves[0].model_copy(update={"points": points})


def _still_fixed(claims: set[Fixed], findings: Iterable[Finding]) -> tuple[Fixed, ...]:
    """Claims stay apart: were their targets joined, what is dropped would depend on the order."""
    sighted = {(f.id, s.environment, s.target) for f in findings for s in f.sightings}
    return tuple(
        claim
        for claim in sorted(claims, key=_FIXED)
        if not any((claim.id, claim.environment, target) in sighted for target in claim.targets)
    )


def _text(example: Example) -> str:
    return json.dumps(example.model_dump(exclude=_JOINED))


def _size(example: Example) -> int:
    return sum(math.prod(array.shape) for array in example.args.values())
