"""Notes what each spelling does at ties, kinks and undefined points."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from difftest.answer import Answer
from difftest.cases.elements import one_element
from difftest.cases.model import Case
from difftest.checking import records
from difftest.checking.accuracy import SMALL, climbs_the_ladder
from difftest.checking.check import Check
from difftest.derivatives import FORWARD, VJP, Derivative
from difftest.judge import kinks
from difftest.judge.enclosure import enclosure_of
from difftest.program.nodes import calls
from difftest.reference.step import flatten
from difftest.reference.truth import Truth
from difftest.results.model import Convention
from difftest.spec.model import Spec
from difftest.verdicts import Invalidity, Verdict

_TIED = ("ties of two", "ties of three", "all equal", "equal operands", "given")
_TRIES = 12  # for each spelling and target, at cases that may have a tie

Seen = tuple[str, str, Check]  # the situation, the behaviour, and a check that shows it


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
            yield Convention(
                op=self.spec.name,
                framework=check.config.installation.framework_name,
                spelling=spelling,
                situation=situation,
                derivative=derivative,
                behaviour=behaviour,
                verdict=check.verdict,
                environment=check.config.installation.name,
                targets=tuple(sorted(targets)),
                source=sources.get(behaviour, ""),
                example=records.example(check),
            )

    def _situations(self, spelling: str, check: Check) -> Iterator[Seen]:
        truth, case = check.truth, check.case
        alone = len(calls(case.program)) == 1
        if self.spec.complex and self.spec.complex.only and self.spec.conventions:
            if check.derivative == FORWARD and case.kind == "ordinary" and case.size <= SMALL:
                yield "complex input", check.judgement.reason or "as the reference does", check
        elif check.derivative == FORWARD:
            if case.size <= SMALL and (alone or truth.tape.decisions):
                yield from self._outside(check)
        elif not alone or truth.invalid or check.observed is None:
            return
        elif truth.elementwise and len(case.inputs) == 1:
            if climbs_the_ladder(check) and not case.dtype.half:
                yield from _along_the_ladder(check)
        elif case.size <= SMALL and not case.dtype.half:
            if (
                case.kind == "one NaN"
                and case.size > 1
                and truth.tape.forward()[0].size < case.size
            ):
                yield from _at_nan(check)
            elif case.kind in _TIED and self._tries[spelling, check.config.target] < _TRIES:
                self._tries[spelling, check.config.target] += case.size > 1
                yield from _at_tie(check)

    def _outside(self, check: Check) -> Iterator[Seen]:
        """Invalid input, and indices out of range whether they are valid or not."""
        case, situation = check.case, check.truth.invalid
        for name, domain in case.domains.items():
            if domain.kind == "index" and not situation:
                if (case.inputs[name] < domain.low).any():
                    situation = Invalidity.NEGATIVE_INDEX
                elif (case.inputs[name] >= domain.high).any():
                    situation = Invalidity.INDEX_OUT_OF_RANGE
        if not situation:
            return
        if (followed := set(check.judgement.conventions)) and followed <= set(
            self.spec.conventions
        ):
            yield situation, check.judgement.reason, check
        elif not check.truth.invalid:
            if check.verdict == Verdict.MATCH and not self._documents(check, situation):
                yield situation, "as the reference does", check
        elif check.failure:
            yield (
                situation,
                "crashes" if check.failure.verdict == Verdict.CRASH else "raises",
                check,
            )
        elif (
            check.answer
            and (value := check.answer.values[0]) is not None
            and value.size
            and _is_finite(case)
        ):
            yield situation, f"gives {_in_words(value)}", check

    def _documents(self, check: Check, situation: Invalidity) -> bool:
        """Then a match is by chance, as when two branches give the same value."""
        spelling = check.config.forced[1] if check.config.forced else ""
        framework = check.config.installation.framework_name
        applying = (c.applies_to(framework, spelling) for c in self.spec.conventions)
        return situation is Invalidity.NEGATIVE_INDEX and any(applying)


def _is_finite(case: Case) -> bool:
    return all(np.isfinite(case.inputs[name]).all() for name in case.floats)


def _in_words(values: np.ndarray) -> str:
    if np.isnan(values).any():
        return "NaN"
    if np.isinf(values).any():
        return "inf" if np.isposinf(values).any() else "-inf"
    return "finite values" if values.any() else "zeros"


def _at_nan(check: Check) -> Iterator[Seen]:
    gradient = check.observed
    given = flatten([check.case.inputs[name] for name in check.case.floats])
    if (
        gradient is not None
        and np.isnan(given).any()
        and all(g.all() for g in check.case.cotangents)
    ):
        words = {"NaN": "NaN", "zeros": "zero"}.get(_in_words(gradient[np.isnan(given)]), "finite")
        yield "NaN", f"the gradient at the NaN is {words}", check


def _at_tie(check: Check) -> Iterator[Seen]:
    truth, gradient = check.truth, check.observed
    if gradient is not None and check.verdict != Verdict.UNDEFINED and _jumps(truth):
        name = kinks.name_choice(truth, VJP, gradient, enclosure_of(truth, VJP).radius())
        yield "tie" if kinks.is_tie(truth) else "kink", name or kinks.ANOTHER, check


def _jumps(truth: Truth) -> bool:
    """By more than the rounding of a smooth op whose terms cancel."""
    noise = 1e-6 * np.abs(flatten(truth.case.cotangents)).max(initial=0)
    sides = kinks.limits(truth, VJP).values()
    return any((np.abs(side - truth.flat(VJP)) > noise).any() for side in sides)


def _along_the_ladder(check: Check) -> Iterator[Seen]:
    truth, case, gradient = check.truth, check.case, check.observed
    assert gradient is not None and check.answer
    x, cotangent = flatten([*case.inputs.values()]), flatten(case.cotangents)
    whole = (np.abs(x) < 100) & (x * 4 == np.round(x * 4)) & (cotangent != 0)
    poles = np.isinf(truth.flat(VJP))
    for at in np.flatnonzero(whole & (kinks.touched(truth, VJP) | poles)):
        slope = gradient[at] / cotangent[at] + 0.0
        alone = Truth(one_element(case, int(at)), truth.library)
        answer = Answer([gradient[at : at + 1]], check.answer.dtypes)
        same = np.isclose(gradient[at], truth.flat(VJP)[at])
        verdict = Verdict.UNDEFINED if poles[at] else Verdict.MATCH if same else Verdict.CONVENTION
        judgement = replace(check.judgement, verdict=verdict, reason="")
        shown = replace(check, truth=alone, answer=answer, judgement=judgement)
        yield f"{'pole' if poles[at] else 'kink'} at {x[at] + 0.0:g}", f"slope {slope:.4g}", shown
