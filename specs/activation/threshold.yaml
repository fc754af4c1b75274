op: threshold(x, limit=1.0, value=0.0)
doc: x where it is above the limit, and else the value.
elementwise: true
exact: true

draw:
  limit: numbers()
  value: numbers()
  x: floats(shapes(), edges=(limit,))

reference:
  forward: np.where(x <= limit, value, x)
  vjp:
    x: np.where(x <= limit, 0.0, g)

calls:
  torch: torch.nn.functional.threshold(x, limit, value)
  paddle: paddle.nn.functional.thresholded_relu(x, limit, value)

aliases:
  tensorflow: tf.keras.ops.threshold(x, limit, value)

examples:
  - args: {x: [0.5, 2], value: 3.0}
    out: [3, 2]
