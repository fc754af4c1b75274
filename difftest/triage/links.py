"""Finds the other ids of a fault, by running its case with one thing changed.

Each change is one that a fix would not care about: another spelling, an equivalent op, a lower
derivative. Where the case fails alike, it is shrunk, and the id of what is left is a link. Links
lead only to what is plainer, so the findings of one cause meet, whichever tasks they come from.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial

import numpy as np

from difftest.cases.equivalents import equivalents
from difftest.cases.model import Case
from difftest.checking.check import Check
from difftest.derivatives import FORWARD, HVP, JVP, VJP, Derivative
from difftest.errors import InputError
from difftest.program.nodes import calls, free_names, has_control_flow
from difftest.reference.shapes import program_shapes
from difftest.reference.tensor import Tensor
from difftest.spec.bind import read_program
from difftest.triage import alike
from difftest.triage.fault import Fault
from difftest.triage.fingerprint import OTHER_VALUES, is_garbage, scaled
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


def links_of(fault: Fault, known: KnownFaults, bench: Workbench) -> dict[str, bool]:
    """Each id, with whether the baseline takes what was seen for that finding."""
    start = fault.check
    if not (start.source and start.verdict.fails and bench.has_fresh_processes):
        return {}
    if start.verdict == Verdict.TIMEOUT or start.needs_history:
        return {}
    links = _Search(fault, known, bench).links()
    return {name: links[name] for name in links.keys() - {fault.identity.id, *fault.departs}}


def _kind(check: Check) -> object:
    return check.verdict, check.failure and check.failure.exception


class _Search:
    def __init__(self, fault: Fault, known: KnownFaults, bench: Workbench) -> None:
        self.fault, self.known, self.bench = fault, known, bench
        self.library = bench.executor.library

    def links(self) -> dict[str, bool]:
        fault, start, links = self.fault, self.fault.check, dict[str, bool]()
        raised = self._by_its_exception(start, fault.identity)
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
                raised |= self._by_its_exception(small, identity)
                waiting += [(small, identity)] * is_new
                seen.add(identity.id)
        return {name: links.get(name) or raised.get(name, False) for name in links | raised}

    def _by_its_exception(self, check: Check, identity: Identity) -> dict[str, bool]:
        """Control flow that raises has endless wirings, and shrinking ends at one by chance."""
        name = identity.raising(check.error_signature)
        if check.runs_own_calls or not (name and has_control_flow(check.case.program)):
            return {}
        return {name: False} | {
            entry.id: True
            for entry in self.known.entries
            # An entry with several exceptions may stand for several faults.
            if {name} == set(map(Identity.of(entry).raising, entry.errors))
        }

    def _tested(self, check: Check) -> tuple[str, str]:
        own = self.fault.identity
        return check.config.forced or (own.op, own.spelling)

    def _recognised(self, check: Check) -> list[str]:
        sample = Sample(check)
        group = FailureGroup.of(sample, self._tested(check), self.known.broken_by(sample))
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
        if check.runs_own_calls:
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
            (op, s.name) for op in sorted(ops) for s in self.library[op].main_spellings(framework)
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
        own = check.config
        framework = own.installation.framework
        before = framework.modes[: framework.modes.index(own.mode)] * bool(check.error_signature)
        tries = [(own, d) for d in check.derivative.earlier]
        tries += [
            (config, derivative)
            for config in self._cheap_targets(check)
            if config.mode in before
            for derivative in dict.fromkeys([VJP, own.derivative])
        ]
        for config, derivative in tries:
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
        scales = (1, *OTHER_VALUES)  # since a wrong value may be right by chance
        for scale in scales if check.derivative in (VJP, JVP) else ():
            found = self._run(replace(config, derivative=FORWARD), scaled(case, scale), FORWARD)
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
