"""Finds the other names of a fault, by running its case in other ways.

Each way is one that a fix would not care about: another spelling, an equivalent op, a lower
derivative. Where the case fails alike, it is shrunk, and the id of what is left is a link. Links
lead only to plainer ways, so the findings of one cause meet, whichever tasks they come from.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from difftest.cases.equivalents import equivalents
from difftest.cases.model import Case
from difftest.checking.check import Check
from difftest.derivatives import FORWARD, HVP, JVP, VJP, Derivative
from difftest.errors import InputError
from difftest.program.nodes import calls, free_names
from difftest.reference.shapes import program_shapes
from difftest.reference.tensor import Tensor
from difftest.results import baseline
from difftest.results.entry import Entry, Filed
from difftest.spec.bind import read_program
from difftest.triage import alike
from difftest.triage.fault import Fault
from difftest.triage.fingerprint import is_garbage
from difftest.triage.groups import FailureGroup, Sample
from difftest.triage.identity import Identity, identify
from difftest.triage.known import KnownFaults
from difftest.triage.shrink import SILENT, Shrinker
from difftest.triage.workbench import Workbench
from difftest.verdicts import Verdict
from difftest.workers.config import RunConfig

_MOST = 5  # links
_BUDGET = 12_000  # for each shrink, as the shrinker counts
_CHEAP = 250  # the cost of a signature on a target that is tried in passing
_NEARBY = (1, 1.37, 0.73)  # multiples of the inputs, since a wrong value may be right by chance


@dataclass(frozen=True)
class Kin:
    ids: tuple[str, ...] = ()
    entry: Filed | None = None  # of its cause, in the run's baseline or else in difftest's own
    accepted: str = ""  # that cause, if the run's baseline has it under a link's id
    upstream: str = ""
    known_in: str = ""


def kin_of(fault: Fault, known: KnownFaults, bench: Workbench) -> Kin:
    """A finding that a baseline has filed needs no experiment."""
    name, check = fault.identity.id, fault.check
    shipped = () if check.source and check.source.harness.own_calls else baseline.built_in()
    entry = _filed([name], known.entries)
    linked, accepted = entry or _filed([name], shipped), ""
    if fault.confirmed:
        ids, cause = fault.confirmed.akin, fault.confirmed.filed_under * fault.confirmed.known
        entry = entry or next(
            (e for e in known.entries if isinstance(e, Filed) and e.cause == cause), None
        )
        accepted = entry.cause if entry else ""
    elif linked and (entry or not any(isinstance(e, Filed) for e in known.entries)):
        ids = linked.akin
    else:
        links = _Search(fault, known, bench).links()
        ids = tuple(sorted(links))
        entry = _filed([other for other, is_known in links.items() if is_known], known.entries)
        leading_here = (e for e in known.entries if isinstance(e, Filed) and name in e.akin)
        entry = entry or next((e for e in leading_here if e.id not in fault.departs), None)
        accepted = entry.cause if entry else ""
    own = _filed([name, *ids], shipped)
    releases = " and ".join(version.removesuffix(".*") for version in own.versions) if own else ""
    upstream = (entry and entry.upstream) or (own and own.upstream) or ""
    return Kin(ids, entry or own, accepted, upstream, f"{own.framework} {releases}" if own else "")


def _filed(names: list[str], entries: Sequence[Entry]) -> Filed | None:
    found = [e for e in entries if isinstance(e, Filed) and e.id in names]
    return min(found, key=lambda entry: (names.index(entry.id), entry.cause), default=None)


def _kind(check: Check) -> object:
    return check.verdict, check.failure and check.failure.exception


class _Search:
    def __init__(self, fault: Fault, known: KnownFaults, bench: Workbench) -> None:
        self.fault, self.known, self.bench = fault, known, bench
        self.library = bench.executor.library

    def links(self) -> dict[str, bool]:
        """Each id, with whether the baseline takes what was seen for that finding."""
        fault, links = self.fault, dict[str, bool]()
        start = fault.check
        if not (
            start.source and start.verdict.fails and self.bench.executor.supervisor.pool.isolates
        ):
            return links
        if start.verdict == Verdict.TIMEOUT or start.needs_history:
            return links
        waiting, seen = [(start, fault.identity)], {fault.identity.id, *fault.departs}
        while waiting and len(links) < _MOST:
            check, name = waiting.pop(0)
            for found in self._moves(check, name):
                small = Shrinker(self.bench.executor, found, budget=_BUDGET).shrink()
                identity = identify(small, self._tested(small))
                is_new = identity.id not in seen
                if check.verdict in SILENT and not (
                    small.derivative == found.derivative and self._shows_wherever(check, small)
                ):
                    continue  # shrinking may have slid into another fault
                links |= dict.fromkeys([identity.id] * is_new, False)
                links |= dict.fromkeys(self._recognised(small), True)
                waiting += [(small, identity)] * is_new
                seen.add(identity.id)
        return {
            name: known
            for name, known in links.items()
            if name not in (fault.identity.id, *fault.departs)
        }

    def _tested(self, check: Check) -> tuple[str, str]:
        own = self.fault.identity
        return check.config.forced or (own.op, own.spelling)

    def _recognised(self, check: Check) -> list[str]:
        sample = Sample(check)
        ends = (0.0, sample), (0.0, sample)
        broken = self.known.broken_by(sample)
        group = FailureGroup(sample, self._tested(check), check.verdict, *ends, [], broken)
        return [entry.id] if (entry := self.known.fitting(group)) else []

    def _moves(self, check: Check, identity: Identity) -> Iterator[Check]:
        """The first check of each kind that shows the same fault."""
        is_stored = check is self.fault.check and self.fault.entry is not None
        with np.errstate(all="ignore"):
            kinds = (
                iter([check] * is_stored),  # which may now shrink further
                self._in_an_earlier_spelling(check, identity),
                self._by_another_op(check),
                self._without_ops(check),
                self._raising_sooner(check) if check.failure else self._at_a_lower_order(check),
            )
            found = [next(kind, None) for kind in kinds]
        return filter(None, found)

    def _run(self, config: RunConfig, case: Case, derivative: Derivative) -> Check | None:
        with suppress(InputError):  # the other op's reference does not take it
            return self.bench.check(config, case, derivative)
        return None

    def _in_an_earlier_spelling(self, check: Check, identity: Identity) -> Iterator[Check]:
        op, framework = identity.op, identity.framework
        names = (
            [s.name for s in self.library[op].calls.get(framework, ())]
            if op in self.library
            else []
        )
        for name in names[: names.index(identity.spelling) if identity.spelling in names else 0]:
            found = self._run(
                replace(check.config, forced=(op, name)), check.case, check.derivative
            )
            if found and (op, name) in found.spelt and self._is_one(check, found):
                yield found

    def _by_another_op(self, check: Check) -> Iterator[Check]:
        case, library = check.case, self.library
        if check.source and check.source.harness.own_calls:
            return
        results = program_shapes(case, library).results.items()
        for other in equivalents(case, {n: t.value for n, t in results if isinstance(t, Tensor)}):
            program = read_program(other.text, library)
            if set(free_names(program)) != set(case.inputs):
                continue
            for config in self._spellings(
                check, {c.op for c in calls(program)} - dict(check.spelt).keys()
            ):
                found = self._run(
                    config, replace(other, program=program, domains={}), check.derivative
                )
                if found and self._is_one(check, found):
                    yield found

    def _spellings(self, check: Check, ops: set[str]) -> list[RunConfig]:
        framework = check.config.installation.framework_name
        every = [
            (op, s.name) for op in sorted(ops) for s in self.library[op].calls.get(framework, ())
        ]
        return [replace(check.config, forced=forced) for forced in every] or [check.config]

    def _without_ops(self, check: Check) -> Iterator[Check]:
        if check.verdict in SILENT and len(calls(check.case.program)) > 1:
            keeps = partial(alike.fail_alike, check)
            found = Shrinker(self.bench.executor, check, (), keeps, _BUDGET).without_ops()
            is_other = found.verdict != check.verdict or found.spelt != check.spelt
            yield from [found] * is_other

    def _raising_sooner(self, check: Check) -> Iterator[Check]:
        """The same exception from a lower derivative, or on a target that comes before."""
        own, order = check.config, [FORWARD, VJP, JVP, HVP]
        framework = own.installation.framework
        before = framework.modes[: framework.modes.index(own.mode)] * bool(check.error_signature)
        ways = [(own, d) for d in order[: order.index(check.derivative)]]
        ways += [
            (config, derivative)
            for config in self._cheap_targets(check)
            if config.mode in before
            for derivative in dict.fromkeys([VJP, own.derivative])
        ]
        for config, derivative in ways:
            found = self._run(replace(config, derivative=derivative), check.case, derivative)
            # What raises in the backward pass may use other words when that is differentiated.
            is_part = config is own and derivative == VJP and framework.jvp_by_vjp
            is_part &= bool(found and found.derivative == VJP and _kind(found) == _kind(check))
            if found and (is_part or self._is_one(check, found)):
                yield found

    def _at_a_lower_order(self, check: Check) -> Iterator[Check]:
        case, config = check.case, check.config
        if check.derivative in (JVP, HVP):
            found = self._run(replace(config, derivative=VJP), case, VJP)
            is_silent = found and found.derivative == VJP and found.verdict in SILENT
            if found and is_silent and self._follows_from(check, found):
                yield found
        for scale in _NEARBY if check.derivative in (VJP, JVP) else ():
            inputs = {**case.inputs, **{name: scale * case.inputs[name] for name in case.floats}}
            near = replace(case, inputs=inputs).in_dtype(case.dtype)
            found = self._run(replace(config, derivative=FORWARD), near, FORWARD)
            if found and found.verdict in SILENT:
                if alike.is_slope_of(check, FORWARD, self.bench):
                    yield found
                return

    def _follows_from(self, check: Check, vjp: Check) -> bool:
        """It is not enough that the vjp is wrong too, which another fault may cause."""
        if check.derivative == JVP:
            return alike.are_adjoint(check, vjp) and alike.run_the_same_code(check, vjp, self.bench)
        is_passed_on = check.verdict == vjp.verdict == Verdict.NONFINITE
        return is_passed_on or alike.is_slope_of(check, VJP, self.bench)

    def _shows_wherever(self, check: Check, other: Check) -> bool:
        """One id may stand for different faults in two modes, of which `other` is only one."""
        if other.config.mode is not check.config.mode:
            return True
        for config in self._cheap_targets(check):
            own, moved = (
                self._run(replace(one.config, mode=config.mode), one.case, one.derivative)
                for one in (check, other)
            )
            passes = moved and not (moved.verdict.fails or moved.verdict == Verdict.UNSUPPORTED)
            if passes and own and own.verdict == check.verdict:
                return False
        return True

    def _cheap_targets(self, check: Check) -> list[RunConfig]:
        """The others on its device, in their order."""
        own, program = check.config, check.case.program
        return [
            config
            for config in self.bench.selection.configs(forced=own.forced)
            if config.device == own.device and config.mode is not own.mode
            if config.mode.cost_of(program).signature <= _CHEAP
        ]

    def _is_one(self, check: Check, other: Check) -> bool:
        bench = self.bench
        is_alike = alike.fail_alike(check, other) or (
            {check.verdict, other.verdict} <= SILENT
            and all(is_garbage(one, bench) for one in (check, other))
        )
        return is_alike and alike.run_the_same_code(check, other, bench)
