"""A program that uses each part of the Python API. It prints "done" if all holds."""

import json
from pathlib import Path

import torch
from specs import kernels

import difftest
from difftest import GradientError, IncompleteError, InputError, assert_gradients, check_gradients

assert isinstance(difftest.__version__, str)

results = assert_gradients(
    torch.sin,
    "sin",
    "torch",
    modes=["eager"],
    dtypes="float32",
    derivatives=("vjp", "jvp", "hvp"),
    device="cpu",
    draw={"x": "floats((3,))"},
    seed=1,
    signatures=2,
    values=3,
)
assert results.exit_status == 0 and not results.findings and results.run.seed == 1
assert {c.derivative for c in results.counts} == {"forward", "vjp", "jvp", "hvp"}
assert {(c.target, c.device, c.dtype) for c in results.counts} == {("torch.eager", "cpu", "float32")}
assert sum(c.checks for c in results.counts if c.verdict == "match") > 0
assert json.loads(results.model_dump_json())["run"]["environments"][0]["framework"] == "torch"

like = Path(__file__).parent / "specs" / "my_square.yaml"
(finding,) = check_gradients(kernels.tripled, like=like, framework="torch", signatures=2).findings
assert (finding.id, finding.op, finding.trigger) == ("8d5e1fdc", "tripled", "any input"), finding.id
assert json.dumps([finding.verdict, finding.derivative]) == '["wrong", "vjp"]'
assert f"{finding.derivative} {finding.verdict}" == "vjp wrong" and finding.verdict.fails
assert (finding.observed["x"].array() == 3 * finding.expected["x"].array()).all()
assert finding.args["x"].data == [2.0] and finding.place.dtype in finding.dtypes

for error, arguments in (
    (GradientError, {}),
    (InputError, {"dtypes": "float8"}),
    (IncompleteError, {"modes": "aot_eager", "derivatives": "hvp"}),
):
    try:
        assert_gradients(kernels.tripled, like="square", framework="torch", signatures=1, **arguments)
    except error as raised:
        assert error is not GradientError or raised.results.findings
    else:
        raise SystemExit(f"no {error.__name__}")
assert issubclass(GradientError, AssertionError)
print("done")
