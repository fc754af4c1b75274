op: tril(x, k=0)
doc: Zeros above a diagonal of the last two axes.
exact: true

draw:
  shape: shapes(min_rank=2, max_rank=4, large=False)
  x: floats(shape)
  k: one_of(0, 1, -1, 3, -9)

reference:
  valid: x.ndim >= 2
  forward: np.tril(x, k)
  vjp:
    x: move_back(g, x, np.tril(numbered(x), k))

complex: x

calls:
  tensorflow:
    - tf.experimental.numpy.tril(x, k)
    - call: tf.linalg.band_part(x, -1, 0)
      when: k == 0
  jax: jnp.tril(x, k)
  torch: torch.tril(x, k)
  paddle: paddle.tril(x, k)

aliases:
  tensorflow: tf.keras.ops.tril(x, k)

examples:
  - args: {x: [[1, 2], [3, 4]]}
    out: [[1, 0], [3, 4]]
    cotangent: [[5, 6], [7, 8]]
    grads: {x: [[5, 0], [7, 8]]}
