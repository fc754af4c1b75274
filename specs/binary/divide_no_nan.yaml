op: divide_no_nan(x, y)
doc: The quotient, and zero where y is zero.
elementwise: true

draw:
  shape: shapes()
  x: floats(shape, -1000, 1000, finite=True, least=0.001)
  y: floats(broadcastable(shape), -1000, 1000, finite=True, least=0.001)

reference:
  forward: np.where(y == 0, 0.0, x / y)

calls:
  tensorflow: tf.math.divide_no_nan(x, y)

aliases:
  tensorflow: tf.keras.ops.divide_no_nan(x, y)

examples:
  - args: {x: [6, 6], y: [3, 0]}
    out: [2, 0]
