op: trapezoid(y, x=None, axis=-1)
doc: The integral by the trapezoid rule, over the points x or in steps of 1.

draw:
  shape: shapes(min_rank=1, min_size=2)
  y: floats(shape)
  x: one_of(floats(shape), None)
  axis: axis_of(shape)

reference:
  valid: y.shape[axis] > 1 and (x is None or x.shape == y.shape)
  forward: np.sum(midpoints(y, axis) * (1.0 if x is None else np.diff(x, 1, axis)), axis)
  vjp:
    y: np.expand_dims(g, axis) * trapezoid_weights(y, x, axis)
    x: -np.expand_dims(g, axis) * np.diff(pad_along(midpoints(y, axis), axis, 1, 1), 1, axis)

calls:
  jax: jnp.trapezoid(y, x, axis=axis)
  torch:
    - call: torch.trapezoid(y, dim=axis) if x is None else torch.trapezoid(y, x, dim=axis)
    - torch.trapz(y, dim=axis) if x is None else torch.trapz(y, x, dim=axis)
  paddle: paddle.trapezoid(y, x, axis=axis)

aliases:
  tensorflow: tf.keras.ops.trapezoid(y, x, axis=axis)
  jax: jax.scipy.integrate.trapezoid(y, x, axis=axis)

examples:
  - args: {y: [2, 4, 8], x: [0, 1, 3]}
    out: 15
    cotangent: 2
    grads: {y: [1, 3, 2], x: [-6, -6, 12]}
