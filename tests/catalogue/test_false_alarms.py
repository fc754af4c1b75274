"""Answers of real frameworks that differ from the truth for a reason that is no fault."""

import harness
import mpmath
import numpy as np
import pytest

from benchmarks.judge import spoil
from difftest.derivatives import FORWARD, Derivative
from difftest.dtypes import FLOAT64
from difftest.reference.case_builder import draw
from difftest.reference.truth import Truth

# target, program, args, derivative, how it is run
EXCUSED = {
    "the slope overflows, and the tangent is zero": (
        "torch.eager", "log(x)", {"x": [1e-276, 2]}, "hvp", {"tangents": {"x": [0, 1]}}),
    "the answer is close to the largest float16": (
        "torch.eager", "rsqrt(x)", {"x": [0.00057]}, "vjp",
        {"dtype": "float16", "cotangent": [1.5]}),
    "the input times the cotangent overflows": (
        "torch.eager", "x * sigmoid(x)", {"x": [1e308, 1]}, "vjp", {"cotangent": [2, 2]}),
    "terms of the size of 1/x cancel": (
        "torch.eager", "copysign(x, y)", {"x": [0.0283712], "y": [2.6]}, "hvp",
        {"cotangent": [-0.548397], "tangents": {"x": [-1.7979]}}),
    "the rounded exponent of a root is shared by all elements": (
        "tensorflow.eager", "vector_norm(x, ord=3)", {"x": [2, 2, 3, 4, 4, 4, 5, 6]}, "vjp",
        {"dtype": "float16"}),
    "a short sum that cancels is shared by all elements": (
        "tensorflow.eager", "einsum('ij,k->i', [x, y])",
        {"x": [[2, 2.5, 3, 3.5], [4, 4.5, 5, 5.5]],
         "y": [0.56836, -0.33398, 0.34351, 1.18945, -1.7959]},
        "vjp", {"dtype": "float16", "cotangent": [1, -1.7]}),
    "a value with a pole is read only by the other branch": (
        "jax.jit", "t = atan2(y, y); cond(k > 0, lambda: t + 2.0, lambda: x * x)",
        {"x": [2], "y": [0], "k": 0}, "vjp", {}),
    "along a shift, the rounding of the output's tangent is all that is left": (
        "torch.eager", "logsumexp(x)", {"x": [2, 4]}, "third", {"dtype": "float32"}),
    "a singular vector's own share is taken off its change": (
        "tensorflow.xla", "svd(x)", {"x": [[0, 0.75]]}, "jvp", {"tangents": {"x": [[0, 3]]}}),
    "a pivot is multiplied by its tiny inverse": (
        "jax.jit", "lu_factor(x)", {"x": [[3.9e-292]]}, "hvp", {}),
    "each derivative of an eigenvector changes the basis": (
        "torch.eager", "eig(x)", {"x": [[-3, 2], [-6, 4]]}, "hvp", {"dtype": "float32"}),
    "an eigenvector's rounded length is shared by its elements": (
        "tensorflow.xla", "eigh(x)",
        {"x": [[5, 2.90625, 0.625], [0.862305, 1.38672, 0.925293], [2.69141, -2.56445, -0.827637]]},
        "forward", {"dtype": "float16"}),
    "the rounded normalising constant of a density is shared by its elements": (
        "jax.jit", "student_distribution(x, 7.5, loc, scale)",
        {"x": [2, 2, 3, 3, 3, 4, 4, 4], "scale": [3.625] * 8,
         "loc": [0.25, 0.265625, 0.3125, 0.328125, 0.34375, 0.328125, 0.375, 0.359375]},
        "forward", {"dtype": "bfloat16"}),
    "one plus the grid rounds onto the last pixel": (
        "torch.eager", "grid_sample(x, grid, align_corners=True)",
        {"x": [[[[2, 3], [4, 5]]]], "grid": [[[[0.3125, 0.99609375]]]]}, "vjp",
        {"dtype": "bfloat16"}),
    "the terms of a Bessel function's recurrence cancel": (
        "tensorflow.eager", "bessel_j(x, n=1)", {"x": [0.1361]}, "hvp", {"dtype": "float16"}),
    "the square of the mean's rounding adds to the variance": (
        "tensorflow.eager", "nanvar(x, root=True)", {"x": [6.16844, 6.16845]}, "vjp",
        {"dtype": "float32"}),
    "products are divided by their factors three times": (
        "tensorflow.eager", "nancumprod(x)", {"x": [0, 2, 5]}, "third",
        {"cotangent": [1, 2, 3], "tangents": {"x": [0, 0, 3]}}),
    "far out, terms of size 1 are subtracted": (
        "jax.jit", "log_mean_exp(x)", {"x": [1e28]}, "hvp", {"dtype": "float32"}),
    "beside a choice, a gradient that no choice moves is rounded": (
        "jax.jit", "interpolate_line(x, values)", {"values": [2, 3], "x": [0, 1]}, "vjp",
        {"dtype": "float16", "cotangent": [10.1953125, 43.9375]}),
    "the mean is rounded": (
        "torch.eager", "std(x)", {"x": [-2.11328, -2.1582]}, "vjp", {"dtype": "float16"}),
    "the difference rounds onto the kink": (
        "torch.eager", "huber(x, t)", {"x": [0.387939], "t": [-0.611816]}, "hvp",
        {"dtype": "float16", "tangents": {"x": [1.5], "t": [-1.5]}}),
    "the cotangent of Q is huge beside that of R": (
        "torch.eager", "qr(x)", {"x": [[3e-126, 1e-125]]}, "vjp", {}),
    "one minus three thirds is not zero": (
        "jax.jit", "scatter_max(x, [0, 0, 0], u)", {"x": [[2]], "u": [[3], [4], [5]]}, "vjp",
        {"dtype": "float32"}),
    "two row sums round to a tie": (
        "torch.eager", "matrix_norm(x, ord=inf)", {"x": [[8, 1.0078125], [8, 1]]}, "vjp",
        {"dtype": "bfloat16"}),
    "two column sums round to a tie": (
        "jax.jit", "matrix_norm(x, ord=1)", {"x": [[8, 8], [1.0000001, 1]]}, "jvp",
        {"dtype": "float32", "tangents": {"x": [[1, 5], [2, 7]]}}),
    "the gradient solves with a nearly singular R": (
        "tensorflow.xla", "qr(x)", {"x": [[2, 5, 2.5], [5.5, 3, 4], [6, 3.5, 4.5]]}, "vjp",
        {"dtype": "float16"}),
    "a saturated softmax cancels terms as large as a key times a value": (
        "jax.jit", "attention(q, k, v)",
        {"q": [[[[2], [3]]]], "k": [[[[106.9122085571289], [5]]]], "v": [[[[26.875], [7]]]]}, "vjp",
        {"dtype": "float32"}),
    "a cotangent and a tangent of ones cancel in a normalisation": (
        "torch.eager", "layer_norm(x, w, b)",
        {"x": [[2.875, 3, 3.125, 2.75, 3.375, 3.5, 3.625]], "b": [2] * 7,
         "w": [5.5, 5.625, 4.25, 5.875, 6, 6.125, 5.25]}, "hvp", {"dtype": "float16"}),
    "the length of a short vector of one element cancels": (
        "torch.eager", "cosine_similarity(x, y)", {"x": [0.0499878], "y": [2]}, "vjp",
        {"dtype": "float16", "cotangent": 0.723145}),
    "the second derivative is a sum of logarithms that cancel": (
        "torch.vmap", "logcumsumexp(x)", {"x": [2]}, "hvp", {}),
    "terms as large as the weight cancel": (
        "tensorflow.eager", "batch_norm(x, w, b)",
        {"x": [[2, 3], [4, 5]], "w": [6, 3976], "b": [7, 5]}, "vjp",
        {"dtype": "float16", "cotangent": [[1, 7], [5, 3]]}),
    "a huge weight leaves only the rounding of its terms": (
        "torch.eager", "group_norm(x, 1, w, b)",
        {"x": [[[5e89], [6e88]]], "w": [1e160, 1e159], "b": [2, 3]}, "vjp", {}),
    "all but epsilon cancels under a huge weight": (
        "torch.eager", "rms_norm(x, w)", {"x": [2], "w": [1e24]}, "vjp", {"dtype": "float32"}),
    "a pseudo-inverse's terms that are zero for a square matrix": (
        "torch.eager", "pinv(x)",
        {"x": [[4, -2.25, -2, 4.25], [-3.5, 5.25, 4.5, 5.5], [-2.5, 3.25, -4.75, 2.75],
               [-5, 3.75, -5.75, -3]]},
        "hvp", {"dtype": "float32", "tangents": {"x": [[1, 2, 3, 4], [5, 6, 7, 8]] * 2}}),
    "products overflow before they cancel": (
        "torch.eager", "cross(x, x)", {"x": [[2, 3e25, 7e25], [2, 3, 4]]}, "forward",
        {"dtype": "float32"}),
    "a complex function that is about x near 0 is worked out beside 1": (
        "jax.eager", "sinh(complex(x, y))", {"x": [0.00027796437], "y": [0.0003]}, "forward",
        {"dtype": "float32"}),
    "an infinity is tied with what its segment starts at": (
        "jax.eager", "segment_min(x, [0, 1])", {"x": [2, np.inf]}, "vjp", {}),
    "-inf is tied with what the search of its window starts at": (
        "jax.eager", "max_pool(x, 1, 1)", {"x": [[[[-np.inf, 2]]]]}, "jvp", {}),
    "-inf is tied with the padding": (
        "jax.eager", "max_pool(x, 2, 1, padding=1)", {"x": [[[[-np.inf]], [[2]]]]}, "vjp", {}),
    "a fused attention's backward reads its rounded output": (
        "torch.eager", "attention(query, key, value)",
        {"query": [[[[2, 2.5, -3.5, 3], [-4.5, -5, 3.5, 4]]]],
         "key": [[[[1.5, 4.25, -2.2, 1.4], [5, -1.7, -2.7, 2.4]]]],
         "value": [[[[6, 6.25, 6.5, 6.75], [-1.536, 2.777, 1.574, 2.508]]]]},
        "vjp", {"dtype": "float16", "cotangent": [[[[-1, 2, 3, 4], [-5, -6, -7, 8]]]]}),
    "two of three factors overflow": (
        "torch.eager", "bilinear(x, y, w)",
        {"x": [[1e13], [2]], "y": [[1e-25], [3]], "w": [[[1e29]]]}, "forward",
        {"dtype": "float32"}),
    "a huge operand meets an exponential that underflows": (
        "torch.eager", "kl_divergence_of_logs(x, y)", {"x": [9e307, 2], "y": [-1000, -1]}, "vjp",
        {"cotangent": 178}),
    "terms next to the largest number cancel": (
        "torch.eager", "copysign(x, y)", {"x": [2e-287, 3e-305], "y": [2, 2]}, "hvp",
        {"cotangent": [0.7557611353874909] * 2, "tangents": {"x": [13.572537352614157] * 2}}),
    "a compiler fuses one of two equal products": (
        "jax.jit", "rel_entr(x, y, shifted=True)", {"x": [3.6] * 12, "y": [3.6] * 12}, "forward",
        {"dtype": "float32"}),
    "the square of a masked mean's rounding adds to the variance": (
        "torch.eager", "masked_std(x, [True, True])", {"x": [2.44230056, 2.44230318]}, "vjp",
        {"dtype": "float32"}),
    "a rounded place takes a little of the next pixel": (
        "torch.eager", "resize_bilinear(x, (4, 6))", {"x": [[[[0, 2]]]]}, "vjp",
        {"dtype": "float32", "cotangent": [[[[0, 3, 0, 0, 0, 0]] * 4]]}),
    "the roundings of a long product are shared by all elements": (
        "torch.eager", "reduce_prod(x)", {"x": [2.25] * 21}, "vjp", {"dtype": "bfloat16"}),
    "a jvp weighs its tangents by the deviations from a rounded mean": (
        "torch.eager", "std(x)", {"x": [0.1652, 0.1665]}, "jvp", {"dtype": "float16"}),
    "a constant's zero tangent meets a value that overflowed": (
        "tensorflow.eager", "2.0 * x * 0.5", {"x": [2e38]}, "jvp", {"dtype": "float32"}),
    "what flows through the largest element cancels": (
        "torch.eager", "logcumsumexp(x)", {"x": [2, 3, 4, 5, 6, 7]}, "hvp",
        {"dtype": "float32", "cotangent": [1, 3, 5, 1, 3, 0], "tangents": {"x": [7, 1, 3] * 2},
         "options": ["reverse over forward", "torch.func"]}),
    "a distance that is always zero has no second derivative of its own": (
        "torch.eager", "distance(x, x)", {"x": [2]}, "hvp", {}),
    "the cotangents of a correlation's two triangles cancel": (
        "torch.eager", "correlation(x)", {"x": [[2, -1.0625, -1.125], [5, 1.25, -1.3125]]}, "vjp",
        {"dtype": "bfloat16", "cotangent": [[2, 2], [-2, 2]]}),
    "two distances are rounded to a tie": (
        "torch.eager", "triplet_margin_loss(a, p, n, swap=True)",
        {"a": [[1e-23]], "p": [[1e-18]], "n": [[0.01]]}, "vjp", {"dtype": "float32"}),
    "the gradient has a control input": (
        "tensorflow.cc", "tanh(x)", {"x": [0.5]}, "vjp", {"dtype": "float32"}),
    "the output's size is not known": (
        "paddle.legacy", "segment_max(x, [0, 0])", {"x": [1, 2]}, "vjp", {}),
}  # fmt: skip
# Where rounding is larger than the answer, any finite one might be right.
WRONG = {
    "the cotangents of a correlation's two triangles cancel": lambda right: right + 0.2,
    "the roundings of a long product are shared by all elements": lambda right: 1.1 * right,
    "a jvp weighs its tangents by the deviations from a rounded mean": lambda right: right + 1,
    "what flows through the largest element cancels": lambda right: right + np.eye(6)[5] * 1e-3,
    "a rounded place takes a little of the next pixel": lambda right: right + np.eye(2)[1] * 1e-3,
    "the square of a masked mean's rounding adds to the variance": lambda right: 1.3 * right,
    "a compiler fuses one of two equal products": lambda right: right + 0.001,
    "terms next to the largest number cancel": lambda right: right + np.eye(4)[0] * 1e280,
    "a fused attention's backward reads its rounded output": lambda right: right + 0.2,
    "a complex function that is about x near 0 is worked out beside 1": lambda right: 1.5 * right,
    "a pseudo-inverse's terms that are zero for a square matrix": lambda right: 1.02 * right,
    "a short sum that cancels is shared by all elements": lambda r: r * np.where(r < 1, 1.05, 1),
    "a pivot is multiplied by its tiny inverse": lambda right: right + 1e283,  # 4e-9 of the terms
    "an eigenvector's rounded length is shared by its elements": lambda right: 1.01 * right,
    "the rounded normalising constant of a density is shared by its elements": lambda r: 1.3 * r,
    "the cotangent of Q is huge beside that of R": lambda right: np.nan * right,
    "the rounded exponent of a root is shared by all elements": lambda right: 1.03 * right,
}


@pytest.mark.parametrize("why", EXCUSED)
def test_no_alarm(why):
    target, program, args, derivative, more = EXCUSED[why]
    checks = harness.checks(target, program, args, derivative, **more)
    assert checks.keys() == {"forward", derivative}
    assert not [check.verdict for check in checks.values() if check.verdict.fails]


@pytest.mark.parametrize("why", EXCUSED)
def test_a_wrong_answer_in_the_same_place_fails(why):
    _, program, args, derivative, more = EXCUSED[why]
    truth = Truth(harness.case(program, args, **more), harness.library())
    right = truth.flat(Derivative(derivative))
    wrong = WRONG.get(why, lambda right: np.where(np.abs(right) > 100, -right, right + 100))(right)
    assert spoil.judged(truth, Derivative(derivative), wrong).verdict.fails


@pytest.mark.parametrize("x", [-1 + 2**-52, -7 - 2**-40, -2.5, 0.25])
def test_digamma_is_right_next_to_a_pole(x):
    (value,) = Truth(harness.case("digamma(x)", {"x": x}), harness.library()).answer(FORWARD)
    assert value == pytest.approx(float(mpmath.digamma(x)), rel=1e-14)


@pytest.mark.parametrize(
    ("program", "x", "exact"),
    [
        ("betaln(x, 65.25)", 0.1, lambda x: mpmath.log(mpmath.beta(x, 65.25))),
        ("rel_entr(x, 4.0)", 4.0001, lambda x: x * mpmath.log(x / 4)),
        (
            "normal_distribution(x, 0.0, 0.5, of='logsf')",
            -3,
            lambda x: mpmath.log(mpmath.ncdf(-2 * x)),
        ),
        ("gumbel_distribution(x, 0.0, 1.0, of='logpdf')", 1e-9, lambda x: -x - mpmath.exp(-x)),
        (
            "logistic_distribution(x, 0.0, 1.0, of='logpdf')",
            1e-9,
            lambda x: -x - 2 * mpmath.log1p(mpmath.exp(-x)),
        ),
    ],
)
def test_the_reference_keeps_the_digits_that_the_usual_formula_loses(program, x, exact):
    truth = Truth(harness.case(program, {"x": x}, cotangent=1), harness.library())
    with mpmath.workdps(50):
        right = [float(exact(mpmath.mpf(x))), float(mpmath.diff(exact, x))]
    found = [*truth.flat(FORWARD), *truth.flat(Derivative.VJP)]
    assert found == pytest.approx(right, rel=5e-15, abs=0)


@pytest.mark.parametrize(
    ("op", "args", "derivative", "wrong"),
    [
        ("logaddexp", {"x": [2] * 7 + [100], "y": [4] * 7 + [1.2e6]}, "hvp", 1e-4),
        ("fmod", {"x": [np.nan, 3], "y": [2, 2]}, "vjp", 0.5),
    ],
)
def test_another_formula_in_keras_raises_no_alarm(op, args, derivative, wrong):
    pin, program = (op, f"tf.keras.ops.{op}"), f"{op}(x, y)"
    check = harness.checks("tensorflow.eager", program, args, derivative, pin=pin, dtype="float32")
    assert not check[derivative].verdict.fails
    truth, derivative = check[derivative].truth, Derivative(derivative)
    answer = truth.flat(derivative).copy()
    answer[-1] += wrong
    assert spoil.judged(truth, derivative, answer).verdict.fails


def test_a_cholesky_solve_is_in_range_where_the_factors_square_is_not():
    case = harness.case("cholesky_solve(a, b)", {"a": [[1e197]], "b": [[1e292]]})
    assert Truth(case, harness.library()).flat(FORWARD) / 1e-102 == pytest.approx(1)


@pytest.mark.parametrize(("x", "fails"), [(-1e-39, False), (-1e-30, True)])
def test_a_matrix_is_singular_once_its_subnormals_are_read_as_zero(x, fails):
    truth = Truth(harness.case("svd(x)", {"x": [[x]]}, dtype="float32"), harness.library())
    assert spoil.judged(truth, FORWARD, np.array([0.0, 1.0])).verdict.fails == fails


def test_the_slope_of_a_flat_line_is_a_difference_of_equal_ends():
    case = harness.case("interpolate_line(x, v)", {"x": [4.1], "v": [2, 7.8]}, dtype="float32")
    truth, vjp = Truth(case, harness.library()), Derivative.VJP
    along_x = np.concatenate([[n == "x"] * case.inputs[n].size for n in truth.names(vjp)])
    assert not spoil.judged(truth, vjp, truth.flat(vjp) + 1e-6 * along_x).verdict.fails
    assert spoil.judged(truth, vjp, truth.flat(vjp) + 1e-3 * along_x).verdict.fails


@pytest.mark.parametrize(("along_x", "fails"), [(-6e-8, False), (1e-3, True)])
def test_so_is_its_curvature_a_difference_of_equal_tangents(along_x, fails):
    case = harness.case("interpolate_line(x, v)", {"x": [4], "v": [2, 3]}, dtype="float32")
    truth, hvp = Truth(case, harness.library()), Derivative.HVP
    answer = np.concatenate(
        [[along_x * (n == "x")] * case.inputs[n].size for n in truth.names(hvp)]
    )
    assert spoil.judged(truth, hvp, answer).verdict.fails == fails


@pytest.mark.parametrize(("answer", "fails"), [(0.01178, False), (0.1, True)])
def test_a_cross_entropy_may_round_one_less_the_probability(answer, fails):
    case = harness.case("binary_cross_entropy(x, t)", {"x": [0.01], "t": [0]}, dtype="bfloat16")
    judged = spoil.judged(Truth(case, harness.library()), FORWARD, np.array([answer]))
    assert judged.verdict.fails == fails


@pytest.mark.parametrize(("x", "fails"), [(90, False), (88, True)])
def test_a_mean_overflows_only_with_one_of_its_rates(x, fails):
    args = {"x": [2, 2, x, 2], "t": [4] * 4}
    truth = Truth(harness.case("poisson_nll_loss(x, t)", args, dtype="float32"), harness.library())
    assert spoil.judged(truth, FORWARD, np.array([np.inf])).verdict.fails == fails


@pytest.mark.parametrize(("answer", "fails"), [(2e-17, False), (1e-9, True)])
def test_the_curvature_of_a_huge_logsumexp_is_a_difference_of_ones(answer, fails):
    truth = Truth(harness.case("logsumexp(x)", {"x": [1e238]}), harness.library())
    assert spoil.judged(truth, Derivative.HVP, np.array([answer])).verdict.fails == fails


@pytest.mark.parametrize("program", ["masked_std(x, [True, True])", "std(x)"])
@pytest.mark.parametrize(("other", "fails"), [(1.5859375, False), (1, True)])
def test_the_mean_of_neighbouring_floats_is_one_of_them(program, other, fails):
    args, tangents = {"x": [1.59375, other]}, {"x": [8, 4]}
    case = harness.case(program, args, dtype="bfloat16", tangents=tangents)
    judged = spoil.judged(Truth(case, harness.library()), Derivative.HVP, np.array([90.5, -90.5]))
    assert judged.verdict.fails == fails


def test_a_pixel_on_the_edge_of_a_window_has_no_weight():
    args = {"x": [[[[0], [0], [1e37], [0], [0]]]]}
    case = harness.case("resize(x, (3, 1), antialias=True)", args)
    assert Truth(case, harness.library()).flat(FORWARD) == pytest.approx([0, 5e37 / 9, 0])


@pytest.mark.parametrize(("padding", "sides"), [("border", (0, 3)), ("zeros", (-7, 3))])
def test_a_samples_slope_at_the_last_pixel_lies_between_its_sides(padding, sides):
    args = {"x": [[[[4, 7], [4, 7]]]], "grid": [[[[0.5, 0.25]]]]}
    case = harness.case(f"grid_sample(x, grid, padding_mode={padding!r})", args)
    truth = Truth(case, harness.library())
    slopes = dict(zip(truth.names(Derivative.VJP), truth.answer(Derivative.VJP), strict=True))
    assert sides[0] <= slopes["grid"].flat[0] <= sides[1]


def test_grouped_attention_needs_keys_with_heads():
    args = {"q": [[[[2, 3]], [[3, 4]]]], "k": [[[4, 5], [5, 6]]], "v": [[[6, 7], [7, 8]]]}
    assert Truth(harness.case("grouped_attention(q, k, v)", args), harness.library()).invalid


@pytest.mark.parametrize(("turn", "fails"), [(3e-7, False), (1e-4, True)])
def test_an_eigenvector_turns_by_what_is_left_of_its_own_share(turn, fails):
    case = harness.case("eigh(x)", {"x": [[0.75]]}, dtype="float32", tangents={"x": [[3]]})
    judged = spoil.judged(Truth(case, harness.library()), Derivative.JVP, np.array([3, turn]))
    assert judged.verdict.fails == fails


@pytest.mark.parametrize(
    ("op", "size", "derivative"),
    [
        ("eig", 1e-305, "vjp"),
        ("eig", 1e-155, "hvp"),
        ("eig", 1e-160, "hvp"),
        ("eigvals", 1e-303, "hvp"),
    ],
)
def test_rounding_is_divided_by_the_gap_between_tiny_eigenvalues(op, size, derivative):
    x = np.array([[0.8, 5], [2, 3]])
    check = harness.checks("torch.eager", f"{op}(x)", {"x": (size * x).tolist()}, derivative)
    assert not check[derivative].verdict.fails
    truth = Truth(harness.case(f"{op}(x)", {"x": (x / 1000).tolist()}), harness.library())
    wrong = -truth.flat(Derivative(derivative))
    assert spoil.judged(truth, Derivative(derivative), wrong).verdict.fails


@pytest.mark.parametrize("op", ["lu_factor", "qr"])
@pytest.mark.parametrize(("size", "fails"), [(1e-20, False), (1e-15, True)])
def test_one_element_that_overflows_takes_its_matrix_along(op, size, fails):
    args = {"x": (size * np.array([[3, 1], [4, 5]])).tolist()}
    truth = Truth(harness.case(f"{op}(x)", args, dtype="float32"), harness.library())
    assert spoil.judged(truth, Derivative.HVP, np.full(4, np.nan)).verdict.fails == fails


@pytest.mark.parametrize(("size", "fails"), [(1e20, False), (1e5, True)])
def test_a_complex_product_may_overflow_before_it_meets_its_zeros(size, fails):
    args = dict.fromkeys("xy", (size, size, size, 0, 0, 0))
    case = harness.case("reduce_prod(complex(x, y))", args, dtype="float32")
    truth = Truth(case, harness.library())
    assert spoil.judged(truth, Derivative.HVP, np.full(12, np.nan)).verdict.fails == fails


@pytest.mark.parametrize(("slope", "verdict"), [(-2.5, "unsupported"), (2.5, "match")])
def test_pytorch_refuses_a_negative_slope_in_place(slope, verdict):
    program, options = f"leaky_relu(x, {slope})", ["in-place spelling"]
    checks = harness.checks("torch.eager", program, {"x": [2, -3]}, options=options)
    assert checks["vjp"].verdict == verdict


@pytest.mark.parametrize(("rows", "verdict"), [(0, "unsupported"), (1, "match")])
def test_pytorch_refuses_the_quantiles_of_no_rows(rows, verdict):
    checks = harness.checks("torch.eager", "quantile(x, 1.0, axis=1)", {"x": np.ones((rows, 1))})
    assert {check.verdict for check in checks.values()} == {verdict}


@pytest.mark.parametrize("spelling", ["torch.scatter_reduce", "torch.index_reduce"])
@pytest.mark.parametrize(("updates", "verdict"), [([0, 0], "unsupported"), ([3, 4], "match")])
def test_pytorch_refuses_a_second_derivative_where_zeros_meet(spelling, updates, verdict):
    program, args = "scatter_mul(x, i, u)", {"x": [2], "i": [0, 0], "u": updates}
    checks = harness.checks("torch.eager", program, args, "hvp", pin=("scatter_mul", spelling))
    assert checks["hvp"].verdict == verdict


@pytest.mark.parametrize("op", ["attention", "grouped_attention"])
@pytest.mark.parametrize(("behind", "fails"), [(127, False), (120, True)])
def test_a_large_score_catches_up_only_by_its_rounding(op, behind, fails):
    args = {"q": [[[[100]]]], "k": [[[[behind], [127.5]]]], "v": [[[[2], [3]]]]}
    truth = Truth(harness.case(f"{op}(q, k, v)", args, dtype="bfloat16"), harness.library())
    assert spoil.judged(truth, FORWARD, np.array([2.5])).verdict.fails == fails


@pytest.mark.parametrize(("size", "fails"), [(1.2e19, False), (1e17, True)])
def test_squares_that_fit_may_overflow_as_they_are_summed(size, fails):
    args = {"x": [[size], [-size]] * 2, "weight": [2], "bias": [3]}
    case = harness.case("batch_norm(x, weight, bias)", args, dtype="float32")
    judged = spoil.judged(Truth(case, harness.library()), FORWARD, np.full(4, 3.0))
    assert judged.verdict.fails == fails


@pytest.mark.parametrize(("size", "fails"), [(1.2e19, False), (1e17, True)])
def test_a_correlation_may_overflow_as_its_squares_are_summed(size, fails):
    x = [[size, -size, size, -size, size / 2], [1, 1, -1, -1, 1]]
    truth = Truth(harness.case("correlation(x)", {"x": x}, dtype="float32"), harness.library())
    assert spoil.judged(truth, FORWARD, np.zeros(4)).verdict.fails == fails


@pytest.mark.parametrize(("first", "fails"), [(89, False), (80, True)])
def test_a_value_that_overflows_takes_its_matrix_along(first, fails):
    case = harness.case("matrix_exp(x)", {"x": [[first, 1], [1, 80]]}, dtype="float32")
    judged = spoil.judged(Truth(case, harness.library()), FORWARD, np.full(4, np.nan))
    assert judged.verdict.fails == fails


def test_a_signature_that_only_rare_values_suit_still_has_a_real_result():
    drawn = draw(harness.library()["solve_triangular"], harness.library(), 27, 4, is_complex=True)
    valid = [not Truth(drawn.case(FLOAT64, n), harness.library()).invalid for n in range(21)]
    assert not valid[0] and any(valid) and len(drawn.shapes.outputs) == 2


@pytest.mark.parametrize(("program", "verdict"), [("x * {}", "unsupported"), ("{}", "match")])
def test_pytorch_refuses_a_saved_part_of_an_input_that_is_changed(program, verdict):
    program, options = program.format("split(x, 2)[1]"), ["input changed in place afterwards"]
    checks = harness.checks("torch.eager", program, {"x": [2, 3]}, options=options)
    assert checks["vjp"].verdict == verdict


@pytest.mark.parametrize(("y", "fails"), [(0, False), (np.nan, False), (2, True)])
def test_an_empty_sum_may_meet_a_slope_that_is_not_finite(y, fails):
    truth = Truth(harness.case("x / y", {"x": np.ones(0), "y": [y]}), harness.library())
    assert spoil.judged(truth, Derivative.VJP, np.array([np.nan])).verdict.fails == fails


@pytest.mark.parametrize(("x", "fails"), [(50, False), (12, True)])
def test_a_gradient_on_its_way_may_overflow_beside_a_tangent(x, fails):
    case = harness.case("tanh(x) * x * x", {"x": [x]}, dtype="float16", tangents={"x": [17]})
    judged = spoil.judged(Truth(case, harness.library()), Derivative.HVP, np.array([np.nan]))
    assert judged.verdict.fails == fails


@pytest.mark.parametrize(
    ("program", "fails"), [("vector_norm(x - x)", False), ("variance(x - x)", True)]
)
def test_only_a_tip_excuses_a_second_derivative_at_zero(program, fails):
    truth = Truth(harness.case(program, {"x": [2, 3]}), harness.library())
    assert spoil.judged(truth, Derivative.HVP, np.full(2, np.nan)).verdict.fails == fails


@pytest.mark.parametrize(("positive", "fails"), [(2, False), (2.5, True)])
def test_a_second_derivative_divides_by_a_triplets_distance(positive, fails):
    args = {"a": [[2]], "p": [[positive]], "n": [[3]]}
    case = harness.case("triplet_margin_loss(a, p, n)", args, dtype="float16")
    judged = spoil.judged(Truth(case, harness.library()), Derivative.HVP, np.full(3, np.nan))
    assert judged.verdict.fails == fails


@pytest.mark.parametrize(("last", "fails"), [(1e21, False), (1e10, True)])
def test_three_matrices_may_be_multiplied_in_either_order(last, fails):
    args = {"a": [[1e-29]], "b": [[1e25]], "c": [[last]]}
    truth = Truth(harness.case("multi_dot(a, b, c)", args, dtype="float32"), harness.library())
    assert spoil.judged(truth, FORWARD, np.array([np.inf])).verdict.fails == fails


@pytest.mark.parametrize(("size", "fails"), [(1e-20, False), (1e-15, True)])
def test_the_terms_of_an_operand_that_is_passed_twice_overflow_before_they_cancel(size, fails):
    truth = Truth(harness.case("divide(x, x)", {"x": [size]}, dtype="float32"), harness.library())
    assert spoil.judged(truth, Derivative.HVP, np.array([np.nan])).verdict.fails == fails


def test_a_tiny_matrix_is_not_moved_out_of_its_domain_to_the_blame_of_the_spec():
    case = harness.case("cholesky(x)", {"x": 1e-30 * (np.eye(5) + 0.25)})
    truth = Truth(case, harness.library())
    assert spoil.judged(truth, Derivative.HVP, np.full(25, np.nan)).verdict.fails


@pytest.mark.parametrize(("gradient", "fails"), [([0, 0], False), ([0, 1], True)])
def test_an_empty_selection_has_a_gradient_of_zero(gradient, fails):
    truth = Truth(
        harness.case("gather(x, i)", {"x": [2, 3], "i": {"int64": []}}), harness.library()
    )
    assert spoil.judged(truth, Derivative.VJP, np.array(gradient, float)).verdict.fails == fails
