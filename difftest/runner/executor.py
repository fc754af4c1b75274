"""Runs cases on a target and judges what comes back."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from difftest.cases.model import ATTRIBUTE_TENSORS, STATEFUL, Case
from difftest.judge.verdict import Answer, Documented, Judgement, accepts, judge
from difftest.program.nodes import calls, has_functions
from difftest.reference.survey import Survey, survey
from difftest.reference.truth import BY_INPUT, Truth
from difftest.runner.checks import Check, Setting
from difftest.runner.supervisor import Supervisor
from difftest.runner.worker import Reply
from difftest.spec.library import Library
from difftest.targets import limits
from difftest.targets.source import Part, Source, takes_tensor
from difftest.targets.spelling import NoSpelling, choose
from difftest.verdicts import Verdict


@dataclass(frozen=True)
class Batch:
    """Cases of one signature and dtype."""

    truths: Sequence[Truth]
    survey: Survey


class Executor:
    def __init__(self, library: Library, supervisor: Supervisor) -> None:
        self.library, self.supervisor = library, supervisor

    def check(self, setting: Setting, case: Case) -> list[Check]:
        """The forward check and the derivative's, for one case."""
        return self.run(setting, Batch([Truth(case, self.library)], survey(case, self.library)))

    def run(self, setting: Setting, batch: Batch) -> list[Check]:
        if not batch.survey.shapes:  # no values make it valid, so there is no cotangent
            setting = replace(setting, derivative="forward")
        if setting.derivative not in ("forward", *setting.mode.derivatives):
            lacking = f"{setting.target} has no {setting.derivative}"
            return [_unsupported(truth, setting, None, lacking) for truth in batch.truths]
        try:
            source = self.source(setting, batch)
        except NoSpelling as reason:
            return [_unsupported(truth, setting, None, str(reason)) for truth in batch.truths]
        if reason_not_to := limits.declared(source):
            return [_unsupported(truth, setting, source, reason_not_to) for truth in batch.truths]
        truths, checks = self._safe(setting, source, batch.truths)
        cases = [source.arguments([truth.case]) for truth in truths]
        replies = self.supervisor.run(setting, source, cases)
        raised = []
        for truth, reply in zip(truths, replies, strict=False):
            found = self._judged(setting, source, truth, reply)
            if reply.failure and found[-1].verdict.fails and setting.derivative != "forward":
                raised.append(found[-1])
            else:
                checks += found
        return checks + self._placed(raised, batch.survey)

    def can_share(self, setting: Setting, batch: Batch) -> bool:
        """Whether the batch can go into `run_packed`."""
        try:
            source = self.source(setting, batch)
        except NoSpelling:
            return False
        alone = source.parts[0].options or source.imports or limits.declared(source)
        # Each branch is compiled apart in any case.
        return not (alone or source.harness.control_flow or batch.truths[0].invalid)

    def run_packed(self, jobs: Sequence[tuple[Setting, Batch]]) -> list[list[Check] | None] | None:
        """Several signatures in one compile: None if it raises, and None for each that fails."""
        sources = [self.source(setting, batch) for setting, batch in jobs]
        pack = replace(sources[0], parts=[source.parts[0] for source in sources])
        safe = [self._safe(s, src, b.truths) for (s, b), src in zip(jobs, sources, strict=True)]
        lanes = [truths for truths, _ in safe]
        rounds = range(max(map(len, lanes)))
        cases = [pack.arguments([lane[n % len(lane)].case for lane in lanes]) for n in rounds]
        replies = self.supervisor.run(jobs[0][0], pack, cases)
        if any(reply.failure for reply in replies):
            return None
        shares = zip(*(_shares(pack, reply) for reply in replies), strict=True)
        done: list[list[Check] | None] = []
        for (setting, _), source, (truths, checks), own in zip(
            jobs, sources, safe, shares, strict=True
        ):
            for truth, reply in zip(truths, own, strict=False):
                checks += self._judged(setting, source, truth, reply)
            done.append(None if any(check.verdict.fails for check in checks) else checks)
        return done

    def source(self, setting: Setting, batch: Batch) -> Source:
        case, framework = batch.truths[0].case, setting.installation.framework
        found = batch.survey
        spellings = choose(case.program, found.arguments, self.library, framework.name, setting.pin)
        options = case.options & setting.mode.options
        if not any(takes_tensor(s, *arg) for call, s in spellings.items() for arg in call.args):
            options -= set(ATTRIBUTE_TENSORS)
        if not any(map(has_functions, calls(case.program))):
            options -= {STATEFUL}
        part = Part(case, spellings, found.paths, found.shapes, options)
        device, derivative = setting.device, setting.derivative
        return Source(framework, setting.mode, device, derivative, [part], self.library)

    def _safe(
        self, setting: Setting, source: Source, truths: Sequence[Truth]
    ) -> tuple[list[Truth], list[Check]]:
        """The cases to run, and a check for each that could corrupt the worker instead."""
        if setting.mode.checks_indices and setting.device != "gpu":
            return list(truths), []
        documented = _documented(source)
        risky = [t for t in truths if "index" in t.invalid and not accepts(t, documented)]
        held_back = [
            Check(
                t, setting, "forward", Judgement(Verdict.UNDEFINED, f"{t.invalid}: not run"), source
            )
            for t in risky
        ]
        return [truth for truth in truths if truth not in risky], held_back

    def _judged(self, setting: Setting, source: Source, truth: Truth, reply: Reply) -> list[Check]:
        documented = _documented(source)
        valid = accepts(truth, documented)
        if reply.failure:
            derivative, judgement = setting.derivative, Judgement(reply.failure)
            if valid is None:
                derivative, judgement = "forward", Judgement(Verdict.UNDEFINED, truth.invalid)
            elif reply.failure == Verdict.ERROR and (why := limits.refusal(source, reply.message)):
                judgement = Judgement(Verdict.UNSUPPORTED, why)
            return [Check(truth, setting, derivative, judgement, source, None, reply.message)]
        forward = judge(truth, "forward", reply.outputs, documented)
        checks = [Check(truth, setting, "forward", forward, source, reply.outputs)]
        if setting.derivative != "forward":
            failed = forward.failed(source.parts[0].shapes)
            judgement = judge(truth, setting.derivative, reply.derivatives, documented, failed)
            checks.append(
                Check(truth, setting, setting.derivative, judgement, source, reply.derivatives)
            )
        return checks

    def _placed(self, raised: list[Check], found: Survey) -> list[Check]:
        """An exception belongs to the forward pass if that raises by itself."""
        errors = [check for check in raised if check.verdict == Verdict.ERROR]
        if not errors:
            return raised
        setting = replace(errors[0].setting, derivative="forward")
        forward = self.run(setting, Batch([check.truth for check in errors], found))
        passed = {check.truth for check in forward if not check.message}
        return forward + [c for c in raised if c.verdict != Verdict.ERROR or c.truth in passed]


def _unsupported(truth: Truth, setting: Setting, source: Source | None, reason: str) -> Check:
    return Check(truth, setting, setting.derivative, Judgement(Verdict.UNSUPPORTED, reason), source)


def _documented(source: Source) -> Documented:
    return list(
        dict.fromkeys(
            (call.op, convention)
            for call, spelling in source.parts[0].spellings.items()
            for convention in source.library[call.op].conventions
            if convention.applies_to(source.framework.name, spelling.name)
        )
    )


def _shares(pack: Source, reply: Reply) -> list[Reply]:
    """A pack's reply, cut into one for each part."""
    outputs = [len(part.shapes) for part in pack.parts]
    inputs = [len(part.sample.floats) for part in pack.parts]

    def cut(answer: Answer, counts: list[int], at: int) -> Answer:
        span = slice(sum(counts[:at]), sum(counts[: at + 1]))
        return Answer(answer.values[span], answer.dtypes[span])

    derived = inputs if pack.derivative in BY_INPUT else outputs
    return [
        Reply(cut(reply.outputs, outputs, at), cut(reply.derivatives, derived, at))
        for at in range(len(pack.parts))
    ]
