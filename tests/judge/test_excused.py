"""Wrong answers beside something that needs excusing. Each fails, and the right one passes."""

import functools

import harness
import numpy as np
import pytest
from harness import library

from benchmarks.judge import spoil
from difftest.derivatives import FORWARD, JVP, VJP
from difftest.dtypes import FLOATS
from difftest.reference.truth import Truth
from difftest.spec.library import Library
from difftest.verdicts import Verdict

INF, NAN = np.inf, np.nan
GAMMA = np.euler_gamma
NEARLY_FLUSHED = [[1e-36, 1e-37], [1e-37, 1e-36]]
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


@pytest.mark.parametrize(
    ("op", "dtype", "factor"),
    [
        ("tanh", "bfloat16", 1.05),
        ("tanh", "bfloat16", 1.02),
        ("sparse_cross_entropy", "bfloat16", 1.02),
        ("matmul", "float16", 1.003),
        ("reduce_max", "float32", 1.0001),
        ("softmax", "float32", 0.9999),
    ],
)
def test_a_steady_bias_fails_on_generated_cases(op, dtype, factor):
    truths = [t for t in spoil.truths(op, library(), 0, 16, [dtype]) if not t.invalid]
    right = [spoil.judged(truth, VJP, truth.flat(VJP)).verdict for truth in truths]
    biased = [spoil.judged(truth, VJP, factor * truth.flat(VJP)).verdict for truth in truths]
    assert not any(verdict.fails for verdict in right)
    assert Verdict.WRONG in biased


def test_an_operand_that_overflows_beside_the_cotangent_is_not_judged(court):
    """`x * sigmoid(x)` is right, and multiplies the two."""
    assert court("silu(x * 1.3)", [NAN], x=[1e308], g=[2]) == Verdict.UNDEFINED
    assert court("silu(x * 1.3)", [NAN], x=[1e300], g=[2]) == Verdict.NONFINITE


@pytest.mark.parametrize(
    ("program", "case", "derivative", "honest", "faulty"),
    [
        # tan(pi * x), where the product is rounded next to a pole
        ("digamma(x)", {"x": [-1 + 2e-16, 2]}, "forward", [-3.1e15, 1 - GAMMA], [-3.1e15, 0.4]),
        ("digamma(x)", {"x": [-1 + 2**-20]}, "forward", [-(2**20) + 1 - GAMMA], [-(2**19)]),
        # the output is worked out from 1 + x, and the second derivative from the output
        ("erfinv(x)", {"x": [1e-45]}, "hvp", [0], [1e-3]),
        # the count's tangent of zero meets the infinite mean
        ("nanmean(x, axis=1)", {"x": [[INF], [2]]}, "jvp", [NAN, 1], [NAN, NAN]),
        # out / x, whose derivative cancels
        ("reduce_prod(x)", {"x": [3], "dtype": "float32"}, "hvp", [1.2e-7], [1e-2]),
        # the log of a probability that is rounded next to 1
        ("log_ndtr(x)", {"x": [5], "dtype": "float32"}, "forward", [-2.98e-7], [-1e-3]),
        # the elimination flushes 1e-38 to zero
        ("slogdet(x)", {"x": NEARLY_FLUSHED, "dtype": "float32"}, "forward", -165.786, -166.5),
    ],
)
def test_what_a_usual_formula_loses_passes_and_no_more(
    court, program, case, derivative, honest, faulty
):
    assert not court(program, honest, derivative, **case).fails
    assert court(program, faulty, derivative, **case).fails


@pytest.mark.parametrize(
    ("program", "x", "right", "wrong"),
    [
        ("sqrt(x)", [INF], [INF], [NAN]),
        ("exp(x)", [NAN], [NAN], [INF]),
        ("logsumexp(x)", [INF, 2], INF, NAN),
        ("nanmean(x)", np.full(40_000, 2), 2, INF),
    ],
)
def test_only_a_sum_that_cancels_may_overflow_on_its_way(court, program, x, right, wrong):
    assert not court(program, right, "forward", x=x, dtype="float16").fails
    assert court(program, wrong, "forward", x=x, dtype="float16").fails
    there_and_back = {"x": [4e3] * 20 + [-4e3] * 19, "dtype": "float16"}
    assert court("reduce_sum(x)", INF, "forward", **there_and_back) == Verdict.UNDEFINED


def test_weight_that_moves_to_a_masked_class_is_infinitely_surprising(court):
    def jvp(t_target):
        tangents = {"logits": [[1, 0, 0]], "target": [t_target]}
        case = {"logits": [[0, 0, -INF]], "target": [[1, 0, 0]], "t": tangents}
        return court.truth("cross_entropy(logits, target)", **case).flat(JVP)

    assert jvp([0, 1, 0]) == pytest.approx([np.log(2) - 0.5])
    assert jvp([0, 0, 1]) == [INF]


def test_another_share_of_many_ties_is_no_bias():
    truth = Truth(harness.case("median(x, axis=0)", {"x": [[2] * 9] * 4}), library())
    assert spoil.judged(truth, VJP, np.full(36, 0.25)).verdict == Verdict.CONVENTION
    assert spoil.judged(truth, VJP, np.full(36, 0.24)).verdict == Verdict.WRONG


def test_a_matrix_of_zeros_has_nothing_to_flush(court):
    zeros = np.zeros((3, 3))
    truth = court.truth("matrix_norm(x)", "float32", x=zeros, t=ramp(3, 3))
    assert court.judge(truth, zeros, "hvp").verdict == Verdict.UNDEFINED
    assert court.judge(truth, zeros + 2).verdict == Verdict.WRONG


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


def test_a_large_answer_for_a_zero_is_a_loss(court):
    """out / x cancels in the second derivative, with terms of 1 / x."""
    truth = court.truth("reduce_prod(x)", "float32", x=[6e-12])
    assert court.judge(truth, [1e4], "hvp").is_loss
    assert not court.judge(truth, [1e-7], "hvp").is_loss


@pytest.mark.parametrize("seed", range(12))
def test_a_long_product_that_rounds_each_step_has_no_bias(court, seed):
    """A lane's elements share its roundings, so two lanes are two samples and not sixteen."""
    rounded = FLOATS["bfloat16"].round
    x = rounded(np.random.default_rng(seed).uniform(1, 3, (8, 2)))
    factors = rounded(rounded(x * rounded(1.3)) + rounded(0.7))
    product = functools.reduce(lambda a, b: rounded(a * b), factors)
    answer = rounded(rounded(product / factors) * rounded(1.3))
    truth = court.truth("reduce_prod(x * 1.3 + 0.7, axis=0)", "bfloat16", x=x)
    assert not court.judge(truth, answer).verdict.fails
    assert court.judge(truth, 2 * answer).verdict.fails


def test_an_answer_below_its_own_rounding_is_not_judged_and_is_no_match(court):
    truth = court.truth("sin(x)", x=1e9, dtype="float32")
    found = court.judge(truth, np.cos(1e9))
    assert (found.verdict, found.elements, found.judged) == (Verdict.UNDEFINED, 1, 0)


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


def is_right(truth, spoilt):
    """The tangent of a value that is not finite may be NaN."""
    has_value = np.isfinite(truth.flat(FORWARD)).any()
    return (spoilt.spoil, spoilt.derivative) == ("all NaN", JVP) and not has_value


def is_quick(truth):
    return all(x.size < 5000 for x in truth.case.inputs.values())


@pytest.mark.parametrize("op", ["exp", "softmax", "layer_norm", "matmul", "reduce_mean", "solve"])
def test_a_seeded_sample_of_gross_faults_fails(op):
    for halves, least in (False, 0.99), (True, 0.9):
        dtypes = ["float16", "bfloat16"] if halves else ["float32", "float64"]
        truths = filter(is_quick, spoil.truths(op, library(), 0, 12, dtypes))
        spoilt = ((truth, s) for truth in truths for s in spoil.spoilt(op, truth, spoil.GROSS))
        fails = [s.fails for truth, s in spoilt if not is_right(truth, s)]
        assert len(fails) >= 40
        assert np.mean(fails) >= least


def test_a_nan_excuses_its_whole_window_and_no_other(court):
    case = {"x": [[[[NAN, 1, 5, 6], [2, 3, 8, 7]]]]}
    assert not court("max_pool(x, 2, 2)", [[[[NAN, NAN, 0, 0], [NAN, NAN, 1, 0]]]], **case).fails
    assert court("max_pool(x, 2, 2)", [[[[NAN, NAN, NAN, 0], [NAN, NAN, 1, 0]]]], **case).fails
    lanes = {"x": [[3, NAN, 1, 0], [4, 1, 2, 3]]}
    assert not court("cummax(x, axis=1)", [[1, 1, 1, 1], [4, 0, 0, 0]], **lanes).fails
    assert court("cummax(x, axis=1)", [[1, 1, 1, 1], [1, 1, 1, 1]], **lanes).fails


def test_a_running_sum_may_be_the_total_less_the_rest(court):
    case = {"x": [1, 2], "g": [1e4, 0.06], "dtype": "float32"}
    assert court("cumsum(x)", [1e4 + 0.06, 0.0605], **case) == Verdict.IMPRECISE
    assert court("cumsum(x)", [1e4 + 0.06, 1], **case) == Verdict.WRONG


def test_a_spec_need_not_say_that_it_is_elementwise_for_its_tail_to_be_a_loss(tmp_path):
    (tmp_path / "own.yaml").write_text(
        "op: own(x)\ndraw: {x: floats(shapes())}\ncalls: {torch: x}\nreference:\n"
        "  forward: special.expit(x)\n  vjp: {x: g * special.expit(x) * special.expit(-x)}\n"
    )
    specs = Library([tmp_path / "own.yaml"])
    truth = Truth(harness.case("own(x)", {"x": [30, 0]}, "float32", specs=specs), specs)
    assert spoil.judged(truth, VJP, np.array([0, 0.25])).is_loss
    assert spoil.judged(truth, VJP, np.array([0.01, 0.25])).verdict == Verdict.WRONG


@pytest.mark.parametrize(
    ("program", "case", "derivative", "honest", "faulty"),
    [
        ("mish(x)", {"x": [4e5], "dtype": "float32"}, "vjp", [1], [0]),
        ("tan(x)", {"x": [0, -3], "dtype": "bfloat16"}, "vjp", [1, 1.02], [0, 0]),
        ("i1e(x)", {"x": [0, 2], "dtype": "bfloat16"}, "vjp", [0.5, -0.0144], [1, -0.0144]),
        # a constant second derivative, or 0 times the NaN
        ("square(x)", {"x": [NAN]}, "hvp", [NAN], [4]),
        ("square(x)", {"x": [NAN]}, "hvp", [2], [0]),
        # what underflows late in a lane, or in another segment
        ("cumprod(x)", {"x": [1e-200] * 3}, "vjp", [1, 1e-200, 0], [2, 1e-200, 0]),
        ("segment_prod(x, [0, 0, 1])", {"x": [1e-200, 1e-200, 3]}, "vjp", [0, 0, 1], [0, 0, 2]),
        ("matrix_norm(x)", {"x": [[4, 1e-30], [0, 3]]}, "vjp", [[0.8, 2e-31], [0, 0.6]], np.eye(2)),
        # out / x cancels in a lane with no zero, whatever the other lanes hold
        ("cumprod(x)", {"x": [[0, 3]], "dtype": "float16"}, "hvp", [[0, 4.9e-4]], [[0, 0.1]]),
        # the square of the mean's rounding
        ("variance(x)", {"x": [2.2] * 3, "dtype": "float32"}, "forward", 5.7e-14, 1e-6),
    ],
)
def test_room_goes_no_further_than_its_reason(court, program, case, derivative, honest, faulty):
    assert not court(program, honest, derivative, **case).fails
    assert court(program, faulty, derivative, **case).fails


def test_each_of_very_many_elementwise_ties_keeps_its_total(court):
    zeros = np.zeros(20_000)
    for to_x, to_y, fails in (1, 0, False), (0.25, 0.75, False), (0, 0, True), (2, -1, True):
        answer = zeros + to_x, zeros + to_y
        assert court("maximum(x, y)", answer, x=zeros, y=zeros).fails == fails


def test_lanes_that_underflow_are_a_loss_and_no_bias(court):
    x = np.array([[3, 4], *[[3e-223, 4e-223]] * 4])
    found = court.judge(court.truth("vector_norm(x, axis=1)", x=x), (x > 1) * [0.6, 0.8])
    assert found.is_loss


def test_a_large_operand_elsewhere_does_not_unmark_an_underflow(court):
    case = {"x": [1.2e-7, 13000], "i": [0], "u": [5.75], "dtype": "float16"}
    assert not court("scatter_mul(x, i, u)", ([6, 1], [1.2e-7]), **case).fails
    assert court("scatter_mul(x, i, u)", ([6, 2], [1.2e-7]), **case).fails
