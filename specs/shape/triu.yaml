op: triu(x, k=0)
doc: Zeros below a diagonal of the last two axes.
exact: true

draw:
  shape: shapes(min_rank=2, max_rank=4, large=False)
  x: floats(shape)
  k: one_of(0, 1, -1, 3, -9)

reference:
  valid: x.ndim >= 2
  forward: np.triu(x, k)
  vjp:
    x: move_back(g, x, np.triu(numbered(x), k))

complex: x

calls:
  tensorflow:
    - tf.experimental.numpy.triu(x, k)
    - call: tf.linalg.band_part(x, 0, -1)
      when: k == 0
  jax: jnp.triu(x, k)
  torch: torch.triu(x, k)
  paddle: paddle.triu(x, k)

aliases:
  tensorflow: tf.keras.ops.triu(x, k)

examples:
  - args: {x: [[1, 2], [3, 4]]}
    out: [[1, 2], [0, 4]]
    cotangent: [[5, 6], [7, 8]]
    grads: {x: [[5, 6], [0, 8]]}
