op: flatten(x, start=0, end=-1)
doc: Joins the axes from start to end into one.
exact: true

draw:
  shape: shapes(min_rank=1, min_size=1)
  x: floats(shape)
  start: integers(0, len(shape) - 1)
  end: one_of(-1, integers(start, len(shape) - 1))

reference:
  valid: 0 <= start <= range(x.ndim)[end]
  forward: np.reshape(x, (*x.shape[:start], -1, *x.shape[range(x.ndim)[end] + 1:]))

complex: x

calls:
  jax: lax.collapse(x, start, end % x.ndim + 1)
  torch:
    - torch.flatten(x, start, end)
    - call: torch.ravel(x)
      when: start == 0 and end == -1
  paddle: paddle.flatten(x, start, end)

aliases:
  tensorflow:
    - call: tf.keras.ops.ravel(x)
      when: start == 0 and end in (-1, x.ndim - 1)
    - call: tf.experimental.numpy.ravel(x)
      when: start == 0 and end in (-1, x.ndim - 1)
    - call: tf.experimental.numpy.flatten(x)
      when: start == 0 and end in (-1, x.ndim - 1)
  jax:
    - call: jnp.ravel(x)
      when: start == 0 and end in (-1, x.ndim - 1)
    - call: jnp.resize(x, x.size)
      when: start == 0 and end in (-1, x.ndim - 1)

examples:
  - args: {x: [[1, 2], [3, 4]]}
    out: [1, 2, 3, 4]
