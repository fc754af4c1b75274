import random

import pytest

from difftest.program.nodes import Name, ProgramError, free_names, substitute
from difftest.program.parse import parse, parse_literal
from difftest.program.text import render


@pytest.mark.parametrize(
    "text",
    [
        "cond(x > 0, lambda: x * x, lambda: 3.0 * x)",
        "(lambda t: t * t)(sin(x))",
        "x - (y - x) / (x * y)",
        "(-x) ** 2.0 - -x ** y",
        "(x ** y) ** x",
        "(-2.0) ** x",
        "while_loop(lambda i, a: i < n, lambda i, a: (i + 1, a * x), (0, x))[1]",
        "gather(x, [[1], [0]], axis=-1)",
        "reduce_max(x, axis=(0,)) + nan * -inf",
    ],
)
def test_text_survives_a_round_trip(text):
    once = render(parse(text))
    assert render(parse(once)) == once
    assert once.replace("nan", "") == text.replace("nan * -inf", "")


def random_arithmetic(rng, depth):
    if depth == 0:
        return rng.choice(["x", "y", "2.0", "(-3.0)"])
    if rng.random() < 0.2:
        return f"(-{random_arithmetic(rng, depth - 1)})"
    left, right = (random_arithmetic(rng, rng.randrange(depth)) for _ in range(2))
    return f"({left} {rng.choice('+-*')} {right})"


def test_dropping_brackets_keeps_the_meaning():
    rng = random.Random(0)
    for _ in range(300):
        text = random_arithmetic(rng, 5)
        values = {"x": 1.25, "y": -7.5}
        assert eval(render(parse(text)), values) == eval(text, values)


@pytest.mark.parametrize(
    "text",
    [
        "__import__('os').system('true')",
        "x.shape",
        "[t for t in x]",
        "x if y else x",
        "0 < x < 1",
        "f(*x)",
        "x[y]",
        "x; y",
        "1 / 0",
        "9.0 ** 9 ** 9",
        "-" * 500 + "x",
        "(" * 500 + "x" + ")" * 500,
        "x" + " + x" * 100_000,
    ],
    ids=lambda text: text[:20],
)
def test_anything_else_is_refused(text):
    with pytest.raises(ProgramError):
        parse(text)


def test_damaged_programs_never_raise_anything_else():
    rng, text = random.Random(1), "cond(x > 0, lambda: (x * x, [1, 2.5])[0], lambda: -3.0 * x)"
    refused = 0
    for _ in range(1000):
        at = rng.randrange(len(text))
        try:
            parse(text[:at] + rng.choice("()[],:=*-. \0é'") + text[at + rng.randrange(3) :])
        except ProgramError:
            refused += 1
    assert 500 < refused < 1000


def test_substitution_does_not_capture():
    replaced = substitute(parse("(lambda t: t * x)(x)"), {"x": Name("t")})
    assert render(replaced) == "(lambda t_: t_ * t)(t)"
    assert free_names(replaced) == ["t"]


def test_literals():
    assert parse_literal("[[1, -2.5], [1e-3, -inf]]") == [[1, -2.5], [0.001, float("-inf")]]
    with pytest.raises(ProgramError, match="not a literal"):
        parse_literal("[1, x]")
