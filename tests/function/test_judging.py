"""Kinks, half precision and bias, where the truth can only be called. Each pass has its failure."""

import numpy as np
import pytest

from difftest import GradientWarning, check_gradients

TRUTHS = pytest.mark.parametrize("truth", ["own", "reference", "numpy"])


def findings(fn, x, truth, naive, in_numpy=None, **keywords):
    reference = {"own": None, "reference": naive, "numpy": in_numpy}[truth]
    framework = "numpy" if truth == "numpy" else None
    inputs = x if isinstance(x, tuple) else (x,)
    return check_gradients(
        fn, inputs=inputs, reference=reference, reference_framework=framework, **keywords
    ).findings


@TRUTHS
@pytest.mark.parametrize(
    ("share", "fails"),
    [
        (lambda tied: tied / tied.sum(-1, True), False),
        (lambda tied: tied * (tied.cumsum(-1) == 1), False),
        (lambda tied: tied * tied.cumsum(-1) / (tied * tied.cumsum(-1)).sum(-1, True), False),
        (lambda tied: tied, True),
        (lambda tied: tied / tied.sum(-1, True).clamp(max=2), True),
        (lambda tied: tied * (tied.sum(-1, True) == 1), True),
    ],
)
def test_ties_share_one_total(kernel, randn, truth, share, fails):
    fn = kernel(
        lambda x: x.amax(-1), lambda g, x: g[:, None] * share((x == x.amax(-1, True)).to(x.dtype))
    )
    found = findings(fn, randn(4, 7), truth, lambda x: x.amax(-1), lambda x: x.max(-1))
    assert [f.trigger for f in found] == ["ties, gradient for input0"] * fails


@TRUTHS
@pytest.mark.parametrize(
    ("slope", "verdict"),
    [(0, None), (0.6, None), (1, None), (1.5, "wrong"), (-0.5, "wrong"), (np.nan, "nonfinite")],
)
def test_a_slope_at_zero_lies_between_its_sides(torch, kernel, randn, truth, slope, verdict):
    fn = kernel(torch.relu, lambda g, x: g * torch.where(x == 0, slope, (x > 0).to(x.dtype)))
    found = findings(fn, randn(3, 9), truth, torch.relu, lambda x: np.maximum(x, 0))
    assert [f.verdict for f in found] == [verdict] * bool(verdict)
    assert all("where input0 is 0" in f.summary for f in found)


@pytest.mark.parametrize(("slope", "fails"), [(0, False), (0.3, False), (1, True)])
def test_a_norm_at_zero_takes_the_unit_ball(torch, kernel, randn, slope, fails):
    def backward(g, x):
        norm = x.norm(dim=-1, keepdim=True)
        return g[:, None] * torch.where(norm == 0, slope, x / norm)

    assert (
        len(findings(kernel(lambda x: x.norm(dim=-1), backward), randn(3, 8), "own", None)) == fails
    )


def test_a_smooth_function_has_one_slope_at_zero(torch, kernel, randn):
    identity = kernel(torch.clone, lambda g, x: g * x.sign() ** 2)
    assert findings(identity, randn(9), "own", None)[0].trigger.startswith("zeros")
    with pytest.warns(GradientWarning, match="what the chain rule gives through kinks"):
        assert not findings(lambda x: x.relu() - (-x).relu(), randn(9), "own", None)


@TRUTHS
@pytest.mark.parametrize(
    ("dtype", "factor"),
    [("bfloat16", 1.02), ("float16", 1.003), ("float32", 1.0001), ("float64", 1 + 1e-7)],
)
def test_a_steady_bias_fails(torch, kernel, randn, truth, dtype, factor):
    def tanh(factor):
        return kernel(
            torch.tanh, lambda g, x: (factor * g.double() / x.double().cosh() ** 2).to(x.dtype)
        )

    x = randn(16, 32, dtype=dtype)
    assert not findings(tanh(1), x, truth, torch.tanh, np.tanh, vary=False)
    (found,) = findings(tanh(factor), x, truth, torch.tanh, np.tanh, vary=False)
    assert "everywhere" in found.summary and "×1.0" in found.summary


def test_a_lost_tail_is_a_loss_and_fails_on_request(torch, kernel, randn):
    fn = kernel(torch.tanh, lambda g, x: g * (1 - x.tanh() ** 2))
    keywords = {"inputs": (torch.tensor([0.5, -10.0]),), "reference": torch.tanh, "vary": False}
    results = check_gradients(fn, **keywords)
    assert not results.findings and "loses every digit" in results.losses[0].summary
    assert check_gradients(fn, fail_on="imprecise", **keywords).findings[0].verdict == "imprecise"


@TRUTHS
@pytest.mark.parametrize("at_a_mask", [0, 0.01, np.nan])
def test_a_mask_is_tried_where_the_function_takes_one(torch, kernel, randn, truth, at_a_mask):
    def backward(g, x):
        return torch.where(x == -torch.inf, at_a_mask, g[:, None] * x.softmax(-1))

    fn, naive = kernel(lambda x: x.logsumexp(-1), backward), lambda x: x.logsumexp(-1)
    found = findings(fn, randn(3, 8), truth, naive, lambda x: np.logaddexp.reduce(x, -1))
    assert [f.trigger for f in found] == ["masks, gradient for input0"] * (at_a_mask != 0)


def test_rounding_may_make_a_tie_beside_an_offset(torch, kernel, randn):
    x = randn(8, 6, dtype="bfloat16") / 128
    assert not findings(lambda x: (1 + x).amax(-1), x, "own", None, vary=False)
    doubled = kernel(
        lambda x: (1 + x).amax(-1), lambda g, x: 4 * g[:, None] * (x == x.amax(-1, True))
    )
    assert findings(doubled, x, "own", None, vary=False)


@pytest.mark.parametrize("dtype", ["float32", "bfloat16"])
def test_whole_networks_raise_no_alarm(torch, randn, dtype):
    nn = torch.nn
    layers = nn.Conv2d(2, 4, 3), nn.BatchNorm2d(4), nn.ReLU(), nn.MaxPool2d(2), nn.Flatten()
    networks = {
        nn.Sequential(*layers, nn.Linear(16, 3)): (3, 2, 6, 6),
        nn.TransformerEncoderLayer(8, 2, 16, batch_first=True): (2, 5, 8),
        nn.RMSNorm(8): (4, 8),  # its epsilon depends on the dtype
    }
    for network, shape in networks.items():
        assert not findings(
            network.to(getattr(torch, dtype)), randn(*shape, dtype=dtype), "own", None
        )


def test_one_wrong_element_among_many_is_found_without_a_reference(kernel, randn):
    def backward(g, x):
        grad = g * 2 * x
        if x.shape == (200, 300):
            grad[123, 45] *= 2
        return grad

    (found,) = findings(kernel(lambda x: x * x, backward), randn(200, 300), "own", None)
    assert "in row 123, column 45" in found.summary


def test_the_side_not_taken_may_not_spoil_the_given_inputs(torch, randn):
    def root(x):
        return torch.where(x > 0, x.sqrt(), 0)

    assert findings(root, randn(8), "own", None)[0].verdict == "nonfinite"
    assert not findings(lambda x: root(x.clamp(min=1e-30)), randn(8), "reference", root, vary=False)


def test_a_symmetric_matrix_stays_symmetric(torch, kernel, randn):
    matrix = (half := randn(4, 4)) @ half.T + 4 * torch.eye(4)
    assert not findings(torch.linalg.cholesky, matrix, "own", None)
    assert findings(kernel(torch.logdet, lambda g, x: 2 * g * x.inverse()), matrix, "own", None)
