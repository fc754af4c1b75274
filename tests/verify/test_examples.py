"""Worked examples and conventions against the rest of a spec."""

import pytest

from difftest.verify import examples
from difftest.verify.specs import Plan, verify


def problems(write, **example):
    library = write("np.exp(x)", "g * out", examples=[{"args": {"x": [0, 1]}, **example}])
    return examples.check(library["mine"], library)


@pytest.mark.parametrize("e", [2.72, 2.718, 2.7182, 2.718281828459045])
def test_the_digits_given_set_the_tolerance(write, e):
    assert problems(write, out=[1, e], grads={"x": [1, e]}) == []


@pytest.mark.parametrize(
    ("example", "words"),
    [
        ({"grads": {"x": [1, 2.7185]}}, "2.7185 as the gradient for x at [1]"),
        ({"grads": {"x": [1, 3]}}, "the reference gives 2.718"),
        ({"grads": {"x": [1, "nan"]}}, "has nan"),
        ({"grads": {"x": [1, "inf"]}}, "has inf"),
        ({"grads": {"x": [[1, 2.718]]}}, "has shape [1, 2], and needs [2]"),
        ({"grads": {"xx": [1, 2.718]}}, "Did you mean 'x'?"),
        ({"grads": {"x": [1, 2.718]}, "out": [1.1, 2.718]}, "1.1 as out at [0]"),
        ({"grads": {"x": [1, 2.718]}, "out": 1}, "out has shape []"),
        ({"grads": {"x": [1, 2.718]}, "cotangent": [1]}, "the cotangent has shape [1]"),
    ],
)
def test_a_mistake_is_reported_with_its_line(write, example, words):
    (problem,) = problems(write, **example)
    assert problem.startswith("mine.yaml:9:")
    assert words in problem


@pytest.mark.parametrize(("spelling", "faults"), [("call", 0), ("cal", 1)])
def test_a_convention_for_a_spelling_that_the_spec_lacks_is_a_fault(write, spelling, faults):
    convention = {"name": "odd", "framework": "torch", "spelling": spelling, "source": "docs"}
    library = write("np.exp(x)", "g * out", conventions=[convention])
    found = verify(library["mine"], library, Plan(signatures=1, values=1)).problems
    assert len(found) == faults
    assert all(text.startswith("mine.yaml:1:") and "Did you mean 'call'?" in text for text in found)
