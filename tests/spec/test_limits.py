"""What is too large is refused in words, before it is made."""

import os
import resource
import subprocess
import sys
import tracemalloc
from pathlib import Path

import pytest
from harness import library

from difftest import yamlfile
from difftest.dtypes import FLOAT64
from difftest.errors import InputError
from difftest.reference.case_builder import draw
from difftest.reference.truth import Truth
from difftest.spec.library import Library

RELEASE = Path(__file__).parents[1] / "release/6f08d69"
COLUMN, ROW = "floats((12000, 1))", "floats((1, 12000))"


@pytest.mark.parametrize(
    ("program", "x", "y", "said"),
    [
        ("x * y", "floats((1,) * 70)", "floats(())", "32 axes"),
        ("x * y", "floats((100000, 1))", "floats((1, 100000))", "10,000,000,000"),
        ("x * y", COLUMN, ROW, "144,000,000"),
        ("maximum(x, y)", COLUMN, ROW, "144,000,000"),
        ("where(x > y, x, x)", COLUMN, ROW, "144,000,000"),
        ("x @ y", COLUMN, ROW, "144,000,000"),
        ("kron(x, y)", COLUMN, ROW, "144,000,000"),
        ("tile(x, (1, 12000)) * y", COLUMN, ROW, "144,000,000"),
        ("broadcast_to(x, (12000, 12000)) * y", COLUMN, ROW, "144,000,000"),
    ],
)
def test_a_tensor_that_is_too_large(program, x, y, said, tmp_path):
    (path := tmp_path / "big.yaml").write_text(
        f"op: big(x, y)\ndraw:\n  x: {x}\n  y: {y}\nprogram: {program}\n"
    )
    specs = Library([path])
    tracemalloc.start()
    try:
        with pytest.raises(InputError, match=rf"big\.yaml:\d+: .*{said}"):
            draw(specs["big"], specs, 0, 0)
        assert tracemalloc.get_traced_memory()[1] < 50_000_000
    finally:
        tracemalloc.stop()


def test_each_declared_size_is_that_of_the_result():
    compared = 0
    for spec in (library()[name] for name in library().names):
        for index in range(8 if spec.rule and spec.rule.size else 0):
            tape = Truth(draw(spec, library(), 0, index).case(FLOAT64, 0), library()).tape
            for step, point in zip(tape.steps, tape.points, strict=True):
                if step.spec is spec and (
                    size := step.run(spec.rule.size, step.scope(point.inputs))
                ):
                    assert size == point.outputs[0].size, spec.name
                    compared += 1
    assert compared > 80


@pytest.mark.parametrize(
    "text",
    ["a: 1\nb: [" + "1," * 1_000_001 + "]", "b:\n" + "- 1\n" * 1_000_001],
    ids=["flow", "block"],
)
def test_a_long_list_is_refused_unparsed(text, monkeypatch):
    monkeypatch.setattr(yamlfile.YAML, "compose", None)
    with pytest.raises(InputError, match=r"long\.yaml:\d+: holds more than 1,000,000 values"):
        yamlfile.parse(Path("long.yaml"), text)


def test_deep_nesting_is_refused_at_its_line():
    with pytest.raises(InputError, match=r"deep\.yaml:2: is nested more than 40"):
        yamlfile.parse(Path("deep.yaml"), "a: 1\nb: " + "[" * 5000 + "]" * 5000)
    assert yamlfile.parse(Path("deep.yaml"), "[" * 40 + "]" * 40).data


def command(*args, **options):
    return subprocess.run([sys.executable, "-m", "difftest", *map(str, args)], **options)


def test_results_open_in_a_gigabyte_of_address_space():
    def limit():
        resource.setrlimit(resource.RLIMIT_AS, (10**9, 10**9))

    env = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    assert command("diff", RELEASE, RELEASE, preexec_fn=limit, env=env).returncode == 0


@pytest.mark.parametrize(
    ("args", "status"), [(["list"], 0), (["--help"], 0), (["merge", RELEASE, "--out", "out"], 1)]
)
def test_a_closed_pipe_does_not_change_the_exit_status(args, status, tmp_path):
    reader, writer = os.pipe()
    os.close(reader)
    done = command(*args, stdout=writer, stderr=subprocess.PIPE, cwd=tmp_path)
    os.close(writer)
    assert (done.returncode, done.stderr) == (status, b"")
