op: squared_difference(x, y)
doc: The square of x - y.
elementwise: true

draw:
  shape: shapes()
  x: floats(shape)
  y: scalar_or(floats(broadcastable(shape)))

reference:
  forward: np.square(x - y)
  vjp:
    x: 2 * g * (x - y)
    y: 2 * g * (y - x)

calls:
  tensorflow: {call: "tf.math.squared_difference(x, y)", scalars: [y]}

examples:
  - args: {x: [2, -1], y: [5, 0.5]}
    out: [9, 2.25]
    cotangent: [2, 3]
    grads: {x: [-12, -9], y: [12, 9]}
