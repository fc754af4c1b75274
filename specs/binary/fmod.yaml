op: fmod(x, y)
doc: The remainder with the sign of x.
elementwise: true

draw:
  shape: shapes()
  x: floats(shape)
  y: floats(broadcastable(shape))

reference:
  forward: np.sign(x) * np.remainder(np.abs(x), np.abs(y))
  vjp:
    x: g * np.where(np.isfinite(x), 1.0, nan)
    y: -g * np.sign(x) * np.sign(y) * np.floor_divide(np.abs(x), np.abs(y))

calls:
  jax: jnp.fmod(x, y)
  torch: torch.fmod(x, y)

aliases:
  tensorflow: tf.keras.ops.fmod(x, y)
  jax: lax.rem(*jnp.broadcast_arrays(x, y))

examples:
  - args: {x: [7, -7], y: [3, 3]}
    out: [1, -1]
