op: slogdet(x)
doc: The logarithm of the determinant's magnitude. The sign, which has no gradient, is left out.
normwise: true

draw:
  x: matrices(square_shapes())

reference:
  valid: square(x) and full_rank(x)
  forward: log_determinant(x)
  vjp:
    x: g[..., None, None] * transposed(np.linalg.inv(x))

calls:
  tensorflow: tf.linalg.slogdet(x)[1]
  jax: jnp.linalg.slogdet(x)[1]
  torch: torch.linalg.slogdet(x)[1]
  paddle: paddle.linalg.slogdet(x)[1]

aliases:
  tensorflow: tf.keras.ops.slogdet(x)[1]

examples:
  - {args: {x: [[1, 2], [3, 4]]}, out: 0.6931471806, cotangent: 2, grads: {x: [[-4, 3], [2, -1]]}}
