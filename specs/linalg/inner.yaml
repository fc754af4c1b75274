op: inner(x, y)
doc: The sum of products along the last axes, for each pair of other places.

draw:
  size: one_of(3, 1, 4)
  x: floats((*one_of((), (2,), (2, 3)), size))
  y: floats((*one_of((2,), (), (3,)), size))

reference:
  valid: x.ndim and 0 < y.ndim < 3
  forward: x @ y.T

complex: [x, y]

calls:
  jax: jnp.inner(x, y)
  torch: torch.inner(x, y)
  paddle: paddle.inner(x, y)

aliases:
  tensorflow:
    - tf.keras.ops.inner(x, y)
    - tf.experimental.numpy.inner(x, y)

examples:
  - args: {x: [1, 2], y: [[3, 4], [0, 1]]}
    out: [11, 2]
