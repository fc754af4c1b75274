op: det(x)
doc: The determinant. Its gradient is the matrix of cofactors, at a singular matrix too.
normwise: true

draw:
  x: matrices(square_shapes())

reference:
  valid: square(x)
  forward: determinant(x)
  # By way of the inverse, the second derivative of a 1×1 matrix is 1/x - 1/x.
  cancels: 1 / x if order == 2 and x.shape[-1] == 1 else 0.0
  vjp:
    x: g[..., None, None] * cofactors(x)

calls:
  tensorflow: tf.linalg.det(x)
  jax: jnp.linalg.det(x)
  torch: torch.linalg.det(x)
  paddle: paddle.linalg.det(x)

examples:
  - {args: {x: [[1, 2], [3, 4]]}, out: -2, cotangent: 2, grads: {x: [[8, -6], [-4, 2]]}}
