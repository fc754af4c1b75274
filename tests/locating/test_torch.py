"""`locate` on PyTorch models."""

import copy
import inspect
import random
import re
from pathlib import Path

import numpy as np
import pytest

from difftest import IncompleteError, InputError, locate

faults_in_torch = pytest.importorskip("benchmarks.models.faults_in_torch")


def line_of(fn):
    return inspect.getsourcelines(fn)[1]


def named(found):
    return [(fault.op, fault.verdict) for fault in found.faults]


@pytest.fixture
def mixed(torch):
    """With dropout, in-place ops, views that are written, tied weights and buffers."""
    nn = torch.nn

    class Mixed(nn.Module):
        def __init__(self):
            super().__init__()
            self.embed = nn.Embedding(9, 8, padding_idx=0)
            self.block = nn.TransformerEncoderLayer(8, 2, 8, batch_first=True)
            self.tail = nn.Sequential(nn.Linear(8, 8), nn.ReLU(inplace=True), nn.BatchNorm1d(4))
            self.head = nn.Linear(8, 9, bias=False)
            self.head.weight, self.calls = self.embed.weight, 0

        def forward(self, tokens):
            self.calls += 1
            x = self.tail(self.block(self.embed(tokens))) * (1 + random.random() + np.random.rand())
            x[:, 0] *= 2
            x[0] = x[1]
            return nn.functional.cross_entropy(self.head(x).flatten(0, 1), tokens.flatten())

    torch.manual_seed(0)
    return Mixed(), (torch.randint(9, (3, 4)),)


@pytest.mark.parametrize("how", ["float32", "bfloat16", "autocast"])
def test_a_right_model_has_no_fault_and_every_op_is_judged(torch, mixed, how):
    model, inputs = mixed
    model = torch.autocast("cpu")(model) if how == "autocast" else model.to(getattr(torch, how))
    found = locate(model, inputs=inputs)
    assert not found.faults and not found.unchecked
    assert found.inspection.judged == found.inspection.ops > 20
    assert found.inspection.by_catalogue
    assert "Only the rounding of embedding was judged" in str(found)


def test_the_model_its_gradients_and_the_random_state_stay_as_they_were(torch, mixed):
    model, inputs = mixed
    model(*inputs).backward()
    model.block.linear1.bias.grad = None
    state, grads = copy.deepcopy((model.state_dict(), [p.grad for p in model.parameters()]))
    states = torch.get_rng_state(), random.getstate(), np.random.get_state()[1].copy()
    locate(model, inputs=inputs)
    assert model.calls == 1
    assert all(torch.equal(state[name], now) for name, now in model.state_dict().items())
    for before, parameter in zip(grads, model.parameters(), strict=True):
        assert parameter.grad is None if before is None else torch.equal(parameter.grad, before)
    assert torch.equal(torch.get_rng_state(), states[0]) and random.getstate() == states[1]
    assert (np.random.get_state()[1] == states[2]).all()


@pytest.mark.parametrize("plant", faults_in_torch.PLANTS, ids=lambda plant: plant.name)
def test_a_planted_fault_is_named_and_nothing_else(net, plant):
    model, inputs = net(plant.fn)
    found = locate(model, inputs=inputs)
    assert plant.is_all_of(found.faults), found


def test_an_error_of_two_percent_shows_in_bfloat16(torch, net):
    model, (x,) = net(faults_in_torch.scaled)
    assert named(locate(model.bfloat16(), inputs=(x.bfloat16(),))) == [("Scaled", "wrong")]


def test_a_line_is_blamed_once_with_each_of_its_modules(torch, net):
    inner = [net(faults_in_torch.scaled)[0] for _ in range(2)]
    model = torch.nn.Sequential(inner[0], torch.nn.Linear(3, 4), torch.nn.Sequential(inner[1]))
    (fault,) = locate(model, inputs=(torch.randn(2, 4),)).faults
    assert (fault.module, fault.modules) == ("0", ("0", "2.0"))


def test_two_lines_of_one_function_are_two_faults(net):
    def twice(x):
        x = faults_in_torch.Scaled.apply(x)
        return faults_in_torch.Scaled.apply(x)

    first, second = locate(*net(twice)).faults
    assert first.id != second.id and second.line == first.line + 1


@pytest.mark.parametrize("reentrant", [True, False])
def test_a_fault_inside_a_checkpoint_is_the_ops(torch, net, reentrant):
    from torch.utils.checkpoint import checkpoint

    model, inputs = net(lambda x: checkpoint(faults_in_torch.scaled, x, use_reentrant=reentrant))
    assert named(locate(model, inputs=inputs)) == [("Scaled", "wrong")]


def test_a_custom_op_is_an_op(torch, net):
    @torch.library.custom_op("locating::cube", mutates_args=(), schema="(Tensor x) -> Tensor")
    def cube(x):
        return torch.from_numpy(x.detach().numpy() ** 3)

    def keep(ctx, inputs, output):
        ctx.save_for_backward(*inputs)

    for factor, expected in (3, []), (2, [("cube", "wrong")]):
        cube.register_autograd(
            lambda ctx, g, n=factor: n * g * ctx.saved_tensors[0] ** 2, setup_context=keep
        )
        model, inputs = net(lambda x: cube(x))
        assert named(locate(model, inputs=inputs)) == expected


def test_right_but_unusual_functions_raise_no_alarm(torch, net):
    class InPlace(torch.autograd.Function):
        @staticmethod
        def forward(ctx, x, labels):
            ctx.mark_dirty(x)
            ctx.kept = (torch.rand_like(x) > 0.3) * labels
            extra = x.mul_(ctx.kept).abs()
            ctx.mark_non_differentiable(extra)
            return x, extra

        @staticmethod
        def backward(ctx, g, _):
            return g.mul_(ctx.kept), None

    labels = torch.full((6,), 0.5)
    found = locate(*net(lambda x: InPlace.apply(x * 1, labels)[0]))
    assert not found.faults and not found.unchecked


def test_a_backward_that_raises_is_named(net):
    broken = faults_in_torch.function("Broken", lambda x: x * 2, lambda g, x: g.sum(-1))
    (fault,) = locate(*net(broken.apply)).faults
    assert (fault.op, fault.verdict) == ("Broken", "error") and "invalid gradient" in fault.reason


def test_a_fault_that_only_shows_in_place_says_so(net):
    (fault,) = locate(*net(faults_in_torch.stale)).faults
    assert "Run again alone it is right" in fault.reason


def test_a_zero_cotangent_hides_no_fault(net):
    model, inputs = net(faults_in_torch.scaled)
    model.last.weight.data.zero_()
    assert named(locate(model, inputs=inputs)) == [("Scaled", "wrong")]


def test_large_tensors_are_sampled_and_it_says_so(torch):
    model = torch.nn.Sequential(torch.nn.Embedding(500, 40), torch.nn.Linear(40, 500))
    found = locate(model, inputs=(torch.tensor([3, 499]),), largest=5000)
    assert (found.inspection.judged, found.inspection.sampled, found.faults) == (2, 2, [])
    assert "2 of them on a part of their large tensors" in str(found)


def test_what_was_not_checked_is_told(torch, net):
    spectrum = net(lambda x: torch.fft.fft(x).abs())
    assert [one.op for one in locate(*spectrum).unchecked] == ["fft_fft", "abs"]
    found = locate(*net(torch.vmap(torch.tanh)))
    assert "TanhBackward0" in [one.op for one in found.unchecked]
    assert found.inspection.judged < found.inspection.ops
    with pytest.raises(IncompleteError, match="Nothing was checked"):
        locate(lambda x: x.detach() * 2, inputs=(torch.ones(2),))


def test_a_fault_of_the_framework_is_said_to_be_known(torch):
    x = torch.tensor([[4.0, 2.0], [6.0, 3.0]])
    found = locate(lambda x: torch.linalg.det(x * 2), inputs=(x,))
    (fault,) = found.faults
    assert fault.op == "linalg_det" and fault.known_cause and fault.recipe
    assert "It is a known cause" in str(found)


@pytest.mark.parametrize(
    ("between", "op", "words"),
    [
        (lambda x: (x - x).sqrt(), "sqrt", "sqrt at 0 has no derivative"),
        (lambda x: (x * 0 - 2).log() + x, "log", "log of -2 has no value"),
        (lambda x: x / (x * 0), "div", r"div of \S+ and 0 is infinite"),
        (lambda x: (x * 0 + 100).exp(), "exp", "leaves the range of float32"),
        (lambda x: x.sqrt().where(x > 0, 0), "sqrt", "side of where .* that was not taken"),
        (lambda x: x.masked_fill(x < 9, -np.inf).softmax(-1), "softmax", "a whole row is masked"),
    ],
)
def test_a_nan_is_traced_to_its_birth(net, between, op, words):
    (fault,) = locate(*net(between)).faults
    assert (fault.op, fault.verdict, fault.file) == (op, "nonfinite", __file__)
    assert re.search(words, fault.reason) and ".weight" in fault.reason


def test_a_mask_and_a_nan_that_reaches_nothing_are_no_faults(torch, net):
    def masked(x):
        x.log()
        return x.masked_fill(torch.arange(6) > 3, -np.inf).softmax(-1)

    assert not locate(*net(masked)).faults
    mask = torch.tensor([0, -np.inf])
    assert not locate(lambda x: x + mask, inputs=(torch.ones(2),)).faults


def _without_gradients(x):
    import torch

    with torch.no_grad():
        return x.tanh()


@pytest.mark.parametrize(
    ("between", "op"),
    [
        (lambda x: x.detach(), "detach"),
        (lambda x: x.data, "data"),
        (lambda x: (4 * x).round(), "round"),
        (lambda x: x.new_tensor(x.tolist()), "tolist"),
        (lambda x: x.argsort().float(), "argsort"),
        (_without_gradients, "tanh"),
    ],
)
def test_parameters_that_get_no_gradient_are_listed_with_the_cut(net, between, op):
    (fault,) = locate(*net(between)).faults
    assert (fault.op, fault.verdict, fault.file) == (op, "missing", __file__)
    assert fault.line - line_of(between) in (0, 4)
    assert fault.parameters == ("first.weight", "first.bias")


def test_what_is_frozen_unused_or_stopped_in_part_is_not_cut_off(torch, net):
    frozen, inputs = net(lambda x: x.detach())
    frozen.first.requires_grad_(False)
    assert not locate(frozen, inputs=inputs).faults
    assert not locate(*net(lambda x: x.detach() * 0 + torch.ones_like(x))).faults
    found = locate(*net(lambda x: x + (x.round() - x).detach()))
    assert not found.faults and "the gradient is stopped at" in str(found)


def test_a_compiled_model_that_agrees_says_so(torch, net):
    model, inputs = net(torch.nn.GELU())
    found = locate(torch.compile(model, backend="aot_eager"), inputs=inputs)
    assert not found.faults and "its gradients are the eager ones" in str(found)


def test_a_compilers_fault_is_narrowed_to_its_op(torch, net):
    def backend(graph, _):
        for node in graph.graph.nodes:
            if node.target is torch.tanh:
                node.target = faults_in_torch.no_cotangent
        graph.recompile()
        return graph

    def between(x):
        return torch.tanh(x.sin()).cos()

    model, inputs = net(between)
    (fault,) = locate(torch.compile(model, backend=backend), inputs=inputs).faults
    assert (fault.op, fault.kind, fault.line) == ("tanh", "compiled", line_of(between) + 1)


def test_code_that_differs_when_compiled_is_narrowed_to_its_module(torch, net):
    class Forked(torch.nn.Module):
        def forward(self, x):
            return 2 * x - x.detach() if torch.compiler.is_compiling() else x * 1

    (fault,) = locate(*net(Forked()), modes="aot_eager").faults
    assert (fault.op, fault.module, fault.kind) == ("Forked", "between", "compiled")


def test_bad_arguments_are_told(torch, net):
    model, inputs = net(lambda x: x[7])
    with pytest.raises(InputError, match=rf"{Path(__file__).name}:\d+: raised IndexError"):
        locate(model, inputs=inputs)
    with pytest.raises(InputError, match="cannot be called with 2 inputs"):
        locate(model, inputs=inputs * 2)
    with pytest.raises(InputError, match="unknown mode 'jit'"):
        locate(torch.sin, inputs=inputs, modes="jit")
    with pytest.raises(InputError, match="no input is a tensor"):
        locate(abs, inputs=(1.0,))


def test_a_compiled_gradient_that_cannot_be_compared_does_not_pass(torch):
    at_the_edge = torch.full((8,), 1 - 2**-24, requires_grad=True)
    with pytest.raises(IncompleteError, match="not finite at or near its inputs"):
        locate(lambda x: torch.acos(x), inputs=(at_the_edge,), modes="aot_eager")
