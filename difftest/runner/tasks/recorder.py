"""Where a task's checks go: into counts, conventions, accuracy curves and groups of failures."""

from difftest.checking.accuracy import AccuracyCurves
from difftest.checking.consistency import SignatureChecks
from difftest.checking.conventions import ObservedConventions
from difftest.checking.counts import CheckCounts
from difftest.results.model import Outcome
from difftest.spec.model import PROGRAM, Spec
from difftest.triage.groups import FailureGroups
from difftest.triage.pipeline import Triaged
from difftest.verdicts import Verdict

_LARGE = 1000  # elements


class Recorder:
    def __init__(self, op: str, failing: frozenset[Verdict], spec: Spec | None) -> None:
        """Conventions and accuracy are noted only for the checks of one `spec`."""
        self._op, self._failing = op, failing
        self.counts, self.failures, self.losses = CheckCounts(op), FailureGroups(), FailureGroups()
        self._conventions = ObservedConventions(spec) if spec else None
        self._accuracy = AccuracyCurves(op)

    def enter(self, checked: SignatureChecks) -> None:
        checks = list(checked.settled())
        for check in checks:
            tested = check.config.forced or (self._op, PROGRAM)
            counted = self.counts.add(tested[1], check)
            if check.verdict in self._failing:
                self.failures.add(check, tested, counted)
            if check.judgement.is_loss:
                self.losses.add(check, tested, counted)
            if self._conventions and not check.ways:
                self._conventions.add(tested[1], check)
                self._accuracy.add(tested[1], check)
        for check in checks:  # failures are kept for triage, and the judge's work is far larger
            if check.case.size > _LARGE:
                check.truth.memo.clear()

    def outcome(self, triaged: Triaged) -> Outcome:
        for mark, reason in triaged.excused.items():
            self.counts.withdraw(mark, reason)
        for finding, marks in triaged.filed.items():
            for mark in marks:
                self.counts.file(mark, finding)
        return Outcome(
            counts=tuple(self.counts.counts()),
            findings=triaged.findings,
            losses=triaged.losses,
            conventions=tuple(self._conventions or ()),
            accuracy=tuple(self._accuracy),
            fixed=triaged.fixed,
        )
