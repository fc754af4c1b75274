"""What `locate` prints."""

import os
import shlex
from pathlib import Path

from rich.text import Text

from difftest.escape import one_line
from difftest.report.terminal import style_of
from difftest.results.inspection import Fault, Inspection, Site
from difftest.results.model import Results

_FAULTS, _UNCHECKED = 8, 5  # that are shown


def lines(results: Results, report: Path | None) -> list[Text]:
    found = results.inspection
    assert found
    shown = [line for fault in found.faults[:_FAULTS] for line in _fault(fault, report)]
    if rest := found.faults[_FAULTS:]:
        shown += [Text(f"{fault.verdict}  {_place(fault)}") for fault in rest] + [Text()]
    shown += [Text(_totals(found, results.run.timing.seconds), "bold")]
    for one in found.unchecked[:_UNCHECKED]:
        calls = f" ({one.calls} calls)" * (one.calls > 1)
        shown.append(_labelled("not checked", "yellow", f"{_place(one)}{calls}: {one.reason}."))
    if more := found.unchecked[_UNCHECKED:]:
        shown.append(Text(f"… and {sum(one.calls for one in more)} more were not checked.", "dim"))
    shown += [_labelled("note", "yellow", note) for note in results.run.notes]
    shown += [_labelled("incomplete", "red", problem) for problem in results.run.problems]
    return shown + ([Text(f"Report: {one_line(str(report))}")] if report else [])


def _fault(fault: Fault, report: Path | None) -> list[Text]:
    style = "dim" if fault.known else style_of(fault.verdict)
    details = [fault.reason]
    if fault.counterpart:
        details.append(f"In the reference: {_place(fault.counterpart)}")
    if fault.agreed:
        details.append(f"Last agreed: {' and '.join(map(_place, fault.agreed))}")
    if others := fault.modules[1:]:
        details.append(f"Also in {', '.join(others[:6])}{', …' * (len(others) > 6)}")
    if fault.known_cause:
        details.append(f"It is a known cause, {fault.known_cause}")
    if report:
        folder = shlex.quote(str(report.parent))
        details.append(f"Again: difftest replay {folder} {fault.id}")
        details += [f"As a spec: difftest new NAME --from {folder} {fault.id}"] * bool(fault.recipe)
    head = Text.assemble(
        (f"{fault.verdict}{' (known)' * fault.known}  ", style), (_place(fault), "bold")
    )
    return [head, *(Text(f"  {_near(one_line(text, 1000))}") for text in details), Text()]


def _totals(found: Inspection, seconds: float) -> str:
    count = len(found.faults)
    faults = f"{count or 'No'} fault{'s' * (count != 1)} in {one_line(found.name)}"
    sampled = f", {found.sampled:,} of them on a part of their large tensors" * bool(found.sampled)
    judged = f"Judged {found.judged:,} of the {found.ops:,} ops that carry a gradient"
    return f"{faults}. {judged}{sampled}, in {seconds:.0f} s."


def _place(site: Site) -> str:
    return _near(one_line(Site.__str__(site) if site.file else site.op))


def _near(text: str) -> str:
    """With the paths inside this folder made short."""
    here = Path.cwd()
    return text.replace(f" {here}{os.sep}", " ") if here.name else text


def _labelled(label: str, style: str, text: str) -> Text:
    return Text.assemble((f"{label}: ", style), _near(one_line(text, 1000)))
