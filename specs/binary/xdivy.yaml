op: xdivy(x, y)
doc: x / y, and 0 where x is 0. The slope in x is 1 / y there too.
elementwise: true

draw:
  shape: shapes()
  x: floats(shape)
  y: floats(broadcastable(shape))

reference:
  forward: np.where(x == 0, 0.0, x / y)
  vjp:
    x: g / y
    y: -g * (x / y / y)

calls:
  tensorflow: tf.math.xdivy(x, y)

examples:
  - args: {x: [2, -1], y: [4, 0.5]}
    out: [0.5, -2]
    cotangent: [2, 3]
    grads: {x: [0.5, 6], y: [-0.25, 12]}
