op: floor_divide(x, y)
doc: The quotient, rounded down.

draw:
  shape: shapes()
  x: floats(shape, -100, 100, finite=True, least=0.01)
  y: floats(broadcastable(shape), 0.25, 100, finite=True)

program: floor(x / y)

calls:
  tensorflow: tf.math.floordiv(x, y)
  jax: jnp.floor_divide(x, y)

aliases:
  tensorflow:
    - tf.keras.ops.floor_divide(x, y)
    - tf.experimental.numpy.floor_divide(x, y)

examples:
  - args: {x: [7, -7], y: [2, 2]}
    out: [3, -4]
