"""Checks a function on given inputs in each mode and dtype, and puts the results together."""

import keyword
import platform
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from itertools import product
from typing import Any

import numpy as np

from difftest.dtypes import FLOATS
from difftest.function import repro, writeup
from difftest.function.calling import Callee
from difftest.function.examiner import Outcome
from difftest.function.given import Given
from difftest.function.inquiry import Contract, Inquiry
from difftest.function.remarks import Remarks
from difftest.function.source import coarsest
from difftest.results import model
from difftest.results.model import Count, Finding, Op, Place, Results, Sighting
from difftest.runner.assemble import Start, assemble
from difftest.runner.request import Request
from difftest.runner.tasks.context import TaskResult
from difftest.spec.model import USER
from difftest.spec.reserved import RESERVED_NAMES
from difftest.targets import frameworks
from difftest.targets.bridge import Bridge
from difftest.triage.identity import Identity
from difftest.workers.config import Selection
from difftest.workers.environments import Installation

EAGER = "eager"


@dataclass
class FunctionCheck:
    fn: Callable[..., Any]
    given: Given
    reference: tuple[Callable[..., Any], Bridge] | None
    request: Request
    modes: Sequence[str]
    contract: Contract
    call: repro.Call
    remarks: Remarks = field(default_factory=Remarks, init=False)

    def results(self) -> Results:
        start, given, request = Start(), self.given, self.request
        base = given.sample()
        parts: list[TaskResult] = []
        for mode, name in product(self.modes, request.dtypes or [""]):
            dtype, sample = FLOATS.get(name), base
            for at, leaf in enumerate(given.leaves):
                if dtype and leaf.is_float:
                    sample = sample.with_value(at, dtype.round(sample.values[at]))
            subject = Callee(
                self.fn,
                given.bridge,
                given,
                request.seed,
                dtype,
                mode=mode if mode != EAGER else "",
            )
            with np.errstate(all="ignore"):
                parts.append(
                    TaskResult(key=f"{len(parts):04}", outcome=self._outcome(subject, mode, sample))
                )
        remarks = self.remarks
        parts.append(
            TaskResult(
                key="remarks",
                notes=(*remarks.warnings, *remarks.notes),
                spec_faults=dict.fromkeys(["reference"], remarks.reference_faults[0])
                if remarks.reference_faults
                else {},
                problems=tuple(remarks.problems),
            )
        )
        selection = Selection(self.installation, tuple(self.modes), (given.device,))
        return assemble(request, {name_of(self.fn): Op(family=USER)}, [selection], parts, [], start)

    @property
    def installation(self) -> Installation:
        return installation_of(self.given.bridge.name)

    def _outcome(self, subject: Callee, mode: str, base: Any) -> model.Outcome:
        given, name = self.given, name_of(self.fn)
        dtype = subject.dtype or coarsest(*(FLOATS[given.leaves[at].dtype] for at in base.wrt))
        place = Place(
            environment=self.installation.name,
            target=f"{given.bridge.name}.{mode}",
            device=given.device,
            dtype=dtype.name,
        )
        reference = self.reference and Callee(*self.reference, given, subject.seed)
        inquiry = Inquiry(subject, reference, self.contract, self.remarks)

        def sighted(outcome: Outcome) -> tuple[Identity, Sighting, str]:
            identity = writeup.identity_of(outcome, subject, name)
            version = self.installation.version
            return identity, *writeup.sighting_of(identity, place, self.request.baseline, version)

        def written(outcome: Outcome) -> Finding:
            identity, seen, reason = sighted(outcome)
            call = replace(self.call, keywords={**self.call.keywords, "modes": mode})
            finding = writeup.write_up(
                outcome,
                inquiry.examiner.subject if inquiry.examiner else subject,
                inquiry.examiner,
                identity,
                seen,
                call,
            )
            return finding.model_copy(update={"reason": reason})

        counts, findings, losses = _Counts(name, place), list[Finding](), list[Finding]()
        for outcome in inquiry.outcomes(base, lambda outcome: not sighted(outcome)[1].known):
            counts.add(outcome)
            if outcome.verdict in self.contract.failing:
                findings.append(written(outcome))
            elif outcome.lost and outcome.derivative.order and not losses:
                losses.append(written(outcome))
        self.remarks.on_the_inputs(
            self.fn, given, inquiry.examiner.first.sample if inquiry.examiner else base
        )
        return model.Outcome(
            counts=tuple(counts.counts()), findings=tuple(findings), losses=tuple(losses)
        )


class _Counts:
    def __init__(self, op: str, place: Place) -> None:
        self._same = {**dict(place), "op": op, "spelling": op}
        self._rows: dict[tuple[Any, Any], list[tuple[str, int, int]]] = defaultdict(list)

    def add(self, outcome: Outcome) -> None:
        reason = "" if outcome.verdict.fails else outcome.reason
        self._rows[outcome.derivative, outcome.verdict].append(
            (reason, outcome.elements, outcome.judged)
        )

    def counts(self) -> list[Count]:
        return [
            Count(
                **self._same,
                derivative=derivative,
                verdict=verdict,
                checks=len(rows),
                reasons=Counter(reason for reason, _, _ in rows if reason),
                elements=sum(row[1] for row in rows),
                judged=sum(row[2] for row in rows),
            )
            for (derivative, verdict), rows in self._rows.items()
        ]


def installation_of(framework: str) -> Installation:
    """That which this process has imported."""
    version = str(sys.modules[frameworks()[framework].module].__version__)
    label = f"{framework}-{version.partition('+')[0]}"
    return Installation(label, framework, version, platform.python_version(), np.__version__)


def name_of(fn: Any) -> str:
    """Never that of an op. A lambda is named after where it stands, so that ids tell it apart."""
    named = getattr(fn, "func", fn)  # of a partial
    owner = getattr(named, "__self__", None)
    named = owner if isinstance(owner, type) else named  # as in MyFunction.apply
    name = str(getattr(named, "__name__", type(named).__name__))
    if name == "<lambda>":
        name = "_".join(re.findall(r"\w+", named.__qualname__.replace("<locals>", ""))[-2:])
    name = re.sub(r"\W", "_", name)
    usable = name.isidentifier() and not keyword.iskeyword(name) and name not in RESERVED_NAMES
    return name if usable else f"my_{name}"
