"""A right reference is never blamed, however awkward its op."""

import pytest

from difftest.derivatives import HVP, JVP, VJP
from difftest.spec.catalogue import catalogue
from difftest.spec.library import Library
from difftest.verify.case import check
from difftest.verify.specs import Plan, verify

EACH = {"elementwise": True}
VECTOR = "floats((integers(1, 7),))"
ROWS = "floats((integers(1, 3), integers(1, 7)))"
SQUARE = {"shape": "integers(1, 4)", "x": "floats((shape, shape))"}
PAIR = {"shape": "shapes(large=False)", "x": "floats(shape)", "y": "floats(broadcastable(shape))"}
SECH2 = "4 * g * special.expit(2 * x) * special.expit(-2 * x)"

# forward, vjp, draw, other keys
RIGHT = {
    "abs": ("np.abs(x)", "g * np.sign(x)", None, EACH),
    "abs, undeclared": ("np.abs(x)", "g * np.where(x < 0, -1, 1)", VECTOR, {}),
    "relu": ("np.maximum(x, 0)", "g * (x > 0)", None, EACH),
    "clip": (
        "np.minimum(np.maximum(x, y), z)",
        {
            "x": "g * ((x >= y) & (x <= z))",
            "y": "g * ((x < y) & (y <= z))",
            "z": "g * (np.maximum(x, y) > z)",
        },
        PAIR | {"z": "floats(shape)"},
        EACH,
    ),
    "floor": ("np.floor(x)", "0 * g", None, EACH),
    "tan": ("np.tan(x)", "g * (1 + out * out)", None, EACH),
    "tanh": (
        "np.tanh(x)",
        SECH2,
        None,
        EACH | {"rule": {"hvp": {"x": f"-2 * out * t_x * {SECH2}"}}},
    ),
    "softplus": ("np.logaddexp(x, 0)", "g * special.expit(x)", None, EACH),
    "sinc": ("np.where(x == 0, 1, np.sin(x) / x)", "g * hard_rules.sinc_slope(x)", None, EACH),
    "lgamma": ("special.gammaln(x)", "g * special.psi(x)", None, EACH),
    "erfc": ("special.erfc(x)", "-2 / np.sqrt(np.pi) * g * np.exp(-x * x)", None, EACH),
    "no mpmath": ("special.dawsn(x)", "g * (1 - 2 * x * out)", None, EACH),
    "norm": ("hard_rules.norm(x)", "g * (x / out) if out else 0 * x", VECTOR, {}),
    "sort": ("np.sort(x)", "hard_rules.unsort(g, x)", ROWS, {"exact": True}),
    "median, shared": ("hard_rules.median(x)", "hard_rules.median_shared(g, x)", ROWS, {}),
    "median, picked": ("hard_rules.median(x)", "hard_rules.median_picked(g, x)", ROWS, {}),
    "max pool": (
        "np.max(x[hard_rules.windows(x)], 1)",
        "hard_rules.pool_vjp(g, x)",
        "floats((integers(3, 9),))",
        {"exact": True},
    ),
    "prod": ("np.prod(x)", "g * hard_rules.others(x)", VECTOR, {}),
    "det": (
        "np.linalg.det(x)",
        "g * hard_rules.cofactors(x) if np.isfinite(x).all() else x * nan",
        SQUARE,
        {},
    ),
    "svdvals": (
        "np.linalg.svd(x, compute_uv=False)",
        "(lambda u, s, vt: (u * g) @ vt)(*np.linalg.svd(x))",
        SQUARE,
        {"rule": {"valid": "np.isfinite(x).all()"}},
    ),
    "inv": ("np.linalg.inv(x)", "-out.T @ g @ out.T", SQUARE, {}),
    "logsumexp": ("hard_rules.logsumexp(x)", "g * hard_rules.softmax(x)", VECTOR, {}),
    "softmax": ("hard_rules.softmax(x)", "out * (g - np.sum(g * out))", VECTOR, {}),
}


def library_of(write, name):
    forward, vjp, draw, keys = RIGHT[name]
    return write(forward, vjp, draw, **keys)


@pytest.mark.slow  # `.ci/floors` does the same with the oldest dependencies
@pytest.mark.parametrize("op", catalogue())
def test_shipped_spec(op):
    library = Library()
    report = verify(library[op], library, Plan(signatures=2, values=1))
    assert report.problems == []
    assert report.sound


@pytest.mark.parametrize("name", RIGHT)
def test_generated_cases(write, name):
    library = library_of(write, name)
    for seed in range(2):
        report = verify(library["mine"], library, Plan(seed, signatures=1))
        assert report.problems == []
        assert report.sound > 10


@pytest.mark.parametrize(
    ("name", "x", VJP, HVP),
    [
        ("abs", [0], "sound", "inconclusive"),
        ("floor", [2], "inconclusive", "sound"),
        ("tan", [1.5707963267948966], "sound", "sound"),
        ("tanh", [300], "sound", "sound"),
        ("softplus", [-600], "sound", "sound"),
        ("sinc", [0], "sound", "sound"),
        ("norm", [0, 0, 0], "sound", "inconclusive"),
        ("sort", [[2, 2, 1, 2]], "sound", "sound"),
        ("median, shared", [[3] * 101], "sound", None),
        ("median, picked", [[3, 3 + 4e-16, 3]], "sound", None),
        ("prod", [2, 0, 3, 0], "sound", None),
        ("det", [[1, 2], [2, 4]], "sound", None),
        ("svdvals", [[2.57] * 3, [2.73] * 3, [-0.22] * 3], "sound", None),
        ("inv", [[1, 2], [2, 4 + 1e-14]], "inconclusive", "inconclusive"),
        ("logsumexp", [700, -700, 699], "sound", "sound"),
    ],
)
def test_hard_point(write, truth, name, x, vjp, hvp):
    case = truth(library_of(write, name), x=x)
    assert check(case, VJP).status == vjp
    assert check(case, JVP).status != "wrong"
    assert check(case, HVP).status in ([hvp] if hvp else ["sound", "inconclusive"])


@pytest.mark.parametrize("shares", ["[1/3, 1/3, 1/3]", "[1, 0, 0]", "[0.2, 0, 0.8]"])
def test_any_subgradient_of_max(write, truth, shares):
    case = truth(write("np.max(x)", f"g * np.array({shares})"), x=[3, 3, 3])
    assert check(case, VJP).status == "sound"


def test_a_chain_of_valid_choices_need_not_be_the_derivative(write, truth):
    case = truth(library_of(write, "relu"), "mine(x) - mine(-x)", x=[0])
    assert case.flat(VJP) == 0
    assert check(case, VJP).status == "sound"


@pytest.mark.parametrize("program", ["stop_gradient(x) * x", "where(x > 1, x * x, 5.0 * x)"])
def test_stopped_values_and_masks_are_held(truth, program):
    assert check(truth(Library(), program, x=[1, 2]), HVP).status == "sound"


def test_a_rule_may_sum_over_the_broadcast_itself(write, truth):
    library = write("x * y", {"x": "g * y", "y": "np.sum(g * x)"}, PAIR, **EACH)
    assert check(truth(library, "mine(x, y)", x=[1, 2, 3], y=2), VJP).status == "sound"


def test_the_sign_of_zero_may_decide_the_forward(write, truth):
    library = write("np.arctan2(x, y)", {"x": "g * y / (x * x + y * y)"}, PAIR, **EACH)
    assert check(truth(library, "mine(x, y)", x=-0.0, y=-0.0), VJP).status == "inconclusive"


def test_overflow_inside_a_formula_is_unreliable_and_not_wrong(write, truth):
    case = truth(write("np.hypot(x, 1)", "g * x / np.sqrt(x * x + 1)", **EACH), x=[1, 1e200])
    result = check(case, VJP)
    assert (result.status, result.unreliable) == ("inconclusive", True)
