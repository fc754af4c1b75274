"""A reference keeps its small results, and declares no more room than it needs."""

import pytest

from difftest.verify.specs import Plan, verify

VECTOR = "floats((integers(2, 5),))"


def problems(library):
    return verify(library["mine"], library, Plan(signatures=4)).problems


def test_a_softmax_that_cancels_in_saturation_is_refused(write):
    usual = "out * (g - np.sum(g * out))"
    (problem,) = problems(write("softmax(x, -1)", usual, VECTOR))
    assert "mine.yaml:6" in problem and "loses every digit of the vjp" in problem
    assert not problems(write("softmax(x, -1)", "softmax_vjp(g, out, -1)", VECTOR))


@pytest.mark.parametrize(
    ("key", "modest", "huge"),
    [
        ("amplifies", "100", "1e7"),
        ("cancels", "np.abs(x).max()", "1e8"),
        ("intermediates", "x * x + 1", "1e40 * x"),
    ],
)
def test_a_declaration_far_larger_than_the_op_needs_is_refused(write, key, modest, huge):
    assert not problems(write("np.sum(x * x)", "2 * g * x", VECTOR, {key: modest}))
    (problem,) = problems(write("np.sum(x * x)", "2 * g * x", VECTOR, {key: huge}))
    assert "mine.yaml:7" in problem and f"`{key}`" in problem


def test_an_elementwise_op_cannot_be_normwise(write):
    (problem,) = problems(write("x * x", "2 * g * x", VECTOR, elementwise=True, normwise=True))
    assert "Remove `normwise: true`" in problem
