"""Notes what each spelling does at ties, kinks and undefined points."""

from collections import Counter
from collections.abc import Iterator

import numpy as np

from difftest.checking import records, situations
from difftest.checking.accuracy import SMALL, climbs_the_ladder
from difftest.checking.check import Check
from difftest.checking.situations import Seen
from difftest.derivatives import FORWARD, VJP, Derivative
from difftest.program.nodes import calls
from difftest.results.model import Convention
from difftest.spec.model import Spec
from difftest.spec.natives import call_of
from difftest.verdicts import Verdict

_TIED = ("ties of two", "ties of three", "all equal", "equal operands", "given")
_TRIES = 12  # for each spelling and target, at cases that may have a tie


class ObservedConventions:
    def __init__(self, spec: Spec) -> None:
        self.spec = spec
        self._seen: dict[tuple[str, str, Derivative, str], tuple[Check, set[str]]] = {}
        self._tries: Counter[tuple[str, str]] = Counter()

    def add(self, spelling: str, check: Check) -> None:
        skipped = check.verdict.fails or check.verdict == Verdict.UNSUPPORTED or not check.ran
        if skipped or check.derivative not in (FORWARD, VJP):
            return
        with np.errstate(all="ignore"):
            for situation, behaviour, shown in self._situations(spelling, check):
                key = (spelling, situation, check.derivative, behaviour)
                best, targets = self._seen.get(key, (shown, set()))
                best = min(best, shown, key=lambda c: (c.case.size, len(c.case.text)))
                self._seen[key] = best, targets | {check.config.target}

    def __iter__(self) -> Iterator[Convention]:
        sources = {convention.name: convention.source for convention in self.spec.conventions}
        for (spelling, situation, derivative, behaviour), (check, targets) in self._seen.items():
            framework = check.config.installation.framework_name
            own = (s for s in self.spec.calls.get(framework, ()) if s.name == spelling)
            yield Convention(
                op=self.spec.name,
                framework=framework,
                spelling=spelling,
                situation=situation,
                derivative=derivative,
                behaviour=behaviour,
                verdict=check.verdict,
                environment=check.config.installation.name,
                targets=tuple(sorted(targets)),
                source=sources.get(behaviour, ""),
                call=next((call_of(one, framework) for one in own), ""),
                example=records.example(check),
            )

    def _situations(self, spelling: str, check: Check) -> Iterator[Seen]:
        truth, case = check.truth, check.case
        alone = len(calls(case.program)) == 1
        of_one_number = alone and not truth.invalid and truth.elementwise and len(case.inputs) == 1
        if of_one_number and not case.dtype.half:
            yield from situations.at_subnormals(check)
        if check.derivative == FORWARD:
            if case.size <= SMALL and (alone or truth.tape.decisions):
                yield from situations.outside(check, self.spec)
            if case.size <= SMALL or of_one_number:
                yield from situations.documented(check, self.spec)
        elif not alone or truth.invalid or check.observed is None or case.dtype.half:
            return
        elif of_one_number:
            if climbs_the_ladder(check):
                yield from situations.along_the_ladder(check)
        elif case.size <= SMALL:
            if case.kind == "one NaN" and truth.tape.forward()[0].size < case.size > 1:
                yield from situations.at_nan(check)
            elif case.kind in _TIED and self._tries[spelling, check.config.target] < _TRIES:
                self._tries[spelling, check.config.target] += case.size > 1
                yield from situations.at_tie(check)
