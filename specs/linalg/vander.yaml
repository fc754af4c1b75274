op: vander(x, columns=None, increasing=False)
doc: The powers of a vector, one in each column.

draw:
  x: floats((integers(2, 4),), finite=True)
  columns: one_of(None, 2, 4)
  increasing: one_of(False, True)

reference:
  valid: x.ndim == 1 and 1 < (columns or x.size) < 20
  forward: >-
    np.stack([math.prod([x] * n, start=np.ones(x.shape)) for n in range(columns or x.size)][::1 if
    increasing else -1], -1)
  cancels: (order > 1) / x ** (order - 1)  # by way of a running product over x

complex: x

calls:
  tensorflow: tf.experimental.numpy.vander(x, columns, increasing)
  jax: jnp.vander(x, columns, increasing)
  torch:
    call: torch.linalg.vander(x, N=columns)
    when: increasing
  paddle: paddle.vander(x, columns, increasing)

aliases:
  tensorflow: tf.keras.ops.vander(x, columns, increasing)

examples:
  - args: {x: [2, 3], columns: 3}
    out: [[4, 2, 1], [9, 3, 1]]
