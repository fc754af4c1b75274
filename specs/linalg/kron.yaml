op: kron(x, y)
doc: The Kronecker product of tensors of one rank.

draw:
  rank: one_of(2, 1, 2, 3)
  x: floats([integers(1, 3) for _ in range(rank)])
  y: floats([integers(1, 3) for _ in range(rank)])

reference:
  valid: x.ndim == y.ndim > 0
  size: x.size * y.size
  forward: np.kron(x, y)
  vjp:
    x: move_back(g * np.tile(y, x.shape), x, np.kron(numbered(x), np.ones(y.shape, int)))
    y: move_back(g * np.kron(x, np.ones(y.shape)), y, np.tile(numbered(y), x.shape))

complex: [x, y]

calls:
  tensorflow: tf.experimental.numpy.kron(x, y)
  jax: jnp.kron(x, y)
  torch: torch.kron(x, y)
  paddle: paddle.kron(x, y)

aliases:
  tensorflow: tf.keras.ops.kron(x, y)

examples:
  - args: {x: [1, 2], y: [3, 4]}
    out: [3, 4, 6, 8]
    cotangent: [1, 2, 4, 8]
    grads: {x: [11, 44], y: [9, 18]}
