"""Spoils the reference's own answers. One that still passes shows where the judge is blind."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from difftest.answer import Answer
from difftest.cases.values import KINDS
from difftest.checking.another_way import suits
from difftest.derivatives import DERIVATIVES, Derivative
from difftest.dtypes import FLOATS, Array, FloatType
from difftest.judge.verdict import Judgement, judge
from difftest.reference.case_builder import draw
from difftest.reference.dual import NoDualRule
from difftest.reference.step import unflatten
from difftest.reference.truth import Truth
from difftest.spec.library import Library

ORDINARY = 1e-3, 1e3  # the sizes between which an answer's largest element lies
BIAS = {"bfloat16": 2e-2, "float16": 3e-3, "float32": 1e-4, "float64": 1e-8}
MANY = 16  # distinct elements, over which a bias is steady


def _largest_times(factor: float) -> Callable[[Array, FloatType], Array]:
    return lambda x, _: np.where(np.arange(x.size) == np.abs(x).argmax(), factor * x, x)


GROSS: dict[str, Callable[[Array, FloatType], Array]] = {
    "zeroed": lambda x, _: 0 * x,
    "negated": lambda x, _: -x,
    "doubled": lambda x, _: 2 * x,
    "all NaN": lambda x, _: np.nan * x,
}
SPOILS = GROSS | {
    "5% off": lambda x, _: 1.05 * x,
    "biased": lambda x, dtype: (1 + BIAS[dtype.name]) * x,
    "one element changed": _largest_times(1.5),
    "one element NaN": _largest_times(np.nan),
}


@dataclass(frozen=True)
class Spoilt:
    op: str
    dtype: str
    derivative: Derivative
    kind: str  # of input
    spoil: str
    fails: bool
    verdict: str
    case: str


def truths(
    op: str, library: Library, seed: int, cases: int, dtypes: Sequence[str] = tuple(FLOATS)
) -> Iterator[Truth]:
    """Each case is a signature of its own, with a dtype and a kind of input drawn at random."""
    random = np.random.default_rng([seed, *op.encode()])
    for index in range(cases):
        dtype = FLOATS[dtypes[random.integers(len(dtypes))]]
        drawn = draw(library[op], library, seed, index)
        yield Truth(drawn.case(dtype, int(random.integers(len(KINDS)))), library)


def spoilt(op: str, truth: Truth, spoils: Iterable[str] = SPOILS) -> Iterator[Spoilt]:
    case = truth.case
    for derivative in (d for d in DERIVATIVES if suits(truth, d) and _is_ordinary(truth, d)):
        right = truth.flat(derivative)
        many = len(np.unique(right[right != 0])) >= MANY
        for name in (name for name in spoils if many or name != "biased"):
            found = judged(truth, derivative, SPOILS[name](right, case.dtype))
            where = op, case.dtype.name, derivative, case.kind, name
            verdict = f"{found.verdict} {found.reason}"
            yield Spoilt(*where, found.verdict.fails, verdict, case.describe())


def judged(truth: Truth, derivative: Derivative, flat: Array) -> Judgement:
    parts = unflatten(flat, [part.shape for part in truth.answer(derivative)])
    dtypes = truth.dtypes(derivative)
    values = [dtype.round(part) for part, dtype in zip(parts, dtypes, strict=True)]
    return judge(truth, derivative, Answer(values, [dtype.name for dtype in dtypes]))


def _is_ordinary(truth: Truth, derivative: Derivative) -> bool:
    try:
        largest = 0 if truth.invalid else np.abs(truth.flat(derivative)).max(initial=0)
    except NoDualRule:
        return False
    return bool(ORDINARY[0] <= largest <= ORDINARY[1])
