op: reshape(x, shape)
doc: The same values in another shape. One size may be -1.
exact: true

draw:
  old: shapes(min_size=1)
  x: floats(old)
  shape: one_of((-1,), old[::-1], (1, -1, *old[-1:]))

reference:
  forward: np.reshape(x, shape)
  vjp:
    x: move_back(g, x, np.reshape(numbered(x), shape))

calls:
  tensorflow: tf.reshape(x, shape)
  jax: jnp.reshape(x, shape)
  torch: torch.reshape(x, shape)
  paddle: paddle.reshape(x, shape)

examples:
  - args: {x: [[1, 2], [3, 4]], shape: [-1]}
    out: [1, 2, 3, 4]
    cotangent: [5, 6, 7, 8]
    grads: {x: [[5, 6], [7, 8]]}
