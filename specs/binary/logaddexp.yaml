op: logaddexp(x, y)
doc: log(exp(x) + exp(y)), which is smooth where the two are equal.
elementwise: true

draw:
  shape: shapes()
  x: floats(shape)
  y: floats(broadcastable(shape))

reference:
  forward: np.logaddexp(x, y)
  cancels: 1.0 * (order > 1)  # p - p * p, where it is a logsumexp of two
  vjp:
    x: g * special.expit(x - y)
    y: g * special.expit(y - x)

calls:
  tensorflow: tf.experimental.numpy.logaddexp(x, y)
  jax: jnp.logaddexp(x, y)
  torch: torch.logaddexp(x, y)
  paddle: paddle.logaddexp(x, y)

aliases:
  tensorflow: tf.keras.ops.logaddexp(x, y)

examples:
  - args: {x: [1, 3], y: [2, -1]}
    out: [2.313261688, 3.018149928]
    cotangent: [2, 3]
    grads: {x: [0.5378828427, 2.94604137], y: [1.462117157, 0.05395862989]}
