"""junit.xml: a suite for each environment and target, and in it a test case for each op."""

from collections import defaultdict
from dataclasses import dataclass, field
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from difftest.escape import one_line, visible
from difftest.results import coverage
from difftest.results.cells import Cells
from difftest.results.model import Count, Finding, Results, Sighting
from difftest.verdicts import Verdict

_MAX_MESSAGE = 4000


@dataclass
class _Case:
    counts: list[Count] = field(default_factory=list)
    sightings: dict[str, list[Sighting]] = field(default_factory=dict)  # by finding id


def render(results: Results) -> str:
    findings = {finding.id: finding for finding in results.findings}
    root = Element("testsuites", name="difftest", time=f"{results.run.timing.seconds:.3f}")
    _add_problems(root, results)
    for (environment, target), cases in sorted(_cases(results).items()):
        name = one_line(f"{environment} {target}")
        suite = SubElement(root, "testsuite", name=name)
        # Readers split a class name at its dots, and tell cases apart by class and name.
        group = one_line(f"{environment.replace('.', '_')}.{target}")
        for op, case in sorted(cases.items()):
            element = SubElement(suite, "testcase", classname=group, name=one_line(op), time="0")
            _judge(element, case, findings)
    for suite in root:
        suite.attrib |= _totals(suite) | {"skipped": _number(suite, "skipped"), "time": "0"}
    root.attrib |= _totals(root)
    ElementTree.indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{ElementTree.tostring(root, "unicode")}\n'


def _cases(results: Results) -> dict[tuple[str, str], dict[str, _Case]]:
    suites: dict[tuple[str, str], dict[str, _Case]] = defaultdict(lambda: defaultdict(_Case))
    for count in results.counts:
        suites[count.environment, count.target][count.op].counts.append(count)
    for op, finding, sighting in Cells(results).shown():
        case = suites[sighting.environment, sighting.target][op]
        case.sightings.setdefault(finding.id, []).append(sighting)
    return suites


def _add_problems(root: Element, results: Results) -> None:
    run = results.run
    suite = Element("testsuite", name="difftest")
    for kind, problems in (("spec fault", run.spec_faults), ("incomplete run", run.problems)):
        for number, problem in enumerate(problems, 1):
            name = f"{kind} {number}"
            case = SubElement(suite, "testcase", classname="difftest.run", name=name, time="0")
            SubElement(case, "error", type=kind, message=one_line(problem)).text = visible(problem)
    if len(suite):
        root.append(suite)


def _judge(element: Element, case: _Case, findings: dict[str, Finding]) -> None:
    here = [(findings[name], sightings) for name, sightings in case.sightings.items()]
    new = [(f, seen) for f, seen in here if not (f.known or all(s.known for s in seen))]
    if new:
        # One element for them all: some readers show only the first.
        message = one_line(" ".join(finding.summary for finding, _ in new))
        failure = SubElement(element, "failure", type=new[0][0].verdict.value, message=message)
        failure.text = visible("\n\n".join(_details(*pair) for pair in new))
    elif here:
        known = "; ".join(f"{f.id}: {f.reason or f.summary}" for f, _ in here)
        SubElement(element, "skipped", message=one_line(f"known: {known}"))
    elif not any(map(coverage.is_judged, case.counts)):
        is_refused = all(count.verdict == Verdict.UNSUPPORTED for count in case.counts)
        label = "unsupported" if is_refused else "not checked"
        reasons = "; ".join(sorted({reason for count in case.counts for reason in count.reasons}))
        message = f"{label}: {reasons}" if reasons else label
        SubElement(element, "skipped", message=one_line(message))


def _details(finding: Finding, sightings: list[Sighting]) -> str:
    places = ", ".join(sorted({f"{s.device} {s.dtype}" for s in sightings}))
    lines = [
        f"{finding.id} {finding.derivative} {finding.verdict}: {finding.summary}",
        finding.cause and f"cause: {finding.cause}",
        f"failing checks: {sum(sighting.checks for sighting in sightings):,} ({places})",
        f"program: {finding.program}",
        finding.message[:_MAX_MESSAGE],
        f"repro: repro/{finding.id}.py",
    ]
    return "\n".join(filter(None, lines))


def _totals(element: Element) -> dict[str, str]:
    tags = {"tests": "testcase", "failures": "failure", "errors": "error"}
    return {name: _number(element, tag) for name, tag in tags.items()}


def _number(element: Element, tag: str) -> str:
    return str(sum(1 for _ in element.iter(tag)))
