op: svdvals(x)
doc: The singular values, falling. One that is repeated or zero has no derivative.
normwise: true

draw:
  x: matrices(matrix_shapes())

reference:
  valid: x.ndim > 1
  forward: singular_values(x)
  vjp:
    x: singular_values_vjp(g, x)

complex:
  tensors: x
  valid: factors.has_distinct_singular_values(x)
  forward: factors.singular_values(x)

calls:
  tensorflow: tf.linalg.svd(x, compute_uv=False)
  jax: jnp.linalg.svdvals(x)
  torch: torch.linalg.svdvals(x)
  paddle: paddle.linalg.svdvals(x)

examples:
  - args: {x: [[0, -2], [3, 0]]}
    out: [3, 2]
    cotangent: [5, 7]
    grads: {x: [[0, -7], [5, 0]]}
