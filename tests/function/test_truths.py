"""Where the truth comes from, and what is said when it is not good enough."""

import numpy as np
import pytest

from difftest import GradientError, GradientWarning, IncompleteError, InputError, assert_gradients


def square(kernel, factor=2, forward=lambda x: x * x):
    return kernel(forward, lambda g, x: factor * g * x)


def test_a_reference_is_held_against_its_own_slope(kernel, randn):
    with pytest.raises(InputError, match="reference's gradient for input0 is not the slope"):
        assert_gradients(square(kernel), inputs=(randn(5),), reference=square(kernel, 3))
    with pytest.warns(GradientWarning, match="not the slope of its own value"):
        assert_gradients(square(kernel, 3), inputs=(randn(5),), reference=square(kernel, 3))


def test_the_reference_runs_in_float64_whatever_it_casts_to(torch, kernel, randn):
    kept, seen = torch.eye(5), set()

    def naive(x):
        out = (x.float() ** 2) @ kept
        seen.add(out.dtype)
        return out

    assert_gradients(square(kernel), inputs=(randn(5),), reference=naive)
    assert seen == {torch.float64}


def test_a_wrong_value_is_the_fault(kernel, randn):
    with pytest.raises(GradientError, match=r"The value of Kernel .* ×2 everywhere"):
        assert_gradients(square(kernel), inputs=(randn(5),), reference=lambda x: x * x / 2)


def test_an_op_may_be_the_reference(torch, kernel, randn):
    assert_gradients(torch.amax, "reduce_max", inputs=(randn(3, 4), 1))
    with pytest.raises(GradientError, match=r"×1\.5 everywhere"):
        assert_gradients(square(kernel, 3), "square", inputs=(randn(5),))


@pytest.mark.parametrize("dtype", ["float32", "bfloat16"])
def test_without_float64_it_says_what_was_shown(torch, kernel, randn, dtype):
    def narrow(x):
        assert x.dtype == getattr(torch, dtype)
        return x * x

    inputs = (randn(8, 16, dtype=dtype),)
    with pytest.warns(
        GradientWarning, match=rf"checked in {dtype}\. Shown: .*1 part in.*Not shown"
    ):
        assert_gradients(square(kernel, 2, narrow), inputs=inputs)
    with pytest.raises(GradientError):
        assert_gradients(square(kernel, 3, narrow), inputs=inputs)


def test_a_numpy_reference_has_a_slope_for_a_function_of_bfloat16_alone(torch, kernel, randn):
    def narrow(x):
        assert x.dtype == torch.bfloat16
        return x * x

    keywords = {"reference": np.square, "reference_framework": "numpy", "vary": False}
    inputs = (randn(16, dtype="bfloat16"),)
    with pytest.warns(GradientWarning):
        assert_gradients(square(kernel, 2, narrow), inputs=inputs, **keywords)
    with pytest.raises(GradientError):
        assert_gradients(square(kernel, 3, narrow), inputs=inputs, **keywords)


def test_float32_inside_is_noticed(torch, kernel, randn):
    def forward(x):
        return torch.from_numpy(
            np.square(x.detach().numpy().astype(np.float32)).astype(x.numpy().dtype)
        )

    with pytest.warns(GradientWarning, match="checked in float32"):
        assert_gradients(square(kernel, 2, forward), inputs=(randn(40),))
    with pytest.raises(GradientError):
        assert_gradients(square(kernel, 2.1, forward), inputs=(randn(40),))


def test_float64_is_held_to_its_digits_unless_the_value_has_fewer(torch, kernel, randn):
    inputs = (torch.randn(40, dtype=torch.float64),)
    results = assert_gradients(
        lambda x: x.float().sin().double(), inputs=inputs, reference=torch.sin
    )
    assert any("judged as float32" in note for note in results.run.notes)
    with pytest.raises(GradientError):
        assert_gradients(kernel(torch.sin, lambda g, x: g * x.float().cos()), inputs=inputs)


def test_random_numbers_of_the_framework_are_replayed_and_others_refused(torch, randn):
    x = randn(30)
    state = torch.get_rng_state()
    assert_gradients(torch.nn.Dropout(), inputs=(x,))
    assert torch.equal(state, torch.get_rng_state())
    random = np.random.default_rng(0)
    with pytest.raises(IncompleteError, match="other values on a second call"):
        assert_gradients(lambda x: x * random.random(), inputs=(x,))


def test_nothing_judged_is_no_pass(torch):
    with pytest.raises(IncompleteError, match="Nothing was checked"):
        assert_gradients(torch.log, inputs=(-torch.ones(3),))


def test_variations_keep_to_what_the_inputs_show(torch, randn):
    seen = []

    def fn(x, rate, shares, labels):
        seen.append((x.detach(), rate.detach(), shares.detach(), labels))
        return (x * rate * shares).sum(-1) * (labels >= 0)

    labels = torch.tensor([3, -100, 7, 5])
    inputs = randn(4, 9), randn(9).abs() + 0.1, randn(4, 9).softmax(-1), labels
    assert_gradients(
        fn, inputs=inputs, reference=lambda *a: (a[0] * a[1] * a[2]).sum(-1) * (a[3] >= 0)
    )
    assert all(
        (rate > 0).all() and set(own.tolist()) <= set(labels.tolist()) for _, rate, _, own in seen
    )
    assert all(np.ptp(shares.sum(-1).numpy()) < 1e-5 for _, _, shares, _ in seen)
    assert any((x == 0).any() for x, *_ in seen) and any(x.max() == 100 for x, *_ in seen)
    assert max(int((own < 0).sum()) for *_, own in seen) > 1


def test_a_variation_that_the_reference_refuses_is_dropped(torch, kernel, randn):
    fn = kernel(torch.abs, lambda g, x: g * x / x.abs())

    def picky(x):
        assert x.all()
        return x.abs()

    assert_gradients(fn, inputs=(randn(9),), reference=picky)
    assert_gradients(fn, inputs=(randn(9),), reference=torch.abs, vary=False)
    with pytest.raises(GradientError, match="NaN where input0 is 0"):
        assert_gradients(fn, inputs=(randn(9),), reference=torch.abs)


def test_extreme_magnitudes_are_tried_on_request(torch, kernel, randn):
    fn = kernel(lambda x: x * x, lambda g, x: g * 2 * x**3 / (x * x + (x == 0)))
    assert_gradients(fn, inputs=(randn(9),))
    with pytest.raises(GradientError, match="huge values"):
        assert_gradients(fn, inputs=(randn(9),), magnitudes="all")


def test_other_values_fit_the_dtype_under_test(torch, randn):
    seen = []

    def halved(x):
        seen.append(x.detach())
        return x / 2

    assert_gradients(halved, inputs=(randn(5),), dtypes="float16", magnitudes="all")
    assert not any(torch.isposinf(x).any() for x in seen)
    assert max(x[x.isfinite()].abs().max() for x in seen if x.isfinite().any()) > 50


def test_a_nan_that_comes_with_the_second_call_is_caught(kernel, randn):
    calls = []

    def backward(g, x):
        calls.append(x)
        return 2 * g * x * (np.nan if len(calls) == 2 else 1)

    with pytest.raises(GradientError, match="a second call"):
        assert_gradients(kernel(lambda x: x * x, backward), inputs=(randn(5),))
