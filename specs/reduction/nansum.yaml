op: nansum(x, axis=None, keepdims=False)
doc: The sum of what is not NaN along some axes.
skips_nan: true

draw:
  shape: shapes()
  x: floats(shape)
  axis: axes(shape)
  keepdims: one_of(False, True)

reference:
  forward: np.sum(np.where(x == x, x, 0.0), axis, keepdims=keepdims)
  vjp:
    x: np.where(x == x, unreduce(g, x, axis), 0.0)

calls:
  tensorflow: tf.experimental.numpy.nansum(x, axis, keepdims=keepdims)
  jax: jnp.nansum(x, axis, keepdims=keepdims)
  torch: torch.nansum(x, axis, keepdims)
  paddle: paddle.nansum(x, axis, keepdim=keepdims)

aliases:
  tensorflow: tf.keras.ops.nansum(x, axis, keepdims)

examples:
  - {args: {x: [1, .nan, 4]}, out: 5, cotangent: 3, grads: {x: [3, 0, 3]}}
