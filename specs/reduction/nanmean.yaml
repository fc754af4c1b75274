op: nanmean(x, axis=None, keepdims=False)
doc: The mean of what is not NaN along some axes.
skips_nan: true

draw:
  shape: shapes()
  x: floats(shape)
  axis: axes(shape)
  keepdims: one_of(False, True)

reference:
  valid: np.all(np.sum(x == x, axis))
  forward: >-
    np.sum(np.where(x == x, x, 0.0), axis, keepdims=keepdims)
    / np.sum(x == x, axis, keepdims=keepdims)
  vjp:
    x: np.where(x == x, unreduce(g, x, axis) / np.sum(x == x, axis, keepdims=True), 0.0)

calls:
  tensorflow: tf.experimental.numpy.nanmean(x, axis, keepdims=keepdims)
  jax: jnp.nanmean(x, axis, keepdims=keepdims)
  torch: torch.nanmean(x, axis, keepdims)
  paddle: paddle.nanmean(x, axis, keepdims)

aliases:
  tensorflow: tf.keras.ops.nanmean(x, axis, keepdims)

examples:
  - {args: {x: [1, .nan, 4]}, out: 2.5, cotangent: 3, grads: {x: [1.5, 0, 1.5]}}
