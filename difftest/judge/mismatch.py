"""An answer that does not have the truth's form, so that its values cannot be compared."""

from dataclasses import dataclass
from enum import Enum, auto

from difftest.answer import Answer
from difftest.derivatives import Derivative
from difftest.reference.truth import Truth


class Form(Enum):
    COUNT = auto()
    DTYPE = auto()
    SHAPE = auto()


@dataclass(frozen=True)
class Mismatch:
    form: Form
    at: int  # which of the answer's arrays
    text: str


def mismatch_of(truth: Truth, derivative: Derivative, answer: Answer) -> Mismatch | None:
    expected = truth.answer(derivative)
    if len(answer.values) != len(expected):
        return Mismatch(
            Form.COUNT, 0, f"{len(answer.values)} results, and should be {len(expected)}"
        )
    names, dtypes = truth.names(derivative), truth.dtypes(derivative)
    for at, (value, dtype) in enumerate(zip(answer.values, answer.dtypes, strict=True)):
        name, right = names[at], expected[at]
        if value is not None and dtype != dtypes[at].name:
            text = f"{name} has dtype {dtype}, and should have {dtypes[at].name}"
            return Mismatch(Form.DTYPE, at, text)
        if value is not None and value.shape != right.shape:
            text = f"{name} has shape {list(value.shape)}, and should have {list(right.shape)}"
            return Mismatch(Form.SHAPE, at, text)
    return None
