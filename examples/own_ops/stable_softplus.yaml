op: stable_softplus(x, beta=1.0)
extends: softplus
draw:
  beta: 1.0
calls:
  jax:
    import: jax_ops
    call: jax_ops.stable_softplus(x)
