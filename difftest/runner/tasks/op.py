"""The work of checking one op on every target of one environment."""

import math
import zlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from difftest.cases.features import has_ordinary_values
from difftest.cases.model import STRIDED, Signature
from difftest.checking.check import place_of
from difftest.checking.executor import Batch, unsupported
from difftest.checking.shared_compile import SharedCompiles
from difftest.derivatives import FORWARD, VJP, Derivative
from difftest.dtypes import COMPLEX, FLOAT64, UNDER_TEST
from difftest.profiles import SMOKE
from difftest.program.nodes import Node, has_control_flow
from difftest.reference.case_builder import Drawn, example_case
from difftest.reference.shapes import ProgramShapes, program_shapes
from difftest.reference.truth import Truth
from difftest.results import baseline, coverage
from difftest.results.model import Count, Outcome
from difftest.runner.plan import CHEAP, WHOLE, Task, allowances, spelling_names
from difftest.runner.tasks.base import SignatureRun, Work
from difftest.runner.tasks.context import Context
from difftest.runner.tasks.hangs import KnownHangs
from difftest.runner.tasks.lane import MAX_DEATHS, Lane
from difftest.targets.spelling import NoSpelling, choose, why_unspelt
from difftest.triage.pipeline import Triaged
from difftest.verdicts import Verdict
from difftest.workers.config import RunConfig
from difftest.workers.supervisor import DEATHS

_LARGEST_ASIDE = 1000  # elements of a signature that takes detours
_SPARE = 100  # value sets


class OpWork(Work):
    def __init__(self, task: Task, context: Context, compiles: SharedCompiles) -> None:
        self.spec = spec = context.library[task.op]
        super().__init__(task, context, compiles, spec)
        self._fitted = False  # whether any call has taken a signature
        shipped = () if spec.own_calls else baseline.built_in()
        hangs = KnownHangs(e for e in (*self.request.baseline, *shipped) if e.op == spec.name)
        self._hangs = context.so_far.hangs.setdefault((task.op, task.environment), hangs)
        selection = self.selection
        self.lanes = [
            Lane(RunConfig(selection.installation, a.mode, device, FORWARD, (spec.name, name)), a)
            for device, name, a in allowances(self.request, spec, selection, self.library)
        ]
        # The cheapest has no offset, so that the first share of a run reaches every op.
        for lane in sorted(self.lanes, key=lambda lane: lane.allowance.each)[1:]:
            name = f"{spec.name} {lane.config.target} {lane.config.forced}"
            lane.offset = zlib.crc32(name.encode()) / 2**32
        self._is_last = task.share[1] == 1

    def _check(self) -> None:
        self._examples()
        for is_complex in False, True:
            self._generated(is_complex)

    def _triage(self) -> Triaged:
        seeks_fixes = self._is_last and self.request.profile != SMOKE
        op = self.spec.name if seeks_fixes else None
        if self.task.share == WHOLE:
            return self._through_triage({}, op)
        return self._through_shared_triage(op)

    def _is_due(self, lane: Lane) -> bool:
        """Other signatures are another task's."""
        return self.task.share[0] <= lane.position < self.task.share[1]

    def _outcome(self, triaged: Triaged) -> Outcome:
        outcome = super()._outcome(triaged)
        if not self._is_last:
            return outcome
        counts = (*outcome.counts, *self._not_run())
        if self.spec.own_calls and self.lanes and not (self.spec_faults or self.problems):
            self._tell_what_was_not_checked(counts)
        return outcome.model_copy(update={"counts": counts})

    def _tell_what_was_not_checked(self, counts: Sequence[Count]) -> None:
        """A user's calls were each written to be checked."""
        name, environment = self.spec.name, self.task.environment
        if not self._fitted:
            where = self.spec.calls[self.framework][0].call.where
            self.gaps.append(
                f"{where}: {name} was not checked on {environment}: no signature drawn fits the "
                "`when` of any of its calls. Change `when` or `draw`."
            )
            return
        wanted: dict[str, Sequence[str]] = {
            "spelling": spelling_names(self.request, self.spec, self.framework),
            "derivative": [d for lane in self.lanes for d in lane.allowance.derivatives],
        }
        for field, words in wanted.items():
            for word in dict.fromkeys(words):
                own = [count for count in counts if getattr(count, field) == word]
                if own and not any(map(coverage.is_judged, own)):
                    why = coverage.why_not(own)
                    self.notes.append(f"{name} ({word}) was not checked on {environment}: {why}.")

    def _examples(self) -> None:
        """A costly target gets an example for every three signatures that it can afford."""
        for at, example in enumerate(self.spec.examples if self.request.examples else ()):
            case = example_case(self.spec, example, self.library, FLOAT64)
            lanes = [*filter(self._is_due, self._lanes_for(case.dtype_name in COMPLEX))]
            if not lanes:
                continue
            dtype = lanes[0].allowance.dtypes[0]
            case = example_case(self.spec, example, self.library, UNDER_TEST[dtype])
            if self.request.ordinary and not has_ordinary_values(case):
                continue
            signature = SignatureRun(
                program_shapes(case, self.library), _always(Truth(case, self.library))
            )
            for lane in self._fitting(lanes, case.program, signature.shapes):
                allowance = lane.allowance
                if allowance.each < CHEAP or allowance.signatures > 3 * (at + 1):
                    self._run(lane, signature, dtype, allowance.derivatives[0], [0])
            self._finish(signature)

    def _lanes_for(self, is_complex: bool) -> list[Lane]:
        return [lane for lane in self.lanes if lane.allowance.is_complex == is_complex]

    def _generated(self, is_complex: bool) -> None:
        truths, own = self.context.truths, self._lanes_for(is_complex)
        most = max((lane.allowance.reach for lane in own), default=0)
        small = max((lane.allowance.small for lane in own), default=0)
        for index in _in_turn(self.request.signatures or max(4 * most, 100), small):
            lanes = [lane for lane in own if lane.wants_more]
            if all(lane.position >= self.task.share[1] for lane in lanes):
                break
            drawn = truths.signature(self.spec, self.request.seed, index, is_complex)
            signature = SignatureRun(drawn.shapes, partial(self._truth, drawn))
            sample = drawn.signature
            lanes = [lane for lane in lanes if lane.affords(sample)]
            for lane in self._fitting(lanes, sample.program, drawn.shapes):
                values = lane.allowance.values_for(sample)
                if self._is_due(lane):
                    self._run_variants(lane, signature, sample, values)
                self._run_detours(lane, signature, sample, values)
                lane.taken += 1
                lane.value_sets += values
                lane.spent += math.sqrt(lane.allowance.cost.weight(sample.program))
            self._finish(signature)
            self.context.progress(self.task, self._progress())

    def _run_variants(
        self, lane: Lane, signature: SignatureRun, sample: Signature, count: int
    ) -> None:
        variants = lane.allowance.variants(sample.index, lane.taken)
        values, few = lane.numbers_of_value_sets(sample, count)
        glances = [] if lane.only_glances else lane.allowance.glances(variants)
        refused = [self._run(lane, signature, *variant, values) for variant in variants]
        plainest = lane.allowance.dtypes[0], lane.allowance.derivatives[0]
        # Each program with control flow is one of a kind, so a dtype must not waste it.
        if all(refused) and plainest not in variants and has_control_flow(sample.program):
            self._run(lane, signature, *plainest, values)
        for variant in glances:
            self._run(lane, signature, *variant, few)

    def _run_detours(
        self, lane: Lane, signature: SignatureRun, sample: Signature, values: int
    ) -> None:
        """They are dealt out whichever task the signature is due in, so that all deal alike."""
        size = sum(tensor.size for tensor in sample.inputs.values())
        if not 0 < size <= _LARGEST_ASIDE or lane.spent >= lane.allowance.signatures:
            return
        if not lane.allowance.takes_detours:
            return
        possible = partial(self._can_take, lane.config, signature)
        for number, detour in enumerate(lane.itinerary.next(lane.taken, possible)):
            dtype = detour.dtype(lane.allowance.dtypes, sample.index)
            if not (dtype and self._is_due(lane)) or lane.deaths >= MAX_DEATHS:
                continue
            config = replace(lane.config, derivative=detour.derivative)
            batch = signature.batch(dtype, detour.value_sets(values, number))
            batch = self._without_hangs(config, signature, batch)
            self._hangs.note(self._aside(config, signature, batch, detour.ways))

    def _progress(self) -> float:
        start, stop = map(float, self.task.share)
        costs = [lane.allowance.signatures * lane.allowance.each for lane in self.lanes]
        done = sum(lane.position * cost for lane, cost in zip(self.lanes, costs, strict=True))
        return max(done / sum(costs) - start, 0) / (stop - start)

    def _truth(self, drawn: Drawn, dtype: str, number: int) -> Truth:
        """Where the request rules a value set out, one of the later ones stands in."""
        for other in number, *range(_SPARE * (number + 1), _SPARE * (number + 2)):
            truth = self.context.truths.truth(drawn, dtype, other)
            if not self.request.ordinary or has_ordinary_values(truth.case):
                break
        if self.request.contiguous and STRIDED in truth.case.options:
            return Truth(replace(truth.case, options=truth.case.options - {STRIDED}), self.library)
        return truth

    def _fitting(self, lanes: list[Lane], program: Node, found: ProgramShapes) -> Iterator[Lane]:
        """The lanes whose spelling takes this signature."""
        for lane in lanes:
            forced, device = lane.config.forced, lane.config.device
            try:
                chosen = choose(
                    program, found.arguments, self.library, self.framework, forced, device
                )
            except NoSpelling:
                if lane.allowance.first_spelling:  # so that it is counted as unsupported, once
                    yield lane
                continue
            self._fitted = True
            named = {(call.op, spelling.name) for call, spelling in chosen.items()}
            if forced in named or (
                lane.allowance.first_spelling and self.spec.name not in dict(named)
            ):
                yield lane

    def _run(
        self,
        lane: Lane,
        signature: SignatureRun,
        dtype: str,
        derivative: Derivative,
        values: Sequence[int],
    ) -> bool:
        """Whether the target refused it."""
        if lane.deaths >= MAX_DEATHS:
            return False
        config = replace(lane.config, derivative=derivative)
        batch = self._without_hangs(config, signature, signature.batch(dtype, values))
        checks = self._submit(config, signature, batch) if batch.truths else []
        self._hangs.note(checks)
        lane.deaths = lane.deaths + 1 if any(c.verdict in DEATHS for c in checks) else 0
        if lane.deaths == MAX_DEATHS:
            self.notes.append(
                f"{self.spec.name} killed or hung {config.target} on {MAX_DEATHS} signatures in "
                "a row, so the rest of its signatures were not run there."
            )
        return any(check.verdict == Verdict.UNSUPPORTED for check in checks)

    def _without_hangs(self, config: RunConfig, signature: SignatureRun, batch: Batch) -> Batch:
        reasons = {truth: self._hangs.why_not(config, truth.case) for truth in batch.truths}
        signature.checked.add(*(unsupported(t, config, None, r) for t, r in reasons.items() if r))
        return replace(batch, truths=[truth for truth in batch.truths if not reasons[truth]])

    def _lacking_kind(self) -> str:
        """That of all the dtypes that were asked for, if the op does not take it."""
        form = self.spec.complex
        if not (form or self.request.dtypes_of(False)):
            return "complex"
        return "real" if form and form.only and not self.request.dtypes_of(True) else ""

    def _not_run(self) -> list[Count]:
        """What did not run is counted too, so that nothing is passed over in silence."""
        reasons: dict[tuple[RunConfig, str], str] = {}
        stopped = self.spec_faults or self.problems
        for lane in self.lanes:
            if not lane.taken and lane.config.forced and not stopped:
                reasons[lane.config, lane.config.forced[1]] = "no signature drawn fits its `when`"
        if not spelling_names(self.request, self.spec, self.framework, with_aliases=False):
            planned = {lane.config.target for lane in self.lanes}
            for config in (c for c in self.selection.configs() if c.target not in planned):
                reasons[config, ""] = why_unspelt(self.spec, self.framework)
        elif lacking := self._lacking_kind():
            for config in self.selection.configs():
                reasons[config, ""] = f"{self.spec.name} takes no {lacking} numbers"
        return [
            Count(
                **dict(place_of(config, self.request.all_dtypes[0])),
                op=self.spec.name,
                spelling=spelling,
                derivative=(self.request.derivatives or [VJP])[0],
                verdict=Verdict.UNSUPPORTED,
                checks=1,
                reasons={reason: 1},
            )
            for (config, spelling), reason in reasons.items()
        ]


def _in_turn(count: int, small: int) -> Iterator[int]:
    """The numbers of the signatures: 0, -1, 1, -2 and so on, as long as there are small ones."""
    for index in range(count):
        yield index
        if index < small:
            yield -index - 1


def _always(truth: Truth) -> Callable[[str, int], Truth]:
    return lambda dtype, number: truth
