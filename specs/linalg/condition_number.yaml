op: condition_number(x)
doc: The greatest singular value over the least.
normwise: true

draw:
  x: matrices(matrix_shapes())

reference:
  valid: factors.has_distinct_singular_values(x) and min(x.shape[-2:]) > 1
  forward: factors.singular_values(x)[..., 0] / factors.singular_values(x)[..., -1]

complex: x

calls:
  jax: jnp.linalg.cond(x)
  torch: torch.linalg.cond(x)

examples:
  - args: {x: [[0, 6], [2, 0]]}
    out: 3
