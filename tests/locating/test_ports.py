"""A port from PyTorch to JAX."""

import inspect

import pytest

from difftest import IncompleteError, InputError, locate


@pytest.fixture
def original(torch):
    nn = torch.nn

    class Block(nn.Module):
        def __init__(self):
            super().__init__()
            self.norm, self.up, self.mix = nn.LayerNorm(6), nn.Linear(6, 8), nn.Linear(8, 8)
            self.down = nn.Linear(8, 6)

        def forward(self, x):
            hidden = nn.functional.gelu(self.up(self.norm(x)))
            return x + self.down(self.mix(hidden))

    torch.manual_seed(0)
    return Block()


@pytest.fixture
def compare(torch, jax, original):
    jnp = jax.numpy
    params = {name: jnp.asarray(p.detach().numpy()) for name, p in original.named_parameters()}

    def run(approximate=False, eps=1e-5, turn=jnp.transpose, scale=1.0, centre=lambda mean: mean):
        def port(p, x):
            centred = x - centre(x.mean(-1, keepdims=True))
            spread = jnp.sqrt((centred**2).mean(-1, keepdims=True) + eps)
            y = centred / spread * p["norm.weight"] + p["norm.bias"]
            y = y @ p["up.weight"].T + scale * p["up.bias"]
            y = jax.nn.gelu(y, approximate=approximate)
            y = y @ turn(p["mix.weight"]) + p["mix.bias"]
            return x + y @ p["down.weight"].T + p["down.bias"]

        x = jnp.asarray(torch.randn(3, 6).numpy())
        found = locate(port, inputs=(params, x), reference=original, reference_framework="torch")
        first = inspect.getsourcelines(port)[1]
        return found, [fault.line - first for fault in found.faults]

    return run


def test_a_right_port_agrees(compare):
    found, lines = compare()
    assert not lines and "The port agrees with the reference" in str(found)


@pytest.mark.parametrize(
    ("slip", "line", "module", "words"),
    [
        ({"approximate": True}, 5, "", "has the exact GELU, and the port has the tanh GELU"),
        ({"eps": 1e-6}, 2, "norm", "has the epsilon 1e-05, and the port has 1e-06"),
        (
            {"turn": lambda w: w},
            6,
            "mix",
            "square mix.weight as it is, and the port has its transp",
        ),
        ({"scale": 1.5}, 4, "up", "The values first differ here"),
    ],
)
def test_a_slip_is_named_with_the_line_on_each_side(compare, slip, line, module, words):
    found, lines = compare(**slip)
    assert lines == [line]
    (fault,) = found.faults
    assert words in fault.reason and fault.agreed
    assert (fault.counterpart.module, fault.counterpart.file) == (module, __file__)


def test_one_slip_does_not_hide_the_next(compare):
    assert compare(approximate=True, eps=1e-6, turn=lambda w: w)[1] == [2, 5, 6]


def test_equal_outputs_with_other_gradients_are_a_fault(jax, compare):
    (fault,) = compare(centre=jax.lax.stop_gradient)[0].faults
    assert "The outputs agree, but the gradients" in fault.reason


def test_ties_are_explained_as_a_convention(torch, jax):
    x = jax.numpy.array([[2.0, 2.0, 1.0]])
    (fault,) = locate(
        lambda x: jax.numpy.sin((x * 3).max(-1)),
        inputs=(x,),
        reference=lambda x: (x * 3).max(-1).values.sin(),
        reference_framework="torch",
    ).faults
    assert (fault.op, fault.counterpart.op, fault.verdict) == ("max", "max", "inconsistent")
    assert "ties" in fault.reason


def test_what_cannot_be_compared_is_told(torch):
    x = torch.ones(4)
    with pytest.raises(IncompleteError, match="dropout draws random numbers"):
        locate(torch.sin, inputs=(x,), reference=torch.nn.Dropout())
    with pytest.raises(InputError, match=r"have the shapes \[\[\]\]"):
        locate(torch.sin, inputs=(x,), reference=torch.sum)


def test_a_port_may_hold_its_weights_and_another_layout(torch, jax):
    nn, jnp = torch.nn, jax.numpy
    torch.manual_seed(0)
    original = nn.Sequential(nn.Conv2d(2, 3, 1), nn.BatchNorm2d(3), nn.Tanh(), nn.Flatten()).eval()
    weight, bias = (p.detach().numpy() for p in original[0].parameters())

    def port(x):
        y = x.transpose(0, 2, 3, 1) @ weight[:, :, 0, 0].T + bias
        y = y * jax.lax.rsqrt(jnp.ones(3) + 1e-3)
        return jnp.tanh(y).transpose(0, 3, 1, 2).reshape(1, -1)

    x = torch.randn(1, 2, 2, 2).numpy()
    (fault,) = locate(port, inputs=(x,), reference=original).faults
    assert fault.line == inspect.getsourcelines(port)[1] + 2 and "0.001" in fault.reason


def test_a_port_that_is_far_off_does_not_pass_for_being_further_off_in_float64(torch, jax):
    def port(x):
        return x * (1.1 if x.dtype == "float32" else 3.0)

    found = locate(
        port, inputs=(jax.numpy.ones(3),), reference=lambda x: x * 1.0, reference_framework="torch"
    )
    assert [fault.kind for fault in found.faults] == ["port"]
