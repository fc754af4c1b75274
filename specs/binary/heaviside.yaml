op: heaviside(x, y)
doc: 0 below zero, 1 above it, and y at zero.
elementwise: true
exact: true

draw:
  shape: shapes()
  x: floats(shape, finite=True, least=0.0001)
  y: floats(broadcastable(shape), finite=True)

reference:
  forward: np.where(x == 0, y, 1.0 * (x > 0))

calls:
  tensorflow: tf.experimental.numpy.heaviside(x, y)
  jax: jnp.heaviside(x, y)

aliases:
  tensorflow: tf.keras.ops.heaviside(x, y)

examples:
  - args: {x: [-1, 0, 2], y: [5, 6, 7]}
    out: [0, 6, 1]
