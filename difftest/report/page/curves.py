"""The accuracy plots: one for each op and dtype."""

import statistics
from collections import defaultdict
from collections.abc import Iterable, Sequence

from difftest.report.page import Json
from difftest.results.model import Accuracy

MAX_POINTS = 160  # of one line

_Points = Sequence[tuple[float, float]]


def plots(accuracy: Iterable[Accuracy]) -> tuple[list[Json], dict[str, object]]:
    """The list of plots, and what each shows."""
    curves: dict[tuple[str, str], list[Accuracy]] = defaultdict(list)
    for curve in accuracy:
        if curve.points:
            curves[curve.op, curve.dtype].append(curve)
    listing: list[Json] = [
        {"op": op, "dtype": dtype, "worst": max(ulps for c in own for _, ulps in c.points)}
        for (op, dtype), own in curves.items()
    ]
    return listing, {
        f"plot/{dtype}/{op}": {"lines": _lines(own), "curves": _figures(own)}
        for (op, dtype), own in curves.items()
    }


def _lines(curves: Sequence[Accuracy]) -> dict[str, _Points]:
    """By environment, the worst error at each input."""
    worst: dict[str, dict[float, float]] = defaultdict(dict)
    for curve in curves:
        errors = worst[curve.environment]
        for x, ulps in curve.points:
            errors[x] = max(ulps, errors.get(x, 0))
    return {name: _thinned(sorted(errors.items())) for name, errors in worst.items()}


def _figures(curves: Sequence[Accuracy]) -> list[Json]:
    """Of all the points. Targets that gave the same curve share a row."""
    targets: dict[tuple[str, str, str, _Points], list[str]] = defaultdict(list)
    for curve in curves:
        targets[curve.environment, curve.spelling, curve.device, curve.points].append(curve.target)
    return [
        {"environment": name, "spelling": spelling, "device": device, "targets": sharing}
        | {"median": statistics.median(ulps for _, ulps in points), "worst": _worst(points)}
        for (name, spelling, device, points), sharing in targets.items()
    ]


def _thinned(points: _Points) -> _Points:
    """The worst of each run of neighbours, so that no spike is lost."""
    step = -(-len(points) // MAX_POINTS)
    return [_worst(points[i : i + step]) for i in range(0, len(points), step)]


def _worst(points: _Points) -> tuple[float, float]:
    x, ulps = max(points, key=lambda point: point[1])
    return _rounded(x, 6), _rounded(ulps, 3)


def _rounded(value: float, digits: int) -> float:
    return float(f"{max(min(value, 1.79e308), -1.79e308):.{digits}g}")
