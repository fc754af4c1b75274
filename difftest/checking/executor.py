"""Runs cases on a target and judges what comes back."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest

from difftest.answer import Answer
from difftest.cases.model import Case
from difftest.checking.check import Check
from difftest.checking.honoured import part_for
from difftest.derivatives import FORWARD, VJP
from difftest.errors import IncompleteError
from difftest.judge.verdict import Documented, Judgement, accepts, judge
from difftest.reference.shapes import ProgramShapes, program_shapes
from difftest.reference.truth import Truth, after_its_choice
from difftest.spec.library import Library
from difftest.targets import limits
from difftest.targets.source import Source
from difftest.targets.spelling import NoSpelling
from difftest.verdicts import Verdict
from difftest.workers.config import RunConfig
from difftest.workers.process import Reply
from difftest.workers.supervisor import Supervisor

_GIVEN_UP = "not run, since two other cases of its signature had each ended a worker"


@dataclass(frozen=True)
class Batch:
    """Cases of one signature and dtype."""

    truths: Sequence[Truth]
    shapes: ProgramShapes


class Executor:
    def __init__(self, library: Library, supervisor: Supervisor) -> None:
        self.library, self.supervisor = library, supervisor

    def check(self, config: RunConfig, case: Case) -> list[Check]:
        """The forward check and the derivative's, for one case."""
        return self.run(
            config, Batch([Truth(case, self.library)], program_shapes(case, self.library))
        )

    def run(self, config: RunConfig, batch: Batch) -> list[Check]:
        if not batch.shapes.outputs:  # no values make it valid, so there is no cotangent
            config = replace(config, derivative=FORWARD)
        if config.derivative != FORWARD and not config.mode.has(config.derivative):
            lacking = f"{config.target} has no {config.derivative}"
            return [unsupported(truth, config, None, lacking) for truth in batch.truths]
        try:
            source = self.source(config, batch)
        except NoSpelling as reason:
            return [unsupported(truth, config, None, str(reason)) for truth in batch.truths]
        if reason_not_to := limits.declared(source):
            return [unsupported(truth, config, source, reason_not_to) for truth in batch.truths]
        truths, checks = self._safe(config, source, batch.truths)
        raised = []
        for truth, reply in self._replies(config, source, truths):
            if reply is None:
                checks.append(unsupported(truth, config, source, _GIVEN_UP))
                continue
            found = self._judged(config, source, truth, reply)
            if reply.failure and found[-1].verdict.fails and config.derivative != FORWARD:
                raised.append(found[-1])
            else:
                checks += found
        return checks + [own for check in raised for own in self._placed(check, batch.shapes)]

    def _replies(
        self, config: RunConfig, source: Source, truths: Sequence[Truth]
    ) -> Iterator[tuple[Truth, Reply | None]]:
        """None for a case that was not run, since others had ended the worker."""
        refusable = _refusable(source, truths)
        for invalid in False, True:
            own = [truth for truth in truths if (truth in refusable) == invalid]
            cases = [source.arguments([truth.case]) for truth in own]
            replies = self.supervisor.run(config, source, cases, invalid)
            is_given_up = replies and replies[-1].ended_its_worker
            yield from (zip_longest if is_given_up else zip)(own, replies)

    def can_share(self, config: RunConfig, batch: Batch) -> bool:
        """Whether the batch can go into `run_together`."""
        try:
            source = self.source(config, batch)
        except NoSpelling:
            return False
        if limits.declared(source):
            return False
        alone = source.parts[0].options or source.imports or source.contexts
        # Each branch is compiled apart in any case.
        return not (alone or source.harness.control_flow or batch.truths[0].invalid)

    def run_together(
        self, jobs: Sequence[tuple[RunConfig, Batch]]
    ) -> list[list[Check] | None] | None:
        """Several signatures in one compile: None if it raises, and None for each that fails."""
        sources = [self.source(config, batch) for config, batch in jobs]
        joint = replace(sources[0], parts=[source.parts[0] for source in sources])
        pairs = zip(jobs, sources, strict=True)
        safe = [self._safe(config, source, b.truths, shared=True) for (config, b), source in pairs]
        lanes = [truths for truths, _ in safe]
        rounds = range(max(map(len, lanes)))
        cases = [joint.arguments([lane[n % len(lane)].case for lane in lanes]) for n in rounds]
        replies = self.supervisor.run(jobs[0][0], joint, cases)
        if any(reply.failure for reply in replies):
            return None
        shares = zip(*(_shares(joint, reply) for reply in replies), strict=True)
        done: list[list[Check] | None] = []
        for (config, _), source, (truths, checks), own in zip(
            jobs, sources, safe, shares, strict=True
        ):
            for truth, reply in zip(truths, own, strict=False):
                checks += self._judged(config, source, truth, reply)
            done.append(None if any(check.verdict.fails for check in checks) else checks)
        return done

    def source(self, config: RunConfig, batch: Batch) -> Source:
        part = part_for(batch.truths[0].case, batch.shapes, config, self.library)
        framework, device, derivative = (
            config.installation.framework,
            config.device,
            config.derivative,
        )
        return Source(framework, config.mode, device, derivative, [part], self.library)

    def _safe(
        self, config: RunConfig, source: Source, truths: Sequence[Truth], shared: bool = False
    ) -> tuple[list[Truth], list[Check]]:
        """The cases to run, and a check for each that could corrupt the worker instead."""
        unchecked = not config.mode.checks_indices or config.device == "gpu"
        risky = [
            truth
            for truth in _refusable(source, truths)
            if shared or (unchecked and truth.invalid and truth.invalid.reaches_outside)
        ]
        held_back = [
            Check(t, config, FORWARD, Judgement(Verdict.UNDEFINED, f"{t.invalid}: not run"), source)
            for t in risky
        ]
        return [truth for truth in truths if truth not in risky], held_back

    def _judged(self, config: RunConfig, source: Source, truth: Truth, reply: Reply) -> list[Check]:
        documented = _documented(source)
        valid = accepts(truth, documented)
        if failure := reply.failure:
            if source.imports and failure.exception == ModuleNotFoundError.__name__:
                raise IncompleteError(
                    f"{source.imports[0].where}: {config.installation.name} cannot run this call: "
                    f"{failure.message}. Install the module, or put it beside the spec."
                )
            derivative, judgement = config.derivative, Judgement(failure.verdict)
            if truth.invalid and valid is None:
                derivative, judgement = FORWARD, Judgement(Verdict.UNDEFINED, truth.invalid)
            elif failure.verdict == Verdict.ERROR and (
                why := self._refusal(config, source, truth, failure.message)
            ):
                judgement = Judgement(Verdict.UNSUPPORTED, why)
            return [Check(truth, config, derivative, judgement, source, None, failure)]
        truth = after_its_choice(truth, reply.outputs.values)
        forward = judge(truth, FORWARD, reply.outputs, documented)
        checks = [Check(truth, config, FORWARD, forward, source, reply.outputs)]
        if config.derivative != FORWARD:
            failed = forward.failed(source.parts[0].shapes)
            judgement = judge(truth, config.derivative, reply.derivatives, documented, failed)
            checks.append(
                Check(truth, config, config.derivative, judgement, source, reply.derivatives)
            )
        return checks

    def _refusal(self, config: RunConfig, source: Source, truth: Truth, message: str) -> str:
        """Why the framework raised this on purpose, or ""."""
        limit, plainest = limits.refusal(source, message), source.framework.modes[0]
        if limit and limit.as_in_eager and config.mode is not plainest:
            # A compiler traces the backward pass along with the forward one.
            derivative = VJP if config.derivative == FORWARD else config.derivative
            case = replace(truth.case, options=source.parts[0].options)
            there = self.check(replace(config, mode=plainest, derivative=derivative), case)
            return limit.reason * any(check.failure is not None for check in there)
        return limit.reason if limit else ""

    def _placed(self, check: Check, shapes: ProgramShapes) -> list[Check]:
        """An exception belongs to the forward pass if that raises by itself.

        Each case runs alone, since a worker gives up on a batch whose first cases all raise.
        """
        if check.verdict != Verdict.ERROR:
            return [check]
        config = replace(check.config, derivative=FORWARD)
        forward = self.run(config, Batch([check.truth], shapes))
        return forward if any(one.failure for one in forward) else [*forward, check]


def unsupported(truth: Truth, config: RunConfig, source: Source | None, reason: str) -> Check:
    return Check(truth, config, config.derivative, Judgement(Verdict.UNSUPPORTED, reason), source)


def _refusable(source: Source, truths: Sequence[Truth]) -> list[Truth]:
    """Those that are invalid, also by what the framework documents."""
    return [t for t in truths if t.invalid and not accepts(t, _documented(source))]


def _documented(source: Source) -> Documented:
    return list(
        dict.fromkeys(
            (call.op, convention)
            for call, spelling in source.parts[0].spellings.items()
            for convention in source.library[call.op].conventions
            if convention.applies_to(source.framework.name, spelling.name)
        )
    )


def _shares(joint: Source, reply: Reply) -> list[Reply]:
    """The reply to a shared compile, cut into one for each part."""
    outputs = [len(part.shapes) for part in joint.parts]
    inputs = [len(part.sample.floats) for part in joint.parts]

    def cut(answer: Answer, counts: list[int], at: int) -> Answer:
        span = slice(sum(counts[:at]), sum(counts[: at + 1]))
        return Answer(answer.values[span], answer.dtypes[span])

    derived = inputs if joint.derivative.by_input else outputs
    return [
        Reply(cut(reply.outputs, outputs, at), cut(reply.derivatives, derived, at))
        for at in range(len(joint.parts))
    ]
