"""Made-up results that reach every part of the HTML report."""

import math
from collections.abc import Iterator
from itertools import product
from typing import Any

import numpy as np

from difftest.results.arrays import Stored
from difftest.results.model import (
    Accuracy,
    Convention,
    Count,
    Environment,
    Example,
    Finding,
    Fixed,
    Op,
    Peer,
    Place,
    Results,
    Run,
    Sighting,
    Timing,
)
from difftest.verdicts import Verdict

MARKUP = '</script><!--<img src=x onerror=alert(1)> ``` & "it\'s"'

SOURCE = '''"""reduce_max gives a wrong gradient at a tie."""
import torch

x = torch.tensor([[5.0, 5.0, 5.0], [1.0, 2.0, -3.0]], requires_grad=True)  # a tie
(grad,) = torch.autograd.grad(torch.amax(x, 1), x, torch.tensor([3.0, 7.0]))
assert grad.tolist() == [[1, 1, 1], [0, 7, 0]], grad
'''


def environment(framework: str, version: str, *modes: str) -> Environment:
    return Environment(
        name=f"{framework}-{version}",
        framework=framework,
        version=version,
        python="3.11.7",
        numpy="2.3.1",
        devices=("cpu",),
        hardware={"cpu": "x86_64"},
        flags={"tf32": "off"} if framework == "torch" else {},
        targets=tuple(f"{framework}.{mode}" for mode in modes),
    )


TORCH = environment("torch", "2.13.0", "eager", "inductor")
JAX = environment("jax", "0.10.2", "eager", "jit")
NEWER_TORCH = environment("torch", "2.14.1", "eager", "inductor")
PADDLE = environment("paddle", "3.2.0", "eager", "static")
ENVIRONMENTS = TORCH, JAX, NEWER_TORCH, PADDLE

OPS = {
    "reduce_max": Op(family="core", doc="The largest element along some axes."),
    "gather": Op(family="core"),
    "sqrt": Op(family="unary"),
    "tanh": Op(family="unary"),
    "relu": Op(family="activation"),
}


def stored(values: Any, dtype: str = "float32") -> Stored:
    return Stored.of(np.asarray(values, np.int64 if "int" in dtype else np.float64), dtype)


def place(within: Environment, mode: str = "eager", dtype: str = "float32") -> dict[str, Any]:
    target = f"{within.framework}.{mode}"
    return {"environment": within.name, "target": target, "device": "cpu", "dtype": dtype}


def finding(id: str, op: str, *places: dict[str, Any], **changes: Any) -> Finding:
    """A wrong vjp at a tie, unless changed."""
    fields: dict[str, Any] = {
        "framework": places[0]["target"].partition(".")[0],
        "spelling": op,
        "verdict": Verdict.WRONG,
        "derivative": "vjp",
        "trigger": "tie",
        "summary": f"The gradient of {op} is wrong when elements tie.",
        "program": f"{op}(x, axis=1)",
        "args": {"x": stored([[5, 5, 5], [1, 2, -3]])},
        "cotangent": {"out": stored([3, 7])},
        "expected": {"x": stored([[1, 1, 1], [0, 7, 0]])},
        "observed": {"x": stored([[1.5, 1.5, 1], [0, 7, 0]])},
        "bad": {"x": (0, 1)},
        "source": SOURCE,
        "known": False,
    } | changes
    seen = {key: fields[key] for key in ("derivative", "verdict", "known")}
    return Finding(
        id=id,
        op=op,
        **{f"{key}s": tuple(dict.fromkeys(p[key] for p in places)) for key in places[0]},
        checks=len(places),
        sightings=tuple(Sighting(**p, **seen) for p in places),
        place=Place(**places[0]),
        repro=f"repro/{id}.py",
        **fields,
    )


def findings() -> tuple[Finding, ...]:
    right = {"x": stored([[1, 1, 1], [0, 7, 0]])}
    cube = np.arange(48.0).reshape(2, 2, 3, 4) - 20
    spoiled = cube.copy()
    spoiled[1, 0, 2, 1] += 1e-6
    ones = np.ones(5000)
    holed = ones.copy()
    holed[4100] = math.nan
    return (
        finding(
            "aaaa01",
            "reduce_max",
            place(TORCH),
            place(TORCH, "inductor", "float64"),
            spelling="amax",
            scope="only in torch 2.13.0",
            shrunk=True,
            recurs="always",
            peers=(
                Peer(**place(JAX), verdict=Verdict.MATCH, observed=right),
                Peer(**place(JAX, "jit"), verdict=Verdict.MATCH, observed=right),
                Peer(**place(NEWER_TORCH), verdict=Verdict.MISSING, observed={"x": None}),
                Peer(**place(PADDLE), verdict=Verdict.ERROR, message="ValueError: bad axis"),
            ),
        ),
        finding(
            "bbbb02",
            "tanh",
            place(JAX, "jit", "float64"),
            derivative="hvp",
            summary="The hvp of tanh is slightly off at rank 4.",
            args={"x": stored(cube / 8, "float64")},
            cotangent={"out": stored(np.ones_like(cube), "float64")},
            tangent={"x": stored(-cube, "float64")},
            expected={"x": stored(cube, "float64")},
            observed={"x": stored(spoiled, "float64")},
            bad={"x": (33,)},
        ),
        finding(
            "cccc03",
            "sqrt",
            place(PADDLE, "static"),
            verdict=Verdict.NONFINITE,
            summary="The gradient of sqrt holds NaN on a large input.",
            known=True,
            reason="Reported upstream.",
            args={"x": stored(ones / 4)},
            cotangent={"out": stored(ones)},
            expected={"x": stored(ones)},
            observed={"x": stored(holed)},
            bad={"x": (4100,)},
        ),
        finding(
            "dddd04",
            "gather",
            place(PADDLE),
            verdict=Verdict.MISSING,
            summary="gather gives no gradient for a scalar.",
            args={"x": stored(2.5), "i": stored(np.zeros((2, 0)), "int64")},
            cotangent={"out": stored(-0.0)},
            expected={"x": stored(1e-300)},
            observed={"x": None},
            bad={},
        ),
        finding(
            "eeee05",
            "gather",
            place(TORCH, "inductor"),
            verdict=Verdict.ERROR,
            summary=f"gather raises {MARKUP}",
            message=f"RuntimeError: {MARKUP}",
            source=f"# {MARKUP}\n{SOURCE}",
            observed={},
            bad={},
        ),
    )


def counts(found: tuple[Finding, ...]) -> Iterator[Count]:
    """Everything matches, but for the findings, relu in Paddle and tanh in the newer torch."""
    for op, within, dtype in product(OPS, ENVIRONMENTS, ("float64", "float32")):
        if (op, within) == ("tanh", NEWER_TORCH):
            continue
        for target, derivative in product(within.targets, ("forward", "vjp", "hvp")):
            refused = (op, within) == ("relu", PADDLE) and derivative != "forward"
            yield Count(
                **place(within, target.partition(".")[2], dtype),
                op=op,
                spelling="amax" if (op, within.framework) == ("reduce_max", "torch") else op,
                derivative=derivative,
                verdict=Verdict.UNSUPPORTED if refused else Verdict.MATCH,
                checks=12,
                reasons={"no gradient kernel is registered": 12} if refused else {},
            )
    for one in found:
        for sighting in one.sightings:
            fields = sighting.model_dump(exclude={"error", "known"})
            yield Count(**fields, op=one.op, spelling=one.spelling)


def convention(op: str, within: Environment, behaviour: str, **changes: Any) -> Convention:
    example = Example(
        program=f"{op}(x)",
        args={"x": stored([3, 3, 3])},
        cotangent={"out": stored(1)},
        expected={"x": stored([1 / 3] * 3)},
        observed={"x": stored([1, 0, 0] if "first" in behaviour else [1 / 3] * 3)},
    )
    fields: dict[str, Any] = {
        "spelling": op,
        "situation": "tie",
        "derivative": "vjp",
        "verdict": Verdict.CONVENTION,
        "targets": within.targets,
    } | changes
    return Convention(
        op=op,
        framework=within.framework,
        environment=within.name,
        behaviour=behaviour,
        example=example,
        **fields,
    )


def conventions() -> tuple[Convention, ...]:
    shared, first = "ties share equally", "the first tie takes all"
    return (
        convention("reduce_max", TORCH, shared, spelling="amax"),
        convention("reduce_max", TORCH, first, spelling="max", source="https://example.org/max"),
        convention("reduce_max", JAX, shared, source="javascript:alert(1)"),
        convention("reduce_max", PADDLE, shared),
        convention("relu", TORCH, "the gradient is 0", situation="kink"),
        convention("relu", JAX, "the gradient is 0", situation="kink"),
        convention("relu", JAX, "the hvp is 0", situation="kink", derivative="hvp"),
        convention("gather", TORCH, "raises IndexError", situation="index out of range"),
        convention("gather", JAX, "drops the index", situation="index out of range"),
    )


def accuracy() -> Iterator[Accuracy]:
    sizes = np.logspace(-6, 2, 30)
    for op, within in product(("sqrt", "tanh"), (TORCH, JAX)):
        inputs = sizes if op == "sqrt" else [*-sizes[::-1], 0, *sizes]
        cancels = (op, within) == ("tanh", TORCH)
        points = tuple((x, math.cosh(min(abs(x), 9)) ** 2 if cancels else 0.5) for x in inputs)
        for mode in (target.partition(".")[2] for target in within.targets):
            yield Accuracy(**place(within, mode), op=op, spelling=op, points=points)


def run(**changes: Any) -> Run:
    fields: dict[str, Any] = {
        "difftest": "0.1.0",
        "seed": 7,
        "profile": "quick",
        "command": "difftest run --seed 7",
        "environments": ENVIRONMENTS,
        "devices": ("cpu",),
        "timing": Timing(started="2026-03-01T02:00:00Z", seconds=754),
        "ops": OPS,
        "shims": {"paddle.static": ("a stand-in for the missing select_input gradient",)},
    }
    return Run(**fields | changes)


def results(found: tuple[Finding, ...] | None = None, **run_changes: Any) -> Results:
    found = findings() if found is None else found
    fixed = Fixed(
        id="ffff06",
        op="relu",
        framework="jax",
        summary="The gradient of relu was wrong at zero.",
        environment=JAX.name,
        targets=JAX.targets,
    )
    return Results(
        run=run(**run_changes),
        counts=tuple(counts(found)),
        findings=found,
        conventions=conventions(),
        accuracy=tuple(accuracy()),
        fixed=(fixed,),
    )


def older_results() -> Results:
    """Against `results`: one finding came and one went, a convention changed, an op was lost."""
    older = results((*findings()[1:], finding("9999aa", "sqrt", place(JAX))))
    lost = Count(
        **place(NEWER_TORCH),
        op="tanh",
        spelling="tanh",
        derivative="vjp",
        verdict=Verdict.MATCH,
        checks=12,
    )
    was = convention("gather", JAX, "clamps the index", situation="index out of range")
    changes = {"counts": (*older.counts, lost), "conventions": (*older.conventions[:-1], was)}
    return older.model_copy(update=changes)
