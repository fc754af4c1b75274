"""Writes up a suspect as a fault and its finding."""

import contextlib
import sys
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import reduce
from pathlib import Path
from typing import Any, NamedTuple

from difftest.errors import InputError
from difftest.function import repro, writeup
from difftest.function.attempts import Attempt
from difftest.function.calling import Callee, Raised
from difftest.function.examiner import Examiner, Outcome
from difftest.function.given import Sample
from difftest.function.inquiry import Contract, Inquiry
from difftest.function.remarks import Remarks
from difftest.locating.by_catalogue import CatalogueExaminer
from difftest.locating.judging import Judged, against
from difftest.locating.recipe import recipe_of
from difftest.locating.replay import callee_of
from difftest.locating.suspect import Suspect
from difftest.results.entry import Entry
from difftest.results.inspection import Fault, Kind
from difftest.results.model import Finding, Place, Sighting
from difftest.targets.passes import Operation, Recorder
from difftest.triage.identity import Identity
from difftest.triage.repro import comment
from difftest.verdicts import FAILING, Verdict
from difftest.workers.scripts import OBSERVED

_IN_PLACE_ONLY = (
    "Run again alone it is right, so it depends on memory or state that changes between its "
    "forward and its backward, or on the layout of its tensors."
)
_AGAIN = """\
import sys

from difftest.api.model_file import locate_in

found = locate_in({target!r}, **{keywords!r})
faults = [fault for fault in found.faults if fault.id == {id!r}]
sys.exit(f"{observed} {{faults[0].reason}}" if faults else 0)
"""
_NO_SCRIPT = 'print("It takes the whole model. Call difftest.locate again.")\nraise SystemExit(2)\n'


class Origin(NamedTuple):
    """How a script can ask again."""

    target: str  # FILE.py:NAME
    keywords: dict[str, object]


@dataclass(frozen=True)
class Writer:
    recorder: Recorder
    place: Place
    version: str
    baseline: Sequence[Entry]
    origin: Origin | None
    _seen: Counter[Identity] = field(default_factory=Counter, init=False)

    def written(self, suspects: Sequence[Suspect]) -> tuple[Fault, Finding]:
        """Of one line, which may be at fault in several modules."""
        suspect = suspects[0]
        identity = self._identity(suspect)
        place = self.place.model_copy(update={"target": f"{identity.framework}.{suspect.mode}"})
        seen, accepted = writeup.sighting_of(identity, place, self.baseline, self.version)
        fault = Fault(
            **dict(suspect.site),
            kind=suspect.kind,
            verdict=suspect.verdict,
            reason=suspect.reason,
            id=identity.id,
            modules=tuple(dict.fromkeys(one.site.module for one in suspects)),
            parameters=tuple(dict.fromkeys(name for one in suspects for name in one.parameters)),
            counterpart=suspect.counterpart,
            agreed=suspect.agreed,
            known=seen.known,
        )
        finding = self._plain(suspect, identity, seen)
        if suspect.judged:
            fault, finding = self._shrunk(suspect.judged, fault, identity, seen)
        summary = f"{fault.reason} At {fault.file}:{fault.line}."
        if finding.source.endswith("SystemExit(2)\n") or not finding.source:
            head = comment(f"{summary}\nSeen with {seen.environment}.")
            finding = finding.model_copy(update={"source": f"{head}\n{self._again(fault)}"})
        changes = {"summary": summary, "reason": accepted, "checks": len(suspects)}
        return fault, finding.model_copy(update=changes)

    def _identity(self, suspect: Suspect) -> Identity:
        """Without the line's number, so that a baseline outlasts an edit above it."""
        site = suspect.site
        where = f"in {Path(site.file).name}:{site.function}"
        trigger = where if suspect.kind is Kind.OP else f"{suspect.kind}, {where}"
        name = self.recorder.bridge.name
        found = Identity(site.op, name, site.op, suspect.derivative, suspect.verdict, trigger)
        self._seen[found] += 1
        count = self._seen[found]
        return found if count == 1 else replace(found, trigger=f"{trigger}, call {count}")

    def _again(self, fault: Fault) -> str:
        if not self.origin:
            return _NO_SCRIPT
        target, keywords = self.origin
        return _AGAIN.format(target=target, keywords=keywords, id=fault.id, observed=OBSERVED)

    def _plain(self, suspect: Suspect, identity: Identity, seen: Sighting) -> Finding:
        return writeup.finding_of(
            identity,
            seen,
            program=f"{identity.op}({', '.join(suspect.values)})",
            args=dict(suspect.values),
            message=suspect.reason,
            summary=suspect.reason,
            source="",
        )

    def _shrunk(
        self, judged: Judged, fault: Fault, identity: Identity, seen: Sighting
    ) -> tuple[Fault, Finding]:
        operation, outcome, examiner = judged.operation, judged.outcome, judged.examiner
        assert outcome and examiner and outcome.run
        remarks, call, changes = [], repro.Call(None, {"vary": False}), dict[str, object]()
        if not _fails_alone(examiner, outcome):
            remarks.append(_IN_PLACE_ONLY)
        elif isinstance(examiner, Examiner) and (own := self._imported(operation, outcome)):
            outcome, examiner = own
        if isinstance(examiner, CatalogueExaminer) and (
            entry := examiner.known_as(outcome, self.version)
        ):
            changes["known_cause"] = f"{entry.cause}: {entry.reason}"
        subject = examiner.subject
        if _repro_fails(operation, subject, outcome):
            call = replace(call, path=operation.path)
        else:
            subject = replace(
                subject, fn=lambda *args, **named: examiner.subject.fn(*args, **named)
            )
        finding = writeup.write_up(outcome, subject, examiner, identity, seen, call)
        if (rule := operation.rule) and rule.file:
            remarks.append(f"It is written at {rule.file}:{rule.line}.")
        reason = " ".join([finding.summary, *remarks])
        changes |= {"reason": reason, "recipe": recipe_of(operation, subject.given, self.recorder)}
        return fault.model_copy(update=changes), finding

    def _imported(self, operation: Operation, outcome: Outcome) -> tuple[Outcome, Examiner] | None:
        """A traced op has fixed shapes, and the function that it was traced from has not."""
        fn = _function(operation)
        if not (operation.truth and fn and outcome.run):
            return None
        with contextlib.suppress(Raised, InputError):
            subject = callee_of(fn, operation.arguments(), self.recorder.bridge)
            found, examiner = against(subject, subject.run(outcome.run.sample), None)
            if examiner and (found.derivative, found.verdict) == (
                outcome.derivative,
                outcome.verdict,
            ):
                return found, examiner
        return None


def _function(operation: Operation) -> Any:
    module, name = operation.path or ("", "")
    return reduce(
        lambda at, part: getattr(at, part, None), name.split("."), sys.modules.get(module)
    )


def _fails_alone(examiner: Examiner | CatalogueExaminer, outcome: Outcome) -> bool:
    copied = Attempt("", replace(outcome.attempt.sample))
    return examiner.examine(copied)[-1].verdict.fails


def _repro_fails(operation: Operation, subject: Callee, outcome: Outcome) -> bool:
    """Whether `assert_gradients` finds it too, in the function that a script can import."""
    fn, sample = _function(operation), outcome.attempt.sample
    if not callable(fn) or (operation.path and operation.path[0] == "__main__"):
        return False
    inquiry = Inquiry(replace(subject, fn=fn), None, Contract(False, failing=FAILING), Remarks())
    base = Sample(sample.values, sample.wrt, (), sample.sizes)
    try:
        return any(
            one.verdict.fails and one.verdict is not Verdict.ERROR
            for one in inquiry.outcomes(base, lambda _: True)
        )
    except InputError:
        return False
