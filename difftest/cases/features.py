"""The fixed vocabulary of what is special about a case.

What survives shrinking is a finding's trigger, and goes into its id. Baselines hold these words,
so one may be added but none reworded.
"""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any

import numpy as np

from difftest.cases.matrices import is_singular
from difftest.cases.model import Case
from difftest.derivatives import Derivative
from difftest.dtypes import Array, FloatType, is_float, is_index
from difftest.program import nodes
from difftest.program.complex_parts import GLUE, is_complex
from difftest.program.nodes import (
    Call,
    Node,
    calls,
    children,
    free_names,
    has_control_flow,
    has_functions,
    walk,
)

TIE = "tie"
SCALAR = "Python scalar"
LARGE_TENSOR = "large tensor"
TWICE = "one value returned twice"
USED_AGAIN = "input used again"
PASSED = "an input among the outputs"
SUBNORMAL = "subnormal"
MAGNITUDES = frozenset({"large magnitude", "tiny magnitude"})
MAX_DISTINCT = 64  # a larger tensor counts as tied, since a half dtype has too few values for it
EXTREME = MAGNITUDES | {SUBNORMAL, "extreme cotangent"}
UNUSUAL = frozenset({"NaN", "infinity", "empty tensor"})
# How control flow is put together, as against what it computes and on which values.
WIRING = frozenset(
    {
        *("nested control flow", "with cond", "with switch_case", "computed predicate"),
        *("branch returns its input", "constant branch", "with stop_gradient", USED_AGAIN),
        *("several outputs", "several carries", "ignored carry", "carry passed on unchanged"),
        *("carry starts as a constant", "rank 0", "rank 2 or more", "rank 3 or more"),
    }
)
AXES = ("axis", "axes", "dim")
COUNTS = ("num_segments",)  # without one, a shape would depend on values, which few modes allow


def value_masks(x: Array, dtype: FloatType) -> dict[str, Array]:
    size = np.abs(x)
    return {
        "NaN": np.isnan(x),
        "infinity": np.isinf(x),
        "zero": x == 0,
        "±1": size == 1,
        SUBNORMAL: (size > 0) & (size < dtype.tiny),
        "tiny magnitude": (size > 0) & (size < (1 / 8 if dtype.half else 1 / 64)),
        "large magnitude": (size > 8) & np.isfinite(x),
        "negative value": x < 0,
    }


def has_ordinary_values(case: Case) -> bool:
    """None is huge, tiny, infinite or NaN, but for masks."""
    masks = {name for name, domain in case.domains.items() if domain.maskable}
    inputs = [
        np.where(np.isneginf(case.inputs[n]) & (n in masks), 0, case.inputs[n]) for n in case.floats
    ]
    sizes = (np.abs(x[x != 0]) for x in (*inputs, *case.cotangents, *case.tangents.values()))
    return all(((size >= 1e-6) & (size <= 1e3)).all() for size in sizes)


def has_extreme_values(arrays: Iterable[Array], dtype: FloatType) -> bool:
    """Whether one is far larger or smaller than a model meets, or its square leaves the dtype."""
    low, high = max(1e-4, dtype.tiny**0.5), min(1e3, dtype.max**0.5)
    sizes = (np.abs(x[np.isfinite(x) & (x != 0)]) for x in arrays if is_float(x))
    return any(((size < low) | (size > high)).any() for size in sizes)


def plain_index_type(case: Case) -> type[np.integer[Any]]:
    """The one that every framework takes: int32 to pick a branch, and int64 otherwise."""
    return np.int32 if has_control_flow(case.program) else np.int64


def literal_indices(program: Node) -> list[nodes.Constant]:
    """Those given to an op as a whole argument, so not a loop's counter."""
    given = (arg for call in calls(program) if not has_functions(call) for arg in children(call))
    return [arg for arg in given if isinstance(arg, nodes.Constant) and arg.kind == "index"]


def of_values(case: Case, derivative: Derivative) -> set[str]:
    found = set()
    floats = [case.inputs[name] for name in case.floats]
    for name, x in case.inputs.items():
        domain = case.domains.get(name)
        if is_float(x):
            masks = value_masks(x, case.float_type(name))
            if domain and domain.high <= 0:
                del masks["negative value"]  # it has no other kind
            found |= {word for word, mask in masks.items() if mask.any()}
            if (
                domain
                and np.isin(x, [edge for edge in domain.edges if abs(edge) not in (0, 1)]).any()
            ):
                found.add("value on an edge")
            if domain and domain.matrix and is_singular(x):
                found.add("singular matrix")
        elif is_index(x):
            counts = np.unique(x, return_counts=True)[1]
            facts = {
                "negative index": (x < 0).any(),
                "duplicate indices": (counts > 1).any(),
                f"{x.dtype} indices": x.dtype != plain_index_type(case),
            }
            found |= {word for word, holds in facts.items() if holds}
    found |= {"int32 indices"} if literal_indices(case.program) else set()
    flat = np.concatenate([x.ravel() for x in floats])
    flat = flat[~np.isnan(flat)]
    if flat.size > MAX_DISTINCT or len(np.unique(flat)) < flat.size:
        found.add(TIE)
    for seed in (seed for kind in derivative.seeds for seed in case.seeds(kind)):
        size = np.abs(seed[seed != 0])
        facts = {
            "zero cotangent": size.size < seed.size,
            "negative cotangent": (seed < 0).any(),
            "extreme cotangent": ((size < 1 / 16) | (size > 16)).any(),
        }
        found |= {word for word, holds in facts.items() if holds}
    return found


def of_shapes(case: Case) -> set[str]:
    shapes = [x.shape for x in case.inputs.values()]
    floats = [case.inputs[name].shape for name in case.floats]
    plain = not has_control_flow(case.program)
    facts = {
        "empty tensor": any(0 in shape for shape in shapes),
        "rank 0": () in (shapes if plain else floats),
        "rank 2 or more": any(len(shape) >= 2 for shape in shapes),
        "rank 3 or more": any(len(shape) >= 3 for shape in shapes),
        "rank 5 or more": any(len(shape) >= 5 for shape in shapes),
        LARGE_TENSOR: any(math.prod(shape) > 256 for shape in shapes),
        "unequal shapes": len(set(floats)) > 1,
    }
    return {word for word, holds in facts.items() if holds}


def of_attributes(program: Node) -> set[str]:
    found = set()
    for call in calls(program):
        for at, (name, arg) in enumerate(call.args):
            is_literal = isinstance(arg, nodes.Static | nodes.Constant)
            if call.symbol or isinstance(arg, nodes.Constant):
                value = getattr(arg, "value", None)
                if is_literal and isinstance(value, int | float):
                    found.add(SCALAR)
                    if isinstance(value, float) and float(np.float32(value)) != value:
                        found.add("scalar that float32 cannot hold")
            elif isinstance(arg, nodes.Static) and arg.value is not None:
                values = arg.value if isinstance(arg.value, tuple | list) else [arg.value]
                if any(isinstance(v, int | float) and v < 0 for v in values):
                    found.add(f"negative {name}")
                if name in AXES and len(values) > 1:
                    found.add("several axes")
                if name not in (*AXES, *COUNTS) and at >= call.positional:
                    found.add(f"{name} given")
    return found


@lru_cache(64)
def of_program(program: Node) -> Counter[str]:
    """With how often each holds, so that shrinking can remove them one at a time."""
    program = top = nodes.without_aliases(program)
    while isinstance(top, nodes.Apply | nodes.Block):
        top = top.function.body if isinstance(top, nodes.Apply) else top.result
    named = [call for call in calls(program) if not call.symbol and call.op not in GLUE]
    found = Counter(f"with {call.op}" for call in named)
    found.update(["complex numbers"] * is_complex(program))
    control = [call for call in named if has_functions(call)]
    inner = {c for call in control for f in nodes.functions_of(call) for c in calls(f)}
    for call in control:
        found.update(_of_control(call, program, call in inner))
    groups = (p for p in walk(program) if isinstance(p, nodes.Group) and not p.is_list)
    for group in groups:
        names = [item.name for item in group.items if isinstance(item, nodes.Name)]
        found.update([TWICE] if len(set(names)) < len(names) else [])
    if isinstance(program, nodes.Group) and any(isinstance(p, nodes.Name) for p in program.items):
        found[PASSED] += 1
    if not calls(program):
        found["no op"] += 1
    for call in named if not control else ():
        if any(part.symbol for part in calls(call)):
            found["arithmetic before"] += 1
        if isinstance(top, Call) and top.symbol:
            found["arithmetic after"] += 1
    return found


def _of_control(call: Call, program: Node, nested: bool) -> Iterator[str]:
    functions = nodes.functions_of(call)
    for function in functions:
        body = function.body
        results = body.items if isinstance(body, nodes.Group) else (body,)
        loops = bool(function.params)
        for result in results:
            if isinstance(result, nodes.Name):
                yield "carry passed on unchanged" if loops else "branch returns its input"
            if isinstance(result, nodes.Constant):
                yield "constant branch"
        if len(results) > (2 if loops else 1):
            yield "several carries" if loops else "several outputs"
        if loops and len(results) > 1 and set(function.params) - set(free_names(body)):
            yield "ignored carry"
        if has_control_flow(body):
            yield "nested control flow"
    starts = (item for arg in children(call) if isinstance(arg, nodes.Group) for item in arg.items)
    if any(isinstance(item, nodes.Constant) and item.kind == "float" for item in starts):
        yield "carry starts as a constant"
    if any(isinstance(p, nodes.Compare) and isinstance(p.left, Call) for p in children(call)):
        yield "computed predicate"
    given = (arg for arg in children(call) if not isinstance(arg, nodes.Compare))
    inside = {name for arg in given for name in free_names(arg)}
    rest = () if nested else walk(nodes.swap(program, call, nodes.Static(None)))
    if any(isinstance(part, nodes.Name) and part.name in inside for part in rest):
        yield USED_AGAIN
