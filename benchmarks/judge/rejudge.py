"""Judges a record again. A check that newly fails is a false alarm until it is shown to be real."""

import pickle
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from difftest.answer import Answer
from difftest.cases.model import Case
from difftest.derivatives import FORWARD, Derivative
from difftest.judge.verdict import Judgement, judge
from difftest.reference.step import flatten, or_zeros
from difftest.reference.truth import Truth
from difftest.spec.library import Library
from difftest.verdicts import Verdict

from .record import Row, read


@dataclass(frozen=True)
class Rejudged:
    case: Case
    row: Row
    judgement: Judgement

    @property
    def before(self) -> Verdict:
        return Verdict(self.row["verdict"])

    @property
    def flipped(self) -> bool:
        return self.before.fails != self.judgement.verdict.fails

    def describe(self, library: Library) -> str:
        """With the element that is furthest off."""
        row, derivative = self.row, Derivative(self.row["derivative"])
        truth = self.judgement.truth or Truth(self.case, library)
        text = (
            f"{row['target']} {derivative} {self.case.dtype.name} [{self.case.kind}] "
            f"{self.before} → {self.judgement.verdict} {self.judgement.reason}"
        )
        if self.judgement.bad:
            expected = truth.flat(derivative)
            observed = flatten(or_zeros(row["answer"][0], truth.answer(derivative)))
            bad = np.flatnonzero(np.any([*self.judgement.bad.values()], axis=0))
            at = bad[np.argmax(np.nan_to_num(np.abs(observed - expected)[bad], nan=np.inf))]
            text += (
                f": {len(bad)} of {expected.size}, [{at}] {observed[at]:.9g} for {expected[at]:.9g}"
            )
        return f"{text}\n    {self.case.describe()}"


def rejudge(path: Path, library: Library) -> Iterator[Rejudged]:
    for case, rows in read(path, library):
        truth, seen = Truth(case, library), {}
        for row in (row for row in rows if row["answer"]):
            key = pickle.dumps([row[name] for name in ("spelt", "derivative", "forward", "answer")])
            if key not in seen:
                seen[key] = _judged(truth, row)
            yield Rejudged(case, row, seen[key])


def _judged(truth: Truth, row: Row) -> Judgement:
    framework, derivative = row["target"].partition(".")[0], Derivative(row["derivative"])
    documented = [
        (op, convention)
        for op, spelling in row["spelt"]
        for convention in truth.library[op].conventions
        if convention.applies_to(framework, spelling)
    ]
    found = judge(truth, derivative, Answer(*row["answer"]), documented)
    if found.verdict.fails and derivative.order and row["forward"]:
        forward = judge(truth, FORWARD, Answer(*row["forward"]), documented)
        failed = forward.failed([g.shape for g in truth.case.cotangents])
        return judge(truth, derivative, Answer(*row["answer"]), documented, failed)
    return found
