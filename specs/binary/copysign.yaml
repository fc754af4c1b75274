op: copysign(x, y)
doc: The magnitude of x with the sign of y.
elementwise: true
exact: true

draw:
  shape: shapes()
  x: floats(shape)
  y: scalar_or(floats(broadcastable(shape)))

reference:
  valid: not np.isnan(y).any()  # the sign of a NaN does not survive a conversion
  forward: np.copysign(x, y)
  vjp:
    x: g * np.sign(x) * np.copysign(1.0, y)
    y: 0.0 * g

calls:
  jax: {call: "jnp.copysign(x, y)", scalars: [y]}
  torch: {call: "torch.copysign(x, y)", scalars: [y]}
  paddle: {call: "paddle.copysign(x, y)", scalars: [y]}

aliases:
  tensorflow: tf.keras.ops.copysign(x, y)

examples:
  - args: {x: [2, -3], y: [-1, -4]}
    out: [-2, -3]
    cotangent: [2, 3]
    grads: {x: [-2, 3], y: [0, 0]}
