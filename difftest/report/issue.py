"""A cause as a bug report in Markdown, ready for the framework's tracker."""

import re
from collections.abc import Iterable

from difftest.escape import markdown, visible
from difftest.report import numbers
from difftest.results.dating import Dating
from difftest.results.model import Finding, Results


def render(results: Results, finding: Finding, dating: Dating | None = None) -> str:
    """`finding` is the one to show. The others of its cause get a line each."""
    others = [f for f in results.findings if f.cause == finding.cause and f.id != finding.id]
    cause = next((cause for cause in results.causes if cause.id == finding.cause), None)
    sections = [
        f"## {markdown(finding.summary)}",
        cause and cause.upstream and f"Reported already: {markdown(cause.upstream)}",
        "### To reproduce",
        _fenced(finding.source, "python"),
        "### Expected and observed",
        _fenced(_answers(finding), "text"),
        finding.recurs == "flaky" and "It does not recur in every fresh process.",
        "### Where it fails",
        _bullets(_places(finding)),
        *(_releases(dating) if dating else ()),
        others and "### The same cause also shows as",
        _bullets(other.summary for other in others),
        "### Environment",
        _bullets(_environment(results, finding)),
        f"Found by difftest {markdown(results.run.difftest)}: finding {finding.id}.",
    ]
    return "\n\n".join(section for section in sections if isinstance(section, str) and section)


def _releases(dating: Dating) -> list[str]:
    trials = (": ".join(filter(None, [t.version, t.state, t.why])) for t in dating.trials)
    return ["### Releases", markdown(" ".join(dating.sentences())), _bullets(trials)]


def _answers(finding: Finding) -> str:
    alike = numbers.named(finding.expected) == numbers.named(finding.observed)
    expected, observed = (
        numbers.named(side, 17 if alike and not finding.message else 6, finding.bad)
        for side in (finding.expected, finding.observed)
    )
    said = "; ".join(filter(None, [observed, finding.message])) or finding.verdict
    return f"expected {finding.derivative.subject}: {expected}\nobserved: {said}"


def _places(finding: Finding) -> list[str]:
    dtypes: dict[tuple[str, str, str], dict[str, None]] = {}
    for s in finding.sightings_with_example:
        dtypes.setdefault((s.environment, s.target, s.device), {})[s.dtype] = None
    return [
        f"{target} of {environment}, on the {device}, in {', '.join(own)}"
        for (environment, target, device), own in dtypes.items()
    ]


def _environment(results: Results, finding: Finding) -> list[str]:
    place = finding.place
    own = next((e for e in results.run.environments if e.name == place.environment), None)
    if own is None:
        return [place.environment]
    hardware = own.hardware.get(place.device) if place.device == "gpu" else own.cpu
    return [
        f"{own.framework} {own.version}, Python {own.python}, NumPy {own.numpy}",
        ": ".join(filter(None, [place.device.upper(), hardware])),
        *(f"{name}: {value}" for name, value in own.flags.items()),
    ]


def _bullets(lines: Iterable[str]) -> str:
    return "\n".join(f"- {markdown(line)}" for line in lines)


def _fenced(text: str, language: str) -> str:
    """The fence is longer than any run of backticks inside it."""
    fence = "`" * (1 + max(map(len, ["``", *re.findall("`+", text)])))
    return f"{fence}{language}\n{visible(text).rstrip()}\n{fence}"
