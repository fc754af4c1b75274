op: logaddexp2(x, y)
doc: The logarithm to base 2 of the sum of two powers of 2.
elementwise: true

draw:
  shape: shapes()
  x: floats(shape)
  y: floats(broadcastable(shape))

reference:
  forward: np.logaddexp2(x, y)
  cancels: 1.0 * (order > 1)  # p - p * p, where it is a logsumexp of two
  vjp:
    x: g * special.expit((x - y) * math.log(2))
    y: g * special.expit((y - x) * math.log(2))

calls:
  jax: jnp.logaddexp2(x, y)
  torch: torch.logaddexp2(x, y)

aliases:
  tensorflow:
    - tf.keras.ops.logaddexp2(x, y)
    - tf.experimental.numpy.logaddexp2(x, y)

examples:
  - args: {x: [3], y: [3]}
    out: [4]
