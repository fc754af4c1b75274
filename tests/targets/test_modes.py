"""Each mode proves that it is what it says, by what ran inside the worker."""

import ast

import harness
import pytest

from difftest.checking.executor import Batch
from difftest.reference.shapes import program_shapes
from difftest.reference.truth import Truth
from difftest.workers.process import Timeout

# Runs the case twice, and reports through an exception: functions called, and graph ops made.
TRACE = """
import collections, sys
traced = run

def run(**arrays):
    seen = collections.Counter()

    def note(frame, event, arg):
        name = frame.f_code.co_name
        if event == "call" and name == "_create_op_internal":
            seen["op " + frame.f_locals["op_type"]] += 1
        elif event == "call" and name in {names!r}:
            seen[name] += 1

    sys.setprofile(note)
    try:
        traced(**arrays), traced(**arrays)
    finally:
        sys.setprofile(None)
    raise LookupError(repr((dict(seen), {extra})))
"""

# The branches have intermediates, which XLA treats in a way of its own.
COND = "cond(k > 0, lambda: sin(x) * x, lambda: x * reduce_sum(x * x))"
SWITCH = "switch_case(k, [lambda: sin(x) * x, lambda: x * reduce_sum(x * x)])"
ARGS = {"x": [1, 2], "k": 1}


def trace(target, program, args, names=(), extra="None", options=()):
    setting, case = harness.setting(target), harness.case(program, args, options=options)
    library, executor = harness.library(), harness.executor()
    source = executor.source(setting, Batch([Truth(case, library)], program_shapes(case, library)))
    text = source.text + TRACE.format(names=set(names), extra=extra)
    with harness.pool().worker(setting.installation, "cpu") as worker:
        (reply,) = worker.ask(text, [source.arguments([case])], Timeout(600), 1)
    kind, _, evidence = reply.failure.message.partition(": ")
    assert kind == "LookupError", reply.failure.message
    assert {check.verdict for check in executor.check(setting, case)} == {"match"}
    return ast.literal_eval(evidence)


@pytest.mark.parametrize("stateful", [False, True])
@pytest.mark.parametrize("mode", ["function", "xla"])
@pytest.mark.parametrize(("program", "op"), [(COND, "If"), (SWITCH, "Case")])
def test_tensorflow_graph_modes_run_the_control_flow_gradients(program, op, mode, stateful):
    names = f"_{op}Grad", "_make_intermediates_match", "_make_intermediates_match_xla"
    options = ["stateful branch"] if stateful else []
    seen, compiled = trace(
        f"tensorflow.{mode}", program, ARGS, names, "derive._jit_compile", options
    )
    assert seen[f"_{op}Grad"] == 1
    assert (f"op {op}" if stateful else f"op Stateless{op}") in seen
    assert (names[2] in seen) == bool(compiled) == (mode == "xla")
    assert (names[1] in seen) == (mode == "function")


def test_tensorflow_eager_builds_no_graph():
    assert trace("tensorflow.eager", COND, ARGS, ["_IfGrad"])[0] == {}


def test_tensorflow_v1_uses_switch_and_merge_for_cond():
    seen, _ = trace("tensorflow.v1", COND, ARGS, ["_IfGrad", "_SwitchGrad", "_MergeGrad"])
    assert {"op Switch", "op Merge", "op Placeholder", "_SwitchGrad", "_MergeGrad"} <= set(seen)
    assert "_IfGrad" not in seen


def test_tensorflow_v1_uses_case_for_switch_case():
    assert "_CaseGrad" in trace("tensorflow.v1", SWITCH, ARGS, ["_CaseGrad"])[0]


@pytest.mark.parametrize("program", ["gather(x, [1, 1])", "reduce_max(x, axis=0)"])
@pytest.mark.parametrize("mode", ["cc", "v1"])
def test_tensorflow_cc_asks_the_cpp_registry_and_not_python(mode, program):
    names = {"add_gradients", "_GatherV2Grad", "_MinOrMaxGrad"}
    seen = names & set(trace(f"tensorflow.{mode}", program, {"x": [1, 2]}, names)[0])
    assert len(seen) == 1 and ("add_gradients" in seen) == (mode == "cc")


@pytest.mark.parametrize(
    ("mode", "stages"),
    [
        ("eager", []),
        ("aot_eager", ["stats", "aot_autograd"]),
        ("inductor", ["stats", "aot_autograd", "inductor"]),
    ],
)
def test_torch_compiles_as_far_as_the_mode_says(mode, stages):
    counters = '__import__("torch._dynamo")._dynamo.utils.counters'
    extra = f'[s for s in ("stats", "aot_autograd", "inductor", "graph_break") if {counters}[s]]'
    assert trace(f"torch.{mode}", "reduce_max(x * x)", {"x": [1, 2]}, extra=extra)[1] == stages


def test_torch_vmap_batches_the_predicate():
    assert "cond_batch_rule" in trace("torch.vmap", COND, ARGS, ["cond_batch_rule"])[0]


@pytest.mark.parametrize(("mode", "traces"), [("eager", 2), ("jit", 1)])
def test_jax_jit_traces_once(mode, traces):
    assert trace(f"jax.{mode}", COND, ARGS, ["derive"])[0] == {"derive": traces}


def test_jax_vmap_batches_the_predicate():
    assert "_cond_batching_rule" in trace("jax.vmap", COND, ARGS, ["_cond_batching_rule"])[0]


def test_torch_inputs_can_be_non_contiguous():
    extra = "strided(torch.ones(2, 3)).stride()"
    options = ["non-contiguous input"]
    found = trace("torch.eager", "sin(x)", {"x": [[1, 2], [3, 4]]}, ["strided"], extra, options)
    assert found == ({"strided": 4}, (2, 4))


def test_tensorflow_shapes_can_be_unknown():
    extra = "derive.input_signature[0].shape.as_list()"
    found = trace("tensorflow.xla", "sin(x)", {"x": [[1, 2]]}, (), extra, ["unknown shapes"])
    assert found[1] == [None, None]
