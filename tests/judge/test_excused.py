"""Wrong answers beside something that needs excusing. Each fails, and the right one passes."""

import numpy as np
import pytest

from difftest.derivatives import JVP, VJP
from difftest.verdicts import Verdict

INF, NAN = np.inf, np.nan
NORM = "layer_norm(x, [1.0, 1.0, 1.0], [0.0, 0.0, 0.0])"


def ramp(*shape):
    return np.linspace(1, 2, np.prod(shape)).reshape(shape)


def all_of(value):
    return lambda right: np.full(right.shape, value)


def last(value):
    return lambda right: np.where(np.arange(right.size) == right.size - 1, value, right.ravel())


@pytest.mark.parametrize(
    ("program", "case", "spoilt"),
    [
        ("softmax(x)", {"x": [1, 2, -INF], "g": [1, 5, 2]}, all_of(NAN)),
        ("softmax(x)", {"x": [1, 2, -INF], "g": [1, 5, 2]}, last(0.1)),
        ("logsumexp(x)", {"x": [1, 2, -INF]}, last(NAN)),
        ("reduce_max(x)", {"x": [1, 2, -INF]}, last(1)),
        ("sparse_cross_entropy(x, [0])", {"x": [[1, 2, -INF]]}, last(NAN)),
        ("reshape(x, (4,))", {"x": [[1, 2], [3, INF]]}, all_of(777)),
        ("reduce_max(x)", {"x": [2, INF]}, all_of(0)),
        ("cummin(x)", {"x": [INF, 2, -INF]}, last(NAN)),
        ("relu(x)", {"x": [INF]}, all_of(2)),
        ("gather(x, [0, 1])", {"x": [NAN, 2]}, lambda right: right * [777, 1]),
        ("reduce_sum(x, axis=1)", {"x": [[1, 2], [3, NAN]]}, all_of(777)),
        ("reduce_max(x, axis=1)", {"x": [[NAN, 2], [3, 1]]}, last(1)),
        (NORM, {"x": [[1, 2, 1e-8]], "g": [[1, 2, -1]], "dtype": "float32"}, all_of(777)),
        ("std(x, axis=1)", {"x": [[1, 2, 4], [3, 3, 3]]}, lambda right: right * [[-1], [1]]),
        ("reduce_mean(x)", {"x": ramp(200, 200), "dtype": "float32"}, all_of(0)),
        ("reduce_mean(x)", {"x": ramp(16), "dtype": "bfloat16"}, all_of(0)),
        ("reduce_mean(x)", {"x": ramp(600), "dtype": "bfloat16"}, lambda right: 2 * right),
        ("reduce_sum(x)", {"x": ramp(600), "dtype": "bfloat16"}, np.negative),
        ("sin(x)", {"x": 1e9, "dtype": "float32"}, all_of(777)),
        ("silu(x * 1.3)", {"x": [1e308, 2], "g": [2, 2]}, last(NAN)),
    ],
)
def test_an_element_is_excused_only_by_what_it_depends_on(court, program, case, spoilt):
    truth = court.truth(program, **case)
    (right,) = truth.answer(VJP)
    assert not court.judge(truth, right).verdict.fails
    assert court.judge(truth, spoilt(right).reshape(right.shape)).verdict.fails


def test_an_operand_that_overflows_beside_the_cotangent_is_not_judged(court):
    """`x * sigmoid(x)` is right, and multiplies the two."""
    assert court("silu(x * 1.3)", [NAN], x=[1e308], g=[2]) == Verdict.UNDEFINED
    assert court("silu(x * 1.3)", [NAN], x=[1e300], g=[2]) == Verdict.NONFINITE


def test_weight_that_moves_to_a_masked_class_is_infinitely_surprising(court):
    def jvp(t_target):
        tangents = {"logits": [[1, 0, 0]], "target": [t_target]}
        case = {"logits": [[0, 0, -INF]], "target": [[1, 0, 0]], "t": tangents}
        return court.truth("cross_entropy(logits, target)", **case).flat(JVP)

    assert jvp([0, 1, 0]) == pytest.approx([np.log(2) - 0.5])
    assert jvp([0, 0, 1]) == [INF]


def test_infinities_that_are_tied_are_not_judged(court):
    assert not court("reduce_max(x)", [1, 0, 0], x=[INF, INF, 2]).fails
    alone = {"x": [INF, 2], "i": [1, 1], "u": [3, 4]}
    for share in 0.5, 1:  # the identity of a minimum is infinite too
        assert not court("scatter_min(x, i, u)", ([share, 1], [0, 0]), **alone).fails
    assert court("scatter_min(x, i, u)", ([1, 0], [0, 0]), **alone).fails


def test_the_second_derivative_of_a_product_of_two_ignores_their_values(court):
    case = {"x": [NAN, 2], "y": [3], "t": {"x": [1, 2], "y": [4]}}
    assert not court("outer(x, y)", ([4, 4], [3]), "hvp", **case).fails
    assert court("outer(x, y)", ([0, 4], [3]), "hvp", **case) == Verdict.WRONG


def test_the_share_judged_leaves_out_the_row_with_a_nan(court):
    found = court.judge(
        court.truth("reduce_max(x, axis=1)", x=[[NAN, 2], [3, 1]]), [[9, 9], [1, 0]]
    )
    assert (found.verdict, found.elements, found.judged) == (Verdict.UNDEFINED, 4, 2)


def test_a_second_derivative_through_a_kink_is_never_a_match(court):
    """The square of a norm is smooth, with an hvp of 2. The chain rule gives 0."""
    smooth = court.truth("square(vector_norm(x))", x=[0, 0], t=[1, 1])
    assert court.judge(smooth, [0, 0], "hvp").verdict == Verdict.UNDEFINED
    assert not court.judge(smooth, [2, 2], "hvp").verdict.fails


def test_equal_elements_with_different_answers_are_inconsistent(court):
    assert court("relu(x)", [0, 0, 1], x=[NAN] * 3) == Verdict.INCONSISTENT
    assert court("relu(x)", [1, 1, 1], x=[NAN] * 3) == Verdict.UNDEFINED
    assert court("relu(x)", [0, 1], x=[0, 0]) == Verdict.INCONSISTENT
    assert court("relu(x)", [3, 5], x=[0, 0], g=[3, 5]) == Verdict.CONVENTION


def test_a_nan_excuses_its_whole_window_and_no_other(court):
    case = {"x": [[[[NAN, 1, 5, 6], [2, 3, 8, 7]]]]}
    assert not court("max_pool(x, 2, 2)", [[[[NAN, NAN, 0, 0], [NAN, NAN, 1, 0]]]], **case).fails
    assert court("max_pool(x, 2, 2)", [[[[NAN, NAN, NAN, 0], [NAN, NAN, 1, 0]]]], **case).fails
    lanes = {"x": [[3, NAN, 1, 0], [4, 1, 2, 3]]}
    assert not court("cummax(x, axis=1)", [[1, 1, 1, 1], [4, 0, 0, 0]], **lanes).fails
    assert court("cummax(x, axis=1)", [[1, 1, 1, 1], [1, 1, 1, 1]], **lanes).fails


def test_each_of_very_many_elementwise_ties_keeps_its_total(court):
    zeros = np.zeros(20_000)
    for to_x, to_y, fails in (1, 0, False), (0.25, 0.75, False), (0, 0, True), (2, -1, True):
        answer = zeros + to_x, zeros + to_y
        assert court("maximum(x, y)", answer, x=zeros, y=zeros).fails == fails


def test_a_large_operand_elsewhere_does_not_unmark_an_underflow(court):
    case = {"x": [1.2e-7, 13000, 2], "i": [0], "u": [5.75], "dtype": "float16"}
    assert not court("scatter_mul(x, i, u)", ([6, 1, 1], [1.2e-7]), **case).fails
    assert court("scatter_mul(x, i, u)", ([6, 1, 2], [1.2e-7]), **case).fails


def test_an_unused_output_of_the_taken_branch_may_leak_its_nan(court):
    case = {"x": [2, 3], "y": [NAN, 1], "k": 1}
    taken = "cond(k > 0, lambda: (x * x, x * y), lambda: (x, x))[0]"
    assert court(taken, ([NAN, 6], [0, 0], 0), **case) == Verdict.CONVENTION
    assert court(taken, ([4, NAN], [0, 0], 0), **case).fails
    alone = "cond(k > 0, lambda: ([1.0], y * y), lambda: (y, y))[0]"
    assert court(alone, ([NAN], 0), y=[INF], k=1) == Verdict.CONVENTION
    other = "cond(k > 0, lambda: (x * x, x), lambda: (x, x * y))[0]"
    assert court(other, ([NAN, 6], [0, 0], 0), **case).fails


def test_an_unused_outputs_nan_may_leak_into_a_second_derivative_too(court):
    program = "cond(k > 0, lambda: (x * x, x * y), lambda: (x, y))[0]"
    case = {"x": [NAN, 3], "y": [2, 2], "k": 1, "derivative": "hvp"}
    assert court(program, ([2, 2], [NAN, 0], 0), **case) == Verdict.CONVENTION
    assert court(program, ([2, 2], [0, NAN], 0), **case).fails
    assert court(program, ([2, 2], [1, 0], 0), **case).fails


def test_a_scaled_mask_may_have_a_nan_tangent_and_a_given_one_may_not(court):
    assert court("reduce_max(x * 2.0)", NAN, "jvp", x=[2, -INF]) == Verdict.CONVENTION
    assert court("reduce_max(x * 2.0)", 4, "jvp", x=[2, -INF]).fails
    assert court("reduce_max(x * 2.0)", [2, NAN], x=[2, -INF]).fails
    assert court("reduce_max(x)", NAN, "jvp", x=[2, -INF]).fails


@pytest.mark.parametrize(
    ("size", "off", "verdict"),
    [(20, 2**-13, "imprecise"), (20, 0.01, "wrong"), (1e6, 0.05, "wrong"), (1, 2**-13, "wrong")],
)
def test_a_fused_attention_may_round_large_scores_twice(court, size, off, verdict):
    """With one key its weight is 1, which exp(score - logsumexp) misses by an ulp of the score."""
    vector = np.ones((1, 1, 1, 8))
    case = {"query": size * vector, "key": size * vector, "value": vector, "dtype": "float32"}
    observed = 0 * vector, 0 * vector, (1 + off) * vector
    assert court("attention(query, key, value)", observed, **case) == verdict


@pytest.mark.parametrize(("observed", "fails"), [(2**-52, False), (1e-10, True)])
def test_the_second_derivative_of_a_1_by_1_det_may_cancel(court, observed, fails):
    case = {"x": [[[2]], [[5]]], "g": [1, 3], "t": [[[1]], [[3]]]}
    assert court("det(x)", np.array([[[0]], [[observed]]]), "hvp", **case).fails == fails


def test_rounding_in_the_cofactors_of_a_singular_matrix_is_no_kink(court):
    case = {"x": np.full((3, 3), 2), "dtype": "float32"}
    assert court("det(x)", np.full((3, 3), np.nan), "hvp", **case) == "nonfinite"
    assert court("det(x)", np.zeros((3, 3)), "hvp", **case) == "match"
