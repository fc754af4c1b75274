"""Writes up a failing attempt as a finding."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from difftest.derivatives import FORWARD
from difftest.dtypes import FLOAT64, Array
from difftest.function import repro
from difftest.function.attempts import first_everywhere
from difftest.function.calling import PLAIN, Callee, Raised
from difftest.function.examiner import Blame, Outcome
from difftest.function.location import EACH, Locator
from difftest.function.numerical import Slopes
from difftest.function.shrink import Examines, Shrinker
from difftest.reference.truth import output_names
from difftest.results import pattern
from difftest.results.arrays import Stored
from difftest.results.entry import ANY_INPUT, Entry
from difftest.results.model import Finding, Place, Sighting
from difftest.triage.finding import COMPLAINTS, rank
from difftest.triage.identity import Identity

_STORED = 1 << 16  # elements of an array; a larger one is left out of the results
_MEASURED = 8 * EACH  # elements of a shrunk case that are differentiated one by one


def identity_of(outcome: Outcome, subject: Callee, name: str) -> Identity:
    """From the attempt and the inputs at fault, so that it does not depend on shrinking."""
    words = [
        f"gradient for {n}" for n in _names(outcome, subject).values() if outcome.derivative.order
    ]
    trigger = ", ".join(filter(None, [outcome.attempt.word, *words[:3]])) or ANY_INPUT
    return Identity(name, subject.bridge.name, name, outcome.derivative, outcome.verdict, trigger)


def sighting_of(
    identity: Identity, place: Place, baseline: Sequence[Entry], version: str
) -> tuple[Sighting, str]:
    """With the baseline's reason, if an entry covers it."""
    seen = Sighting(**dict(place), derivative=identity.derivative, verdict=identity.verdict)
    for entry in baseline:
        if entry.id == identity.id and entry.covers(seen, version):
            return seen.model_copy(update={"known": True}), entry.reason
    return seen, ""


def finding_of(identity: Identity, sighting: Sighting, **fields: Any) -> Finding:
    """Of a fault that one check showed."""
    return Finding(
        **vars(identity),
        **fields,
        id=identity.id,
        known=sighting.known,
        rank=rank(identity),
        environments=(sighting.environment,),
        targets=(sighting.target,),
        devices=(sighting.device,),
        dtypes=(sighting.dtype,),
        checks=1,
        sightings=(sighting,),
        place=Place(**{field: getattr(sighting, field) for field in Place.model_fields}),
        repro=f"repro/{identity.id}.py",
    )


def write_up(
    outcome: Outcome,
    subject: Callee,
    examiner: Examines | None,
    identity: Identity,
    sighting: Sighting,
    call: repro.Call,
) -> Finding:
    """Without an examiner, or for a known fault, the case is not shrunk."""
    shrinks = examiner and not sighting.known and outcome.verdict.fails
    small = Shrinker(examiner, outcome).shrink() if examiner and shrinks else outcome
    summary = " ".join([_headline(outcome, subject, identity), *_hints(outcome, subject)])
    sample = small.run.sample if small.run else small.attempt.sample
    leaves, names = subject.given.leaves, _names(small, subject)
    located = {at: found for at, blame in small.blamed.items() if (found := _exactly(at, blame))}
    observed = _observed(small)
    dtypes = {at: _dtype(small, subject, at) for at in names}
    kept = [at for at in names if at in located and located[at][0].size <= _STORED]
    cotangents = zip(output_names(len(sample.cotangents)), sample.cotangents, strict=True)
    return finding_of(
        identity,
        sighting,
        program=f"{identity.op}({', '.join([*subject.given.names, *subject.given.keywords])})",
        args={
            leaf.name: Stored.of(x, subject.dtype_of(leaf))
            for leaf, x in zip(leaves, sample.values, strict=True)
            if x.size <= _STORED
        },
        cotangent={n: Stored.of(g, FLOAT64.name) for n, g in cotangents if g.size <= _STORED},
        options=(outcome.attempt.word,) if outcome.attempt.way != PLAIN else (),
        expected={names[at]: Stored.of(located[at][1], FLOAT64.name) for at in kept},
        observed={
            names[at]: None if (x := observed[at]) is None else Stored.of(x, dtypes[at])
            for at in kept
        },
        bad={names[at]: tuple(np.flatnonzero(located[at][0])[:512].tolist()) for at in kept},
        message=str(small.error) if small.error else small.reason,
        summary=summary,
        shrunk=small is not outcome,
        source=repro.script(f"{summary}\nSeen with {sighting.environment}.", subject, sample, call),
    )


def _names(outcome: Outcome, subject: Callee) -> dict[int, str]:
    if outcome.derivative is FORWARD and outcome.run:
        return {at: output_names(len(outcome.run.outputs))[at] for at in outcome.blamed}
    return {at: subject.given.leaves[at].name for at in outcome.blamed}


def _dtype(outcome: Outcome, subject: Callee, at: int) -> str:
    if outcome.derivative is FORWARD and outcome.run:
        return outcome.run.dtypes[at]
    return subject.dtype_of(subject.given.leaves[at])


def _observed(outcome: Outcome) -> Mapping[int, Array | None]:
    if (run := outcome.run) is None:
        return {}
    if outcome.derivative is FORWARD:
        return dict(enumerate(run.outputs))
    return dict(zip(run.sample.wrt, run.grads, strict=True))


def _exactly(leaf: int, blame: Blame) -> tuple[Array, Array] | None:
    """The wrong elements and the right answer, at the case itself and not just beside it."""
    if blame.slopes is None:
        assert blame.bad is not None and blame.expected is not None
        return blame.bad, blame.expected
    slopes, slope = blame.slopes
    size = slopes.given.values[leaf].size
    if size > _MEASURED or size * slopes.given.x.size > 4 * _MEASURED**2:
        return None
    here = Slopes(slopes.source, slopes.given, slopes.dtype, seed=None)
    return Locator(here, slope, leaf).measured(np.arange(size))


def _headline(outcome: Outcome, subject: Callee, identity: Identity) -> str:
    what = (
        "forward pass"
        if outcome.error and not outcome.error.backward
        else identity.derivative.subject
    )
    complaint = "loses every digit" if outcome.lost else COMPLAINTS[identity.verdict]
    when = f"given: {word}" if (word := outcome.attempt.word) else "on the given inputs"
    names = list(_names(outcome, subject).items())
    parts = [_elements(outcome, subject, at, name) for at, name in names[:1]]
    parts += [f"Also for {', '.join(name for _, name in names[1:]):.200}."] if names[1:] else []
    return " ".join(
        [f"The {what} of {identity.op} in {identity.framework} {complaint} {when}.", *parts]
    )


def _elements(outcome: Outcome, subject: Callee, at: int, name: str) -> str:
    """Such as "For x [4, 8]: ×1.05 everywhere; at [0, 0] it is 1.05, not 1."."""
    assert outcome.run
    blame, observed = outcome.blamed[at], _observed(outcome)[at]
    if blame.slopes:
        locator = Locator(*blame.slopes, at)
        (bad, expected), answer = locator.locate(), locator.claim
    else:
        assert blame.bad is not None and blame.expected is not None
        bad, expected = blame.bad, blame.expected
        answer = np.zeros(bad.shape) if observed is None else observed
    head = f"For {name} of shape {list(bad.shape)}:"
    if observed is None:
        return f"{head} there is none."
    if blame.slopes and not (bad & ~np.isnan(expected)).any():
        slope = blame.slopes[1]
        return f"{head} along one direction it gives {slope.claimed:.4g}, not {slope.found:.4g}."
    leaves, values = subject.given.leaves, outcome.run.sample.values
    inputs = {leaf.name: x for leaf, x in zip(leaves, values, strict=True)}
    text = pattern.describe(bad, expected, answer, inputs)
    if bad.size == 1:
        return f"{head} {answer.item():.6g}, not {expected.item():.6g}."
    at = int(np.argmax(bad & ~np.isnan(expected)))
    digits = 4 if f"{answer.flat[at]:.3g}" != f"{expected.flat[at]:.3g}" else 10
    index = [*map(int, np.unravel_index(at, bad.shape))]
    given, right = (f"{x.flat[at]:.{digits}g}" for x in (answer, expected))
    return f"{head} {text}; at {index} it is {given}, not {right}."


def _hints(outcome: Outcome, subject: Callee) -> list[str]:
    """What the backward pass does with its cotangent, if that explains the answer."""
    run, way = outcome.run, outcome.attempt.way
    if way.only:
        return [
            f"Only {', '.join(subject.given.leaves[at].name for at in way.only):.200} needed one."
        ]
    if way.inputs is not PLAIN.inputs:
        return ["If it need not take such inputs, pass contiguous=True."]
    if not run or outcome.derivative is FORWARD or way != PLAIN or not run.gradient.any():
        return []
    seeds = run.sample.cotangents
    others = {
        "It ignores its cotangent.": [2 * g for g in seeds],
        "It reads only the first element of its cotangent.": first_everywhere(seeds),
    }
    for hint, cotangents in others.items():
        if any((a != b).any() for a, b in zip(seeds, cotangents, strict=True)):
            try:
                other = subject.run(replace(run.sample, cotangents=cotangents))
            except Raised:
                continue
            if np.isfinite(run.gradient).any() and np.array_equal(
                other.gradient, run.gradient, equal_nan=True
            ):
                return [hint]
    return []
