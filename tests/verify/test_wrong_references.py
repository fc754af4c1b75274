"""Planted faults are blamed on the line that holds them."""

import numpy as np
import pytest

from difftest.derivatives import HVP, VJP
from difftest.verify.case import check
from difftest.verify.specs import Plan, verify

EACH = {"elementwise": True}
VECTOR = "floats((integers(3, 7),))"
PAIR = {"shape": "shapes(large=False)", "x": "floats(shape)", "y": "floats(broadcastable(shape))"}

# forward, vjp, draw, other keys, the line at fault, words of the message
WRONG = {
    "0.1%": ("np.sin(x)", "g * np.cos(x) * 1.001", None, EACH, 6, "wrong vjp"),
    "0.1%, no mpmath": ("special.dawsn(x)", "g * (1.001 - 2 * x * out)", None, EACH, 6, "wrong"),
    "0.1%, not elementwise": ("np.sum(x * x)", "2.002 * g * x", VECTOR, {}, 6, "wrong vjp"),
    "at zero": ("np.sin(x)", "g * np.cos(x) * (x != 0)", None, EACH, 6, "x=0.0"),
    "NaN at zero": ("np.prod(x)", "g * out / x", VECTOR, {}, 6, "gives nan"),
    "cotangent ignored": ("np.exp(x)", "out", None, EACH, 6, "wrong vjp"),
    "ties twice": ("np.max(x)", "g * (x == out)", VECTOR, {}, 6, "not a subgradient"),
    "ties twice, elementwise": (
        "np.maximum(x, y)", {"x": "g * (x >= y)", "y": "g * (y >= x)"}, PAIR, EACH, 6, "x +y",
    ),
    "abs at zero": (
        "np.abs(x)", "g * (np.sign(x) + 1.5 * (x == 0))", None, EACH, 6, "not a subgradient",
    ),
    "outside the ball": (
        "hard_rules.norm(x)", "g * (x / out) if out else g + x", "floats((4,), low=0, high=0)", {},
        6, "not a subgradient",
    ),
    "mean for sum": (
        "x * y",
        {"x": "g * y", "y": "g * x * y.size / max(out.size, 1)"},
        {"x": "floats((3, 4))", "y": "floats((4,))"}, EACH, 7, "wrong vjp",
    ),
    "one row for sum": (
        "x + y", {"x": "g", "y": "g[0]"}, {"x": "floats((3, 4))", "y": "floats((4,))"}, {},
        7, "Along y[",
    ),
    "overwrite": (
        "np.max(x[hard_rules.windows(x)], 1)", "hard_rules.pool_vjp(g, x, overwrite=True)",
        "floats((9,))", {}, 6, "wrong vjp",
    ),
    "sorted the wrong way": ("np.sort(x)", "g[np.argsort(x)]", "floats((7,))", {}, 6, "wrong vjp"),
    "tail cancels": ("np.tanh(x)", "g * (1 - out * out)", None, EACH, 6, "digits of the vjp"),
    "forward cancels": ("np.exp(x) - 1", "g * np.exp(x)", None, EACH, 4, "digits of the forward"),
    "forward overflows": (
        "np.log(np.sum(np.exp(x)))", "g * hard_rules.softmax(x)", "floats((4,), low=710, high=720)",
        {}, 4, "digits of the forward",
    ),
    "own jvp": ("np.sum(x * x)", "2 * g * x", VECTOR, {"rule": {"jvp": "x @ t_x"}}, 7, "wrong jvp"),
    "own hvp": (
        "np.sin(x)", "g * np.cos(x)", None, EACH | {"rule": {"hvp": {"x": "g * out * t_x"}}},
        7, "wrong hvp",
    ),
    "flat at zero": (
        "x * x", "np.where(x == 0, 0.0, 2 * g * x)", None, EACH, 6, "wrong hvp",
    ),
    "raises": ("np.sin(x)", "g.nothing", None, EACH, 6, "AttributeError"),
    "not elementwise": ("np.cumsum(x)", "np.cumsum(g[::-1])[::-1]", VECTOR, EACH, 4, "Remove `ele"),
    "not exact": ("np.sum(x)", "g + 0 * x", VECTOR, {"exact": True}, 4, "Remove `exact"),
}  # fmt: skip


@pytest.mark.parametrize("name", WRONG)
def test_generated_cases_find_it(write, name):
    forward, vjp, draw, keys, line, words = WRONG[name]
    library = write(forward, vjp, draw, **keys)
    first, *_ = verify(library["mine"], library, Plan()).problems
    assert first.startswith(f"mine.yaml:{line}:")
    assert words in first


@pytest.mark.parametrize("shares", ["[0.5, 0.5, 0.5]", "[1.001, 0, 0]", "[2, -1, 0]", "[0, 0, 0]"])
def test_what_is_no_subgradient_of_max(write, truth, shares):
    case = truth(write("np.max(x)", f"g * np.array({shares})"), x=[3, 3, 3])
    assert "not a subgradient" in check(case, VJP).message


@pytest.mark.parametrize("keys", [EACH, {}])
def test_one_element_of_many(write, truth, keys):
    x = np.random.default_rng(0).uniform(1, 2, 65536)
    x[777] = 1.25
    if keys:
        x[:3] = np.nan, np.inf, 1e150
    library = write("x * x", "2 * g * x * np.where(x == 1.25, 1.001, 1)", **keys)
    result = check(truth(library, x=x.tolist()), VJP)
    assert ("x=1.25" if keys else "x[777]") in result.message
    assert "2.502" in result.message


@pytest.mark.parametrize("dtype", ["float64", "float32", "float16", "bfloat16"])
def test_the_step_at_fault_is_named_in_any_dtype(write, truth, dtype):
    library = write("np.exp(x)", "g * out * 1.001", **EACH)
    result = check(truth(library, "sin(mine(x * x)) + x", dtype, x=[0, 0.5]), HVP)
    fault, case, evidence = result.message.splitlines()
    assert fault == "mine.yaml:6: `g * out * 1.001` gives a wrong vjp."
    assert "x=[0.0, 0.5]" in case
    assert "the numerical one is" in evidence


def test_lost_digits_count_only_if_the_dtype_has_them(write, truth):
    library = write("np.tanh(x)", "g * (1 - out * out)", **EACH)
    assert check(truth(library, x=[8]), VJP).status == "wrong"
    assert check(truth(library, dtype="float32", x=[8]), VJP).status == "sound"
    assert check(truth(library, dtype="float32", x=[20]), VJP).status == "wrong"


def test_a_convention_must_be_a_subgradient_too(write):
    twice = {"name": "all", "framework": "torch", "source": "-", "vjp": {"x": "g * (x == out)"}}
    library = write("np.max(x)", "split_ties(g, x, out, None)", VECTOR, conventions=[twice])
    first, *_ = verify(library["mine"], library, Plan()).problems
    assert first.startswith("mine.yaml:9:")
    assert "under the convention 'all'" in first
