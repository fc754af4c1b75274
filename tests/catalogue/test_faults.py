"""Real faults of the catalogue's ops in the pinned versions, each with the right value."""

from math import pi

import harness
import numpy as np
import pytest

# target, program, args, the derivative judged, its verdict, the right value, how it is run
FAULTS = [
    ("paddle.static", "1.3 * x", {"x": [1]}, "forward", "wrong", [1.3], {}),
    ("tensorflow.cc", "log_softmax(x)", {"x": [[[0, 0]]]}, "vjp", "wrong", [[[0.5, -0.5]]],
     {"cotangent": [[[1, 0]]]}),
    ("tensorflow.eager", "gather_nd(x, [1, 0])", {"x": [[1, 2], [3, 4]]}, "vjp", "error",
     [[0, 0], [1, 0]], {}),
    ("tensorflow.eager", "logaddexp(x, y)", {"x": 2, "y": 2}, "vjp", "wrong", 0.5, {}),
    ("tensorflow.eager", "xdivy(x, y)", {"x": 0, "y": 4}, "vjp", "wrong", 0.25, {}),
    ("torch.eager", "det(x)", {"x": [[1, 2], [2, 4]]}, "vjp", "wrong", [[4, -2], [-2, 1]], {}),
    ("torch.eager", "segment_max(x, [0, 0, 0])", {"x": [5, 5, 1]}, "vjp", "wrong", [-3, -3, 0],
     {"cotangent": [-6]}),
    ("torch.eager", "sinc(x)", {"x": [0]}, "hvp", "nonfinite", [-(pi**2) / 3], {}),
    ("paddle.eager", "attention(q, k, v, is_causal=True)",
     {"q": [[[[2], [3]]]], "k": [[[[1e9], [1e10]]]], "v": [[[[6], [7]]]]}, "forward", "wrong",
     [[[[6], [7]]]], {"dtype": "float32"}),
    ("jax.jit", "i0(x)", {"x": 0}, "vjp", "wrong", 0, {}),
    ("jax.eager", "ldexp(x, 3)", {"x": 0}, "vjp", "wrong", 8, {}),
    ("paddle.eager", "reduce_prod(x)", {"x": [2, 0, 3]}, "vjp", "nonfinite", [0, 6, 0], {}),
    ("paddle.eager", "silu(x)", {"x": [-100]}, "vjp", "nonfinite", [-99 * np.exp(-100)],
     {"dtype": "float32"}),
    ("tensorflow.eager", "isotonic_regression(x)", {"x": [5, 1, 2]}, "vjp", "wrong", [0, 0.5, 0.5],
     {"cotangent": [0, 1, 0]}),
    ("tensorflow.eager", "vander(x)", {"x": [0, 2]}, "vjp", "nonfinite", [1, 1], {}),
    ("tensorflow.eager", "sinc(x)", {"x": [0]}, "vjp", "nonfinite", [0],
     {"pin": ("sinc", "keras.ops.sinc")}),
    ("torch.eager", "polar(r, t)", {"r": [0], "t": [0]}, "vjp", "wrong", [1], {}),
    ("tensorflow.eager", "celu(x)", {"x": [0]}, "vjp", "wrong", [1],
     {"pin": ("celu", "tf.keras.ops.celu")}),
    ("tensorflow.eager", "take(x, [0, 0], axis=0)", {"x": [2]}, "vjp", "wrong", [2],
     {"pin": ("take", "tf.raw_ops.TensorListGather")}),
    ("jax.jit", "gumbel_distribution(x, loc, scale)", {"x": [1], "loc": [0], "scale": [1]}, "vjp",
     "error", [np.exp(-1 - np.exp(-1)) * (np.exp(-1) - 1)], {}),
    # Just above the real axis, the imaginary part of acosh is acos.
    ("jax.jit", "acosh(complex(a, b))", {"a": [-0.75], "b": [1e-9]}, "vjp", "wrong",
     [-1 / (1 - 0.75**2) ** 0.5], {"cotangent": [[0], [1]]}),
    ("tensorflow.eager", "cumprod(complex(a, b))", {"a": [1, 0], "b": [0, 1]}, "vjp", "wrong",
     [1, 0], {"cotangent": [[0, 0], [0, 1]]}),
    # These need another way to take the derivative.
    ("torch.eager", "det(x)", {"x": [[2, 1], [1, 3]]}, "jvp2", "wrong", 2,
     {"tangents": {"x": [[1, 0], [0, 1]]}}),
    ("torch.eager", "custom_rule(x)", {"x": 2}, "jvp2", "wrong", 12,
     {"pin": ("custom_rule", "torch.autograd.Function with a jvp")}),
    ("torch.eager", "i1(x)", {"x": 0}, "third", "wrong", 3 / 8, {}),
    ("tensorflow.eager", "power(1.0 - exp(-x), 2.0)", {"x": 0}, "third", "nonfinite", -6, {}),
    ("torch.aot_eager", "batch_norm(x, w, b, eps=4.5)", {"x": [[0], [3]], "w": [1], "b": [0]},
     "jvp", "error", [[4.5 / 2 / 6.75**1.5], [-4.5 / 2 / 6.75**1.5]],
     {"tangents": {"x": [[1], [0]], "w": [0], "b": [0]},
      "options": ["only some inputs need a gradient"]}),
    ("torch.aot_eager", "divide(x, y)", {"x": [1], "y": [2]}, "vjp", "error", [0.5],
     {"options": ["in-place spelling"]}),
    ("torch.eager", "x @ w", {"x": [[1, 1]], "w": [[1, 1], [1, 1]]}, "vjp", "error", [[2, 2]],
     {"dtype": "bfloat16", "options": ["autocast", "selective checkpoint"]}),
    ("torch.eager", "-x", {"x": 1}, "jvp", "missing", -1, {"options": ["functionalize"]}),
    ("paddle.eager", "unstack(x)[1]", {"x": [[1, 2], [3, 4]]}, "vjp", "crash",
     [[0, 0], [1, 1]], {}),
    ("paddle.eager", "sin(x)", {"x": [2]}, "hvp", "missing", [-np.sin(2)],
     {"options": ["in-place spelling"]}),
    ("paddle.to_static", "-x", {"x": [2]}, "vjp", "error", [-1],
     {"options": ["a second backward pass"]}),
]  # fmt: skip


@pytest.mark.parametrize(
    ("target", "program", "args", "derivative", "verdict", "right", "more"),
    FAULTS,
    ids=[f"{row[0]} {row[1]}" for row in FAULTS],
)
def test_faults(target, program, args, derivative, verdict, right, more):
    checks = harness.checks(target, program, args, derivative.replace("forward", "vjp"), **more)
    (failed,) = [check for check in checks.values() if check.verdict.fails]
    assert (failed.derivative, failed.verdict) == (derivative, verdict)
    np.testing.assert_allclose(failed.truth.answer(derivative)[0], right)
