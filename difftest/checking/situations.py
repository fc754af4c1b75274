"""What a check shows of a framework where there are several right answers, or none.

A behaviour is named only from a case that can tell it from the others. Otherwise two frameworks
would seem to differ because they were given different cases.
"""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from difftest.answer import Answer
from difftest.cases.elements import one_element
from difftest.cases.model import Case
from difftest.checking.check import Check
from difftest.derivatives import FORWARD, VJP
from difftest.dtypes import Array
from difftest.judge import kinks
from difftest.judge.enclosure import enclosure_of
from difftest.judge.verdict import flushed, with_conventions
from difftest.reference.step import flatten
from difftest.reference.truth import Truth
from difftest.spec.model import Spec
from difftest.verdicts import Invalidity, Verdict

Seen = tuple[str, str, Check]  # the situation, the behaviour, and a check that shows it


def outside(check: Check, spec: Spec) -> Iterator[Seen]:
    """Invalid input, and indices out of range whether they are valid or not."""
    if not (situation := check.truth.invalid or _index_outside(check.case)):
        return
    if (followed := set(check.judgement.conventions)) and followed <= set(spec.conventions):
        yield situation, check.judgement.reason, check
    elif not check.truth.invalid:
        if check.verdict == Verdict.MATCH and not _matches_by_chance(check, spec, situation):
            yield situation, spec.out_of_range or "accepts it", check
    elif check.failure:
        yield situation, "crashes" if check.failure.verdict == Verdict.CRASH else "raises", check
    elif check.answer and (value := check.answer.values[0]) is not None and value.size:
        given = _floats(check.case)
        if np.isfinite(given).all() and given.all():  # or the answer might be a copy of them
            yield situation, f"gives {_in_words(value)}", check


def _index_outside(case: Case) -> Invalidity | None:
    for name, domain in case.domains.items():
        if domain.kind == "index" and (case.inputs[name] < domain.low).any():
            return Invalidity.NEGATIVE_INDEX
        if domain.kind == "index" and (case.inputs[name] >= domain.high).any():
            return Invalidity.INDEX_OUT_OF_RANGE
    return None


def _matches_by_chance(check: Check, spec: Spec, situation: Invalidity) -> bool:
    """The framework documents something else, and two branches gave the same value."""
    spelling = check.config.forced[1] if check.config.forced else ""
    framework = check.config.installation.framework_name
    applying = (c.applies_to(framework, spelling) for c in spec.conventions)
    return situation is Invalidity.NEGATIVE_INDEX and any(applying)


def documented(check: Check, spec: Spec) -> Iterator[Seen]:
    """Valid input on which one of the spec's conventions has another value than the reference."""
    truth, observed = check.truth, check.observed
    if truth.invalid or observed is None or _index_outside(check.case):
        return
    for convention in spec.conventions:
        other = with_conventions(truth, ((spec.name, convention),))
        if not other.invalid and other.flat(FORWARD).shape == observed.shape:
            follows, does_not = _sides_taken(check, other, 0)
            if follows.any() != does_not.any():
                behaviour = convention.name if follows.any() else convention.otherwise
                yield convention.situation, behaviour, check


def at_subnormals(check: Check) -> Iterator[Seen]:
    """Only where reading them as zero changes the answer by more than a subnormal."""
    if check.observed is None or not (other := flushed(check.truth)) or other.invalid:
        return
    if check.observed.size == check.case.cotangents[0].size:
        as_zero, kept = _sides_taken(check, other, check.case.dtype.tiny)
        for at in np.flatnonzero(as_zero)[:1]:
            yield "subnormal input", "reads it as zero", _element(check, at, Verdict.CONVENTION)
        for at in np.flatnonzero(kept)[: not as_zero.any()]:
            yield "subnormal input", "keeps it", _element(check, at, Verdict.MATCH)


def _sides_taken(check: Check, other: Truth, least: float) -> tuple[Array, Array]:
    """The elements that are the other truth's and not the reference's, and the reverse."""
    assert check.observed is not None
    dtype = check.case.coarsest
    theirs, own = (dtype.round(one.flat(check.derivative)) for one in (other, check.truth))

    def near(a: Array, b: Array, roundings: int) -> Array:
        return np.isclose(a, b, rtol=roundings * dtype.eps, atol=least, equal_nan=True)

    apart = ~near(theirs, own, 64)
    return apart & near(check.observed, theirs, 16), apart & near(check.observed, own, 16)


def _floats(case: Case) -> Array:
    return flatten([case.inputs[name] for name in case.floats])


def _in_words(values: np.ndarray) -> str:
    if np.isnan(values).any():
        return "NaN"
    if np.isinf(values).any():
        return "inf" if np.isposinf(values).any() else "-inf"
    return "finite values" if values.any() else "zeros"


def at_nan(check: Check) -> Iterator[Seen]:
    """Only where any gradient passes. That of a gather, say, is the same whatever it reads."""
    gradient, at = check.observed, np.isnan(_floats(check.case))
    if gradient is None or not all(g.all() for g in check.case.cotangents):
        return
    if (at := at & enclosure_of(check.truth, VJP).free).any():
        words = {"NaN": "NaN", "zeros": "zero"}.get(_in_words(gradient[at]), "finite")
        yield "NaN", f"the gradient at the NaN is {words}", check


def at_tie(check: Check) -> Iterator[Seen]:
    truth, gradient = check.truth, check.observed
    if gradient is not None and check.verdict != Verdict.UNDEFINED and _jumps(truth):
        name = kinks.name_choice(truth, VJP, gradient, enclosure_of(truth, VJP).radius())
        yield "tie" if kinks.is_tie(truth) else "kink", name or kinks.ANOTHER, check


def _jumps(truth: Truth) -> bool:
    """By more than the rounding of a smooth op whose terms cancel."""
    noise = 1e-6 * np.abs(flatten(truth.case.cotangents)).max(initial=0)
    sides = kinks.limits(truth, VJP).values()
    return any((np.abs(side - truth.flat(VJP)) > noise).any() for side in sides)


def along_the_ladder(check: Check) -> Iterator[Seen]:
    truth, case, gradient = check.truth, check.case, check.observed
    assert gradient is not None
    x, cotangent = flatten([*case.inputs.values()]), flatten(case.cotangents)
    whole = (np.abs(x) < 100) & (x * 4 == np.round(x * 4)) & (cotangent != 0)
    whole &= (x != 0) | ~np.signbit(x)  # at -0, a pole has the other sign
    poles = np.isinf(truth.flat(VJP))
    for at in np.flatnonzero(whole & (kinks.touched(truth, VJP) | poles)):
        slope = gradient[at] / cotangent[at] + 0.0
        same = np.isclose(gradient[at], truth.flat(VJP)[at])
        verdict = Verdict.UNDEFINED if poles[at] else Verdict.MATCH if same else Verdict.CONVENTION
        situation = f"{'pole' if poles[at] else 'kink'} at {x[at] + 0.0:g}"
        yield situation, f"slope {slope:.4g}", _element(check, at, verdict)


def _element(check: Check, at: int | np.integer, verdict: Verdict) -> Check:
    """One element of an elementwise check, as an example."""
    assert check.observed is not None and check.answer
    return replace(
        check,
        truth=Truth(one_element(check.case, int(at)), check.truth.library),
        answer=Answer([check.observed[at : at + 1]], check.answer.dtypes),
        judgement=replace(check.judgement, verdict=verdict, reason=""),
    )
