op: atan2(x, y)
doc: The angle of the point whose height is x, and whose distance to the right is y.
elementwise: true

draw:
  shape: shapes()
  x: floats(shape)
  y: floats(broadcastable(shape))

reference:
  forward: np.arctan2(x, y)
  vjp:
    x: g * (y / np.hypot(x, y) / np.hypot(x, y))
    y: -g * (x / np.hypot(x, y) / np.hypot(x, y))
  hvp:
    x: g * (moved(t_y, angle_twist(x, y)) - moved(t_x, angle_bend(x, y)))
    y: g * (moved(t_x, angle_twist(x, y)) + moved(t_y, angle_bend(x, y)))

calls:
  tensorflow: tf.math.atan2(x, y)
  jax: jnp.arctan2(x, y)
  torch: torch.atan2(x, y)
  paddle: paddle.atan2(x, y)

aliases:
  tensorflow:
    - tf.keras.ops.arctan2(x, y)
    - tf.experimental.numpy.arctan2(x, y)
  jax:
    - jnp.atan2(x, y)
    - lax.atan2(*jnp.broadcast_arrays(x, y))

examples:
  - args: {x: [1, 3], y: [1, -4]}
    out: [0.7853981634, 2.498091545]
    cotangent: [2, 3]
    grads: {x: [1, -0.48], y: [-1, -0.36]}
