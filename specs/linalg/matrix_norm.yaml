op: matrix_norm(x, ord="fro")
doc: The Frobenius, nuclear, spectral, largest column-sum or largest row-sum norm.
normwise: true
effort: 2

draw:
  x: matrices(matrix_shapes())
  ord: one_of("fro", "nuc", 2, 1, inf)

reference:
  valid: x.ndim > 1
  forward: matrix_norm(x, ord)
  intermediates: 1  # it can be scaled so that nothing leaves the range
  vjp:
    x: matrix_norm_vjp(g, x, out, ord)

calls:
  tensorflow:
    call: tf.norm(x, ord, (-2, -1))
    when: ord != "nuc"
  jax: jnp.linalg.matrix_norm(x, ord=ord)
  torch: torch.linalg.matrix_norm(x, ord)
  paddle: paddle.linalg.matrix_norm(x, ord)

aliases:
  tensorflow: tf.keras.ops.norm(x, ord, (-2, -1))
  jax: jnp.linalg.norm(x, ord, (-2, -1))

examples:
  - {args: {x: [[1, -2], [2, 4]]}, out: 5, cotangent: 10, grads: {x: [[2, -4], [4, 8]]}}
  - {args: {x: [[1, -2], [2, 4]], ord: 1}, out: 6, cotangent: 3, grads: {x: [[0, -3], [0, 3]]}}
