"""`locate` on JAX functions."""

import numpy as np
import pytest

from difftest import locate

faults_in_jax = pytest.importorskip("benchmarks.models.faults_in_jax")


@pytest.fixture
def mlp(jax):
    def make(between, dtype="float32"):
        def model(params, x):
            with jax.named_scope("hidden"):
                x = between(x @ params["first"])
            return x @ params["last"]

        random = np.random.default_rng(0)
        first, last, x = (jax.numpy.asarray(random.normal(size=(4, 4)), dtype) for _ in range(3))
        return model, ({"first": first, "last": last}, x)

    return make


@pytest.mark.parametrize("plant", faults_in_jax.PLANTS, ids=lambda plant: plant.name)
def test_a_planted_fault_is_named_and_nothing_else(mlp, plant):
    found = locate(*mlp(plant.fn))
    assert plant.is_all_of(found.faults), found
    assert found.faults[0].module.startswith("hidden")


@pytest.mark.parametrize("dtype", ["float32", "bfloat16"])
def test_right_rules_and_control_flow_raise_no_alarm(jax, mlp, dtype):
    jnp = jax.numpy

    @jax.custom_vjp
    def opaque(x):
        return jnp.sin(jax.lax.stop_gradient(x) * 0.3)

    opaque.defvjp(lambda x: (opaque(x), x), lambda x, g: (0.3 * g * jnp.cos(0.3 * x),))

    def between(x):
        x, rows = jax.lax.scan(lambda c, row: (jax.nn.relu(c + row), c[0]), opaque(x), x[:2])
        x = jax.lax.cond(x.sum() > 0, jax.checkpoint(jnp.tanh), jnp.cos, x.at[0].add(rows[1]))
        return x * jax.random.bernoulli(jax.random.key(0), 0.7, x.shape)

    found = locate(*mlp(between, dtype))
    assert not found.faults and not found.unchecked and found.inspection.judged > 10


def test_a_fault_inside_a_scan_of_a_jit_is_blamed_once(jax, mlp):
    plant = faults_in_jax.PLANTS[0]
    model, inputs = mlp(lambda x: jax.lax.scan(lambda c, _: (plant.fn(c), None), x, length=2)[0])
    assert plant.is_all_of(locate(jax.jit(model), inputs=inputs).faults)


def test_a_stopped_gradient_names_its_parameters(jax, mlp):
    (fault,) = locate(*mlp(lambda x: jax.lax.stop_gradient(x))).faults
    assert (fault.op, fault.verdict, fault.parameters) == ("stop_gradient", "missing", ("first",))


def test_a_jitted_function_is_compared_with_its_eager_self(jax, mlp):
    model, inputs = mlp(jax.numpy.tanh)
    assert "its gradients are the eager ones" in str(locate(jax.jit(model), inputs=inputs))


def test_a_fault_of_jit_alone_is_narrowed_to_its_op(jax, mlp):
    from jax.extend.core import Primitive
    from jax.interpreters import mlir

    same = Primitive("doubled_when_compiled")
    same.def_impl(lambda x: x)
    same.def_abstract_eval(lambda x: x)
    mlir.register_lowering(same, mlir.lower_fun(lambda x: 2 * x, multiple_results=False))

    @jax.custom_vjp
    def through(x):
        return x * 1

    through.defvjp(lambda x: (x, None), lambda _, g: (same.bind(g),))
    (fault,) = locate(*mlp(lambda x: through(jax.numpy.sin(x))), modes="jit").faults
    assert (fault.op, fault.kind) == ("through", "compiled")
