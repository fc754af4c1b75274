op: matrix_power(x, n)
doc: A matrix times itself n times. A negative power is that of the inverse.
normwise: true

draw:
  x: matrices(square_shapes())
  n: one_of(2, 3, -1, 0, 1, 5, -2)

reference:
  valid: square(x) and (n >= 0 or full_rank(x))
  forward: matrix_power(x, n)
  intermediates: np.abs(x).max() ** np.arange(min(n, 0), max(n, 0) + 1)
  vjp:
    x: matrix_power_vjp(g, x, n)

complex:
  tensors: x
  forward: matrix_power(x, n) + 0j

calls:
  jax: jnp.linalg.matrix_power(x, n)
  torch: torch.linalg.matrix_power(x, n)
  paddle: paddle.linalg.matrix_power(x, n)

aliases:
  tensorflow: tf.keras.ops.matrix_power(x, n)

examples:
  - args: {x: [[1, 2], [3, 4]], n: 2}
    out: [[7, 10], [15, 22]]
    cotangent: [[1, 0], [0, 0]]
    grads: {x: [[2, 3], [2, 0]]}
