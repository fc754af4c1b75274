"""The accuracy plots: one for each op and dtype."""

from collections import defaultdict
from collections.abc import Iterable

from difftest.report.page import Json
from difftest.results.model import Accuracy

MAX_POINTS = 160  # of one curve

_Points = tuple[tuple[float, float], ...]
_Curve = tuple[str, str, str, _Points]  # environment, spelling, device


def plots(accuracy: Iterable[Accuracy]) -> tuple[list[Json], dict[str, object]]:
    """The list of plots, and their curves. Targets that gave the same curve share it."""
    targets: dict[tuple[str, str], dict[_Curve, list[str]]] = defaultdict(lambda: defaultdict(list))
    for a in accuracy:
        if a.points:
            curve = a.environment, a.spelling, a.device, _thinned(a.points)
            targets[a.op, a.dtype][curve].append(a.target)
    listing: list[Json] = []
    parts: dict[str, object] = {}
    for (op, dtype), curves in targets.items():
        worst = max(ulps for *_, points in curves for _, ulps in points)
        listing.append({"op": op, "dtype": dtype, "worst": worst})
        parts[f"plot/{dtype}/{op}"] = [
            {"environment": name, "spelling": spelling, "device": device}
            | {"targets": sharing, "points": points}
            for (name, spelling, device, points), sharing in curves.items()
        ]
    return listing, parts


def _thinned(points: _Points) -> _Points:
    """The worst of each run of neighbours, so that no spike is lost."""
    step = -(-len(points) // MAX_POINTS)
    kept = (max(points[i : i + step], key=lambda p: p[1]) for i in range(0, len(points), step))
    return tuple((_rounded(x, 6), _rounded(ulps, 3)) for x, ulps in kept)


def _rounded(value: float, digits: int) -> float:
    return float(f"{max(min(value, 1.79e308), -1.79e308):.{digits}g}")
