"""The generators reach each kind of input at which real faults were found."""

import math
from dataclasses import replace
from functools import cache

import numpy as np
import pytest
from harness import library

from difftest.cases import features
from difftest.cases.values import of_each_size
from difftest.derivatives import FORWARD, VJP
from difftest.dtypes import FLOATS
from difftest.program.nodes import Static, calls
from difftest.reference.case_builder import draw
from difftest.reference.truth import Truth

F32 = FLOATS["float32"]


@cache
def signatures(op, count=120):
    return [draw(library()[op], library(), 0, index) for index in range(count)]


def attribute(drawn, op, name, default=None):
    call = next(call for call in calls(drawn.signature.program) if call.op == op)
    return dict(call.args).get(name, Static(default)).value


def test_a_case_depends_on_its_seed_and_its_numbers_alone():
    def values(seed, index):
        return draw(library()["gather"], library(), seed, index).case(F32, 3).inputs["params"]

    first = values(0, 7)
    values(0, 6), draw(library()["cond"], library(), 0, 7)
    assert np.array_equal(values(0, 7), first, equal_nan=True)
    assert not np.array_equal(values(1, 7), first, equal_nan=True)


@pytest.mark.parametrize("dtype", FLOATS.values(), ids=FLOATS)
def test_values_are_rounded_and_stay_in_their_domain(dtype):
    for drawn in signatures("sqrt", 12):
        for number in range(20):
            x = drawn.case(dtype, number).inputs["x"]
            assert np.array_equal(dtype.round(x), x, equal_nan=True)
            assert not (x < 0).any()


def test_shapes():
    shapes = [drawn.signature.inputs["x"].shape for drawn in signatures("reduce_max")]
    assert {len(shape) for shape in shapes} == set(range(7))
    assert {0, 1} <= {size for shape in shapes for size in shape}
    sizes = [np.prod(shape) for shape in shapes]
    assert any(4096 < size < 65536 for size in sizes) and max(sizes) > 65536
    options = {option for drawn in signatures("reduce_max") for option in drawn.signature.options}
    assert options == {
        *("non-contiguous input", "unknown shapes"),
        *("int32 tensor attribute", "int64 tensor attribute"),
    }


def test_axes_and_fusion():
    drawn = signatures("reduce_max")
    axes = [attribute(one, "reduce_max", "axis") for one in drawn]
    assert {None, 0, 1, 2, -1, -2, -3} <= set(axes)
    ranks = [one.signature.inputs["x"].ndim for one in drawn]
    pairs = zip(axes, ranks, strict=True)
    assert any(isinstance(axis, tuple) and 1 < len(axis) < rank for axis, rank in pairs)
    assert {attribute(one, "reduce_max", "keepdims", False) for one in drawn} == {False, True}
    words = {word for one in drawn for word in features.of_program(one.signature.program)}
    assert {"arithmetic before", "arithmetic after"} <= words


def test_a_lone_branch_is_never_a_constant():
    spec = library()["switch_case"]
    for index in range(80):
        inputs = draw(spec, library(), 3, index).signature.inputs
        assert any(tensor.kind == "float" for tensor in inputs.values())


def test_values():
    drawn = signatures("reduce_max")[0]
    cases = [drawn.case(F32, number) for number in range(20)]
    words = {word for case in cases for word in features.of_values(case, VJP)}
    assert words >= {
        *("NaN", "infinity", "zero", "±1", "tiny magnitude", "large magnitude", "tie"),
        *("negative cotangent", "extreme cotangent"),
    }
    values = [case.inputs["x"] for case in cases]
    assert any(np.signbit(x[x == 0]).any() for x in values)
    assert {2, 3} <= {
        int(n) for x in values for a in (0, 1) for n in (x == x.max(a, keepdims=True)).sum(a)
    }
    assert any((x == x.flat[0]).all() for x in values)
    assert not any((case.cotangents[0] == 1).all() for case in cases)


def test_indices():
    drawn = signatures("gather")
    tensors = [one.signature.inputs["indices"] for one in drawn]
    assert {tensor.dtype for tensor in tensors} == {"int16", "int32", "int64"}
    assert {0, 1, 2, 3} <= {tensor.ndim for tensor in tensors}
    assert any(tensor.size == 0 for tensor in tensors)
    assert {0, 1, 2, -1, -2} <= {attribute(one, "gather", "batch_dims", 0) for one in drawn}
    many = next(one for one in drawn if one.signature.inputs["indices"].shape == (600,))
    cases = [many.case(F32, number) for number in range(10)]
    assert max(np.unique(c.inputs["indices"], return_counts=True)[1].max() for c in cases) == 600
    reasons = {Truth(case, library()).invalid for case in cases}
    assert reasons == {None, "negative index", "index out of range"}


@pytest.mark.parametrize("op", ["cond", "switch_case"])
def test_control_flow(op):
    words = {w for one in signatures(op) for w in features.of_program(one.signature.program)}
    assert words >= {
        *("branch returns its input", "constant branch", "one value returned twice"),
        *("several outputs", "nested control flow", "input used again"),
        *("with gather", "with stop_gradient", "with sqrt", "with reduce_sum"),
        *("with cond", "with switch_case", "with while_loop"),
    }


def test_every_branch_is_taken_and_the_index_leaves_its_range():
    counts = set()
    for drawn in signatures("switch_case", 30):
        below = int(drawn.signature.inputs["index"].high)
        taken = {int(drawn.case(F32, number).inputs["index"]) for number in range(20)}
        assert set(range(below)) <= taken and min(taken) < 0 and max(taken) >= below
        counts.add(below)
    assert counts == {1, 2, 3, 4, 5, 6}


def test_loops():
    drawn = signatures("while_loop", 20)
    assert {int(drawn[0].case(F32, number).inputs["n"]) for number in range(4)} == {0, 1, 2, 3}
    words = {word for one in drawn for word in features.of_program(one.signature.program)}
    assert {"ignored carry", "carry passed on unchanged", "several carries"} <= words


def test_every_loop_has_an_input_to_differentiate():
    for index in range(200):
        signature = draw(library()["while_loop"], library(), 0, index).signature
        assert any(tensor.kind == "float" for tensor in signature.inputs.values())


def test_a_negative_value_is_special_only_where_others_are_allowed():
    drawn = next(d for d in signatures("clip") if "low" in d.signature.inputs)
    case = drawn.case(F32, 0)
    positive = {name: np.abs(x) for name, x in case.inputs.items()}
    for name, special in ("low", False), (next(iter(case.inputs)), True):
        signed = replace(case, inputs={**positive, name: -positive[name]})
        assert ("negative value" in features.of_values(signed, FORWARD)) == special


def test_a_few_value_sets_take_both_sides_of_a_predicate_on_the_largest_value():
    drawn = [d for d in signatures("cond") if "cond(reduce_max" in d.case(F32, 0).text]
    sides = [
        Truth(d.case(F32, number), library()).tape.decisions[0]
        for d in drawn
        if d.signature.inputs["x"].size > 6 and d.case(F32, 0).text.startswith("cond(reduce_max")
        for number in range(3)
    ]
    assert len(sides) > 8
    assert 0.25 < np.mean(sides) < 0.75


@pytest.mark.parametrize("is_extreme", [lambda x: x > 1e3, lambda x: (x > 0) & (x < 1e-3)])
def test_operands_are_equal_at_extreme_sizes_too(is_extreme):
    cases = [drawn.case(F32, n) for drawn in signatures("logaddexp", 4) for n in range(21)]
    pairs = [np.broadcast_arrays(*c.inputs.values()) for c in cases if len(c.inputs) == 2]
    small = [(x, y) for x, y in pairs if x.size < 100]  # in a ladder they meet by chance
    assert any(((x == y) & np.isfinite(x) & is_extreme(np.abs(x))).any() for x, y in small)


@pytest.mark.parametrize("seed", range(4))
def test_both_operands_of_an_elementwise_op_meet_in_every_decade(seed):
    drawn = draw(library()["xdivy"], library(), seed, 0)
    cases = [drawn.case(FLOATS["float16"], n) for n in of_each_size(drawn.signature.inputs)]
    assert [case.kind for case in cases] == ["ordinary", "tiny", "huge"]
    x, y = (np.concatenate([case.inputs[name] for case in cases]) for name in "xy")
    with np.errstate(divide="ignore"):
        of_x, of_y = np.floor(np.log10(np.abs([x, y])))
    assert set(of_x[(of_x == of_y) & (x != y)]) >= set(range(-3, 4))


def test_indices_that_are_to_be_in_range_keep_to_their_start():
    for drawn in signatures("geometric_distribution", 4):
        assert all(drawn.case(F32, n).inputs["k"].min() >= 1 for n in range(21))


def test_small_signatures_soon_pair_the_least_sizes_with_neighbours():
    def small(op):
        return [draw(library()[op], library(), 0, -number).signature for number in range(1, 41)]

    unary = [(s.inputs["x"].shape, len(calls(s.program)) > 1) for s in small("sin")]
    assert {((), True), ((), False)} <= {*unary}
    assert max(math.prod(shape) for shape, _ in unary) <= 9
    assert any(s.inputs["weight"].size == 1 for s in small("conv1d"))


@pytest.mark.parametrize("op", ["cond", "switch_case", "while_loop", "scan"])
def test_small_control_flow_meets_each_kind_of_gradient(op):
    guests = {"tanh", "silu", "custom_rule", "sign", "cast", "xlogy", "softmax"}

    def met(drawn):
        return guests & {call.op for one in drawn for call in calls(one.signature.program)}

    assert met(draw(library()[op], library(), 0, -number) for number in range(1, 91)) == guests
    assert not met(signatures(op))


def test_a_small_scan_holds_each_other_kind_of_control_flow():
    drawn = [draw(library()["scan"], library(), 0, -number) for number in range(1, 11)]
    met = {call.op for one in drawn for call in calls(one.signature.program)}
    assert {"cond", "switch_case", "while_loop"} <= met
