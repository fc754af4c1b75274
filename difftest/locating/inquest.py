"""Looks into one pass of a model in every way, and puts the results together."""

import contextlib
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from difftest.derivatives import VJP
from difftest.dtypes import FLOAT32, FLOATS
from difftest.escape import one_line
from difftest.function.check import installation_of, name_of
from difftest.function.given import owner_of
from difftest.function.source import coarsest
from difftest.locating.compiled import Narrowing
from difftest.locating.cut_off import Cuts
from difftest.locating.judging import Judged, judged
from difftest.locating.models import Model
from difftest.locating.nonfinite import Tracer
from difftest.locating.ports.comparison import Comparison
from difftest.locating.suspect import Suspect, listed, site_of
from difftest.locating.writeup import Origin, Writer
from difftest.results import model
from difftest.results.inspection import Inspection, Kind, Module, Site, Unchecked
from difftest.results.model import Count, Op, Place, Results
from difftest.runner.assemble import Start, assemble
from difftest.runner.request import Request
from difftest.runner.tasks.context import TaskResult
from difftest.spec.model import USER
from difftest.targets.passes import Operation, Pass
from difftest.verdicts import Verdict
from difftest.workers.config import Selection

Progress = Callable[[Sequence[Operation]], Iterator[Operation]]


@dataclass
class Inquest:
    model: Model
    reference: Model | None
    request: Request
    modes: Sequence[str]  # to compile it in
    largest: int
    start: Start
    origin: Origin | None = None
    notes: list[str] = field(default_factory=list, init=False)
    problems: list[str] = field(default_factory=list, init=False)

    @property
    def recorded(self) -> Pass:
        return self.model.recorded

    def results(self, progress: Progress = iter) -> Results:
        """Running an op again may change the model, as its first run did."""
        with contextlib.ExitStack() as scopes:
            scopes.enter_context(np.errstate(all="ignore"))
            scopes.callback(self.recorded.restore)
            carrying = [op for op in self.recorded.operations if op.grads is not None and op.fn]
            rulings = [judged(op, self.model.recorder, self.largest) for op in progress(carrying)]
            self.recorded.restore()
            return self._assembled(rulings, self._suspects(rulings))

    def _suspects(self, rulings: Sequence[Judged]) -> list[Suspect]:
        recorded, recorder = self.recorded, self.model.recorder
        found = [
            Suspect(site_of(one.operation), Kind.OP, one.verdict, "", one.outcome.derivative, one)
            for one in rulings
            if one.outcome
        ]
        found += [Suspect(site_of(op), Kind.OP, Verdict.WRONG, why) for op, why in recorded.meddled]
        if recorded.error:
            operation, error = recorded.error
            text = one_line(f"{type(error).__name__}: {error}")
            found.append(
                Suspect(site_of(operation), Kind.OP, Verdict.ERROR, f"Its backward raises {text}")
            )
            self.notes.append(
                "The ops before the one that raised got no gradient, and were not checked."
                + " Nor was the model compared with its reference." * bool(self.reference)
                + " Nor was it compiled." * bool(self.modes or recorded.is_compiled)
            )
            return found
        blamed = {one.site for one in found}
        found += [one for one in Tracer(recorded, recorder).suspects() if one.site not in blamed]
        cuts = Cuts(self.model)
        found += cuts.suspects()
        blamed = {one.site for one in found}
        if stops := [_line(op) for op in cuts.stops() if site_of(op) not in blamed]:
            lines = listed(list(dict.fromkeys(stops)))
            self.notes.append(f"Taken to be meant: the gradient is stopped at {lines}.")
        found += self._compiled(is_right=not found)
        if self.reference:
            comparison = Comparison(self.model, self.reference)
            lines_at_fault = {(one.site.file, one.site.line) for one in found}
            found += [
                one
                for one in comparison.suspects()
                if not one.derivative.order or (one.site.file, one.site.line) not in lines_at_fault
            ]
            self.notes += comparison.notes
            self.problems += comparison.problems
        return found

    def _compiled(self, is_right: bool) -> Iterator[Suspect]:
        modes = self.modes or [""] * self.recorded.is_compiled
        if modes and not is_right:
            self.notes.append(
                "It was not compared with its compiled form, as it has faults in eager mode."
            )
        for mode in modes if is_right else ():
            narrowing = Narrowing(self.recorded, self.model.recorder, mode)
            suspect = narrowing.suspect()
            self.notes += narrowing.notes
            if suspect:
                yield suspect
            elif not narrowing.compared:
                self.problems.append("Nothing compiled was compared. The notes say why.")
            elif not narrowing.notes:
                self.notes.append(
                    f"Compiled{f' with {mode}' * bool(mode)}, its gradients are the eager ones."
                )

    def _assembled(self, rulings: Sequence[Judged], suspects: Sequence[Suspect]) -> Results:
        recorded, bridge = self.recorded, self.model.recorder.bridge
        installation = installation_of(bridge.name)
        place = Place(
            environment=installation.name,
            target=f"{bridge.name}.eager",
            device=max((bridge.device_of(v.tensor) for v in recorded.outputs), default="cpu"),
            dtype=_dtype(recorded.operations),
        )
        by_line: dict[Any, list[Suspect]] = defaultdict(list)
        for one in suspects:
            by_line[one.kind, one.verdict, one.site.op, one.site.file, one.site.line].append(one)
        writer = Writer(
            self.model.recorder, place, installation.version, self.request.baseline, self.origin
        )
        written = [writer.written(group) for group in by_line.values()]
        inspection = Inspection(
            name=name_of(owner_of(self.model.fn)),
            modules=tuple(_modules(recorded, rulings)),
            faults=tuple(fault for fault, _ in written),
            unchecked=tuple(_unchecked(recorded, rulings)),
            by_catalogue=sum(one.by_catalogue for one in rulings),
        )
        if not (inspection.judged or written):
            self.problems.append(
                "Nothing was checked: no op that carries a gradient could be judged."
            )
        counts = _counts(rulings, [finding for _, finding in written], place)
        outcome = model.Outcome(counts=counts, findings=tuple(finding for _, finding in written))
        notes = (*recorded.notes, *_caveats(rulings), *self.notes)
        results = assemble(
            self.request,
            {count.op: Op(family=USER) for count in counts},
            [Selection(installation, ("eager",), (place.device,))],
            [TaskResult(key="", outcome=outcome, notes=notes)],
            self.problems,
            self.start,
            find_gaps=lambda *_: [],
        )
        return results.model_copy(update={"inspection": inspection})


def _line(operation: Operation) -> str:
    return f"{operation.frame.file}:{operation.frame.line}"


def _dtype(operations: Sequence[Operation]) -> str:
    names = {value.dtype for op in operations for value in op.outputs if value.carries}
    dtypes = [FLOATS[name] for name in names if name in FLOATS]
    return coarsest(*dtypes or [FLOAT32]).name


def _caveats(rulings: Sequence[Judged]) -> Iterator[str]:
    designs = ((one.operation.name, one.operation.by_design) for one in rulings)
    for name, why in dict.fromkeys(designs):
        if why:
            yield f"Only the rounding of {name} was judged. Its gradient is not its slope: {why}."
    if rough := list(dict.fromkeys(one.operation.name for one in rulings if one.is_rough)):
        yield f"An error of a few percent could hide in {listed(rough)}, which has no float64."


def _modules(recorded: Pass, rulings: Sequence[Judged]) -> Iterator[Module]:
    """JAX has only scopes, and a scope may hold nothing but other scopes."""
    own: dict[str, list[Judged]] = defaultdict(list)
    for one in rulings:
        own[one.operation.module].append(one)
    paths = dict.fromkeys(step for path in ("", *recorded.modules) for step in _lineage(path))
    order = {path: at for at, path in enumerate(paths)}
    for path in sorted(paths, key=lambda path: [order[step] for step in _lineage(path)]):
        yield Module(
            path=path,
            type=recorded.modules.get(path, ""),
            ops=len(own[path]) + len(recorded.unseen) * (not path),
            judged=sum(one.is_checked for one in own[path]),
            sampled=sum(one.is_sampled and one.is_checked for one in own[path]),
        )


def _lineage(path: str) -> list[str]:
    """From the root down: "", "a" and "a.b"."""
    parts = path.split(".")
    return [".".join(parts[:n]) for n in range(len(parts) + 1)]


def _unchecked(recorded: Pass, rulings: Sequence[Judged]) -> Iterator[Unchecked]:
    groups: dict[Any, list[Site]] = defaultdict(list)
    for one in (one for one in rulings if not one.is_checked):
        groups[one.reason, one.operation.name, one.operation.frame].append(site_of(one.operation))
    for (reason, *_), sites in groups.items():
        yield Unchecked(**dict(sites[0]), reason=reason, calls=len(sites))
    why = "no Python call made this backward step, as in TorchScript, a C++ extension or vmap"
    for name, calls in Counter(recorded.unseen).items():
        yield Unchecked(op=name, module="", file="", line=0, reason=why, calls=calls)


def _counts(
    rulings: Sequence[Judged], findings: Sequence[model.Finding], place: Place
) -> tuple[Count, ...]:
    """A fault that no op's ruling shows, such as a cut, is a check of its own."""
    groups: dict[tuple[str, Verdict], list[Judged]] = defaultdict(list)
    for one in rulings:
        groups[one.operation.name, one.verdict].append(one)
    counts = [
        Count(
            **dict(place),
            op=name,
            spelling=name,
            derivative=VJP,
            verdict=verdict,
            checks=len(group),
            reasons=Counter(one.reason for one in group if one.reason and not verdict.fails),
            elements=sum(one.elements for one in group),
            judged=sum(one.judged for one in group),
        )
        for (name, verdict), group in groups.items()
    ]
    counts += [
        Count(
            **dict(f.place),
            op=f.op,
            spelling=f.op,
            derivative=f.derivative,
            verdict=f.verdict,
            checks=f.checks,
        )
        for f in findings
        if (f.op, f.verdict) not in groups or f.derivative is not VJP
    ]
    return tuple(counts)
