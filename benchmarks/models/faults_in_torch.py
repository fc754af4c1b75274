"""Faults to plant in a PyTorch model."""

import torch
import torch.nn.functional as F

from . import Plant


def function(name, forward, backward):
    """A custom Function of that name. `backward` takes the cotangent, and then the inputs."""

    def saving(ctx, *inputs):
        ctx.save_for_backward(*inputs)
        return forward(*inputs)

    methods = {"forward": saving, "backward": lambda ctx, g: backward(g, *ctx.saved_tensors)}
    methods = {key: staticmethod(method) for key, method in methods.items()}
    return type(name, (torch.autograd.Function,), {**methods, "__module__": __name__})


def _silu_slope(x):
    return torch.sigmoid(x) * (1 + x * (1 - torch.sigmoid(x)))


def _rms(x):
    return torch.rsqrt(x.square().mean(-1, keepdim=True) + 1e-5)


def _without_the_last_column(g, x):
    return F.pad((g * _silu_slope(x))[..., :-1], (0, 1))


Scaled = function("Scaled", F.silu, lambda g, x: 1.02 * g * _silu_slope(x))
NoProductRule = function("NoProductRule", F.silu, lambda g, x: g * torch.sigmoid(x))
LastColumn = function("LastColumn", F.silu, _without_the_last_column)
WrongLeak = function(
    "WrongLeak", lambda x: F.leaky_relu(x, 0.1), lambda g, x: torch.where(x > 0, g, 0.01 * g)
)
NormAsConstant = function("NormAsConstant", lambda x: x * _rms(x), lambda g, x: g * _rms(x))
DiagonalSoftmax = function(
    "DiagonalSoftmax",
    lambda x: x.softmax(-1),
    lambda g, x: g * x.softmax(-1) * (1 - x.softmax(-1)),
)
RolledAgain = function("RolledAgain", lambda x: x.roll(1, -1), lambda g, x: g.roll(1, -1))
NoCotangent = function("NoCotangent", torch.tanh, lambda g, x: 1 - torch.tanh(x) ** 2)
NoGradient = function("NoGradient", torch.sin, lambda g, x: None)


class Stale(torch.autograd.Function):
    """It keeps its output where autograd does not look for changes."""

    @staticmethod
    def forward(ctx, x):
        y = torch.tanh(x)
        ctx.y = y.detach()
        return y

    @staticmethod
    def backward(ctx, g):
        return g * (1 - ctx.y**2)


def scaled(x):
    return Scaled.apply(x)  # here


def no_product_rule(x):
    return NoProductRule.apply(x)  # here


def last_column(x):
    return LastColumn.apply(x)  # here


def wrong_leak(x):
    return WrongLeak.apply(x - x.mean())  # here


def norm_as_constant(x):
    return NormAsConstant.apply(x)  # here


def diagonal_softmax(x):
    return x * DiagonalSoftmax.apply(x)  # here


def rolled_again(x):
    return RolledAgain.apply(x)  # here


def no_cotangent(x):
    return NoCotangent.apply(x)  # here


def no_gradient(x):
    return x + NoGradient.apply(x)  # here


def stale(x):
    y = Stale.apply(x)  # here
    return y.mul_(2)


def root_of_zero(x):
    distance = (x - x).square().sum(-1, keepdim=True)
    return x + distance.sqrt()  # here


def untaken_log(x):
    logs = torch.log((x - x.mean()) * (x > x.mean()))  # here
    return x + torch.where(x > x.mean(), logs, 0) / 16


def hooked(x):
    y = x.clone()
    y.register_hook(lambda g: g / 2)  # here
    return y


def behind_its_back(x):
    y = x.clone()
    y.data.mul_(0.5)  # here
    return y


PLANTS = [
    Plant(scaled, "Scaled"),
    Plant(no_product_rule, "NoProductRule"),
    Plant(last_column, "LastColumn"),
    Plant(wrong_leak, "WrongLeak"),
    Plant(norm_as_constant, "NormAsConstant"),
    Plant(diagonal_softmax, "DiagonalSoftmax"),
    Plant(rolled_again, "RolledAgain"),
    Plant(no_cotangent, "NoCotangent"),
    Plant(no_gradient, "NoGradient", "missing"),
    Plant(stale, "Stale"),
    Plant(root_of_zero, "sqrt", "nonfinite"),
    Plant(untaken_log, "log", "nonfinite"),
    Plant(hooked, "register_hook"),
    Plant(behind_its_back, "mul_"),
]


def planted(model, path, plant):
    """Puts it after the module at `path`. Calling `remove()` on the result takes it out."""
    return model.get_submodule(path).register_forward_hook(lambda _, __, out: plant.fn(out))
