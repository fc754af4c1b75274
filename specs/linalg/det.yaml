op: det(x)
doc: The determinant. Its gradient is the matrix of cofactors, at a singular matrix too.
normwise: true

draw:
  x: matrices(square_shapes())

reference:
  valid: square(x)
  forward: determinant(x)
  # By way of the inverse, a derivative of a higher order than the matrix is terms that cancel.
  cancels: determinant_terms(x, order) if order > x.shape[-1] else 0.0
  vjp:
    x: g[..., None, None] * cofactors(x)

complex: x

calls:
  tensorflow: tf.linalg.det(x)
  jax: jnp.linalg.det(x)
  torch: torch.linalg.det(x)
  paddle: paddle.linalg.det(x)

aliases:
  tensorflow: tf.keras.ops.det(x)
  jax: jax.scipy.linalg.det(x)

examples:
  - {args: {x: [[1, 2], [3, 4]]}, out: -2, cotangent: 2, grads: {x: [[8, -6], [-4, 2]]}}
