"""An operation that is to blame, before it is written up."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from difftest.derivatives import VJP, Derivative
from difftest.locating.judging import Judged
from difftest.results.arrays import Stored
from difftest.results.inspection import Kind, Site
from difftest.targets.passes import Operation
from difftest.verdicts import Verdict


@dataclass(frozen=True)
class Suspect:
    site: Site
    kind: Kind
    verdict: Verdict
    reason: str = ""  # for a judged op, the write-up has more to say
    derivative: Derivative = VJP
    judged: Judged | None = None
    values: Mapping[str, Stored] = field(default_factory=dict)  # that show it
    parameters: tuple[str, ...] = ()
    counterpart: Site | None = None
    agreed: tuple[Site, Site] | None = None
    mode: str = "eager"


def site_of(operation: Operation) -> Site:
    file, line, function = operation.frame
    return Site(op=operation.name, module=operation.module, file=file, line=line, function=function)


def listed(names: list[str] | tuple[str, ...], most: int = 4) -> str:
    rest = f" and {len(names) - most:,} more" if len(names) > most else ""
    return ", ".join(names[:most]) + rest
