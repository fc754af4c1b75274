"""Whatever a file or a program holds, it is read or refused in words. Seeded."""

import random
import resource
import subprocess
import sys

import harness
import pytest

from difftest.errors import InputError
from difftest.program.parse import parse
from difftest.program.text import render
from difftest.reference.case_builder import draw
from difftest.spec.bind import read_program
from difftest.spec.catalogue import catalogue
from difftest.spec.library import select
from difftest.verify import examples, names

SCRAPS = [*":,[]{}()'\"#&*!|>-\t\n\\%@`?é\0", "null", "1e400", "lambda", "- ", ": ", "<<", "~"]
PROGRAMS = [
    "cond(x > 0, lambda: x * x, lambda: 3.0 * x) + -x ** 2",
    "(lambda t: (t, t))(gather(x, [1, 0], axis=-1))[1] @ y",
    "while_loop(lambda i, a: i < 2, lambda i, a: (i + 1, a / x), (0, [nan, inf]))[1]",
]


def damaged(text, chance):
    at, span = chance.randrange(len(text)), chance.choice((0, 1, 1, 3, 30))
    other = chance.randrange(len(text))
    insert = chance.choice(["", chance.choice(SCRAPS), text[other : other + 12]])
    return text[:at] + insert + text[at + span :]


@pytest.mark.parametrize("seed", range(4))
def test_a_damaged_spec_is_read_or_refused_with_its_line(tmp_path, seed):
    chance, path, refused = random.Random(seed), tmp_path / "op.yaml", 0
    for source in chance.choices(list(catalogue().values()), k=100):
        path.write_text(damaged(source.read_text(), chance))
        try:
            library, (spec,) = select([str(path)])
            names.check([spec], library)
            examples.check(spec, library)
            draw(spec, library, 0, 0)
        except InputError as error:
            refused += 1
            assert ".yaml:" in str(error), path.read_text()
    assert 30 < refused < 100


@pytest.mark.parametrize("seed", range(3))
def test_a_damaged_program_is_refused_or_reads_back_the_same(seed):
    chance, read = random.Random(seed), 0
    for _ in range(1000):
        try:
            text = render(parse(damaged(chance.choice(PROGRAMS), chance)))
            read_program(text, harness.library())
        except InputError:
            continue
        read += 1
        assert render(parse(text)) == text
    assert 50 < read < 900


def _aliases():
    levels = (f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]\n" for n in range(12))
    return "op: f(x)\na0: &a0 [1]\n" + "".join(levels)


def _program(text, shape="()"):
    return f"op: f(x)\ndraw: {{x: 'floats({shape})'}}\nprogram: '{text}'\n"


TOO_MUCH = {
    "larger than the limit": lambda: "#" * 9_000_000,
    "levels deep": lambda: "op: " + "[" * 100_000,
    "expands to more than": _aliases,
    "characters at most": lambda: _program(f"x * {[1.5] * 50_000}"),
    "deep at most": lambda: _program("sin(" * 100 + "x" + ")" * 100),
    "a tensor may have": lambda: _program("sin(x)", "(100000, 100000)"),
    "a result may have": lambda: _program("broadcast_to(x, (100000, 100000)) * 2.0"),
    "does not end": lambda: _program("while_loop(lambda a: 1.0 > 0, lambda a: (a,), (x,))[0]"),
}


@pytest.mark.parametrize("words", TOO_MUCH)
def test_past_a_limit_the_refusal_is_clear_under_a_cap_on_memory(tmp_path, words):
    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (2**31, 2**31))

    (path := tmp_path / "op.yaml").write_text(TOO_MUCH[words]())
    command = [sys.executable, "-m", "difftest", "verify", path]
    done = subprocess.run(command, capture_output=True, text=True, preexec_fn=cap)
    said = done.stdout + done.stderr
    assert done.returncode == 2 and words in said and "op.yaml" in said, said[-2000:]
