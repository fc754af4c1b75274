"""Notes what each spelling does at ties, kinks and undefined points, and how accurate it is."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from difftest.cases.elements import one_element
from difftest.cases.model import Case
from difftest.judge import kinks, singular, tolerance
from difftest.judge.verdict import Answer
from difftest.program.nodes import calls
from difftest.reference.step import flatten, or_zeros
from difftest.reference.truth import Truth
from difftest.results.model import Accuracy, Convention
from difftest.runner import records
from difftest.runner.checks import Check
from difftest.spec.model import Spec
from difftest.verdicts import Verdict

_SMALL = 64  # elements, for an example to be worth reading
_TIED = ("ties of two", "ties of three", "all equal", "equal operands", "given")
_TRIES = 12  # for each spelling and target, at cases that may have a tie

Seen = tuple[str, str, Check]  # the situation, the behaviour, and a check that shows it


class Behaviours:
    def __init__(self, spec: Spec) -> None:
        self.spec = spec
        self.accuracy: dict[tuple[str, str, str], Accuracy] = {}
        self._seen: dict[tuple[str, ...], tuple[Check, set[str]]] = {}
        self._tries: Counter[tuple[str, str]] = Counter()

    def add(self, spelling: str, check: Check) -> None:
        ran = check.answer is not None or check.message
        skipped = check.verdict.fails or check.verdict == Verdict.UNSUPPORTED or not ran
        if skipped or check.derivative not in ("forward", "vjp"):
            return
        with np.errstate(all="ignore"):
            for situation, behaviour, shown in self._situations(spelling, check):
                key = (spelling, situation, check.derivative, behaviour)
                best, targets = self._seen.get(key, (shown, set()))
                best = min(best, shown, key=lambda c: (c.case.size, len(c.case.text)))
                self._seen[key] = best, targets | {check.setting.target}

    def conventions(self) -> Iterator[Convention]:
        sources = {convention.name: convention.source for convention in self.spec.conventions}
        for (spelling, situation, derivative, behaviour), (check, targets) in self._seen.items():
            yield Convention(
                op=self.spec.name,
                framework=check.setting.installation.framework_name,
                spelling=spelling,
                situation=situation,
                derivative=derivative,
                behaviour=behaviour,
                verdict=check.verdict,
                environment=check.setting.installation.name,
                targets=tuple(sorted(targets)),
                source=sources.get(behaviour, ""),
                example=records.example(check),
            )

    def _situations(self, spelling: str, check: Check) -> Iterator[Seen]:
        truth, case = check.truth, check.case
        alone = len(calls(case.program)) == 1
        if check.derivative == "forward":
            if case.size <= _SMALL and (alone or truth.tape.decisions):
                yield from self._outside(check)
        elif not alone or truth.invalid or _gradient(check) is None:
            return
        elif truth.elementwise and len(case.inputs) == 1:
            if case.kind == "ladder" and case.size > _SMALL:
                self._measure(spelling, check)
                yield from _along_the_ladder(check) if not case.dtype.half else ()
        elif case.size <= _SMALL and not case.dtype.half:
            if (
                case.kind == "one NaN"
                and case.size > 1
                and truth.tape.forward()[0].size < case.size
            ):
                yield from _at_nan(check)
            elif case.kind in _TIED and self._tries[spelling, check.setting.target] < _TRIES:
                self._tries[spelling, check.setting.target] += case.size > 1
                yield from _at_tie(check)

    def _outside(self, check: Check) -> Iterator[Seen]:
        """Invalid input, and indices out of range whether they are valid or not."""
        case, situation = check.case, check.truth.invalid
        for name, domain in case.domains.items():
            if domain.kind == "index" and not situation:
                if (case.inputs[name] < domain.low).any():
                    situation = "negative index"
                elif (case.inputs[name] >= domain.high).any():
                    situation = "index out of range"
        if not situation:
            return
        if check.judgement.reason in (convention.name for convention in self.spec.conventions):
            yield situation, check.judgement.reason, check
        elif not check.truth.invalid:
            if check.verdict == Verdict.MATCH and not self._documents(check, situation):
                yield situation, "as the reference does", check
        elif check.answer is None:
            yield (
                situation,
                "crashes" if check.message.startswith("the process") else "raises",
                check,
            )
        elif (value := check.answer.values[0]) is not None and value.size and _is_finite(case):
            yield situation, f"gives {_in_words(value)}", check

    def _documents(self, check: Check, situation: str) -> bool:
        """Then a match is by chance, as when two branches give the same value."""
        spelling = check.setting.pin[1] if check.setting.pin else ""
        framework = check.setting.installation.framework_name
        applying = (c.applies_to(framework, spelling) for c in self.spec.conventions)
        return situation == "negative index" and any(applying)

    def _measure(self, spelling: str, check: Check) -> None:
        case, observed = check.case, _gradient(check)
        key = (spelling, check.setting.target, case.dtype.name)
        if observed is None or key in self.accuracy or check.setting.mode.name != "eager":
            return
        (x,), expected = case.inputs.values(), check.truth.flat("vjp")
        ulp = (
            np.maximum(2.0 ** np.floor(np.log2(np.abs(expected))), case.dtype.tiny) * case.dtype.eps
        )
        ulps = np.abs(observed - expected) / ulp
        defined = ~np.any([*singular.undefined(check.truth, "vjp").values()], axis=0)
        shown = defined & np.isfinite(ulps) & ~kinks.touched(check.truth, "vjp") & (expected != 0)
        shown &= (np.abs(x) >= case.dtype.tiny).ravel()  # a subnormal may be read as zero
        points = sorted(zip(x.ravel()[shown], ulps[shown], strict=True))
        if points:
            self.accuracy[key] = Accuracy(
                **dict(check.place),
                op=self.spec.name,
                spelling=spelling,
                points=tuple((float(f"{a:.6g}"), float(f"{b:.3g}")) for a, b in points),
            )


def _gradient(check: Check) -> np.ndarray | None:
    """Flat, if it has the reference's shapes."""
    if check.answer is None:
        return None
    expected = check.truth.answer("vjp")
    found = flatten(or_zeros(check.answer.values, expected))
    return found if found.size == sum(part.size for part in expected) else None


def _is_finite(case: Case) -> bool:
    return all(np.isfinite(case.inputs[name]).all() for name in case.floats)


def _in_words(values: np.ndarray) -> str:
    if np.isnan(values).any():
        return "NaN"
    if np.isinf(values).any():
        return "inf" if np.isposinf(values).any() else "-inf"
    return "finite values" if values.any() else "zeros"


def _at_nan(check: Check) -> Iterator[Seen]:
    gradient = _gradient(check)
    given = flatten([check.case.inputs[name] for name in check.case.floats])
    if (
        gradient is not None
        and np.isnan(given).any()
        and all(g.all() for g in check.case.cotangents)
    ):
        words = {"NaN": "NaN", "zeros": "zero"}.get(_in_words(gradient[np.isnan(given)]), "finite")
        yield "NaN", f"the gradient at the NaN is {words}", check


def _at_tie(check: Check) -> Iterator[Seen]:
    truth, gradient = check.truth, _gradient(check)
    if gradient is not None and check.verdict != Verdict.UNDEFINED and _jumps(truth):
        name = kinks.name_choice(truth, "vjp", gradient, tolerance.match_tolerance(truth, "vjp"))
        yield "tie" if kinks.is_tie(truth) else "kink", name or kinks.ANOTHER, check


def _jumps(truth: Truth) -> bool:
    """By more than the rounding of a smooth op whose terms cancel."""
    noise = 1e-6 * np.abs(flatten(truth.case.cotangents)).max(initial=0)
    sides = kinks.limits(truth, "vjp").values()
    return any((np.abs(side - truth.flat("vjp")) > noise).any() for side in sides)


def _along_the_ladder(check: Check) -> Iterator[Seen]:
    truth, case, gradient = check.truth, check.case, _gradient(check)
    assert gradient is not None and check.answer
    x, cotangent = flatten([*case.inputs.values()]), flatten(case.cotangents)
    whole = (np.abs(x) < 100) & (x * 4 == np.round(x * 4)) & (cotangent != 0)
    poles = np.isinf(truth.flat("vjp"))
    for at in np.flatnonzero(whole & (kinks.touched(truth, "vjp") | poles)):
        slope = gradient[at] / cotangent[at] + 0.0
        alone = Truth(one_element(case, int(at)), truth.library)
        answer = Answer([gradient[at : at + 1]], check.answer.dtypes)
        same = np.isclose(gradient[at], truth.flat("vjp")[at])
        verdict = Verdict.UNDEFINED if poles[at] else Verdict.MATCH if same else Verdict.CONVENTION
        judgement = replace(check.judgement, verdict=verdict, reason="")
        shown = replace(check, truth=alone, answer=answer, judgement=judgement)
        yield f"{'pole' if poles[at] else 'kink'} at {x[at] + 0.0:g}", f"slope {slope:.4g}", shown
