"""Each way really runs: a spy in the op's place sees it, and does not in the plain way."""

import importlib.util
import itertools
import sys
from dataclasses import dataclass, field
from unittest import mock

import harness
import pytest

from difftest import ways
from difftest.checking import another_way
from difftest.checking.executor import Batch
from difftest.derivatives import Derivative
from difftest.reference.shapes import program_shapes
from difftest.reference.truth import Truth
from difftest.runner.detours import Detour, every_detour
from difftest.targets import frameworks

ARGS = {"x": [[1.0, 2.0], [3.0, -1.0]], "y": [[0.5, 2.0], [1.0, 3.0]]}
_NUMBERS = itertools.count()


def _batch(way, program="multiply(x, y)", dtypes=("float32", "bfloat16")):
    taken = frozenset(filter(None, [way]))
    dtype = Detour(Derivative.VJP, taken).dtype(dtypes, 0)
    if way == ways.UNUSED_OUTPUT:
        program = f"({program}, -x)"
    case = harness.case(program, {"x": ARGS["x"]} if program == "exp(x)" else ARGS, dtype)
    truth = another_way.taken_in(Truth(case, harness.library()), taken)
    return Batch([truth], program_shapes(case, harness.library()))


@dataclass
class Seen:
    """What the spy saw of each call, and of each cotangent that came back."""

    calls: list = field(default_factory=list)
    cotangents: list = field(default_factory=list)

    def any(self, fact):
        return any(call.get(fact) for call in self.calls)


def _load(folder, target, derivative, way, program="multiply(x, y)"):
    """The source as a module of this process, and the arguments of its `run`."""
    batch = _batch(way, program, ["bfloat16"] if "jax" in target else ["float32", "bfloat16"])
    source = harness.executor().source(harness.setting(target, derivative), batch)
    path = folder / f"way_{next(_NUMBERS)}.py"
    path.write_text(source.text.replace("\n".join(source.mode.setup), ""), encoding="utf-8")
    spec = importlib.util.spec_from_file_location(path.stem, path)
    module = sys.modules[path.stem] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module, source.arguments([batch.truths[0].case])


def _run(folder, target, derivative, way, spy=None, program="multiply(x, y)"):
    """With the spy in the place of `multiply`."""
    (module, arguments), seen = _load(folder, target, derivative, way, program), Seen()
    if spy:
        module.multiply = spy(seen)
    module.run(**arguments)
    return seen


def torch_spy(seen):
    import torch

    functorch = torch._C._functorch

    def spy(x, y):
        if torch.compiler.is_compiling():
            inside = torch._C._are_functorch_transforms_active()
            seen.calls.append({"inside": inside, "size": x.shape[0], "compiled": True})
            return x * y
        transforms = functorch.get_interpreter_stack() or ()
        mode = torch.utils._python_dispatch._get_current_dispatch_mode()
        seen.calls.append(
            {
                "x": x,
                "kinds": [layer.key().name for layer in transforms],
                "dual": torch.autograd.forward_ad._current_level >= 0,
                "no grad": not torch.is_grad_enabled(),
                "selective": "Caching" in type(mode).__name__,
                "autocast": torch.is_autocast_enabled("cpu"),
                "mixed": x.dtype != y.dtype,
                "alone": x.requires_grad != y.requires_grad,
                "view": x._is_view() and x.storage_offset() > 0,
                "expanded": 0 in x.stride(),
            }
        )
        seen.calls[-1]["out"] = out = x * y  # a recomputation stops here
        if out.requires_grad and not transforms:
            out.register_hook(lambda g: seen.cotangents.append(_torch_cotangent(torch, g)))
        return out

    return spy


def _torch_cotangent(torch, g):
    is_batched = torch._C._functorch.is_legacy_batchedtensor(g)
    is_dual = torch.autograd.forward_ad._current_level >= 0
    return {"batched": is_batched, "dual": is_dual, "strides": g.stride()}


def _kinds(*kinds):
    return lambda seen: any(call.get("kinds") == list(kinds) for call in seen.calls)


def _fact(name):
    return lambda seen: seen.any(name)


def _cotangent(test):
    return lambda seen: any(map(test, seen.cotangents))


def _called(times):
    return lambda seen: len(seen.calls) == times


def _was_negated(name):
    """The first elements of x and of the product are positive."""
    return lambda seen: float(seen.calls[0][name].detach().flatten()[0]) < 0


_EAGER = {
    ("vjp", ways.REENTRANT): _fact("no grad"),
    ("vjp", ways.RESULT_CHANGED): _was_negated("out"),
    ("vjp", ways.VIEW_CHANGED): _was_negated("out"),
    ("vjp", ways.VIEW_INPUT): _fact("view"),
    ("vjp", ways.SOME_INPUTS): _fact("alone"),
    ("vjp", ways.UNUSED_OUTPUT): lambda seen: (len(seen.calls), len(seen.cotangents)) == (2, 1),
    ("vjp", ways.SECOND_BACKWARD): lambda seen: len(seen.cotangents) == 2,
    ("vjp", ways.INTO_LEAVES): lambda seen: seen.calls[0]["x"].grad is not None,
    ("vjp", ways.MIXED_DTYPES): _fact("mixed"),
    ("vjp", ways.CHECKPOINT): lambda seen: len(seen.calls) == 2,
}
TORCH = {
    "torch.eager": {
        **_EAGER,
        ("vjp", ways.EXPANDED_COTANGENT): _cotangent(lambda g: 0 in g["strides"]),
        ("vjp", ways.STRIDED_COTANGENT): _cotangent(lambda g: g["strides"][-1] > 1),
        ("hvp", ways.FORWARD_OVER_REVERSE): _cotangent(lambda g: g["dual"]),
        ("hvp", ways.REVERSE_OVER_FORWARD): lambda seen: seen.any("dual") and not seen.cotangents,
        ("vjp", ways.TORCH_FUNC): _kinds("Grad"),
        ("vjp", ways.SELECTIVE): _fact("selective"),
        ("vjp", ways.FUNCTIONALIZE): _kinds("Functionalize"),
        ("jvp", ways.FUNCTIONALIZE): _kinds("Functionalize"),
        ("vjp", ways.EXPANDED_INPUT): _fact("expanded"),
        ("jvp", ways.SOME_INPUTS): _called(2),
        ("vjp", ways.BATCHED): _cotangent(lambda g: g["batched"]),
        ("jvp", ways.BATCHED): _kinds("Vmap", "Jvp"),
        ("vjp", ways.AUTOCAST): lambda seen: seen.any("autocast") and len(seen.calls) == 2,
    },
    "torch.vmap": {
        ("hvp", ways.REVERSE_OVER_REVERSE): _kinds("Vmap", "Grad", "Grad"),
        ("hvp", ways.REVERSE_OVER_FORWARD): _kinds("Vmap", "Grad", "Jvp"),
    },
    "torch.aot_eager": {
        ("vjp", ways.INSIDE): _fact("inside"),
        ("vjp", ways.SECOND_SIZE): lambda seen: [call["size"] for call in seen.calls] == [3, 2],
    },
}


def paddle_spy(seen):
    import paddle

    def spy(x, y):
        call = {"x": x, "no grad": not paddle.is_grad_enabled(), "mixed": x.dtype != y.dtype}
        call |= {"alone": x.stop_gradient != y.stop_gradient, "view": x.offset > 0}
        seen.calls.append(call)
        call["out"] = out = x * y
        if not out.stop_gradient:
            out.register_hook(lambda g: seen.cotangents.append({}))
        return out

    return spy


def jax_spy(seen):
    import jax

    @jax.custom_jvp
    def product(x, y):
        return x * y

    @product.defjvp
    def _(given, tangents):
        names = {type(t).__name__ for t in (*given, *tangents)}
        seen.cotangents.append({"batched": "BatchTracer" in names})
        return product(*given), given[0] * tangents[1] + given[1] * tangents[0]

    def spy(x, y):
        inner = getattr(x, "primal", None)
        call = {"kinds": [type(t).__name__.removesuffix("Tracer") for t in (x, inner)]}
        call |= {"mixed": x.dtype != y.dtype, "alone": type(x) is not type(y)}
        seen.calls.append(call)
        return product(x, y)

    return spy


def tensorflow_spy(seen):
    import tensorflow as tf
    from tensorflow.python.eager import forwardprop_util, record

    def spy(x, y):
        watched = [record.should_record_backprop([t]) for t in map(tf.convert_to_tensor, (x, y))]
        call = {"variable": isinstance(x, tf.Variable), "alone": watched[0] != watched[1]}
        call |= {
            "dual": bool(forwardprop_util.pack_tangents([tf.identity(x)]).tangents),
            "taped": watched[0],
        }
        seen.calls.append(call)

        @tf.custom_gradient
        def passed(t):
            def back(g):
                seen.cotangents.append({})
                return g

            return tf.identity(t), back

        return passed(x * y)

    return spy


OTHERS = {
    "paddle.eager": _EAGER,
    "jax.eager": {
        ("vjp", ways.SOME_INPUTS): _fact("alone"),
        ("jvp", ways.SOME_INPUTS): _fact("alone"),
        ("jvp", ways.BATCHED): _cotangent(lambda g: g["batched"]),
        ("vjp", ways.MIXED_DTYPES): _fact("mixed"),
        ("hvp", ways.REVERSE_OVER_REVERSE): _kinds("Linearize", "Linearize"),
        ("hvp", ways.REVERSE_OVER_FORWARD): _kinds("JVP", "Linearize"),
    },
    "tensorflow.eager": {
        ("vjp", ways.CHECKPOINT): _called(2),
        ("vjp", ways.VARIABLES): _fact("variable"),
        ("vjp", ways.SOME_INPUTS): _fact("alone"),
        ("vjp", ways.SECOND_BACKWARD): lambda seen: len(seen.cotangents) == 2,
        ("hvp", ways.FORWARD_OVER_REVERSE): _fact("dual"),
        ("hvp", ways.REVERSE_OVER_FORWARD): _fact("dual"),
    },
    "tensorflow.function": {
        ("vjp", ways.OUTSIDE): lambda seen: not seen.any("taped"),
    },
}
SPIES = {"torch": torch_spy, "paddle": paddle_spy, "jax": jax_spy, "tensorflow": tensorflow_spy}
SIGNS = [(t, *key, sign) for t, own in (TORCH | OTHERS).items() for key, sign in own.items()]


@pytest.mark.parametrize(
    ("target", "derivative", "way", "sign"), SIGNS, ids=[" ".join(row[:3]) for row in SIGNS]
)
def test_the_op_sees_the_way(tmp_path, target, derivative, way, sign):
    spy = SPIES[target.partition(".")[0]]
    plain, taken = (_run(tmp_path, target, derivative, word, spy) for word in ("", way))
    assert (bool(sign(plain)), bool(sign(taken))) == (False, True), (plain, taken)


@pytest.mark.parametrize(
    ("derivative", "way", "primitive"),
    [
        ("vjp", ways.CHECKPOINT, "policy=None"),
        ("vjp", ways.SELECTIVE, "aveable"),
        ("vjp", ways.BATCHED, "[2,2,2]"),
        ("vjp", ways.OUTSIDE, "name=f"),
    ],
)
def test_jax_traces_the_way(tmp_path, derivative, way, primitive):
    import jax

    def traced(word):
        module, arguments = _load(tmp_path, "jax.jit", derivative, word)
        return str(jax.make_jaxpr(module.derive)(**arguments))

    assert primitive in traced(way)
    assert primitive not in traced("")


@pytest.mark.parametrize("name", ["torch", "paddle"])
@pytest.mark.parametrize(("way", "method"), [(ways.IN_PLACE, "exp_"), (ways.METHOD, "exp")])
def test_the_other_spelling_is_called(tmp_path, name, way, method):
    harness.installation(name)
    tensor = importlib.import_module(name).Tensor
    with mock.patch.object(tensor, method, new=_counting(getattr(tensor, method))):
        _run(tmp_path, f"{name}.eager", "vjp", "", program="exp(x)")
        assert getattr(tensor, method).calls == []
        _run(tmp_path, f"{name}.eager", "vjp", way, program="exp(x)")
        assert getattr(tensor, method).calls == [1]


def _counting(method):
    def counted(*args):
        counted.calls.append(1)
        return method(*args)

    counted.calls = []
    return counted


@pytest.mark.parametrize("name", ["torch", "paddle"])
def test_every_other_spelling_exists(name):
    harness.installation(name)
    module, respeller = importlib.import_module(name), frameworks()[name].respell
    in_place = [*respeller.in_place.split(), *respeller.operators.values()]
    methods = [*in_place, *respeller.only_methods.split(), *(f"{word}_" for word in in_place)]
    assert [word for word in methods if not hasattr(module.Tensor, word)] == []


@pytest.mark.parametrize("target", ["torch.eager", "torch.aot_eager", "paddle.eager"])
def test_a_saved_input_that_is_changed_is_refused(target):
    saved, free = (
        harness.checks(target, program, ARGS, options=[ways.INPUT_CHANGED])["vjp"].verdict
        for program in ("x * y", "x + y")
    )
    assert (saved in ("unsupported", "match"), free) == (True, "match")
    assert saved == "unsupported" or target == "torch.aot_eager"  # which keeps a copy


def test_so_it_is_by_a_compiler_that_is_asked_for_the_value_alone():
    found = harness.checks(
        "torch.aot_eager", "x * y", ARGS, "forward", options=[ways.INPUT_CHANGED]
    )
    assert not found["forward"].verdict.fails


@pytest.mark.parametrize("way", [ways.RESULT_CHANGED, ways.VIEW_CHANGED])
@pytest.mark.parametrize(
    ("program", "overlaps"),
    [
        ("as_strided(x, (2, 3), (2, 2))", True),
        ("as_strided(x, (2, 3), (3, 1))", False),
        ("sliding_windows(x, 3, step=2)", True),
        ("sliding_windows(x, 3, step=3)", False),
        ("broadcast_to(x, (2, 7))", True),
        ("broadcast_to(x, (1, 7))", False),
    ],
)
def test_a_result_is_changed_unless_its_elements_overlap(program, overlaps, way):
    found = harness.checks("torch.eager", program, {"x": [2, 3, 4, 5, 6, 7, 8]}, options=[way])
    assert {check.verdict for check in found.values()} == {"match"}
    assert (way in found["vjp"].source.parts[0].options) != overlaps


# These have faults, which tests/catalogue holds them to.
FAULTY = {
    ("torch.eager", "jvp", ways.FUNCTIONALIZE),
    ("paddle.eager", "hvp", ways.IN_PLACE),
    ("paddle.to_static", "vjp", ways.SECOND_BACKWARD),
}


@pytest.mark.parametrize(
    "target",
    [
        *("torch.eager", "torch.vmap", "torch.aot_eager", "tensorflow.function"),
        *("jax.jit", "paddle.eager", "paddle.to_static"),
    ],
)
def test_each_way_and_derivative_gives_the_right_answer(target):
    mode = harness.setting(target).mode
    usual, further = (tuple(map(Derivative, own)) for own in (mode.derivatives, mode.further))
    failed = set()
    for detour in every_detour(mode, ways.among(mode.options), usual, further):
        if len(detour.ways) < 2:
            way = next(iter(detour.ways), "")
            program = "x + y" if way == ways.INPUT_CHANGED else "sin(multiply(x, y)) + y"
            config = harness.setting(target, detour.derivative)
            check = harness.executor().run(config, _batch(way, program))[-1]
            assert check.ways == detour.ways
            failed |= {(target, check.derivative, way)} if check.verdict != "match" else set()
    assert failed == {fault for fault in FAULTY if fault[0] == target}


def test_every_way_has_a_mode_and_a_sign():
    modes = [mode for framework in frameworks().values() for mode in framework.modes]
    assert {way for mode in modes for way in ways.among(mode.options)} == set(ways.WAYS)
    elsewhere = {ways.IN_PLACE, ways.METHOD, ways.INPUT_CHANGED}
    assert {row[2] for row in SIGNS} | elsewhere == set(ways.WAYS)


def test_the_jvps_that_xla_has_traced_do_not_reach_another_mode():
    """Only XLA's gradient of a slice lacks a gradient, and TensorFlow keeps a traced jvp."""

    def verdict(target, size):
        args, options = {"x": [2.0] * size, "y": [3.0]}, [ways.REVERSE_OVER_FORWARD]
        return harness.checks(target, "concat([x, y])", args, "hvp", options=options)["hvp"].verdict

    assert [verdict("tensorflow.xla", 11), verdict("tensorflow.function", 11)] == ["error", "match"]
    assert [verdict("tensorflow.function", 13), verdict("tensorflow.xla", 13)] == ["match", "error"]
