op: fmax(x, y)
doc: The larger of two values, or the one that is not NaN.
elementwise: true
exact: true
skips_nan: true

draw:
  shape: shapes()
  x: floats(shape)
  y: floats(broadcastable(shape))

reference:
  forward: np.fmax(x, y)
  vjp:
    x: g * share_beside_nan(x, y, share_of_larger(x, y))
    y: g * share_beside_nan(y, x, share_of_larger(y, x))

calls:
  jax: jnp.fmax(x, y)
  torch: torch.fmax(x, y)
  paddle: paddle.fmax(x, y)

aliases:
  tensorflow: tf.keras.ops.fmax(x, y)

examples:
  - args: {x: [1, 3], y: [2, -4]}
    out: [2, 3]
    cotangent: [2, 3]
    grads: {x: [0, 3], y: [2, 0]}
