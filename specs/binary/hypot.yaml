op: hypot(x, y)
doc: The distance of a point from the origin, where it has a kink.
elementwise: true

draw:
  shape: shapes()
  x: floats(shape)
  y: floats(broadcastable(shape))

reference:
  forward: np.hypot(x, y)
  vjp:
    x: np.where(out == 0, 0.0, g * (x / out))
    y: np.where(out == 0, 0.0, g * (y / out))
  hvp:
    x: g * (y / out) * (t_x * (y / out) - t_y * (x / out)) / out
    y: g * (x / out) * (t_y * (x / out) - t_x * (y / out)) / out

calls:
  tensorflow: tf.experimental.numpy.hypot(x, y)
  jax: jnp.hypot(x, y)
  torch: torch.hypot(x, y)
  paddle: paddle.hypot(x, y)

aliases:
  tensorflow: tf.keras.ops.hypot(x, y)

examples:
  - args: {x: [3, 0], y: [4, -2]}
    out: [5, 2]
    cotangent: [2, 3]
    grads: {x: [1.2, 0], y: [1.6, -3]}
