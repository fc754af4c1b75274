op: where(condition, x, y)
doc: x where the condition holds, and y elsewhere. Both sides are evaluated.
elementwise: true
exact: true
effort: 2

draw:
  shape: shapes()
  condition: masks(broadcastable(shape, grow=False))
  x: floats(shape)
  y: floats(broadcastable(shape))

reference:
  forward: np.where(condition, x, y)
  vjp:
    x: np.where(condition, g, 0.0)
    y: np.where(condition, 0.0, g)

complex: [x, y]

calls:
  tensorflow: tf.where(condition, x, y)
  jax: jnp.where(condition, x, y)
  torch: torch.where(condition, x, y)
  paddle: paddle.where(condition, x, y)

aliases:
  tensorflow:
    - tf.keras.ops.where(condition, x, y)
    - tf.experimental.numpy.where(condition, x, y)
    - tf.keras.ops.select([condition], [x], y)
    - tf.experimental.numpy.select([condition], [x], y)
  jax:
    - jnp.select([condition], [x], y)
    - lax.select(*jnp.broadcast_arrays(condition, x, y))
    - lax.select_n(*jnp.broadcast_arrays(condition, y, x))
    - jnp.choose(condition.astype(int), [y, x], mode="clip")

examples:
  - args: {condition: [true, false, false], x: [1, 2, 3], y: 9}
    out: [1, 9, 9]
    cotangent: [2, 3, 4]
    grads: {x: [2, 0, 0], y: 7}
