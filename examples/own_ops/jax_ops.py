import jax
import jax.numpy as jnp


@jax.custom_vjp
def stable_softplus(x):
    return jnp.logaddexp(x, 0)


stable_softplus.defvjp(lambda x: (stable_softplus(x), x), lambda x, g: (g * jax.nn.sigmoid(x),))
