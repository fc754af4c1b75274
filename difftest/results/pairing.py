"""Which environment of one run stands for which of another, when their versions differ."""

from dataclasses import dataclass, field

from packaging.version import InvalidVersion, Version

from difftest.results.model import Environment, Results

Seat = tuple[str, str]  # an environment's name and a device


@dataclass(frozen=True)
class Pairing:
    """By seat: the old environment that a new one is held against, and an old one's heir."""

    before: dict[Seat, str] = field(default_factory=dict)
    after: dict[Seat, str] = field(default_factory=dict)


def version_order(version: str) -> tuple[Version, str]:
    try:
        return Version(version), version
    except InvalidVersion:
        return Version("0"), version


def pair(old: Results, new: Results) -> Pairing:
    """Match a framework's environments on each device: by name, and the rest newest first.

    A version that was dropped has no heir. One that was added is held against the nearest older
    version, without becoming its heir: what it lacks was not fixed.
    """
    pairing = Pairing()
    olds, news = _by_framework_and_device(old), _by_framework_and_device(new)
    for key in olds.keys() & news.keys():
        _, device = key
        kept = {e.name for e in olds[key]} & {e.name for e in news[key]}
        gone = [e.name for e in olds[key] if e.name not in kept]
        added = [e.name for e in news[key] if e.name not in kept]
        for environment in news[key]:
            pairing.before[environment.name, device] = _nearest(environment, olds[key]).name
        for was, now in [*((name, name) for name in kept), *zip(gone, added, strict=False)]:
            pairing.before[now, device] = was
            pairing.after[was, device] = now
    return pairing


def _by_framework_and_device(results: Results) -> dict[tuple[str, str], list[Environment]]:
    """Newest first."""
    groups: dict[tuple[str, str], list[Environment]] = {}
    environments = sorted(results.run.environments, key=lambda e: version_order(e.version))
    for environment in reversed(environments):
        for device in environment.devices:
            groups.setdefault((environment.framework, device), []).append(environment)
    return groups


def _nearest(environment: Environment, newest_first: list[Environment]) -> Environment:
    limit = version_order(environment.version)
    return next((e for e in newest_first if version_order(e.version) <= limit), newest_first[-1])
