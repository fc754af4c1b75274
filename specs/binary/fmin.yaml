op: fmin(x, y)
doc: The smaller of two values, or the one that is not NaN.
elementwise: true
exact: true
skips_nan: true

draw:
  shape: shapes()
  x: floats(shape)
  y: floats(broadcastable(shape))

reference:
  forward: np.fmin(x, y)
  vjp:
    x: g * share_beside_nan(x, y, share_of_larger(y, x))
    y: g * share_beside_nan(y, x, share_of_larger(x, y))

calls:
  jax: jnp.fmin(x, y)
  torch: torch.fmin(x, y)
  paddle: paddle.fmin(x, y)

aliases:
  tensorflow: tf.keras.ops.fmin(x, y)

examples:
  - args: {x: [1, 3], y: [2, -4]}
    out: [1, -4]
    cotangent: [2, 3]
    grads: {x: [2, 0], y: [0, 3]}
